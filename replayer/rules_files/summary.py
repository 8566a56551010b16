"""A rules file read back in plain sentences, so that its designer sees what was understood."""

from collections.abc import Iterator
from typing import Any

from replayer.engine.game import Game
from replayer.rules_files.game import RulesGame
from replayer.rules_files.play.rulebook import CounterRule, MoveRule, Rulebook, ZoneRule
from replayer.text.spelling import listed, plural
from replayer.text.tokens import show_points

_WINS = {
    "highest": "The highest score wins, counted in {}.",
    "lowest": "The lowest score wins, counted in {}.",
    "together": "Everyone wins or loses together, with one score in {}.",
    None: "The score is counted in {}, and the table calls the winner.",
}


def summary(game: Game[Any]) -> list[str]:
    assert isinstance(game, RulesGame), "only a rules file has a summary"
    return list(_sentences(game, game.book))


def _sentences(game: RulesGame, book: Rulebook) -> Iterator[str]:
    least, most = book.player_counts[0], book.player_counts[-1]
    players = plural(most, "player") if least == most else f"{least} to {most} players"
    yield f"{book.title}, for {players}{f' in {book.teams} teams' if book.teams else ''}."
    yield _WINS[game.wins({})].format(game.score_name) + ("" if book.ends else " No rule ends the game.")
    yield (
        "A turn lasts until `end`."
        if book.long_turns
        else "Each move passes the turn on, unless a rule says otherwise."
    )
    if book.cards:
        copies = sum(card.copies or 0 for card in book.cards.values())
        yield f"Cards in the file: {copies}, with {plural(len(book.cards), 'name')}."
    parts = {
        "Columns": [f"{key} ({column.about})" for key, column in book.columns.items()],
        "Options": [f"{key} ({option.default})" for key, option in book.options.items()],
        "Zones": [_zone(zone) for zone in book.zones.values()],
        "Counters": [_counter(it) for name, it in book.declared.items() if name != book.score],
        "Phases": [phase.name for phase in book.phases if phase.name],
    }
    yield from (f"{heading}: {listed(items, most=30)}." for heading, items in parts.items() if items)
    for move in book.moves:
        yield f"Move: {_move(game, move)}."
        yield from (f"  {rule.code}: {rule.sentence}" for rule in dict.fromkeys(move.rules))
    if book.free_moves:
        yield "Any other move is free, and only its cards are followed."
    yield from (f"Not exact while cards are unseen: {code}, since {why}." for code, why in book.loose.items())


def _zone(zone: ZoneRule) -> str:
    owner = "" if zone.type.owner == "table" else f"each {zone.type.owner}"
    return _with_traits(
        zone.type.name, owner, "hidden" * zone.hidden, zone.kept_from and f"filled from {zone.kept_from}"
    )


def _counter(counter: CounterRule) -> str:
    kind = counter.type
    owner = "each team" if counter.of_team else "" if kind.owner == "table" else f"each {kind.owner}"
    bounds = (
        f"at {word} {show_points(it)}"
        for word, it in (("least", kind.least), ("most", kind.most))
        if it is not None
    )
    return _with_traits(
        kind.name, owner, *bounds, "for a turn" * kind.each_turn, counter.marks and f"marks a {counter.marks}"
    )


def _with_traits(name: str, *traits: str) -> str:
    return f"{name} ({', '.join(filter(None, traits))})" if any(traits) else name


def _move(game: RulesGame, move: MoveRule) -> str:
    parts = (
        f"`{game.own_verbs.usage(move)}`",
        move.source_zone and f"from {move.source_zone}",
        move.target_zone and f"to {move.target_zone}",
        "" if move.phase is None else f"in the phase {game.book.phases[move.phase].name}",
        "" if move.by == "mover" or move.is_effect else f"by {move.by}",
    )
    return " ".join(filter(None, parts))
