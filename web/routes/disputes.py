"""Reviewing a disputed move: hear both sides, compare the readings, and rule. The page shows; people rule."""

import secrets

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from recorder.store.earlier_matches import earlier_matches
from replayer.analysis.disputes.earlier import earlier
from replayer.analysis.disputes.report import dispute_row
from replayer.analysis.disputes.review import CAVEAT, Review, dispute_state, find_move, first_logged
from replayer.analysis.disputes.review import review as review_of
from replayer.analysis.disputes.rulings import rulings_on
from replayer.analysis.score_card import score_card
from replayer.entry.enter import enter
from replayer.record.corrections import (
    Correction,
    Fix,
    Objection,
    Overturn,
    Photo,
    Reply,
    Settle,
    Uphold,
    Void,
)
from replayer.record.match import Match
from replayer.record.record import Record
from replayer.text.errors import Unreadable
from web.http.error_pages import causes_of, status_of
from web.payloads.appending import Answer, send_form
from web.payloads.score_graph import score_graphs
from web.routes import photos
from web.state.current import read_model, service

blueprint = Blueprint("disputes", __name__)
blueprint.add_url_rule("/photos/<digest>.jpg", "photo", photos.serve_photo)
blueprint.add_app_template_global(first_logged)
blueprint.add_app_template_global(score_card)
blueprint.add_app_template_global(dispute_state)

_MOST_TYPED_READINGS = 10


@blueprint.get("/review/<match:name>")
def review(name: str) -> ResponseReturnValue:
    record = service().load(name).record
    if request.args.get("move"):
        return _page(record)
    rows = [dispute_row(record.match, dispute) for dispute in record.match.timeline.disputes]
    if len(rows) == 1:
        return redirect(url_for(".review", name=record.address, move=rows[0]["move"]))
    return render_template("disputes.html", record=record, disputes=rows)


@blueprint.post("/review/<match:name>")
def answer(name: str) -> ResponseReturnValue:
    """Each form on the page says which it is, so that a refusal can be shown beside it."""
    record, form = service().load(name).record, request.form.get("form", "")
    n = find_move(record.match, request.args.get("move", ""))
    try:
        if form == "statement":
            _store(record, {"line": _statement(record.match, n), "key": request.form.get("key", "")})
        elif form == "photo":
            photos.attach(record.address, n, _words("caption"), request.form.get("key"))
        elif form == "ruling":
            return _rule(record, n)
        else:
            abort(400, "That is no form of this page.")
    except Unreadable as error:
        return _page(record, {form: " ".join(causes_of(error))}, status_of(error))
    address = url_for(".review", name=record.address, move=n, instead=_typed_readings(), _anchor=form)
    return redirect(address, 303)


def _rule(record: Record, n: int) -> ResponseReturnValue:
    """A ruling is stored only from its preview, and only onto the record that the preview showed."""
    line, step, stale = _ruling(record.match, n), request.form.get("step"), None
    if step == "change":
        return _page(record)
    if step == "store":
        sent = {key: request.form.get(key, "") for key in ("key", "head")}
        answer = _store(record, {"line": line, **sent})
        if answer.is_stored:
            flash(" ".join((f"Stored as event {answer.head}.", *answer.changes)))
            return redirect(url_for(".review", name=record.address, move=n), 303)
        record, stale = service().load(record.address).record, answer
    preview = _store(record, {"line": line, "preview": "yes"})
    before, after = record.match, enter(record.match, line).match
    graphs = score_graphs([before, after], n)
    page = _render(
        "ruling.html",
        record,
        n=n,
        what=_in_words(after),
        preview=preview,
        stale=stale,
        before=before,
        after=after,
        graphs=graphs,
    )
    return page, 409 if stale else 200


def _in_words(match: Match) -> str:
    """The last event, as its speaker's. A `void` alone wouldn't say what it takes back."""
    last = match.correction(match.head)
    struck = match.entry(last.target)
    if not isinstance(last, Void) or not isinstance(struck, Correction):
        return last.text
    taken = "the photo" if isinstance(struck, Photo) else f"“{struck.text}”"
    return (
        f"{last.player or 'The table'} takes back {taken}{f' because {last.reason}' if last.reason else ''}"
    )


def _store(record: Record, sent: dict[str, str]) -> Answer:
    answer = send_form(service(), record.address, sent)
    if answer.outcome == "unreadable":
        raise Unreadable(answer.message)
    return answer


def _statement(match: Match, n: int) -> str:
    kind = request.form.get("kind", "")
    if kind not in (Objection.kind, Reply.kind):
        raise Unreadable("A statement opens a dispute, or replies to one.")
    return f"{_speaker(match, 'speaker')}{kind} {n} {_words('statement')}"


def _ruling(match: Match, n: int) -> str:
    """The choice is one of the review's ready lines, or just the kind of ruling, for a move that is typed."""
    line, reason = _words("ruling"), _words("reason")
    if line in (Overturn.kind, Settle.kind):
        if not _words("own move"):
            raise Unreadable(f"Type the move to {line} it with.")
        line = f"{line} {n} {_words('own move')}"
    elif line.split(" ")[0] not in (each.kind for each in (Uphold, Overturn, Settle, Fix, Void)):
        raise Unreadable("Choose a ruling first.")
    because = f" because {reason}" if reason else ""
    return f"{_speaker(match, 'ruled by')}{line}{because}"


def _speaker(match: Match, field: str) -> str:
    player = request.form.get(field, "")
    if player and player not in match.players:
        raise Unreadable("Only a player of this match can be named as the speaker.")
    return f"{player}: " if player else ""


def _words(field: str) -> str:
    """A text box takes line breaks, and an event is one line."""
    return " ".join(request.form.get(field, "").split())


def _review(record: Record) -> tuple[Review, str]:
    """With the readings that were typed in. One that can't be read is left out, and its refusal given."""
    target, typed = request.args.get("move", ""), _typed_readings()
    if another := request.args.get("another", "").strip():
        try:
            return review_of(record.match, target, [*typed, another]), ""
        except Unreadable as error:
            return review_of(record.match, target, typed), str(error)
    return review_of(record.match, target, typed), ""


def _typed_readings() -> list[str]:
    return request.args.getlist("instead")[-_MOST_TYPED_READINGS:]


def _page(record: Record, problems: dict[str, str] | None = None, status: int = 200) -> tuple[str, int]:
    review, refusal = _review(record)
    another = request.args.get("another", "").strip()
    typed = [*_typed_readings(), *([another] if another and not refusal else [])]
    page = _render(
        "review.html",
        record,
        review=review,
        graphs=score_graphs([reading.match for reading in review.readings], review.n),
        rulings=list(rulings_on(review)),
        earlier=earlier(
            record.match, review.n, earlier_matches(service(), read_model(service()), record, review.n)
        ),
        ranked=_ranked(review, len(typed)),
        exhibits=photos.exhibits(review),
        typed=typed,
        problems={"reading": refusal, **(problems or {})},
        caveat=CAVEAT,
    )
    return page, 400 if refusal and status == 200 else status


def _ranked(review: Review, typed: int) -> list[int]:
    """The readings' places: the record, the last few that were `typed`, then those that fit the rest best."""
    first_typed = len(review.readings) - typed
    others = range(1, len(review.readings))
    return [0, *sorted(others, key=lambda at: (at < first_typed, len(review.readings[at].illegal_moves)))]


def _render(template: str, record: Record, **shown: object) -> str:
    key = secrets.token_hex(16)
    return render_template(template, record=record, key=key, **shown)
