"""Tables: a game, the people around it, and what their screens show."""
