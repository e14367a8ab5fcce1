"""The rules of each game, and the catalog that lists them."""
