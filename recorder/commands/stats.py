"""`recorder stats`."""

from collections.abc import Sequence

import click

from recorder.commands.arguments import matches_argument
from recorder.commands.workspace import Workspace
from recorder.files.safe_csv import write_csv
from recorder.store.errors import StoreFault
from recorder.terminal.output import complain, say, say_json, write
from recorder.terminal.progress import with_progress
from recorder.terminal.styling import plain
from recorder.terminal.wrapping import wrapped
from replayer.analysis.statistics import export
from replayer.analysis.statistics.comparisons import compare
from replayer.analysis.statistics.digest import Digest
from replayer.analysis.statistics.selection import Selection
from replayer.text.errors import Unreadable
from replayer.text.spelling import listed, plural


@click.command()
@matches_argument
@click.option("--game", default="", metavar="NAME", help="Only this game, or this freeform design.")
@click.option("--player", "players", multiple=True, metavar="NAME", help="Only matches with this player.")
@click.option(
    "--version", "versions", multiple=True, metavar="LABEL", help="Only this version; may be repeated."
)
@click.option("--since", default="", metavar="DATE", help="Only matches played on this day or later.")
@click.option("--until", default="", metavar="DATE", help="Only matches played on this day or earlier.")
@click.option("--full", is_flag=True, help="Every card, note and row, not only the first few.")
@click.option("--behind", metavar="FIGURE", help="The matches behind a figure, card, player or rule.")
@click.option("--card", metavar="NAME", help="One card: its figures, its changes and what was said of it.")
@click.option("--json", "as_json", is_flag=True, help="Every figure, as one JSON object.")
@click.option("--csv", "as_csv", is_flag=True, help="Every figure, as a table for a spreadsheet.")
@click.pass_context
def stats(
    ctx: click.Context,
    matches: tuple[str, ...],
    game: str,
    players: tuple[str, ...],
    versions: tuple[str, ...],
    since: str,
    until: str,
    full: bool,
    behind: str | None,
    card: str | None,
    as_json: bool,
    as_csv: bool,
) -> None:
    """Show what the playtests add up to, version by version.

    Without a MATCH, it counts every stored match that is not archived.
    """
    if [as_json, as_csv, behind is not None, card is not None].count(True) > 1:
        raise click.UsageError("Choose one of --json, --csv, --behind and --card.")
    selection = Selection(game, players, versions, since, until).checked()
    digests, unreadable = _digested(ctx.obj, matches)
    comparisons = compare(selection.chosen(digests))
    if as_json:
        say_json({**export.as_json(comparisons), "unreadable": list(unreadable)})
    elif as_csv:
        lines = write_csv(export.as_rows(comparisons)).split("\r\n")
        write("\r\n".join(map(plain, lines)).encode("utf-8-sig"), nl=False)
    elif comparisons:
        from recorder.terminal import statistics

        if behind is not None:
            say(*statistics.matches_behind(comparisons, behind))
        elif card is not None:
            say(*statistics.card_page(comparisons, card))
        else:
            say(*statistics.overview(comparisons, full))
    if undated := [digest.name for digest in selection.undated(digests)]:
        say(*wrapped(f"Left out, with no date: {listed(undated)}. `fix 1 date: DAY` gives one."), err=True)
    if not comparisons and (digests or not unreadable):
        say(*wrapped(selection.why_none(digests) if digests else _nothing_to_count(ctx.obj)), err=True)
    for source, error in unreadable.items():
        complain(error, source)
    if unreadable:
        left_out = f"{plural(len(unreadable), 'match', 'matches')} left out as unreadable"
        say(*wrapped(f"{left_out}: {listed(unreadable)}."), err=True)
        ctx.exit(2)


def _digested(workspace: Workspace, matches: Sequence[str]) -> tuple[list[Digest], dict[str, Unreadable]]:
    """The matches to count, and why each of the others can't be."""
    if not matches:
        from recorder.store.read_model import ReadModel

        digests, faults = ReadModel(workspace.service, with_progress).digests()
        return digests, {stored.name: fault for stored, fault in faults.items()}
    from replayer.analysis.statistics.match_figures import digest_of

    digests, unreadable, sources = [], {}, dict.fromkeys(matches)
    for source in with_progress(sources, len(sources)):
        try:
            digests.append(digest_of(workspace.open(source).record)._replace(name=source))
        except StoreFault:
            raise
        except Unreadable as error:
            unreadable[source] = error.with_traceback(None)
    return digests, unreadable


def _nothing_to_count(workspace: Workspace) -> str:
    if workspace.service.store().matches():
        return "Every stored match is archived. Name one to count it, or start one with `recorder new`."
    return (
        "No match is stored yet. Start one with `recorder new` and log its moves with `recorder log`, "
        "or bring in a score sheet with `recorder import`."
    )
