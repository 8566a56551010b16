"""Any card in two seconds, and a tap on the table that means that very copy."""

import pytest
from playwright.sync_api import expect

from replayer.engine.catalog import Catalog
from replayer.engine.offers import Choice, Offer, Pick
from schemas.header import Card
from tests.recorder.files.pictures import saved, stripes
from tests.web.tabletop import Thumb, in_force, logged, start
from web.payloads.offers import grouping_columns, written_offers

KINDS = ("Worker", "Building", "Event")
NAMES = ("Gold Mine", "Éclair", *(f"Card {n}" for n in range(498, 0, -1)))
ROWS = (f"{name},{KINDS[n % 3]},{n % 4},Does thing {n}" for n, name in enumerate(NAMES))
LISTED = {"cards": "c.csv", "files": {"c.csv": "\n".join(("Name,Kind,Cost,Text", *ROWS))}}


@pytest.fixture
def guilds(service, phone):
    start(service, "freeform", "Cy: play Gold Mine to board", "end", players="Cy, Ana, Ben", **LISTED)
    return Thumb(phone)


def test_any_of_500_cards_is_three_letters_and_a_tap_away(guilds, phone):
    phone.get_by_label("Find a card").fill("ecl")
    expect(phone.locator("#choices .chip").first).to_have_text("Éclair")
    guilds.tap(guilds.chip("Éclair"))
    guilds.sees("play Éclair to board")
    expect(phone.get_by_label("Find a card")).to_have_value("")


def test_cards_stand_sorted_under_the_lists_own_columns_and_stay_put(service, guilds, phone):
    def shown():
        chips = phone.locator("#choices .chip")
        return chips.all_text_contents(), chips.nth(200).bounding_box()

    expect(phone.locator("#choices .prompt")).to_have_text(KINDS)
    phone.get_by_label("Group the cards").select_option("Cost")
    expect(phone.locator("#choices .prompt")).to_have_text([f"Cost {n}" for n in range(4)])
    phone.locator("#choices").evaluate("list => (list.scrollTop = 900)")
    before = shown()
    assert before[0][:3] == ["Card 4", "Card 8", "Card 12"]
    service.append("m", "play Card 7; end")
    guilds.sees("end")
    assert shown() == before


def test_a_tap_on_a_card_looks_at_it_and_a_move_from_there_means_that_copy(service, guilds, phone):
    guilds.tap(guilds.card("Gold Mine", "Cy: board"))
    expect(phone.get_by_role("dialog")).to_contain_text("Does thing 0")
    assert len(logged(service)) == 2
    guilds.tap(phone.get_by_role("dialog").get_by_role("button", name="discard"))
    guilds.sees("discard")
    match = service.load("m").record.match
    assert [zone.label for zone in match.game.view(match.state).zones if zone.faces] == ["discards"]


def test_an_unlisted_artwork_is_titled_and_photographed_and_then_shows_its_picture(service, phone, tmp_path):
    start(service, "art-tcg", "order red, blue, black, green, yellow")
    (tmp_path / "dusk.jpg").write_bytes(saved(stripes("red")))
    thumb = Thumb(phone)
    for tapped in ("New card", "place with a photo", "Type a name"):
        thumb.tap(tapped)
    phone.keyboard.type('Dusk; "late"\n')
    for tapped in ("red", "photo"):
        thumb.tap(tapped)
    with phone.expect_file_chooser() as chooser:
        thumb.tap("Take a photo")
    chooser.value.set_files(tmp_path / "dusk.jpg")
    thumb.sees("Dusk")
    picture = thumb.card('Dusk; "late"', "Ana: Gallery").locator("img")
    expect(picture).not_to_have_js_property("naturalWidth", 0)


def test_an_upload_that_is_no_picture_is_refused(service, client, tmp_path):
    start(service, "art-tcg")
    (tmp_path / "a.jpg").write_text("no picture")
    with (tmp_path / "a.jpg").open("rb") as file:
        assert client.submit("/api/pictures/m", {"photo": file}).json["outcome"] == "refused"
    assert client.submit("/api/pictures/m").status_code == 400


def test_a_spell_costs_its_card_and_its_target(service, phone):
    start(service, "aether", "summon Imp", "end", cards="sample")
    thumb = Thumb(phone)
    for tapped in ("Cast", thumb.chip("Rockfall"), thumb.card("Imp", "Ana: Monsters")):
        thumb.tap(tapped)
    thumb.sees("Rockfall on")
    assert in_force(service)[-1] == "Ben: play Rockfall on Ana's Imp#1"


def test_only_columns_that_make_a_few_heaps_group_cards():
    cells = ({"Cost": str(n % 2), "Text": f"Does {n}", "Set": "base", "Guild": "ab"[n % 2]} for n in range(9))
    cards = [Card(f"Card {n}", extra=extra) for n, extra in enumerate(cells)]
    assert [heading for heading, _ in grouping_columns(cards)] == ["Guild", "Cost"]


def test_a_pick_that_offers_share_is_sent_once_with_its_cards_pictures():
    pick = Pick("Which", (Choice("Mule", "Mule", card="Mule"),))
    offers = [Offer(verb, f"{verb} {{}}", (pick,)) for verb in ("play", "sell")]
    written = written_offers(offers, Catalog.of([Card("Mule", picture="ab")]))
    assert [offer["picks"] for offer in written["offers"]] == [[0], [0]]
    assert written["picks"][0]["choices"][0]["picture"] == "ab"


def test_a_card_keeps_its_place_whichever_targets_it_has(service, phone):
    start(service, "duel")
    thumb, chips = Thumb(phone), phone.locator("#choices .chip")
    before = chips.all_text_contents()
    service.append("m", "play Scout; end; play Scout; end")
    thumb.sees("end")
    assert chips.all_text_contents() == before
