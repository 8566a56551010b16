"""One stored match as the prompt has shown it so far."""

from recorder.store.errors import StoreFault
from recorder.store.service import Service
from recorder.terminal.narration import echo
from recorder.terminal.styling import styled
from replayer.record.match import Match
from replayer.record.record import Record


class ShownMatch:
    """Each method that moves `record` on returns the lines that tell of it."""

    def __init__(self, service: Service, name: str) -> None:
        self._service = service
        self.record = service.load(name).record

    @property
    def match(self) -> Match:
        return self.record.match

    def append(self, line: str, head: int, stands: bool) -> list[str]:
        """Raises what `Service.append` does."""
        return self._move_to(self._service.append(self.record.address, line, head=head, stands=stands).after)

    def news(self) -> list[str]:
        """What was logged elsewhere. A store that can't be read just now will say so at the next line."""
        try:
            latest = self._service.load(self.record.address).record
        except StoreFault:
            return []
        if latest.match.head == self.match.head:
            self.record = latest
            return []
        return [styled("Logged elsewhere:", fg="magenta"), *self._move_to(latest)]

    def _move_to(self, record: Record) -> list[str]:
        before, self.record = self.match, record
        return list(echo(before, record.match, [event for event in record.events if event.n > before.head]))
