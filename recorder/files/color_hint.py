"""How much of a photo is nearest to each of a game's colours. It is a hint, never a verdict."""

from collections import Counter
from collections.abc import Mapping, Sequence
from colorsys import rgb_to_hsv
from typing import NamedTuple

from PIL import Image, ImageColor, ImageOps

from recorder.files.photos import read_picture
from replayer.text.errors import Unreadable
from replayer.text.spelling import listed

OTHER = "other"
_GRID = 100
_GREY_BELOW = 0.2
_DARK_BELOW = 0.15
# The web's green is a dark one, and its brown a dull red.
_AS_PAINTED = {"green": "#00c000", "brown": "saddlebrown", "pink": "hotpink"}

Hsv = tuple[float, float, float]


class Hint(NamedTuple):
    """`shares` are whole percentages that add up to 100, the largest first. `method` says how they came."""

    shares: Mapping[str, int]
    method: str


def color_hint(photo: bytes, colors: Sequence[str]) -> Hint | None:
    """None where no listed colour is known by name, or the photo can't be read."""
    known = {name: hsv for name in colors if (hsv := _named(name))}
    if not known:
        return None
    try:
        picture = read_picture("The photo", photo, 4 * _GRID)
    except Unreadable:
        return None
    greys = {name: hsv for name, hsv in known.items() if _is_grey(hsv)}
    hues = {name: hsv for name, hsv in known.items() if name not in greys}
    counts = Counter(dict.fromkeys(known, 0))
    # Near-equal points are rounded together, so that each is looked up once.
    points = ImageOps.posterize(picture.resize((_GRID, _GRID), Image.Resampling.NEAREST), 6).tobytes()
    for rgb, count in Counter(zip(points[::3], points[1::3], points[2::3], strict=True)).items():
        point = _hsv(*rgb)
        counts[_nearest(point, greys if _is_grey(point) else hues)] += count
    return Hint(_percentages(counts), _method(list(greys), [name for name in colors if name not in known]))


def _named(name: str) -> Hsv | None:
    css = _AS_PAINTED.get(name, name.replace(" ", ""))
    return _hsv(*ImageColor.getrgb(css)[:3]) if name in _AS_PAINTED or css in ImageColor.colormap else None


def _hsv(red: int, green: int, blue: int) -> Hsv:
    return rgb_to_hsv(red / 255, green / 255, blue / 255)


def _is_grey(color: Hsv) -> bool:
    return color[1] < _GREY_BELOW or color[2] < _DARK_BELOW


def _nearest(point: Hsv, colors: Mapping[str, Hsv]) -> str:
    """By hue. Shade only tells apart colours of nearly one hue, such as orange and brown."""
    hue, saturation, value = point
    hue_counts = not _is_grey(point)

    def distance(name: str) -> float:
        apart = abs(hue - colors[name][0])
        shade = abs(saturation - colors[name][1]) + abs(value - colors[name][2])
        return (min(apart, 1 - apart) if hue_counts else 0) + shade / 25

    return min(colors, key=distance, default=OTHER)


def _percentages(counts: Counter[str]) -> dict[str, int]:
    total = counts.total()
    shares = {name: 100 * count // total for name, count in counts.most_common()}
    for name in sorted(shares, key=lambda name: -(100 * counts[name] % total))[: 100 - sum(shares.values())]:
        shares[name] += 1
    return shares


def _method(greys: Sequence[str], unknown: Sequence[str]) -> str:
    left_out = f" Not counted, having no known hue: {listed(unknown)}." if unknown else ""
    return (
        f"Each of {_GRID * _GRID:,} points, spread evenly over the whole picture, counts for the listed "
        f"colour nearest in hue. Black, grey and white count as {listed(greys, 'or') or OTHER}.{left_out} "
        "Light, paper and background all sway it."
    )
