"""Counting popularity, and showing its arithmetic."""

from replayer.games.art_tcg.categories import MULTI
from replayer.games.art_tcg.table import Artwork, Challenge, Contender, Table, Tally, points
from replayer.text.tokens import show_points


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


def behind(table: Table, challenge: Challenge, winner: Tally) -> list[str]:
    """The artworks that share the winner's points, each named once for each half that it counts."""
    by = next(each.criterion for each in challenge.contenders if each.seat == winner.seat)
    cards = _counting(table, winner.seat, challenge)
    return [card.name for card, copies in cards for _ in range(copies * card.worth(by, winner.category))]


def tallies(table: Table, challenge: Challenge) -> tuple[Tally, Tally]:
    return tally(table, challenge.attacker, challenge), tally(table, challenge.defender, challenge)


def leader(attack: Tally, defense: Tally) -> Tally:
    """A tie goes to the attacker."""
    return attack if attack.halves >= defense.halves else defense


def best_first(table: Table, contender: Contender, categories: tuple[str, ...]) -> list[str]:
    """The categories in which a multi card could count, the most popular first."""
    return sorted(categories, key=lambda name: -tally(table, contender._replace(category=name)).halves)


def total(side: Tally) -> str:
    return show_points(points(side.halves))


def terms(side: Tally) -> str:
    multis = {0: "", 1: " + ½"}.get(side.multis, f" + {side.multis}×½")
    sign = "+" if side.unlogged > 0 else "-"
    unlogged = f" {sign} {show_points(points(abs(side.unlogged)))} unlogged" if side.unlogged else ""
    return f"{side.cards}{multis} + {side.bonus}{unlogged}"


def arithmetic(attack: Tally, defense: Tally) -> str:
    return (
        f"{attack.category or '?'}: {terms(attack)} = {total(attack)}, "
        f"against {defense.category or '?'} {total(defense)} ({terms(defense)})"
    )


def in_short(attack: Tally, defense: Tally, against: str = "against") -> str:
    return f" {against} ".join(f"{side.category or '?'} {total(side)}" for side in (attack, defense))
