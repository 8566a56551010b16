"""What comes in the box: the card columns, the starter cards and the rulebook's make-up."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from replayer.engine.catalog import Catalog
from replayer.engine.columns import COUNT, NAME, TEXT, Column, type_column
from replayer.engine.step import Step
from replayer.games.collectors.findings import UNUSUAL_BOX
from replayer.text.spelling import fold, listed
from schemas.header import Card

FUNDING = Card("Funding", "funding", None, {"value": 1})
_RULEBOOK_TYPES = {"funding": 14, "action": 10, "investment": 10}
_RULEBOOK_ART = [10, 10, 10, 10]


@lru_cache(maxsize=256)
def _category_keys(cell: str) -> tuple[str, ...]:
    """The rulebook spells Renaissance as Renissance, so lists have both."""
    keys = re.split(r" ?(?:[/,;+&|]|\band\b|\bor\b) ?", fold(cell).replace("renissance", "renaissance"))
    return tuple(filter(None, keys)) or ("",)


def categories(card: Card) -> tuple[str, ...]:
    """Art may have several, as in `Baroque / Renaissance`."""
    return _category_keys(card.word("category"))


COLUMNS = (
    NAME,
    type_column("funding", "investment", "art", "action"),
    COUNT,
    Column("cost", "count", "the price in the row", ("price",), needed_by=("investment", "art", "action")),
    Column("value", "number", "value given when played", needed_by=("funding", "investment")),
    Column(
        "category",
        "word",
        "art only; `A / B` is either",
        ("art category",),
        needed_by=("art",),
        category=lambda cell: _category_keys(cell)[0],
    ),
    Column(
        "prestige", "number", "scored when played", ("vp", "victory points", "points"), needed_by=("art",)
    ),
    Column("draw", "count", "cards drawn when played", ("draws",)),
    Column("hinder", "count", "how many fewer cards the opponent refills to"),
    TEXT,
)


def implied_funding(listed: Sequence[Card]) -> Iterable[Card]:
    return () if any(card.type == "funding" for card in listed) else (FUNDING,)


def starter(cards: Catalog) -> str:
    return next((card.name for card in cards if card.type == "funding"), FUNDING.name)


def check_against_rulebook(cards: Sequence[Card], step: Step) -> None:
    types: Counter[str] = Counter()
    art: Counter[str] = Counter()
    for card in cards:
        types[card.type] += card.copies or 0
        if card.type == "art":
            art[categories(card)[0]] += card.copies or 0
    types["funding"] = types["funding"] or _RULEBOOK_TYPES["funding"]
    differences = [
        f"{types[kind]} {kind} (not {n})" for kind, n in _RULEBOOK_TYPES.items() if types[kind] != n
    ]
    if list(art.values()) != _RULEBOOK_ART:
        differences.append(f"{' + '.join(map(str, art.values())) or 0} art (not 4 × 10)")
    if cards and differences:
        step.flag(UNUSUAL_BOX, f"The card list has {listed(differences)}.", key="cards")
