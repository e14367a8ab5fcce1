"""Questions, and the one reader of the files that teachers keep them in."""
