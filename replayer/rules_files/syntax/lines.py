"""Cutting a file into lines of tokens, each with the lines that are indented under it."""

import re
from dataclasses import dataclass, field

from lark import Token

from replayer.rules_files.syntax.grammar import OPEN_A_BLOCK
from replayer.rules_files.syntax.mistakes import Mistakes, mistake
from replayer.text.spelling import straight, visible
from replayer.text.tokens import DASHES
from schemas import limits

_TOKEN = re.compile(
    r"""\s+|\#.*
    |(?P<TEXT>"(?:[^"]|"")*+")
    |(?P<NUMBER>[0-9]+(?:\.[0-9]+)?(?!\w))
    |(?P<NAME>[^\x00-/:-@\[-^`{-\x7f\s×≠≤≥](?:-?[^\x00-/:-@\[-^`{-\x7f\s×≠≤≥])*+)
    |(?P<SIGN>'[sS]\b|[-+<>!=]=|<>|.)""",
    re.VERBOSE,
)
_SAME_SIGN = {"'s": ".", "'S": ".", "==": "=", "<>": "!=", "≠": "!=", "≤": "<=", "≥": ">=", "×": "*"}
_MINUS = str.maketrans(dict.fromkeys(DASHES, "-"))
_DEPTH = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}
_LINE_BREAK = re.compile(r"\r\n?|\n")


@dataclass
class Written:
    indent: float
    tokens: list[Token]
    opens_block: bool = False
    inner: list["Written"] = field(default_factory=list)


def written_lines(text: str, mistakes: Mistakes) -> list[Written]:
    """A line that is indented under one without a block continues it."""
    file = Written(-1, [], opens_block=True)
    around = [file]
    for number, typed in enumerate(_LINE_BREAK.split(straight(visible(text)).translate(_MINUS)), 1):
        tokens = _tokens(typed, number)
        if not tokens:
            continue
        indent = len(typed[: len(typed) - len(typed.lstrip())].expandtabs(4))
        while around[-1].indent >= indent:
            around.pop()
        with mistakes.noted():
            if not around[-1].opens_block:
                around[-1].tokens += tokens
                continue
            siblings = around[-1].inner
            if siblings and siblings[-1].indent != indent:
                mistakes += mistake(tokens[0], "This line is indented unlike those beside it.").mistakes
            _add(tokens, indent, around)
    return file.inner


def _tokens(typed: str, number: int) -> list[Token]:
    found = (each for each in _TOKEN.finditer(typed) if each.lastgroup)
    tokens = [
        Token(str(it.lastgroup), _SAME_SIGN.get(it[0], it[0]), line=number, column=it.start() + 1)
        for it in found
    ]
    return tokens[:-1] if tokens and tokens[-1] == "." else tokens


def _add(tokens: list[Token], indent: float, around: list[Written]) -> None:
    """What follows a block's colon is its only line."""
    while tokens:
        if len(around) > limits.RULES_DEPTH:
            raise mistake(tokens[0], f"This is nested past the limit of {limits.RULES_DEPTH} deep.")
        colon = _colon(tokens) if tokens[0].lower() in OPEN_A_BLOCK else None
        line = Written(indent, tokens[:colon], colon is not None)
        around[-1].inner.append(line)
        around.append(line)
        tokens, indent = ([] if colon is None else tokens[colon + 1 :]), indent + 0.01


def _colon(tokens: list[Token]) -> int | None:
    depth = 0
    for at, token in enumerate(tokens):
        depth += _DEPTH.get(token, 0)
        if token == ":" and depth <= 0:
            return at
    return None
