"""One player's hidden cards, as far as the table can know them.

Every card was bought in public, so only the order of a shuffle is hidden. The cards of the current
shuffle that nobody has seen are `unseen`: `drawn` of them are in the hand and the rest are the deck, in
any arrangement. That makes "could this card be in hand?" exact.
"""

from typing import NamedTuple

from replayer.piles import EMPTY, Pile, merged, minus, plus, size, without


class Holdings(NamedTuple):
    known: Pile = EMPTY
    """Certainly in the hand."""
    unseen: Pile = EMPTY
    drawn: int = 0
    discard: Pile = EMPTY
    bought: Pile = EMPTY
    """The turn on which each card was last bought since the reshuffle, to explain a finding."""
    tracked: bool = True
    """False after a gap, which could have changed any of this."""

    @property
    def hand_size(self) -> int:
        return size(self.known) + self.drawn

    @property
    def deck_size(self) -> int:
        return size(self.unseen) - self.drawn

    def could_hold(self, name: str) -> int:
        """The most copies of this card that can be in the hand."""
        return self.known.get(name, 0) + min(self.drawn, self.unseen.get(name, 0))

    def could_be(self, hand: Pile) -> bool:
        rest = without(hand, self.known)
        return size(hand) == self.hand_size and size(rest) == self.drawn and not without(rest, self.unseen)

    def draw(self, cards: int, eager: bool) -> "Holdings":
        """With deck and discard pile both empty, it draws what there is."""
        known, unseen, drawn, discard, bought, tracked = self
        if not tracked:
            return self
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
        return Holdings(known, unseen, drawn, discard, bought)

    def take(self, name: str, copies: int) -> "Holdings":
        """Out of the hand: known copies first, which leaves the most open. See `could_hold` for how many."""
        known, unseen, drawn, discard, bought, tracked = self
        if from_known := min(copies, known.get(name, 0)):
            known = minus(known, name, from_known)
        if rest := copies - from_known:
            unseen, drawn = minus(unseen, name, rest), drawn - rest
        return Holdings(known, unseen, drawn, discard, bought, tracked)

    def take_anyway(self, name: str) -> "Holdings":
        """A card that can't be in the hand comes from the deck, else the discard pile, else nowhere."""
        if name in self.unseen:
            return self._replace(unseen=minus(self.unseen, name))
        return self._replace(discard=minus(self.discard, name))

    def discarding(self, name: str, copies: int = 1) -> "Holdings":
        known, unseen, drawn, discard, bought, tracked = self
        return (
            Holdings(known, unseen, drawn, plus(discard, name, copies), bought, tracked) if tracked else self
        )

    def buying(self, name: str, turn: int) -> "Holdings":
        known, unseen, drawn, discard, bought, tracked = self
        return (
            Holdings(known, unseen, drawn, plus(discard, name), {**bought, name: turn}) if tracked else self
        )

    def shown(self, hand: Pile) -> "Holdings":
        """The hand is as shown. What was wrongly thought to be in it is in the deck."""
        unseen = merged(self.known, self.unseen)
        discard = without(self.discard, without(hand, unseen))
        return self._replace(known=hand, unseen=without(unseen, hand), drawn=0, discard=discard)

    def fetching(self, name: str) -> "Holdings":
        return self._replace(known=plus(self.known, name), discard=minus(self.discard, name))

    def shuffled_in(self) -> "Holdings":
        """The discard pile joins the deck. Earlier draws may seem to come from it, which accuses nobody."""
        if not self.deck_size:
            return Holdings(merged(self.known, self.unseen), self.discard, tracked=self.tracked)
        return self._replace(unseen=merged(self.unseen, self.discard), discard=EMPTY, bought=EMPTY)


UNTRACKED = Holdings(tracked=False)
