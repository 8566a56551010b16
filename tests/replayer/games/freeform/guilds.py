"""An invented game for three, to write freeform's tests in."""

from replayer.engine.facts import told
from tests.playing import play, refusal

KEYS = {"design": "Guilds", "players": "Ana, Ben, Cy", "counters": "points=0, gold=3"}
LIST = "Name,Qty,Guild\nMule,3,Carters\nFawn,1,Foresters\nCall to Arms,1,\nSword +1,1,\nMaki 2,1,\n"
LISTED = {"cards": "guilds.csv", "files": {"guilds.csv": LIST}}


def guilds(*lines, **keys):
    return play("freeform", *lines, **{**KEYS, **keys})


def refused(*lines, **keys):
    return refusal("freeform", *lines, **{**KEYS, **keys})


def view(played):
    return played.match.game.view(played.match.state)


def owner(played, seat):
    return None if seat is None else played.match.players[seat]


def counter(played, label):
    return {owner(played, c.seat): c.value for c in view(played).counters if c.label == label}


def zones(played):
    return {
        (owner(played, zone.seat), zone.label): [face.name for face in zone.faces for _ in range(face.copies)]
        for zone in view(played).zones
        if zone.faces
    }


def last_told(played):
    return told(played.match.frames[-1].facts, played.match.players)
