import random
from contextlib import suppress
from io import BytesIO

import pytest
from PIL import ExifTags, Image, ImageCms, PngImagePlugin

from recorder.files.color_hint import color_hint
from recorder.files.photos import prepare_photo
from replayer.text.errors import Unreadable
from tests.recorder.files.pictures import png_that_claims, saved, stripes

COLORS = ("red", "yellow", "green", "blue", "black")
KINDS = ("JPEG", "PNG", "WEBP", "GIF", "BMP")
BITMAP = saved(stripes("red").convert("P"), "BMP")


def prepared(content):
    return Image.open(BytesIO(prepare_photo("card", content)))


def near(pixel, expected):
    return all(abs(a - b) < 12 for a, b in zip(pixel, expected, strict=True))


def phone_exif(orientation=1):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    exif[ExifTags.Base.Model] = "Secret phone"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (51.0, 30.0, 7.0)
    return exif


@pytest.mark.parametrize("kind", KINDS)
def test_any_picture_is_stored_as_a_jpeg(kind):
    photo = prepared(saved(stripes("red", "blue"), kind))
    assert (photo.format, photo.size) == ("JPEG", (160, 40))
    assert near(photo.getpixel((20, 20)), (255, 0, 0))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize(
    ("orientation", "size", "red_at"),
    [
        (2, (160, 40), (150, 20)),
        (3, (160, 40), (150, 20)),
        (6, (40, 160), (20, 10)),
        (8, (40, 160), (20, 150)),
    ],
)
def test_a_photo_is_turned_upright(kind, orientation, size, red_at):
    photo = prepared(saved(stripes("red", "blue"), kind, exif=phone_exif(orientation)))
    assert photo.size == size
    assert near(photo.getpixel(red_at), (255, 0, 0))


def test_nothing_but_the_pixels_is_kept():
    words = PngImagePlugin.PngInfo()
    words.add_text("comment", "Secret place")
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    tagged = {"exif": phone_exif(6), "icc_profile": profile}
    for content in (
        saved(stripes("red"), "JPEG", comment="Secret place", xmp=b"<x>Secret</x>", **tagged)
        + b"Secret tail",
        saved(stripes("red"), "PNG", pnginfo=words, **tagged),
        saved(stripes("red"), "GIF", comment="Secret place"),
    ):
        assert b"Secret" not in prepare_photo("card", content)
        assert [name for name, _ in prepared(content).applist] == ["APP0"]


def test_a_damaged_profile_or_orientation_does_not_lose_the_picture():
    content = saved(stripes("red"), "JPEG", icc_profile=b"nonsense", exif=b"Exif\0\0nonsense")
    assert prepared(content).size == (80, 40)


@pytest.mark.parametrize(
    ("image", "kind", "expected"),
    [
        (Image.new("RGBA", (8, 8), (0, 0, 0, 0)), "PNG", (255, 255, 255)),
        (Image.new("LA", (8, 8), (0, 128)), "PNG", (127, 127, 127)),
        (Image.new("I;16", (8, 8), 32_768), "PNG", (127, 127, 127)),
        (Image.new("1", (8, 8), 1), "PNG", (255, 255, 255)),
        (Image.new("CMYK", (8, 8), (0, 255, 255, 0)), "JPEG", (255, 0, 0)),
    ],
)
def test_a_picture_looks_the_same_whatever_its_mode(image, kind, expected):
    assert near(prepared(saved(image, kind)).getpixel((4, 4)), expected)


def test_a_large_picture_is_scaled_down():
    photo = prepared(saved(Image.new("RGB", (4_101, 1_501), "blue"), "BMP"))
    assert photo.size == (1_026, 376)
    assert all(near(color, (0, 0, 255)) for _, color in photo.getcolors())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "card is no picture"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "card is no picture"),
        (b"\0\0\0\x18ftypheic" + bytes(40), "HEIC"),
        (saved(stripes("red", "blue"), "JPEG")[:-40], "damaged or cut-off"),
        (png_that_claims(8_001, 8_000), "limit of 64 megapixels"),
        (png_that_claims(100_000, 100_000), "limit of 64 megapixels"),
        (png_that_claims(1, 60_000_000), "limit of 65,500 pixels a side"),
        (saved(stripes("red"), "JPEG") + b"\xff\xda\x00\x08\x01" * 40, "limit of 32 scans"),
        (BITMAP[:30] + b"\x01" + BITMAP[31:], "compressed BMP"),
        (bytes(20 * 2**20 + 1), "limit of 20 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_picture_or_is_past_a_limit_is_refused_with_the_cause(content, cause):
    with pytest.raises(Unreadable, match=cause):
        prepare_photo("card", content)


@pytest.mark.parametrize("kind", KINDS)
def test_a_garbled_picture_is_stored_or_refused(kind):
    chance, whole = (
        random.Random(kind),
        saved(stripes("red", "blue").resize((16, 8)), kind, exif=phone_exif(6)),
    )
    for _ in range(150):
        content = bytearray(whole)
        content[chance.randrange(len(whole))] = chance.randrange(256)
        with suppress(Unreadable):
            assert prepared(bytes(content)).format == "JPEG"


def shares(image, colors=COLORS):
    return {name: share for name, share in color_hint(saved(image), colors).shares.items() if share}


def test_the_hint_gives_each_listed_colours_share_largest_first():
    hint = color_hint(saved(stripes("navy", "crimson", "skyblue", "royalblue")), COLORS)
    assert list(hint.shares.items()) == [("blue", 75), ("red", 25), ("yellow", 0), ("green", 0), ("black", 0)]


def test_the_shares_add_up_to_a_hundred():
    assert sum(shares(stripes("red", "gold", "green", "blue", "black", "red", "blue")).values()) == 100


def test_white_and_grey_count_as_black_and_the_hint_says_so():
    assert shares(stripes("white", "grey", "black")) == {"black": 100}
    assert "Black, grey and white count as black." in color_hint(saved(stripes("red")), COLORS).method


def test_without_black_on_the_list_they_count_for_no_colour():
    assert shares(stripes("white", "red"), ("red", "blue")) == {"other": 50, "red": 50}


def test_the_matchs_own_colours_are_counted():
    colors = ("red", "orange", "brown", "purple", "pink")
    picture = stripes("firebrick", "darkorange", "#6b3e16", "darkviolet", "#ff80b0")
    assert shares(picture, colors) == dict.fromkeys(colors, 20)


def test_a_colour_with_no_known_hue_is_named_as_not_counted():
    assert "no known hue: warm" in color_hint(saved(stripes("red")), ("warm", "blue")).method
    assert color_hint(saved(stripes("red")), ("warm", "cold")) is None


def test_an_imported_photo_that_is_no_picture_has_no_hint():
    assert color_hint(b"not a picture", COLORS) is None
