import pytest

from tests.replayer.games.art_tcg.positions import LADDER, art, gallery, small, zone

WON = "challenge red vs blue; resolve"


@pytest.mark.parametrize("closing", ["end", "place black collage", "Ben: end"])
def test_a_missed_discard_is_reported_on_the_line_that_ends_the_turn(closing):
    played = small(WON, "score Ana 1", closing, "end")
    assert (played.violations, played.violation_lines) == (["missed-discard"], [9])


def test_a_late_discard_is_no_second_violation():
    played = small(WON, "end", "discard green photo")
    assert (played.violations, gallery(played, 0)) == (["missed-discard"], ["red drawing"])


def test_no_discard_is_due_from_an_empty_gallery():
    lines = (
        LADDER,
        "Ana: place yellow photo",
        "Ben: place red photo",
        "Ana: challenge yellow vs red; raise red with red photo from gallery, ?; end",
    )
    assert (art(*lines).violations, art(*lines).scores["Ben"]) == ([], 3)
    assert art(*lines, "place blue photo; discard blue photo").violations == ["discard-not-due"]


def test_no_discard_is_due_once_the_game_is_won():
    played = small("challenge red vs blue; end", target=1)
    assert (played.findings, played.winner) == ([], "Ana")


@pytest.mark.parametrize(
    ("moves", "code"),
    [
        ("discard blue digital", "not-in-gallery"),
        ("Ben: discard blue digital", "discard-not-due"),
        ("discard green photo; discard red drawing", "discard-not-due"),
        ("discard ? from hand", "discard-from-hand"),
    ],
)
def test_a_wrong_discard_is_one_violation(moves, code):
    assert small(WON, moves, "end").violations == [code]


def test_the_offensive_card_is_not_the_discard():
    assert small("challenge red vs blue; offense red collage; discard red collage").violations == [
        "not-in-gallery"
    ]


def test_the_option_allows_a_discard_from_the_hand():
    played = small(WON, "discard ? from hand; end", winner_discard="gallery_or_hand")
    assert (played.findings, zone(played, "hand", 0).size) == ([], 4)


def test_a_discard_is_the_winners_move():
    assert [
        small(f"challenge {pairing}; discard {card}").match.frames[-1].player
        for pairing, card in (("red vs blue", "green photo"), ("green vs blue", "yellow photo"))
    ] == ["Ana", "Ben"]


def test_a_named_card_from_the_hand_leaves_its_twin_in_the_gallery():
    played = small(WON, "discard red drawing from hand", winner_discard="gallery_or_hand")
    assert (played.findings, gallery(played, 0)) == ([], ["green photo", "red drawing"])
    assert zone(played, "hand", 0).size == 4


def test_the_ladder_outlasts_a_challenge_that_needs_no_discard():
    played = art(
        LADDER,
        "Ana: place green drawing",
        "Ben: place blue photo",
        "Ana: challenge green vs blue; raise blue with blue photo from gallery, ?; end",
    )
    assert (played.violations, played.table.ladder.ranks[:2]) == ([], ("blue", "red"))


def test_a_late_discard_may_follow_the_next_players_moves():
    played = small(WON, "Ben: place black collage; raise blue with ? x2", "Ana: discard green photo")
    assert played.violations == ["missed-discard"]


def test_the_losers_absent_card_excuses_no_discard_of_the_winner():
    played = small("challenge red drawing vs blue photo; discard blue photo")
    assert played.violations == ["not-in-gallery", "not-in-gallery"]


@pytest.mark.parametrize(
    ("card", "discarder"),
    [("black collage", "Ben"), ('"Fog"', "Ben"), ("green photo", "Ana"), ("yellow photo", "Ben")],
)
def test_where_no_ladder_shows_who_won_the_card_shows_who_discards(card, discarder):
    played = art(
        'Ana: place red drawing, "Dusk" green photo',
        'Ben: place blue digital, "Fog" black collage, yellow photo',
        f"Ana: challenge red vs blue; discard {card}",
    )
    assert (played.violations, played.match.frames[-1].player) == (["missing-order"], discarder)
    assert played.table.sure


@pytest.mark.parametrize(("defense", "discarder"), [("", "Ana"), ("defend blue photo;", "Ben")])
def test_where_either_could_discard_it_is_the_side_with_more_cards(defense, discarder):
    opening = ("Ana: place red drawing, green photo", "Ben: place blue digital, green photo")
    played = art(*opening, f"Ana: challenge red vs blue; {defense} discard green photo")
    assert played.match.frames[-1].player == discarder


def test_a_challenger_that_was_paid_away_is_not_there_to_discard():
    challenge = "challenge green photo vs blue digital; raise blue with blue digital from gallery, ?"
    assert small(challenge, "discard blue digital").violations == ["not-in-gallery"]


def test_where_no_ladder_shows_who_won_a_card_from_the_hand_is_the_likelier_winners():
    opening = ("Ana: place red drawing", "Ben: place blue digital")
    challenge = "Ana: challenge red vs blue; discard blue digital from hand"
    assert art(*opening, challenge, winner_discard="gallery_or_hand").match.frames[-1].player == "Ana"
