"""The base of the values that are made anew for every move: events, tables, facts and frames."""

from typing import TYPE_CHECKING, Any, Self, dataclass_transform

from msgspec import Struct


@dataclass_transform(frozen_default=True)
class Frozen(Struct, frozen=True, gc=False):
    """Used like a named tuple, but made in a quarter of the time, and changed in a tenth.

    The cycle collector passes over it, since a value that never changes can't come to hold itself.
    """

    if TYPE_CHECKING:

        def _replace(self, **changes: Any) -> Self: ...

    else:
        _replace = Struct.__replace__


def defaults_of(kind: Any) -> dict[str, Any]:
    """Of a named tuple, or of a frozen value's type."""
    if not issubclass(kind, Struct):
        return dict(kind._field_defaults)
    return dict(zip(reversed(kind.__struct_fields__), reversed(kind.__struct_defaults__), strict=False))
