"""Writing a rules file, with its mistakes and its summary beside it. The server keeps none of it."""

from io import BytesIO

from flask import Blueprint, render_template, request, send_file
from flask.typing import ResponseReturnValue

from recorder.files.cards.card_files import read_card_list, write_cards
from recorder.files.disk import as_text
from recorder.files.header_files import HeaderFiles, sample_cards
from recorder.files.starters import BLANK_PAGE, starter_names, starter_text
from replayer.entry.new_header import CardSource
from replayer.entry.rematch import rematch
from replayer.games import find_game, game_by_rules
from replayer.record.record import Record
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited
from web.http.error_pages import causes_of
from web.http.uploads import chosen
from web.payloads.rules_changes import changed_lines
from web.payloads.rules_report import CARDS_FILE, RULES_FILE, report_on
from web.state.current import loaded

blueprint = Blueprint("rules_editor", __name__)


@blueprint.route("/rules", methods=["GET", "POST"])
def edit() -> ResponseReturnValue:
    """From a `starter`, from the match that it is `like`, or from a blank page."""
    earlier = loaded(request.args["like"]).record if request.args.get("like") else None
    step, refusals = request.form.get("step"), []
    rules, cards = typed_texts() if request.method == "POST" else _first_texts(earlier)
    if step == "save rules":
        return send_file(BytesIO(rules.encode()), "text/plain", True, RULES_FILE)
    if step == "save cards":
        return send_file(BytesIO(cards.encode("utf-8-sig")), "text/csv", True, CARDS_FILE)
    if step == "load":
        try:
            rules, cards = _loaded_texts(rules, cards)
        except Unreadable as error:
            refusals = causes_of(error)
    return render_template(
        "rules_editor.html",
        earlier=earlier,
        starters=starter_names(),
        rules=rules,
        cards=cards,
        refusals=refusals,
        report=report_on(rules, cards, with_trial=step == "trial"),
        changes=changed_lines(earlier.match.header.rules, rules) if earlier else None,
    )


def typed_texts() -> tuple[str, str]:
    """The rules and the card list. A browser sends each line break as CRLF."""
    rules, cards = (request.form.get(field, "").replace("\r\n", "\n") for field in ("rules", "card text"))
    return rules, cards if cards.strip() else ""


def cards_left_by(earlier: Record) -> str:
    cards = rematch(earlier.match, [], HeaderFiles.uploaded({})).cards
    return _as_typed(write_cards(cards, earlier.match.game)) if cards else ""


def _first_texts(earlier: Record | None) -> tuple[str, str]:
    if earlier:
        if not earlier.match.header.rules:
            raise Unreadable(
                f"{cited(earlier.name)} has no rules file. Start from a starter or a blank page."
            )
        return earlier.match.header.rules, cards_left_by(earlier)
    if not request.args.get("starter"):
        return BLANK_PAGE, ""
    game = game_by_rules(rules := starter_text(request.args["starter"]))
    return rules, _as_typed(write_cards(sample, game)) if (sample := sample_cards(game)) else ""


def _loaded_texts(rules: str, cards: str) -> tuple[str, str]:
    if not (chosen("rules file") or chosen("card file")):
        raise Unreadable("Choose a file first.")
    for upload in chosen("rules file")[:1]:
        rules = as_text(upload.name, upload.content)
    for upload in chosen("card file")[:1]:
        try:
            game = game_by_rules(rules)
        except Unreadable:
            game = find_game("freeform")  # It keeps every column as it is.
        cards = write_cards(read_card_list(upload.content, CardSource(upload.name), game).cards, game)
    return rules, _as_typed(cards)


def _as_typed(file: str) -> str:
    return file.removeprefix("\ufeff").replace("\r\n", "\n")
