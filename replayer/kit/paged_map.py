"""A frozen, ordered mapping that may grow all through a long match.

Every frame keeps its table, so a dict that each move copies would cost the square of the match's length.
This one is cut into small pages, and a changed map shares all but one of them with the old.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import chain, islice
from typing import Any, TypeVar

K = TypeVar("K")
V = TypeVar("V")
R = TypeVar("R")

_PAGE_SIZE = 64


class _Page(dict[K, V]):
    """Never changed once it is in a map, so its identity can key a cache."""

    __slots__ = ()
    __hash__ = object.__hash__  # type: ignore[assignment]


class PagedMap(Mapping[K, V]):
    """Its hash is its identity, which is enough to key a cache, but no set of positions."""

    __slots__ = ("_pages",)
    __hash__ = object.__hash__

    def __init__(self, pages: tuple[_Page[K, V], ...] = ()) -> None:
        self._pages = pages

    @classmethod
    def of(cls, entries: Mapping[K, V]) -> "PagedMap[K, V]":
        rest = iter(entries.items())
        return cls(tuple(_Page(islice(rest, _PAGE_SIZE)) for _ in range(0, len(entries), _PAGE_SIZE)))

    def __getitem__(self, key: K) -> V:
        for page in self._pages:
            if key in page:
                return page[key]
        raise KeyError(key)

    def get(self, key: K, default: Any = None) -> Any:
        for page in self._pages:
            if key in page:
                return page[key]
        return default

    def __iter__(self) -> Iterator[K]:
        return chain.from_iterable(self._pages)

    def __len__(self) -> int:
        return sum(map(len, self._pages))

    def __bool__(self) -> bool:
        return bool(self._pages)

    def __contains__(self, key: object) -> bool:
        return self._page_of(key) < len(self._pages)

    def __repr__(self) -> str:
        return f"PagedMap.of({dict(self.items())})"

    def items(self) -> Iterable[tuple[K, V]]:  # type: ignore[override]
        return chain.from_iterable(map(dict.items, self._pages))

    def values(self) -> Iterable[V]:  # type: ignore[override]
        return chain.from_iterable(map(dict.values, self._pages))

    def put(self, key: K, value: V) -> "PagedMap[K, V]":
        """A key that is there keeps its position, and a new one goes last."""
        pages = self._pages
        if len(pages) == 1 and len(pages[0]) < _PAGE_SIZE:
            page = _Page(pages[0])
            page[key] = value
            return PagedMap((page,))
        at = self._page_of(key)
        if at == len(pages) and pages and len(pages[-1]) < _PAGE_SIZE:
            at -= 1
        page = _Page(pages[at]) if at < len(pages) else _Page()
        page[key] = value
        return self._with_page(at, page)

    def without(self, key: K) -> "PagedMap[K, V]":
        at = self._page_of(key)
        if at == len(self._pages):
            return self
        page = _Page(self._pages[at])
        del page[key]
        return self._with_page(at, page)

    def rekeyed(self, old: K, new: K) -> "PagedMap[K, V]":
        """`new`, which is not in the map, takes the position and the value of `old`, which is."""
        at = self._page_of(old)
        return self._with_page(at, _Page((new if k == old else k, v) for k, v in self._pages[at].items()))

    def mapped(self, function: Callable[..., R], *context: Hashable) -> tuple[R, ...]:
        """`function(*context, key, value)` of each entry. A page that was mapped lately is reused."""
        return tuple(chain.from_iterable(_mapped(page, function, context) for page in self._pages))

    def _page_of(self, key: object) -> int:
        """One past the last page, for a key that is not there."""
        for at, page in enumerate(self._pages):
            if key in page:
                return at
        return len(self._pages)

    def _with_page(self, at: int, page: _Page[K, V]) -> "PagedMap[K, V]":
        pages = self._pages
        return PagedMap(pages[:at] + ((page,) if page else ()) + pages[at + 1 :])


# A viewer draws the table after every move, and few pages change.
@lru_cache(maxsize=1024)
def _mapped(page: _Page[K, V], function: Callable[..., R], context: tuple[Hashable, ...]) -> tuple[R, ...]:
    return tuple(function(*context, key, value) for key, value in page.items())
