"""Openings that the tests of art-tcg play on from."""

from replayer.engine.facts import told
from replayer.kit.places import Place
from tests.playing import play, refusal

LADDER = "order red, blue, black, green, yellow"
MEDIUMS = "order digital, photo, drawing, traditional, collage"
SMALL_GALLERIES = (
    LADDER,
    "Ana: place red drawing, green photo",
    "Ben: place blue digital, yellow photo; end",
)
"""Ana is to move and holds 5 cards; Ben holds 4. Red has 5 popularity, and blue 4."""
AUTHORS_GALLERIES = (
    LADDER,
    "Ana: place red drawing, green multi, multi photo",
    "Ben: place blue digital, red multi, multi photo",
    "Ana: place multi multi",
    "Ben: place blue digital, multi photo",
    "Ana: end",
    "Ben: place multi multi",
    "Ana: place red drawing",
)
"""The galleries of the rulebook's worked challenge. Ana is to challenge and holds 4 cards; Ben holds 2."""


def art(*lines, **keys):
    return play("art-tcg", *lines, **{"target": 10, **keys})


def refused(*lines, **keys):
    return refusal("art-tcg", *lines, **{"target": 10, **keys})


def small(*lines, **keys):
    return art(*SMALL_GALLERIES, *lines, **keys)


def authors(*lines, **keys):
    return art(*AUTHORS_GALLERIES, *lines, **keys)


def gallery(played, seat):
    return sorted(str(card) for card in played.table.gallery(seat).cards())


def zone(played, name, seat=0):
    return played.table.zones[Place(name, seat)]


def last_told(played):
    return told(played.match.frames[-1].facts, played.match.header.players)
