"""What the moves of collectors did, and how that is told."""

from collections.abc import Sequence

from replayer.engine.facts import Fact
from replayer.text.spelling import plural
from schemas.header import Card


class Played(Fact):
    seat: int
    card: Card
    copies: int
    value: int
    """What there is to spend afterwards."""

    def tell(self, players: Sequence[str]) -> str:
        value, draw, hinder = (
            self.card.number(column) * self.copies for column in ("value", "draw", "hinder")
        )
        parts = (
            f"{value:+} value, {self.value} to spend." if value else "",
            f"Draws {plural(draw, 'card')}." if draw else "",
            f"{players[1 - self.seat]} will refill to {hinder} fewer." if hinder else "",
        )
        return " ".join(part for part in parts if part)


class Exhibited(Fact):
    seat: int
    cards: tuple[Card, ...]
    bonus: int

    @property
    def prestige(self) -> int:
        return sum(card.number("prestige") for card in self.cards) + self.bonus

    def tell(self, players: Sequence[str]) -> str:
        categories = " and ".join(dict.fromkeys(card.word("category") or "Art" for card in self.cards))
        terms = " + ".join(str(card.number("prestige")) for card in self.cards)
        bonus = f" + {self.bonus} for a group of {len(self.cards)}" if self.bonus else ""
        return f"{categories}: {terms}{bonus} = {self.prestige} prestige."


class Bought(Fact):
    seat: int
    card: Card
    value: int

    def tell(self, players: Sequence[str]) -> str:
        return f"{self.card.name} costs {self.card.number('cost')}, leaving {self.value}."


class Wasted(Fact):
    seat: int
    value: int

    def tell(self, players: Sequence[str]) -> str:
        return f"{players[self.seat]} leaves {self.value} value unspent."
