"""The rules, free of files, clocks and databases. Every module here is private: use `recorder.replay`."""

__all__: list[str] = []
