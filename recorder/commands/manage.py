"""The commands that list and label stored matches, and delete an empty one."""

from collections.abc import Sequence

import click

from recorder.commands.arguments import name_argument
from recorder.commands.workspace import Workspace
from recorder.store.read_model import ReadModel
from recorder.terminal.output import complain, say, window_width
from recorder.terminal.progress import with_progress
from recorder.terminal.styling import cells, columns, joined, styled
from replayer.analysis.statistics.summary import Summary
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, plural

_LABELS = ("match", "game", "date", "version")


@click.command("list")
@click.option("--archived", is_flag=True, help="The archived matches instead.")
@click.pass_context
def list_matches(ctx: click.Context, archived: bool) -> None:
    """Show the stored matches."""
    matches = ReadModel(ctx.obj.service, with_progress).summaries()
    shown = [(stored, summary) for stored, summary in matches if stored.archived == archived]
    if rows := [_row(stored.name, summary) for stored, summary in shown if not summary.fault]:
        say(*_table(rows))
    elif archived and not shown:
        say("No match is archived.")
    elif not matches:
        say("No match is stored yet. Start one with `recorder new`, or bring one in with `recorder import`.")
    if not archived and (hidden := len(matches) - len(shown)):
        say(f"{hidden} archived: `recorder list --archived`.")
    status = 0
    for stored, summary in shown:
        if summary.fault or summary.broken:
            complain(Unreadable(summary.fault or summary.broken), stored.name)
            status = max(status, 2 if summary.fault else 1)
    ctx.exit(status)


def _table(rows: list[list[str]]) -> Sequence[str]:
    """In a window too narrow for it, how each match stands goes under its labels."""
    headings = [styled(heading, dim=True) for heading in (*_LABELS, "score", "result", "")]
    whole, width, cut = columns([headings, *rows]), window_width(), len(_LABELS)
    if not width or max(cells(line) for line in whole) <= width:
        return whole
    labels = columns([styled(row[0], bold=True), *row[1:cut]] for row in rows)
    standings = (joined(("  ", joined(filter(None, row[cut:]), " · "))) for row in rows)
    return [line for pair in zip(labels, standings, strict=True) for line in pair]


def _row(name: str, summary: Summary) -> list[str]:
    marks = {"violation": summary.violations, "open dispute": summary.open_disputes}
    noted = styled(", ".join(plural(count, what) for what, count in marks.items() if count), fg="red")
    game = f"{summary.game} (simulated)" if summary.simulated else summary.game
    return [name, game, summary.date, summary.version, summary.score_line, summary.outcome, noted]


@click.command()
@name_argument
@click.argument("new_name")
@click.pass_obj
def rename(workspace: Workspace, name: str, new_name: str) -> None:
    """Give a stored match another name."""
    was = workspace.service.find(name)
    say(f"{cited(was.name)} is now {cited(workspace.service.rename(was.address, new_name).name)}.")


@click.command()
@name_argument
@click.option("--restore", is_flag=True, help="Bring it back.")
@click.pass_obj
def archive(workspace: Workspace, name: str, restore: bool) -> None:
    """Keep a match out of the lists and the statistics. Nothing is deleted."""
    stored = workspace.service.archive(name, not restore)
    say(f"{cited(stored.name)} is {'back in the list' if restore else 'archived. --restore brings it back'}.")


@click.command()
@name_argument
@click.pass_obj
def delete(workspace: Workspace, name: str) -> None:
    """Remove a match that has no moves. Any other can only be archived."""
    say(f"{cited(workspace.service.delete(name).name)} is deleted.")
