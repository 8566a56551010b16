"""How things are printed."""
