"""`recorder log`."""

import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import TextIO

import click

from recorder.commands.arguments import can_ask, command_line, name_argument
from recorder.store.appending import Appended
from recorder.store.errors import BreaksARule, Stale
from recorder.store.service import Service
from recorder.terminal.narration import echo, finding_lines, move_line, summary
from recorder.terminal.output import complain, say
from replayer.entry.enter import Entered, enter
from replayer.record.match import Match
from replayer.text.errors import MOST_PROBLEMS, Problem, Unreadable
from replayer.text.spelling import cited, fold
from schemas import limits

_INPUT = "stdin"
_FLAG = re.compile(r"([-–—]{1,2}[A-Za-z][\w-]*)(?:=.*)?")
_TO_LET_IT_STAND = "If that is what happened at the table, log it with --stands."


class _TakesALine(click.Command):
    """A word of the line may be a number such as -2, but one that looks like a flag must be one."""

    ignore_unknown_options = True

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        known = [flag for parameter in self.get_params(ctx) for flag in parameter.opts if flag[0] == "-"]
        for word in () if ctx.resilient_parsing else takewhile("--".__ne__, args):
            if (flag := _FLAG.fullmatch(word)) and flag[1] not in known:
                raise click.NoSuchOption(flag[1], possibilities=["--stands"], ctx=ctx)
            if word.endswith(" --stands"):
                raise click.UsageError("Put --stands outside the quotes.", ctx)
        return super().parse_args(ctx, args)


@click.command(cls=_TakesALine)
@name_argument
@click.argument("line", nargs=-1)
@click.option("--stands", is_flag=True, help="Store a move even if it is a violation.")
@click.pass_context
def log(ctx: click.Context, name: str, line: tuple[str, ...], stands: bool) -> None:
    """Append LINE to a match. With no LINE: a prompt, or all the lines of standard input."""
    service: Service = ctx.obj.service
    record = service.load(name).record
    if fold(name) not in (fold(record.name), fold(record.address)):
        say(f"{cited(name)} is now called {cited(record.name)}.", err=True)
    if record.broken:
        say(f"This record can't be trusted. {record.broken.message}", err=True)
    if line:
        ctx.exit(_log_line(service, record.address, " ".join(line), stands))
    if not can_ask():
        ctx.exit(_log_lines(service, record.address, list(_numbered(sys.stdin)), stands))
    _prompt(service, record.address, stands)


def _prompt(service: Service, address: str, stands: bool) -> None:
    from recorder.prompt.conversation import Conversation
    from recorder.prompt.screen import on_the_terminal
    from recorder.prompt.shown_match import ShownMatch

    shown = ShownMatch(service, address)
    with on_the_terminal():
        Conversation(shown, stands).run()
    record = shown.record
    over = record.match.state.standing.final
    say(*summary(record))
    say(
        f"See it again: {command_line('replay', record.name)}"
        if over
        else f"Go on with: {command_line('log', record.name)}"
    )


def _log_line(service: Service, address: str, line: str, stands: bool, head: int | None = None) -> int:
    try:
        appended = service.append(address, line, stands=stands, head=head)
    except Stale as stale:
        raise Unreadable(f"{stale} See them with: {command_line('history', stale.record.name)}") from None
    except BreaksARule as refused:
        say(*_violations(refused.entered), err=True)
        if can_ask() and click.confirm("Let it stand?", err=True):
            return _log_line(service, address, line, stands=True, head=refused.entered.events[0].n - 1)
        say(f"Not stored. {_TO_LET_IT_STAND}", err=True)
        return 1
    _acknowledge(appended)
    return 0


def _acknowledge(appended: Appended) -> None:
    if appended.events:
        say(*echo(appended.before.match, appended.after.match, appended.events))


def _violations(entered: Entered) -> Iterator[str]:
    from recorder.terminal.suggestions import advice_lines
    from replayer.analysis.slips import suggest

    # The suggestions name the line's moves by number.
    for frame in entered.frames:
        yield move_line(frame)
        yield from (line for finding in frame.findings for line in finding_lines(finding))
    if advice := advice_lines(suggest(entered.match, entered.violations[0])):
        yield from (f"Once the line stands, it can be mended. {advice[0]}", *advice[1:])


def _log_lines(service: Service, address: str, lines: Sequence[tuple[int, str]], stands: bool) -> int:
    """All of them or none, so that a mended file can be sent again."""
    unread, problems = iter(lines), []
    with service.draft(address) as draft:
        refused: Unreadable | BreaksARule | None = None
        for number, line in unread:
            try:
                draft.add(line, stands)
            except (Unreadable, BreaksARule) as error:
                refused, stopped_at = error, number
                break
        else:
            appended = draft.save()
    if refused is None:
        _acknowledge(appended)
        return 0
    if isinstance(refused, BreaksARule):
        say(*_violations(refused.entered), f"Line {stopped_at} breaks a rule. {_TO_LET_IT_STAND}", err=True)
        problems = _unreadable(refused.entered.match, unread)
    else:
        problems = [*refused.at(stopped_at), *_unreadable(draft.match, unread)]
    complain(Unreadable.of(problems), _INPUT)
    say("No line was stored. Send them all again.", err=True)
    return 2 if problems else 1


def _unreadable(match: Match, lines: Iterable[tuple[int, str]]) -> list[Problem]:
    problems: list[Problem] = []
    for number, line in lines:
        try:
            match = enter(match, line, lenient=True).match
        except Unreadable as error:
            problems += error.at(number)
            if len(problems) >= MOST_PROBLEMS:
                break
    return problems


def _numbered(stream: TextIO) -> Iterator[tuple[int, str]]:
    """An overlong line is the last: it is refused anyway, and the rest of it may have no end."""
    size = filled = 0
    for number, line in enumerate(iter(lambda: stream.readline(limits.LINE_LENGTH + 3), ""), 1):
        size, filled = size + len(line), filled + bool(line.strip())
        if filled > 2 * limits.EVENTS:
            raise Unreadable(f"Standard input is past the limit of {limits.EVENTS:,} events.")
        if size > limits.FILE_BYTES:
            raise Unreadable(f"Standard input is past the limit of {limits.FILE_MEGABYTES} MB for a file.")
        if line.strip():
            yield number, line.rstrip("\r\n")
        if len(line.rstrip("\r\n")) > limits.LINE_LENGTH:
            return
