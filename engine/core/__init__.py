"""What all games share: actions, state, events, a match and its record."""
