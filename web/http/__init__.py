"""Plumbing that every request passes."""
