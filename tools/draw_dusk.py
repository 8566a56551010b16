"""Draw "Dusk", the invented card of the example dispute: python -m tools.draw_dusk FILE.png

`recorder attach` then put it on the sheet in `fixtures/sheets`, from which the example log is made.
"""

import sys

from PIL import Image, ImageDraw

WIDTH, HEIGHT, HORIZON = 500, 700, 430
SUN_X, SUN_RADIUS = 310, 62


def gradient(pen: ImageDraw.ImageDraw, top: int, bottom: int, *stops: tuple[int, int, int]) -> None:
    for y in range(top, bottom):
        stop, part = divmod((y - top) * (len(stops) - 1) / (bottom - top), 1)
        ends = zip(stops[int(stop)], stops[int(stop) + 1], strict=True)
        pen.line((0, y, WIDTH, y), tuple(round(a + (b - a) * part) for a, b in ends))


def dusk() -> Image.Image:
    card = Image.new("RGB", (WIDTH, HEIGHT))
    pen = ImageDraw.Draw(card)
    gradient(pen, 0, HORIZON, (92, 44, 140), (150, 44, 122), (200, 48, 84), (232, 76, 58))
    pen.circle((SUN_X, HORIZON - 14), SUN_RADIUS, (252, 196, 84))
    gradient(pen, HORIZON, HEIGHT, (98, 58, 150), (48, 58, 150), (24, 36, 104))
    for ripple in range(11):
        y, reach = HORIZON + 10 + ripple * 17, SUN_RADIUS - 4 * ripple + 14 * (ripple % 2)
        pen.rounded_rectangle(
            (SUN_X - reach, y, SUN_X + reach, y + 5), 3, (226, 84 - 3 * ripple, 70 + 4 * ripple)
        )
    ink = (22, 18, 28)
    pen.polygon(((70, 500), (190, 500), (170, 522), (88, 522)), ink)
    pen.polygon(((132, 360), (132, 493), (184, 493)), ink)
    pen.polygon(((125, 388), (125, 493), (82, 493)), ink)
    for x, y in ((120, 150), (178, 118), (216, 172)):
        pen.line(((x - 16, y - 8), (x - 6, y - 7), (x, y), (x + 6, y - 7), (x + 16, y - 8)), ink, 3)
    return card


if __name__ == "__main__":
    dusk().save(sys.argv[1])
