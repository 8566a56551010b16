"""The verbs of art-tcg."""

from typing import Any

from replayer.engine.moves import NOTHING, Verb
from replayer.games.art_tcg import challenges, counting, discarding, gaps, ladder, responses, syntax
from replayer.games.art_tcg.arguments import OneArtwork
from replayer.games.art_tcg.declarations import redeclare
from replayer.games.art_tcg.gaps import by_either_player, by_either_side
from replayer.games.art_tcg.placing import place
from replayer.games.art_tcg.table import Table


def _outside_a_challenge(table: Table) -> bool:
    return table.challenge is None


REDECLARE: Verb[Table, OneArtwork] = Verb(
    "redeclare",
    syntax.REDECLARATION,
    redeclare,
    '"TITLE" ART',
    "the players change a declaration",
    'redeclare "Dusk" multi drawing',
    of_play=False,
)
VERBS: tuple[Verb[Table, Any], ...] = (
    Verb(
        "order",
        syntax.ORDER,
        ladder.order,
        "CATEGORY, ...",
        "the shuffled ladder, top first",
        "order red, blue, black, green, yellow",
        of_play=False,
    ),
    Verb(
        "place",
        syntax.ARTWORKS,
        by_either_player(place),
        "ART, ...",
        "hand to gallery",
        'place blue photo, "Dusk" purple as red drawing',
        own_turn=_outside_a_challenge,
    ),
    Verb(
        "raise",
        syntax.RAISE,
        by_either_side(ladder.raise_category),
        "CATEGORY with ART from ZONE, ...",
        "cards worth 2 lift a category",
        "raise red with red drawing from hand, red photo from gallery",
        own_turn=_outside_a_challenge,
    ),
    Verb(
        "switch",
        syntax.SWITCH,
        by_either_side(ladder.switch),
        "with ART from ZONE, ...",
        "5 cards flip the criterion",
        "switch with ? x4 from hand, red photo from gallery",
        own_turn=_outside_a_challenge,
    ),
    Verb(
        "challenge",
        syntax.PAIRING,
        by_either_player(challenges.challenge),
        "ART vs ART",
        "attacker first; categories alone will do",
        "challenge red drawing vs multi photo in blue",
        own_turn=True,
    ),
    Verb(
        "defend",
        syntax.ONE_ARTWORK,
        by_either_player(responses.defend),
        "ART",
        "the defender places a card",
        "defend blue photo",
        aliases=("defense",),
    ),
    Verb(
        "count",
        syntax.MEETING,
        challenges.count,
        "CATEGORY vs CATEGORY",
        "what meets after a defensive switch",
        "count drawing vs digital",
    ),
    Verb(
        "offense",
        syntax.ONE_ARTWORK,
        by_either_player(responses.offense),
        "ART",
        "the attacker adds a card for this count",
        "offense red digital",
    ),
    Verb(
        "popularity",
        syntax.CALL,
        counting.popularity,
        "N vs N",
        "the count as called, attacker first",
        "popularity 8 vs 7.5",
        of_play=False,
    ),
    Verb("resolve", NOTHING, counting.resolve, "", "counts the challenge", "resolve", of_play=False),
    Verb(
        "discard",
        syntax.DISCARD,
        by_either_player(discarding.discard),
        "ART",
        "the winner's discard",
        "discard green multi",
        of_play=False,
    ),
    REDECLARE,
    Verb(
        "sync gallery",
        syntax.WHOLE_GALLERY,
        gaps.sync_gallery,
        "NAME ART, ...",
        "adopts a gallery, or `none`",
        "sync gallery Ben 2 blue digital, multi photo",
        of_play=False,
    ),
    Verb(
        "sync ladder",
        syntax.ORDER,
        gaps.sync_ladder,
        "CATEGORY, ...",
        "adopts the ladder and its criterion",
        "sync ladder blue, red, black, green, yellow",
        aliases=("sync order",),
        of_play=False,
    ),
    Verb(
        "sync hand",
        syntax.HAND_SIZE,
        gaps.sync_hand,
        "NAME N",
        "adopts the size of a hand",
        "sync hand Ana 4",
        of_play=False,
    ),
)
