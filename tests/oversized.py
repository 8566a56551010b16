"""Input past each limit, with the words by which a refusal names that limit."""

from typing import NamedTuple

from tests.recorder.files.cards.lists import edited, workbook
from tests.recorder.files.pictures import png_that_claims

_NO_CARDS = "game: collectors\nplayers: Ana, Ben\n"
HEADER = f"{_NO_CARDS}cards: sample\n"
_ART = "type=art cost=1 prestige=1 category=School"
_LOG_HEADER = '{"type": "header", "data": {"game": "collectors", "players": ["Ana", "Ben"]}}\n'
_COLUMNS = "name,type,cost,points,category\n"


class Typed(NamedTuple):
    """`before` brings a match up to the limit that the line would pass."""

    line: str
    limit: str
    before: str = HEADER


def _with_cards(count, keys):
    return _NO_CARDS + "".join(f"card Work{n} {keys.format(n)}\n" for n in range(count))


LINES = {
    "characters": (f"note {'x' * 4_000}", "4,000 characters"),
    "cards in a move": ("play Funding x60, Patron x41", "100 in one move"),
    "copies": ("play Funding x100000000", "six digits"),
    "digits": (f"score Ana {'9' * 3_000}", "six digits"),
    "count": ("gap 1001 turns", "1,000 for a count"),
    "draw": ("effect draw 1001", "1,000 for a count"),
}
TYPED = {
    **{what: Typed(*pair) for what, pair in LINES.items()},
    "events": Typed("end", "10,000 events", HEADER + "note x\n" * 9_999),
    # Funding is built in, and is the 2,000th.
    "card definitions": Typed(f"card Last {_ART}", "2,000 card", _with_cards(1_999, _ART)),
    "categories": Typed(f"card Last {_ART}", "limit of 20", _with_cards(20, _ART + "{}")),
}


def _file(name, limit, text):
    return lambda: (name, text().encode(), limit)


def _art(cards, categories):
    return _COLUMNS + "".join(f"Work {n},art,1,1,School {n % categories}\n" for n in range(cards))


def _swollen_workbook():
    return edited(workbook(Cards=[["name"], ["Imp"]]), b"</sheetData>", b" " * 21 * 2**20 + b"</sheetData>")


FILES = {
    "bytes": _file("m.txt", "20 MB", lambda: HEADER + "\n" * 21_000_000),
    "one long line": _file("m.txt", "4,000 characters", lambda: HEADER + "x" * 20_000_000),
    "lines of a sheet": _file("m.txt", "10,000 events", lambda: HEADER + "end\n" * 5_000_000),
    "moves of a sheet": _file("m.txt", "10,000 events", lambda: HEADER + ("end;" * 999 + "\n") * 5_000),
    "lines of a log": _file("m.jsonl", "10,000 events", lambda: _LOG_HEADER + "{}\n" * 6_000_000),
    "moves of a log": _file(
        "m.jsonl", "10,000 events", lambda: _LOG_HEADER + f'{{"text": "{"end;" * 999}"}}\n' * 5_000
    ),
    "depth": _file("m.jsonl", "16 levels", lambda: _LOG_HEADER + "[" * 20_000_000),
    "digits in a log": _file("m.jsonl", "six digits", lambda: f'{_LOG_HEADER}{{"n": {"9" * 20_000_000}}}'),
    "cards in a stored move": _file(
        "m.jsonl",
        "100",
        lambda: f'{_LOG_HEADER}{{"type": "play", "data": {{"cards": [{"[]," * 6_000_000}[]]}}}}',
    ),
}
CARD_LISTS = {
    "bytes": _file("cards.csv", "20 MB", lambda: _COLUMNS + "\n" * 21_000_000),
    "unpacked bytes": lambda: ("cards.xlsx", _swollen_workbook(), "20 MB"),
    "characters": _file("cards.csv", "4,000 characters", lambda: f"{_COLUMNS}{'x' * 4_001},art,1,1,Pop"),
    "digits": _file("cards.csv", "six digits", lambda: f"{_COLUMNS}Work,art,1000000,1,Pop"),
    "count": _file("cards.csv", "1,000 for a count", lambda: f"count,{_COLUMNS}1001,Work,art,1,1,Pop"),
    "card definitions": _file("cards.csv", "2,000", lambda: _art(500_000, 5)),
    "categories": _file("cards.csv", "limit of 20", lambda: _art(21, 21)),
}
PHOTOS = {
    "bytes": lambda: ("card.png", png_that_claims(1, 1) + bytes(21_000_000), "20 MB"),
    "pixels": lambda: ("card.png", png_that_claims(8_001, 8_000), "64 megapixels"),
}
