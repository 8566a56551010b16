"""The table of a game of collectors."""

from replayer.kit.hidden_deck import UNTRACKED, Holdings
from replayer.kit.piles import EMPTY, Pile, pile_of, without
from schemas.frozen import Frozen

ROW_SIZE = 5
STARTING_DECK = 7


class Row(Frozen):
    """The auction row. Slots beyond `cards` hold something that was not logged."""

    cards: tuple[str, ...] = ()
    turned_up: Pile = EMPTY
    """The copies that have left the supply."""
    slots: int = ROW_SIZE
    """More than five once the table has overfilled it, so that the slip is reported once."""

    def emptied(self) -> "Row":
        """Its cards may or may not still be there, so they may turn up again."""
        return Row((), without(self.turned_up, pile_of(self.cards)), self.slots)


class ThisTurn(Frozen):
    value: int = 0
    in_play: Pile = EMPTY
    """Played cards that have yet to reach the discard pile."""
    action: str | None = None
    """The last action played."""


class Table(Frozen):
    holdings: tuple[Holdings, ...]
    row: Row
    turn: ThisTurn
    hinder: tuple[int, ...]
    old_news: Pile
    starter: str
    """The funding card of the starting decks. It stands for every funding card in a hidden hand."""

    @classmethod
    def dealt(cls, starter: str) -> "Table":
        deck = Holdings(unseen={starter: STARTING_DECK})
        return cls((deck, deck), Row(), ThisTurn(), (0, 0), EMPTY, starter)

    def changed(
        self, seat: int, holdings: Holdings, turn: ThisTurn | None = None, row: Row | None = None
    ) -> "Table":
        both = (self.holdings[0], holdings) if seat else (holdings, self.holdings[1])
        return Table(both, row or self.row, turn or self.turn, self.hinder, self.old_news, self.starter)

    def forgotten(self) -> "Table":
        return Table(
            (UNTRACKED, UNTRACKED), self.row.emptied(), ThisTurn(), (0, 0), self.old_news, self.starter
        )
