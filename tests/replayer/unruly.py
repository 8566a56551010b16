"""Seeded matches of any game, in which every line is readable and few make sense."""

import random
from contextlib import suppress
from importlib.util import find_spec
from typing import NamedTuple

from recorder.files.header_files import sample_cards
from recorder.files.starters import starter_text
from replayer.entry.enter import enter
from replayer.record.match import Match
from replayer.rules_files.game import RulesGame
from replayer.rules_files.playout import Playout
from replayer.text.errors import Unreadable
from tests.players import player_of
from tests.playing import play, sheet

LINES = 70
PLAYERS = ("Ana", "Ben", "Cy", "Dee")


class Unruly(NamedTuple):
    """`matches` holds the match before the first line, and after each."""

    lines: list[str]
    matches: list[Match]

    @property
    def match(self):
        return self.matches[-1]

    @property
    def steps(self):
        """Each frame that was ever in force, with the state before it."""
        found = {}
        for match in self.matches:
            states = [match.opening, *(frame.state for frame in match.frames)]
            found.update(
                (id(frame), (state, frame)) for state, frame in zip(states, match.frames, strict=False)
            )
        return list(found.values())


def plain_match(game, **options):
    """As few players as it takes, with the sample cards. Ten will do for any option that is required."""
    keys = {option.key: 10 for option in game.options if option.default is None}
    keys["players"] = ", ".join(PLAYERS[: max(2, game.player_counts[0])])
    keys["cards"] = "sample" if sample_cards(game) else "none"
    if isinstance(game, RulesGame):
        keys |= {"rules": "starter.rules", "files": {"starter.rules": starter_text(game.name)}}
    return play(game.name, **keys | options).match


def played_out(match, chance):
    """The lines of a starter's first moves, made at random."""
    playout = Playout.dealt(match.state.setup, match.header.cards, chance)
    for _ in range(LINES):
        if not playout.over and (move := playout.random_move(chance)):
            playout = playout.play(move)
    return playout.lines


def unruly_match(game, seed):
    """Odd seeds garble a simulated game, and even ones tap on offers at random."""
    chance = random.Random(seed)
    if seed % 2 and isinstance(game, RulesGame):
        script = played_out(match := plain_match(game), chance)
    elif seed % 2 and find_spec(f"tests.players.{game.name.replace('-', '_')}"):
        simulated = player_of(game.name).play(seed)
        match, script = sheet("\n".join(simulated.header), simulated.files).match, list(simulated.moves)
    else:
        options = {option.key: chance.choice(option.choices) for option in game.options if option.choices}
        match, script = plain_match(game, **options), []
    lines, matches = [], [match]
    for _ in range(LINES):
        line = next_line(matches[-1], script, chance)
        with suppress(Unreadable):
            matches.append(enter(matches[-1], line).match)
            lines.append(line)
    return Unruly(lines, matches)


def next_line(match, script, chance):
    roll = chance.random()
    if roll < 0.1:
        return correction(match, chance)
    if roll < 0.2:
        return interruption(match, chance)
    if script and roll < 0.85:
        return script.pop(0 if chance.random() < 0.9 else chance.randrange(len(script)))
    return any_move(match, chance)


def any_move(match, chance):
    offers = match.game.offers(match.state)
    roll = chance.random()
    if offers and roll < 0.65:
        words = tapped(chance.choice(offers), chance, chance.choice((1, 2, 3, 20)))
    else:
        words = chance.choice(match.game.verbs).example if roll < 0.88 else "end"
    return f"{chance.choice(match.header.players)}: {words}" if chance.random() < 0.15 else words


def tapped(offer, chance, most):
    """`most` is how many choices to tap, where a pick takes several."""

    def picked(pick):
        if not pick.choices:
            return {"name": '"Dawn"', "photo": "0" * 64, "number": "3"}[pick.typed]
        taps = min(most, len(pick.choices)) if pick.many else 1
        return ", ".join(choice.text for choice in chance.sample(pick.choices, taps))

    return offer.line(*map(picked, offer.picks))


def interruption(match, chance):
    player, number = chance.choice(match.header.players), chance.randint(0, 9)
    switches = [f"set {option.key}={choice}" for option in match.game.options for choice in option.choices]
    if chance.random() < 0.1:
        totals = ", ".join(f"{each} {chance.randint(0, 9)}" for each in match.header.players)
        return chance.choice((f"winner {player}", f"concede {player}", "abandon", f"result {totals}"))
    return chance.choice(
        (
            "gap",
            f"gap {number} turns",
            f"sync turn {player}",
            f"sync score {player} {number}",
            f"score {player} {number}",
            f"adjust {player} {number - 5}",
            'note too slow; "start" with #4?',
            f"set target={number * 5}",
            chance.choice(switches or ["end"]),
            pencil(match, chance),
        )
    )


def pencil(match, chance):
    names = ["Prototype", *(card.name for card in match.state.setup.cards)]
    values = (
        f"{column.key}={chance.choice(column.choices or (0, 1, 7))}"
        for column in match.game.columns
        if column.key == "type" or (column.key != "name" and chance.random() < 0.3)
    )
    return f'card "{chance.choice(names)}" {" ".join(values)}'


def correction(match, chance):
    n, move = chance.randint(2, max(2, match.head)), any_move(match, chance)
    if match.open_disputes and chance.random() < 0.6:
        n = match.open_disputes[0].target
        return chance.choice((f"uphold {n}", f"overturn {n}", f"overturn {n} {move}", f"settle {n} {move}"))
    return chance.choice(
        (
            "undo",
            "takeback",
            f"void {n}",
            f"fix {n} {move}",
            f"insert {n} {move}",
            f"allow {n}",
            f"dispute {n} that is not what happened",
            f"fix 1 players: {', '.join(reversed(match.header.players))}",
        )
    )
