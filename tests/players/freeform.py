"""A simulated table playing an invented market game, logged as `freeform`.

`play` is a table in which seats are fixed and the highest score wins; `play_table` gives the other `TABLES`.
"""

import random
from collections import Counter

from tests.players import Simulated

SLIPS = ("wrong-score", "wrong-winner", "game-over")
TABLES = (
    "lowest",
    "teams",
    "together",
    "solo",
    "shared-win",
    "draft",
    "coming-and-going",
    "believed",
    "respelled",
)
NAMES = ("Ana", "Ben", "Cy", "Mary Jo", "Zoë", "Dev", "Eli", "Fay")
CARDS = ("Mule", "Fawn", "Toll Bridge", "Smith", "Lantern", "Guildhall", "Red#3", "Quarry", "Wharf")
_SEATS = {"teams": (4, 4), "solo": (1, 1), "highest": (1, 8), "coming-and-going": (3, 6)}
_WINS = {"lowest": "lowest", "together": "together", "solo": "together", "believed": "unstated"}


class Market:
    def __init__(self, seed, kind, slip):
        self.random = chance = random.Random(seed)
        self.kind, self.slip, self.slip_at = kind, slip, None
        least, most = (2, 8) if slip == "wrong-winner" else _SEATS.get(kind, (2, 6))
        self.first_players = chance.sample(NAMES, chance.randint(least, most))
        self.seated = list(self.first_players)
        self.wins = _WINS.get(kind, "highest")
        self.teams = {"Us": self.seated[::2], "Them": self.seated[1::2]} if kind == "teams" else {}
        self.score_name = chance.choice(("points", "fame", "victory points"))
        self.target = chance.choice((None, 8, 12)) if kind in ("highest", "lowest", "teams") else None
        self.listed = chance.random() < 0.5
        self.counters = {player: {self.score_name: 0, "gold": 3} for player in self.seated}
        self.water = 20
        self.deck = chance.sample(CARDS, len(CARDS))
        self.zones, self.moves = {}, []
        self.turns = self.rounds = 0
        self.verbs, self.cards = Counter(), Counter()
        self.course = []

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
        for_all = self.wins == "together" and counter == self.score_name
        for each in self.seated if for_all else [player]:
            self.counters[each][counter] += amount
        if counter == self.score_name:
            self.course.append(self.side_scores())
        change = self.random.choice((f" {amount:+}", f"{amount:+}", f" = {self.counters[player][counter]}"))
        whose = "shared " if for_all else "" if player == mover else f"{player} "
        return self.typed(f"{whose}{counter}{change}")

    def deed(self, player):
        roll = self.random.random()
        on_sale = sorted(self.zones.get((None, "market"), ()))
        victim = self.random.choice(self.seated)
        if roll < 0.2 and self.deck:
            return [self.act("reveal", self.deck.pop(), None, "market")]
        if roll < 0.5 and on_sale and self.counters[player]["gold"] >= 2:
            card = self.random.choice(on_sale)
            return [self.act("recruit", card, player, "board"), self.count(player, "gold", -2, player)]
        if roll < 0.6 and self.wins == "together" and self.water:
            self.water -= 1
            return [self.act("drink"), "shared water -1"]
        if roll < 0.7 and self.counters[victim]["gold"] >= 1:
            return [self.act("raid"), self.count(victim, "gold", -1, player)]
        counter = self.random.choice(("gold", self.score_name, self.score_name))
        return [self.act("trade"), self.count(player, counter, self.random.choice((1, 2, 3, 0.5)), player)]

    def sides(self):
        if self.wins == "together":
            return {"all": self.seated}
        return self.teams or {player: [player] for player in self.seated}

    def side_scores(self):
        total = max if self.wins == "together" else sum
        return {
            side: total(self.counters[player][self.score_name] for player in players)
            for side, players in self.sides().items()
        }

    def plant(self, line):
        self.slip_at = len(self.moves)
        self.moves.append(line)

    def turn(self, player):
        self.turns += 1
        self.moves.append(f"{self.typed(player)}: {'; '.join(self.deed(player))}")
        other = self.random.choice(self.seated)
        if other != player and self.random.random() < 0.2:
            self.moves.append(f"{other}! {self.act('block')}")
        if len(self.seated) == 1 or self.random.random() < 0.3:
            self.moves.append("end")
        side, score = self.random.choice(list(self.side_scores().items()))
        if self.slip == "wrong-score" and self.turns == 3:
            self.plant(f"score {side} {score + 1}")
        elif self.random.random() < 0.2:
            self.moves.append(f"score {side} {score}")

    def play_round(self):
        """The round is played to its end, even once the target is reached."""
        self.rounds += 1
        if self.kind == "draft":
            self.moves.append(self.random.choice(("round", f"round {self.rounds}")))
        if self.kind == "coming-and-going" and self.rounds == 2:
            self.moves.append(f"{self.seated.pop(self.random.randrange(len(self.seated)))} leaves")
        if self.kind == "coming-and-going" and self.rounds == 3:
            self.seated.append(next(name for name in NAMES if name not in self.counters))
            self.counters[self.seated[-1]] = {self.score_name: 0, "gold": 3}
            self.moves.append(f"{self.seated[-1]} joins")
        order = self.random.sample(self.seated, len(self.seated)) if self.kind == "draft" else self.seated
        for player in order:
            self.turn(player)

    def goes_on(self):
        if self.target:
            return max(self.side_scores().values()) < self.target or self.turns < 3
        return self.turns < 20 or self.rounds < 4

    def winning_sides(self):
        scores = self.side_scores()
        if self.wins == "together":
            return self.random.choice((["all"], []))
        if self.kind == "shared-win":
            behind, best = min(scores, key=scores.get), max(scores.values())
            self.moves.append(f"adjust {behind} {best - scores[behind]}")
            self.counters[behind][self.score_name] = best
            self.course.append(scores := self.side_scores())
        best = (min if self.kind in ("lowest", "believed") else max)(scores.values())
        tied = [side for side, score in scores.items() if score == best]
        return tied if self.kind == "shared-win" else tied[:1]

    def header(self):
        together = self.wins == "together"
        players = ", ".join(self.first_players)
        return [
            "game: freeform",
            "design: Market",
            f"players: {players}",
            *(f"team {name}: {', '.join(members)}" for name, members in self.teams.items()),
            f"wins: {self.wins}",
            f"turns: {'any' if self.kind == 'draft' else 'in order'}",
            f"shared: {self.score_name}=0, water=20" if together else "shared: none",
            "counters: gold=3" if together else f"counters: {self.score_name}=0, gold=3",
            f"target: {self.target or 'none'}",
            f"cards: {'market.csv' if self.listed else 'none'}",
        ]

    def close(self, won):
        scores = self.side_scores()
        losers = [side for side in scores if won and scores[side] != scores[won[0]]]
        if self.slip == "wrong-winner" and losers:
            self.plant(f"winner {losers[0]}")
        else:
            self.moves.append(f"winner {', '.join(won) or 'none'}")
        if self.slip == "game-over":
            self.plant("gold +0")

    def misspell(self, header):
        """The first player was misspelt, and that is mended after their first turn."""
        name = self.first_players[0]
        header[2] = header[2].replace(name, f"X{name}", 1)
        first = self.moves[0].partition(": ")[2]
        self.moves[:1] = [f"X{name}: {first}", f"fix 1 players: {', '.join(self.first_players)}"]

    def play(self):
        while self.goes_on():
            self.play_round()
        won = self.winning_sides()
        self.close(won)
        header = self.header()
        if self.kind == "respelled":
            self.misspell(header)
        winners = [player for player in self.counters if any(player in self.sides()[side] for side in won)]
        files = {"market.csv": "Card Name,Guild\n" + "".join(f"{card},invented\n" for card in CARDS)}
        counts = {
            "turns": self.turns,
            "rounds": self.rounds if self.kind == "draft" else None,
            "verbs": dict(self.verbs),
            "cards": dict(self.cards),
            "counters": self.counters,
            "water": self.water,
            "zones": {place: cards for place, cards in self.zones.items() if cards},
            "wins": self.wins,
            "winners": winners,
            "winning_sides": won,
            "sides": self.sides(),
            "side_scores": self.side_scores(),
            "course": self.course,
        }
        scores = {player: own[self.score_name] for player, own in self.counters.items()}
        winner = winners[0] if len(winners) == 1 else None
        return Simulated(header, self.moves, scores, winner, self.slip_at, counts, files)


def play(seed, slip=None):
    return Market(seed, "highest", slip).play()


def play_table(seed, kind):
    """Its counts hold each side's players and score, and as `course` those scores after each change."""
    return Market(seed, kind, None).play()
