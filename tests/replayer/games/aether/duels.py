"""Positions of Aether World with the sample cards. Their numbers are attack/defense/HP:

Imp 2/1/2, Drake 3/0/5, Stone Golem 1/2/4, Tide Serpent 4/1/3, Wisp 1/0/1.
"""

from replayer.engine.facts import told
from replayer.games.aether.columns import hp_left
from replayer.games.aether.table import DECK, GRAVEYARD, HAND
from tests.playing import play, refusal

LEGAL_DECK = "5 Imp\n3 Drake\n2 Stone Golem\n5 Spark\n2 Mend\n1 Storm Rod\n32 Fire Crystal\n"

TEXTS = """Name,Type,Subtype,Attack,Defense,HP,Cost,Attacks,Past defenders,Rechargeable,Effect,End phase,Text
Crystal,crystal
Imp,monster,,2,1,2,1
Drake,monster,,3,0,5,2
Hawk,monster,,1,0,1,,,yes
Twin,monster,,1,0,2,0,2
Cub,monster,,1,0,1,0,,,,,attack +1 on this
Hydra,monster,,X,1,6
Slime,monster,,1,,2
Pit,trap
Drain,spell,,,,,X,,,,damage 2 on TARGET; heal 2 on me
Wither,spell,,,,,,,,,damage 2 on TARGET; attack -1 on TARGET
Recall,spell,,,,,,,,,move TARGET from play to hand
Revive,spell,,,,,,,,,move TARGET from graveyard to play
Charm,spell,,,,,,,,,move TARGET from play to my play
Doom,spell,,,,,,,,,damage 30 on all players
Rot,spell,,,,,,,,,move ? x2 from opponent's hand to opponent's graveyard
Hex,spell,,,,,,,,,Whoever laughs first loses 3 life.
Curse,spell,permanent,,,,,,,,,damage 13 on opponent
Wand,spell,permanent,,,,,,,yes,damage 1 on TARGET
"""
LIST = {"cards": "texts.csv", "files": {"texts.csv": TEXTS}}


def listed(*lines, **keys):
    return duel(*lines, **LIST, **keys)


def duel(*lines, **keys):
    return play("aether", *lines, **{"cards": "sample", **keys})


def refused(*lines, **keys):
    return refusal("aether", *lines, **{"cards": "sample", **keys})


def facing(anas, bens):
    """The lines after which it is Ana's turn, with these monsters in play."""
    return f"Ana: summon {anas}; Ben: summon {bens}; end"


def monsters(played, player):
    """The HP of each monster that the player has in play."""
    cards, side = played.match.state.setup.cards, played.table.play[("Ana", "Ben").index(player)]
    in_play = ((copy, cards.get(copy.name)) for copy in side.copies())
    return {copy.label: hp_left(copy, card) for copy, card in in_play if card.type == "monster"}


def graveyard(played, player):
    return dict(played.table.zones[GRAVEYARD.of(("Ana", "Ben").index(player))].seen)


def hands(played):
    return [played.table.zones[HAND.of(seat)].size for seat in (0, 1)]


def decks(played):
    return [played.table.zones[DECK.of(seat)].size for seat in (0, 1)]


def last_told(played):
    return told(played.match.frames[-1].facts, played.match.header.players)
