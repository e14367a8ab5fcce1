"""The dialogs of a table."""
