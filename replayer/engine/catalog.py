"""The cards of one match, and which of them a typed name means."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, did_you_mean, fold, listed, start_any, start_the_first
from replayer.text.tokens import check_move_size, items, split_copies, unquote
from schemas.header import Card

_EDITS_BEFORE_MERGING = 64


class Catalog:
    """The cards of a match by whole name. It never changes; an edited one shares most of the old."""

    def __init__(self, listed_cards: Mapping[str, Card], edited: Mapping[str, Card] | None = None) -> None:
        self._listed = listed_cards
        self._edited = edited or {}

    @classmethod
    def of(cls, cards: Iterable[Card]) -> "Catalog":
        return cls({card.name: card for card in cards})

    def get(self, name: str) -> Card | None:
        return self._edited[name] if name in self._edited else self._listed.get(name)

    def or_blank(self, name: str) -> Card:
        """A correction can strike a card's definition, and the card is still on the table."""
        return self.get(name) or Card(name)

    def __iter__(self) -> Iterator[Card]:
        return iter(({**self._listed, **self._edited} if self._edited else self._listed).values())

    def __len__(self) -> int:
        return len(self._listed) + sum(name not in self._listed for name in self._edited)

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Catalog) and list(self) == list(other))

    def with_card(self, card: Card) -> "Catalog":
        edited = {**self._edited, card.name: card}
        if len(edited) > _EDITS_BEFORE_MERGING:
            return Catalog({**self._listed, **edited})
        return Catalog(self._listed, edited)

    @cached_property
    def _listed_spellings(self) -> dict[str, str]:
        return {fold(name): name for name in self._listed}

    def whole(self, text: str) -> Card | None:
        """The card whose whole name this is, however it is spelled."""
        wanted = fold(unquote(text))
        edited = next((name for name in self._edited if fold(name) == wanted), None)
        if edited or not self._edited:
            return self.get(edited or self._listed_spellings.get(wanted, ""))
        # An index for each edited catalog would be kept alive by every frame.
        return next((card for name, card in self._listed.items() if fold(name) == wanted), None)

    def candidates(self, text: str) -> list[Card]:
        """A whole name wins; then the starts of its leading words; then of any of its words."""
        if card := self.whole(text):
            return [card]
        starts = _words(unquote(text))
        if not starts:
            return []
        spelled = [(card, _words(card.name)) for card in self]
        leading = [card for card, words in spelled if start_the_first(starts, words)]
        return leading or [card for card, words in spelled if start_any(starts, words)]

    def find(self, text: str, if_unknown: str = " Define it first, with `card NAME type=...`.") -> Card:
        """`if_unknown` is the advice for a name that is near no card's."""
        fitting = self.candidates(text)
        if len(fitting) == 1:
            return fitting[0]
        if fitting:
            names = listed((card.name for card in fitting), "or")
            raise Unreadable(f"{cited(unquote(text))} could be {names}. Type more of the name.")
        if not text:
            raise Unreadable("A card's name is missing.")
        advice = did_you_mean(unquote(text), (card.name for card in self)) or if_unknown
        raise Unreadable(f"No card is called {cited(unquote(text))}.{advice}")

    def copies(self, item: str) -> tuple[int, str]:
        """`split_copies`, except that `7 Wonders` is one card where that is a whole name."""
        return (1, item) if self.whole(item) else split_copies(item)

    def read_list(self, text: str) -> tuple[str, ...]:
        """Whole names, one for each copy."""
        counted = [self.copies(item) for item in items(text)]
        if not counted:
            raise Unreadable("A card's name is missing.")
        check_move_size(sum(copies for copies, _ in counted))
        return tuple(name for copies, typed in counted for name in [self.find(typed).name] * copies)


def _words(name: str) -> list[str]:
    return [word.strip(',:()"') for word in fold(name).replace("-", " ").split()]
