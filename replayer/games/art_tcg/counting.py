"""Closing a challenge: the call, the count and the winner's discard."""

from replayer.findings import UNCHECKED_CALL
from replayer.games.art_tcg import findings
from replayer.games.art_tcg.categories import CRITERION_NAMES, lists_of
from replayer.games.art_tcg.facts import Counted, Discarded
from replayer.games.art_tcg.ladder import needed
from replayer.games.art_tcg.mentions import UNSEEN
from replayer.games.art_tcg.popularity import arithmetic, best_first, tallies
from replayer.games.art_tcg.responses import gap_may_hide_challenge, outside_challenge
from replayer.games.art_tcg.syntax import HAND, Call, Paid
from replayer.games.art_tcg.table import Challenge, Contender, Outcome, Table, Tally, points
from replayer.games.art_tcg.zones import from_gallery, pay
from replayer.notation import show_points
from replayer.spelling import fold
from replayer.step import Step
from schemas.moves import Nothing


def settle_category(table: Table, contender: Contender, step: Step, advice: str) -> Contender:
    """Where a correction or a gap leaves the category unsaid, it is its owner's most popular."""
    known = table.ladder.sure and table.ladder.criterion is not None and not step.turn.mover_unsure
    if known and (not contender.card or contender.card.color):
        criterion = CRITERION_NAMES[contender.criterion]
        whose = contender.card or f"{step.name_of(contender.seat)}'s side"
        step.ambiguous(f"In which {criterion} does {whose} count? {advice}")
    categories = lists_of(step.setup.options)[contender.criterion]
    return contender._replace(category=best_first(table, contender, categories)[0])


def _ready(table: Table, challenge: Challenge, step: Step) -> tuple[Table, Challenge]:
    """A count needs the ladder, and a category for each side."""
    if not table.ladder.ranks:
        table = table._replace(ladder=needed(table.ladder, step))
    if not (challenge.attacker.category and challenge.defender.category):
        advice = "Say `count CATEGORY vs CATEGORY` first."
        attacker, defender = (
            contender if contender.category else settle_category(table, contender, step, advice)
            for contender in challenge.contenders
        )
        challenge = challenge._replace(attacker=attacker, defender=defender)
    return table, challenge


def _is_sure(table: Table) -> bool:
    return table.sure and bool(table.ladder.ranks)


def popularity(table: Table, call: Call, step: Step) -> Table:
    """The computed count stays, unless a gap hides a part of it."""
    step.muted = step.standing.played_on
    if table.challenge:
        table, challenge = _ready(table, table.challenge, step)
        counts = tallies(table, challenge)
        _must_match(call, counts, _is_sure(table), step)
        if not table.sure:
            attacker, defender = (
                contender._replace(unlogged=contender.unlogged + int(2 * called) - count.halves)
                for contender, called, count in zip(challenge.contenders, call, counts, strict=True)
            )
            challenge = challenge._replace(attacker=attacker, defender=defender)
        return table.with_challenge(challenge)
    if not table.turn.counted:
        return outside_challenge(table, step, "popularity")
    _must_match(call, table.turn.counted.tallies, table.turn.counted.sure, step)
    return table


def _must_match(call: Call, counts: tuple[Tally, Tally], sure: bool, step: Step) -> None:
    attacker, defender = points(counts[0].halves), points(counts[1].halves)
    if call == (attacker, defender):
        return
    message = f"The call is {' vs '.join(map(show_points, call))}, and the count is {arithmetic(*counts)}."
    if sure:
        step.flag(
            findings.WRONG_POPULARITY,
            message,
            called_attacker=call.attacker,
            called_defender=call.defender,
            attacker=attacker,
            defender=defender,
        )
    else:
        step.flag(UNCHECKED_CALL, f"{message} The log doesn't show all that counts.")


def resolve(table: Table, _: Nothing, step: Step) -> Table:
    if table.challenge or table.turn.counted:
        return settle_up(table, step)
    return outside_challenge(table, step, "resolve")


