"""The verbs of art-tcg."""

from collections.abc import Callable
from functools import partial
from typing import Any

from replayer.engine.moves import Maker, Verb
from replayer.engine.step import Step
from replayer.games.art_tcg import challenges, ladder, placing, syntax, zones
from replayer.games.art_tcg.declarations import redeclare
from replayer.games.art_tcg.table import BASEMENT, DECK, GALLERY, ZONES, Table
from replayer.kit.grammar import NOTHING, either, pattern, verb
from replayer.kit.terms import PLAYER
from replayer.kit.zone_verbs import SyncZone, move_verb, sync_verb

_Rule = Callable[[Table, Any, Step], Table]


def _hedged(rule: _Rule, may_answer: bool = False) -> _Rule:
    """While a gap hides whose turn it is, a move may have changed the other player's cards instead.

    One that `may_answer` a challenge from the gap doesn't show whose turn it is.
    """

    def hedged(table: Table, args: Any, step: Step) -> Table:
        caught_up = table.challenge or table.gallery(0).known or table.gallery(1).known
        if may_answer and not caught_up and placing.gap_may_hide_challenge(table, step):
            step.doubt_mover()
        if not step.turn.mover_unsure:
            return rule(table, args, step)
        table = rule(table.forgetting(0, 1), args, step).forgetting(0, 1)
        # The next named move may open another turn, so nothing counts toward this one's limits.
        return table._replace(turn=table.turn._replace(placed=(), raised=False))

    return hedged


_in_turn = partial(verb, by=lambda table: table.challenge is None)
_in_challenge = partial(verb, by=Maker.ANYONE)
_call = partial(verb, by=Maker.TABLE)
_RANKS = "red, blue, black, green, yellow"
_SEEN_HAND = pattern("{player} {cards}", SyncZone, player=PLAYER, cards=syntax.WHOLE_ZONE)

REDECLARE = _call(
    "redeclare", syntax.REDECLARATION, redeclare, "the players change a declaration", '"Dusk" multi drawing'
)
VERBS: tuple[Verb[Table, Any], ...] = (
    _call("order", syntax.ORDER, ladder.order, "the shuffled ladder, top first", _RANKS),
    _in_turn(
        "place",
        syntax.PLACE,
        _hedged(placing.place),
        "hand to gallery",
        'blue photo, "Dusk" purple as red drawing',
    ),
    _in_turn(
        "raise",
        syntax.RAISE,
        _hedged(ladder.raise_category, may_answer=True),
        "cards worth 2 lift a category",
        "red with red drawing from hand, red photo from gallery",
    ),
    _in_turn(
        "switch",
        syntax.SWITCH,
        _hedged(ladder.switch, may_answer=True),
        "5 cards flip the criterion",
        "with 4 from hand, red photo from gallery",
    ),
    verb(
        "challenge",
        syntax.PAIRING,
        _hedged(challenges.challenge),
        "attacker first; categories alone will do",
        "red drawing vs multi photo in blue",
    ),
    _in_challenge(
        "defend",
        syntax.ONE_ARTWORK,
        _hedged(placing.defend),
        "the defender places a card",
        "blue photo",
        aliases=("defense",),
    ),
    _in_challenge(
        "count", syntax.MEETING, challenges.count, "what meets after a switch", "drawing vs digital"
    ),
    _in_challenge(
        "offense", syntax.ONE_ARTWORK, _hedged(placing.offense), "the attacker adds a card", "red digital"
    ),
    _call(
        "popularity", syntax.CALL, challenges.popularity, "the count as called, attacker first", "8 vs 7.5"
    ),
    _call("resolve", NOTHING, challenges.resolve, "counts the challenge"),
    _call("discard", syntax.DISCARD, _hedged(challenges.discard), "the winner's discard", "green multi"),
    REDECLARE,
    move_verb(ZONES, zones.effect_move, "red photo from basement to hand", cards=syntax.ANY_CARDS),
    sync_verb(GALLERY, zones.sync, "Ben 2 blue digital, multi photo", cards=syntax.WHOLE_GALLERY),
    _call(
        "sync ladder", syntax.ORDER, ladder.sync_ladder, "adopts the ladder", _RANKS, aliases=("sync order",)
    ),
    _call("sync hand", either(syntax.HAND_SIZE, _SEEN_HAND), zones.sync_hand, "adopts a hand", "Ana 4"),
    sync_verb(DECK, zones.sync, "Ana 30", cards=syntax.WHOLE_ZONE),
    sync_verb(BASEMENT, zones.sync, "Ana red photo, ? x3", cards=syntax.WHOLE_ZONE),
)
