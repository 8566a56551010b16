"""Ways to start a test of collectors. The cards are the invented sample list."""

from replayer.games.collectors.table import HINDERED
from tests.playing import play, refusal


def collectors(*lines, cards="sample", **keys):
    return play("collectors", *lines, cards=cards, **keys)


def refused(*lines, cards="sample", **keys):
    return refusal("collectors", *lines, cards=cards, **keys)


def holding(cards, *lines, defined="", **keys):
    """Ana's second turn. She has drawn all that she owns: seven Funding, and these cards."""
    names = [card.partition(" x")[0] for card in cards.split(", ")]
    return collectors(
        *filter(None, [defined]),
        *(f"card {name} cost=0" for name in names),
        "card Windfall type=action cost=0 draw=20",
        f"Ana: play Funding x3; buy Windfall, {cards}",
        "Ben: end",
        "Ana: play Windfall",
        *lines,
        **keys,
    )


def messages(played, severity="violation"):
    return [finding.message for finding in played.findings if finding.severity == severity]


def zone(played, key):
    """The face-up cards of a zone, and how many lie face down."""
    found = next(zone for zone in played.match.game.view(played.match.state).zones if zone.key == key)
    return {face.name: face.copies for face in found.faces}, found.backs


def hindered(played):
    return tuple(played.table.counters.value(HINDERED, seat) for seat in (0, 1))
