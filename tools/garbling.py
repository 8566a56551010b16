"""Small random changes to text, tables, JSON and XML, aimed at what the readers give a meaning to."""

import csv
import io
import json
import re
from random import Random

from replayer import games
from replayer.engine.shared_verbs import AMENDING_VERBS

GAMES = [games.find_game(name) for name in games.GAMES]
MARKS = (*",;:#\"'!?/=@+-.×½()[]|_\\*’“", ", ", "; ", " #", " / ", '""', "'s ", " x2", "#2", "  ", "\t")
ODD_CHARACTERS = tuple("\0\x1b\x1c\x85\xa0\u0301\u200b\u200d\u2028\ufeff\r\nßİﬁ²٣，；＂＃¨…🂡")
NUMBERS = ("0", "1", "2", "3", "7", "-1", "-0", "007", "6.5", "6,5", "½", "1e3", "100", "1000", "999999")
WORDS = (
    *("on", "vs", "to", "as", "in", "of", "with", "from hand", "none", "life", "shared", "because", "and"),
    *("turn", "sample", "unknown", "Total", "Sum", "Name", "N/A", "#REF!", "=1+1", "x3", "Ana", "Ben"),
    *("game", "players", "cards", "date", "title", "version", "column", "where", "sheet"),
    *AMENDING_VERBS,
    *(word for game in GAMES for word in game.verbs_by_word),
    *(option.key for game in GAMES for option in game.options),
    *(column.key for game in GAMES for column in game.columns),
)
VALUES = (None, True, False, 0, 1, 2, 3, -1, 1000, 999_999, 10**7, "", " ", "6.5", [], {}, [[]], [""])
_TOKEN = re.compile(r"\w+|\s+|.", re.DOTALL)
_NAME = re.compile(r"\b[A-Z][a-z]+(?: [A-Z][a-z]+)*")
_XML_PART = re.compile(r'(?<=>)[^<]+|(?<==")[^"]*|<[^<>]*>|<c .*?</c>')


def odd(chance: Random, around: str = "") -> str:
    """A mark, a character, a number or a word: one of the notation's, or one from `around`."""
    return chance.choice(chance.choice((MARKS, ODD_CHARACTERS, NUMBERS, WORDS, around.split() or WORDS)))


def garbled_words(text: str, chance: Random, around: str = "") -> str:
    tokens = _TOKEN.findall(text) or [""]
    at, new = chance.randrange(len(tokens)), odd(chance, around)
    old = tokens[at]
    if old.isdigit() and chance.random() < 0.6:
        new = chance.choice(NUMBERS)
    tokens[at] = chance.choice(
        (new, new, old + new, f"{old} {new} ", "", old.swapcase(), old[:2], f'"{old}"', f"{old} {old}")
    )
    return "".join(tokens)


def garbled_lines(text: str, chance: Random, more: list[str]) -> str:
    """One line is changed, moved, doubled or dropped, or one of `more` or a correction comes before it."""
    lines = text.split("\n")
    at = chance.randrange(len(lines))
    line, other = lines[at], chance.choice(chance.choice((lines, more or lines)))
    if chance.random() < 0.5:
        other = garbled_words(other, chance, text)
    n, move = chance.randint(1, at + 2), other.partition(";")[0]
    kind = chance.choice(AMENDING_VERBS)
    correction = chance.choice(
        (kind, f"{kind} {n}", f"{kind} {n} {move}", f"{kind} {n} {move} because {line}")
    )
    ruled = [f"dispute {n} {other}", chance.choice((f"overturn {n} {move}", f"settle {n} {move}"))]
    changed = [garbled_words(line, chance, text)]
    lines[at : at + 1] = chance.choice(
        (changed, changed, [], [other, line], [other, line], [f"{line}; {other}"], [line, correction], ruled)
    )
    return "\n".join(lines)


def renamed(texts: dict[str, str], chance: Random) -> dict[str, str]:
    """A player, card or title gets an awkward name, the same wherever it stands."""
    old = chance.choice(_NAME.findall(" ".join(texts.values())) or ["Ana"])
    a, b = odd(chance), odd(chance)
    new = chance.choice((a, f"{old} {a}", f"{a} {old}", old + a, a + old, f"{old} {a} {b}", f"{old}{a}{b}"))
    quoted = '"' + new.replace('"', '""') + '"'
    spelled = chance.choice((new, quoted))
    pattern = re.compile(rf'"{old}"|\b{old}\b')
    return {
        name: pattern.sub(lambda it: quoted if '"' in it[0] else spelled, text)
        for name, text in texts.items()
    }


def garbled_table(text: str, chance: Random) -> str:
    """A cell or a column changes, and the table may get another separator."""
    rows = [row for row in csv.reader(text.replace("\r", "").split("\n")) if row] or [[""]]
    row = chance.choice((rows[0], chance.choice(rows), chance.choice(rows)))
    at, roll = chance.randrange(len(row)), chance.random()
    if roll < 0.7:
        row[at] = chance.choice((odd(chance), garbled_words(row[at], chance, text)))
    elif roll < 0.8:
        rows.insert(chance.randrange(len(rows)), [odd(chance, text) for _ in range(chance.randint(1, 3))])
    else:
        for each in rows:
            each[at : at + 1] = [] if roll < 0.9 else [*each[at : at + 1], odd(chance)]
    out = io.StringIO()
    csv.writer(out, delimiter=chance.choice(",,,,,,,,,;\t|")).writerows(rows)
    return out.getvalue()


def garbled_xml(text: str, chance: Random) -> str:
    start, end = chance.choice([part.span() for part in _XML_PART.finditer(text)] or [(0, 0)])
    other = chance.choice(_XML_PART.findall(text) or [""])
    return (
        text[:start]
        + chance.choice((other, odd(chance), garbled_words(text[start:end], chance)))
        + text[end:]
    )


def garbled_json(value: object, chance: Random, others: list[object]) -> None:
    """One value anywhere inside is changed, dropped or doubled, or takes one from among `others`."""
    inner, key = chance.choice(_places(value) or [({"": ""}, "")])
    old, roll = inner[key], chance.random()
    donors = _places(chance.choice(others)) or [(inner, key)]
    alike = [(donor, at) for donor, at in donors if type(donor[at]) is type(old)]
    donor, at = chance.choice(alike or donors)
    if roll < 0.1:
        del inner[key]
    elif roll < 0.2 and isinstance(inner, list):
        inner.append(json.loads(json.dumps(old)))
    elif roll < 0.5:
        inner[at if roll < 0.25 and type(at) is type(key) is str else key] = json.loads(json.dumps(donor[at]))
    elif roll < 0.8 and isinstance(old, str):
        inner[key] = garbled_words(old, chance)
    else:
        inner[key] = json.loads(json.dumps(chance.choice(VALUES)))


def _places(value: object) -> list:
    keys = list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    return [place for key in keys for place in ((value, key), *_places(value[key]))]
