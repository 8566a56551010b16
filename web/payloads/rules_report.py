"""What the rules editor says of a text: its mistakes, or else its summary and what random games found."""

from collections.abc import Sequence
from typing import NamedTuple

from recorder.files.cards.card_files import read_card_list
from recorder.files.rules_trial import Trial, try_rules
from recorder.store.all_cores import on_all_cores
from replayer.entry.new_header import CardSource
from replayer.rules_files.load import RulesError, game_from
from replayer.rules_files.summary import summary
from replayer.rules_files.syntax.mistakes import Mistake
from replayer.text.errors import Unreadable
from web.http.error_pages import causes_of

RULES_FILE, CARDS_FILE = "game.rules", "cards.csv"
"""What the two texts are saved as, and so what a sample sheet calls them."""
_TRIAL_SECONDS = 5


class Report(NamedTuple):
    mistakes: Sequence[Mistake] = ()
    card_problems: Sequence[str] = ()
    summary: Sequence[str] = ()
    trial: Trial | None = None


def report_on(rules: str, card_text: str, with_trial: bool) -> Report:
    try:
        game = game_from(rules)
    except RulesError as error:
        return Report(error.mistakes)
    try:
        cards = read_card_list(card_text.encode(), CardSource(CARDS_FILE), game).cards if card_text else ()
    except Unreadable as error:
        return Report(card_problems=causes_of(error), summary=summary(game))
    keys = (f"rules: {RULES_FILE}", *([f"cards: {CARDS_FILE}"] if cards else ()))
    trial = (
        try_rules(rules, cards, keys=keys, seconds=_TRIAL_SECONDS, spread=on_all_cores)
        if with_trial
        else None
    )
    return Report(summary=summary(game), trial=trial)
