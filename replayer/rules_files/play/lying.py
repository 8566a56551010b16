"""What lies in one zone. Rules ask for a zone's first and last card, so each copy keeps its own place."""

from collections.abc import Mapping

from replayer.kit.places import Place
from replayer.rules_files.play.values import Held
from schemas.frozen import Frozen


class Lying(Frozen):
    seen: tuple[Held, ...] = ()
    """In their order of arrival."""
    unseen: int | None = 0
    """How many more there are; None where nobody knows."""
    on_top: int = 0
    """How many of the seen cards came after every unseen one."""

    @property
    def size(self) -> int | None:
        return None if self.unseen is None else len(self.seen) + self.unseen

    def named(self, name: str) -> list[Held]:
        return [card for card in self.seen if card.name == name]

    def plus(self, cards: tuple[Held, ...]) -> "Lying":
        return Lying(self.seen + cards, self.unseen, self.on_top + len(cards))

    def turned_up(self, card: Held) -> "Lying":
        """It was there already, below those that came later."""
        at = len(self.seen) - self.on_top
        return Lying((*self.seen[:at], card, *self.seen[at:]), self.unseen, self.on_top)

    def index(self, card: Held) -> int | None:
        for at, each in enumerate(self.seen):
            if each.serial == card.serial:
                return at
        return None

    def without(self, at: int) -> "Lying":
        was_on_top = at >= len(self.seen) - self.on_top
        return Lying(self.seen[:at] + self.seen[at + 1 :], self.unseen, self.on_top - was_on_top)

    def plus_unseen(self, count: int) -> "Lying":
        unseen = None if self.unseen is None else self.unseen + count
        return Lying(self.seen, unseen, 0 if count > 0 else self.on_top)


NO_CARDS = Lying()
Zones = Mapping[Place, Lying]
