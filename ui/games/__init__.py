"""How each game is drawn and worded, and the catalog that lists them."""
