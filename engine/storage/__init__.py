"""The data folder and the database in it."""
