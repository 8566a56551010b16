"""Which matches stand together, what differs between them, and which are chosen."""

import pytest

from replayer.analysis.statistics.selection import Selection
from replayer.text.errors import Unreadable
from tests.replayer.analysis.statistics.counted import collectors, digests, group, groups, race

CARDS = "Name,Type,Count,Cost,Value,Draw\nCoin,funding,14,0,1,0\nTrip,action,3,{cost},0,2\n"


def differing(*matches):
    """For each option or card number, the values of each version."""
    rows = zip(*(it["differences"] for it in groups(*matches)), strict=True)
    return {(row[0]["card"], row[0]["key"]): [cell["values"] for cell in row] for row in rows}


def test_matches_are_grouped_by_game_design_and_version():
    found = groups(
        race(version="One"),
        collectors(version="One"),
        race(design="race", version="one"),
        race(design="Market", version="One"),
        race(),
    )
    assert [(it["game"], it["design"], it["version"], it["sources"]) for it in found] == [
        ("collectors", None, "One", ["m2"]),
        ("freeform", "Market", "One", ["m4"]),
        ("freeform", "Race", "One", ["m1", "m3"]),
        ("freeform", "Race", None, ["m5"]),
    ]


def test_versions_come_in_the_order_in_which_they_were_first_played():
    found = groups(race(version="a", date="2025-03-02"), race(version="b", date="2025-03-01"))
    assert [it["version"] for it in found] == ["b", "a"]


def test_a_mended_header_moves_a_match_to_another_version():
    assert group(race("fix 1 version: two", version="one"))["version"] == "two"


def test_only_the_options_and_cards_that_differ_are_shown():
    dear = collectors(version="dear", cards="c.csv", files={"c.csv": CARDS.format(cost=5)})
    more = CARDS.format(cost=2) + "Loan,investment,2,3,2,0\n"
    cheap = collectors(version="cheap", art_discard="on", cards="c.csv", files={"c.csv": more})
    assert differing(dear, cheap) == {
        (None, "art_discard"): [["off"], ["on"]],
        ("Trip", "cost"): [["5"], ["2"]],
        ("Loan", "in the list"): [["no"], ["yes"]],
    }


def test_changes_at_the_table_are_differences_too():
    changed = collectors("set target=15", "card Patron cost=1", version="b")
    assert differing(collectors(version="a"), changed) == {
        (None, "target"): [["20"], ["20 then 15"]],
        ("Patron", "cost"): [["2"], ["1"]],
    }


def test_what_is_pencilled_or_set_after_the_end_changes_no_figure():
    lines = ("row Patron", "play Funding x2; buy Patron", "concede Ben")
    assert group(collectors(*lines, "card Patron cost=4", "set target=9"), collectors(*lines)) == group(
        collectors(*lines), collectors(*lines)
    )


def test_nor_does_it_after_an_end_that_is_provisional():
    won = ("card Mule cost=1", "Ana: ride Mule; points +10")
    assert group(race(*won, "card Mule cost=4"), race(*won))["differences"] == []


def test_a_renamed_card_keeps_its_history_and_a_new_card_may_take_its_old_name():
    lists = {"a": "Name\nMule\n", "b": "Name,Was\nDonkey,Mule\n", "c": "Name,Was\nDonkey,Mule\nMule,\n"}
    matches = [
        race(f"ride {card}; points +2", version=it, cards="c.csv", files={"c.csv": lists[it]})
        for it, card in zip(lists, ("Mule", "Donkey", "Mule"), strict=True)
    ]
    assert [it["points_by_card"] for it in groups(*matches)] == [{"Donkey": 2}, {"Donkey": 2}, {"Mule": 2}]
    assert differing(*matches)["Donkey", "name"] == [["Mule"], ["Donkey"], ["Donkey"]]


def test_simulated_matches_are_never_counted_with_real_ones():
    real, simulated = groups(race(simulated="yes"), race(), race(simulated="yes"))
    assert [(it["simulated"], it["sources"]) for it in (real, simulated)] == [
        (False, ["m2"]),
        (True, ["m1", "m3"]),
    ]
    assert "played by a program" in " ".join(simulated["cautions"])


def test_different_rules_under_one_version_get_a_caution():
    assert "differ in their options" in " ".join(group(race(target=8), race(target=9))["cautions"])
    assert "differ in their options" not in " ".join(group(race(), race(players="A, B, C"))["cautions"])


@pytest.fixture(scope="module")
def shelf():
    return digests(
        collectors(version="One", date="2025-03-01"),
        collectors(version="Two", date="2025-03-08", players="Zoë, Ana"),
        race(),
    )


@pytest.mark.parametrize(
    ("filters", "names"),
    [
        ({"game": "Collectors"}, "m1 m2"),
        ({"game": "freeform"}, "m3"),
        ({"game": "race"}, "m3"),
        ({"players": ("zoe",)}, "m2"),
        ({"players": ("Ana", "Ben")}, "m1 m3"),
        ({"versions": ("one", "none")}, "m1 m3"),
        ({"since": "2025-03-08"}, "m2"),
        ({"until": "2025-03-08"}, "m1 m2"),
        ({"players": ("Ben",), "since": "2025-03-02"}, ""),
    ],
)
def test_filters(shelf, filters, names):
    assert [it.name for it in Selection(**filters).checked().chosen(shelf)] == names.split()


def test_dates_the_wrong_way_round_are_refused():
    with pytest.raises(Unreadable, match="Swap"):
        Selection(since="2025-03-08", until="2025-03-01").checked()
