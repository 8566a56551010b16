"""What two simulated players of art-tcg bring to the table: decks, house rules and habits."""

import random
from collections import Counter
from dataclasses import dataclass, field

USUAL = (
    ["red", "yellow", "green", "blue", "black"],
    ["digital", "photo", "drawing", "traditional", "collage"],
)
UNUSUAL = (["red", "yellow", "blue", "sea green"], ["photo", "oil paint", "ink", "3d", "collage", "textile"])
UNLISTED = {"red": "purple", "blue": "purple", "green": "teal", "collage": "mosaic", "multi": "rainbow"}
COUNTED = (
    "turns",
    "challenges",
    "won_by_attacker",
    "points",
    "bonus_points",
    "raises",
    "switches",
    "cards_placed",
)


@dataclass(eq=False)
class Card:
    kinds: tuple[str, str]
    title: str = ""
    unlisted: tuple[str, str] = ("", "")
    shown: bool = False


@dataclass(eq=False)
class Player:
    name: str
    deck: list
    hand: list = field(default_factory=list)
    gallery: list = field(default_factory=list)
    basement: list = field(default_factory=list)
    score: float = 0
    miscount: float = 0
    turns: int = 0


class Box:
    def __init__(self, seed, slip):
        self.rng = rng = random.Random(seed)
        self.slip, self.slip_at = slip, None
        self.lists = UNUSUAL if self.chance(0.2) else USUAL
        self.target = rng.choice([5, 7.5, 10, 15, 15, 25, 40, 150])
        self.multi_placement = rng.choice(["own", "own", "free", "all"])
        self.cancels, self.overpay, self.hand_discard = (self.chance(0.25) for _ in range(3))
        self.overpay &= slip != "dear-raise"
        self.hand_discard &= slip != "discard-from-hand"
        self.naming = rng.choice([0, 0.6, 1])
        self.joining = rng.choice([0, 0.7, 1])
        self.titling = rng.choice([0.1, 0.3, 0.9])
        self.eagerness = 0.95 if slip == "empty-hand" else rng.choice([0.15, 0.3, 0.55])
        self.boldness = rng.choice([0.25, 0.5, 0.8])
        names = rng.choice([("Ana", "Ben"), ("Ana", "Ben"), ("Mary Jo", "Zoë")])
        self.players = [Player(name, self.new_deck()) for name in names]
        self.sizes = [len(player.deck) for player in self.players]
        self.criterion, self.ladder = rng.randrange(2), []
        self.lines, self.line_open = [], False
        self.opener, self.winner = "", None
        self.unclosed = self.missed = False
        self.seen_to_go, self.catch_ups = set(), {}
        self.counts = Counter(dict.fromkeys(COUNTED, 0))
        self.wins_by_rank = Counter()

    def chance(self, share):
        return self.rng.random() < share

    def new_deck(self):
        deck = []
        for number in range(self.rng.randint(40, 50)):
            kinds = tuple("multi" if self.chance(0.2) else self.rng.choice(names) for names in self.lists)
            title = self.rng.choice(["Study {}", "Red vs blue, no. {}", 'The "{}"; in oil']).format(number)
            unlisted = tuple(UNLISTED.get(kind, "") * self.chance(0.2) for kind in kinds)
            deck.append(Card(kinds, title if self.chance(self.titling) else "", unlisted))
        return deck

    def header(self):
        keys = {"game": "art-tcg", "players": ", ".join(p.name for p in self.players), "target": self.target}
        if self.lists is UNUSUAL or self.chance(0.3):
            keys |= {"colors": ", ".join(self.lists[0]), "mediums": ", ".join(self.lists[1])}
        if self.chance(0.6):
            keys["decks"] = "{}, {}".format(*self.sizes)
        chosen = {
            "relatives": self.chance(0.5) and "teal = green/blue, mosaic = collage",
            "multi_placement": self.multi_placement != "own" and self.multi_placement,
            "defensive_switch": self.cancels and "cancel",
            "raise_overpay": self.overpay and "on",
            "winner_discard": self.hand_discard and "gallery_or_hand",
        }
        keys |= {key: value for key, value in chosen.items() if value}
        return ["Simulated", *(f"{key}: {value}" for key, value in keys.items()), ""]
