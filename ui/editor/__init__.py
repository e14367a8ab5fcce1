"""The board editor: drawing a board, its odds, and printing it."""
