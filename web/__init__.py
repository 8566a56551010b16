"""The web app. It offers its commands and documented routes; every module here is private."""

__all__: list[str] = []
