import pytest

from tests.replayer.games.art_tcg.positions import LADDER, MEDIUMS, art, gallery, last_told, refused, small

DUSK = (LADDER, 'Ana: place "Dusk" purple as red drawing', "Ben: place blue photo; end")


@pytest.mark.parametrize("card", ["teal as blue photo", "purple as multi photo", "red clay as collage"])
def test_a_declaration_that_no_relatives_cover_is_unchecked(card):
    played = art(f"place {card}")
    assert (played.violations, played.unchecked) == ([], ["unknown-relative"])


def test_relatives_add_to_the_default():
    played = art(
        "place teal as green photo, purple as red drawing, teal as yellow collage",
        relatives="teal = green/blue",
    )
    assert played.violations == ["not-a-relative"]
    assert (
        art("place teal as yellow collage", relatives=played.findings[0].option.partition("=")[2]).findings
        == []
    )


def test_a_listed_category_is_not_declared_as_another():
    assert art("place red as blue photo").violations == ["not-a-relative"]


def test_a_bad_declaration_is_reported_once_however_often_the_card_is_named():
    played = small(
        "place purple as yellow collage",
        "challenge purple as yellow collage vs yellow; discard purple as yellow collage",
    )
    assert played.violations == ["not-a-relative"]


def test_the_first_declaration_stays_in_force():
    played = art(*DUSK, 'challenge "dusk" blue drawing vs blue; popularity 5 vs 4; discard "Dusk"')
    assert played.violations == ["redeclared"]


def test_the_players_may_agree_on_a_new_declaration():
    played = art(
        *DUSK, 'redeclare "Dusk" multi drawing', 'challenge "Dusk" in red vs blue; popularity 4.5 vs 4'
    )
    assert (played.violations, played.unchecked) == ([], ["agreed-declaration"])


def test_a_card_redeclared_in_its_challenge_counts_in_its_new_category():
    assert (
        art(*DUSK, 'challenge "Dusk" vs blue', 'redeclare "Dusk" blue drawing; popularity 4 vs 4').violations
        == []
    )


def test_each_player_may_own_a_title_and_then_says_whose_is_redeclared():
    both = ('Ana: place "Dusk" red drawing', 'Ben: place "Dusk" blue photo')
    assert "`Ana: redeclare`" in refused(*both, 'redeclare "Dusk" green photo')
    assert gallery(art(*both, 'Ana: redeclare "Dusk" green photo'), 0) == ['"Dusk" green photo']


def test_an_untitled_mention_takes_an_untitled_card_first():
    played = art(*DUSK, "place red drawing; challenge red vs blue; discard red drawing")
    assert gallery(played, 0) == ['"Dusk" red drawing']


@pytest.mark.parametrize("left", ["Dusk", "Dawn"])
def test_either_of_two_titled_cards_may_be_the_one_that_went_unnamed(left):
    lines = (*DUSK, 'place "Dawn" red drawing; challenge red vs blue; discard red drawing', "Ben: end")
    assert art(*lines, f'challenge "{left}" vs blue').findings == []
    assert art(*lines, f'place "{left}"').violations == ["not-in-hand"]


def test_a_card_hung_without_a_title_can_get_one_later():
    played = small('challenge "Dusk" red drawing vs blue')
    assert played.findings == []
    assert gallery(played, 0) == ['"Dusk" red drawing', "green photo"]


def test_naming_the_opponents_title_is_a_slip_at_the_table():
    assert art(*DUSK, "Ana: end", 'challenge "Dusk" vs red').violations == ["not-in-gallery"]


def test_redeclaring_one_of_two_alike_shows_that_it_is_the_one_that_stayed():
    played = art(
        LADDER,
        'Ana: place "Dusk" red photo; end; end',
        'place "Dawn" red photo; raise red with red photo from gallery, ?',
        'redeclare "Dawn" blue photo',
    )
    assert (played.violations, gallery(played, 0)) == ([], ['"Dawn" blue photo'])


def test_white_may_be_declared_as_black_and_as_nothing_else():
    assert art("place white as black photo").findings == []
    assert art("place white as red photo").violations == ["not-a-relative"]


def test_a_redeclaration_finds_its_owner_and_keeps_the_titles_spelling():
    played = art('Ben: place "Fog" blue photo; end', 'redeclare "FOG" green photo')
    assert (gallery(played, 0), gallery(played, 1)) == ([], ['"Fog" green photo'])


@pytest.mark.parametrize(
    ("redeclared", "count"),
    [
        ('"Dusk" green drawing', "2 vs 4"),
        ('"Dusk" multi drawing', "4.5 vs 4"),
        ('"Fog" green photo', "5 vs 2"),
    ],
)
def test_only_the_redeclared_side_of_a_challenge_changes_and_multi_keeps_its_category(redeclared, count):
    opening = (LADDER, 'Ana: place "Dusk" red drawing', 'Ben: place "Fog" blue photo; end')
    played = art(*opening, f'challenge "Dusk" vs "Fog"; redeclare {redeclared}; popularity {count}')
    assert played.violations == []


def test_a_redeclared_challenger_meets_a_switch_in_its_new_medium():
    switch = f"switch with ? x5; {MEDIUMS}"
    played = art(*DUSK, f'challenge "Dusk" vs blue photo; redeclare "Dusk" red collage; {switch}')
    assert (played.violations, last_told(played).endswith("So far collage 1 against photo 4.")) == ([], True)


@pytest.mark.parametrize(
    ("redeclared", "count"), [('"Dawn" blue photo', "5 vs 4"), ('"Dusk" multi photo', "5.5 vs 4")]
)
def test_an_offensive_card_counts_as_it_is_now_declared(redeclared, count):
    challenge = 'challenge red vs blue; offense "Dawn" red photo'
    assert art(*DUSK, f"{challenge}; redeclare {redeclared}; popularity {count}").violations == []


def test_a_card_redeclared_in_the_basement_is_still_there():
    played = art(LADDER, 'raise red with "Dusk" red photo, ?', 'redeclare "Dusk" blue photo; place "Dusk"')
    assert played.violations == ["not-in-hand"]


def test_the_only_card_of_its_kind_goes_to_the_basement_with_its_title():
    played = art(*DUSK, "raise red with red drawing from gallery, ?", 'place "Dusk"')
    assert played.violations == ["not-in-hand"]


def test_a_title_in_the_basement_does_not_pass_to_a_card_that_hangs_without_one():
    played = small('raise red with "Dusk" red drawing from hand, ?', 'challenge "Dusk" vs blue')
    assert [finding.message for finding in played.findings if finding.severity == "violation"] == [
        'Ana\'s gallery has no "Dusk" red drawing: it is in the basement.'
    ]
    assert gallery(played, 0) == ["green photo", "red drawing"]
