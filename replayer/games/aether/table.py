"""The table of a game of Aether World."""

from collections.abc import Iterator, Mapping

from replayer.games.aether.copies import Copy, Key, Run, Runs, placed, with_number, without
from replayer.kit.piles import EMPTY, Pile, plus
from schemas.frozen import Frozen

SPELLS, COMBAT, SUMMONS = "spell", "combat", "summoning"


class Side(Frozen):
    """One player's cards. A count is None where nobody knows it."""

    deck_size: int | None
    drawn: int | None
    """The cards that have left the deck, the starting hand among them."""
    hand: int | None
    in_play: Mapping[str, Runs] = {}
    """The copies of each name, lowest number first."""
    graveyard: Pile = EMPTY
    played: Pile = EMPTY
    """The copies that are known to have left the hand."""
    last_number: Pile = EMPTY
    play_known: bool = True
    """False from a gap until `sync play`: `in_play` is then only what was last seen."""
    graveyard_known: bool = True
    numbers_known: bool = True
    """False from a gap on: the table may count copies that we never saw."""

    @property
    def deck(self) -> int | None:
        return None if self.deck_size is None or self.drawn is None else max(0, self.deck_size - self.drawn)

    def runs(self) -> Iterator[Run]:
        return (run for runs in self.in_play.values() for run in runs)

    def copies(self) -> Iterator[Copy]:
        return (copy for run in self.runs() for copy in run.copies())

    def holds(self, key: Key) -> bool:
        name, number = key
        return with_number(self.in_play.get(name, ()), number) is not None

    def with_copy(self, copy: Copy) -> "Side":
        runs = placed(self.in_play.get(copy.name, ()), copy)
        return self._replace(in_play={**self.in_play, copy.name: runs})

    def burying(self, copy: Copy) -> "Side":
        in_play = dict(self.in_play)
        if others := without(in_play.pop(copy.name), copy.number):
            in_play[copy.name] = others
        return self._replace(in_play=in_play, graveyard=plus(self.graveyard, copy.name))

    def recharged(self) -> "Side":
        side = self
        for runs in self.in_play.values():
            for run in runs:
                if not run.first.charged:
                    for copy in run.copies():
                        side = side.with_copy(copy._replace(charged=True))
        return side

    def forgotten(self) -> "Side":
        return self.recharged()._replace(
            drawn=None, hand=None, play_known=False, graveyard_known=False, numbers_known=False
        )


class Combat(Frozen):
    declared: bool = False
    defenders: tuple[Key, ...] = ()
    absent: tuple[str, ...] = ()
    """Names declared as defenders though they were not in play. That slip is already reported."""
    attackers: tuple[Key, ...] = ()
    engaged: tuple[Key, ...] = ()
    """The monsters that have been attacked."""
    muddled: bool = False
    """A slip or a gap leaves it open which defenders still stand."""


NO_COMBAT = Combat()


class Table(Frozen):
    sides: tuple[Side, Side]
    phase: str = SPELLS
    crystal: str = ""
    """The one that was played this turn."""
    combat: Combat = NO_COMBAT

    def with_side(self, seat: int, side: Side) -> "Table":
        return self._replace(sides=(self.sides[0], side) if seat else (side, self.sides[1]))

    def with_copy(self, seat: int, copy: Copy) -> "Table":
        return self.with_side(seat, self.sides[seat].with_copy(copy))

    def losing_sight_of(self, seat: int) -> "Table":
        return self.with_side(seat, self.sides[seat]._replace(play_known=False))

    def muddled(self) -> "Table":
        return self._replace(combat=self.combat._replace(muddled=True))

    def forgotten(self) -> "Table":
        return Table((self.sides[0].forgotten(), self.sides[1].forgotten()))
