"""One name for each card, player and other label, through all the versions of a game."""

from collections.abc import Iterable, Sequence

from replayer.analysis.statistics.digest import Digest, Edition
from replayer.text.spelling import fold


class Names:
    """The first spelling is kept, but a card that was renamed goes by its latest name."""

    def __init__(self, spellings: dict[tuple[str, str], str], renamed: dict[str, str]) -> None:
        self._spellings, self._renamed = spellings, renamed

    def of(self, kind: str, label: str) -> str:
        if kind == "card" and self._renamed:
            label = self._renamed.get(fold(label), label)
        return self._spellings.setdefault((kind, fold(label)), label)


def names_by_version(versions: Sequence[Sequence[Digest]]) -> list[Names]:
    """A renaming reaches back, and never forward: a later version may give the old name to a new card."""
    spellings: dict[tuple[str, str], str] = {}
    later: dict[str, str] = {}
    names = []
    for matches in reversed(versions):
        cards = [card for edition in editions_of(matches) for card in edition.cards]
        renamed = [card for card in cards if card.was]
        here = {fold(old): later.get(fold(card.name), card.name) for card in renamed for old in card.was}
        reused = _reused(editions_of(matches)) if here else set()
        names.append(Names(spellings, later | {old: new for old, new in here.items() if old not in reused}))
        later = later | here
    return names[::-1]


def _reused(editions: Iterable[Edition]) -> set[str]:
    """The former names that another card of the same list now has."""
    return {
        fold(old)
        for edition in editions
        for old in {old for card in edition.cards for old in card.was} & {it.name for it in edition.cards}
    }


def editions_of(matches: Iterable[Digest]) -> list[Edition]:
    """Each once, as far as the matches share the very object, as those of the read model do."""
    return list({id(match.edition): match.edition for match in matches}.values())
