"""The dialogs, each with the commands that its controls send."""
