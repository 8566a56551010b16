"""What `replay --json` prints for one match."""

from typing import Any

from marshmallow import INCLUDE, Schema, fields, validate

STATUSES = ("in_progress", "finished", "abandoned")
SEVERITIES = ("violation", "warning", "unchecked")


class _Rows(fields.Nested):
    """Checked on loading but written as they stand: dumping a row costs more than replaying its move."""

    def __init__(self, row: type[Schema], *, required: bool = False) -> None:
        super().__init__(row, many=True, required=required, unknown=INCLUDE)

    def _serialize(self, *value_attr_obj: Any, **_: Any) -> Any:
        return value_attr_obj[0]


class _MoveSchema(Schema):
    event = fields.Integer(required=True)
    line = fields.Integer(required=True, allow_none=True)
    text = fields.String(required=True)
    player = fields.String(allow_none=True)
    turn = fields.Integer()


class _SuggestionSchema(Schema):
    line = fields.String(required=True)
    why = fields.String(required=True)


class _FindingSchema(Schema):
    severity = fields.String(required=True, validate=validate.OneOf(SEVERITIES))
    code = fields.String(required=True)
    event = fields.Integer(required=True)
    line = fields.Integer(required=True, allow_none=True)
    message = fields.String(required=True)
    rule = fields.String()
    numbers = fields.Dict()
    option = fields.String(allow_none=True)
    cards = fields.List(fields.String())
    suggestions = _Rows(_SuggestionSchema)


class _DisputeSchema(Schema):
    event = fields.Integer(required=True)
    move = fields.Integer(required=True)
    player = fields.String(allow_none=True)
    text = fields.String(required=True)
    ruling = fields.String(allow_none=True)
    lapsed = fields.Boolean()


class _ErrorSchema(Schema):
    line = fields.Integer(required=True, allow_none=True)
    message = fields.String(required=True)


class ReportSchema(Schema):
    source = fields.String(required=True)
    game = fields.String(required=True)
    players = fields.List(fields.String(), required=True)
    status = fields.String(required=True, validate=validate.OneOf(STATUSES))
    winner = fields.String(required=True, allow_none=True)
    winners = fields.List(fields.String())
    scores = fields.Dict(required=True)
    team_scores = fields.Dict()
    round = fields.Integer(allow_none=True)
    title = fields.String(allow_none=True)
    date = fields.String(allow_none=True)
    version = fields.String(allow_none=True)
    invented_cards = fields.Boolean()
    simulated = fields.Boolean()
    turns = fields.Integer()
    events = fields.Integer()
    sealed = fields.Boolean()
    fingerprint = fields.String(allow_none=True)
    moves = _Rows(_MoveSchema, required=True)
    findings = _Rows(_FindingSchema, required=True)
    disputes = _Rows(_DisputeSchema)


class RefusalSchema(Schema):
    source = fields.String(required=True)
    errors = _Rows(_ErrorSchema, required=True)
