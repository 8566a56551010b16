"""The moves of Aether World that are on offer now."""

from collections.abc import Iterable, Iterator, Sequence

from replayer.engine.offers import Choice, Offer, Pick, with_choices
from replayer.engine.state import State
from replayer.games.aether import combat, rules, verbs
from replayer.games.aether.aims import NO_AIM, Aim, aim_when_played, aim_when_used
from replayer.games.aether.columns import is_rechargeable, passes_defenders
from replayer.games.aether.decks import MOST_COPIES
from replayer.games.aether.table import COMBAT, DECKS, PLAY, PLAYS, SPELLS, ZONES, Table
from replayer.games.aether.view import place_of, tint
from replayer.kit.grammar import offer
from replayer.kit.instances import Copy, spread
from replayer.kit.places import Place
from replayer.kit.requirements import Requirement, broken, dimmed
from replayer.kit.targets import CARDS, Named, write_named
from replayer.kit.zone_offers import lying_in, move_offers, sync_offers
from replayer.kit.zones import NO_CARDS, UNKNOWN, Contents
from schemas.header import Card

Choices = tuple[Choice, ...]


def on_offer(state: State[Table]) -> list[Offer]:
    plays, fights = list(_plays(state)), list(_combat(state))
    usual = fights + plays if state.table.phase == COMBAT else plays + fights
    effects = (it._replace(group="Effect") for it in _effects(state))
    decks = zip(state.setup.players, DECKS, strict=True)
    losers = (Choice(name, name, not state.table.zones[deck].size) for name, deck in decks)
    deckout = offer(verbs.DECKOUT, "Deck out", player=Pick.of("Who could not draw", losers))
    offers = with_choices((*effects, *usual, *_uses(state), *_syncs(state), deckout._replace(group="More")))
    return sorted(offers, key=lambda it: it.group)


def _in_play(
    state: State[Table],
    seat: int,
    kind: str = "monster",
    needs: Sequence[Requirement[Table, Copy]] = (),
    *,
    owned: bool = False,
) -> Choices:
    """`needs` are those of the mover; but of the owner, where the choice names one."""
    owner, choices = state.setup.players[seat] if owned else "", []
    for copy, _ in spread(state.table.play[seat].every_run(), MOST_COPIES):
        card = state.setup.cards.get(copy.name)
        if card and kind in (CARDS, card.type):
            named = Named(card.name, copy.number, owner)
            choice = _choice(card, named)._replace(at=place_of(copy, card, seat))
            choices.append(dimmed(choice, broken(needs, state, copy, seat if owned else None)))
    return tuple(choices)


def _targets(state: State[Table], aim: Aim) -> Choices:
    seats = (1 - state.turn.seat, state.turn.seat)
    if aim.zone == PLAY.name:
        lying = [it for seat in seats if aim.cards for it in _in_play(state, seat, aim.cards, owned=True)]
    else:
        lying = [it for seat in reversed(seats) for it in _in_pile(state, Place(aim.zone, seat))]
    return (*(Choice(it, it) for it in state.setup.players if aim.players), *lying)


def _in_pile(state: State[Table], place: Place) -> Iterator[Choice]:
    owner, held = state.setup.players[place.seat or 0], state.table.zones[place]
    for card in state.setup.cards:
        if held.could_give((card.name,)):
            yield _choice(card, Named(card.name, player=owner))


def _choice(card: Card, named: Named | None = None) -> Choice:
    named = named or Named(card.name)
    text, label = write_named(named), write_named(named, card.name)
    return Choice(text, label, tint=tint(card), card=card.name, picture=card.picture)


def _aimed(
    state: State[Table], label: str, verb: str, cards: Iterable[tuple[Aim, Choice]]
) -> Iterator[Offer]:
    """One tab, in which a card is followed by just the targets that it can have."""
    by_aim: dict[Aim, list[Choice]] = {NO_AIM: []}
    for aim, choice in cards:
        by_aim.setdefault(aim, []).append(choice)
    for aim, choices in by_aim.items():
        card, targets = Pick.of(label, choices), Pick("On", _targets(state, aim))
        if not targets.choices:
            yield Offer(label, f"{verb} {{}}", (card,))
            continue
        yield Offer(label, f"{verb} {{}} on {{}}", (card, targets))
        picks = (card, targets, targets._replace(prompt="And on"))
        yield Offer(f"{verb} on two targets", f"{verb} {{}} on {{}} and {{}}", picks, "Effect")
        if not aim.players:
            yield Offer(f"{verb} on no target", f"{verb} {{}}", (card,), "Effect")


