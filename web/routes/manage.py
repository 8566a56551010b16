"""Exporting, renaming, archiving and deleting a match. None of it changes an event."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from flask import Blueprint, Response, abort, flash, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from recorder.files.exporting import FORMATS, exported
from recorder.store.database import Stored
from recorder.store.service import is_empty
from replayer.analysis.statistics.summary import Summary, summary_of
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, listed
from web.http.error_pages import causes_of, status_of
from web.http.urls import file_stem
from web.state.current import service

blueprint = Blueprint("shelf", __name__)


@blueprint.get("/manage/<match:name>")
def manage(name: str) -> str:
    return _page(service().find(name))


@blueprint.post("/manage/<match:name>")
def relabel(name: str) -> ResponseReturnValue:
    stored = service().find(name)
    try:
        if "delete" in request.form:
            flash(f"{cited(service().delete(stored.address).name)} is deleted.")
            return redirect(url_for("matches.index"), 303)
        if "archived" in request.form:
            stored = service().archive(stored.address, request.form["archived"] == "yes")
            flash("Archived. Nothing was deleted." if stored.archived else "It is back in the list.")
        else:
            stored = service().rename(stored.address, request.form.get("name", ""))
            flash("Renamed. Its links and open pages go on working.")
    except Unreadable as error:
        return _page(stored, " ".join(causes_of(error))), status_of(error)
    return redirect(url_for(".manage", name=stored.address), 303)


@blueprint.get("/export/<match:name>")
def export(name: str) -> Response:
    """One file, or a zip where a card list or photos belong beside it."""
    suffix = f".{request.args.get('format', 'jsonl')}"
    if suffix not in FORMATS:
        abort(400, f"`format` is {listed((each[1:] for each in FORMATS), 'or')}.")
    loaded = service().load(name)
    stem = file_stem(loaded.record.name)
    files = exported(loaded, stem + suffix)
    if len(files) == 1:
        return send_file(BytesIO(files[stem + suffix]), as_attachment=True, download_name=stem + suffix)
    return send_file(_zipped(files), as_attachment=True, download_name=f"{stem}.zip")


def _zipped(files: dict[str, bytes]) -> BytesIO:
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    buffer.seek(0)
    return buffer


def _page(stored: Stored, problem: str = "") -> str:
    try:
        record = service().load(stored.address).record
        summary = summary_of(record)
    except Unreadable as error:
        record, summary = None, Summary(fault=str(error))
    return render_template(
        "manage.html",
        stored=stored,
        summary=summary,
        fingerprint=record and record.events[-1].fingerprint,
        can_be_deleted=record and is_empty(record),
        problem=problem,
    )
