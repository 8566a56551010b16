import pytest

from tests.replayer.games.freeform.guilds import counter, guilds, refused, view, zones


def test_a_gap_hides_zones_and_counters():
    played = guilds("play Mule to board", "gap", "Ana: gold -9; points -1")
    assert played.warnings == []
    assert counter(played, "gold")["Ben"] == "3?"
    assert [(zone.faces, zone.backs) for zone in view(played).zones] == [((), None)]


def test_a_synced_counter_is_checked_again():
    played = guilds("gap", "sync gold Ana 1, Ben 5", "Ana: gold -2")
    assert counter(played, "gold") == {"Ana": "-1", "Ben": "5", "Cy": "3?"}
    assert played.warnings == ["below-zero"]


def test_syncing_the_first_counter_syncs_the_score():
    assert guilds("sync points Ben 4", "score Ben 5").violations == ["wrong-score"]


@pytest.mark.parametrize("line", ["sync market shared Fawn x2", "sync shared market 2 Fawn"])
def test_a_synced_zone_holds_just_what_is_said(line):
    played = guilds("reveal Mule to shared market", line)
    assert (zones(played), played.unchecked) == ({(None, "market"): ["Fawn", "Fawn"]}, ["synced"])


def test_a_zone_can_be_synced_as_empty():
    played = guilds("play Mule to play area", "gap", "sync play area Ana none")
    assert [(zone.faces, zone.backs) for zone in view(played).zones] == [((), 0)]


@pytest.mark.parametrize("line", ["sync gld Ana 5", "sync board Mule", "sync trun Ana", "sync"])
def test_a_mistyped_sync_makes_no_zone(line):
    assert "counter" in refused(line).lower()


@pytest.mark.parametrize(
    ("line", "ana", "ben"),
    [
        ("Ana: gold = 5", "5", "3?"),
        ("Ben gold = 5", "3?", "5"),
        ("sync turn Ana; gold = 5", "5", "3?"),
        ("gold = 5", "5?", "3?"),
        ("Ana: gold +2", "5?", "3?"),
    ],
)
def test_a_counter_that_is_set_outright_is_known_again_if_its_owner_is(line, ana, ben):
    assert counter(guilds("gap", line), "gold") == {"Ana": ana, "Ben": ben, "Cy": "3?"}


@pytest.mark.parametrize(
    "line",
    [
        "sync board Ben Mule x2",
        "sync market shared none",
        'sync "play area" Ana Fawn',
        'sync "turn" Ana none',
        "sync gold Ana 1, Ben 5",
    ],
)
def test_a_sync_is_written_back_as_typed(line):
    assert guilds(line).match.entries[-1].text == line
