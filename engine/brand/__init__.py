"""An organiser's brand."""
