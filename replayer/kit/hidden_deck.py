"""One player's hidden cards, as far as the table can know them.

Every card was bought in public, so only the order of a shuffle is hidden. The cards of the current
shuffle that nobody has seen are `unseen`: `drawn` of them are in the hand and the rest are the deck, in
any arrangement. That makes "could this card be in hand?" exact.
"""

from collections.abc import Callable

from replayer.kit.piles import EMPTY, Pile, merged, minus, plus, size, without
from schemas.frozen import Frozen


class Holdings(Frozen):
    known: Pile = EMPTY
    """Certainly in the hand."""
    unseen: Pile = EMPTY
    drawn: int = 0
    discard: Pile = EMPTY
    bought: Pile = EMPTY
    """The turn on which each card was last bought since the reshuffle, to explain a finding."""
    tracked: bool = True
    """False after a gap, which could have changed any of this."""
    rival: "Holdings | None" = None
    """An impossible `hand` was either dealt wrongly or typed wrongly. This follows the second reading."""

    @property
    def hand_size(self) -> int:
        return size(self.known) + self.drawn

    @property
    def deck_size(self) -> int:
        return size(self.unseen) - self.drawn

    def could_hold(self, name: str) -> int:
        """The most copies of this card that can be in the hand."""
        return self.known.get(name, 0) + min(self.drawn, self.unseen.get(name, 0))

    def owns(self, name: str) -> int:
        copies = self.known.get(name, 0) + self.unseen.get(name, 0) + self.discard.get(name, 0)
        return max(copies, self.rival.owns(name)) if self.rival else copies

    def could_be(self, hand: Pile) -> bool:
        rest = without(hand, self.known)
        return size(hand) == self.hand_size and size(rest) == self.drawn and not without(rest, self.unseen)

    def favouring(self, allows: "Callable[[Holdings], bool]") -> "Holdings":
        """A move that only one of two readings allows shows which of them is true."""
        if self.rival is None or allows(self) == allows(self.rival):
            return self
        return self._replace(rival=None) if allows(self) else self.rival

    def refilled(self, hand_size: int, eager: bool) -> "Holdings":
        rival = self.rival and self.rival.refilled(hand_size, eager)
        refilled = self.draw(hand_size - self.hand_size, eager)
        return refilled._replace(rival=rival) if rival else refilled

    def draw(self, cards: int, eager: bool) -> "Holdings":
        """With deck and discard pile both empty, it draws what there is."""
        if not self.tracked:
            return self
        known, unseen, drawn, discard, bought = self.known, self.unseen, self.drawn, self.discard, self.bought
        rival = self.rival and self.rival.draw(cards, eager)
        while cards > 0:
            deck = size(unseen) - drawn
            if cards < deck:
                drawn += cards
                break
            cards -= deck
            known, unseen, drawn = merged(known, unseen), EMPTY, 0
            if not discard or not (cards or eager):
                break
            unseen, discard, bought = discard, EMPTY, EMPTY
        return Holdings(known, unseen, drawn, discard, bought, rival=rival)

    def take(self, name: str, copies: int) -> "Holdings":
        """Known copies first. One that can't be in hand is from the deck, else the discards, else nowhere."""
        known, unseen, drawn, discard = self.known, self.unseen, self.drawn, self.discard
        from_known = min(copies, known.get(name, 0))
        from_unseen = min(copies - from_known, unseen.get(name, 0))
        if from_known:
            known = minus(known, name, from_known)
        if from_unseen:
            unseen, drawn = minus(unseen, name, from_unseen), max(0, drawn - from_unseen)
        if rest := copies - from_known - from_unseen:
            discard = minus(discard, name, rest)
        rival = self.rival and self.rival.take(name, copies)
        return Holdings(known, unseen, drawn, discard, self.bought, self.tracked, rival)

    def discarding(self, name: str, copies: int = 1) -> "Holdings":
        if not self.tracked:
            return self
        rival = self.rival and self.rival.discarding(name, copies)
        return self._replace(discard=plus(self.discard, name, copies), rival=rival)

    def buying(self, name: str, turn: int) -> "Holdings":
        if not self.tracked:
            return self
        rival = self.rival and self.rival.buying(name, turn)
        return self._replace(
            discard=plus(self.discard, name), bought={**self.bought, name: turn}, rival=rival
        )

    def shown(self, hand: Pile) -> "Holdings":
        """The hand is as shown. What was wrongly thought to be in it is in the deck."""
        unseen = merged(self.known, self.unseen)
        discard = without(self.discard, without(hand, unseen))
        rival = (self.rival and self.rival.shown(hand)) if self.could_be(hand) else self._replace(rival=None)
        return Holdings(hand, without(unseen, hand), 0, discard, self.bought, self.tracked, rival)

    def fetching(self, name: str) -> "Holdings":
        """A card that is not in the discard pile comes from the deck, else from nowhere."""
        from_deck = name not in self.discard and self.deck_size > 0
        return self._replace(
            known=plus(self.known, name),
            unseen=minus(self.unseen, name) if from_deck else self.unseen,
            discard=minus(self.discard, name),
            rival=self.rival and self.rival.fetching(name),
        )

    def shuffled_in(self) -> "Holdings":
        """The discard pile joins the deck. Earlier draws may seem to come from it, which accuses nobody."""
        rival = self.rival and self.rival.shuffled_in()
        if not self.deck_size:
            return Holdings(merged(self.known, self.unseen), self.discard, tracked=self.tracked, rival=rival)
        return Holdings(self.known, merged(self.unseen, self.discard), self.drawn, rival=rival)


UNTRACKED = Holdings(tracked=False)
