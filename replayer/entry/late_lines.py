"""Lines that were typed after one event and arrive after others, reworded to mean what they meant."""

from replayer.engine.moves import Move
from replayer.entry.enter import enter
from replayer.record.corrections import Correction, Insert, Takeback, Undo, Void
from replayer.record.match import Match


class LateLines:
    """Each move names its player, and an `undo` its target, as the writer's own copy of the match had them.

    A move goes in before all that was logged meanwhile, or with `at_end` after it.
    """

    def __init__(self, match: Match, typed_after: int, at_end: bool = False) -> None:
        self._seen = match.as_of(typed_after)
        self._numbers: dict[int, int] = {}
        """What the writer's own events have come to be numbered."""
        missed = (n for n in range(typed_after + 1, match.head + 1) if not isinstance(match.entry(n), Insert))
        self._before = None if at_end else next(filter(match.slot, missed), None)

    def reworded(self, line: str, first: int) -> list[str]:
        """One line for each event of the next late line. The first will be event number `first`."""
        self._seen, events = enter(self._seen, line)
        self._numbers.update((event.n, n) for n, event in enumerate(events, first))
        return [self._reworded(event.n) for event in events]

    def _reworded(self, n: int) -> str:
        entry = self._seen.entry(n)
        if isinstance(entry, Correction):
            target = self._numbers.get(entry.target, entry.target)
            if isinstance(entry, Undo | Takeback):
                return Void(target=target, player=entry.player, reason=entry.reason).text
            return entry._replace(target=target).text
        frame = self._seen.frame_of(n)
        assert frame and isinstance(entry, Move), "it was entered just now"
        named = entry._replace(player=entry.player or frame.player)
        return Insert(named, target=self._before).text if self._before else named.text
