"""Placing artworks in one's own turn."""

from collections.abc import Sequence

from replayer.engine.step import Step
from replayer.games.art_tcg import findings
from replayer.games.art_tcg.arguments import Artworks
from replayer.games.art_tcg.categories import CRITERIA, CRITERION_NAMES, MULTI
from replayer.games.art_tcg.facts import Placed
from replayer.games.art_tcg.table import Artwork, Table
from replayer.games.art_tcg.zones import from_hand, hung


def place(table: Table, placing: Artworks, step: Step) -> Table:
    """From the hand to the gallery, with no colour and no medium twice in a turn."""
    if table.challenge:
        table = _after_open_challenge(table, step)
    side, cards = from_hand(table.sides[step.seat], step.seat, placing.cards, step)
    placed = table.turn.placed
    for card in cards:
        if placed:
            _must_be_new(card, placed, step)
        if card not in placed:
            placed += (card,)
    step.record(Placed(step.seat, cards, "place", side.hand))
    return table.with_side(step.seat, hung(side, cards)).with_turn(table.turn._replace(placed=placed))


def clashes(category: str, earlier: str, multi_placement: str) -> bool:
    if MULTI not in (category, earlier) or multi_placement == "own":
        return category == earlier != ""
    return multi_placement == "all"


def _clash(card: Artwork, placed: Sequence[Artwork], multi_placement: str) -> tuple[Artwork, int] | None:
    for earlier in placed:
        for criterion in CRITERIA:
            if clashes(card[criterion], earlier[criterion], multi_placement):
                return earlier, criterion
    return None


def _must_be_new(card: Artwork, placed: Sequence[Artwork], step: Step) -> None:
    if clash := _clash(card, placed, step.option("multi_placement")):
        earlier, criterion = clash
        why = (
            f"{card[criterion]} twice"
            if card[criterion] == earlier[criterion]
            else f"multi uses every {CRITERION_NAMES[criterion]}"
        )
        milder = (f"multi_placement={rule}" for rule in ("own", "free") if not _clash(card, placed, rule))
        message = f"{step.name} places {card} in the same turn as {earlier}: {why}."
        step.flag(findings.CATEGORY_TWICE, message, option=next(milder, None))


def _after_open_challenge(table: Table, step: Step) -> Table:
    """Where a correction leaves this in force, it opens the defender's turn unless it names the attacker."""
    step.ambiguous(
        "A challenge is open. Write `defend` for the defender's card or `offense` for the attacker's, "
        "or count the challenge first with `resolve`."
    )
    if step.stated != step.turn.seat:
        table = step.end_turn(table)
    step.seat = step.turn.seat
    return table
