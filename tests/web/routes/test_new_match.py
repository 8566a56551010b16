import re
from io import BytesIO

import pytest
from freezegun import freeze_time
from openpyxl import Workbook

from replayer.games import GAMES, find_game
from schemas import limits
from tests.web.stocking import field, picture, said, start, upload

SEATED = {"name": "m", "player 0": "Ana", "player 1": "Ben"}
IN_GERMAN = "Karte,Type,Count,Cost,Value,Set\nGeld,funding,20,0,1,Core\nGold,funding,5,3,2,Extra\n"


def header(service, name="m"):
    return service.load(name).record.match.header


@pytest.mark.parametrize("game", GAMES)
def test_the_form_offers_every_option_of_its_game(client, game):
    page = client.get(f"/new?game={game}").text
    assert [
        option.key for option in find_game(game).options if f'name="option {option.key}' not in page
    ] == []


@freeze_time("2026-03-14 12:00")
def test_a_new_match_freezes_its_options_and_opens_the_log(client, service):
    entry = {**SEATED, "option target": "12", "option art_discard": "on", "cards": "sample", "version": "v2"}
    assert client.submit("/new?game=collectors", entry).location == f"/log/{service.find('m').address}"
    made = header(service)
    assert (made.players, made.date, made.version, made.sample) == (("Ana", "Ben"), "2026-03-14", "v2", True)
    assert (made.options["target"], made.options["art_discard"]) == ("12", "on")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"option target": "lots"}, '"lots"'),
        ({"player 1": "ana"}, "Two players are called"),
        ({"player 1": "Ben, Jr"}, "can't be a player's name"),
        ({"player 1": ""}, "exactly 2"),
        ({"date": "someday"}, "someday"),
        ({"name": "taken"}, "already called"),
        ({"name": "m.txt"}, "taken for a file"),
        ({"cards": "/etc/hostname"}, "not among the uploaded files"),
        ({"held card list": "forgotten"}, "Choose it again"),
    ],
)
def test_a_refusal_comes_on_the_form_with_the_entry_kept(client, service, change, cause):
    start(service, "taken")
    answer = client.submit("/new?game=collectors", {**SEATED, "version": '"second" <draft>', **change})
    assert (answer.status_code, len(service.store().matches())) == (400, 1)
    assert cause in said(answer)
    assert field(answer, "version") == ['"second" <draft>']


def test_a_refused_card_list_is_settled_without_choosing_it_again(client, service):
    refused = client.submit("/new?game=collectors", {**SEATED, "card list": upload("karten.csv", IN_GERMAN)})
    assert "column: name=Karte" in said(refused)
    assert "--column" not in said(refused)
    settled = {"column": "column: name=Karte", "where": "Set=Core\r\n", "cards": "none"}
    held = {"held card list": field(refused, "held card list")[0]}
    assert client.submit("/new?game=collectors", SEATED | settled | held).status_code == 303
    assert [card.name for card in header(service).cards] == ["Geld"]


def test_a_card_list_past_the_limit_is_refused_with_the_entry_kept(client):
    large = upload("cards.csv", b"x" * (limits.FILE_BYTES + 1))
    answer = client.submit("/new?game=collectors", {**SEATED, "card list": large})
    assert (answer.status_code, field(answer, "player 1")) == (400, ["Ben"])
    assert "cards.csv is past the limit of 20 MB" in said(answer)


def test_two_decks_of_one_file_name_stay_apart_and_follow_their_players_into_a_rematch(client, service):
    cards = "name,type,attack,defense,hp\nImp,monster,1,1,1\nOgre,monster,2,2,2\n"
    files = {
        "card list": upload("cards.csv", cards),
        "option deck 0": upload("deck.txt", "4 Imp"),
        "option deck 1": upload("deck.txt", "4 Ogre"),
    }
    assert client.submit("/new?game=aether", SEATED | files).status_code == 303
    swapped = {"name": "again", "player 0": "Ben", "player 1": "Ana", "cards": "same"}
    assert client.submit("/new?like=m", swapped).status_code == 303
    for made in (header(service), header(service, "again")):
        assert ("Imp" in made.options["deck Ana"], "Ogre" in made.options["deck Ben"]) == (True, True)


def test_a_rematch_offers_the_next_name_and_the_table_as_it_was_left(client, service):
    start(service, "playtest 3", "set target=15", version="v2")
    start(service, "playtest 4")
    page = client.get("/new?like=playtest 3")
    offered = [field(page, name)[0] for name in ("name", "player 0", "option target", "version")]
    assert offered == ["playtest 5", "Ana", "15", "v2"]


