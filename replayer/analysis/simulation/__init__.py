"""Matches that programs play, to try a change before people do."""
