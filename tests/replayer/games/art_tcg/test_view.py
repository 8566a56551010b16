import pytest

from tests.replayer.games.art_tcg.positions import art, small


def view(played):
    return played.match.game.view(played.match.state)


def zone(played, key):
    return next(zone for zone in view(played).zones if zone.key == key)


def test_a_challenge_marks_its_named_cards_and_shows_each_sides_sum():
    played = small("challenge red drawing vs blue digital")
    faces = (*zone(played, "gallery-0").faces, *zone(played, "gallery-1").faces)
    assert {face.name: face.marks[0] for face in faces if face.marks} == {
        "red drawing": "attacking",
        "blue digital": "defending",
    }
    assert [(each.seat, each.value) for each in view(played).counters] == [(0, "1 + 4 = 5"), (1, "1 + 3 = 4")]


def test_unseen_cards_lie_face_down():
    played = art("switch with ? x3, red photo x2", decks=40)
    assert [zone(played, key).backs for key in ("hand-0", "deck-0", "basement-0", "basement-1")] == [
        1,
        34,
        3,
        0,
    ]
    assert [(face.name, face.copies) for face in zone(played, "basement-0").faces] == [("red photo", 2)]


@pytest.mark.parametrize(("turn", "keys", "cards"), [(35, {}, 5), (36, {}, None), (36, {"decks": 50}, 5)])
def test_the_basement_is_unknown_once_the_deck_may_have_run_out(turn, keys, cards):
    played = art("switch with ? x5", *["end; end"] * (turn - 1), **keys)
    assert zone(played, "basement-0").backs == cards
