"""A frozen mapping that can grow through a long match: a changed one shares nearly all of the old."""

from collections.abc import Iterator
from typing import Any, Generic, NamedTuple, TypeVar
from zlib import crc32

V = TypeVar("V")

_BITS = 4
_WIDTH = 1 << _BITS
_DEEPEST = 32 // _BITS

# A leaf of entries, or one branch for each value of the next bits of a key's checksum.
_Node = dict[str, Any] | tuple[Any, ...]
_EMPTY: _Node = {}


class Ledger(NamedTuple, Generic[V]):
    root: _Node = _EMPTY

    def get(self, key: str) -> V | None:
        node, depth = self.root, 0
        while isinstance(node, tuple):
            node, depth = node[_branch(key, depth)], depth + 1
        return node.get(key)

    def put(self, key: str, value: V) -> "Ledger[V]":
        return Ledger(_put(self.root, key, value, 0))

    def values(self) -> Iterator[V]:
        """In no meaningful order."""
        nodes = [self.root]
        while nodes:
            node = nodes.pop()
            if isinstance(node, tuple):
                nodes += node
            else:
                yield from node.values()


def _branch(key: str, depth: int) -> int:
    return (crc32(key.encode()) >> (_BITS * depth)) % _WIDTH


def _put(node: _Node, key: str, value: object, depth: int) -> _Node:
    if isinstance(node, tuple):
        at = _branch(key, depth)
        return (*node[:at], _put(node[at], key, value, depth + 1), *node[at + 1 :])
    leaf = {**node, key: value}
    if len(leaf) <= _WIDTH or depth == _DEEPEST:
        return leaf
    return tuple({k: v for k, v in leaf.items() if _branch(k, depth) == at} for at in range(_WIDTH))
