"""`hearts` and `oh-hell` against OpenSpiel's deals, legal moves and scores.

    uv run --with open_spiel python -m benchmarks.open_spiel [DEALS]

Each random deal is refereed with hands shown and hidden, honest and with one illegal card. With hands
shown, the cards that the form leaves undimmed are compared with OpenSpiel's legal actions at every play.
"""

import random
import sys
from collections import Counter
from typing import NamedTuple

import pyspiel

from tests.playing import play

NAMES = ("Ana", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus")


class Deal(NamedTuple):
    game: str
    keys: dict
    hands: list
    lines: list
    legal: dict
    """By the index of each `play` line."""
    seats: dict
    scores: list


def card_of(text):
    rank, suit = (text[1], text[0]) if text[0] in "CDHS" else text
    return rank.replace("T", "10") + suit


def dealt(game, chance):
    players = 4 if game == "hearts" else chance.randint(3, 7)
    size = 13 if game == "hearts" else chance.randint(1, 51 // players)
    given = {"pass_cards": False} if game == "hearts" else {"players": players, "num_tricks_fixed": size}
    state = pyspiel.load_game(game.replace("-", "_"), given).new_initial_state()
    lines, legal, seats, last_by_chance = [], {}, {}, ""
    while not state.is_terminal():
        seat, action = state.current_player(), chance.choice(state.legal_actions())
        text = state.action_to_string(action)
        if seat < 0:
            last_by_chance = text
        elif text.isdigit():
            seats[len(lines)] = seat
            lines.append(f"bid {text}")
        else:
            seats[len(lines)] = seat
            legal[len(lines)] = {card_of(state.action_to_string(each)) for each in state.legal_actions()}
            lines.append(f"play {card_of(text)}")
        state.apply_action(action)
    first = 0 if game == "hearts" else seats[0]
    seats = {at: (seat - first) % players for at, seat in seats.items()}
    hands = [[lines[at][5:] for at in legal if seats[at] == seat] for seat in range(players)]
    returns = state.returns()[first:] + state.returns()[:first]
    keys = {"players": ", ".join(NAMES[:players])}
    if game == "hearts":
        lines[0] = f"{NAMES[seats[0]]}: {lines[0]}"
        hands[seats[0]][0] = "2C"
        return Deal(game, keys, hands, lines, legal, seats, [26 - points for points in returns])
    lines[0] = f"trump {card_of(last_by_chance)}; {lines[0]}"
    return Deal(game, keys | {"hands": size}, hands, lines, legal, seats, returns)


def refereed(deal, lines, shown):
    shows = [f"show {name} {', '.join(hand)}" for name, hand in zip(NAMES, deal.hands, strict=False)]
    played = play(deal.game, *(shows if shown else ()), *lines, **deal.keys)
    before = 2 + len(deal.keys) + len(shows) * shown
    return played, sorted({line - before for line in played.violation_lines})


def same_legal_moves(deal, played):
    match = played.match
    plays = [at for at, frame in enumerate(match.frames) if frame.slot.move.verb.name == "play"]
    for at, legal in list(zip(plays, deal.legal.values(), strict=True))[1:]:
        offers = [offer for offer in match.game.offers(match.frames[at - 1].state) if not offer.group]
        if {choice.text for offer in offers for choice in offer.picks[0].choices if choice.fits} != legal:
            return False
    return True


def with_a_slip(deal, chance):
    """A record that ends with an illegal card, and the line that then shows the rest of that hand."""
    slips = [
        (at, deal.lines[later])
        for at in deal.legal
        for later in deal.legal
        if 0 < at < later
        and deal.seats[at] == deal.seats[later]
        and deal.lines[later][5:] not in deal.legal[at]
    ]
    if not slips:
        return None
    at, line = chance.choice(slips)
    seat = deal.seats[at]
    left = [
        deal.lines[it][5:]
        for it in deal.legal
        if it >= at and deal.seats[it] == seat and deal.lines[it] != line
    ]
    return at, [*deal.lines[:at], line], f"show {NAMES[seat]} {', '.join(left)}"


def check(deal, chance, tally):
    for shown in (True, False):
        played, lines = refereed(deal, deal.lines, shown)
        right = not lines and list(played.scores.values()) == deal.scores
        tally["honest deals with the same scores and no violation", right] += 1
        if shown:
            tally["deals with the same legal cards at every play", same_legal_moves(deal, played)] += 1
    if slip := with_a_slip(deal, chance):
        at, lines, show = slip
        tally[
            "illegal cards found on their own line, hands shown", refereed(deal, lines, True)[1] == [at]
        ] += 1
        found = refereed(deal, [*lines, show], False)[1]
        tally["found once by the time the hand is shown, hands hidden", found in ([at], [at + 1])] += 1


def main():
    for game in ("hearts", "oh-hell"):
        tally = Counter()
        for seed in range(int(sys.argv[1]) if sys.argv[1:] else 300):
            chance = random.Random(seed)
            check(dealt(game, chance), chance, tally)
        for measure in dict.fromkeys(measure for measure, _ in tally):
            right = tally[measure, True]
            print(f"{game:<9}{right} of {right + tally[measure, False]} {measure}", flush=True)


if __name__ == "__main__":
    main()
