"""What every game's look builds on."""