def test_an_empty_seat_is_left_out(client, service):
    client.submit("/new?game=freeform", {**SEATED, "player 4": "Cy", "option design": "Guilds"})
    assert header(service).players == ("Ana", "Ben", "Cy")


def test_the_sheet_of_a_workbook_is_named_as_the_refusal_advises(client, service):
    book, saved = Workbook(), BytesIO()
    for title, card in (("First draft", "Penny"), ("Second, cheaper", "Pound")):
        sheet = book.create_sheet(title)
        sheet.append(["Name", "Type", "Count", "Cost", "Value"])
        sheet.append([card, "funding", 20, 0, 1])
    book.save(saved)
    refused = client.submit(
        "/new?game=collectors", {**SEATED, "card list": upload("c.xlsx", saved.getvalue())}
    )
    assert "sheet: " in said(refused)
    settled = {"sheet": 'sheet: "Second, cheaper"', "held card list": field(refused, "held card list")}
    client.submit("/new?game=collectors", SEATED | settled)
    assert [card.name for card in header(service).cards] == ["Pound"]


def test_the_counters_of_a_game_without_rules_are_not_folded_away(client):
    page = client.get("/new?game=freeform").text
    assert 'name="option counters"' in page
    assert "House rules" not in page


def test_a_second_tap_on_start_goes_to_the_same_match(client, service):
    first, second = (client.submit("/new?game=collectors", SEATED) for _ in range(2))
    assert (second.status_code, second.location, len(service.store().matches())) == (303, first.location, 1)


def test_a_phone_respells_no_name(client):
    boxes = re.findall(r'<input name="(?:player|team|name)[^>]*>', client.get("/new?game=freeform").text)
    assert {'autocorrect="off"' in box for box in boxes} == {True}


def test_teams_are_formed_by_name_and_offered_again_in_a_rematch(client, service):
    table = {**SEATED, "player 2": "Cy", "option design": "Tricks", "option wins": "lowest"}
    client.submit("/new?game=freeform", table | {"team 0": "Us", "team 2": "us "})
    assert (header(service).teams, header(service).options["wins"]) == ((("Us", ("Ana", "Cy")),), "lowest")
    assert field(client.get("/new?like=m"), "team 2") == ["Us"]
    client.submit("/new?like=m", table | {"name": "each alone"})
    assert header(service, "each alone").teams == ()


def test_a_cooperating_table_with_teams_is_refused(client, service):
    table = {**SEATED, "option design": "Flood", "option wins": "together", "team 0": "Us"}
    assert (client.submit("/new?game=freeform", table).status_code, service.store().matches()) == (400, [])


def test_a_card_list_brings_its_pictures_into_the_viewer_and_only_those_shown_are_published(client, service):
    cards = upload("cards.csv", "name,picture\nMule,art/mule.png\nFawn,art/fawn.png\n")
    files = [upload("mule.png", picture("red")), cards, upload("fawn.png", picture("blue"))]
    client.submit("/new?game=freeform", {**SEATED, "option design": "Guilds", "card list": files})
    service.append("m", "play Mule to board")
    mule, fawn = (card.picture for card in header(service).cards)
    assert client.get(f"/photos/{mule}.jpg").mimetype == "image/jpeg"
    assert mule in client.get("/matches/m").text
    page = client.get("/published/m").text
    assert (page.count("data:image/jpeg"), fawn in page) == (1, False)


def test_each_player_can_bring_photos_as_a_deck(client, service):
    decks = {
        f"option deck {seat}": [upload("Dusk.png", picture(color))]
        for seat, color in enumerate(("red", "blue"))
    }
    assert client.submit("/new?game=art-tcg", {**SEATED, "option target": "5", **decks}).status_code == 303
    assert len({card.picture for card in header(service).cards}) == 2


def test_a_rematch_with_a_new_player_stores_the_deck_sizes_that_it_shows(client, service):
    start(service, "m", game="art-tcg", target="5", decks="50, 52")
    shown = field(client.get("/new?like=m"), "option decks")
    client.submit(
        "/new?like=m", {**SEATED, "name": "n", "player 1": "Cy", "option target": "5", "option decks": shown}
    )
    assert [header(service, "n").options["decks"]] == shown == ["50, 52"]
