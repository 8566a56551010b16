"""The words after each verb: how they are read, written and stored."""

from collections.abc import Iterable
from itertools import groupby

from replayer.engine.moves import Syntax
from replayer.engine.state import Setup
from replayer.games.art_tcg.arguments import (
    GALLERY,
    HAND,
    Artworks,
    Call,
    Categories,
    Entrant,
    Gallery,
    HandSize,
    OneArtwork,
    Paid,
    Pairing,
    Payment,
)
from replayer.games.art_tcg.artwork_syntax import MENTION, UNSEEN, Mention, read_mention, write_mention
from replayer.games.art_tcg.categories import CRITERIA, Lists, lists_of, meanings, read_category
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, fold, listed
from replayer.text.tokens import (
    check_move_size,
    items,
    read_count,
    read_owner,
    read_points,
    split,
    split_copies,
    write_points,
)
from schemas import limits
from schemas.fields import Halves, Many, Part, Shape, Text, one_of, whole


def _read_copies(text: str, lists: Lists) -> list[Paid]:
    """The zone may stand on either side of the number: `? x3 from hand`, `? from hand x3`."""
    cards: list[Paid] = []
    for item in items(text) or [""]:
        copies, rest = split_copies(item)
        words, *zones = split(rest, r"(?<=[ ?_])from (?:the |my |his |her |their )?")
        zone = " from ".join(map(fold, zones))
        if zones and zone not in (HAND, GALLERY):
            raise Unreadable(f"A card comes `from hand` or `from gallery`, not from {cited(zone)}.")
        if copies == 1:
            copies, words = split_copies(words)
        card = read_mention(words, lists)
        if card.title and copies > 1:
            raise Unreadable(f"{cited(card.title)} is one physical card, so there are no copies of it.")
        if card == UNSEEN and zone == GALLERY:
            raise Unreadable("`?` is a hand card. A gallery is face up, so name its card.")
        check_move_size(len(cards) + copies)
        cards += [Paid(card, zone)] * copies
    return cards


def _read_face_up(text: str, setup: Setup) -> tuple[Mention, ...]:
    cards = _read_copies(text, lists_of(setup.options))
    if any(paid.card == UNSEEN for paid in cards):
        raise Unreadable("This card lies face up, so `?` won't do. Give its colour and medium.")
    if any(paid.zone == GALLERY for paid in cards):
        raise Unreadable("`from gallery` belongs in `raise`, `switch` and `discard`. Leave it out here.")
    return tuple(paid.card for paid in cards)


def _read_one(text: str, setup: Setup) -> OneArtwork:
    first, *others = _read_face_up(text, setup)
    if others:
        raise Unreadable("This move takes one artwork. If more were played, give each a move of its own.")
    return OneArtwork(first)


def _read_redeclaration(text: str, setup: Setup) -> OneArtwork:
    one = _read_one(text, setup)
    if not (one.card.title and one.card.color):
        raise Unreadable("Give the card's title in quotes, then its new colour and medium.")
    return one


def _read_discard(text: str, setup: Setup) -> Paid:
    first, *others = _read_copies(text, lists_of(setup.options))
    if others:
        raise Unreadable("A discard is one artwork. If more were discarded, give each a move of its own.")
    return first


def _read_raise(text: str, setup: Setup) -> Payment:
    category, *cards = split(text, r" with\b", most=1)
    if not cards:
        raise Unreadable("Write `raise CATEGORY with ARTWORK, ...`.")
    lists = lists_of(setup.options)
    return Payment(tuple(_read_copies(cards[0], lists)), read_category(category, lists))


def _read_switch(text: str, setup: Setup) -> Payment:
    return Payment(tuple(_read_copies(split(text, r"^with\b")[-1], lists_of(setup.options))))


def _sides(text: str) -> list[str]:
    sides = split(text, r" (?:vs\.?|v\.?|versus|against) ")
    if len(sides) != 2:
        raise Unreadable("Give the attacker's side, then `vs`, then the defender's.")
    return sides


