from fractions import Fraction

import pytest

from replayer.text.dates import read_date
from replayer.text.errors import Unreadable
from replayer.text.tokens import read_points
from tests.playing import play, refusal

CARDS = """name,type,cost,value,points,category,count
Funding,funding,,1,,,14
Water Lilies,art,3,,2,Impressionist,1
Water Mill,art,3,,2,Baroque,1
Café Terrace,art,3,,2,Impressionist,1
"Rain, Steam and Speed",art,3,,2,Romantic,1
"The ""Kiss""; a study",art,3,,2,Romantic,1
Mona,art,3,,2,Renaissance,1
Mona Lisa,art,3,,2,Renaissance,1
Stone Golem,art,3,,2,Baroque,1
Card #7,art,3,,2,Baroque,1
"""
LISTED = {"cards": "cards.csv", "files": {"cards.csv": CARDS}}


def moves(*lines, **keys):
    return [frame.slot.move.text for frame in play("collectors", *lines, **LISTED, **keys).match.frames]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("wat lil", "Water Lilies"),
        ("mona", "Mona"),
        ("mona l", "Mona Lisa"),
        ("golem", "Stone Golem"),
        ("CAFE   terrace", "Café Terrace"),
        ("cafe\u0301\u00a0ter\u200brace", "Café Terrace"),
        ("“Rain, Steam and Speed”", '"Rain, Steam and Speed"'),
        ('"The ""Kiss""; a study"', '"The ""Kiss""; a study"'),
        ("Card #7", '"Card #7"'),
    ],
)
def test_a_name_is_read_however_it_is_shortened_or_spelled(typed, name):
    assert moves(f"row {typed}") == [f"row {name}"]


def test_an_ambiguous_name_is_refused_with_its_candidates():
    why = refusal("collectors", "row wat", **LISTED)
    assert "Water Lilies" in why
    assert "Water Mill" in why


def test_a_misspelled_name_is_refused_rather_than_guessed():
    assert "Stone Golem" in refusal("collectors", "row Stoen Golem", **LISTED)


@pytest.mark.parametrize("typed", ["Funding x3", "3 Funding", "3x Funding", "funding ×3", "fund, fund x2"])
def test_copies_are_written_in_several_ways(typed):
    assert moves(f"play {typed}") == ["play Funding x3"]


def test_a_comment_ends_the_line_unless_a_digit_follows_its_sign():
    assert moves("row Card #7 # the last one; end", "# end") == ['row "Card #7"']


def test_a_note_takes_the_rest_of_the_line():
    assert moves("end; note slow; too slow # really") == ["end", "note slow; too slow # really"]


def test_a_name_states_the_player_of_one_move():
    assert moves("mary ann: play Funding; end", players="Mary Ann, Ben") == ["Mary Ann: play Funding", "end"]


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("paly Funding", "Did you mean play"),
        ("Cy: end", "Name Ana or Ben"),
        ("Ana play Funding", "`Ana: play Funding`"),
        ('row "Rain, Steam', "never closed"),
        ("end now", "Nothing follows this verb"),
        ("end; undo", "stands alone"),
        ("score Ana", "needs a player and a number"),
        ("sync", "goes on with row, old news, hand, deck, discard, play, score or turn."),
    ],
)
def test_an_unreadable_line_says_what_would_work(line, advice):
    assert advice in refusal("collectors", "end", line, **LISTED)


@pytest.mark.parametrize("typed", ["6.5", "6,5", "6½", "6 1/2", "6.50"])
def test_a_half_is_written_in_several_ways(typed):
    assert read_points(typed) == Fraction(13, 2)


@pytest.mark.parametrize("typed", ["6.25", "1,500", "1e9999999", "1234567", "six", ""])
def test_a_doubtful_number_is_refused(typed):
    with pytest.raises(Unreadable):
        read_points(typed)


def test_a_decimal_comma_differs_from_a_list_comma_by_its_space():
    assert moves("score Ana 6,5, Ben 7") == ["score Ana 6.5, Ben 7"]


@pytest.mark.parametrize(
    "typed", ["2026-03-14", "14/03/2026", "3/14/2026", "14.3.2026", "Sat 14th March 2026", "March 14, 2026"]
)
def test_a_date_is_read_as_people_write_it(typed):
    assert read_date(typed) == "2026-03-14"


def test_a_date_whose_day_and_month_could_swap_is_refused():
    with pytest.raises(Unreadable, match="2026-03-04 or 2026-04-03"):
        read_date("3/4/2026")
