"""Between a move or correction and the `type`, `data` and `player` of its event."""

from functools import lru_cache
from typing import Any

from marshmallow import ValidationError

from replayer.engine.game import Game
from replayer.engine.moves import Move
from replayer.entry.split_line import AMENDING_VERBS
from replayer.record.timeline import STATEMENTS, Correction
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited
from schemas.event import Event, canonical, parsed
from schemas.fields import explain
from schemas.moves import AMENDMENT, INNER_MOVE, Amendment, InnerMove


def encode(entry: Move | Correction, n: int, typed: str) -> Event:
    if isinstance(entry, Move):
        return Event(n, entry.verb.type, canonical(_move_data(entry)), entry.player, typed)
    move = entry.move
    inner = INNER_MOVE.dump(InnerMove(move.verb.type, _move_data(move), move.player)) if move else None
    data = AMENDMENT.dump(Amendment(entry.target, inner, entry.setting, entry.reason, entry.sha256))
    return Event(n, entry.kind, canonical(data), entry.player, typed)


def _move_data(move: Move) -> dict[str, Any]:
    data = move.verb.syntax.shape.dump(move.args)
    return {**data, "reaction": True} if move.reaction else data


def decode(game: Game[Any], kind: str, data: str, player: str | None) -> Move | Correction:
    entry = _decoded(game, kind, data)
    if player is not None:
        return entry._replace(player=player)
    if type(entry) is Move and entry.reaction:
        raise Unreadable(f"This `{kind}` is a reaction, so it needs its `player`.")
    return entry


@lru_cache(maxsize=8_192)
def _decoded(game: Game[Any], kind: str, data: str) -> Move | Correction:
    """Moves repeat, and marshmallow costs more than the rules do, so each spelling is checked once."""
    try:
        if kind in AMENDING_VERBS:
            return _correction(game, kind, AMENDMENT.load(parsed(data)))
        return _move(game, kind, parsed(data))
    except ValidationError as error:
        raise Unreadable(f"This `{kind}` can't be read. {explain(error)}") from None


def _move(game: Game[Any], kind: str, data: Any, player: str | None = None) -> Move:
    verb = game.verbs_by_type.get(kind)
    if not verb:
        raise Unreadable(
            f"{game.name} has no event of type {cited(kind)}. If a newer recorder wrote it, upgrade."
        )
    reaction = isinstance(data, dict) and data.get("reaction") is True
    if reaction:
        del data["reaction"]
    return Move.of(verb, verb.syntax.shape.load(data), player, reaction)


def _correction(game: Game[Any], kind: str, data: Amendment) -> Correction:
    move = None
    if data.move is not None:
        inner = INNER_MOVE.load(data.move)
        move = _move(game, inner.type, inner.data, inner.player)
    mends_header = kind == "fix" and data.target == 1
    needs_move = kind in ("fix", "insert", "settle") and not mends_header
    if (
        (bool(move) != needs_move and kind != "overturn")
        or (move and move.reaction and move.player is None)
        or bool(data.setting) != mends_header
        or (data.target == 1) != mends_header
        or bool(data.sha256) != (kind == "attach")
        or (kind in STATEMENTS and not data.reason)
    ):
        raise ValidationError("Its data is that of another kind of event.")
    return Correction(kind, data.target, None, move, data.setting, data.reason, data.sha256)
