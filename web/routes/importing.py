"""Importing uploaded logs and score sheets, with the card lists and photos that belong to them."""

import ntpath
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from flask import Blueprint, render_template, request

from recorder.files.header_files import HeaderFiles
from recorder.files.match_files import Loaded, is_match_file, read_file
from recorder.store.importing import Mended, import_match
from recorder.store.match_names import called
from recorder.terminal.narration import findings_line
from replayer.text.errors import Problem, Unreadable
from replayer.text.spelling import fold
from web.http.bundle import Bundle
from web.http.error_pages import status_of
from web.http.uploads import chosen, own_name
from web.state.current import held_uploads, service

blueprint = Blueprint("importing", __name__)


class Outcome(NamedTuple):
    """What became of one file. `file` is empty where the upload was refused as a whole."""

    file: str
    address: str = ""
    """Of the match that it went into."""
    told: str = ""
    problems: tuple[Problem, ...] = ()
    status: int = 200
    corrections: Sequence[str] = ()
    """Where the file is a stored match with some changes: the lines that would make them."""


def _refused(file: str, error: Unreadable) -> Outcome:
    """The error itself is let go, since its traceback holds all that was read from the file."""
    corrections = error.lines if isinstance(error, Mended) else ()
    return Outcome(file, problems=error.problems, status=status_of(error), corrections=corrections)


@blueprint.get("/import")
def form() -> str:
    return render_template("import.html")


@blueprint.post("/import")
def import_files() -> tuple[str, int]:
    fresh, earlier = chosen("files"), []
    try:
        earlier = held_uploads().claimed("files")
        outcomes = _import_all(Bundle.of(fresh, earlier), request.form.get("name", "").strip() or None)
    except Unreadable as error:
        outcomes = [_refused("", error)]
    refused = any(outcome.problems for outcome in outcomes)
    stored = {outcome.file for outcome in outcomes if outcome.address}
    latest = {fold(upload.path): upload for upload in (*earlier, *fresh)}
    held = [held_uploads().hold(each) for each in latest.values() if refused and each.name not in stored]
    page = render_template("import.html", outcomes=outcomes, held=held, refused=refused)
    return page, max(outcome.status for outcome in outcomes)


def _import_all(bundle: Bundle, as_name: str | None) -> list[Outcome]:
    named: set[str] = set()
    beside = bundle.noting(named)

    def read(path: str) -> Loaded:
        files = HeaderFiles.uploaded(beside, ntpath.dirname(path))
        return read_file(own_name(path), bundle[path], files, bundle.with_digest)

    matches = [path for path in bundle if is_match_file(path)]
    if not matches:
        return _forgotten_photos(bundle)
    if as_name and len(matches) > 1:
        for path in matches:
            with suppress(Unreadable):
                read(path)
        if len(set(matches) - named) > 1:
            raise Unreadable("A name fits one match. Leave it empty, or import the matches one by one.")
    outcomes = {}
    for path in matches:
        try:
            loaded = read(path)
            imported = import_match(
                service(), loaded, as_name, mend=request.form.get("mend") == own_name(path)
            )
            outcomes[path] = Outcome(
                own_name(path),
                imported.match.address,
                f"{imported.sentence} {findings_line(loaded.record)}",
            )
        except Unreadable as error:
            outcomes[path] = _refused(own_name(path), error)
    # A card list, a deck list or a rules file may end in .txt too.
    of_matches = [outcome for path, outcome in outcomes.items() if path not in named]
    return of_matches or list(outcomes.values())


def _forgotten_photos(bundle: Bundle) -> list[Outcome]:
    waiting = {own_name(path): service().add_awaited_photo(content) for path, content in bundle.items()}
    if not any(waiting.values()):
        raise Unreadable(
            "Choose a log (.jsonl) or a score sheet (.txt), or a zip that holds one. "
            "A photo can come alone only if a stored match names that very file."
        )
    unknown = Unreadable("No stored match names this file as a photo.")
    return [
        Outcome(name, matches[0].address, f"It is a photo of {called(matches[0])}, and is stored.")
        if matches
        else _refused(name, unknown)
        for name, matches in waiting.items()
    ]
