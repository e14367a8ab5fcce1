"""Board Challenge: a Ludo race for two to four teams."""
