"""One pattern a verb. It gives the reader, the writer, the stored shape, usage, completion and offers.

In `pattern("{attacker} [vs|v {vs}]", Attack, attacker=MONSTER, vs=MONSTER)`, each `{key}` is a term and its
stored key, square brackets hold what may be left out, and a word is written as its first spelling.
"""

import re
from collections import namedtuple
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from itertools import chain, product
from typing import Any, TypeVar, overload

from marshmallow import ValidationError

from replayer.engine.moves import AGAIN, Blank, Form, Maker, Syntax, Verb
from replayer.engine.offers import Offer, Pick
from replayer.engine.state import Setup
from replayer.engine.step import Step
from replayer.kit.grammar_reader import Keyed, Literal, Mismatch, Phrase, Refusal, fill, words_of
from replayer.kit.terms import Term
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited, fold, listed
from schemas.fields import Part, Shape, flag
from schemas.moves import Nothing

T = TypeVar("T")
A = TypeVar("A")

_PIECE = re.compile(r"\[[^\]]*\]|[^\s\[]+")
_KEY = re.compile(r"\{(\w+)\}")
_WHICH = "pattern"


@dataclass(frozen=True, eq=False, kw_only=True)
class Pattern(Term[A]):
    """Words and terms in their order. It is a term itself, and so can be the item of a list."""

    shape: Shape[A]
    make: Callable[..., A] | None = None
    """Its named tuple. Alternatives have one each."""
    phrases: tuple[Phrase, ...]
    """It is typed as one of these: with and without each optional part, the fullest first."""
    usages: tuple[str, ...]
    phrase_of: Callable[[A], Phrase]

    def forms(self, key: str = "") -> Sequence[Form]:
        choices = ([part.forms() for part in phrase] for phrase in self.phrases)
        return [tuple(chain(*form)) for each in choices for form in product(*each)]

    def read_copies(self, item: str, setup: Setup) -> tuple[int, str]:
        """The number goes with the first term: `Spark x2 on Ben`."""
        copies, rest = setup.cards.copies(item)
        first, *others = self.phrases[0]
        if setup.cards.whole(rest) or not isinstance(first, Keyed):
            return copies, rest
        words, joiners = words_of(item), [part for part in others if isinstance(part, Literal)]
        cuts = (at for at in range(1, len(words)) if any(fold(words[at]) in it.spellings for it in joiners))
        cut = next(cuts, len(words))
        copies, head = first.term.read_copies(" ".join(words[:cut]), setup)
        return copies, " ".join((head, *words[cut:]))

    def write_copies(self, value: A, copies: int) -> str:
        return _written(self.phrase_of(value), value, copies)


@overload
def pattern(text: str, make: Callable[..., A], /, **terms: Term[Any] | str) -> Pattern[A]: ...
@overload
def pattern(text: str, /, **terms: Term[Any] | str) -> Pattern[Any]: ...
def pattern(text: str, make: Any = None, /, **terms: Term[Any] | str) -> Pattern[Any]:
    """`make` is the named tuple that it reads as; by default, a new one with the keys as its fields.

    In place of a term, a key may have fixed words, as in `[{brief}]` with `brief="for now"`. It is then
    True where they were said.
    """
    pieces = [(piece.startswith("["), _parts(piece.strip("[]"), terms)) for piece in _PIECE.findall(text)]
    ways = product(*((parts, ()) if optional else (parts,) for optional, parts in pieces))
    phrases = tuple(tuple(chain(*way)) for way in ways)
    make = make or _new_tuple(phrases, terms)
    defaults = make._field_defaults
    by_keys: dict[frozenset[str], Phrase] = {_keys(phrase): phrase for phrase in reversed(phrases)}
    always = _keys(phrases[-1])
    optional_keys = [key for key in terms if key not in always]

    def phrase_of(value: Any) -> Phrase:
        stated = always
        for key in optional_keys:
            if getattr(value, key) != defaults[key]:
                stated = stated | {key}
        if stated not in by_keys:
            raise Unreadable(f"A part is missing from `{usage}`.")
        return by_keys[stated]

    def read(typed: str, setup: Setup) -> Any:
        return make(**fill(phrases, typed, setup, (usage,)))

    usage = _KEY.sub(lambda key: _shown(terms[key[1]]), re.sub(r"\|[^\s\]]+", "", text))
    stored = {key: flag() if isinstance(term, str) else copy(term.field) for key, term in terms.items()}
    shape: Shape[Any] = Shape(make, **stored)
    return Pattern(
        usage,
        read,
        lambda value: _written(phrase_of(value), value),
        Part(shape),
        shape=shape,
        make=make,
        phrases=phrases,
        usages=(usage,),
        phrase_of=phrase_of,
    )


def _parts(text: str, terms: Mapping[str, Term[Any] | str]) -> Phrase:
    def parts(piece: str) -> Iterator[Literal | Keyed]:
        key = _KEY.fullmatch(piece)
        if not key:
            yield Literal.of(piece)
        elif isinstance(term := terms[key[1]], str):
            first, *others = (Literal.of(word)._replace(said=_shown(term)) for word in term.split())
            yield from (first._replace(key=key[1]), *others)
        else:
            yield Keyed(key[1], term)

    return tuple(part for piece in text.split() for part in parts(piece))


