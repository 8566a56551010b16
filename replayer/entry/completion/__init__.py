"""What could come next in a half-typed line. It knows a game only through its protocol."""

from replayer.entry.completion.line import complete
from replayer.entry.completion.matching import Completion

__all__ = ["Completion", "complete"]
