"""The moves of Aether World that are on offer now."""

from collections.abc import Callable, Iterator

from replayer.engine.state import State
from replayer.engine.view import Choice, Offer, Pick, with_choices
from replayer.games.aether import decks
from replayer.games.aether.arguments import Named
from replayer.games.aether.columns import aims_when_played, aims_when_used, is_rechargeable
from replayer.games.aether.combat import standing_defenders
from replayer.games.aether.copies import Copy
from replayer.games.aether.naming import write_named
from replayer.games.aether.table import COMBAT, SPELLS, SUMMONS, Table
from replayer.games.aether.view import place_of, spread, tint
from replayer.text.tokens import write_name
from schemas.header import Card

Choices = tuple[Choice, ...]


def on_offer(state: State[Table]) -> list[Offer]:
    plays, fights = list(_plays(state)), list(_combat(state))
    in_combat = state.table.phase == COMBAT
    offers = (*(fights + plays if in_combat else plays + fights), *_uses(state), *_effects(state))
    return with_choices(offers)


def _in_play(
    state: State[Table],
    seat: int,
    wanted: Callable[[Card], bool],
    fits: Callable[[Copy], bool] = lambda _: True,
    *,
    with_owner: bool = False,
) -> Choices:
    owner = state.setup.players[seat] if with_owner else ""
    return tuple(
        Choice(
            write_named(Named(copy.name, copy.number, owner)),
            f"{owner}'s {copy.label}" if owner else copy.label,
            fits(copy),
            tint(card),
            place_of(copy, card, seat),
        )
        for copy, _ in spread(state.table.sides[seat])
        if wanted(card := state.setup.cards.or_blank(copy.name))
    )


def _on_either_side(state: State[Table], wanted: Callable[[Card], bool]) -> Choices:
    seats = (1 - state.turn.seat, state.turn.seat)
    return tuple(choice for seat in seats for choice in _in_play(state, seat, wanted, with_owner=True))


def _is_monster(card: Card) -> bool:
    return card.type == "monster"


def _players(state: State[Table]) -> Choices:
    return tuple(Choice(player, player) for player in state.setup.players)


def _target(state: State[Table]) -> Pick:
    return Pick("On", (*_players(state), *_on_either_side(state, _is_monster)))


def _combat(state: State[Table]) -> Iterator[Offer]:
    table, seat = state.table, state.turn.seat
    combat, may_fight = table.combat, table.phase != SUMMONS
    attackers = _in_play(
        state, seat, _is_monster, lambda copy: may_fight and copy.key not in combat.attackers
    )
    if not attackers and table.sides[seat].play_known:
        return
    if table.phase == SPELLS:
        yield Offer(
            "Defenders", "defend {}", (Pick("Who defends", _in_play(state, 1 - seat, _is_monster), True),)
        )
        yield Offer("No defenders", "defend none")
    unlogged = state.turn.partial and not combat.declared
    if unlogged or standing_defenders(table, 1 - seat, "all_dead"):
        defenders = _in_play(
            state, 1 - seat, _is_monster, lambda copy: unlogged or copy.key in combat.defenders
        )
        yield Offer("Attack", "attack {} vs {}", (Pick("Attack with", attackers), Pick("Into", defenders)))
    guarded = bool(standing_defenders(table, 1 - seat, state.setup.options["direct_attack"]))
    direct = tuple(choice._replace(fits=choice.fits and not guarded) for choice in attackers)
    yield Offer("Attack life", "attack {}", (Pick("Attack life with", direct),))


def _could_play(state: State[Table], card: Card) -> bool:
    table, seat = state.table, state.turn.seat
    side = table.sides[seat]
    deck_list = state.setup.options[decks.list_key(state.setup.players[seat])]
    played = side.played.get(card.name, 0)
    if side.hand == 0 or (deck_list is not None and played >= deck_list.get(card.name, 0)):
        return False
    if card.type == "crystal":
        return not table.crystal
    return played < decks.MOST_COPIES and (card.type != "spell" or table.phase == SPELLS)


def _plays(state: State[Table]) -> Iterator[Offer]:
    for kind, label in (("crystal", "Crystal"), ("spell", "Cast"), ("monster", "Summon")):
        cards = [card for card in state.setup.cards if card.type == kind]
        plain, aimed = (
            tuple(
                Choice(write_name(card.name), card.name, _could_play(state, card), tint(card))
                for card in cards
                if aims_when_played(card) == aims
            )
            for aims in (False, True)
        )
        yield Offer(label, "play {}", (Pick(label, plain),))
        if aimed:
            yield Offer(f"{label} on a target", "play {} on {}", (Pick(label, aimed), _target(state)))


def _uses(state: State[Table]) -> Iterator[Offer]:
    def usable(aims: bool) -> Pick:
        def wanted(card: Card) -> bool:
            return is_rechargeable(card) and aims_when_used(card) == aims

        seats = (state.turn.seat, 1 - state.turn.seat)
        sides = (_in_play(state, seat, wanted, lambda copy: copy.charged, with_owner=True) for seat in seats)
        return Pick("Use", tuple(choice for side in sides for choice in side))

    yield Offer("Use", "use {}", (usable(aims=False),))
    yield Offer("Use on a target", "use {} on {}", (usable(aims=True), _target(state)))


def _effects(state: State[Table]) -> Iterator[Offer]:
    amount = Pick("How much", tuple(Choice(str(n), str(n)) for n in range(1, 6)))
    change = Pick("By how much", tuple(Choice(f"{n:+}", f"{n:+}") for n in (1, 2, 3, -1, -2, -3)))
    monster = Pick("On", _on_either_side(state, _is_monster))
    for verb in ("damage", "heal"):
        yield Offer(f"Effect: {verb}", f"effect {verb} {{}} on {{}}", (amount, _target(state)))
    yield Offer("Effect: draw", "{}: effect draw {}", (Pick("Who draws", _players(state)), amount))
    yield Offer(
        "Effect: destroy", "effect destroy {}", (Pick("Destroy", _on_either_side(state, lambda _: True)),)
    )
    for verb in ("attack", "defense"):
        yield Offer(f"Effect: {verb}", f"effect {verb} {{}} on {{}}", (change, monster))
    losers = tuple(
        choice._replace(fits=not side.deck)
        for choice, side in zip(_players(state), state.table.sides, strict=True)
    )
    yield Offer("Deck out", "deckout {}", (Pick("Who could not draw", losers),))
