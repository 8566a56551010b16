"""`recorder review`."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from recorder.commands.arguments import command_line, match_argument
from recorder.commands.workspace import Workspace
from recorder.files.match_files import Loaded, is_match_file, photo_name
from recorder.terminal.output import complain, say, say_json
from recorder.terminal.review import Evidence, Source, list_disputes, show_review
from replayer.analysis.disputes import review as reviewing
from replayer.analysis.disputes.earlier import Earlier, earlier
from replayer.analysis.disputes.report import dispute_row, review_report
from replayer.formats.report import refusal
from replayer.record.record import Record
from replayer.text.errors import Unreadable


@click.command()
@match_argument
@click.argument("move", metavar='[N | "TITLE"]', required=False)
@click.option("--instead", multiple=True, metavar="MOVE", help="Another reading of the move. Repeatable.")
@click.option("--json", "as_json", is_flag=True, help="One JSON object.")
@click.pass_context
def review(ctx: click.Context, match: str, move: str | None, instead: tuple[str, ...], as_json: bool) -> None:
    """List the disputes, or show one move with every other reading of it."""
    if instead and move is None:
        raise click.UsageError("--instead needs the number of the move that it stands in for.")
    if not as_json:
        loaded, source = ctx.obj.require(match), Source(match, command_line)
        if move is None:
            say(*list_disputes(loaded.record.match, source))
        else:
            reviewed = reviewing.review(loaded.record.match, move, instead)
            evidence = _evidence(reviewed, loaded, match)
            say(*show_review(reviewed, evidence, _earlier(ctx.obj, loaded, reviewed.n), source))
        if broken := loaded.record.broken:
            say(f"This record can't be trusted. {broken.message}", err=True)
        return
    try:
        say_json({"source": match, **_report(ctx.obj, match, move, instead)})
    except Unreadable as error:
        say_json(refusal(error, match))
        complain(error, match)
        ctx.exit(2)


def _report(workspace: Workspace, source: str, move: str | None, instead: tuple[str, ...]) -> dict[str, Any]:
    loaded = workspace.open(source)
    match = loaded.record.match
    if move is None:
        return {"disputes": [dispute_row(match, dispute) for dispute in match.timeline.disputes]}
    reviewed = reviewing.review(match, move, instead)
    photos = [
        {
            "event": n,
            "sha256": reviewed.photos[n].sha256,
            "missing": not there,
            "file": file,
            "hint": hint._asdict() if hint else None,
        }
        for n, (there, file, hint) in _evidence(reviewed, loaded, source).items()
    ]
    before = [each._asdict() for each in _earlier(workspace, loaded, reviewed.n)]
    return {**review_report(reviewed), "photos": photos, "earlier": before}


def _earlier(workspace: Workspace, loaded: Loaded, n: int) -> list[Earlier]:
    def others() -> Iterable[Record]:
        # Imported here, since most reviews of a file need no database.
        from recorder.store.earlier_matches import earlier_matches
        from recorder.store.read_model import ReadModel

        yield from earlier_matches(workspace.service, ReadModel(workspace.service), loaded.record, n)

    return earlier(loaded.record.match, n, others())


def _evidence(reviewed: reviewing.Review, loaded: Loaded, source: str) -> dict[int, Evidence]:
    evidence = {}
    for n, attached in reviewed.photos.items():
        photo, hint = loaded.photo(attached.sha256), None
        if photo and reviewed.colors:
            from recorder.files.color_hint import color_hint

            hint = color_hint(photo, reviewed.colors)
        file = Path(source).parent / photo_name(source, attached.sha256)
        evidence[n] = Evidence(bool(photo), str(file) if is_match_file(source) else None, hint)
    return evidence
