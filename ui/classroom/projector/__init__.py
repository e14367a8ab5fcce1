"""The teacher's page, which the whole room reads."""
