"""The front page: choosing a game, and this browser's earlier ones."""
