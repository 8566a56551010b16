"""What the prompt answers itself, storing nothing: `help`, `help VERB` and `table`."""

from collections.abc import Iterator
from typing import Any

from recorder.terminal.card_table import draw_table
from recorder.terminal.styling import joined, styled
from replayer.engine.game import Game
from replayer.engine.options import options_by_key
from replayer.entry.corrections import HELP
from replayer.record.match import Match
from replayer.text.spelling import cited, did_you_mean, fold

OWN_WORDS = {"help": "[VERB]", "table": "shows the table", "quit": "leaves; all is saved"}
_EXAMPLE_WIDTH = 28
_LEAVING = ("quit", "exit")
_SHELL_COMMANDS = ("review", "history", "replay", "attach", "export")
_KEYS = (
    "Tab takes the likeliest word, and again the next. (Brackets) mark what doesn't fit now. "
    "↑ recalls a line. Ctrl-C clears the line, and Ctrl-D leaves."
)


def is_leaving(line: str) -> bool:
    return fold(line) in _LEAVING


def look_up(line: str, match: Match) -> list[str]:
    """The answer; none where the line is meant for the log."""
    word, _, topic = fold(line).partition(" ")
    if word == "table" and not topic:
        return list(draw_table(match.state))
    if word in ("help", "?"):
        return list(_help_on(topic, match) if topic else _overview(match.game))
    return []


def meant_for_the_shell(line: str) -> list[str]:
    """What to say of an unreadable line, if it is one of the commands that people reach for in mid-game."""
    word = fold(line).removeprefix("recorder ").partition(" ")[0]
    if word not in _SHELL_COMMANDS:
        return []
    return [f"`recorder {word}` runs in the shell: use another terminal, or `quit` first. All is saved."]


def help_topics(game: Game[Any]) -> list[str]:
    return list(dict.fromkeys((*(verb.name.split()[0] for verb in game.all_verbs), *HELP)))


def _overview(game: Game[Any]) -> Iterator[str]:
    yield styled("Moves, by example", bold=True)
    shown: set[str] = set()
    for verb in game.verbs:
        family = verb.name.split()[0]
        if family not in shown:
            more = sum(other.name.split()[0] == family for other in game.verbs) > 1
            about = f"and more: `help {family}`" if more else verb.about
            gap = " " * max(2, _EXAMPLE_WIDTH - len(verb.example))
            yield joined(("  ", styled(verb.example, fg="cyan"), gap, "# ", about))
        shown.add(family)
    yield "Join moves with `;`. `Name:` before a move says who makes it, and can start that player's turn."
    shared = dict.fromkeys(verb.usage if verb.silent else verb.name.split()[0] for verb in game.shared_verbs)
    for title, words in (("In every game:", shared), ("To mend or dispute:", HELP)):
        yield joined((styled(title, bold=True), ", ".join(words)), " ")
    yield joined((styled("Here:", bold=True), "`help VERB`, `table`, `quit`.", _KEYS), " ")


def _help_on(topic: str, match: Match) -> Iterator[str]:
    game = match.game
    verbs = [v for v in game.all_verbs if topic in (v.name, v.name.split()[0], *v.aliases)]
    entries = [(v.form, v.about, v.example) for v in verbs]
    if topic in HELP:
        entries.append((f"{topic} {HELP[topic].usage}", HELP[topic].about, HELP[topic].example))
    if topic in OWN_WORDS:
        yield from _overview(game)
    elif not entries:
        advice = did_you_mean(topic, help_topics(game)) or " `help` lists them."
        yield f"There is no verb {cited(topic)}.{advice}"
        if not game.refereed:
            yield "To log a move of your own that is called help, put the player's name before it."
    for form, about, example in entries:
        yield joined((styled(form.strip(), fg="cyan"), about), "  ")
        if example != form.strip():
            yield f"  For example: {example}"
    if topic == "set":
        yield from _options_now(match)
    if topic == "card" and game.columns:
        yield f"  Keys: {', '.join(column.key for column in game.columns if column.key != 'name')}"


def _options_now(match: Match) -> Iterator[str]:
    setup = match.state.setup
    for key, option in options_by_key(setup.game, setup.players).items():
        if not option.fixed:
            now = styled(f"{key}={option.write(setup.options[key])}", fg="cyan")
            yield joined(("", now, option.about), "  ")
