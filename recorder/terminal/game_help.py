"""What can be typed in a game, as its protocol describes it."""

from collections.abc import Iterable, Iterator
from typing import Any

from recorder.terminal.styling import joined, styled
from replayer.engine.game import Game
from replayer.engine.moves import Verb
from replayer.entry.corrections import HELP

_FORM_WIDTH = 24
_INDENT = " " * (_FORM_WIDTH + 4)


def verb_help(game: Game[Any]) -> Iterator[str]:
    yield from _section("Moves", _verb_rows(game.verbs))
    yield from _section("In every game", _verb_rows(game.shared_verbs))
    corrections = ((f"{kind} {usage}", about, example) for kind, (usage, about, example) in HELP.items())
    yield from _section("Corrections and disputes, each alone on its line", corrections)


def setup_help(game: Game[Any]) -> Iterator[str]:
    options = (
        (f"{o.key} NAME" if o.per_player else o.key, o.about, _values(o.default, o.choices))
        for o in game.options
    )
    yield from _section("Options", options)
    if game.columns:
        yield from _section(
            "Card list columns", ((c.key, c.about, ", ".join(c.choices)) for c in game.columns)
        )


def _values(default: str | None, choices: Iterable[str]) -> str:
    others = [choice for choice in choices if choice != default]
    return "required" if default is None else " | ".join((f"default {default}", *others))


def _verb_rows(verbs: Iterable[Verb[Any, Any]]) -> Iterator[tuple[str, str, str]]:
    return ((v.form, v.about, v.example) for v in verbs)


def _section(title: str, rows: Iterable[tuple[str, str, str]]) -> Iterator[str]:
    yield from ("", styled(title, bold=True))
    for form, about, example in rows:
        shown = styled(form.strip().ljust(_FORM_WIDTH), fg="cyan")
        if len(form.strip()) > _FORM_WIDTH:
            yield from (joined(("  ", shown)), _INDENT + about)
        else:
            yield joined(("  ", shown, "  ", about))
        if example not in ("", form.strip(), about):
            yield styled(_INDENT + example, dim=True)
