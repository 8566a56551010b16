"""The declarations of cards: columns, single cards, series, and the standard 52."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from math import prod
from typing import Any

from lark import Token

from replayer.engine.columns import OF_EVERY_LIST, TEXT, Column, with_columns
from replayer.rules_files.compiler.formula import CARD, NUMBER, WORD, File, constant
from replayer.rules_files.compiler.formulas import number_in
from replayer.rules_files.compiler.names import TAKEN
from replayer.rules_files.play.values import Held
from replayer.rules_files.syntax.mistakes import mistake
from replayer.rules_files.syntax.parser import Node
from replayer.text.errors import Unreadable
from replayer.text.spelling import as_key, cited, did_you_mean, fold, tidy
from replayer.text.tokens import unquote
from schemas import limits
from schemas.header import Card

_KINDS = {"number": "number", "word": "word", "text": "text", "yes_no": "flag"}
_SUITS = {"clubs": "♣", "diamonds": "♦", "hearts": "♥", "spades": "♠"}
RANK_WORDS: tuple[str, ...] = ("", "", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
RANK_WORDS += ("jack", "queen", "king", "ace")
"""By rank."""


def literal(node: Any) -> Any:
    """A number, or else a word."""
    if not isinstance(node, Token):
        return -number_in(node.children[0])
    return number_in(node) if node.type == "NUMBER" else tidy(unquote(node))


def add_words(name: str, words: tuple[str, ...], at: Any, file: File) -> None:
    """Each of them then stands for itself in a formula."""
    if not all(isinstance(word, str) and fold(word) for word in words):
        raise mistake(at, 'This list holds words. Put a number in quotes, as in "7".')
    file.word_lists[name] = words
    for key in map(as_key, words):
        file.values.setdefault(key, constant(WORD, key)._replace(words=(key,)))


def _add_column(
    token: Any, kind: Any, file: File, choices: tuple[str, ...] = (), *, again: bool = False
) -> None:
    """With `again`, a column of that kind may be there already, and gains these words."""
    key = as_key(token)
    if again and (old := file.book.columns.get(key)) and old.kind == kind:
        choices = tuple(dict.fromkeys((*old.choices, *choices)))
    elif key in TAKEN or key in file.book.columns or any(key == column.key for column in OF_EVERY_LIST):
        raise mistake(token, f"{cited(token)} can't name another column.")
    if key == "type" and kind != "word":
        raise mistake(token, "The column `type` holds words.")
    if choices:
        add_words(key, choices, token, file)
    about = ", ".join(choices) or {"flag": "yes or no"}.get(kind, kind)
    file.book.columns[key] = Column(key, kind, about, choices=choices)


def columns(node: Node, file: File) -> None:
    tokens, values = node.children[0].children, tuple(map(literal, node.children[1].children))
    kind = _KINDS.get("_".join(as_key(str(value)) for value in values))
    if not kind and len(values) == 1:
        raise mistake(
            node.children[1], "A column is `number`, `word`, `text`, `yes or no`, or a list of words."
        )
    for token in tokens:
        _add_column(token, kind or "word", file, () if kind else values)


def _add_card(card: Card, at: Any, file: File) -> None:
    cards = file.book.cards
    if fold(card.name) in cards or len(cards) >= limits.CARD_DEFINITIONS or not fold(card.name):
        limit = f"{limits.CARD_DEFINITIONS:,}"
        raise mistake(
            at, f"{cited(card.name)} is defined twice, is empty, or is past the limit of {limit} cards."
        )
    cards[fold(card.name)] = card
    for spelling in (card.name, *card.spellings):
        file.values.setdefault(as_key(spelling), constant(CARD, Held(card.name)))


def card(node: Node, file: File) -> None:
    name, copies, *entries = node.children
    if copies and not (
        copies[0] in "xX" and copies[1:].isascii() and copies[1:].isdigit() and len(copies) < 6
    ):
        raise mistake(
            copies, 'A name of several words stands in quotes, and copies follow it: `"Plum Tree" x3`.'
        )
    known = {TEXT.key: TEXT, **file.book.columns}
    printed = {}
    for heading, value in (entry.children for entry in entries):
        key = as_key(str(literal(heading)))
        if key not in known:
            advice = did_you_mean(key, known) or f" Declare it, as in `column {key}: number`."
            raise mistake(heading, f"A card has no {cited(key)}.{advice}")
        try:
            printed[key] = known[key].read(str(literal(value)))
        except Unreadable as error:
            raise mistake(value, str(error)) from None
    blank = Card(str(literal(name)), copies=min(int(copies[1:]) if copies else 1, limits.COUNT + 1))
    _add_card(with_columns(blank, printed, {}), name, file)


def _span(node: Any) -> Sequence[Any]:
    if isinstance(node, Token) or node.data != "span":
        return (literal(node),)
    first, last = map(literal, node.children)
    if type(first) is not int or type(last) is not int or not 0 <= last - first < limits.CARDS_IN_PLAY:
        raise mistake(
            node, f"Write a range like `1 to 10`, within the limit of {limits.CARDS_IN_PLAY:,} cards."
        )
    return range(first, last + 1)


def series(node: Node, file: File) -> None:
    """One card for each combination, named by its values. A value that is repeated gives copies."""
    keys, lists = [], []
    for token, *spans in (child.children for child in node.children):
        values = tuple(value for span in spans for value in _span(span))
        numbers = all(type(value) is int for value in values)
        values = values if numbers else tuple(map(str, values))
        words = () if numbers else tuple(dict.fromkeys(values))
        _add_column(token, "number" if numbers else "word", file, words, again=True)
        keys.append(as_key(token))
        lists.append(values)
    if prod(map(len, lists)) > limits.CARDS_IN_PLAY:
        raise mistake(node, f"These cards are past the limit of {limits.CARDS_IN_PLAY:,} in play.")
    for values, copies in Counter(product(*lists)).items():
        blank = Card(" ".join(map(str, values)), copies=copies)
        _add_card(with_columns(blank, dict(zip(keys, values, strict=True)), {}), node, file)


def standard_cards(at: Token, file: File) -> None:
    for key, words in (("suit", tuple(_SUITS)), ("color", ("black", "red")), ("rank", ())):
        _add_column(at.update(value=key), "word" if words else "number", file, words)
    for rank, word in enumerate(RANK_WORDS[11:], 11):
        file.values[word] = constant(NUMBER, rank)
    for each in _standard_cards():
        _add_card(each, at, file)


def _standard_cards() -> Iterator[Card]:
    for (suit, sign), (rank, word) in product(_SUITS.items(), enumerate(RANK_WORDS[2:], 2)):
        short, letter = str(rank) if rank <= 10 else word[0].upper(), suit[0].upper()
        ranks = (short, "T") if rank == 10 else (short,)
        spellings = (
            *(f"{each}{mark}" for each in ranks for mark in (sign, f"{sign}\ufe0f", letter)),
            *(f"{each} {of}{suit}" for each in (short, word) for of in ("of ", "")),
        )
        printed = {"suit": suit, "color": "red" if sign in "♦♥" else "black", "rank": rank}
        yield Card(f"{short}{letter}", copies=1, printed=printed, spellings=spellings)
