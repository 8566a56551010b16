"""`recorder replay`."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from recorder.commands.arguments import matches_argument
from recorder.commands.card_options import card_options, card_source
from recorder.commands.workspace import Workspace
from recorder.files.header_files import HeaderFiles
from recorder.files.match_files import SHEET, is_match_file
from recorder.store.all_cores import each_match, on_all_cores
from recorder.store.errors import StoreFault
from recorder.terminal.card_table import draw_table
from recorder.terminal.narration import Advice, finding_lines, heading, narrate, summary
from recorder.terminal.output import complain, json_line, say, say_json, write
from recorder.terminal.styling import joined, styled
from replayer.engine.options import find_option
from replayer.entry.new_header import CardSource, choose_game, read_cards_key, read_pair
from replayer.formats.report import refusal, report, table_report
from replayer.record.record import Record
from replayer.text.errors import Unreadable
from replayer.text.spelling import fold, listed
from schemas.moves import Setting

if TYPE_CHECKING:
    from replayer.analysis.what_if import WhatIf

_FILES_WORTH_A_PROCESS = 25


class _Asked(NamedTuple):
    as_json: bool
    at: int | None
    as_of: int | None
    settings: tuple[Setting, ...]
    cards: CardSource
    """With no file, it settles how a sheet's own list is read."""
    rules: str
    suggest: bool

    @property
    def supposes(self) -> bool:
        return bool(self.settings or self.cards.file or self.rules)

    @property
    def as_it_is(self) -> bool:
        """The record as it is now: not a past one or a supposed one."""
        return self.as_of is None and not self.supposes


class _Told(NamedTuple):
    """What is printed for one match, and its exit status."""

    text: str
    status: int


@click.command()
@matches_argument
@click.option("--all", "everything", is_flag=True, help="Every stored match.")
@click.option("--json", "as_json", is_flag=True, help="One JSON report a line.")
@click.option("--at", type=int, metavar="N", help="Draw the table after event N.")
@click.option("--as-of", type=int, metavar="N", help="The match as the record stood at event N.")
@click.option("--set", "settings", multiple=True, metavar="KEY=VALUE", help="What if this option had held?")
@click.option("--cards", metavar="FILE", help="What if these had been the cards?")
@card_options
@click.option("--rules", default="", metavar="FILE", help="What if these had been the rules?")
@click.option("--suggest", is_flag=True, help="With --json, look for corrections that clear the violations.")
@click.pass_context
def replay(
    ctx: click.Context,
    matches: tuple[str, ...],
    everything: bool,
    as_json: bool,
    at: int | None,
    as_of: int | None,
    settings: tuple[str, ...],
    cards: str | None,
    column: tuple[str, ...],
    sheet: str | None,
    where: tuple[str, ...],
    rules: str,
    suggest: bool,
) -> None:
    """Check every move of a match, and tell its story."""
    if not matches and not everything:
        raise click.UsageError("Name a log, a score sheet or a stored match, or give --all.")
    supposed = tuple(Setting(*read_pair(pair, "set")) for pair in settings)
    asked = _Asked(
        as_json, at, as_of, supposed, card_source(cards or "", column, sheet, where), rules, suggest
    )
    if (column or sheet or where) and not cards and not any(m.lower().endswith(SHEET) for m in matches):
        raise click.UsageError(
            "--column, --sheet and --where settle how a card list is read, but a log or a stored match "
            "holds its cards already. Name the list with --cards."
        )
    status = 0
    for place, (source, told) in enumerate(_all_told(ctx.obj, matches, everything, asked)):
        if place and not as_json:
            say("")
        if isinstance(told, Unreadable):
            if as_json:
                say_json(refusal(told, source))
            complain(told, "" if isinstance(told, StoreFault) else source)
            status = 2
        else:
            (write if as_json else say)(told.text)
            status = max(status, told.status)
    ctx.exit(status)


