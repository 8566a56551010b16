"""Why the service stored nothing, where it is not just that the input can't be read."""

from replayer.entry.enter import Entered
from replayer.record.record import Record
from replayer.text.errors import Unreadable
from replayer.text.spelling import plural


class StoreFault(Unreadable):
    """The disk or the database file is at fault, not the request."""


class NoSuchMatch(Unreadable):
    pass


class Stale(Exception):
    """The match went on after the head that the writer expected. `record` is the match as it is now."""

    def __init__(self, record: Record, expected: int) -> None:
        self.record = record
        self.missed = tuple(event for event in record.events if event.n > expected)
        super().__init__(
            f"{plural(len(self.missed), 'event')} came in from elsewhere, so your line was not stored."
            if self.missed
            else f"The match ends at event {record.match.head}, not {expected}, so your line was not stored."
        )


class BreaksARule(Exception):
    """The line holds a violation, and nobody has said yet that it stands."""

    def __init__(self, entered: Entered) -> None:
        self.entered = entered
        super().__init__(" ".join(finding.message for finding in entered.violations))
