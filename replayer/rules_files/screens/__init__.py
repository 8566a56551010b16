"""A position as a table to look at, and as buttons."""
