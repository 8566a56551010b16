"""Parsing each line with lark. A word is a keyword only where the grammar can take that keyword."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

from lark import Lark, Token, UnexpectedToken

from replayer.rules_files.syntax.grammar import EXAMPLES, GRAMMAR, OPEN_A_BLOCK
from replayer.rules_files.syntax.lines import Written, written_lines
from replayer.rules_files.syntax.mistakes import Mistakes, RulesError, mistake
from replayer.text.spelling import cited, did_you_mean, listed
from schemas import limits

VERSION = "1"
_MOST_TOKENS = 1_000


class Node:
    """A lark tree whose children are tokens, nodes or None, as the grammar has them."""

    line = column = 1
    """Where its line starts, for a node without a token of its own."""

    def __init__(self, data: str, children: list[Any]) -> None:
        self.data, self.children = data, children


class Line(NamedTuple):
    """`start` is its first token."""

    tree: Node
    start: Token
    inner: tuple["Line", ...]

    @property
    def number(self) -> int:
        return self.start.line or 0


@cache
def _parser() -> tuple[Any, dict[str, str]]:
    """With the terminal of each keyword and sign."""
    parser = Lark(GRAMMAR, parser="lalr", lexer="basic", start=["declaration", "inner"], tree_class=Node)
    return parser, {terminal.pattern.value: terminal.name for terminal in parser.terminals}


def parse(text: str) -> tuple[Line, ...]:
    """The declarations after the version. Raises with every line that can't be read."""
    top = Token("NAME", "", line=1, column=1)
    if len(text.encode(errors="replace")) > limits.RULES_BYTES:
        raise mistake(top, f"The rules are past the limit of {limits.RULES_KILOBYTES} KB.")
    mistakes = Mistakes()
    written = written_lines(text, mistakes)
    first = [token.lower() for token in written[0].tokens] if written else []
    if first[:1] != ["rules"]:
        raise mistake(
            written[0].tokens[0] if written else top, f"A rules file starts with `rules {VERSION}`."
        )
    if first[1:] != [VERSION]:
        message = f"This recorder reads `rules {VERSION}`. If the file is of a newer version, upgrade."
        raise mistake(written[0].tokens[0], message)
    lines = tuple(_parsed(written[1:], "declaration", mistakes))
    mistakes.refuse_any()
    return lines


def _parsed(written: Iterable[Written], start: str, mistakes: Mistakes) -> Iterator[Line]:
    for line in written:
        inner = tuple(_parsed(line.inner, "inner", mistakes))
        with mistakes.noted():
            yield Line(_tree(line, start), line.tokens[0], inner)


def _tree(line: Written, start: str) -> Node:
    parser, terminals = _parser()
    if len(line.tokens) > _MOST_TOKENS:
        raise mistake(line.tokens[0], f"This line is past the limit of {_MOST_TOKENS:,} words and signs.")
    reader = parser.parse_interactive("", start)
    first = line.tokens[0].lower()
    named = first == "game" or (first in ("move", "effect") and line.opens_block)
    for at, token in enumerate([*line.tokens, Token.new_borrow_pos("$END", "", line.tokens[-1])]):
        word = token.upper() if at == 0 and line.opens_block else token.lower()
        expected = reader.choices()
        if word == "the" and not (named and "NAME" in expected and line.tokens[at - 1].lower() != "from"):
            continue
        is_keyword = token.type == "SIGN" or (token.type == "NAME" and terminals.get(word) in expected)
        if word == "none" and [each.lower() for each in line.tokens[at + 1 : at + 2]] != ["of"]:
            is_keyword = False  # An option's value, as in `trump = none`.
        kind = terminals.get(word, "SIGN") if is_keyword else token.type
        try:
            tree: Node = reader.feed_token(Token.new_borrow_pos(kind, token.value, token))
        except UnexpectedToken:
            raise _unexpected(token, line, start) from None
    _check_depth(tree, line)
    return tree


def _check_depth(tree: Node, line: Written) -> None:
    """A long sum or a long `and` is deep as a tree, so those get more room than brackets do."""
    level, depth = [tree], 0
    while level:
        for node in level:
            node.line, node.column = line.tokens[0].line or 1, line.tokens[0].column or 1
        level = [child for node in level for child in node.children if isinstance(child, Node)]
        depth += 1
    brackets = deepest = 0
    for token in line.tokens:
        brackets += (token in ("(", "[")) - (token in (")", "]"))
        deepest = max(deepest, brackets)
    if deepest > limits.RULES_DEPTH or depth > 3 * limits.RULES_DEPTH:
        message = f"This is nested past the limit of {limits.RULES_DEPTH} deep. Name its parts with `let`."
        raise mistake(line.tokens[0], message)


def _unexpected(token: Token, line: Written, start: str) -> RulesError:
    words = [each for each in line.tokens if each.lower() != "the"] or line.tokens
    first = words[0].lower()
    example = f" Write it like `{EXAMPLES[first]}`." if first in EXAMPLES else ""
    if token == '"':
        return mistake(token, "This quote is never closed.")
    if first in OPEN_A_BLOCK and not line.opens_block and first != "move":
        return mistake(words[0], f"A line that starts with `{first}` ends with a colon.{example}")
    if token.line != words[0].line:
        example += f" As it is indented, this line continues line {words[0].line}."
    if token is words[0] or (start == "inner" and token in words[1:2] and token.type == "NAME"):
        return mistake(words[0], _no_such_line(first, start))
    if first == "game" and token.type == "SIGN":
        return mistake(token, f"A name with {cited(token)} in it stands in quotes.{example}")
    if token.type == "$END":
        return mistake(token, f"The line ends too soon, after {cited(line.tokens[-1])}.{example}")
    return mistake(token, f"{cited(token)} doesn't fit here.{example or _signs(token)}")


def _no_such_line(first: str, start: str) -> str:
    parser, terminals = _parser()
    other = "inner" if start == "declaration" else "declaration"
    here, there = (parser.parse_interactive("", each).choices() for each in (start, other))
    if {terminals.get(first), terminals.get(first.upper())} & there.keys():
        where = "in a phase, a move or `setup:`" if other == "inner" else "at the left margin"
        return f"A line that starts with `{first}` stands {where}."
    known = sorted({word.lower() for word, name in terminals.items() if name in here and word.isalpha()})
    advice = did_you_mean(first, known) or f" A line here starts with {listed(known, 'or', 40)}."
    return f"No line starts with {cited(first)}.{advice}"


def _signs(token: Token) -> str:
    if token.lower() == "is":
        return " Compare with `=` or `!=`."
    return " A name is one word, such as `old_news`, and a card's name stands in quotes."
