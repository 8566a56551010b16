"""One finding about the game, with its evidence."""

from collections.abc import Sequence
from math import floor, log10
from typing import Literal, NamedTuple

from replayer.analysis.statistics.digest import Digest
from replayer.analysis.statistics.groups import Group
from replayer.analysis.statistics.peers import WORTH_TELLING
from replayer.engine.measures import Measure

Kind = Literal["strong", "weak", "seat", "rule", "stall", "change"]

_SURENESS = {0.002: "Very sure", 0.02: "Fairly sure", WORTH_TELLING: "A hint"}


class Standout(NamedTuple):
    kind: Kind
    why: str
    doubt: float
    """How often chance alone would show something like it, in any of the things that were compared."""
    compared: str
    """What those were: `the 38 cards`."""
    group: Group
    matches: Sequence[Digest]
    measure: Measure | None = None
    label: str = ""
    """The figure that lists its matches."""

    @property
    def card(self) -> str:
        return self.label if self.kind in ("strong", "weak") else ""

    @property
    def rank(self) -> int:
        """0 for the surest."""
        return sum(self.doubt >= limit for limit in _SURENESS)

    @property
    def sureness(self) -> str:
        return (*_SURENESS.values(), "Not proven")[self.rank]

    @property
    def odds(self) -> str:
        if self.doubt >= WORTH_TELLING:
            return "more matches might show a difference"
        times = 1 / max(self.doubt, 0.001)
        unit = 10 ** floor(log10(times))
        allowing = f", allowing for {self.compared} compared" if self.compared else ""
        return f"chance would show this less than 1 time in {int(times // unit * unit):,}{allowing}"
