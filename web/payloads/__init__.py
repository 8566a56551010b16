"""A match as the data that a page draws."""
