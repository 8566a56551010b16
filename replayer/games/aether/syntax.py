"""How the words after each verb are read and written."""

import re
from functools import partial
from itertools import groupby
from typing import Any

from replayer.engine.moves import CARDS_OR_NONE, Syntax
from replayer.engine.state import Setup
from replayer.games.aether import arguments
from replayer.games.aether.arguments import Aimed, Attack, Change, Defenders, Destroy, Named, Plays, Seen, Use
from replayer.games.aether.columns import aims_when_played, aims_when_used, is_rechargeable
from replayer.games.aether.naming import ON, VS, read_card, read_pair, read_target, write_named, write_on
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, fold
from replayer.text.tokens import (
    check_move_size,
    items,
    masked,
    read_owner,
    read_whole,
    read_yes_no,
    split,
    write_copies,
    write_name,
)
from schemas.header import Card

_STATED = re.compile(r" (\w+) ?= ?(\S+)$")


def _check_aim(card: Card, aims: bool, target: Named | None, verb: str) -> None:
    if aims and target is None:
        raise Unreadable(f"{card.name} needs a target: `{verb} {write_name(card.name)} on TARGET`.")
    if target is not None and not aims:
        if is_rechargeable(card) and aims_when_used(card):
            raise Unreadable(f"{card.name} takes its target when it is used: `play` it, then `use` it.")
        raise Unreadable(
            f"{card.name} has no damage or heal, so it takes no target. Log what its text did with `effect`."
        )


def _read_plays(text: str, setup: Setup) -> Plays:
    def counted(item: str) -> tuple[int, Card]:
        copies, typed = setup.cards.copies(item)
        return copies, setup.cards.find(typed)

    plays: list[Aimed] = []
    for item in items(text) or [""]:
        played, target = read_pair(item, ON, counted, partial(read_target, setup=setup), setup)
        copies, card = played
        _check_aim(card, aims_when_played(card), target, "play")
        check_move_size(len(plays) + copies)
        plays += [Aimed(card.name, target)] * copies
    return Plays(tuple(plays))


def _write_plays(plays: Plays) -> str:
    return ", ".join(
        write_copies(it.card for it in run) + write_on(aimed.on) for aimed, run in groupby(plays.cards)
    )


def _read_defenders(text: str, setup: Setup) -> Defenders:
    if not items(text):
        raise Unreadable("Name the defenders, or write `none`.")
    defenders: list[Named] = []
    for copies, typed in () if fold(text) == "none" else map(setup.cards.copies, items(text)):
        check_move_size(len(defenders) + copies)
        defenders += [read_card(typed, setup)] * copies
    return Defenders(tuple(defenders))


def _read_attack(text: str, setup: Setup) -> Attack:
    def attacked(words: str) -> Named | None:
        return None if fold(words) == "life" else read_target(words, setup)

    def attacking(words: str) -> Named:
        try:
            return read_card(words, setup)
        except Unreadable:
            if len(items(words)) > 1 or setup.cards.copies(words)[0] > 1:
                raise Unreadable("Each attack is a move of its own: `attack CARD; attack CARD`.") from None
            if ON.search(masked(words)):
                raise Unreadable("An attack names its defender after `vs`: `attack CARD vs CARD`.") from None
            raise

    return Attack(*read_pair(text, VS, attacking, attacked, setup))


def _write_attack(attack: Attack) -> str:
    return write_named(attack.attacker) + (f" vs {write_named(attack.vs)}" if attack.vs else "")


def _read_use(text: str, setup: Setup) -> Use:
    used, target = read_pair(
        text, ON, partial(read_card, setup=setup), partial(read_target, setup=setup), setup
    )
    card = setup.cards.or_blank(used.card)
    _check_aim(card, aims_when_used(card), target, "use")
    return Use(used, target)


def _amount_and_target(text: str) -> list[str]:
    parts = split(text, ON.pattern, most=1)
    if len(parts) != 2:
        raise Unreadable("Give a number, then `on` and the target.")
    return parts


def _read_hit_or_heal(text: str, setup: Setup) -> Change:
    amount, target = _amount_and_target(text)
    return Change(read_whole(amount, least=0), read_target(target, setup))


