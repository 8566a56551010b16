"""The cards of one match, and which of them a typed name means."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from replayer.engine.columns import renamed
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, did_you_mean, fold, listed, start_any, start_the_first
from replayer.text.tokens import check_move_size, items, split_copies, unquote
from schemas.header import Card

_EDITS_BEFORE_MERGING = 64


class _Listing:
    """Cards by name, with an index that is built when it is first needed."""

    def __init__(self, cards: Mapping[str, Card]) -> None:
        self.cards = cards

    @cached_property
    def by_spelling(self) -> dict[str, str]:
        """A card's name wins over another's former name."""
        others = {other: card.name for card in self.cards.values() for other in (*card.was, *card.spellings)}
        unstopped = {name.rstrip("."): name for name in self.cards if name.endswith(".")}
        spelled = {fold(spelling): name for spelling, name in (*others.items(), *unstopped.items())}
        return spelled | {fold(name): name for name in self.cards}


class Catalog:
    """The cards of a match by whole name. It never changes; an edited one shares most of the old."""

    def __init__(self, cards: Mapping[str, Card]) -> None:
        self._listed = _Listing(cards)
        self._edited: Mapping[str, Card] = {}
        self._having: dict[str, tuple[Card, ...]] = {}

    @classmethod
    def of(cls, cards: Iterable[Card]) -> "Catalog":
        return cls({card.name: card for card in cards})

    def get(self, name: str) -> Card | None:
        """By its exact name, or by one that it had before."""
        if card := self._named(name):
            return card
        card = self.whole(name)
        return card if card and name in card.was else None

    def _named(self, name: str) -> Card | None:
        return self._edited.get(name) or self._listed.cards.get(name)

    def having(self, column: str) -> tuple[Card, ...]:
        """The cards with something in this column. A turn's end asks, so the answer is kept."""
        if column not in self._having:
            self._having[column] = tuple(card for card in self if column in card.printed)
        return self._having[column]

    def or_blank(self, name: str) -> Card:
        """A correction can strike a card's definition, and the card is still on the table."""
        return self.get(name) or Card(name)

    def __iter__(self) -> Iterator[Card]:
        return iter(({**self._listed.cards, **self._edited} if self._edited else self._listed.cards).values())

    def __len__(self) -> int:
        return len(self._listed.cards) + sum(name not in self._listed.cards for name in self._edited)

    def __bool__(self) -> bool:
        return bool(self._listed.cards or self._edited)

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Catalog) and list(self) == list(other))

    def with_card(self, card: Card) -> "Catalog":
        if len(self._edited) >= _EDITS_BEFORE_MERGING:
            return Catalog.of((*self, card))
        edited = Catalog({})
        edited._listed, edited._edited = self._listed, {**self._edited, card.name: card}
        return edited

    def renamed(self, old: str, new: str) -> "Catalog":
        """The old name still finds the card."""
        if (other := self.whole(new)) and other.name != old and fold(other.name) == fold(new):
            raise Unreadable(f"Another card is called {cited(other.name)}. Choose another name.")
        return Catalog.of(renamed(card, new) if card.name == old else card for card in self)

    def whole(self, text: str) -> Card | None:
        """The card whose whole name this is, however it is spelled."""
        wanted = fold(unquote(text))
        for name, card in self._edited.items():
            if fold(name) == wanted:
                return card
        return self._named(self._listed.by_spelling.get(wanted, ""))

    def candidates(self, text: str) -> list[Card]:
        """A whole name wins; then the starts of its leading words; then of any of its words."""
        if card := self.whole(text):
            return [card]
        starts = _words(unquote(text))
        if not starts or text.isdecimal():  # `draw 2` is not about Maki 2.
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
