"""Input past each limit, with the words by which a refusal names that limit."""

HEADER = "game: collectors\nplayers: Ana, Ben\ncards: sample\n"
_LOG_HEADER = '{"type": "header", "data": {"game": "collectors", "players": ["Ana", "Ben"]}}\n'
_COLUMNS = "name,type,cost,points,category\n"

LINES = {
    "characters": (f"note {'x' * 4_000}", "4,000 characters"),
    "cards in a move": ("play Funding x60, Patron x41", "100 in one move"),
    "copies": ("play Funding x100000000", "six digits"),
    "digits": (f"score Ana {'9' * 3_000}", "six digits"),
    "count": ("gap 1001 turns", "1,000 for a count"),
    "draw": ("effect draw 1001", "1,000 for a count"),
}


def _file(name, limit, text):
    return lambda: (name, text().encode(), limit)


def _art(cards, categories):
    return _COLUMNS + "".join(f"Work {n},art,1,1,School {n % categories}\n" for n in range(cards))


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
    "card definitions": _file("cards.csv", "2,000", lambda: _art(500_000, 5)),
    "categories": _file("cards.csv", "limit of 20", lambda: _art(21, 21)),
}
