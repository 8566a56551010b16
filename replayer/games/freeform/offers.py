"""The moves on offer in a freeform game: the verbs used so far, and each counter up or down by one."""

from collections.abc import Iterator

from replayer.engine.offers import Choice, CounterButton, Offer, Pick, with_choices
from replayer.engine.state import State
from replayer.games.freeform.arguments import PLAYING_VERBS, Act, Change, Where
from replayer.games.freeform.card_syntax import write_act, write_where
from replayer.games.freeform.counter_syntax import write_change
from replayer.games.freeform.table import Table, counters_of, with_effect, zone_key
from replayer.games.freeform.words import SHARED, write_word
from replayer.kit.card_effects import takes_target
from replayer.kit.places import Place
from replayer.text.spelling import fold
from replayer.text.tokens import quote

_MOST_VERBS = 16
_COMMON_VERBS = {"play": "board", "discard": "discards"}
"""So that cards can be tapped before the designer has typed a verb of their own."""
_NUMBER = Pick.of("How many", map(str, range(11)), typed="number")


def on_offer(state: State[Table]) -> list[Offer]:
    """Verbs and cards keep their order all through the match."""
    cards = Pick.of("Which card", _cards(state), typed="name")
    uses = (use for use in _verb_uses(state) if cards.choices or not use.cards)
    verbs = [offer for use in uses for offer in _with_targets(use, _verb(use, cards), state)]
    zones = tuple(
        Choice(write_where("to", _where(it, state)), it.tell(state.setup.players))
        for it in state.table.zones.used
    )
    to = Pick("To", (*zones, Choice("to out", "out of the game")))
    return [
        *(offer._replace(player=player) for player in _movers(state) for offer in verbs),
        *_counters(state),
        *([Offer("move", "effect move {} {}", (cards, to), group="Effect")] if cards.choices else ()),
    ]


def _movers(state: State[Table]) -> list[str]:
    """Where any player may move, the likeliest is the one after the last."""
    setup, turn = state.setup, state.turn
    if setup.options["turns"] != "any":
        return [""]
    first = turn.seat if turn.untouched else setup.next_seat(turn.seat)
    return [setup.players[seat] for seat in sorted(setup.seated, key=lambda seat: seat < first)]


def _verb_uses(state: State[Table]) -> list[Act]:
    setup = state.setup
    taken = {fold(name) for name in (*setup.players, *(it.name for it in counters_of(setup.options)))}
    uses = {verb: Act(verb, ("",), zone=zone) for verb, zone in _COMMON_VERBS.items() if verb not in taken}
    uses |= {word: use for word, use in state.table.verb_uses.items() if use.zone or word not in uses}
    return list(uses.values())[:_MOST_VERBS]


def _verb(use: Act, cards: Pick) -> Offer:
    bare, to = Act(use.verb, quoted=use.quoted), write_where("to", use.target)
    if not use.cards and use.number is None:
        return Offer(f"{use.verb} {to}".strip(), f"{write_act(bare)} {to}".strip())
    template = f"{write_act(bare)} {{}} {to}".strip()
    return Offer(f"{use.verb} … {to}".strip(), template, (cards if use.cards else _NUMBER,))


def _with_targets(use: Act, offer: Offer, state: State[Table]) -> list[Offer]:
    """A card whose effect has a TARGET goes on to a second pick, in the same tab."""
    setup = state.setup
    if not (setup.options["effects"] and use.cards and use.verb in PLAYING_VERBS):
        return [offer]
    (cards,) = offer.picks
    aimed = tuple(it for it in cards.choices if it.card and takes_target(with_effect(it.card, setup), setup))
    names = {it.card for it in aimed}
    others = tuple(it for it in cards.choices if it.card not in names)
    players = (Choice(write_word(setup.players[seat]), setup.players[seat]) for seat in setup.seated)
    lying = (Choice(write_word(it.name), it.name) for it in state.table.cards.values() if it.places)
    on = offer._replace(
        template=offer.template.replace("{}", "{} on {}"),
        picks=(Pick(cards.prompt, aimed), Pick("On", (*players, *lying))),
    )
    return [offer._replace(picks=(cards._replace(choices=others),)), *with_choices([on])]


def _cards(state: State[Table]) -> Iterator[Choice]:
    """The list, then the unlisted cards as they came, then each stack on the table."""
    listed, table = state.setup.cards, state.table
    yield from (Choice(write_word(it.name), it.name, card=it.name, picture=it.picture) for it in listed)
    yield from (Choice(quote(it.name), it.name) for it in table.cards.values() if not listed.get(it.name))
    for place, held in table.zones.used.items():
        source = write_where("from", _where(place, state))
        for name in held.seen:
            yield Choice(f"{quote(name)} {source}", name, at=(zone_key(place), name), table_only=True)


def _where(place: Place, state: State[Table]) -> Where:
    owner = "" if place.seat is None else state.setup.players[place.seat]
    return Where(place.zone, owner, shared=not owner)


def _counters(state: State[Table]) -> Iterator[Offer]:
    setup = state.setup
    for at, counter in enumerate(counters_of(setup.options)):
        for seat in setup.seated if counter.owner == "player" else (None,):
            for amount in (1, -1):
                player = "" if seat is None else setup.players[seat]
                line = write_change(Change(counter.name, amount, player=player, shared=seat is None))
                label = f"{player or SHARED} {counter.name} {amount:+}"
                yield Offer(label, line, button=CounterButton(seat, counter.name if at else "", amount))
