"""`recorder history`."""

from collections.abc import Iterator
from datetime import datetime

import click

from recorder.commands.arguments import match_argument
from recorder.commands.workspace import Workspace
from recorder.terminal.output import say
from recorder.terminal.styling import Styled, joined, styled
from recorder.terminal.wrapping import wrapped
from replayer.analysis.disputes.review import find_event
from replayer.analysis.history import Line, history_of
from replayer.record.corrections import Correction
from replayer.record.record import Record

_NUMBER, _CLOCK = 5, len("  18:00:00")


@click.command()
@match_argument
@click.argument("event", metavar="[N]", required=False)
@click.pass_obj
def history(workspace: Workspace, match: str, event: str | None) -> None:
    """Show every event, struck ones too: who changed what, when and why.

    With N, only that event and all that bears on it.
    """
    record = workspace.require(match).record
    n = None if event is None else find_event(record.match, event)
    say(*_shown(record, history_of(record.match, n)))
    if broken := record.broken:
        say(f"This record can't be trusted. {broken.message}", err=True)


def _shown(record: Record, lines: Iterator[Line]) -> Iterator[str]:
    times = {event.n: event.at for event in record.events if event.at}
    margin = _NUMBER + (_CLOCK if times else 0) + 2
    day = ""
    for n, text, struck, remarks in lines:
        at = datetime.fromisoformat(times[n]) if n in times else None
        if at and f"{at:%Y-%m-%d}" != day:
            day = f"{at:%Y-%m-%d}"
            yield styled(f"{day}, times in UTC", bold=True)
        clock = f"{at:%H:%M:%S}" if at else ""
        stamp = f"{n:>{_NUMBER}}  {clock}".ljust(margin)
        colour = "magenta" if isinstance(record.match.entry(n), Correction) else None
        words = styled(f"({text})", dim=True) if struck else styled(text, fg=colour)
        first, *rest = wrapped(words, indent=margin, hang=2)
        yield from (joined((styled(stamp, dim=True), Styled(first[margin:]))), *rest)
        for remark in remarks:
            yield from wrapped(f"↳ {remark}", indent=margin, hang=2)