def _all_told(
    workspace: Workspace, matches: tuple[str, ...], everything: bool, asked: _Asked
) -> Iterator[tuple[str, _Told | Unreadable]]:
    workers = len(matches) // _FILES_WORTH_A_PROCESS if all(map(is_match_file, matches)) else 1
    yield from zip(
        matches, on_all_cores(partial(_open_and_tell, workspace, asked), matches, workers), strict=True
    )
    if everything:
        stored = workspace.service.store().matches()
        if not stored:
            say("No match is stored yet. Start one with `recorder new`.", err=True)
        told = each_match(workspace.service, stored, partial(_tell, asked))
        yield from zip((match.name for match in stored), told, strict=True)


def _open_and_tell(workspace: Workspace, asked: _Asked, match: str) -> _Told | Unreadable:
    files = HeaderFiles.in_folder(Path(match).parent)
    try:
        loaded = workspace.open(match, files if asked.cards.file else files.settled_by(asked.cards))
        return _tell(asked, loaded.record, match)
    except Unreadable as error:
        return error


def _tell(asked: _Asked, record: Record, source: str = "") -> _Told:
    source = source or record.name
    if asked.as_of is not None:
        record = record.as_of(asked.as_of)
    what_if = _what_if(record, asked) if asked.supposes else None
    if what_if:
        record = record._replace(match=what_if.supposed)
    whole = record
    if asked.at is not None:
        record = record.up_to(asked.at)
    if asked.as_json:
        fields = _report(record, source, asked, what_if)
        if asked.suggest and _can_be_mended(whole, asked):
            from recorder.terminal.suggestions import add_suggestions

            add_suggestions(fields["findings"], whole.match)
        text = json_line(fields)
    else:
        text = joined(_story(record, source, asked, what_if), "\n")
    return _Told(text, int(any(finding.severity == "violation" for finding in record.findings)))


def _can_be_mended(record: Record, asked: _Asked) -> bool:
    """A correction goes into the record as it is now, and not into a damaged one."""
    return (
        asked.as_it_is
        and not record.broken
        and any(finding.severity == "violation" for finding in record.findings)
    )


def _advice(record: Record, asked: _Asked) -> Advice:
    if not _can_be_mended(record, asked):
        return lambda _: ()
    from recorder.terminal.suggestions import advice_on

    return advice_on(record.match)


def _what_if(record: Record, asked: _Asked) -> "WhatIf":
    from replayer.analysis.what_if import suppose

    match, files = record.match, HeaderFiles.in_folder(Path())

    game, rules = choose_game("", asked.rules, files) if asked.rules else (match.game, "")

    def with_contents(setting: Setting) -> Setting:
        _, option = find_option(game, match.header.players, setting.key)
        names_a_file = option.from_file and fold(setting.value) != option.default
        return setting._replace(value=files.text(setting.value)) if names_a_file else setting

    cards = read_cards_key(asked.cards, game, files) if asked.cards.file else None
    return suppose(match, [with_contents(setting) for setting in asked.settings], cards, rules)


def _report(record: Record, source: str, asked: _Asked, what_if: "WhatIf | None") -> dict[str, Any]:
    fields = report(record, source)
    if asked.at is not None:
        fields["table"] = table_report(record.match.state)
    if what_if:
        fields["what_if"] = what_if.as_json()
    return fields


def _story(record: Record, source: str, asked: _Asked, what_if: "WhatIf | None") -> Iterator[str]:
    if what_if:
        yield styled(f"WHAT IF {listed(what_if.suppositions)}? This is not the game as played.", fg="magenta")
    if asked.as_of is not None:
        yield styled(f"As the record stood at event {asked.as_of}.", fg="magenta")
    if asked.at is None:
        yield from narrate(record, source, _advice(record, asked))
    else:
        yield from heading(record)
        entry = record.match.entry(asked.at)
        frame = record.match.frame_of(asked.at)
        said = frame.slot.move if frame else entry
        yield from ("", styled(f"After event {asked.at}: {said.text if said else 'the header'}", bold=True))
        yield from (line for finding in (frame.findings if frame else ()) for line in finding_lines(finding))
        yield from draw_table(record.match.state)
        if record.match.state.standing.status != "in_progress":
            yield from ("", next(summary(record)))
    if what_if:
        yield from ("", styled("Against the game as played", bold=True), *what_if.sentences())
