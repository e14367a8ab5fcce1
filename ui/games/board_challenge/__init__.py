"""Board Challenge on a screen."""
