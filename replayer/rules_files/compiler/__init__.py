"""Checking the names and kinds of a parsed file, and turning its lines into closures."""
