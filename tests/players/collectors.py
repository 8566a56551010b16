"""Two simulated collectors with real, shuffled decks. They can make one slip, which then stands."""

import random
from collections import Counter

from tests.players import Simulated
from tests.players.collectors_box import invent_box
from tests.players.collectors_scribe import Scribe
from tests.players.collectors_slips import SLIPS, Slips

__all__ = ["SLIPS", "play"]

PAIRS = (("Ana", "Ben"), ("Zoë", "Mary Jo"), ("Designer", "Dad"))
MOST_TURNS = 70


class Collector:
    def __init__(self, name, funding):
        self.name = name
        self.deck, self.hand, self.discard = [funding] * 7, [], []
        self.prestige = self.hindered = 0


class KitchenTable:
    def __init__(self, seed, slip):
        self.random = chance = random.Random(seed)
        self.options = {
            "target": chance.choice((20, 20, 12, 30)),
            "art_discard": chance.choice(("on", "off")) if slip != "art-discard" else "off",
            "played_cards": chance.choice(("immediate", "end_of_turn")),
            "reshuffle": chance.choice(("lazy", "eager")),
            "big_set_bonus": chance.choice(("extend", "cap")),
        }
        self.box = invent_box(chance)
        self.players = [Collector(name, self.box.funding) for name in chance.choice(PAIRS)]
        self.supply = [card for card in self.box.cards for _ in range(card.count)]
        chance.shuffle(self.supply)
        self.row, self.turned_up = [], Counter()
        self.slips = Slips(self, slip)
        self.scribe = Scribe(chance, self.box, whole_row=slip is not None)
        self.patience = chance.choice((0, 0, 0.5, 0.9))
        self.shows_hands = chance.choice((0, 0, 0.3))
        self.mover, self.other = self.players
        self.value, self.in_play, self.acted, self.busy = 0, [], False, False
        self.winner = self.leader = None
        self.idle_run = 0
        self.counts = {
            "turns": 0,
            "idle_turns": 0,
            "value_wasted": 0,
            "buys_by_type": Counter(),
            "buys_by_card": Counter(),
            "group_sizes": Counter(),
            "offers_by_card": self.turned_up,
            "plays_by_card": Counter(),
            "first_turns": {},
            "owners": {},
            "discards": 0,
            "idle_run": 0,
            "lead_changes": 0,
            "furthest_behind": Counter(),
        }

    def play(self):
        self.replenish(5)
        while not self.winner and self.counts["turns"] < MOST_TURNS:
            self.turn()
        if self.winner:
            self.slips.after_the_win()
            self.call_scores()
            self.scribe.say(f"winner {self.winner}")
        header = [
            "game: collectors",
            f"players: {', '.join(player.name for player in self.players)}",
            f"cards: {'box.csv' if self.box.listed else 'none'}",
            *(f"{key}: {value}" for key, value in self.options.items()),
        ]
        scores = {player.name: player.prestige for player in self.players}
        lines, slip_at = self.scribe.lines, self.scribe.slip_at
        return Simulated(header, lines, scores, self.winner, slip_at, self.counts, {"box.csv": self.box.csv})

    def turn(self):
        """A turn is idle if it has no buy and no score."""
        self.counts["turns"] += 1
        self.refill()
        while not self.winner and (self.slips.attempt() or self.step()):
            pass
        self.counts["idle_turns"] += not self.busy
        self.idle_run = 0 if self.busy else self.idle_run + 1
        self.counts["idle_run"] = max(self.counts["idle_run"], self.idle_run)
        if self.winner:
            return
        self.mover.discard += self.in_play
        self.in_play = []
        self.counts["value_wasted"] += self.value
        if self.random.random() < 0.15:
            self.call_scores()
        self.scribe.close_turn(always=self.counts["turns"] >= MOST_TURNS)
        self.mover, self.other = self.other, self.mover

    def refill(self):
        self.scribe.open_turn(self.mover.name)
        self.value, self.acted, self.busy = 0, False, False
        wanted = (3 if self.counts["turns"] == 1 else 5) - self.mover.hindered
        self.mover.hindered = 0
        self.draw(self.mover, wanted - len(self.mover.hand))

    def step(self):
        chance, hand = self.random, self.mover.hand
        if chance.random() < self.shows_hands:
            self.scribe.move("hand", hand)
        playable = [card for card in hand if card.type != "art"]
        art = [card for card in hand if card.type == "art"]
        affordable = [card for card in self.row if card.cost <= self.value]
        groups = [group for group in by_category(art) if len(group) > 1]
        if chance.random() < 0.03:
            return False
        if playable and chance.random() < 0.9:
            card = chance.choice(playable)
            self.play_cards([card] if card.type == "action" else self.some_money(playable))
        elif groups and (chance.random() > self.patience or len(art) >= 5):
            self.exhibit(chance.sample(groups, chance.randint(1, len(groups))))
        elif affordable:
            self.buy(max(affordable, key=lambda card: card.cost * chance.random()))
        elif art and self.options["art_discard"] == "on" and chance.random() < 0.4:
            self.discard(chance.choice(art))
        else:
            return bool(playable)
        return True

    def some_money(self, playable):
        money = [card for card in playable if card.type != "action"]
        return sorted(money if self.random.random() < 0.7 else money[: self.random.randint(1, len(money))])

    def draw(self, player, cards):
        for _ in range(cards):
            if not player.deck:
                self.shuffle(player)
            if not player.deck:
                return
            player.hand.append(player.deck.pop())
            if not player.deck and self.options["reshuffle"] == "eager":
                self.shuffle(player)

    def shuffle(self, player):
        player.deck, player.discard = player.deck + player.discard, []
        self.random.shuffle(player.deck)

    def play_cards(self, cards):
        self.scribe.move("play", cards, joinable=all(card.type != "action" for card in cards))
        for card in cards:
            self.mover.hand.remove(card)
            self.note_use("plays_by_card", card)
            self.value += card.value
            self.other.hindered += card.hinder
            self.draw(self.mover, card.draw)
            self.acted |= card.type == "action"
            if card.effect:
                self.effect(card.effect)
            (self.mover.discard if self.options["played_cards"] == "immediate" else self.in_play).append(card)

    def effect(self, kind):
        chance, amount = self.random, self.random.randint(1, 2)
        own = kind in ("value", "hinder", "remove") or chance.random() < 0.7
        player = self.mover if own else self.other
        pile = {"discard": player.hand, "fetch": player.discard, "remove": self.row}.get(kind)
        if pile == []:
            return
        if kind == "fetch":
            # Fetching an action that fetches could go on for ever.
            pile = [card for card in pile if card.type != "action" or chance.random() < 0.3]
            if not pile:
                return
        card = chance.choice(pile) if pile else None
        words = f"effect {kind}" if card or kind == "shuffle" else f"effect {kind} {amount}"
        self.scribe.say(words, [card] if card else (), by=None if own else player.name)
        if kind == "draw":
            self.draw(player, amount)
        elif kind == "value":
            self.value += amount
        elif kind == "prestige":
            self.score(player, amount)
        elif kind == "hinder":
            self.other.hindered += amount
        elif kind == "shuffle":
            self.shuffle(player)
        elif kind == "discard":
            player.hand.remove(card)
            player.discard.append(card)
        elif kind == "fetch":
            player.discard.remove(card)
            player.hand.append(card)
        else:
            self.row.remove(card)
            self.replenish(1)

    def exhibit(self, groups):
        cards = [card for group in groups for card in group]
        self.scribe.move("play", self.random.sample(cards, len(cards)))
        for card in cards:
            self.mover.hand.remove(card)
            self.note_use("plays_by_card", card)
        for group in groups:
            bonus = 0 if len(group) < 3 else len(group) - 1
            if self.options["big_set_bonus"] == "cap":
                bonus = min(bonus, 4)
            self.counts["group_sizes"][len(group)] += 1
            self.score(self.mover, sum(card.prestige for card in group) + bonus)

    def score(self, player, prestige):
        player.prestige += prestige
        self.busy = True
        behind, ahead = sorted(self.players, key=lambda it: it.prestige)
        if lead := ahead.prestige - behind.prestige:
            self.counts["lead_changes"] += self.leader is behind
            self.counts["furthest_behind"] |= {behind.name: lead}
            self.leader = ahead
        if player.prestige >= self.options["target"]:
            self.winner = player.name

    def buy(self, card):
        self.scribe.move("buy", [card])
        self.value = max(0, self.value - card.cost)
        self.mover.discard.append(card)
        self.counts["buys_by_type"][card.type] += 1
        self.note_use("buys_by_card", card)
        self.busy = True
        if card in self.row:
            self.row.remove(card)
            self.replenish(1)

    def note_use(self, use, card):
        self.counts[use][card.name] += 1
        self.counts["first_turns"].setdefault(card.name, self.counts["turns"])
        self.counts["owners"].setdefault(card.name, set()).add(self.mover.name)

    def discard(self, card):
        self.scribe.move("discard", [card])
        self.counts["discards"] += 1
        self.mover.hand.remove(card)
        self.mover.discard.append(card)

    def replenish(self, slots):
        cards = [self.supply.pop() for _ in range(min(slots, len(self.supply)))]
        if cards and self.slips.wrong_replacement(cards):
            return
        self.row += cards
        self.turned_up.update(cards)
        self.scribe.turn_up(cards)

    def call_scores(self):
        calls = (f"{player.name} {player.prestige + self.slips.miscount(player)}" for player in self.players)
        self.scribe.say(f"score {', '.join(calls)}")


def by_category(art):
    categories = sorted({card.category for card in art})
    return [[card for card in art if card.category == category] for category in categories]


def play(seed, slip=None):
    return KitchenTable(seed, slip).play()
