"""Two simulated players of art-tcg with real, shuffled decks, and a logger with habits."""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field

from tests.players import Simulated

SLIP_CODES = {
    "same-category": "category-twice",
    "distant-relative": "not-a-relative",
    "redeclared": "redeclared",
    "title-from-gallery": "not-in-hand",
    "title-from-basement": "not-in-hand",
    "empty-hand": "hand-too-small",
    "absent-challenger": "not-in-gallery",
    "absent-discard": "not-in-gallery",
    "missing-order": "missing-order",
    "extra-order": "order-not-due",
    "ladder-of-the-old-criterion": "wrong-criterion",
    "cheap-raise": "raise-cost",
    "dear-raise": "raise-cost",
    "worthless-card-in-raise": "raise-cost",
    "second-raise": "second-raise",
    "short-switch": "switch-cost",
    "long-switch": "switch-cost",
    "early-challenge": "early-challenge",
    "second-defense": "extra-defense",
    "late-defense": "extra-defense",
    "second-offense": "second-offense",
    "attacker-raises": "wrong-side",
    "wrong-popularity": "wrong-popularity",
    "wrong-score": "wrong-score",
    "missed-discard": "missed-discard",
    "second-discard": "discard-not-due",
    "loser-discards": "discard-not-due",
    "discard-from-hand": "discard-from-hand",
    "out-of-turn": "out-of-turn",
    "play-after-win": "game-over",
    "wrong-winner": "wrong-winner",
}
SLIPS = tuple(SLIP_CODES)
USUAL = (
    ["red", "yellow", "green", "blue", "black"],
    ["digital", "photo", "drawing", "traditional", "collage"],
)
UNUSUAL = (["red", "yellow", "blue", "sea green"], ["photo", "oil paint", "ink", "3d", "collage", "textile"])
MOST_TURNS = 160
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
    purple: bool = False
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


class Won(Exception):
    pass


