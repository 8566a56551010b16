"""What is said beside the play: notes, ratings, and changes to cards and options."""

from typing import TypeVar

from replayer.engine import findings
from replayer.engine.columns import blank_columns, card_types, check_card, check_categories, with_columns
from replayer.engine.facts import Declared, Rated, Said
from replayer.engine.options import find_option, read_option
from replayer.engine.step import Step
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, did_you_mean, listed
from schemas import limits
from schemas.header import Card
from schemas.moves import CardEdit, Note, Setting
from schemas.table_moves import Rating

T = TypeVar("T")


def note(table: T, _: Note, step: Step) -> T:
    return table


def rate(table: T, given: Rating, step: Step) -> T:
    if step.stated is None and len(step.setup.players) > 1:
        raise Unreadable(f"Say whose rating it is, as in `{step.name}: rate {given.rating}`.")
    step.moved_by(step.seat)
    step.record(Rated(step.seat, given.rating, given.text))
    return table


def card(table: T, edit: CardEdit, step: Step) -> T:
    cards, columns = step.setup.cards, step.setup.game.columns
    printed = dict(edit.printed)
    # A renaming is in force from the start of the match, so the card already has its new name.
    name = str(printed.pop("name", edit.name))
    old = cards.get(name)
    if name != edit.name:
        step.record(Said(f"{edit.name} is called {name}, here and in all earlier moves."))
    if not old and "type" not in edit.printed and card_types(columns):
        near = did_you_mean(edit.name, (known.name for known in cards))
        raise Unreadable(f"{cited(edit.name)} is a new card, so it needs `type=`.{near}")
    if not old and len(cards) >= limits.CARD_DEFINITIONS:
        raise Unreadable(f"This card is past the limit of {limits.CARD_DEFINITIONS:,} card definitions.")
    new = with_columns(old or Card(name), printed, edit.extra)
    if name != edit.name and edit.name not in new.was:
        new = new._replace(was=(edit.name, *new.was))
    check_card(new, columns)
    cards = cards.with_card(new)
    check_categories(cards, [column for column in columns if column.key in edit.printed])
    if blank := blank_columns(new, columns):
        step.flag(
            findings.BLANK_NUMBER, f"{new.name} has no {listed(blank, 'or')}. Add it with another `card`."
        )
    if not old:
        step.record(Declared(None, new.name))
    step.setup = step.setup._replace(cards=cards)
    changed: T = step.setup.game.card_changed(table, new, step)
    return changed


def set_option(table: T, setting: Setting, step: Step) -> T:
    setup = step.setup
    key, option = find_option(setup.game, setup.players, setting.key)
    if option.fixed:
        raise Unreadable(
            f"`{key}` shapes the start of the match. Mend it with `fix 1 {key}: {setting.value}`."
        )
    value = read_option(key, option, setting.value, setup.cards)
    step.record(
        Said(f"From here on, {key} is {option.write(value)}; it was {option.write(setup.options[key])}.")
    )
    step.setup = setup._replace(options={**setup.options, key: value})
    return table
