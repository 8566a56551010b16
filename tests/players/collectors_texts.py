"""Simulated collectors whose cards have texts that move other cards, and whose logger may miss turns."""

from tests.players.collectors import KitchenTable
from tests.players.collectors_box import Card

# A card's name, the zones that it moves a card between, and whether the logger sees that card.
TEXTS = (
    ("Purge", "hand", "out", True),
    ("Secret Sale", "hand", "out", False),
    ("Free Pick", "row", "discard", True),
    ("Restoration", "old news", "hand", True),
    ("Audit", "opponent's hand", "opponent's discard", False),
    ("Heist", "opponent's hand", "hand", False),
    ("Survey", "deck", "deck", True),
    ("Storage", "discard", "deck", True),
    ("Clearance", "deck", "discard", False),
    ("Commission", "supply", "discard", False),
    ("Consignment", "hand", "supply", True),
)
LISTED = {
    name: f"move {'TARGET' if seen else '?'} from {source} to {target}"
    for name, source, target, seen in TEXTS
}


class TableWithTexts(KitchenTable):
    def __init__(self, seed, gaps):
        super().__init__(seed, None)
        chance = self.random
        self.gaps, self.old_news, self.missed_from = gaps, [], None
        self.in_the_list = self.box.listed and chance.random() < 0.5
        added = [
            *(Card(name, "action", 2, 1, effect=name) for name, *_ in chance.sample(TEXTS, 6)),
            Card("Trophy", "investment", 2, 2, value=1, prestige=1),
            Card("Crossover", "art", 2, 2, category="Baroque / Renaissance", prestige=1),
        ]
        self.box.cards.extend(added)
        self.box = self.box._replace(cells=LISTED if self.in_the_list else {})
        self.scribe.defined.update(added if self.box.listed else ())
        self.supply += [card for card in added for _ in range(card.count)]
        chance.shuffle(self.supply)

    def pile(self, zone):
        player = self.other if zone.startswith("opponent") else self.mover
        shared = {"row": self.row, "old news": self.old_news, "supply": self.supply, "out": []}
        return shared[zone] if zone in shared else getattr(player, zone.removeprefix("opponent's "))

    def play_cards(self, cards):
        if cards[0].effect not in LISTED:
            super().play_cards(cards)
            for card in cards:
                if card.prestige and not self.winner:
                    self.score(self.mover, card.prestige)
            return
        (action,) = cards
        _, source, target, seen = next(text for text in TEXTS if text[0] == action.name)
        self.mover.hand.remove(action)
        if source == "deck" and not self.mover.deck:
            self.shuffle(self.mover)
        card = self.random.choice(self.pile(source)) if self.pile(source) else None
        self.log_text(action, card, source, target, seen)
        if card:
            self.pile(source).remove(card)
            self.pile(target).insert(self.random.randint(0, len(self.pile(target))), card)
        if card and source == "row":
            self.replenish(1)
        (self.mover.discard if self.options["played_cards"] == "immediate" else self.in_play).append(action)

    def log_text(self, action, card, source, target, seen):
        scribe = self.scribe
        scribe.define([card] if card and seen else [])
        named = scribe.spelling(card) if card and seen else "?"
        scribe.move("play", [action])
        if self.in_the_list and card and seen:
            scribe.lines[-1] += f" on {named}"
        elif card and not self.in_the_list:
            scribe.say(f"effect move {named} from {source} to {target}".replace("opponent", self.other.name))

    def exhibit(self, groups):
        """One group a line, so that a card of two categories leaves no doubt."""
        for group in groups:
            crossovers = [card for card in self.mover.hand if "/" in card.category and card not in group]
            if group[0].category in ("Baroque", "Renaissance"):
                group += crossovers
            if not self.winner and all(self.mover.hand.count(card) >= group.count(card) for card in group):
                super().exhibit([group])
                self.old_news += group

    def some_money(self, playable):
        """A Trophy may win the game, so nothing follows it in its line."""
        money = super().some_money(playable)
        return next(([card] for card in money if card.prestige), money)

    def step(self):
        scribe, chance = self.scribe, self.random
        if self.gaps and self.missed_from is None and chance.random() < 0.02:
            self.missed_from, scribe.sealed, scribe.last = len(scribe.lines), True, None
        elif self.missed_from is not None and chance.random() < 0.15:
            self.catch_up()
        return super().step()

    def call_scores(self):
        if self.winner and self.missed_from is not None:
            self.catch_up()
        super().call_scores()

    def catch_up(self):
        """Only the pencilled cards survive the gap. Some zones are then synced, in any order."""
        scribe, chance = self.scribe, self.random
        missed = scribe.lines[self.missed_from :]
        scribe.lines[self.missed_from :] = [line for line in missed if line.startswith("card ")]
        self.missed_from, scribe.sealed = None, True
        scribe.say("gap")
        zones = [("sync row", self.row, True), ("sync old news", self.old_news, True)]
        for player in self.players:
            zones += [
                (f"sync hand {player.name}", player.hand, chance.random() < 0.4),
                (f"sync deck {player.name}", player.deck, chance.random() < 0.2),
                (f"sync discard {player.name}", player.discard, True),
                (f"sync play {player.name}", self.in_play if player is self.mover else [], True),
            ]
        lines = chance.sample(zones, chance.choice((0, 3, 7, len(zones))))
        lines.insert(chance.randint(0, len(lines)), (f"sync turn {self.mover.name}", None, False))
        for words, cards, seen in lines:
            if cards is None or not (cards and seen):
                scribe.say(words if cards is None else f"{words} {f'? x{len(cards)}' if cards else 'none'}")
            else:
                scribe.say(words, sorted(cards))
        scribe.say(f"sync score {', '.join(f'{player.name} {player.prestige}' for player in self.players)}")


def play(seed, gaps=False):
    return TableWithTexts(seed, gaps).play()
