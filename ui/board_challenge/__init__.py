"""The look of Board Challenge."""