class Table:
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
        self.seen_to_go = set()
        self.counts = Counter(dict.fromkeys(COUNTED, 0))
        self.wins_by_rank = Counter()

    def chance(self, share):
        return self.rng.random() < share

    def new_deck(self):
        deck = []
        for number in range(self.rng.randint(40, 50)):
            kinds = tuple("multi" if self.chance(0.2) else self.rng.choice(names) for names in self.lists)
            title = self.rng.choice(["Study {}", "Red vs blue, no. {}", 'The "{}"; in oil']).format(number)
            purple = kinds[0] in ("red", "blue") and self.chance(0.2)
            deck.append(Card(kinds, title if self.chance(self.titling) else "", purple))
        return deck

    def header(self):
        keys = {"game": "art-tcg", "players": ", ".join(p.name for p in self.players), "target": self.target}
        if self.lists is UNUSUAL or self.chance(0.3):
            keys |= {"colors": ", ".join(self.lists[0]), "mediums": ", ".join(self.lists[1])}
        if self.chance(0.6):
            keys["decks"] = "{}, {}".format(*self.sizes)
        chosen = {
            "multi_placement": self.multi_placement != "own" and self.multi_placement,
            "defensive_switch": self.cancels and "cancel",
            "raise_overpay": self.overpay and "on",
            "winner_discard": self.hand_discard and "gallery_or_hand",
        }
        keys |= {key: value for key, value in chosen.items() if value}
        return ["Simulated", *(f"{key}: {value}" for key, value in keys.items()), ""]

    # The logger

    def slips(self, name, possible=True, share=0.5):
        """Whether the next move to be written is the planted slip."""
        if name != self.slip or self.slip_at is not None or not possible or not self.chance(share):
            return False
        self.slip_at, self.line_open = len(self.lines), False
        return True

    def write(self, words, by=None):
        if by and self.chance(0.3):
            words = f"{by.name}: {words}"
        if self.line_open and self.slip_at != len(self.lines) - 1 and self.chance(self.joining):
            self.lines[-1] += f"; {words}"
        else:
            self.lines.append(words)
        self.line_open = True

    def write_own(self, words):
        self.write(self.opener + words)
        self.opener = ""

    def spelled(self, card, first_time=False):
        color, medium = card.kinds
        if self.chance(0.15):
            color = {"multi": "multicolour", "black": "white"}.get(color, color.title())
            medium = {"multi": "multimedium", "photo": "photograph"}.get(medium, medium)
        if first_time and card.purple:
            color = f"purple as {color}"
        return f"{color} {medium}" if self.chance(0.7) else f"{medium} {color}"

    def titled(self, card, words):
        return '"{}" {}'.format(card.title.replace('"', '""'), words).strip()

    def held(self, card):
        words = "" if card.shown and card.title and self.chance(0.5) else self.spelled(card, first_time=True)
        card.shown = True
        return self.titled(card, words) if card.title else words

    def hung(self, card, owner, may_drop_title=True):
        twin = any(other.kinds == card.kinds and not other.title for other in owner.gallery)
        if not card.title or (may_drop_title and not twin and self.chance(0.3)):
            return self.spelled(card)
        return self.titled(card, self.spelled(card) if self.chance(0.5) else "")

    def paying(self, player, cards, hide=0.4):
        items = []
        for card in cards:
            if card in player.gallery:
                items.append(f"{self.hung(card, player)} from gallery")
            elif self.chance(hide):
                items.append(self.rng.choice(["?", "? from hand"]))
            else:
                alike = any(other.kinds == card.kinds for other in player.gallery)
                items.append(self.held(card) + " from hand" * (alike or self.chance(0.7)))
        for card in cards:
            (player.gallery if card in player.gallery else player.hand).remove(card)
            player.basement.append(card)
        return ", ".join(
            item if copies == 1 else self.rng.choice([f"{copies} {item}", f"{item} x{copies}"])
            for item, copies in Counter(items).items()
        )

    # The game

    def play(self):
        for player in self.players:
            self.rng.shuffle(player.deck)
            player.hand = [player.deck.pop() for _ in range(5)]
        if self.slip != "missing-order":
            self.shuffle_ladder()
        mover, other = self.players
        with suppress(Won):
            while self.counts["turns"] < MOST_TURNS:
                self.draw(mover)
                if not self.turn(mover, other):
                    mover, other = other, mover
        if self.winner:
            self.close()

    def draw(self, player):
        player.turns += 1
        self.counts["turns"] += 1
        if not player.deck:
            player.deck, player.basement = player.basement, []
            self.seen_to_go -= set(player.deck)
            self.rng.shuffle(player.deck)
        if player.deck:
            player.hand.append(player.deck.pop())

    def turn(self, mover, other):
        """True where the mover, by a slip, goes again."""
        self.line_open, written = False, self.written()
        if not self.opener and self.chance(self.naming):
            self.opener = f"{mover.name}: "
        self.place(mover)
        twice = self.slip == "second-raise"
        if (twice or self.chance(0.2)) and self.raise_one(mover, self.write_own) and twice:
            for _ in range(3):
                self.raise_one(mover, self.write_own, slip=self.slip)
        while self.chance(0.12) and self.switch(mover, self.write_own):
            pass
        if self.slips("extra-order", self.written() != written, 0.2):
            self.shuffle_ladder()
        counted = False
        if (
            mover.gallery
            and other.gallery
            and (self.chance(self.boldness) if mover.turns > 1 else self.slips("early-challenge", share=1))
        ):
            counted = self.challenge(mover, other)
        return self.end(mover, other, counted, moved=self.written() != written)

    def written(self):
        return len(self.lines), self.lines[-1:]

    def end(self, mover, other, counted, moved):
        if self.slip == "out-of-turn" and self.slip_at is None and moved and self.chance(0.3):
            if not counted:
                self.write("end")
            self.draw(other)
            self.slips("out-of-turn", share=1)
            self.opener, self.unclosed = f"{mover.name}: ", False
            return True
        if not moved and self.unclosed:
            # A bare `end` would be taken for the attacker's own.
            self.opener = f"{mover.name}: "
        self.slips("missed-discard", self.missed, share=1)
        ends = not moved or self.missed or self.chance(0.2) or not (counted or self.chance(self.naming))
        if ends:
            self.write_own("end")
        elif not counted:
            self.opener = f"{other.name}: "
        self.unclosed, self.missed = counted and not ends, False
        return False

    def fits(self, card, placed):
        for mine, theirs in (
            pair for earlier in placed for pair in zip(card.kinds, earlier.kinds, strict=True)
        ):
            if "multi" in (mine, theirs) and self.multi_placement != "own":
                if self.multi_placement == "all":
                    return False
            elif mine == theirs:
                return False
        return True

    def place(self, player):
        placed, slipping = [], self.slip_at == len(self.lines)
        for card in list(player.hand):
            if self.fits(card, placed) and (slipping or self.chance(self.eagerness)):
                placed.append(card)
        for batch in [placed] if self.chance(0.7) else [[card] for card in placed]:
            if batch:
                self.hang(player, batch, self.write_own, "place")
        self.misplace(player, placed)

    def hang(self, player, cards, write, verb):
        write(f"{verb} {', '.join(map(self.held, cards))}")
        for card in cards:
            player.hand.remove(card)
            player.gallery.append(card)
        self.counts["cards_placed"] += len(cards)

    def misplace(self, player, placed):
        clashing = [card for card in player.hand if not self.fits(card, placed)]
        if self.slips("same-category", clashing):
            self.hang(player, clashing[:1], self.write_own, "place")
        new = [c for c in player.hand if self.fits(c, placed) and c.kinds[0] == "yellow" and not c.shown]
        if self.slips("distant-relative", new):
            new[0].purple = True
            self.hang(player, new[:1], self.write_own, "place")
            new[0].purple = False
        spare = Card(tuple(map(self.rng.choice, self.lists)))
        if self.slips("empty-hand", not player.hand and self.fits(spare, placed), 1):
            player.hand.append(spare)
            self.hang(player, [spare], self.write_own, "place")
        # Past the 35th turn, a deck of unstated size may have been reshuffled.
        gone = [c for c in player.basement if c.title and c in self.seen_to_go and self.fits(c, placed)]
        if self.slips("title-from-basement", gone and player.turns < 36):
            player.basement.remove(gone[0])
            player.hand.append(gone[0])
            self.hang(player, gone[:1], self.write_own, "place")

    def shuffle_ladder(self):
        self.ladder = self.rng.sample(self.lists[self.criterion], len(self.lists[self.criterion]))
        self.write(f"order {', '.join(self.ladder)}")

    def worth(self, card, category):
        kind = card.kinds[self.criterion]
        return 0.5 if kind == "multi" else int(kind == category)

    def raise_one(self, player, write, slip=None):
        category = self.rng.choice(self.lists[self.criterion])
        owned = self.rng.sample(player.hand + player.gallery, len(player.hand + player.gallery))
        cards, total, hide = [], 0, 0.4
        for card in owned:
            worth = self.worth(card, category)
            if worth and total < 2 and (total + worth <= 2 or self.overpay):
                cards.append(card)
                total += worth
        if total < 2 or not self.ladder or (slip and not self.slips(slip, share=1)):
            return False
        useful = [card for card in owned if card not in cards and self.worth(card, category)]
        useless = [card for card in owned if not self.worth(card, category)]
        if self.slips("cheap-raise", sum(self.worth(card, category) for card in cards[:-1]) < 2):
            cards, hide = cards[:-1], 0
        elif self.slips("dear-raise", useful):
            cards, hide = [*cards, useful[0]], 0
        elif self.slips("worthless-card-in-raise", useless):
            cards, hide = [*cards, useless[0]], 0
        write(f"raise {category} with {self.paying(player, cards, hide)}")
        if place := self.ladder.index(category):
            self.ladder[place - 1 : place + 1] = category, self.ladder[place - 1]
        self.counts["raises"] += 1
        return True

    def switch(self, player, write):
        owned = player.hand + player.gallery
        if len(owned) < 6 or not self.ladder:
            return False
        cards = self.rng.sample(
            owned, 4 if self.slips("short-switch") else 6 if self.slips("long-switch") else 5
        )
        twice = [card for card in player.gallery if card.title and card not in cards]
        if self.slips("title-from-gallery", twice, 1):
            write(f"switch with {self.paying(player, cards[:4])}, {self.titled(twice[0], '')} from hand")
        else:
            write(f"switch with {self.paying(player, cards, hide=0.7)}")
        if not self.slips("ladder-of-the-old-criterion", write == self.write_own):
            self.criterion = 1 - self.criterion
        self.shuffle_ladder()
        self.counts["switches"] += 1
        return True

    def category_of(self, card):
        kind = card.kinds[self.criterion]
        return self.rng.choice(self.lists[self.criterion]) if kind == "multi" else kind

    def entrant(self, card, category, owner):
        if self.slips("redeclared", card.title and "multi" not in card.kinds):
            other = next(name for name in self.lists[0] if name != card.kinds[0])
            return self.titled(card, f"{other} {card.kinds[1]}")
        words = self.hung(card, owner, may_drop_title=False) if card in owner.gallery else self.spelled(card)
        return f"{words} in {category}" if card.kinds[self.criterion] == "multi" else words

    def absent_from(self, player):
        card = Card(tuple(map(self.rng.choice, self.lists)))
        return None if any(other.kinds == card.kinds for other in player.gallery) else card

    def challenge(self, attacker, defender):
        """True once it is counted."""
        sides = attacker, defender
        cards = [self.rng.choice(player.gallery) for player in sides]
        short = self.chance(0.35) or not self.ladder
        if self.slips("absent-challenger", not short and (absent := self.absent_from(attacker))):
            cards[0] = absent
        categories = [self.category_of(card) for card in cards]
        self.slips("missing-order", share=1)
        named = categories if short else map(self.entrant, cards, categories, sides)
        self.write_own(f"challenge {' vs '.join(named)}")
        criterion, added = self.criterion, []
        defended = self.defend(defender)
        if self.criterion != criterion:
            if self.cancels:
                return False
            categories = [self.category_of(card) for card in cards]
            if short or any(card.kinds[self.criterion] == "multi" for card in cards) or self.chance(0.3):
                self.write(f"count {' vs '.join(categories)}")
        if self.slips("second-defense", defended and defender.hand):
            self.hang(defender, defender.hand[:1], self.write, "defend")
        if self.slip == "attacker-raises":
            self.raise_one(attacker, lambda words: self.write(f"{attacker.name}: {words}"), slip=self.slip)
        if attacker.hand and self.chance(0.3):
            self.add_offense(attacker, added)
            if self.slips("second-offense", attacker.hand):
                self.add_offense(attacker, added)
            if self.slips("late-defense", not defended and defender.hand):
                self.hang(defender, defender.hand[:1], self.write, "defend")
        self.count(sides, categories, added)
        return True

    def defend(self, player):
        def write(words):
            self.write(words, by=player)

        answer = self.rng.random()
        if answer < 0.35 and player.hand:
            self.hang(player, [self.rng.choice(player.hand)], write, self.rng.choice(["defend", "defence"]))
            return True
        return (
            self.raise_one(player, write) if answer < 0.55 else answer < 0.65 and self.switch(player, write)
        )

    def add_offense(self, player, added):
        card = player.hand.pop(self.rng.randrange(len(player.hand)))
        self.write(f"{self.rng.choice(['offense', 'offence'])} {self.held(card)}", by=player)
        added.append(card)
        player.basement.append(card)
        self.seen_to_go.add(card)
        self.counts["cards_placed"] += 1

    def count(self, sides, categories, added):
        bonuses = [len(self.ladder) - 1 - self.ladder.index(c) if self.ladder else 0 for c in categories]
        totals = [
            bonus + sum(self.worth(card, category) for card in player.gallery + extra)
            for player, category, bonus, extra in zip(sides, categories, bonuses, (added, []), strict=True)
        ]
        if self.slips("wrong-popularity"):
            self.write(f"popularity {totals[0] + 0.5:g} vs {totals[1]:g}")
        elif self.chance(0.3):
            call = f"popularity {totals[0]:g} vs {totals[1]:g}"
            self.write(call.replace(".5", self.rng.choice([".5", ",5", "½"])))
        won = int(totals[1] > totals[0])
        winner, margin = sides[won], abs(totals[0] - totals[1])
        winner.score += margin
        self.counts.update(
            challenges=1,
            won_by_attacker=1 - won,
            points=margin,
            bonus_points=min(margin, max(0, bonuses[won] - bonuses[1 - won])),
        )
        if self.ladder:
            self.wins_by_rank[self.ladder.index(categories[won]) + 1] += 1
        if winner.score >= self.target:
            self.winner = winner
        self.discard(winner, sides[1 - won])
        if not self.ladder and not self.winner:
            self.shuffle_ladder()
        self.call_scores(winner)
        if self.winner:
            raise Won

    def discard(self, winner, loser):
        due = winner.gallery and not self.winner
        if self.slip == "missed-discard" and self.slip_at is None and due and self.chance(0.5):
            self.missed = True
            return self.write("resolve")
        if not winner.gallery or (self.winner and self.chance(0.5)):
            return self.write("resolve")
        if self.chance(0.1):
            self.write("resolve")
        if self.slips("absent-discard", due and (absent := self.absent_from(winner))):
            return self.write(f"discard {self.spelled(absent)}")
        if self.slips("loser-discards", due and loser.gallery):
            return self.give_up(loser, f"{loser.name}: ")
        if (self.hand_discard and winner.hand and self.chance(0.4)) or self.slips(
            "discard-from-hand", due and winner.hand
        ):
            card = winner.hand.pop()
            winner.basement.append(card)
            return self.write(f"discard {'?' if self.chance(0.5) else self.held(card)} from hand", by=winner)
        self.give_up(winner, f"{winner.name}: " * self.chance(0.2))
        if self.slips("second-discard", due and winner.gallery):
            self.give_up(winner, f"{winner.name}: ")
        return None

    def give_up(self, player, name):
        card = self.rng.choice(player.gallery)
        self.write(f"{name}discard {self.hung(card, player)}")
        player.gallery.remove(card)
        player.basement.append(card)
        self.seen_to_go.add(card)

    def call_scores(self, scorer):
        wrong = self.slips("wrong-score")
        scorer.miscount += wrong
        if wrong or self.chance(0.3):
            self.write("score " + ", ".join(f"{p.name} {p.score + p.miscount:g}" for p in self.players))

    def close(self):
        loser = next(player for player in self.players if player is not self.winner)
        if self.slips("wrong-winner", share=1):
            self.write(f"winner {loser.name}")
        elif self.chance(0.5):
            self.write(f"winner {self.winner.name}")
        if self.slips("play-after-win", share=1):
            self.write(f"{loser.name}: place red photo")
            self.write("place red photo")


def play(seed, slip=None):
    table = Table(seed, slip)
    header = table.header()
    table.play()
    return Simulated(
        header,
        table.lines,
        {player.name: player.score for player in table.players},
        table.winner and table.winner.name,
        table.slip_at,
        {**table.counts, "wins_by_rank": dict(table.wins_by_rank)},
        {},
    )
