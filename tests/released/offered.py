"""What a version offers, and what it makes of a stored match, in a form that a later one can be held to."""

from dataclasses import fields, is_dataclass

import recorder
from recorder.cli import cli
from recorder.files.starters import starter_names, starter_text
from replayer.engine.findings import SHARED
from replayer.entry.split_line import AMENDING_VERBS
from replayer.formats.report import report
from replayer.games import GAMES, find_game
from replayer.rules_files.load import game_from
from schemas.report import ReportSchema
from web.app import create_app
from web.http.access import Access

# These serve the pages alone.
PRIVATE_ROUTES = (
    *("/static/", "/photos/", "/stats/", "/api/suggestions/", "/api/offers/", "/api/completions/"),
    *("/api/late/", "/api/pictures/", "/api/ways/"),
)


def offered(service):
    """A line for each command, flag, route, word of the notation, finding code and Python name."""
    lines = [*_commands(), *_routes(service), *_notation(), *_python_names()]
    return sorted({*lines, *(f"report key {key}" for key in ReportSchema().fields)})


def _commands():
    yield from (f"flag {flag}" for parameter in cli.params for flag in parameter.opts)
    for name in cli.list_commands(None):
        yield f"command {name}"
        flags = (flag for parameter in cli.get_command(None, name).params for flag in parameter.opts)
        yield from (f"flag {name} {flag}" for flag in flags if flag.startswith("-"))


def _routes(service):
    for route in create_app(service, Access(b"key")).url_map.iter_rules():
        if not route.rule.startswith(PRIVATE_ROUTES):
            path = route.rule.replace("<match:name>", "NAME")
            yield from (f"route {method} {path}" for method in route.methods & {"GET", "POST"})


def _notation():
    yield from (f"correction {verb}" for verb in AMENDING_VERBS)
    yield from (f"finding {rule.code}" for rule in SHARED)
    starters = (game_from(starter_text(name)) for name in starter_names() if name not in GAMES)
    for game in (*map(find_game, GAMES), *starters):
        yield from (f"verb {game.name} {word}" for word in game.verbs_by_word)
        yield from (
            f"option {game.name} {option.key}, by default {option.default}" for option in game.options
        )
        yield from (f"column {game.name} {column.key}" for column in game.columns)
        yield from (f"finding {game.name} {rule.code}" for rule in game.rules)


def _python_names():
    for name in recorder.__all__:
        yield f"python {name}"
        if is_dataclass(value := getattr(recorder, name)):
            members = (*(field.name for field in fields(value)), *vars(value))
            yield from (f"python {name}.{member}" for member in members if not member.startswith("_"))


def result(record):
    """Messages may be reworded, so they are left out."""
    whole = report(record, "")
    return {
        **{key: whole[key] for key in ("game", "status", "winner", "scores", "events")},
        "moves in force": " ".join(str(move["event"]) for move in whole["moves"]),
        "findings": [f"{each['event']} {each['severity']} {each['code']}" for each in whole["findings"]],
        "rulings": [dispute["ruling"] for dispute in whole["disputes"]],
    }
