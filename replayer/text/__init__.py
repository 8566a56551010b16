"""Words and numbers. It knows no game."""
