import json
import random
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from recorder.files.folders import Uploaded
from recorder.files.header_files import HeaderFiles
from recorder.files.photos import small_copy
from replayer.entry.new_header import CardSource
from replayer.games import find_game
from replayer.text.errors import Unreadable

SHEET = "game: freeform\ndesign: Orchard\nplayers: Ana, Ben\ncards: box/list.csv\nplay Imp to board\n"


def picture(color, size=(60, 90), kind="PNG", **options):
    saved = BytesIO()
    Image.new("RGB", size, color).save(saved, kind, **options)
    return saved.getvalue()


def write(files):
    for name, content in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content)


def uploaded(files, source):
    header_files = HeaderFiles.uploaded(files)
    cards = header_files.cards(CardSource(source), find_game("freeform"))
    return {card.name: header_files.pictures.get(card.picture) for card in cards}


def test_fifty_small_copies_of_the_busiest_picture_fit_a_megabyte_as_base64():
    saved = BytesIO()
    Image.frombytes("RGB", (240, 240), random.Random(1).randbytes(240 * 240 * 3)).save(saved, "PNG")
    copy = small_copy("noise.png", saved.getvalue())
    assert 50 * len(copy) * 4 / 3 < 1_000_000
    assert small_copy("copy.jpg", copy) == copy


def test_even_a_tiny_photo_loses_its_metadata():
    assert b"Ana's house" not in small_copy("a.jpg", picture("red", kind="JPEG", comment=b"Ana's house"))


def test_a_folder_of_pictures_is_a_list():
    files = {"ana/Plum_Tree.png": picture("red"), "ana/._Plum_Tree.png": b"", "ben/Imp.png": picture("blue")}
    assert uploaded(files, "ana") == {"Plum Tree": small_copy("", picture("red"))}


def test_namesakes_in_an_upload_are_told_apart_by_their_folders():
    files = {"z/ana/1.png": b"a", "z/ben/1.png": b"b"}
    assert [Uploaded(files).read(name) for name in ("ana/1.png", "BEN\\1.png")] == [b"a", b"b"]
    with pytest.raises(Unreadable, match="Give its folder too"):
        Uploaded(files).read("1.png")


def test_an_upload_names_no_file_outside_itself(tmp_path):
    (tmp_path / "private.png").write_bytes(picture("red"))
    rows = f"Name,Picture\nImp,{tmp_path / 'private.png'}\nOgre,../private.png\n"
    assert uploaded({"list.csv": rows.encode()}, "list.csv") == {"Imp": None, "Ogre": None}


def test_a_cell_that_names_no_picture_file_is_text():
    files = HeaderFiles.uploaded({"list.csv": b"Name,Image\nImp,https://example.org/imp.png\n"})
    (imp,) = files.cards(CardSource("list.csv"), find_game("freeform"))
    assert (imp.extra, imp.unsettled) == ({"Image": "https://example.org/imp.png"}, {})


@pytest.mark.parametrize("files", [{}, {"box/imp.png": b"no picture"}])
def test_a_missing_or_unreadable_picture_is_a_warning_and_the_card_plays(recorder, files):
    write({"game.txt": SHEET.encode(), "box/list.csv": b"Name,Picture\nImp,imp.png\n", **files})
    ran = recorder("replay", "game.txt", "--json")
    found = [(each["severity"], each["code"]) for each in json.loads(ran.out)["findings"]]
    assert (ran.status, found) == (0, [("warning", "missing-photo")])


@pytest.mark.parametrize("exported", ["out/copy.txt", "out/copy.jsonl"])
def test_pictures_travel_with_an_export(recorder, exported):
    listed = b"Name,Picture\nImp,art\\imp.png\n"
    write(
        {
            "game.txt": SHEET.encode(),
            "box/list.csv": listed,
            "box/art/imp.png": picture("red"),
            "out/.keep": b"",
        }
    )
    assert recorder("import", "game.txt").status == recorder("export", "game", "-o", exported).status == 0
    assert [each.read_bytes() for each in Path("out/copy.photos").iterdir()] == [
        small_copy("", picture("red"))
    ]
    assert json.loads(recorder("replay", exported, "--json").out)["findings"] == []


def test_a_folder_of_artworks_is_checked_as_a_players_deck(recorder):
    write({"ana/Dusk - red drawing.png": picture("red")})
    (dusk,) = json.loads(recorder("cards", "ana", "--game", "art-tcg", "--json").out)["cards"]
    assert (dusk["name"], dusk["color"], dusk["medium"]) == ("Dusk", "red", "drawing")