def _keys(phrase: Phrase) -> frozenset[str]:
    return frozenset(part.key for part in phrase if part.key)


def _shown(term: Term[Any] | str) -> str:
    return re.sub(r"\|\S+", "", term) if isinstance(term, str) else term.shown


def _new_tuple(phrases: Sequence[Phrase], terms: Mapping[str, Term[Any] | str]) -> Any:
    always = _keys(phrases[-1])
    defaults = {
        key: False if isinstance(term, str) else None for key, term in terms.items() if key not in always
    }
    keys = [*(key for key in terms if key in always), *defaults]
    return namedtuple("Arguments", keys, defaults=defaults.values())


def _written(phrase: Phrase, value: Any, copies: int = 1) -> str:
    words = []
    for part in phrase:
        if isinstance(part, Literal):
            words.append(part.word)
        else:
            words.append(part.term.write_copies(getattr(value, part.key), copies))
            copies = 1
    return " ".join(words)


class _EitherShape(Shape[Any]):
    """Data is that of the first pattern that can load it, unless it gives another's number."""

    def __init__(self, patterns: Sequence[Pattern[Any]]) -> None:
        self._shapes = [each.shape for each in patterns]
        self._types = [each.make for each in patterns]

    def load(self, data: Any) -> Any:
        if isinstance(data, dict) and _WHICH in data:
            rest = dict(data)
            which = rest.pop(_WHICH)
            if type(which) is not int or which not in range(len(self._shapes)):
                raise ValidationError({_WHICH: ["The verb has no such pattern."]})
            return self._shapes[which].load(rest)
        errors = []
        for shape in self._shapes:
            try:
                return shape.load(data)
            except ValidationError as error:
                errors.append(error)
        raise errors[0]

    def which(self, value: Any) -> int:
        return self._types.index(type(value))

    def dump(self, value: Any) -> dict[str, Any]:
        which = self.which(value)
        data = self._shapes[which].dump(value)
        return data if not which or type(self.load(data)) is type(value) else {**data, _WHICH: which}


def either(*patterns: Pattern[Any]) -> Pattern[Any]:
    """The first that reads. Each has its own type of named tuple, by which a rule tells them apart."""
    shape = _EitherShape(patterns)
    usages = tuple(usage for each in patterns for usage in each.usages)

    def read(typed: str, setup: Setup) -> Any:
        errors = []
        for each in patterns:
            try:
                return each.read(typed, setup)
            except Unreadable as error:
                errors.append(error)
        furthest = Refusal.furthest(errors)
        if not isinstance(furthest, Refusal):
            raise furthest or Mismatch(usages)
        tied = (str(it) for it in errors if isinstance(it, Refusal) and it.read == furthest.read)
        raise Refusal(Unreadable(" ".join(dict.fromkeys(tied))), furthest.read)

    return Pattern(
        " or ".join(usages),
        read,
        lambda value: patterns[shape.which(value)].write(value),
        Part(shape),
        shape=shape,
        phrases=tuple(phrase for each in patterns for phrase in each.phrases),
        usages=usages,
        phrase_of=lambda value: patterns[shape.which(value)].phrase_of(value),
    )


NOTHING = pattern("", Nothing)


def verb(
    name: str,
    words: Pattern[A],
    rule: Callable[[T, A, Step], T],
    about: str,
    example: str = "",
    *,
    by: Maker | Callable[[T], bool] = Maker.MOVER,
    aliases: tuple[str, ...] = (),
) -> Verb[T, A]:
    """`example` is the words after the name. A function for `by` says when the mover makes it."""

    def read(text: str, setup: Setup) -> A:
        try:
            return words.read(text, setup)
        except Mismatch as error:
            if not words.shown:
                message = f"Nothing follows this verb, but {cited(text)} does. Put `;` between two moves."
                raise Unreadable(message) from None
            if error.usages != words.usages:
                raise
            raise Unreadable(f"Write {listed((f'`{name} {it}`' for it in words.usages), 'or')}.") from None

    return Verb(
        name,
        Syntax(words.shape, read, words.write, tuple(words.forms())),
        rule,
        words.shown,
        about,
        f"{name} {example}".strip(),
        aliases,
        own_turn=by is Maker.MOVER if isinstance(by, Maker) else by,
        of_play=by is not Maker.TABLE,
        interrupts=by is Maker.EITHER,
    )


def offer(made: Verb[Any, Any], label: str, which: int = 0, /, **filled: Pick | str) -> Offer:
    """The verb with just these keys: a pick is tapped, and text stands as it is.

    `which` counts among the alternatives that have the same keys.
    """
    keyed = ((form, {it.key for it in form if isinstance(it, Blank)}) for form in made.syntax.forms)
    form = [form for form, keys in keyed if keys == filled.keys()][which]
    parts = [filled[it.key] if isinstance(it, Blank) else it for it in form if it is not AGAIN]
    words = (part if isinstance(part, str) else "{}" for part in parts)
    picks = tuple(part for part in parts if not isinstance(part, str))
    return Offer(label, " ".join((made.name, *words)), picks)
