"""The entry point of `recorder publish`."""

from web.commands import publish

__all__ = ["publish"]
