"""The review of a disputed move, and its other readings."""
