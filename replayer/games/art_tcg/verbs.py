"""The verbs of art-tcg."""

from functools import partial
from typing import Any

from replayer.engine.moves import Maker, Verb
from replayer.games.art_tcg import challenges, gaps, ladder, placing, syntax, zones
from replayer.games.art_tcg.declarations import redeclare
from replayer.games.art_tcg.gaps import gap_aware
from replayer.games.art_tcg.table import BASEMENT, DECK, GALLERY, HAND, ZONES, Table
from replayer.kit.grammar import NOTHING, verb
from replayer.kit.zone_verbs import move_verb, sync_verb

_in_turn = partial(verb, by=lambda table: table.challenge is None)
_in_challenge = partial(verb, by=Maker.ANYONE)
_call = partial(verb, by=Maker.TABLE)
_RANKS = "red, blue, black, green, yellow"

REDECLARE = _call(
    "redeclare", syntax.REDECLARATION, redeclare, "the players change a declaration", '"Dusk" multi drawing'
)
VERBS: tuple[Verb[Table, Any], ...] = (
    _call("order", syntax.ORDER, ladder.order, "the shuffled ladder, top first", _RANKS),
    _in_turn(
        "place",
        syntax.PLACE,
        gap_aware(placing.place),
        "hand to gallery",
        'blue photo, "Dusk" purple as red drawing',
    ),
    _in_turn(
        "raise",
        syntax.RAISE,
        gap_aware(ladder.raise_category, may_answer=True),
        "cards worth 2 lift a category",
        "red with red drawing from hand, red photo from gallery",
    ),
    _in_turn(
        "switch",
        syntax.SWITCH,
        gap_aware(ladder.switch, may_answer=True),
        "5 cards flip the criterion",
        "with 4 from hand, red photo from gallery",
    ),
    verb(
        "challenge",
        syntax.PAIRING,
        gap_aware(challenges.challenge),
        "attacker first; categories alone will do",
        "red drawing vs multi photo in blue",
    ),
    _in_challenge(
        "defend",
        syntax.ONE_ARTWORK,
        gap_aware(placing.defend),
        "the defender places a card",
        "blue photo",
        aliases=("defense",),
    ),
    _in_challenge("count", syntax.MEETING, challenges.count, "what now meets", "drawing vs digital"),
    _in_challenge(
        "offense", syntax.ONE_ARTWORK, gap_aware(placing.offense), "the attacker adds a card", "red digital"
    ),
    _call("popularity", syntax.CALL, challenges.popularity, "as called, attacker first", "8 vs 7.5"),
    _call("resolve", NOTHING, challenges.resolve, "counts the challenge"),
    _call("discard", syntax.DISCARD, gap_aware(challenges.discard), "the winner's discard", "green multi"),
    REDECLARE,
    move_verb(ZONES, zones.effect_move, "red photo from basement to hand", cards=syntax.ANY_CARDS),
    sync_verb(GALLERY, gaps.sync, "Ben 2 blue digital, multi photo", cards=syntax.WHOLE_GALLERY),
    _call("sync ladder", syntax.ORDER, ladder.sync_ladder, "adopts it", _RANKS, aliases=("sync order",)),
    sync_verb(HAND, gaps.sync, "Ana 4", cards=syntax.WHOLE_ZONE, older=syntax.HAND_SIZE),
    sync_verb(DECK, gaps.sync, "Ana 30", cards=syntax.WHOLE_ZONE),
    sync_verb(BASEMENT, gaps.sync, "Ana red photo, ? x3", cards=syntax.WHOLE_ZONE),
)
