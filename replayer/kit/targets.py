"""Terms for cards in play and for targets: `Ben's Imp#2`, `Ana`, `me`, `Imp and Drake`, `all my monsters`."""

import re
from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from marshmallow import ValidationError, fields

from replayer.engine.columns import card_types
from replayer.engine.state import Setup
from replayer.kit.terms import CARD, Term, several, split_owner
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, did_you_mean, fold, listed
from replayer.text.tokens import check_move_size, find_player, masked, quote, read_whole, split, write_name
from schemas.fields import Field, Many, Part, Shape, Text, flag, whole

PLAYERS, CARDS = "player", "card"
"""What `all` takes besides a game's types of card."""

_NUMBERED = re.compile(r"(.+?) ?#([0-9]+)")
_POSSESSIVE = re.compile(r"'s? ", re.IGNORECASE)
_ALL = re.compile(r"(?:all|each|every) (?:of )?(?:the )?(.+)|both (players)", re.IGNORECASE)
_STATED = re.compile(r" \w+ ?=")
_AND = r",? and | & "


class Named(NamedTuple):
    """A card in play, with its number and its owner where they were stated; or with no card, a player."""

    card: str = ""
    copy: int = 0
    player: str = ""
    mine: bool = False
    """The player is whoever makes the move: `me`, `my Imp`."""
    every: str = ""
    """All cards of this type, in place of one card."""
    this: bool = False
    """The card whose text is being followed."""

    @property
    def key(self) -> tuple[str, int]:
        return self.card, self.copy

    @property
    def is_player(self) -> bool:
        return self.every == PLAYERS or not (self.card or self.every or self.this)


NOBODY = Named()
"""No owner was stated; or, of a card that is moved, it was not seen."""
_NAMED = Shape(Named, card=Text(), copy=whole(1), player=Text(), mine=flag(), every=Text(), this=flag())


def _read_card(text: str, setup: Setup) -> Named:
    """A card's whole name wins over an owner or a number that it seems to hold."""
    cards = setup.cards
    owner, text = (NOBODY, text) if cards.whole(text) else _split_owner(text, setup)
    number = 0
    if (numbered := _NUMBERED.fullmatch(text)) and not cards.whole(text):
        text, number = numbered[1], read_whole(numbered[2], least=1)
    if not owner.player and (mark := _POSSESSIVE.search(masked(text))) and not cards.candidates(text):
        raise Unreadable(
            f"No card is called {cited(text)}, and {cited(text[: mark.start()])} is not playing. "
            f"An owner is {listed(setup.players, 'or')}."
        )
    return Named(CARD.read(text, setup), number, owner.player, owner.mine)


def _split_owner(text: str, setup: Setup) -> tuple[Named, str]:
    if text[:3].lower() == "my " and not setup.cards.candidates(text):
        return Named(mine=True), text[3:]
    player, rest = split_owner(text, setup)
    return Named(player=player), rest


def _read_target(text: str, setup: Setup) -> Named:
    if player := find_player(text, setup.players):
        return Named(player=player)
    if not text:
        raise Unreadable("The target is missing. Name a player, or a card in play.")
    if not setup.cards.whole(text) and (named := _read_words(text, setup)):
        return named
    try:
        return _read_card(text, setup)
    except Unreadable:
        if (near := did_you_mean(text, setup.players)) and "'" not in text:
            raise Unreadable(f"{cited(text)} is no player, and no one card.{near}") from None
        raise


def _read_words(text: str, setup: Setup) -> Named | None:
    if fold(text) in ("me", "myself"):
        return Named(mine=True)
    if fold(text) in ("this", "this card", "itself"):
        return Named(this=True)
    found = _ALL.fullmatch(text)
    owner, rest = _split_owner(found[1] or found[2] if found else text, setup)
    if not found:
        is_life = owner != NOBODY and fold(rest) == setup.game.score_name and not setup.cards.whole(rest)
        return owner if is_life else None
    kinds = (*card_types(setup.game.columns), CARDS, *([PLAYERS] if owner == NOBODY else ()))
    if (kind := fold(rest).removesuffix("s")) in kinds:
        return owner._replace(every=kind)
    if setup.cards.candidates(text):
        return None
    raise Unreadable(
        f"`all` goes on with {listed((f'{kind}s' for kind in kinds), 'or')}, as in `all my cards`."
    )


def write_named(named: Named, name: str = "") -> str:
    if named.this or not (named.card or named.every):
        return "this" if named.this else "me" if named.mine else named.player or "?"
    owner = "my " if named.mine else f"{named.player}'s " if named.player else ""
    if named.every:
        return f"all {owner}{named.every}s"
    return f"{owner}{name or write_name(named.card)}{f'#{named.copy}' if named.copy else ''}"


def _read_targets(text: str, setup: Setup, joiner: str = f"{_AND}|,") -> tuple[Named, ...]:
    """A name may hold `and`, so the text is first tried as one target."""
    try:
        return (_read_target(text, setup),)
    except Unreadable:
        parts = split(text, joiner)
        if len(parts) == 1:
            raise
    check_move_size(len(parts))
    return tuple(_read_target(part, setup) for part in parts)


