import pytest

from tests.replayer.games.art_tcg.positions import art, authors, gallery, refused


def words(line, **keys):
    return authors(line, **keys).match.frames[-1].slot.move.words


@pytest.mark.parametrize(
    ("typed", "whole"),
    [
        ("place Drawing RED", "place red drawing"),
        ("place 2 red drawings", "place red drawing x2"),
        ("place white photograph", "place black photo"),
        ("place multimedium multicolour", "place multi multi"),
        ("place yel trad", "place yellow traditional"),
        ("place drawing purple as red", "place purple as red drawing"),
        ("place purple drawing as red drawing", "place purple as red drawing"),
        ("place purple drawing as red", "place purple as red drawing"),
        ("challenge red against blue", "challenge red vs blue"),
        ("sync gallery Ben", "sync gallery Ben none"),
        ("place light blue as blue clay as collage", "place light blue as blue clay as collage"),
        ("place red drawing “Red vs blue, from hand”", 'place "Red vs blue, from hand" red drawing'),
        (
            "switch ? from hand x4, red drawing from the gallery",
            "switch with ? x4 from hand, red drawing from gallery",
        ),
        ("challenge photo multi in Red v blue", "challenge multi photo in red vs blue"),
        ("popularity 6,5 vs 7½", "popularity 6.5 vs 7.5"),
        ("sync order blue > red > white > green > yellow", "sync ladder blue, red, black, green, yellow"),
        ("sync gallery ben: none", "sync gallery Ben none"),
    ],
)
def test_a_move_is_spelled_out_and_reads_back_the_same(typed, whole):
    assert words(typed) == words(whole) == whole


def test_a_category_may_have_several_words():
    played = art(
        "place oil paint purple as red, sea green ink", colors="red, Sea Green", mediums="oil paint, ink"
    )
    assert gallery(played, 0) == ["red oil paint", "sea green ink"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("place purple drawing", "`purple as red`"),
        ("place red clay", "`clay as digital`"),
        ("place red blue", "not one colour and one medium"),
        ("place bl photo", "not one listed category"),
        ("place", "An artwork is missing"),
        ("place ?", "face up"),
        ('place "Dusk"', 'Ana has declared no "Dusk"'),
        ('place "Dusk" red photo x2', "one physical card"),
        ("place red photo x101", "limit of 100"),
        ("order red, blue", "each of red, yellow, green, blue and black once"),
        ("order red, red, blue, black, green, yellow", "once"),
        ("raise red", "with ART"),
        ("switch with ? x5 from gallery", "hand card"),
        ("switch with ? x5 from basement", "`from hand` or `from gallery`"),
        ("challenge red", "ART vs ART"),
        ("challenge multi vs red", "not one listed category"),
        ("defend red photo, blue collage", "one artwork"),
        ("redeclare red photo", "title in quotes"),
        ("sync gallery Cy none", "not playing"),
    ],
)
def test_an_unreadable_move_is_refused_with_its_cause(line, cause):
    assert cause in refused(line)


def test_an_event_holds_only_what_was_stated():
    played = art('place "Dusk" red photo', 'switch with "Dusk" from gallery, ? x4')
    assert played.record.events[-1].data == (
        '{"cards":[{"card":{"title":"Dusk"},"zone":"gallery"},{"card":{}},{"card":{}},{"card":{}},{"card":{}}]}'
    )


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("sync ladder red blue black green yellow", "sync ladder red, blue, black, green, yellow"),
        ("sync gallery Ben empty", "sync gallery Ben none"),
        ("sync hand Ben 4 cards", "sync hand Ben 4"),
        ("sync hand Ben 1 card", "sync hand Ben 1"),
        ("place 2 red sketches", "place red sketch x2"),
    ],
)
def test_everyday_wordings_are_read(typed, written):
    assert art(typed, mediums="sketch, photo").match.entries[-1].text == written


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('place "" red photo', "one title in quotes"),
        ('place "Dusk" "Dawn" red photo', "one title in quotes"),
        ("place teal as purple as red photo", "is not one colour and one medium"),
        ("sync hand Cy 4", '"Cy" is not playing'),
        ('redeclare "Dusk" red photo', 'has declared no "Dusk"'),
        ('place "Dusk" red photo; challenge "Dusc" vs blue', "Did you mean Dusk?"),
    ],
)
def test_a_doubtful_title_declaration_or_player_is_refused(line, cause):
    assert cause in refused(line)
