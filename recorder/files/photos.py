"""A picture as it is kept: a small, upright sRGB JPEG that holds nothing but its pixels."""

import re
import warnings
from contextlib import suppress
from hashlib import sha256
from io import BytesIO
from math import ceil

from PIL import ExifTags, Image, ImageCms, ImageOps, UnidentifiedImageError
from PIL.ImageFile import ImageFile

from recorder.files.disk import check_size
from replayer.text.errors import Unreadable
from schemas import limits

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP")
_STORED_SIDE = 2_048
_CARD_SIDE = 240
# Fifty of them, as base64 in a page, stay under 1 MB.
_CARD_BYTES = 12_000
_LONGEST_SIDE = 65_500
# WebP is decoded onto several full-size canvases, and a progressive JPEG is gone over once for each scan.
_WEBP_PIXELS = 25_000_000
_MOST_SCANS = 32
_SCAN = re.compile(rb"\xff\xda\x00(?:\x08\x01|\x0a\x02|\x0c\x03|\x0e\x04)")
_SAVE_AS = "Save it as a JPEG or a PNG."


def prepare_photo(name: str, content: bytes) -> bytes:
    """Raises Unreadable for what is no picture, or is past a limit. `name` is only for the message."""
    stored = BytesIO()
    read_picture(name, content, _STORED_SIDE).save(stored, "JPEG", quality=90, subsampling=0)
    return stored.getvalue()


def small_copy(name: str, content: bytes) -> bytes:
    """For a card's face. A small copy of a small copy is the same, so its digest survives an export."""
    picture = read_picture(name, content, 2 * _CARD_SIDE)
    if len(content) <= _CARD_BYTES and max(picture.size) <= _CARD_SIDE and _holds_only_pixels(content):
        return content
    side = _CARD_SIDE
    while True:
        picture.thumbnail((side, side))
        stored = BytesIO()
        picture.save(stored, "JPEG", quality=75, optimize=True)
        if stored.tell() <= _CARD_BYTES:
            return stored.getvalue()
        side = side * 7 // 8


def _holds_only_pixels(content: bytes) -> bool:
    with Image.open(BytesIO(content), formats=_FORMATS) as image:
        segments = [(marker, len(data)) for marker, data in getattr(image, "applist", ())]
    return segments == [("APP0", 14)] and content.find(b"\xff\xd9") == len(content) - 2


def attach_line(n: int, photo: bytes) -> str:
    """The line that ties a prepared photo to move n."""
    return f"attach {n} {sha256(photo).hexdigest()}"


def read_picture(name: str, content: bytes, side: int) -> Image.Image:
    """Upright, at most `side` pixels each way, and with no metadata."""
    check_size(name, content)
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(content), formats=_FORMATS) as image,
        ):
            _check_limits(name, image, content)
            image.draft(None, (side // 2, side // 2))
            picture = _shrunk(image, side)
            with suppress(Exception):  # A damaged profile or orientation is no reason to lose the picture.
                picture = _in_srgb(picture, image.info["icc_profile"])
            with suppress(Exception):
                picture.getexif()[ExifTags.Base.Orientation] = image.getexif()[ExifTags.Base.Orientation]
                ImageOps.exif_transpose(picture, in_place=True)
    except Image.DecompressionBombError:
        raise _too_large(name) from None
    except UnidentifiedImageError:
        kind = "a HEIC or AVIF file, which can't be read" if content[4:8] == b"ftyp" else "no picture"
        raise Unreadable(f"{name} is {kind}. A photo is a JPEG, PNG, WebP, GIF or BMP file.") from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise Unreadable(f"{name} is a damaged or cut-off picture. Copy or save it again.") from None
    picture.info.clear()
    return picture


def _check_limits(name: str, image: ImageFile, content: bytes) -> None:
    """From the file's header, before any pixel is decoded."""
    pixels = image.width * image.height
    if pixels > limits.PHOTO_PIXELS:
        raise _too_large(name)
    if max(image.size) > _LONGEST_SIDE:
        raise Unreadable(f"{name} is past the limit of {_LONGEST_SIDE:,} pixels a side. Crop it.")
    if image.format == "WEBP" and pixels > _WEBP_PIXELS:
        raise Unreadable(
            f"{name} is past the limit of {_WEBP_PIXELS // 10**6} megapixels for a WebP file. {_SAVE_AS}"
        )
    if image.tile and image.tile[0][0] == "bmp_rle":
        raise Unreadable(f"{name} is a compressed BMP file, which is too slow to read. {_SAVE_AS}")
    if image.format in ("JPEG", "MPO") and len(_SCAN.findall(content)) > _MOST_SCANS:
        raise Unreadable(f"{name} is past the limit of {_MOST_SCANS} scans in a JPEG file. Save it again.")


def _too_large(name: str) -> Unreadable:
    return Unreadable(
        f"{name} is past the limit of {limits.PHOTO_PIXELS // 10**6} megapixels a photo. Scale it down."
    )


def _shrunk(image: Image.Image, side: int) -> Image.Image:
    """A very large picture is thinned out first, since each later step copies it. Clear parts turn white."""
    if (step := ceil(max(image.size) / side / 2)) > 1:
        image = image.resize((ceil(image.width / step), ceil(image.height / step)), Image.Resampling.NEAREST)
    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 257)  # 16-bit grey would be clipped to white.
    if image.mode != (mode := "RGBA" if image.has_transparency_data else "RGB"):
        image = image.convert(mode)
    small = image.reduce(ceil(max(image.size) / side))
    flat = Image.new("RGB", small.size, "white")
    flat.paste(small, mask=small if small.mode == "RGBA" else None)
    return flat


def _in_srgb(picture: Image.Image, profile: bytes) -> Image.Image:
    """Phones shoot in wider colour spaces, whose colours would shift once the profile is gone."""
    return ImageCms.profileToProfile(picture, BytesIO(profile), ImageCms.createProfile("sRGB")) or picture