def settle_up(table: Table, step: Step) -> Table:
    """Count the open challenge, if there is one: the higher side scores the difference."""
    if not table.challenge:
        return table
    step.muted |= step.over
    table, challenge = _ready(table, table.challenge, step)
    counts = tallies(table, challenge)
    counted = Counted(*counts, _is_sure(table))
    if not counted.sure:
        step.doubt_scores()
    if not table.sure:
        message = "A gap hides part of this count. `sync gallery`, `sync ladder` and `sync score` catch up."
        step.flag(findings.UNSURE_COUNT, message)
    winner = counted.winner.seat
    step.record(counted)
    step.award(winner, counted.scored)
    outcome = Outcome(challenge, counts, winner, counted.sure)
    return table._replace(turn=table.turn._replace(counted=outcome), challenge=None, unpaid=outcome)


def discard(table: Table, paid: Paid, step: Step) -> Table:
    """The winner of the challenge puts one artwork of their own gallery into the basement."""
    step.muted = step.standing.played_on
    table = settle_up(table, step)
    won = table.unpaid
    if not won and (gap_may_hide_challenge(table, step) or (table.turn.cancelled and not table.turn.counted)):
        table = outside_challenge(table, step, "discard")
    elif not won:
        message = "No challenge has been won since the last discard."
        findings.flag_bookkeeping(step, findings.DISCARD_NOT_DUE, message)
    could_be = _discarders(table, paid, step)
    if guessed := len(could_be) > 1 and not table.sure:
        table = table.with_sides_forgotten()
    # Though it is no move of play, a discard is someone's.
    seat = step.seat = step.stated = could_be[0]
    if won and won.sure and seat != won.winner:
        message = f"{step.name} discards, but {step.name_of(won.winner)} won the challenge."
        step.flag(findings.DISCARD_NOT_DUE, message)
    if paid.zone == HAND or paid.card == UNSEEN:
        if step.option("winner_discard") == "gallery":
            message = f"{step.name} discards from the hand."
            step.flag(findings.DISCARD_FROM_HAND, message, option="winner_discard=gallery_or_hand")
        table, (card,) = pay(table, seat, [Paid(paid.card, HAND)], step)
    else:
        named = won.challenge.contenders if won else ()
        reported = next((each.card for each in named if each.seat == seat and each.absent), None)
        table, card = from_gallery(table, seat, paid.card, step, reported)
    step.record(Discarded(seat, card))
    if guessed:
        table = table.with_sides_forgotten()
    return Table(table.sides, table.ladder, table.turn)


def _discarders(table: Table, paid: Paid, step: Step) -> list[int]:
    """Who it could be, the likeliest first. Where the count doesn't show who won, the card may."""
    if step.stated is not None:
        return [step.stated]
    if table.unpaid and table.unpaid.sure:
        return [table.unpaid.winner]

    def has_it(seat: int) -> bool:
        gallery, mention = table.sides[seat].gallery, paid.card
        if mention.title:
            return any(fold(card.title) == fold(mention.title) for card in gallery)
        return any(card[:2] == mention[:2] for card in gallery)

    last = table.unpaid or table.turn.counted
    likeliest = last.winner if last else step.turn.seat
    seats = [likeliest, 1 - likeliest]
    if paid.zone == HAND or paid.card == UNSEEN:
        return seats
    seats.sort(key=has_it, reverse=True)
    return [seat for seat in seats if has_it(seat) or not table.sides[seat].sure] or seats[:1]


def close_turn(table: Table, step: Step) -> Table:
    """The discard is due unless the gallery is empty or the game is won."""
    if table.challenge:
        table = settle_up(table, step)
        step.judge()
    won = table.turn.counted and table.unpaid
    game_may_be_won = step.over or step.standing.adrift
    if won and won.sure and not game_may_be_won:
        if not table.sides[won.winner].gallery:
            return Table(table.sides, table.ladder)
        message = f"{step.name_of(won.winner)} won the challenge, and the turn ends with no discard."
        step.flag(findings.MISSED_DISCARD, message)
    return Table(table.sides, table.ladder, unpaid=table.unpaid)
