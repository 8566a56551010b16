"""What could come next in a half-typed line. It knows a game only through its protocol."""

from replayer.completion.line import complete
from replayer.completion.matching import Completion

__all__ = ["Completion", "complete"]
