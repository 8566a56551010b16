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
    effect: str = ""
    end_phase: str = ""
    attacks: int | None = None
    past_defenders: bool = False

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
    Card("Rockfall", "rock", "spell", "temporary", effect="destroy TARGET"),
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
# Cards that are mostly text. `aether_texts.py` says what the players do with each.
TEXTS = [
    Card("Recall", "recall", "spell", effect="move TARGET from play to hand"),
    Card("Revive", "revive", "spell", effect="move TARGET from graveyard to play"),
    Card("Charm", "charm", "spell", effect="move TARGET from play to my play"),
    Card("Swarm", "swarm", "spell", effect="move Imp x2 from out to play"),
    Card("Rage", "rage", "spell", effect="attack +2 on TARGET until end of turn"),
    Card("Quake", "quake", "spell", effect="damage 1 on all monsters"),
    Card("Leech", "leech", "spell", effect="damage 2 on TARGET; heal 2 on me"),
    Card("Rot", "rot", "spell", effect="move ? from opponent's hand to opponent's graveyard"),
    Card("Pilfer", "pilfer", "spell", effect="move ? from opponent's hand to hand"),
    Card("Fountain", "fountain", "spell", "permanent", end_phase="heal 1 on me"),
    Card("Hawk", "hawk", "monster", "", 1, 0, 2, past_defenders=True),
    Card("Twin Blade", "twin", "monster", "", 1, 1, 2, attacks=2),
]


def quoted(name):
    return f'"{name}"' if "," in name else name


def card_list(cards, with_cells):
    left_out = ("short",) if with_cells else ("short", "effect", "end_phase")
    columns = [column for column in Card._fields if column not in left_out]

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
    rage: int = 0

    @classmethod
    def of(cls, card, number):
        return cls(card, number, card.attack, card.defense, card.hp)

    @property
    def numbers(self):
        return self.attack, self.defense, self.hp, self.rage


class Seat:
    def __init__(self, name, life, cards, rng):
        self.name, self.life = name, life
        self.listed = Counter({card: rng.randint(2, 5) for card in cards if card.type != "crystal"})
        crystals = [card for card in cards if card.type == "crystal"]
        self.listed.update(rng.choices(crystals, k=max(8, rng.randint(50, 54) - self.listed.total())))
        self.deck = list(self.listed.elements())
        rng.shuffle(self.deck)
        self.hand, self.zone, self.graveyard, self.played = [], [], [], Counter()
        self.numbers, self.logged_numbers = Counter(), Counter()

    def number_as_logged(self):
        """After a gap, new copies are numbered on from those that the sheet shows."""
        self.numbers = self.logged_numbers | Counter([*self.graveyard, *(piece.card for piece in self.zone)])
        for piece in self.zone:
            self.numbers[piece.card] = max(self.numbers[piece.card], piece.number)

    def put_in_play(self, card):
        self.numbers[card] += 1
        self.zone.append(piece := Piece.of(card, self.numbers[card]))
        return piece

    @property
    def monsters(self):
        return [piece for piece in self.zone if piece.card.type == "monster"]

    def holding(self, kind):
        return [card for card in self.hand if card.type == kind]

    def deck_list(self):
        return "".join(f"{copies} {card.name}\n" for card, copies in self.listed.items())
