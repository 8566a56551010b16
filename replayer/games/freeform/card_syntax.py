"""Reading and writing the moves that name cards: the designer's verbs, `effect move` and `sync`."""

import re
from contextlib import suppress

from replayer.engine.call_syntax import TOTALS
from replayer.engine.catalog import Catalog
from replayer.engine.state import ALL, Setup
from replayer.games.freeform.arguments import PLAYING_VERBS, UNSEEN, Act, Sync, Where
from replayer.games.freeform.counter_syntax import find_counter, no_such_counter
from replayer.games.freeform.table import with_effect
from replayer.games.freeform.words import SHARED, write_word
from replayer.kit.card_effects import takes_target
from replayer.text import tokens
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, fold
from replayer.text.tokens import is_quoted, items, masked, quote, split, split_player, unquote
from schemas.moves import Totals

_VERB = re.compile(r"[^\W\d_][\w'\u200c\u200d-]*")
_NUMBER = re.compile(r"([0-9]{1,6}(?:\.5|½)?)(?: cards?)?", re.IGNORECASE)
_RANK_OF_SUIT = re.compile(r"[0-9]+ of ", re.IGNORECASE)
_POSSESSIVE = re.compile(r"'s(?= )", re.IGNORECASE)
_SYNC_FORMS = (
    "Write `sync ZONE NAME CARD, ...` (`shared` for a name, `none` for no cards) or `sync COUNTER NAME N`."
)


def _read_cards(text: str, cards: Catalog) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Whole names, one for each copy; and those of them that the card list doesn't have."""
    counted = [(1, item) if _RANK_OF_SUIT.match(item) else cards.copies(item) for item in items(text)]
    tokens.check_move_size(sum(copies for copies, _ in counted))
    strict = any(card.copies is not None for card in cards)
    names = [name for copies, typed in counted for name in [_read_card(typed, cards, strict)] * copies]
    unlisted = (name for name in dict.fromkeys(names) if strict and name != UNSEEN and not cards.get(name))
    return tuple(names), tuple(unlisted)


def _read_card(typed: str, cards: Catalog, strict: bool) -> str:
    if card := cards.whole(typed):
        return card.name
    if not strict or is_quoted(typed) or typed == UNSEEN:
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
    def write(name: str) -> str:
        return name if name == UNSEEN else quote(name) if name in unlisted else write_word(name)

    return tokens.write_copies(cards, write)


def read_act(words: str, setup: Setup, by_effect: bool = False) -> Act:
    """`from` may be a word of an unlisted name, so outside an effect it needs an owner after it."""
    first, _, rest = words.partition(" ")
    if not _VERB.fullmatch(verb := unquote(first).lower()):
        raise Unreadable(f"{cited(first)} can't be a verb. A move opens with one word, as in `recruit Mule`.")
    rest, target = _cut_zone(rest, "to", setup)
    cards, source = _cut_zone(rest, "from", setup)
    has_owner = source.player or source.shared or tokens.find_player(source.zone, setup.players)
    if not (by_effect or has_owner or _NUMBER.fullmatch(cards)):
        cards, source = rest, Where()
    cards, on = _cut_targets(cards, setup) if verb in PLAYING_VERBS else (cards, ())
    act = Act(verb, **target._asdict(), source=source, quoted=is_quoted(first), on=on)
    if (number := _NUMBER.fullmatch(cards)) and not setup.cards.whole(cards):
        return act._replace(number=tokens.read_points(number[1]))
    if not setup.cards.whole(cards) and any(word in setup.game.verbs_by_word for word in _sentences(cards)):
        raise Unreadable("A full stop doesn't end a move. Put `;` between two moves, or a name in quotes.")
    named, unlisted = _read_cards(cards, setup.cards)
    return act._replace(cards=named, unlisted=unlisted)


def _sentences(text: str) -> list[str]:
    """What follows each full stop."""
    return [fold(part) for part in split(text, r"\. ")[1:]]


