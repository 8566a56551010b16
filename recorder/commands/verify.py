"""`recorder verify`."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import click

from recorder.commands.arguments import matches_argument
from recorder.commands.workspace import Workspace, existing
from recorder.files.disk import read_bytes
from recorder.files.match_files import LOG, is_match_file, log_text
from recorder.terminal.output import complain, say
from recorder.terminal.styling import styled
from replayer.formats.jsonl_lines import read_events
from replayer.record.hash_chain import check_fingerprint, first_break
from replayer.text.errors import Unreadable
from replayer.text.spelling import plural
from schemas import limits
from schemas.event import Event


class _Chain(NamedTuple):
    """`lines` are those of a file, and `head` is how many events the store has counted."""

    events: Sequence[Event]
    lines: Sequence[int] = ()
    head: int = 0


@click.command()
@matches_argument
@click.option("--all", "everything", is_flag=True, help="Every stored match.")
@click.option("--head", metavar="FINGERPRINT", help="The fingerprint that the players noted down.")
@click.pass_context
def verify(ctx: click.Context, matches: tuple[str, ...], everything: bool, head: str | None) -> None:
    """Check that no event was edited, reordered or dropped."""
    if not matches and not everything:
        raise click.UsageError("Name a log or a stored match, or give --all.")
    if head is not None and (everything or len(matches) > 1):
        raise click.UsageError("--head is one match's fingerprint, so it takes one match.")
    status = 0
    for source, read in _chains(ctx.obj, matches, everything):
        try:
            status = max(status, _verify_one(source, read(), head))
        except Unreadable as error:
            complain(error, source)
            status = 2
    ctx.exit(status)


def _chains(
    workspace: Workspace, matches: Sequence[str], everything: bool
) -> Iterator[tuple[str, Callable[[], _Chain]]]:
    """Only the envelopes are read, so that an edit which makes a move unreadable still shows as an edit."""

    def read(match: str, stored: bool) -> _Chain:
        if stored:
            row = workspace.service.find(match)
            return _Chain(workspace.service.store().events(row.id), head=row.head)
        if match.lower().endswith(LOG):
            events, lines, _ = read_events(
                log_text(match, read_bytes(existing(match), limits.CLOSED_LOG_BYTES))
            )
            return _Chain(events, lines)
        return _Chain(workspace.open(match).record.events)

    yield from ((match, partial(read, match, not is_match_file(match))) for match in matches)
    if everything:
        names = [stored.name for stored in workspace.service.store().matches()]
        if not names:
            say("No match is stored yet.")
        yield from ((name, partial(read, name, True)) for name in names)


def _verify_one(source: str, chain: _Chain, head: str | None) -> int:
    events, lines, _ = chain
    if broken := first_break(events, chain.head):
        place = f"{source}:{lines[broken.place]}" if lines else source
        say(styled(f"{place}  {broken.cause}", fg="red"))
        return 1
    if not events:
        say(styled(f"{source}  Event 1 is missing, and all after it.", fg="red"))
        return 1
    sealed = [event for event in events if event.hash]
    if head is not None and (mismatch := check_fingerprint(sealed, head)):
        say(styled(f"{source}  {mismatch}", fg="red"))
        return 1
    if not sealed:
        say(f"{source}  Unsealed, so there is no chain to check. `recorder import` seals it.")
        return 0
    loose = (
        f" {plural(len(events) - len(sealed), 'unsealed event')} after it." if sealed != list(events) else ""
    )
    noted = " It holds the noted fingerprint." if head else ""
    extent = f"{plural(len(sealed), 'event')}, up to {sealed[-1].fingerprint}"
    say(f"{source}  The chain is whole: {extent}.{noted}{loose}")
    return 0