def _write_targets(targets: tuple[Named, ...]) -> str:
    def name(card: str) -> str:
        return quote(card) if len(targets) > 1 and re.search(_AND, card, re.IGNORECASE) else ""

    return " and ".join(write_named(named, name(named.card)) for named in targets)


def _stored(*, card: bool = False) -> Field:
    def check(named: Named) -> None:
        if not named.card and (card or named.copy or not any(named)):
            raise ValidationError("Must name a card." if card else "Must name a card or a player.")

    part = Part(_NAMED)
    part.validators.append(check)
    return part


class _OneOrMany(fields.Field[Any]):
    """One target is stored by itself, and several as a list."""

    def __init__(self) -> None:
        super().__init__()
        self._list = Many(_stored())

    def _serialize(self, value: Any, *_: Any, **__: Any) -> Any:
        stored: Any = self._list._serialize(value, None, None)
        return stored[0] if len(stored) == 1 else stored

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        return self._list.deserialize(value if isinstance(value, list) else [value])


def _any_target(setup: Setup) -> Iterator[str]:
    yield from (*setup.players, "me", *CARD.choices(setup))
    for owner in ("", "my ", *(f"{player}'s " for player in setup.players)):
        yield from (f"all {owner}{kind}s" for kind in card_types(setup.game.columns))


def _no_player(targets: tuple[Named, ...], setup: Setup) -> None:
    if player := next((named for named in targets if named.is_player), None):
        owner = player.player or setup.players[0]
        raise Unreadable(f"{write_named(player)} is a player. Name a card in play, as in `{owner}'s CARD`.")


def _read_moved(text: str, setup: Setup) -> Named:
    if text == "?":
        return NOBODY
    named = _read_target(text, setup)
    _no_player((named,), setup)
    return named


COPY: Term[Named] = Term("CARD", _read_card, write_named, _stored(card=True), CARD.choices, likely=False)
TARGET: Term[Named] = Term("TARGET", _read_target, write_named, _stored(), _any_target, likely=False)
TARGETS: Term[tuple[Named, ...]] = Term(
    "TARGET", _read_targets, _write_targets, _OneOrMany(), _any_target, likely=False
)
AIMED_AT = replace(TARGETS, read=partial(_read_targets, joiner=_AND))
"""For a list of cards, where a comma begins the next card."""
CARD_TARGETS = TARGETS.checked(_no_player).called("CARD")
MOVED: Term[Named] = Term("CARD", _read_moved, write_named, Part(_NAMED), CARD.choices, likely=False)
"""What an effect moves: a card, all of a type, or `?`."""


@dataclass(frozen=True, eq=False)
class _Stated(Term[Any]):
    """The number of copies stands before what is stated: `Imp x2 hp=1`."""

    def read_copies(self, item: str, setup: Setup) -> tuple[int, str]:
        cut = found.start() if (found := _STATED.search(masked(item))) else len(item)
        copies, name = setup.cards.copies(item[:cut])
        return copies, name + item[cut:]

    def write_copies(self, value: Any, copies: int) -> str:
        written = self.write(value)
        cut = found.start() if (found := _STATED.search(masked(written))) else len(written)
        return written if copies == 1 else f"{written[:cut]} x{copies}{written[cut:]}"


def as_they_lie(make: Callable[..., Any], **terms: Term[Any]) -> Term[tuple[Any, ...]]:
    """A zone's copies, each with any of these keys: `Drake#2 hp=3, Imp`. `make` has `card` and `copy` too."""

    def read(text: str, setup: Setup) -> Any:
        name, *pairs = split(text, f"(?={_STATED.pattern})")
        stated: dict[str, Any] = {}
        for key, _, value in (pair.partition("=") for pair in pairs):
            if fold(key) not in terms or fold(key) in stated:
                raise Unreadable(f"{cited(key)} doesn't fit. Give {listed(terms, 'or')}, once each.")
            stated[fold(key)] = terms[fold(key)].read(value.strip(), setup)
        named = _read_card(name, setup)
        if named.player or named.mine:
            raise Unreadable(f"The owner stands once, before the list: leave it out of {cited(name)}.")
        return make(*named.key, **stated)

    def write(seen: Any) -> str:
        stated = (
            f"{key}={term.write(it)}" for key, term in terms.items() if (it := getattr(seen, key)) is not None
        )
        return " ".join((write_named(Named(seen.card, seen.copy)), *stated))

    def check(cards: tuple[Any, ...], _: Setup) -> None:
        numbered = [(seen.card, seen.copy) for seen in cards if seen.copy]
        if len(set(numbered)) < len(numbered):
            raise Unreadable("Two copies of one card have the same number. Give each its own, or none.")

    shape = Shape(make, card=Text(), copy=whole(1), **{key: copy(term.field) for key, term in terms.items()})
    shown = f"CARD [{' '.join(f'{key}={term.shown}' for key, term in terms.items())}]"
    return several(_Stated(shown, read, write, Part(shape), CARD.choices, likely=False), none=True).checked(
        check
    )
