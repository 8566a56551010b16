"""A simulated table playing an invented market game, logged as `freeform`."""

import random
from collections import Counter

from tests.players import Simulated

SLIPS = ("wrong-score", "wrong-winner", "game-over")
NAMES = ("Ana", "Ben", "Cy", "Mary Jo", "Zoë", "Dev", "Eli", "Fay")
CARDS = ("Mule", "Fawn", "Toll Bridge", "Smith", "Lantern", "Guildhall", "Red#3", "Quarry", "Wharf")


class Market:
    def __init__(self, seed, slip):
        self.random = chance = random.Random(seed)
        self.slip, self.slip_at = slip, None
        self.players = chance.sample(NAMES, chance.randint(2 if slip == "wrong-winner" else 1, 8))
        self.score_name = chance.choice(("points", "fame", "victory points"))
        self.target = chance.choice((None, 8, 12)) if slip != "wrong-winner" else 8
        self.listed = chance.random() < 0.5
        self.counters = {player: {self.score_name: 0, "gold": 3} for player in self.players}
        self.deck = chance.sample(CARDS, len(CARDS))
        self.zones = {}
        self.moves, self.winner = [], None
        self.turns = 0
        self.verbs, self.cards = Counter(), Counter()

    def typed(self, words):
        return self.random.choice((words, words, words.lower(), words.upper()))

    def act(self, verb, card=None, owner=None, zone=None):
        self.verbs[verb] += 1
        if card is None:
            return self.typed(verb)
        self.cards[card] += 1
        for held in self.zones.values():
            held.discard(card)
        self.zones.setdefault((owner, zone), set()).add(card)
        name = self.typed(card) if self.listed else card
        return f"{self.typed(verb)} {name} to {'' if owner else 'shared '}{zone}"

    def count(self, player, counter, amount, mover):
        self.counters[player][counter] += amount
        now = self.counters[player][counter]
        if counter == self.score_name and self.target and now >= self.target:
            self.winner = player
        change = self.random.choice((f" {amount:+}", f"{amount:+}", f" = {now}"))
        return self.typed(f"{'' if player == mover else player + ' '}{counter}{change}")

    def deed(self, player):
        roll = self.random.random()
        on_sale = sorted(self.zones.get((None, "market"), ()))
        victim = self.random.choice(self.players)
        if roll < 0.2 and self.deck:
            return [self.act("reveal", self.deck.pop(), None, "market")]
        if roll < 0.5 and on_sale and self.counters[player]["gold"] >= 2:
            card = self.random.choice(on_sale)
            return [self.act("recruit", card, player, "board"), self.count(player, "gold", -2, player)]
        if roll < 0.7 and self.counters[victim]["gold"] >= 1:
            return [self.act("raid"), self.count(victim, "gold", -1, player)]
        counter = self.random.choice(("gold", self.score_name, self.score_name))
        return [self.act("trade"), self.count(player, counter, self.random.choice((1, 2, 3, 0.5)), player)]

    def plant(self, line):
        self.slip_at = len(self.moves)
        self.moves.append(line)

    def turn(self, player):
        self.turns += 1
        self.moves.append(f"{self.typed(player)}: {'; '.join(self.deed(player))}")
        other = self.random.choice(self.players)
        if not self.winner and other != player and self.random.random() < 0.2:
            self.moves.append(f"{other}! {self.act('block')}")
        if not self.winner and (len(self.players) == 1 or self.random.random() < 0.3):
            self.moves.append("end")
        score = self.counters[other][self.score_name]
        if self.slip == "wrong-score" and self.turns == 3:
            self.plant(f"score {other} {score + 1}")
        elif self.random.random() < 0.2:
            self.moves.append(f"score {other} {score}")

    def play(self):
        while not self.winner and (self.target or self.turns < 20):
            self.turn(self.players[self.turns % len(self.players)])
        scores = {player: own[self.score_name] for player, own in self.counters.items()}
        self.winner = self.winner or max(scores, key=scores.get)
        if self.slip == "wrong-winner":
            self.plant(f"winner {next(player for player in self.players if player != self.winner)}")
        else:
            self.moves.append(f"winner {self.winner}")
        if self.slip == "game-over":
            self.plant("gold +0")
        header = [
            "game: freeform",
            "design: Market",
            f"players: {', '.join(self.players)}",
            f"counters: {self.score_name}=0, gold=3",
            f"target: {self.target or 'none'}",
            f"cards: {'market.csv' if self.listed else 'none'}",
        ]
        files = {"market.csv": "Card Name,Guild\n" + "".join(f"{card},invented\n" for card in CARDS)}
        counts = {
            "turns": self.turns,
            "verbs": dict(self.verbs),
            "cards": dict(self.cards),
            "counters": self.counters,
            "zones": {place: cards for place, cards in self.zones.items() if cards},
        }
        return Simulated(header, self.moves, scores, self.winner, self.slip_at, counts, files)


def play(seed, slip=None):
    return Market(seed, slip).play()
