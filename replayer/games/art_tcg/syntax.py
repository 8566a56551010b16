"""What the moves of art-tcg state, and the patterns in which it is typed and stored."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby, product
from typing import NamedTuple, TypeVar

from replayer.engine.columns import title_of
from replayer.engine.state import Setup
from replayer.games.art_tcg.artworks import MENTION, UNSEEN, Mention, read_mention, write_mention
from replayer.games.art_tcg.categories import CRITERIA, MULTI, lists_of, meanings, read_category
from replayer.games.art_tcg.table import GALLERY, HAND
from replayer.kit.grammar import pattern
from replayer.kit.terms import COUNT, PLAYER, POINTS, Term, several, word
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, fold, listed
from replayer.text.tokens import check_move_size, items, quote, read_count, split, split_copies
from schemas import limits
from schemas.fields import Many, Part, Points, Shape, Text
from schemas.moves import Cards

C = TypeVar("C")

_SO_MANY = re.compile(r"([0-9]+)(?: (?:unseen )?cards?)?", re.IGNORECASE)
_VS = "vs|vs.|v|v.|versus|against"


class OneArtwork(NamedTuple):
    card: Mention


class Paid(NamedTuple):
    card: Mention
    zone: str = ""


class Payment(NamedTuple):
    cards: tuple[Paid, ...]
    category: str = ""


class Entrant(NamedTuple):
    """One side of a challenge: a card, a category, or a card in a category."""

    card: Mention = UNSEEN
    category: str = ""


class Pairing(NamedTuple):
    attacker: Entrant
    defender: Entrant


class Categories(NamedTuple):
    categories: tuple[str, ...]


class Call(NamedTuple):
    attacker: Points
    defender: Points


class HandSize(NamedTuple):
    player: str
    size: int

    @property
    def cards(self) -> tuple[Mention, ...]:
        return (UNSEEN,) * self.size


def _read_artwork(text: str, setup: Setup) -> Mention:
    """A listed title needs no quotes."""
    try:
        return read_mention(text, lists_of(setup.options))
    except Unreadable:
        for title in map(title_of, setup.cards):
            if fold(title) == fold(text):
                return Mention(title=title)
        raise


def _read_paid(text: str, setup: Setup) -> tuple[Paid, ...]:
    """The zone may stand on either side of the number: `? x3 from hand`, `? from hand x3`, `3 from hand`."""
    cards: list[Paid] = []
    for item in items(text) or [""]:
        words, *zones = split(item, r"(?<=[ ?_])from (?:the |my |his |her |their )?")
        copies, zone = split_copies(" from ".join(map(fold, zones)))
        if zones and zone not in (HAND.name, GALLERY.name):
            raise Unreadable(f"A card comes `from hand` or `from gallery`, not from {cited(zone)}.")
        if unseen := _SO_MANY.fullmatch(words):
            copies, words = read_count(unseen[1], least=1), "?"
        elif copies == 1:
            copies, words = split_copies(words)
        card = _read_artwork(words, setup)
        if card.title and copies > 1:
            raise Unreadable(f"{cited(card.title)} is one physical card, so there are no copies of it.")
        if card == UNSEEN and zone == GALLERY.name:
            raise Unreadable("`?` is a hand card. A gallery is face up, so name its card.")
        check_move_size(len(cards) + copies)
        cards += [Paid(card, zone)] * copies
    return tuple(cards)


def _write_paid(cards: Iterable[Paid]) -> str:
    """A title has no copies, so one that is used twice is written twice."""
    written: list[str] = []
    for (card, zone), run in groupby(cards):
        copies, source = len(list(run)), f" from {zone}" if zone else ""
        if card.title or copies == 1:
            written += [write_mention(card) + source] * copies
        else:
            written.append(f"{write_mention(card)} x{copies}{source}")
    return ", ".join(written)


def _artworks(*, unseen: bool = False, none: bool = False) -> Term[tuple[Mention, ...]]:
    def read(text: str, setup: Setup) -> tuple[Mention, ...]:
        cards = () if none and fold(text) in ("", "none", "empty", "0") else _read_paid(text, setup)
        if not unseen and any(paid.card == UNSEEN for paid in cards):
            raise Unreadable("This card lies face up, so `?` won't do. Give its colour and medium.")
        if any(paid.zone == GALLERY.name for paid in cards):
            raise Unreadable("`from gallery` belongs in `raise`, `switch` and `discard`. Leave it out here.")
        return tuple(paid.card for paid in cards)

    return replace(several(_ART, none=none), read=read, write=lambda it: _write_paid(map(Paid, it)) or "none")


def _only(cards: tuple[C, ...]) -> C:
    if len(cards) > 1:
        raise Unreadable("This move takes one artwork. If there were more, give each a move of its own.")
    return cards[0]


def _must_be_declaration(card: Mention, _: Setup) -> None:
    if not (card.title and card.color):
        raise Unreadable("Give the card's title in quotes, then its new colour and medium.")


def _read_entrant(text: str, setup: Setup) -> Entrant:
    words, *category = split(text, r"(?<=[ _])in ", most=1)
    if not category and meanings(words, lists_of(setup.options)):
        return Entrant(category=_CATEGORY.read(words, setup))
    if (card := _read_artwork(words, setup)) == UNSEEN:
        raise Unreadable("`?` is a hand card. Name a gallery card, or just its category.")
    return Entrant(card, _CATEGORY.read(category[0], setup) if category else "")


def _write_entrant(entrant: Entrant) -> str:
    card = "" if entrant.card == UNSEEN else write_mention(entrant.card)
    return " in ".join(filter(None, (card, entrant.category)))


def _read_ladder(text: str, setup: Setup) -> tuple[str, ...]:
    lists = lists_of(setup.options)
    names = [name for name in split(text, "[,>]") if name]
    if len(names) == 1 and not meanings(text, lists):
        names = split(text, "[ -]+")
    ranks = [read_category(name, lists) for name in names or [""]]
    criterion = max(CRITERIA, key=lambda criterion: len(set(ranks) & set(lists[criterion])))
    wanted = lists[criterion]
    # A table that lists both black and white has a card for each in its ladder.
    as_listed = setup.options[("colors", "mediums")[criterion]]
    if set(ranks) != set(wanted) or len(ranks) not in (len(wanted), len(as_listed)):
        raise Unreadable(f"A ladder has each of {listed(wanted, most=limits.CATEGORIES)} once, top first.")
    return tuple(dict.fromkeys(ranks))


def kinds(setup: Setup) -> list[Mention]:
    """Each colour in each medium."""
    return [Mention(*kind) for kind in product(*((*names, MULTI) for names in lists_of(setup.options)))]


def _every_artwork(setup: Setup) -> list[str]:
    return [*map(write_mention, kinds(setup)), *(quote(title_of(card)) for card in setup.cards)]


_CATEGORY: Term[str] = Term(
    "CATEGORY",
    lambda text, setup: read_category(text, lists_of(setup.options)),
    str,
    Text(),
    lambda setup: [name for names in lists_of(setup.options) for name in names],
)
_ART = Term("ART", _read_artwork, write_mention, Part(MENTION), _every_artwork, likely=False)
FACE_UP, ANY_CARDS = _artworks(), _artworks(unseen=True)
WHOLE_GALLERY, WHOLE_ZONE = _artworks(none=True), _artworks(unseen=True, none=True)
_ONE = replace(_ART, read=lambda text, setup: _only(FACE_UP.read(text, setup)))
DISCARD = replace(
    pattern("{card} [from {zone}]", Paid, card=_ART, zone=word(HAND.name, GALLERY.name)),
    read=lambda text, setup: _only(_read_paid(text, setup)),
)
_PAYMENT = replace(several(DISCARD), shown="ART from ZONE, ...", read=_read_paid, write=_write_paid)
_ENTRANT = Term(
    "ART",
    _read_entrant,
    _write_entrant,
    Part(Shape(Entrant, card=Part(MENTION), category=Text())),
    lambda setup: [*_CATEGORY.choices(setup), *_every_artwork(setup)],
    likely=False,
)
_MEETING = pattern(f"{{attacker}} {_VS} {{defender}}", attacker=_CATEGORY, defender=_CATEGORY)

PLACE = pattern("{cards}", Cards, cards=FACE_UP)
ONE_ARTWORK = pattern("{card}", OneArtwork, card=_ONE)
REDECLARATION = pattern("{card}", OneArtwork, card=_ONE.checked(_must_be_declaration).called('"TITLE" ART'))
RAISE = pattern("{category} with {cards}", Payment, category=_CATEGORY, cards=_PAYMENT)
SWITCH = pattern("[with] {cards}", Payment, cards=_PAYMENT)
PAIRING = pattern(f"{{attacker}} {_VS} {{defender}}", Pairing, attacker=_ENTRANT, defender=_ENTRANT)
CALL = pattern(f"{{attacker}} {_VS} {{defender}}", Call, attacker=POINTS, defender=POINTS)
MEETING = replace(
    _MEETING,
    read=lambda text, setup: Categories(tuple(_MEETING.read(text, setup))),
    write=lambda it: " vs ".join(it.categories),
    shape=Shape(Categories, categories=Many(Text(), least=2, most=2)),
)
ORDER = pattern(
    "{categories}",
    Categories,
    categories=replace(several(_CATEGORY, copies=False, most=limits.CATEGORIES), read=_read_ladder),
)
_SIZE = replace(COUNT, read=lambda text, _: read_count(fold(text).removesuffix("s").removesuffix(" card")))
HAND_SIZE = pattern("{player} {size}", HandSize, player=PLAYER, size=_SIZE)
