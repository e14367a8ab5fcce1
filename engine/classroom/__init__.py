"""The class race: everyone answers every question, and all move at once."""