def _plays(state: State[Table]) -> Iterator[Offer]:
    setup = state.setup
    for kind, label in (("crystal", "Crystal"), ("spell", "Cast"), ("monster", "Summon")):
        cards = (card for card in setup.cards if (card.type or "spell") == kind)
        choices = (
            (aim_when_played(card, setup), dimmed(_choice(card), broken(rules.PLAYING, state, card)))
            for card in cards
        )
        yield from _aimed(state, label, "play", choices)


def _uses(state: State[Table]) -> Iterator[Offer]:
    seats, find = (state.turn.seat, 1 - state.turn.seat), state.setup.cards.or_blank
    lying = (it for seat in seats for it in _in_play(state, seat, CARDS, rules.USING, owned=True))
    usable = (it for it in lying if is_rechargeable(find(it.card)))
    return _aimed(state, "Use", "use", ((aim_when_used(find(it.card), state.setup), it) for it in usable))


def _combat(state: State[Table]) -> Iterator[Offer]:
    table, seat = state.table, state.turn.seat
    attackers = _in_play(state, seat, needs=combat.ATTACKING)
    if not attackers and table.play[seat].known:
        return
    if table.phase == SPELLS:
        defenders = Pick("Who defends", _in_play(state, 1 - seat), many=True)
        yield offer(verbs.DEFEND, "Defenders", defenders=defenders)
        yield offer(verbs.DEFEND, "No defenders", defenders="none")
    passing = tuple(it for it in attackers if passes_defenders(state.setup.cards.or_blank(it.card)))
    if combat.standing_defenders(table, 1 - seat) or (state.turn.partial and not table.combat.declared):
        for group, needs in (
            (tuple(it for it in attackers if it not in passing), combat.BEING_ATTACKED),
            (passing, ()),
        ):
            into = Pick("Into", _in_play(state, 1 - seat, needs=needs))
            yield offer(verbs.ATTACK, "Attack", attacker=Pick("Attack with", group), vs=into)
    direct = Pick("Attack life with", _in_play(state, seat, needs=combat.ATTACKING_LIFE))
    yield offer(verbs.ATTACK, "Attack life", attacker=direct)


def _syncs(state: State[Table]) -> Iterable[Offer]:
    table = state.table

    def contents(place: Place) -> Contents[str]:
        if place not in PLAYS:
            return table.zones[place]
        return NO_CARDS if table.play[PLAYS.index(place)].known else UNKNOWN

    return () if table.play[0].numbers_known else sync_offers(ZONES, state, contents)


def _effects(state: State[Table]) -> Iterator[Offer]:
    amount = Pick.of("How much", map(str, range(1, 6)), typed="number")
    change = Pick.of("By how much", ("+1", "+2", "+3", "-1", "-2", "-3"), typed="number")
    players, monsters = state.setup.players, _targets(state, Aim(cards="monster"))
    everyone = (*(f"all {it}'s monsters" for it in players), "all monsters")
    groups = tuple(Choice(text, text) for text in everyone if monsters)
    for hit in verbs.HITS:
        targets = (*_targets(state, Aim(True, "monster")), *groups, Choice("all players", "both players"))
        yield offer(hit, hit.name.split()[1], amount=amount, on=Pick.of("On", targets))
    yield Offer("draw", "{}: effect draw {}", (Pick.of("Who draws", players), amount))
    yield offer(verbs.DESTROY, "destroy", on=Pick.of("Destroy", _targets(state, Aim(cards=CARDS)) + groups))
    for verb in verbs.CHANGES:
        column, on = verb.name.split()[1], Pick.of("On", monsters + groups)
        yield offer(verb, column, amount=change, on=on)
        yield offer(verb, f"{column} this turn", amount=change, on=on, passing="until end of turn")
    in_play = ((PLAYS[seat], it) for seat in (0, 1) for it in _in_play(state, seat, CARDS))
    yield from move_offers(ZONES, state, (*in_play, *lying_in(ZONES, state, state.table.zones.__getitem__)))
    borrowed = Pick("Borrow", _in_play(state, 1 - state.turn.seat, owned=True))
    to = f"{players[state.turn.seat]}'s play"
    yield Offer("steal this turn", f"effect move {{}} from play to {to} until end of turn", (borrowed,))
    tokens = Pick.of("Token", (_choice(card) for card in state.setup.cards if card.type == "monster"))
    yield Offer("token", "effect move {} from out to {}'s play", (tokens, Pick.of("Whose", players)))
