"""Why the service stored nothing, where it is not just that the input can't be read."""

from replayer.entry.enter import Entered
from replayer.record.record import Record
from replayer.text.errors import Unreadable
from replayer.text.spelling import plural


class StoreFault(Unreadable):
    """The disk or the database file is at fault, not the request."""

    def __init__(self, message: str, cause: str = "") -> None:
        super().__init__(message)
        self.cause = cause


class NoSuchMatch(Unreadable):
    pass


NEAR_NAMES = "near-names"
"""The code of a NoSuchMatch that names the stored matches which may be meant."""


class Stale(Exception):
    """The match is not where the writer last saw it. `record` is the match as it is now."""

    def __init__(self, record: Record, expected: int | str) -> None:
        self.record = record
        self.seen = record.holds(expected)
        """None where the writer saw an event that the store doesn't have, as after a restore."""
        self.missed = tuple(event for event in record.events if self.seen and event.n > self.seen)
        super().__init__(
            f"{plural(len(self.missed), 'event')} came in from elsewhere, so your line was not stored."
            if self.missed
            else f"The match ends at event {record.match.head}, and has no event {expected}, "
            "so your line was not stored."
        )


class BreaksARule(Exception):
    """The line holds a violation, and nobody has said yet that it stands."""

    def __init__(self, entered: Entered) -> None:
        self.entered = entered
        super().__init__(" ".join(finding.message for finding in entered.violations))
