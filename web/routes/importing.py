"""Importing uploaded logs and score sheets, with the card lists and photos that belong to them."""

from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple

from flask import Blueprint, render_template, request

from recorder.files.header_files import HeaderFiles
from recorder.files.match_files import Loaded, is_match_file, read_file
from recorder.store.importing import Imported, import_match
from recorder.terminal.narration import findings_line
from replayer.text.errors import Problem, Unreadable
from replayer.text.spelling import cited, fold
from web.http.error_pages import status_of
from web.http.security import UPLOAD_BYTES
from web.http.unpacking import unpacked
from web.http.uploads import Upload, chosen, own_name
from web.state.current import held_uploads, service

blueprint = Blueprint("importing", __name__)


class Outcome(NamedTuple):
    """What became of one file. `file` is empty where the upload was refused as a whole."""

    file: str
    imported: Imported | None = None
    findings: str = ""
    problems: tuple[Problem, ...] = ()
    status: int = 200


def _refused(file: str, error: Unreadable) -> Outcome:
    """The error itself is let go, since its traceback holds all that was read from the file."""
    return Outcome(file, problems=error.problems, status=status_of(error))


@blueprint.get("/import")
def form() -> str:
    return render_template("import.html")


@blueprint.post("/import")
def import_files() -> tuple[str, int]:
    uploads: dict[str, Upload] = {}
    try:
        _gather(uploads)
        outcomes = _import_all(uploads, request.form.get("name", "").strip() or None)
    except Unreadable as error:
        outcomes = [_refused("", error)]
    refused = any(outcome.problems for outcome in outcomes)
    stored = {outcome.file for outcome in outcomes if outcome.imported}
    held = [held_uploads().hold(each) for each in uploads.values() if refused and each.name not in stored]
    page = render_template("import.html", outcomes=outcomes, held=held, refused=refused)
    return page, max(outcome.status for outcome in outcomes)


def _gather(uploads: dict[str, Upload]) -> None:
    """A file chosen now replaces a held one of the same name."""
    fresh = chosen("files")
    uploads.update((fold(upload.name), upload) for upload in held_uploads().claimed("files"))
    seen: dict[str, bytes] = {}
    for upload in fresh:
        for file in unpacked(upload, UPLOAD_BYTES - sum(map(len, seen.values()))):
            if seen.setdefault(fold(file.name), file.content) != file.content:
                raise Unreadable(
                    f"Two different files are called {file.name}. Import them one after the other."
                )
            uploads[fold(file.name)] = file


def _import_all(uploads: dict[str, Upload], as_name: str | None) -> list[Outcome]:
    photos = {sha256(upload.content).hexdigest(): upload.content for upload in uploads.values()}
    named_in_a_header: set[str] = set()

    def content_of(name: str) -> bytes:
        key = fold(own_name(name))
        if key not in uploads:
            raise Unreadable(f"{cited(name)} is not among the uploaded files. Choose it too.")
        named_in_a_header.add(key)
        return uploads[key].content

    def read(upload: Upload) -> Loaded:
        return read_file(upload.name, upload.content, HeaderFiles(content_of), photos.get)

    matches = {key: upload for key, upload in uploads.items() if is_match_file(upload.name)}
    if not matches:
        raise Unreadable("Choose a log (.jsonl) or a score sheet (.txt), or a zip that holds one.")
    if as_name and len(matches) > 1:
        for upload in matches.values():
            with suppress(Unreadable):
                read(upload)
        if len(matches.keys() - named_in_a_header) > 1:
            raise Unreadable("A name fits one match. Leave it empty, or import the matches one by one.")
    outcomes = {}
    for key, upload in matches.items():
        try:
            loaded = read(upload)
            imported = import_match(service(), loaded, as_name)
            outcomes[key] = Outcome(upload.name, imported, findings_line(loaded.record))
        except Unreadable as error:
            outcomes[key] = _refused(upload.name, error)
    # A card list or a deck list may end in .txt too.
    of_matches = [outcome for key, outcome in outcomes.items() if key not in named_in_a_header]
    return of_matches or list(outcomes.values())
