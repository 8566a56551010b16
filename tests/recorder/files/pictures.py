"""Pictures for tests, drawn here."""

import struct
import zlib
from io import BytesIO

from PIL import Image


def saved(image, kind="PNG", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def stripes(*colors):
    """Equal stripes, from left to right."""
    image = Image.new("RGB", (80 * len(colors), 40))
    for place, color in enumerate(colors):
        image.paste(color, (80 * place, 0, 80 * place + 80, 40))
    return image


def png_that_claims(width, height):
    """A tiny file whose header gives this size."""
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    small = saved(Image.new("RGB", (1, 1)))
    return small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]
