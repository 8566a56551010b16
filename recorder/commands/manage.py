"""The commands that list and label stored matches. None of them changes an event."""

from collections.abc import Sequence

import click

from recorder.commands.arguments import name_argument
from recorder.commands.workspace import Workspace
from recorder.terminal.narration import score_line
from recorder.terminal.output import columns, complain, joined, say, styled, window_width
from replayer.record.record import Record
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, plural

_LABELS = ("match", "game", "date", "version")


@click.command("list")
@click.option("--archived", is_flag=True, help="The archived matches instead.")
@click.pass_context
def list_matches(ctx: click.Context, archived: bool) -> None:
    """Show the stored matches."""
    service = ctx.obj.service
    matches = service.store().matches()
    rows, status = [], 0
    for stored in matches:
        try:
            if stored.archived == archived:
                rows.append(_row(service.replay(stored)))
        except Unreadable as error:
            complain(error, stored.name)
            status = 2
    if rows:
        say(*_table(rows))
    elif archived:
        say("No match is archived.")
    elif not matches:
        say("No match is stored yet. Start one with `recorder new`, or bring one in with `recorder import`.")
    if not archived and (hidden := sum(stored.archived for stored in matches)):
        say(f"{hidden} archived: `recorder list --archived`.")
    ctx.exit(status)


def _table(rows: list[list[str]]) -> Sequence[str]:
    """In a window too narrow for it, how each match stands goes under its labels."""
    headings = [styled(heading, dim=True) for heading in (*_LABELS, "score", "result", "")]
    whole, width, cut = columns([headings, *rows]), window_width(), len(_LABELS)
    if not width or max(len(click.unstyle(line)) for line in whole) <= width:
        return whole
    labels = columns([styled(row[0], bold=True), *row[1:cut]] for row in rows)
    standings = (joined(("  ", joined(filter(None, row[cut:]), " · "))) for row in rows)
    return [line for pair in zip(labels, standings, strict=True) for line in pair]


def _row(record: Record) -> list[str]:
    match, header = record.match, record.match.header
    marks = {
        "violation": sum(finding.severity == "violation" for finding in record.findings),
        "open dispute": len(match.open_disputes),
    }
    noted = styled(", ".join(plural(count, what) for what, count in marks.items() if count), fg="red")
    return [record.name, header.game, header.date, header.version, score_line(match), match.outcome, noted]


@click.command()
@name_argument
@click.argument("new_name")
@click.pass_obj
def rename(workspace: Workspace, name: str, new_name: str) -> None:
    """Give a stored match another name."""
    say(f"{cited(name)} is now {cited(workspace.service.rename(name, new_name).name)}.")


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
