"""Record, referee and replay card games. Only the names in `__all__` are public."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from recorder.api import Finding, Frame, Replay, replay
    from replayer.text.errors import Unreadable

__all__ = ["Finding", "Frame", "Replay", "Unreadable", "replay"]


def __getattr__(name: str) -> Any:
    """The command doesn't use the API, and starts sooner without it."""
    if name not in __all__:
        raise AttributeError(f"module 'recorder' has no attribute {name!r}")
    return getattr(import_module("recorder.api"), name)
