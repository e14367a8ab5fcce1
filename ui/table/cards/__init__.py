"""Question cards on a game's screen."""
