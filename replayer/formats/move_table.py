"""A match as a table for a spreadsheet: a row for each move in force, with the scores after it."""

from replayer.engine.facts import told
from replayer.engine.reducer import Frame
from replayer.engine.winning import team_scores
from replayer.record.record import Record
from replayer.text.tokens import as_json


def move_rows(record: Record) -> list[tuple[str | float, ...]]:
    """The headings come first."""
    match = record.match
    players, setup = match.players, match.state.setup
    times = {event.n: event.at for event in record.events}
    fingerprint = record.events[-1].fingerprint if record.sealed else ""
    score = match.game.score_label(setup.options)
    totals = (f"{score} {name}" for name in (*players, *match.team_scores))
    rounds = ["round"] if match.round else []

    def row(frame: Frame) -> tuple[str | float, ...]:
        scores = frame.state.standing.scores
        return (
            *(frame.slot.n, frame.turn.number, frame.player or ""),
            *(frame.slot.move.verb.name, frame.slot.move.words, told(frame.facts, players)),
            *map(as_json, scores),
            *[""] * (len(players) - len(scores)),
            *map(as_json, team_scores(frame.state.setup, scores).values()),
            " ".join(f"{f.severity} {f.code}: {f.message}" for f in frame.findings),
            *[frame.turn.round] * len(rounds),
            times[frame.slot.n],
            fingerprint,
        )

    of_the_move = ("event", "turn", "player", "verb", "move", "outcome")
    return [(*of_the_move, *totals, "findings", *rounds, "at", "fingerprint"), *map(row, match.frames)]
