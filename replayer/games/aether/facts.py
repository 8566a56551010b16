"""What the moves of Aether World did, and how that is told."""

from collections.abc import Sequence

from replayer.games.aether.copies import Copy
from replayer.text.spelling import listed, plural
from schemas.frozen import Frozen
from schemas.header import Card


class Played(Frozen):
    seat: int
    card: Card
    number: int

    def tell(self, players: Sequence[str]) -> str:
        card = self.card
        if card.type != "monster":
            return ""
        attack, defense, hp = map(card.number, ("attack", "defense", "hp"))
        return f"{card.name}#{self.number} enters with {attack} attack, {defense} defense and {hp} HP."


class Used(Frozen):
    seat: int
    copy: Copy

    def tell(self, players: Sequence[str]) -> str:
        return f"{self.copy.label} is spent until {players[self.seat]}'s turn ends."


class Defended(Frozen):
    seat: int
    defenders: tuple[Copy, ...]

    def tell(self, players: Sequence[str]) -> str:
        if not self.defenders:
            return f"{players[self.seat]}'s life is open."
        return f"{players[self.seat]} stands behind {listed(copy.label for copy in self.defenders)}."


class Dealt(Frozen):
    """Damage by `seat`'s card, to a monster or to life. The damage of an `effect` has no `card`."""

    seat: int
    card: str
    amount: int
    to_life: bool

    def tell(self, players: Sequence[str]) -> str:
        return f"{self.card} deals {self.amount}." if self.to_life and self.card else ""


class Struck(Frozen):
    """One half of a fight."""

    striker: Copy
    attack: int
    defense: int

    def tell(self, players: Sequence[str]) -> str:
        arithmetic = f"{self.attack} attack − {self.defense} defense = {self.attack - self.defense}"
        if self.attack > self.defense:
            return f"{self.striker.label} strikes: {arithmetic}."
        return f"{self.striker.label} is blocked: {self.attack} attack against {self.defense} defense."


class Changed(Frozen):
    """A monster's `HP`, `attack` or `defense`."""

    seat: int
    copy: Copy
    what: str
    before: int
    after: int

    def tell(self, players: Sequence[str]) -> str:
        monster = f"{players[self.seat]}'s {self.copy.label}"
        if self.before == self.after:
            return f"{monster} stays at {self.after} {self.what}."
        return f"{monster} goes from {self.before} to {self.after} {self.what}."


class Wounded(Frozen):
    seat: int
    copy: Copy
    hp: int
    damage: int

    def tell(self, players: Sequence[str]) -> str:
        monster, left = f"{players[self.seat]}'s {self.copy.label}", self.hp - self.damage
        if left > 0:
            return f"{monster} has {self.hp} − {self.damage} = {left} HP."
        return f"{monster} had {self.hp} HP, and dies."


class Destroyed(Frozen):
    """By an effect, whatever its HP."""

    seat: int
    copy: Copy

    def tell(self, players: Sequence[str]) -> str:
        return f"{self.copy.label} goes to {players[self.seat]}'s graveyard."


class Drew(Frozen):
    """Cards beyond the one that opens each turn."""

    seat: int
    cards: int

    def tell(self, players: Sequence[str]) -> str:
        return f"{players[self.seat]} draws {plural(self.cards, 'card')}."


class DeckedOut(Frozen):
    seat: int

    def tell(self, players: Sequence[str]) -> str:
        return f"{players[self.seat]} has to draw from an empty deck."
