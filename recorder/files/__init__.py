"""Bytes on disk, to and from the rules."""
