import pytest

from recorder.files.header_files import HeaderFiles
from replayer.analysis.disputes.earlier import earlier
from replayer.entry.rematch import rematch
from replayer.games.art_tcg import GAME
from tests.replayer.games.art_tcg.positions import LADDER, art, gallery, refused, zone

DECK = "Title,Colour,Medium\nDusk,purple as red,drawing\nFog,blue,photo\nSketch,,\n"
PICTURE = "ab" * 32


def with_deck(*lines, deck=DECK):
    return art(*lines, files={"ana.csv": deck}, **{"deck Ana": "ana.csv"})


def taps(played, label):
    offers = [offer for offer in GAME.offers(played.match.state) if offer.label == label]
    return {choice.label: (offer, choice) for offer in offers for choice in offer.picks[0].choices}


@pytest.mark.parametrize(
    "deck",
    [DECK, '"Dusk" purple as red drawing\n"Fog" blue photo\n', "Dusk - red drawing\nFog (blue photo)\n"],
)
def test_a_listed_card_is_placed_by_its_title_alone(deck):
    played = with_deck('place "dusk", Fog', deck=deck)
    assert (played.findings, gallery(played, 0)) == ([], ['"Dusk" red drawing', '"Fog" blue photo'])


def test_a_deck_is_its_owners_alone():
    assert 'Ben has declared no "Dusk"' in refused(
        'Ben: place "Dusk"', files={"ana.csv": DECK}, **{"deck Ana": "ana.csv"}
    )


def test_a_listed_card_may_be_declared_otherwise_the_first_time():
    played = with_deck('place "Dusk" blue drawing')
    assert (played.findings, gallery(played, 0)) == ([], ['"Dusk" blue drawing'])


def test_a_listed_card_is_one_tap_and_one_without_a_declaration_three():
    choices = taps(with_deck(), "Place")
    assert [len(choices[title][0].picks) for title in ("Dusk", "Sketch")] == [1, 3]
    offer, dusk = choices["Dusk"]
    played = with_deck(offer.line(dusk.text))
    assert gallery(played, 0) == ['"Dusk" red drawing']
    assert [choice.fits for _, choice in taps(played, "Place").values()][:2] == [False, True]


def test_a_raise_offers_the_hand_cards_that_are_worth_something_in_it():
    offer, blue = taps(with_deck(LADDER), "Raise")["blue"]
    paid = {choice.label: choice.text for choice in offer.picks[1].choices}
    assert ("Dusk" in paid, "red photo" in paid) == (False, False)
    assert with_deck(LADDER, offer.line(blue.text, f"{paid['Fog']}, {paid['blue collage']}")).findings == []


def test_an_unlisted_card_gets_a_title_and_a_picture():
    played = art(f'place "Dawn" red photo picture {PICTURE}; redeclare "Dawn" blue photo')
    (card,) = zone(played, "gallery").seen
    assert (card.color, card.picture) == ("blue", PICTURE)


def test_a_rematch_remembers_the_artworks_as_they_were_declared():
    played = with_deck(
        f'place "Dusk" blue drawing, "Dawn" red photo picture {PICTURE}', 'Ben: place "Dusk" black collage'
    )
    cards = rematch(played.match, [], HeaderFiles.uploaded({})).cards
    assert {card.name: (card.word("color"), card.picture) for card in cards} == {
        "Dusk (Ana)": ("blue", ""),
        "Fog (Ana)": ("blue", ""),
        "Sketch (Ana)": ("", ""),
        "Dawn (Ana)": ("red", PICTURE),
        "Dusk (Ben)": ("black", ""),
    }


def test_a_listed_declaration_has_other_readings():
    match = with_deck('place "Dusk"').match
    readings = GAME.disputes.readings(match.opening, match.frames[0].slot.move)
    assert [move.text for move in readings] == [
        f'place "Dusk" purple as {it} drawing' for it in ("blue", "multi")
    ]


def test_a_review_finds_a_cards_earlier_declarations_and_rulings():
    monday = art(
        'Ana: place "Dusk" purple as red drawing',
        'Ben: place "Dusk" black photo',
        "dispute 2 it is blue",
        'overturn 2 place "Dusk" purple as blue drawing',
    ).record._replace(name="monday")
    today = with_deck('Ana: place "Dusk"', 'redeclare "Dusk" multi drawing').match
    assert [(it.match_name, it.n, it.declaration, it.rulings) for it in earlier(today, 2, [monday])] == [
        ("monday", 2, "purple as blue drawing", ('overturn 2 place "Dusk" purple as blue drawing',)),
        ("", 3, "multi drawing", ()),
    ]


def test_a_respelled_player_keeps_their_deck():
    assert gallery(with_deck('place "Dusk"', "fix 1 players: Anna, Ben"), 0) == ['"Dusk" red drawing']


def test_a_listed_cards_text_is_on_its_face():
    played = with_deck('place "Dusk"', deck="Title,Colour,Medium,Effect\nDusk,red,photo,Everyone sighs\n")
    (hung,) = (zone for zone in GAME.view(played.match.state).zones if zone.key == "gallery-0")
    assert "Everyone sighs" in hung.faces[0].text


def test_what_the_deck_says_that_a_card_does_is_applied():
    effects = "move ? x2 from deck to hand,move ? from hand to basement"
    deck = f"Title,Colour,Medium,Effect,End phase\nDusk,red,photo,{effects}\n"
    played = with_deck('Ana: place "Dusk"', "Ben: place red photo", deck=deck)
    assert (played.findings, zone(played, "hand").size, zone(played, "basement").size) == ([], 6, 1)


def test_after_a_counted_challenge_the_offers_name_who_makes_them():
    opening = (
        LADDER,
        "Ana: place blue photo",
        "Ben: place red photo; end",
        "Ana: challenge blue vs red; resolve",
    )
    assert GAME.offers(art(*opening).match.state)[0].player == "Ben"
    assert (
        taps(art(*opening, "discard red photo"), "Place")["red"][0].line("red", "photo")
        == "Ben: place red photo"
    )