def _cut_targets(text: str, setup: Setup) -> tuple[str, tuple[str, ...]]:
    """`Spark on Ben and Mule`, where the card's effect has a TARGET. Anywhere else `on` is part of a name."""
    typed, *rest = split(text, " on ", most=1)
    fitting = setup.cards.candidates(typed) if rest and not setup.cards.whole(text) else ()
    if len(fitting) != 1 or not takes_target(with_effect(fitting[0].name, setup), setup):
        return text, ()
    names = tokens.read_names(rest[0], (*setup.players, *(card.name for card in setup.cards)))
    return typed, tuple(
        tokens.find_player(name, setup.players) or setup.cards.find(name, "").name for name in names
    )


def read_effect_move(text: str, setup: Setup) -> Act:
    moved = read_act(f"move {text}", setup, by_effect=True)
    if not moved.cards or not moved.zone:
        raise Unreadable("Write `effect move CARD, ... from ZONE to ZONE`, with `?` for an unseen card.")
    return moved


def _cut_zone(text: str, word: str, setup: Setup) -> tuple[str, Where]:
    """At the last such word, unless it is part of a listed name."""
    cut = max(
        re.finditer(f"(?:^| ){word}(?= |$)", masked(text), re.IGNORECASE), key=re.Match.start, default=None
    )
    if not cut or all(setup.cards.whole(setup.cards.copies(item)[1]) for item in items(text)):
        return text, Where()
    zone, player, shared = _split_owner(text[cut.end() :].strip(), setup)
    if word == "to" and (len(items(zone)) > 1 or _sentences(zone)):
        raise Unreadable("Cards go to one zone in a move. Put `;` between two moves.")
    return text[: cut.start()], Where(_named(zone, "zone"), player, shared)


def _split_owner(text: str, setup: Setup) -> Where:
    """The rest of the text, and the player or `shared` that opens it, if one does."""
    first, _, rest = text.partition(" ")
    if fold(first) == SHARED:
        return Where(rest.strip(), shared=True)
    for spelling in (text, _POSSESSIVE.sub("", text, count=1)):
        player, rest = split_player(spelling, setup.players)
        if player and rest:
            return Where(rest, player)
    return Where(text)


def write_where(word: str, where: Where) -> str:
    owner = SHARED if where.shared else where.player and write_word(where.player)
    zone = quote(where.zone) if " " in where.zone else write_word(where.zone)
    return " ".join(filter(None, (word, owner, zone))) if where.zone else ""


def write_act(act: Act) -> str:
    cards = _write_cards(act.cards, act.unlisted) if act.number is None else tokens.write_points(act.number)
    cards += f" on {' and '.join(map(write_word, act.on))}" if act.on else ""
    rest = " ".join(filter(None, (cards, write_where("from", act.source), write_where("to", act.target))))
    quoted = act.quoted or (not rest and fold(act.verb) == "round")
    return f"{quote(act.verb) if quoted else write_word(act.verb)} {rest}".strip()


def read_sync(text: str, setup: Setup) -> Sync:
    """The owner stands after the name, or before a name that is one word."""
    words = split(text, " ")
    for at in (*range(1, min(len(words), 8)), 0):
        rest, player, shared = _split_owner(" ".join(words[at:]), setup)
        name = " ".join(words[:at])
        if at == 0:
            name, rest = (*split(rest, " ", most=1), "")[:2]
        if not (player or shared) or not rest:
            continue
        counter = find_counter(name, setup, shared)
        if counter and (player or counter.owner == "table"):
            return Sync(counter.name, TOTALS.read(f"{player or ALL} {rest}", setup).totals)
        if player and _reads_as_totals(f"{player} {rest}", setup):
            raise Unreadable(no_such_counter(name, setup))
        cards = ((), ()) if fold(rest) == "none" else _read_cards(rest, setup.cards)
        return Sync(_named(name, "zone"), (), player, *cards)
    raise Unreadable(_SYNC_FORMS)


def _reads_as_totals(text: str, setup: Setup) -> bool:
    with suppress(Unreadable):
        return bool(TOTALS.read(text, setup))
    return False


def write_sync(sync: Sync) -> str:
    name = quote(sync.name) if " " in sync.name or fold(sync.name) == "turn" else write_word(sync.name)
    if sync.totals and sync.totals[0].player == ALL:
        return f"{name} {SHARED} {tokens.write_points(sync.totals[0].points)}"
    if sync.totals:
        return f"{name} {TOTALS.write(Totals(sync.totals))}"
    return f"{name} {sync.player or SHARED} {_write_cards(sync.cards, sync.unlisted) or 'none'}"
