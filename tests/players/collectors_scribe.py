"""Whoever logs the simulated collectors' game, with habits of their own."""

from itertools import groupby


class Scribe:
    def __init__(self, chance, box, whole_row):
        self.random, self.box = chance, box
        self.lines = []
        self.slip_at, self.slipping, self.sealed = None, False, True
        self.defined = {box.funding, *(box.cards if box.listed else ())}
        self.joins = chance.choice((0, 0.6, 1))
        self.says_end = chance.choice((0, 0.5, 1))
        self.says_names = chance.choice((0, 0.5, 1))
        self.shortens = chance.choice((0, 0, 0.7))
        self.logs_row = 1 if whole_row else chance.choice((1, 1, 0.7, 0))
        self.case = chance.choice((str, str, str.lower, str.upper))
        self.mover, self.moved, self.ended = None, False, True
        self.last = None

    def open_turn(self, mover):
        self.mover, self.moved, self.last = mover, False, None

    def close_turn(self, always):
        if always or not self.moved or self.random.random() < self.says_end:
            self.move("end")
            self.ended = True

    def slip(self):
        """The next move is the slip, and has a line to itself."""
        self.slipping = True

    def move(self, verb, cards=(), joinable=False):
        """An own-turn move needs a name only where no `end` opened its turn."""
        named = not (self.moved or self.ended) or self.random.random() < self.says_names
        self.moved, self.ended = True, False
        if joinable and self.last == "money" and not self.slipping and self.random.random() < 0.5:
            self.define(cards)
            if self.last == "money":
                self.lines[-1] += f", {self.listing(cards)}"
                return
        words = "hand none" if verb == "hand" and not cards else verb
        self.say(words, cards, by=self.mover if named else None)
        if not self.sealed:
            self.last = "money" if joinable else verb

    def say(self, words, cards=(), by=None):
        self.define(cards)
        text = f"{by + ': ' if by else ''}{self.case(words)} {self.listing(cards)}".strip()
        if self.slipping or self.sealed or len(self.lines[-1]) > 300 or self.random.random() >= self.joins:
            self.lines.append(text)
        else:
            self.lines[-1] += self.random.choice(("; ", ";", " ; ")) + text
        if self.slipping:
            self.slip_at = len(self.lines) - 1
        self.sealed, self.slipping, self.last = self.slipping, False, None

    def turn_up(self, cards):
        if not cards or self.random.random() >= self.logs_row:
            return
        self.define(cards)
        if self.last == "buy" and not self.slipping and self.random.random() < 0.4:
            self.lines[-1] += f" / {self.listing(cards)}"
            self.last = None
        else:
            self.say("row", cards)

    def define(self, cards):
        for card in cards:
            if card not in self.defined:
                self.defined.add(card)
                columns = " ".join(f"{key}={value}" for key, value in card.columns.items())
                self.lines.append(f'card "{card.name}" {columns}')
                self.sealed, self.last = True, None

    def listing(self, cards):
        items = []
        for card, run in groupby(cards):
            name, copies = self.spelling(card), len(list(run))
            forms = (f"{name} x{copies}", f"{copies} {name}", f"{copies}x {name}", ", ".join([name] * copies))
            items.append(name if copies == 1 else self.random.choice(forms))
        return ", ".join(items)

    def spelling(self, card):
        if self.random.random() < self.shortens:
            return self.case(" ".join(word[:5] for word in card.name.replace(",", "").split()))
        name = self.case(card.name)
        return self.random.choice((f'"{name}"', f"“{name}”")) if "," in name else name
