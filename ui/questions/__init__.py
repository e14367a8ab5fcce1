"""The pages at /questions: decks, their editor, and the way in and out for files."""
