"""A team's page."""
