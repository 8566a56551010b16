"""Building blocks that tie a marshmallow schema to the frozen value that it loads."""

import marshal
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import islice
from typing import Any, Generic, TypeVar

from marshmallow import Schema, ValidationError, fields, validate

from schemas import limits
from schemas.frozen import defaults_of

T = TypeVar("T")
Points = int | Fraction
Field = fields.Field[Any]

_LONGEST_KEPT = 1024
_SURROGATE = re.compile("[\ud800-\udfff]")
_NOT_ONE_LINE = re.compile("[\n\r\0\ud800-\udfff]")
_HALF = re.compile(r"-?[0-9]{1,6}\.5")


class _OfKeys(Schema):
    """By default a missing key is looked up as an attribute, so that `copy` would find `dict.copy`."""

    def get_attribute(self, obj: Any, attr: str, default: Any) -> Any:
        return obj.get(attr, default)


class _Checked(fields.Field[T]):
    """marshmallow would build a validator of validators for each value, which costs more than the check."""

    def _validate(self, value: Any) -> None:
        for validator in self.validators:
            validator(value)


class Shape(Generic[T]):
    """How a named tuple is stored. A field with a default is left out while it has that value."""

    def __init__(self, make: Callable[..., T], /, **stored: Field) -> None:
        self._make = make
        self._stored = stored
        self._defaults: dict[str, Any] = defaults_of(make)

    @cached_property
    def _schema(self) -> Schema:
        for key, field in self._stored.items():
            field.required = key not in self._defaults
        return _OfKeys.from_dict(dict(self._stored))()

    def load(self, data: Any) -> T:
        return self._make(**self._schema.load(data))

    @cached_property
    def _columns(self) -> Schema:
        return Schema.from_dict({key: fields.List(field) for key, field in self._stored.items()})()

    def check_rows(self, rows: Sequence[Mapping[str, Any]]) -> list[T | ValidationError]:
        """Of plain values under optional keys. Column by column takes half as long as row by row."""
        places: dict[str, list[int]] = defaultdict(list)
        for place, row in enumerate(rows):
            for key in row:
                places[key].append(place)
        columns = {key: [rows[place][key] for place in filled] for key, filled in places.items()}
        faults: dict[int, dict[str, Any]] = defaultdict(dict)
        for key, messages in self._columns.validate(columns).items():
            by_row = (
                messages if isinstance(messages, dict) else dict.fromkeys(range(len(places[key])), messages)
            )
            for index, message in by_row.items():
                faults[places[key][index]][key] = message
        return [
            ValidationError(faults[at]) if at in faults else self._make(**row) for at, row in enumerate(rows)
        ]

    def dump(self, value: T) -> dict[str, Any]:
        given = {key: getattr(value, key) for key in self._stored}
        stated = {k: v for k, v in given.items() if k not in self._defaults or v != self._defaults[k]}
        return dict(self._schema.dump(stated))


class Part(_Checked[Any]):
    """One shape inside another. The same card is in many moves and lists, so each spelling is loaded once."""

    def __init__(self, shape: Shape[Any]) -> None:
        super().__init__()
        self._shape = shape
        self._loaded = lru_cache(8192)(lambda spelling: shape.load(marshal.loads(spelling)))

    def _serialize(self, value: Any, *_: Any, **__: Any) -> Any:
        return self._shape.dump(value)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        # Unlike equality, these bytes tell true from 1. Version 2 gives equal data the same bytes.
        spelling = marshal.dumps(value, 2)
        return self._loaded(spelling) if len(spelling) <= _LONGEST_KEPT else self._shape.load(value)


class Many(_Checked[Any], fields.List[Any]):
    """A list, loaded as a tuple. Its length is checked before its items are."""

    def __init__(self, item: Field, least: int = 1, most: int = limits.CARDS_IN_A_MOVE) -> None:
        super().__init__(item)
        self._least, self._most = least, most

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        if isinstance(value, list) and not self._least <= len(value) <= self._most:
            raise ValidationError(
                f"Holds {len(value):,} items; the limit is {self._least} to {self._most:,}."
            )
        return tuple(super()._deserialize(value, None, None))


class ByName(_Checked[Any], fields.Dict):
    """An object whose keys are lines of text."""

    def __init__(self, values: Field) -> None:
        super().__init__(Text(), values)


class Text(_Checked[str]):
    """One line of text, or with `prose` any text that UTF-8 can hold."""

    def __init__(self, *, prose: bool = False, blank: bool = False, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._prose, self._blank = prose, blank

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        if not isinstance(value, str):
            raise ValidationError("Must be text.")
        if not (self._blank or self._prose or value.strip()):
            raise ValidationError("Must not be empty.")
        if not self._prose and len(value) > limits.LINE_LENGTH:
            raise ValidationError(f"Is past the limit of {limits.LINE_LENGTH:,} characters.")
        if not value.isprintable() and (_SURROGATE if self._prose else _NOT_ONE_LINE).search(value):
            raise ValidationError("Holds a line break or a character that is not text.")
        return value


class Halves(_Checked[Points]):
    """Whole numbers are stored as integers and halves as strings, so that no tool rounds them."""

    def _serialize(self, value: Any, *_: Any, **__: Any) -> int | str:
        return int(value) if value == int(value) else str(float(value))

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Points:
        if type(value) is int and abs(value) <= limits.NUMBER:
            return value
        if isinstance(value, str) and _HALF.fullmatch(value):
            return Fraction(value)
        raise ValidationError(
            'Must be a whole number or a half such as "6.5", within the limit of six digits.'
        )


class _Whole(_Checked[int], fields.Integer):
    pass


def whole(least: int = -limits.NUMBER, most: int = limits.NUMBER) -> Field:
    within = validate.Range(least, most, error="Is past the limit: it must be from {min:,} to {max:,}.")
    return _Whole(strict=True, validate=within)


def one_of(choices: Iterable[str]) -> Field:
    return fields.String(validate=validate.OneOf(tuple(choices)))


def flag() -> Field:
    return fields.Boolean(truthy={True}, falsy={False})


def explain(error: ValidationError) -> str:
    """The first few of marshmallow's nested messages, as one line."""

    def flatten(messages: Any, path: str) -> Iterator[str]:
        if isinstance(messages, dict):
            for key, inner in messages.items():
                yield from flatten(inner, path if key == "_schema" else f"{path}.{str(key)[:40]}".lstrip("."))
        elif isinstance(messages, list):
            for inner in messages:
                yield from flatten(inner, path)
        else:
            yield f"`{path}`: {messages}" if path else str(messages)

    return " ".join(islice(flatten(error.messages, ""), 3))
