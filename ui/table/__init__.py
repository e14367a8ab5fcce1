"""The page of a table, with its dialogs, statistics and replay."""
