"""The invented cards that the simulated Aether World players own, and each player's side of the table."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple


class Card(NamedTuple):
    name: str
    short: str
    type: str
    subtype: str = ""
    attack: int | None = None
    defense: int | None = None
    hp: int | None = None
    rechargeable: bool = False
    damage: int = 0
    heal: int = 0
    draw: int = 0

    @property
    def aims(self):
        return bool(self.damage or self.heal)


SAMPLE = [
    *(Card(f"{kind} Crystal", kind, "crystal") for kind in ("Earth", "Water", "Air", "Fire", "Aether")),
    Card("Imp", "imp", "monster", "", 2, 1, 2),
    Card("Drake", "dra", "monster", "", 3, 0, 5),
    Card("Stone Golem", "golem", "monster", "", 1, 2, 4),
    Card("Tide Serpent", "tide ser", "monster", "", 4, 1, 3),
    Card("Wisp", "wisp", "monster", "", 1, 0, 1, draw=1),
    Card("Spark", "spark", "spell", "temporary", damage=2),
    Card("Mend", "mend", "spell", "temporary", heal=3),
    Card("Foresight", "fore", "spell", "temporary", draw=2),
    Card("Rockfall", "rock", "spell", "temporary"),
    Card("Storm Rod", "rod", "spell", "permanent", rechargeable=True, damage=1),
    Card("Spring", "spring", "spell", "permanent"),
]
# Every mix of columns that the sample lacks, under names that look like notation.
EXPANSION = [
    Card("Ox, the Patient", "ox", "monster", "", 0, 3, 7),
    Card("Witch's Cat", "cat", "monster", "", 1, 1, 3, rechargeable=True, heal=1),
    Card("Héron on Stilts", "heron", "monster", "", 2, 0, 2, damage=1),
    Card("Old Map", "map", "spell", "permanent", rechargeable=True, draw=1),
    Card("Jolt", "jolt", "spell", damage=1, draw=1),
    Card("Hex", "hex", "spell"),
    Card("Live Geode", "geode", "crystal", rechargeable=True, heal=1),
]


def quoted(name):
    return f'"{name}"' if "," in name else name


def card_list(cards):
    columns = [column for column in Card._fields if column != "short"]

    def cell(card, column):
        value = getattr(card, column)
        return {"True": "yes", "False": "", "None": ""}.get(str(value), quoted(str(value)))

    rows = [columns, *([cell(card, column) for column in columns] for card in cards)]
    return "".join(",".join(row) + "\n" for row in rows)


@dataclass(eq=False)
class Piece:
    """A card that lies in a play zone."""

    card: Card
    number: int
    attack: int | None
    defense: int | None
    hp: int | None
    charged: bool = True

    @classmethod
    def of(cls, card, number):
        return cls(card, number, card.attack, card.defense, card.hp)

    @property
    def numbers(self):
        return self.attack, self.defense, self.hp


class Seat:
    def __init__(self, name, life, cards, rng):
        self.name, self.life = name, life
        self.listed = Counter({card: rng.randint(2, 5) for card in cards if card.type != "crystal"})
        crystals = [card for card in cards if card.type == "crystal"]
        self.listed.update(rng.choices(crystals, k=max(8, rng.randint(50, 54) - self.listed.total())))
        self.deck = list(self.listed.elements())
        rng.shuffle(self.deck)
        self.hand, self.zone, self.graveyard, self.played = [], [], [], Counter()

    @property
    def monsters(self):
        return [piece for piece in self.zone if piece.card.type == "monster"]

    def holding(self, kind):
        return [card for card in self.hand if card.type == kind]

    def deck_list(self):
        return "".join(f"{copies} {card.name}\n" for card, copies in self.listed.items())
