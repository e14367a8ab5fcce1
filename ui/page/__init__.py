"""What every page has: its loop from a click to a redraw, its language, dialog and notices."""
