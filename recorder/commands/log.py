"""`recorder log`."""

import sys
from collections.abc import Iterable, Iterator
from typing import TextIO

import click

from recorder.commands.arguments import can_ask, command_line, name_argument
from recorder.store.errors import BreaksARule, Stale
from recorder.store.service import Service
from recorder.terminal.narration import echo, finding_lines, move_line, summary
from recorder.terminal.output import complain, say
from replayer.entry.enter import Entered, enter
from replayer.record.match import Match
from replayer.text.errors import Unreadable
from replayer.text.spelling import plural
from schemas import limits

_INPUT = "stdin"


@click.command(context_settings={"ignore_unknown_options": True})
@name_argument
@click.argument("line", nargs=-1)
@click.option("--stands", is_flag=True, help="Store a move even if it is a violation.")
@click.pass_context
def log(ctx: click.Context, name: str, line: tuple[str, ...], stands: bool) -> None:
    """Append LINE to a match. With no LINE: a prompt, or lines from standard input."""
    service: Service = ctx.obj.service
    name = service.find(name).name
    if line:
        ctx.exit(_log_line(service, name, " ".join(line), stands, may_ask=can_ask()))
    if not can_ask():
        ctx.exit(_log_lines(service, name, _numbered(sys.stdin), stands))
    _prompt(service, name, stands)


def _prompt(service: Service, name: str, stands: bool) -> None:
    from recorder.prompt.conversation import Conversation
    from recorder.prompt.screen import on_the_terminal
    from recorder.prompt.shown_match import Logbook

    logbook = Logbook(service, name)
    with on_the_terminal():
        Conversation(logbook, stands).run()
    record = logbook.record
    over = record.match.state.standing.final
    say(*summary(record))
    say(
        f"See it again: {command_line('replay', record.name)}"
        if over
        else f"Go on with: {command_line('log', record.name)}"
    )


def _log_line(
    service: Service, name: str, line: str, stands: bool, may_ask: bool = False, head: int | None = None
) -> int:
    try:
        appended = service.append(name, line, stands=stands, head=head)
    except Stale as stale:
        raise Unreadable(f"{stale} See them with: {command_line('history', name)}") from None
    except BreaksARule as refused:
        say(*_violations(refused.entered), err=True)
        if may_ask and click.confirm("Let it stand?", err=True):
            return _log_line(service, name, line, stands=True, head=refused.entered.events[0].n - 1)
        say("Not stored. If that is what happened at the table, log it with --stands.", err=True)
        return 1
    if appended.events:
        say(*echo(appended.before.match, appended.after.match, appended.events))
    return 0


def _violations(entered: Entered) -> Iterator[str]:
    from recorder.terminal.suggestions import advice_lines
    from replayer.analysis.slips import suggest

    # The suggestions name the line's moves by number.
    for frame in entered.frames:
        yield move_line(frame)
        yield from (line for finding in frame.findings for line in finding_lines(finding))
    if advice := advice_lines(suggest(entered.match, entered.violations[0])):
        yield from (f"Once the line stands, it can be mended. {advice[0]}", *advice[1:])


def _log_lines(service: Service, name: str, lines: Iterator[tuple[int, str]], stands: bool) -> int:
    """Stops storing at a refused line, since the moves after it would land on the wrong table."""
    for number, line in lines:
        try:
            status = _log_line(service, name, line, stands)
        except Unreadable as error:
            complain(Unreadable.of(error.at(number)), _INPUT)
            status = 2
        if status:
            later, unreadable = _check_rest(service.load(name).record.match, lines)
            rest = f", nor the {plural(later, 'line')} after it" if later else ""
            say(f"Line {number} was not stored{rest}. All before it was.", err=True)
            return 2 if unreadable else status
    return 0


def _check_rest(match: Match, lines: Iterable[tuple[int, str]]) -> tuple[int, int]:
    """How many lines are left, and how many of them can't be read either."""
    later = unreadable = 0
    for number, line in lines:
        later += 1
        try:
            match = enter(match, line, lenient=True).match
        except Unreadable as error:
            complain(Unreadable.of(error.at(number)), _INPUT)
            unreadable += 1
    return later, unreadable


def _numbered(stream: TextIO) -> Iterator[tuple[int, str]]:
    """An overlong line is the last: it is refused anyway, and the rest of it may have no end."""
    for number, line in enumerate(iter(lambda: stream.readline(limits.LINE_LENGTH + 3), ""), 1):
        if line.strip():
            yield number, line.rstrip("\r\n")
        if len(line.rstrip("\r\n")) > limits.LINE_LENGTH:
            return
