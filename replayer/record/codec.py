"""Between a move or correction and the `type`, `data` and `player` of its event."""

from functools import lru_cache
from typing import Any

from marshmallow import ValidationError

from replayer.engine.game import Game
from replayer.engine.moves import Move
from replayer.record.corrections import BY_KIND, CarriesMove, Correction, HeaderFix, Photo, Statement
from replayer.text.errors import Unreadable
from replayer.text.spelling import cited
from schemas.event import Event, canonical, parsed
from schemas.fields import explain
from schemas.moves import CORRECTION, INNER_MOVE, InnerMove, StoredCorrection


def encode(entry: Move | Correction, n: int, typed: str) -> Event:
    if isinstance(entry, Move):
        return Event(n, entry.verb.type, canonical(_move_data(entry)), entry.player, typed)
    move = entry.move if isinstance(entry, CarriesMove) else None
    setting = entry.setting if isinstance(entry, HeaderFix) else None
    digest = entry.sha256 if isinstance(entry, Photo) else ""
    inner = INNER_MOVE.dump(InnerMove(move.verb.type, _move_data(move), move.player)) if move else None
    data = CORRECTION.dump(StoredCorrection(entry.target, inner, setting, entry.reason, digest))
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


@lru_cache(maxsize=32_768)
def _decoded(game: Game[Any], kind: str, data: str) -> Move | Correction:
    """Moves repeat, and marshmallow costs more than the rules do, so each spelling is checked once."""
    try:
        if kind in BY_KIND:
            return _correction(game, kind, CORRECTION.load(parsed(data)))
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


def _correction(game: Game[Any], kind: str, data: StoredCorrection) -> Correction:
    stated: dict[str, Any] = {key: value for key, value in data._asdict().items() if value}
    if data.move is not None:
        inner = INNER_MOVE.load(data.move)
        stated["move"] = move = _move(game, inner.type, inner.data, inner.player)
        if move.reaction and move.player is None:
            raise ValidationError("Its move is a reaction, so it needs its `player`.")
    mends_header = data.target == 1
    try:
        correction = (HeaderFix if mends_header else BY_KIND[kind])(**stated)
    except TypeError:
        correction = None
    if not correction or correction.kind != kind or (isinstance(correction, Statement) and not data.reason):
        raise ValidationError("Its data is that of another kind of event.")
    return correction
