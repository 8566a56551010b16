"""Invented card lists for the simulated collectors."""

import csv
import io
from typing import NamedTuple

CATEGORIES = ("Renaissance", "Baroque", "Impressionism", "Contemporary")
EFFECTS = ("draw", "value", "prestige", "hinder", "discard", "fetch", "shuffle", "remove")
MOODS = ("Quiet", "Golden", "Broken", "Pâle", "Winter", "Distant", "Little,")
SUBJECTS = ("Harbour", "Orchard", "Mirror", "Dancer", "Bridge", "Feast", "Storm")
COLUMNS = ("type", "count", "cost", "value", "category", "prestige", "draw", "hinder")


class Card(NamedTuple):
    name: str
    type: str
    count: int
    cost: int = 0
    value: int = 0
    category: str = ""
    prestige: int = 0
    draw: int = 0
    hinder: int = 0
    effect: str = ""

    @property
    def columns(self):
        return {column: getattr(self, column) for column in COLUMNS if getattr(self, column)}


class Box(NamedTuple):
    """`cards` are the supply. Where they are not `listed`, each is pencilled in as it is first named."""

    funding: Card
    cards: list[Card]
    listed: bool
    cells: dict[str, str] | None = None
    """The `effect` column, by the name of the card."""

    @property
    def csv(self):
        text = io.StringIO()
        writer = csv.DictWriter(text, ("name", *COLUMNS, *(["effect"] if self.cells else [])))
        writer.writeheader()
        for card in (self.funding, *self.cards):
            cell = {"effect": self.cells.get(card.name, "")} if self.cells else {}
            writer.writerow({"name": card.name, **card.columns, **cell})
        return text.getvalue()


def invent_box(chance):
    listed = chance.random() < 0.75
    funding = Card(chance.choice(("Funding", "Seed Money")) if listed else "Funding", "funding", 14, value=1)
    cards = [
        Card(name, "investment", chance.randint(1, 4), chance.randint(value - 1, value + 2), value)
        for name, value in (("Patron", 2), ("Grant", 3), ("Grand Bequest", 4))
    ]
    cards += [
        Card("Research Trip", "action", chance.randint(1, 4), 2, draw=chance.randint(1, 3)),
        Card("Scandal", "action", 2, 2, hinder=chance.randint(1, 3)),
        Card("Gala", "action", 1, 3, value=1, draw=1),
        *(
            Card(f"Favour of {effect.title()}", "action", chance.randint(1, 2), 1, effect=effect)
            for effect in chance.sample(EFFECTS, chance.randint(0, len(EFFECTS)))
        ),
    ]
    titles = chance.sample([f"{mood} {subject}" for mood in MOODS for subject in SUBJECTS], 40)
    for category in CATEGORIES[: chance.randint(2, 4)]:
        for _ in range(chance.choice((4, 10))):
            prestige, copies = chance.randint(1, 4), chance.choice((1, 1, 1, 2))
            cards.append(Card(titles.pop(), "art", copies, prestige + 1, 0, category, prestige))
    return Box(funding, cards, listed)
