"""The shapes that are stored or exchanged. Every module here is private."""

__all__: list[str] = []
