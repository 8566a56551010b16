"""Playing art: a group of one category scores its prestige and a bonus."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice, product

from replayer.engine.step import Step
from replayer.games.collectors import findings
from replayer.games.collectors.columns import categories
from replayer.games.collectors.facts import Exhibited
from replayer.games.collectors.table import THE_OLD_NEWS, Table
from replayer.text.spelling import listed
from schemas.fields import Points
from schemas.header import Card

GROUP_BONUS = {1: 0, 2: 0, 3: 2, 4: 3, 5: 4}
_MOST_GROUPINGS = 4096


def exhibit(table: Table, art: list[Card], step: Step) -> Table:
    """Two or more of one category score their prestige and a bonus, and become old news."""
    for group in _groups(art, step):
        exhibited = Exhibited(step.seat, tuple(group), _bonus(len(group), step))
        if len(group) not in GROUP_BONUS and step.option("big_set_bonus") != "cap":
            message = f"The rules stop at groups of five, so this one of {len(group)} gets {exhibited.bonus}."
            step.flag(findings.BIG_GROUP, message, option="big_set_bonus=cap", size=len(group))
        bonus_each = exhibited.bonus and Fraction(exhibited.bonus, len(group))
        shares: dict[str, Points] = {}
        for card in group:
            shares[card.name] = shares.get(card.name, 0) + card.number("prestige") + bonus_each
        step.record(exhibited)
        step.award(step.seat, exhibited.prestige, shares)
    return table._replace(zones=table.zones.plus(THE_OLD_NEWS, (card.name for card in art)))


def _groups(art: list[Card], step: Step) -> list[list[Card]]:
    """One, if they share a category; else several, where each card can have a partner."""
    names = [card.name for card in art]
    if len(art) == 1:
        message = f"{names[0]} is played alone. A group goes into one `play`."
        step.flag(findings.LONE_ART, message, about=names)
    if set.intersection(*(set(categories(card)) for card in art)):
        return [art]
    ways = {sum(_bonus(len(group), step) for group in groups): groups for groups in _groupings(art)}
    if len(ways) > 1:
        step.ambiguous(
            "These cards can be grouped in ways that score differently. Give each group its own `play`."
        )
    if not ways and all(card.word("category") for card in art):
        kinds = listed(f"{card.name} is {card.word('category')}" for card in art)
        step.flag(findings.MIXED_GROUP, f"The group doesn't match: {kinds}.", about=names)
    return next(iter(ways.values()), [art])


def _groupings(art: list[Card]) -> Iterator[list[list[Card]]]:
    for chosen in islice(product(*map(categories, art)), _MOST_GROUPINGS):
        groups: dict[str, list[Card]] = {}
        for category, card in zip(chosen, art, strict=True):
            groups.setdefault(category, []).append(card)
        if all(len(group) > 1 for group in groups.values()):
            yield list(groups.values())


def _bonus(group_size: int, step: Step) -> int:
    beyond = max(GROUP_BONUS.values()) if step.option("big_set_bonus") == "cap" else group_size - 1
    return GROUP_BONUS.get(group_size, beyond)
