"""(state, move) -> frame, and the protocol that a game fills in."""
