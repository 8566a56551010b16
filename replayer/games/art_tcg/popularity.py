"""Counting popularity."""

from collections.abc import Sequence

from replayer.engine.facts import Fact
from replayer.games.art_tcg.categories import MULTI
from replayer.games.art_tcg.facts import Counted, Tally
from replayer.games.art_tcg.table import Artwork, Challenge, Contender, Table


def _counting(table: Table, seat: int, challenge: Challenge | None) -> list[tuple[Artwork, int]]:
    """The cards on a player's side of a challenge, with their copies."""
    added = [(card, 1) for owner, card in challenge.offense if owner == seat] if challenge else []
    return [*table.gallery(seat).seen.items(), *added]


def tally(table: Table, contender: Contender, challenge: Challenge | None = None) -> Tally:
    """1 for each card of the category, ½ for each multi, and the ladder's bonus once."""
    seat, criterion, category = contender.seat, contender.criterion, contender.category
    own = multis = 0
    for card, copies in _counting(table, seat, challenge):
        if card[criterion] == MULTI:
            multis += copies
        elif category and card[criterion] == category:
            own += copies
    bonus, rank = table.ladder.bonus(category), table.ladder.rank(category)
    return Tally(seat, category, own, multis, bonus, rank, contender.unlogged)


def credited_artworks(table: Table, challenge: Challenge, winner: Tally) -> list[str]:
    """The artworks that share the winner's points, each named once for each half that it counts."""
    by = next(each.criterion for each in challenge.contenders if each.seat == winner.seat)
    cards = _counting(table, winner.seat, challenge)
    return [card.name for card, copies in cards for _ in range(copies * card.worth(by, winner.category))]


def count_of(table: Table, challenge: Challenge) -> Counted:
    attack, defense = tally(table, challenge.attacker, challenge), tally(table, challenge.defender, challenge)
    return Counted(attack, defense, table.sure and bool(table.ladder.ranks))


def best_first(table: Table, contender: Contender, categories: tuple[str, ...]) -> list[str]:
    """The categories in which a multi card could count, the most popular first."""
    return sorted(categories, key=lambda name: -tally(table, contender._replace(category=name)).halves)


class RunningCount(Fact):
    """How an open challenge stands. It is counted only if it is told."""

    table: Table
    challenge: Challenge

    def tell(self, players: Sequence[str]) -> str:
        count = count_of(self.table, self.challenge)
        is_settled = count.sure and count.attack.rank and count.defense.rank
        return f"So far {count.in_short()}." if is_settled else ""