def _read_card_target(text: str, setup: Setup) -> Named:
    target = read_target(text, setup)
    if not target.card:
        raise Unreadable(f"{target.player} is a player. Name a card in play, as in `{target.player}'s CARD`.")
    return target


def _read_change(text: str, setup: Setup) -> Change:
    amount, target = _amount_and_target(text)
    return Change(read_whole(amount), _read_card_target(target, setup))


def _owner_and_cards(text: str, setup: Setup) -> tuple[str, str]:
    player, cards = read_owner(text, setup.players)
    if not items(cards):
        raise Unreadable(f"List {player}'s cards, or write `none`.")
    return player, cards


def _read_seen(item: str, setup: Setup) -> list[Seen]:
    stated: dict[str, Any] = {}
    while found := _STATED.search(masked(item)):
        key, item = fold(found[1]), item[: found.start()]
        if key not in ("hp", "attack", "defense", "charged") or key in stated:
            raise Unreadable(
                f"{cited(found[1])} doesn't fit. Give hp, attack, defense or charged, once each."
            )
        if key == "charged":
            stated[key] = read_yes_no(found[2])
        else:
            stated[key] = read_whole(found[2], least=1) if key == "hp" else read_whole(found[2])
    copies, typed = setup.cards.copies(item)
    named = read_card(typed, setup)
    if named.player:
        raise Unreadable(f"The owner stands once, before the list: leave it out of {cited(typed)}.")
    return [Seen(named.card, named.copy, **stated)] * copies


def _read_play_zone(text: str, setup: Setup) -> arguments.PlayZone:
    player, listed = _owner_and_cards(text, setup)
    cards: list[Seen] = []
    for item in () if fold(listed) == "none" else items(listed):
        cards += _read_seen(item, setup)
        check_move_size(len(cards))
    numbered = [(seen.card, seen.copy) for seen in cards if seen.copy]
    if len(set(numbered)) < len(numbered):
        raise Unreadable("Two copies of one card have the same number. Give each its own, or none.")
    return arguments.PlayZone(player, tuple(cards))


def _write_seen(seen: Seen, copies: int) -> str:
    numbers = (("hp", seen.hp), ("attack", seen.attack), ("defense", seen.defense))
    name = write_named(Named(seen.card, seen.copy))
    words = [name if copies == 1 else f"{name} x{copies}"]
    words += [f"{key}={value}" for key, value in numbers if value is not None]
    if seen.charged is not None:
        words.append(f"charged={'yes' if seen.charged else 'no'}")
    return " ".join(words)


def _write_play_zone(zone: arguments.PlayZone) -> str:
    cards = ", ".join(_write_seen(seen, len(list(run))) for seen, run in groupby(zone.cards))
    return f"{zone.player} {cards or 'none'}"


def _read_graveyard(text: str, setup: Setup) -> arguments.Graveyard:
    player, listed = _owner_and_cards(text, setup)
    return arguments.Graveyard(player, CARDS_OR_NONE.read(listed, setup).cards)


PLAYS = Syntax(arguments.PLAYS, _read_plays, _write_plays)
DEFENDERS = Syntax(
    arguments.DEFENDERS, _read_defenders, lambda it: ", ".join(map(write_named, it.defenders)) or "none"
)
ATTACK = Syntax(arguments.ATTACK, _read_attack, _write_attack)
USE = Syntax(arguments.USE, _read_use, lambda it: write_named(it.used) + write_on(it.on))
HIT_OR_HEAL = Syntax(arguments.HIT_OR_HEAL, _read_hit_or_heal, lambda it: f"{it.amount}{write_on(it.on)}")
CHANGE = Syntax(arguments.CHANGE, _read_change, lambda it: f"{it.amount:+}{write_on(it.on)}")
DESTROY = Syntax(
    arguments.DESTROY,
    lambda text, setup: Destroy(_read_card_target(text, setup)),
    lambda it: write_named(it.on),
)
PLAY_ZONE = Syntax(arguments.PLAY_ZONE, _read_play_zone, _write_play_zone)
GRAVEYARD = Syntax(
    arguments.GRAVEYARD, _read_graveyard, lambda it: f"{it.player} {write_copies(it.cards) or 'none'}"
)
