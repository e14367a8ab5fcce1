"""An unattended stand."""
