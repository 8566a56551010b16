from playwright.sync_api import expect

from recorder.files.header_files import HeaderFiles
from recorder.files.match_files import read_file
from recorder.store.importing import import_match
from tests.recorder.files.pictures import saved, stripes
from tests.web.tabletop import Thumb, logged

SHEET = b"game: art-tcg\nplayers: Ana, Ben\ntarget: 1\ndeck Ana: ana\norder red, blue, black, green, yellow\n"


def test_a_game_with_a_folder_of_photos_and_a_new_card_is_logged_by_taps(service, phone):
    files = HeaderFiles.uploaded({"ana/Dusk - red drawing.png": saved(stripes("red"))})
    import_match(service, read_file("m.txt", SHEET, files, lambda _: None))
    thumb = Thumb(phone)
    expect(thumb.chip("Dusk").locator("img")).to_be_visible()
    thumb.tap(thumb.chip("Dusk"))
    thumb.sees('place "Dusk"')
    thumb.tap("End turn")
    thumb.sees("end")
    for button in ("New card", "place with a photo", "Type a name"):
        thumb.tap(button)
    phone.keyboard.type("Fog\n")
    thumb.tap(thumb.chip("blue"))
    thumb.tap(thumb.chip("photo"))
    with phone.expect_file_chooser() as camera:
        thumb.tap("Take a photo")
    camera.value.set_files({"name": "fog.png", "mimeType": "image/png", "buffer": saved(stripes("blue"))})
    expect(thumb.card("Fog", "Ben: Gallery").locator("img")).to_be_visible()
    thumb.tap("End turn")
    thumb.sees("end")
    thumb.tap(phone.get_by_role("button", name="Challenge", exact=True).last)
    thumb.tap(thumb.chip("Dusk"))
    thumb.tap(thumb.chip("Fog"))
    thumb.sees("challenge")
    thumb.tap("Resolve")
    thumb.sees("resolve")
    assert logged(service)[-2:] == ['challenge "Dusk" vs "Fog"', "resolve"]
    record = service.load("m").record
    assert (record.match.winner, record.findings, len(set(record.photo_digests))) == ("Ana", [], 2)
