"""Reading and writing the moves that name cards: the designer's verbs, and `sync`."""

import re
from contextlib import suppress

from replayer.engine.catalog import Catalog
from replayer.engine.shared_verbs import TOTALS
from replayer.engine.state import Setup
from replayer.games.freeform.arguments import Act, Sync
from replayer.games.freeform.counter_syntax import find_counter, no_such_counter
from replayer.games.freeform.words import SHARED, write_word
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, fold
from replayer.text.tokens import (
    check_move_size,
    is_quoted,
    items,
    masked,
    quote,
    split,
    split_player,
    unquote,
    write_copies,
)
from schemas.moves import Totals

_VERB = re.compile(r"[^\W\d_][\w'-]*")
_TO = re.compile(r"(?:^| )to(?= |$)", re.IGNORECASE)
_RANK_OF_SUIT = re.compile(r"[0-9]+ of ", re.IGNORECASE)
_POSSESSIVE = re.compile(r"'s(?= )", re.IGNORECASE)
_SYNC_FORMS = (
    "Write `sync ZONE NAME CARD, ...` (`shared` for a name, `none` for no cards) or `sync COUNTER NAME N`."
)

_Named = tuple[tuple[str, ...], tuple[str, ...]]
"""Whole names, one for each copy; and those of them that the card list doesn't have."""


def has_list(cards: Catalog) -> bool:
    """A list gives every card a count. Cards that were only pencilled in don't close the set of names."""
    return any(card.copies is not None for card in cards)


def _read_cards(text: str, cards: Catalog) -> _Named:
    counted = [(1, item) if _RANK_OF_SUIT.match(item) else cards.copies(item) for item in items(text)]
    check_move_size(sum(copies for copies, _ in counted))
    strict = has_list(cards)
    names = [name for copies, typed in counted for name in [_read_card(typed, cards, strict)] * copies]
    return tuple(names), tuple(name for name in dict.fromkeys(names) if strict and not cards.get(name))


def _read_card(typed: str, cards: Catalog, strict: bool) -> str:
    if card := cards.whole(typed):
        return card.name
    if not strict or is_quoted(typed):
        return _named(typed, "card")
    try:
        return cards.find(typed, if_unknown="").name
    except Unreadable as error:
        raise Unreadable(f"{error} In quotes, a name is taken as typed.") from None


def _named(typed: str, what: str) -> str:
    if not unquote(typed):
        raise Unreadable(f"A {what}'s name is missing.")
    return unquote(typed)


def _write_cards(cards: tuple[str, ...], unlisted: tuple[str, ...]) -> str:
    return write_copies(cards, lambda name: quote(name) if name in unlisted else write_word(name))


def read_act(words: str, setup: Setup) -> Act:
    first, _, rest = words.partition(" ")
    verb = unquote(first).lower()
    if not _VERB.fullmatch(verb):
        raise Unreadable(f"{cited(first)} can't be a verb. A move opens with one word, as in `recruit Mule`.")
    cut = max(_TO.finditer(masked(rest)), key=re.Match.start, default=None)
    if not cut or all(setup.cards.whole(setup.cards.copies(item)[1]) for item in items(rest)):
        return Act(verb, *_read_cards(rest, setup.cards))
    player, shared, zone = _split_owner(rest[cut.end() :].strip(), setup)
    if len(items(zone)) > 1:
        raise Unreadable("Cards go to one zone in a move. Put `;` between two moves.")
    return Act(verb, *_read_cards(rest[: cut.start()], setup.cards), _named(zone, "zone"), player, shared)


def _split_owner(text: str, setup: Setup) -> tuple[str, bool, str]:
    """The player or `shared` that opens the text, if one does, and the rest."""
    first, _, rest = text.partition(" ")
    if fold(first) == SHARED:
        return "", True, rest.strip()
    for spelling in (text, _POSSESSIVE.sub("", text, count=1)):
        player, rest = split_player(spelling, setup.players)
        if player and rest:
            return player, False, rest
    return "", False, text


def write_act(act: Act) -> str:
    owner = SHARED if act.shared else act.player and write_word(act.player)
    zone = quote(act.zone) if " " in act.zone else write_word(act.zone)
    destination = ("to", owner, zone) if act.zone else ()
    return " ".join(filter(None, (write_word(act.verb), _write_cards(act.cards, act.unlisted), *destination)))


def read_sync(text: str, setup: Setup) -> Sync:
    """The owner stands after the name, or before a name that is one word."""
    counters = setup.options["counters"]
    words = split(text, " ")
    for at in (*range(1, min(len(words), 8)), 0):
        player, shared, rest = _split_owner(" ".join(words[at:]), setup)
        name = " ".join(words[:at])
        if at == 0:
            name, rest = (*split(rest, " ", most=1), "")[:2]
        if not (player or shared) or not rest:
            continue
        if player and (counter := find_counter(name, counters)):
            return Sync(counter, TOTALS.read(f"{player} {rest}", setup).totals)
        if player and _reads_as_totals(f"{player} {rest}", setup):
            raise Unreadable(no_such_counter(name, counters))
        cards = ((), ()) if fold(rest) == "none" else _read_cards(rest, setup.cards)
        return Sync(_named(name, "zone"), (), player, *cards)
    raise Unreadable(_SYNC_FORMS)


def _reads_as_totals(text: str, setup: Setup) -> bool:
    with suppress(Unreadable):
        return bool(TOTALS.read(text, setup))
    return False


def write_sync(sync: Sync) -> str:
    name = quote(sync.name) if " " in sync.name or fold(sync.name) == "turn" else write_word(sync.name)
    if sync.totals:
        return f"{name} {TOTALS.write(Totals(sync.totals))}"
    return f"{name} {sync.player or SHARED} {_write_cards(sync.cards, sync.unlisted) or 'none'}"
