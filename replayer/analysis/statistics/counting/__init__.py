"""Counting the measures in one match."""
