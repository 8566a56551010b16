"""`recorder attach`."""

import json
from hashlib import sha256
from pathlib import Path

import click

from recorder.commands.arguments import match_argument
from recorder.commands.workspace import Workspace
from recorder.files.disk import check_size, read_bytes, write_whole
from recorder.files.match_files import SHEET, is_match_file, photo_name
from recorder.files.sealing import now
from recorder.terminal.output import say
from replayer.analysis.disputes.review import find_move
from replayer.entry.enter import enter
from replayer.record.hash_chain import seal
from replayer.record.record import Record
from replayer.text.errors import Unreadable


@click.command()
@match_argument
@click.argument("move", metavar="N")
@click.argument("photo", type=click.Path(path_type=Path, readable=False))
@click.pass_obj
def attach(workspace: Workspace, match: str, move: str, photo: Path) -> None:
    """Keep a photo as evidence on move N (or on a card, by its title).

    It is stored upright, as a JPEG, without its location or any other metadata.
    """
    from recorder.files.photos import attach_line, prepare_photo

    loaded = workspace.require(match)
    record = loaded.record
    n = find_move(record.match, move)
    content = prepare_photo(photo.name, read_bytes(photo))
    digest, line = sha256(content).hexdigest(), attach_line(n, content)
    for event, attached in record.match.timeline.photos.items():
        if (attached.target, attached.sha256) == (n, digest) and loaded.photo(digest):
            say(f"Move {n} has this photo already, as event {event}. Nothing changed.")
            return
    if is_match_file(match):
        event = _add_to_file(Path(match), record, line, content)
    else:
        event = workspace.service.append(match, line, photo=content).events[0].n
    say(f"Event {event}: {photo.name} is attached to move {n}, upright and with no location data.")


def _add_to_file(path: Path, record: Record, line: str, photo: bytes) -> int:
    """The photo is written first, so that the match never names one that isn't there."""
    if broken := record.broken:
        raise Unreadable(f"{broken.message} Nothing is added to a broken chain.")
    [event] = enter(record.match, line).events
    if path.suffix.lower() != SHEET:
        line = (
            seal([event], now(), record.events[-1])[0].line() if record.sealed else json.dumps({"text": line})
        )
    before = read_bytes(path)
    newline = b"\r\n" if b"\r\n" in before else b"\n"
    if not before.endswith(b"\n"):
        before += newline
    after = check_size(path.name, before + line.encode() + newline)
    beside = path.parent / photo_name(path.name, sha256(photo).hexdigest())
    try:
        beside.parent.mkdir(exist_ok=True)
    except OSError as error:
        raise Unreadable(f"{beside.parent} can't be made: {error.strerror}.") from None
    write_whole(beside, photo, source=path)
    write_whole(path, after)
    return event.n
