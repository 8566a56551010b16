import pytest

from tests.web.tabletop import in_force, logged, start


class LatePhone:
    """It last saw the match as it stands now."""

    def __init__(self, service, client):
        self.client = client
        self.after = service.load("m").record.events[-1].fingerprint

    def ways(self, *lines):
        self.late = {
            "lines": [{"line": line, "key": str(n)} for n, line in enumerate(lines)],
            "after": self.after,
        }
        self.found = self.client.post("/api/ways/m", json=self.late).json
        return {way["label"]: way for way in self.found["ways"]}

    def choose(self, way):
        return self.client.post(
            "/api/late/m", json=self.late | {"place": way["place"], "over": self.found["over"]}
        )


@pytest.fixture
def late(service, client):
    """It is Ben's turn."""
    start(service, "freeform", "bid 1", "end")
    return LatePhone(service, client)


def test_a_turn_goes_back_where_it_was_tapped_and_gives_the_next_to_its_player(service, late):
    service.append("m", "bid 3; end")
    there = late.ways("bid 2", "end")["Put them where they were tapped"]
    assert there["moves"] == ["Ben: bid 2", "Ben: end"]
    assert "Now Ana's, not Ben's: moves 4 and 5." in there["changes"]
    assert len(logged(service)) == 4
    assert [late.choose(there).status_code for _ in range(2)] == [201, 200]
    assert in_force(service)[2:] == ["Ben: bid 2", "Ben: end", "Ana: bid 3", "Ana: end"]


@pytest.mark.parametrize("lines", [("bid 3", "end"), ("end", "bid 3", "end")])
def test_a_turn_that_followed_an_unseen_one_is_logged_as_the_next(service, late, lines):
    service.append("m", "bid 2; end")
    late.choose(late.ways(*lines)["Log them now"])
    assert in_force(service)[2:] == ["Ben: bid 2", "Ben: end", "Ana: bid 3", "Ana: end"]


def test_a_turn_goes_between_two_that_the_phone_never_saw(service, late):
    service.append("m", "bid 2; end; bid 4; end")
    late.choose(late.ways("bid 3", "end")["Put them after move 5"])
    assert in_force(service)[2::2] == ["Ben: bid 2", "Ana: bid 3", "Ben: bid 4"]


def test_a_turn_that_both_phones_ended_ends_once(service, late):
    service.append("m", "end; bid 3")
    late.choose(late.ways("bid 2", "end")["Put them where they were tapped"])
    assert in_force(service)[2:] == ["Ben: bid 2", "Ben: end", "Ana: bid 3"]


def test_an_end_that_came_in_from_elsewhere_can_only_be_dropped(service, late):
    service.append("m", "end; bid 2")
    assert (late.ways("end"), late.found["same"]) == ({}, True)


def test_a_late_undo_strikes_what_was_last_on_its_phone_unasked(service, late):
    service.append("m", "bid 2")
    (way,) = late.ways("undo").values()
    assert not late.found["asks"]
    late.choose(way)
    assert in_force(service) == ["Ana: bid 1", "Ana: bid 2"]


def test_a_choice_is_refused_once_more_has_come_in(service, late):
    service.append("m", "bid 3")
    there = late.ways("bid 2")["Put it where it was tapped"]
    service.append("m", "end")
    assert late.choose(there).json["outcome"] == "stale"


def test_an_unreadable_line_is_named_and_holds_back_the_others(service, late):
    service.append("m", "bid 3")
    assert late.ways("bid 2", "Cy: bid 4") == {}
    assert "Cy: bid 4" in late.found["obstacle"]
    assert not late.found["unplaced"]


def test_lines_typed_for_a_store_that_was_replaced_have_no_place(late):
    late.after = "3-" + "0" * 16
    assert (late.ways("bid 2"), late.found["unplaced"]) == ({}, True)


@pytest.mark.parametrize("route", ["ways", "late"])
@pytest.mark.parametrize("body", [[], {}, {"lines": [], "after": "3"}, {"lines": ["end"], "after": None}])
def test_a_bad_body_is_refused(late, route, body):
    assert late.client.post(f"/api/{route}/m", json=body).status_code == 400


def test_an_undo_keeps_its_target_wherever_the_moves_behind_it_go(service, client):
    start(service, "freeform", "bid 1", "bid 9")
    late = LatePhone(service, client)
    service.append("m", "end")
    late.choose(late.ways("undo", "bid 2")["Log them now"])
    assert in_force(service) == ["Ana: bid 1", "Ana: end", "Ben: bid 2"]


@pytest.mark.parametrize(
    ("theirs", "mine", "commutes"),
    [
        ("Ana points +1", "Ben points +1", True),
        ("Ana points +1", "Ana points +1", False),
        ("Ana: bid 1", "Ben: bid 2", True),
        ("Ana: bid 1", "Ana: bid 2", False),
    ],
)
def test_only_moves_of_different_players_or_counters_commute(service, client, theirs, mine, commutes):
    start(service, "freeform", turns="any")
    late = LatePhone(service, client)
    service.append("m", theirs)
    late.ways(mine)
    assert late.found["commutes"] == commutes