def _read_entrant(text: str, lists: Lists) -> Entrant:
    words, *category = split(text, r"(?<=[ _])in ", most=1)
    if not category and meanings(words, lists):
        return Entrant(category=read_category(words, lists))
    card = read_mention(words, lists)
    if card == UNSEEN:
        raise Unreadable("`?` is a hand card. Name a gallery card, or just its category.")
    return Entrant(card, read_category(category[0], lists) if category else "")


def _read_order(text: str, setup: Setup) -> Categories:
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
    return Categories(tuple(dict.fromkeys(ranks)))


def _read_gallery(text: str, setup: Setup) -> Gallery:
    player, cards = read_owner(text, setup.players)
    return Gallery(player, () if fold(cards) in ("", "none", "empty") else _read_face_up(cards, setup))


def _read_hand_size(text: str, setup: Setup) -> HandSize:
    player, size = read_owner(text, setup.players)
    return HandSize(player, read_count(fold(size).removesuffix("s").removesuffix(" card")))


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


def _write_entrant(entrant: Entrant) -> str:
    card = "" if entrant.card == UNSEEN else write_mention(entrant.card)
    return " in ".join(filter(None, (card, entrant.category)))


_PAID = Shape(Paid, card=Part(MENTION), zone=one_of((HAND, GALLERY)))
_ONE = Shape(OneArtwork, card=Part(MENTION))
_ENTRANT = Shape(Entrant, card=Part(MENTION), category=Text())

ARTWORKS = Syntax(
    Shape(Artworks, cards=Many(Part(MENTION))),
    lambda text, setup: Artworks(_read_face_up(text, setup)),
    lambda it: _write_paid(map(Paid, it.cards)),
)
ONE_ARTWORK = Syntax(_ONE, _read_one, lambda it: write_mention(it.card))
REDECLARATION = Syntax(_ONE, _read_redeclaration, lambda it: write_mention(it.card))
DISCARD = Syntax(_PAID, _read_discard, lambda it: _write_paid([it]))
RAISE = Syntax(
    Shape(Payment, cards=Many(Part(_PAID)), category=Text()),
    _read_raise,
    lambda it: f"{it.category} with {_write_paid(it.cards)}",
)
SWITCH = Syntax(
    Shape(Payment, cards=Many(Part(_PAID))), _read_switch, lambda it: f"with {_write_paid(it.cards)}"
)
PAIRING = Syntax(
    Shape(Pairing, attacker=Part(_ENTRANT), defender=Part(_ENTRANT)),
    lambda text, setup: Pairing(*(_read_entrant(side, lists_of(setup.options)) for side in _sides(text))),
    lambda it: " vs ".join(map(_write_entrant, it)),
)
ORDER = Syntax(
    Shape(Categories, categories=Many(Text(), most=limits.CATEGORIES)),
    _read_order,
    lambda it: ", ".join(it.categories),
)
MEETING = Syntax(
    Shape(Categories, categories=Many(Text(), least=2, most=2)),
    lambda text, setup: Categories(tuple(read_category(s, lists_of(setup.options)) for s in _sides(text))),
    lambda it: " vs ".join(it.categories),
)
CALL = Syntax(
    Shape(Call, attacker=Halves(), defender=Halves()),
    lambda text, _: Call(*map(read_points, _sides(text))),
    lambda it: " vs ".join(map(write_points, it)),
)
WHOLE_GALLERY = Syntax(
    Shape(Gallery, player=Text(), cards=Many(Part(MENTION), least=0)),
    _read_gallery,
    lambda it: f"{it.player} {_write_paid(map(Paid, it.cards)) or 'none'}",
)
HAND_SIZE = Syntax(
    Shape(HandSize, player=Text(), size=whole(0, limits.COUNT)),
    _read_hand_size,
    lambda it: f"{it.player} {it.size}",
)
