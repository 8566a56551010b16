"""A frozen, ordered mapping that may grow all through a long match.

Every frame keeps its table, so a dict that each move copies would cost the square of the match's length.
A small map is one page, which is a dict. A larger one has several, and a change copies only one of them.
"""

from collections.abc import Callable, Hashable, Iterator, KeysView, Mapping
from functools import lru_cache
from itertools import chain, islice
from typing import Any, TypeVar

K = TypeVar("K")
V = TypeVar("V")
R = TypeVar("R")

_PAGE_SIZE = 64


class PagedMap(dict[K, V]):
    """Never changed in place. Its hash is its identity, which can key a cache, but no set of positions."""

    __slots__ = ()
    __hash__ = object.__hash__  # type: ignore[assignment]

    @staticmethod
    def of(entries: Mapping[K, V]) -> "PagedMap[K, V]":
        if len(entries) <= _PAGE_SIZE:
            return PagedMap(entries)
        rest = iter(entries.items())
        return _Pages(*(PagedMap(islice(rest, _PAGE_SIZE)) for _ in range(0, len(entries), _PAGE_SIZE)))

    def put(self, key: K, value: V) -> "PagedMap[K, V]":
        """A key that is there keeps its position, and a new one goes last."""
        if len(self) == _PAGE_SIZE and key not in self:
            return _Pages(self, PagedMap({key: value}))
        changed = PagedMap(self)
        changed[key] = value
        return changed

    def without(self, key: K) -> "PagedMap[K, V]":
        changed = PagedMap(self)
        changed.pop(key, None)
        return changed

    def rekeyed(self, old: K, new: K) -> "PagedMap[K, V]":
        """`new`, which is not in the map, takes the position and the value of `old`, which is."""
        return PagedMap((new if key == old else key, value) for key, value in self.items())

    def mapped(self, function: Callable[..., R], *context: Hashable) -> tuple[R, ...]:
        """`function(*context, key, value)` of each entry. A page that was mapped lately is reused."""
        return _mapped(self, function, context)


class _Pages(PagedMap[K, V]):
    """Its own dict stays empty, so every way of reading it goes to its pages."""

    __slots__ = ("_pages",)
    __hash__ = object.__hash__

    def __init__(self, *pages: PagedMap[K, V]) -> None:
        self._pages = pages

    def __getitem__(self, key: K) -> V:
        return self._pages[self._page_of(key)][key]

    def get(self, key: K, default: Any = None) -> Any:
        return self._pages[self._page_of(key)].get(key, default)

    def __contains__(self, key: object) -> bool:
        return key in self._pages[self._page_of(key)]

    def __iter__(self) -> Iterator[K]:
        return chain.from_iterable(self._pages)

    def __reversed__(self) -> Iterator[K]:
        return chain.from_iterable(map(reversed, reversed(self._pages)))

    def __len__(self) -> int:
        return sum(map(len, self._pages))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Mapping) and dict(self.items()) == dict(other.items())

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __repr__(self) -> str:
        return repr(dict(self.items()))

    def keys(self) -> Any:
        return KeysView(self)

    def items(self) -> Any:
        return chain.from_iterable(map(dict.items, self._pages))

    def values(self) -> Any:
        return chain.from_iterable(map(dict.values, self._pages))

    def put(self, key: K, value: V) -> PagedMap[K, V]:
        page = self._pages[at := self._page_of(key)]
        if len(page) == _PAGE_SIZE and key not in page:
            return _Pages(*self._pages, PagedMap({key: value}))
        return self._with_page(at, page.put(key, value))

    def without(self, key: K) -> PagedMap[K, V]:
        return self._with_page(at := self._page_of(key), self._pages[at].without(key))

    def rekeyed(self, old: K, new: K) -> PagedMap[K, V]:
        return self._with_page(at := self._page_of(old), self._pages[at].rekeyed(old, new))

    def mapped(self, function: Callable[..., R], *context: Hashable) -> tuple[R, ...]:
        return tuple(chain.from_iterable(_mapped(page, function, context) for page in self._pages))

    def _page_of(self, key: object) -> int:
        """The last, for a key that is not there."""
        for at, page in enumerate(self._pages):
            if key in page:
                return at
        return len(self._pages) - 1

    def _with_page(self, at: int, page: PagedMap[K, V]) -> PagedMap[K, V]:
        pages = self._pages[:at] + ((page,) if page else ()) + self._pages[at + 1 :]
        return pages[0] if len(pages) == 1 else _Pages(*pages)


# A viewer draws the table after every move, and few pages change.
@lru_cache(maxsize=1024)
def _mapped(page: PagedMap[K, V], function: Callable[..., R], context: tuple[Hashable, ...]) -> tuple[R, ...]:
    return tuple(function(*context, key, value) for key, value in page.items())
