"""`recorder rules`."""

import os
from pathlib import Path

import click

from recorder.commands.card_options import card_options, card_source
from recorder.files.disk import as_text, read_bytes, write_whole
from recorder.files.header_files import HeaderFiles
from recorder.files.rules_trial import Trial, try_rules
from recorder.files.starters import starter_text
from recorder.store.all_cores import on_all_cores
from recorder.terminal.output import say, say_json, write
from replayer.entry.new_header import CardSource, read_cards_key
from replayer.rules_files.game import RulesGame
from replayer.rules_files.load import RulesError, game_from
from replayer.rules_files.summary import summary
from replayer.text.errors import Unreadable
from replayer.text.spelling import plural

_LAST_LINES = 6


@click.command()
@click.argument("file", required=False, type=click.Path(readable=False))
@click.option("--template", metavar="NAME", help="Print a starter's rules, to be copied and changed.")
@click.option("--cards", metavar="FILE", help="The card list for the random games.")
@click.option("-o", "folder", metavar="FOLDER", help="Write the sample sheet of each doubt here.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@card_options
def rules(
    file: str | None,
    template: str | None,
    cards: str | None,
    folder: str | None,
    as_json: bool,
    column: tuple[str, ...],
    sheet: str | None,
    where: tuple[str, ...],
) -> None:
    """Check a rules file: read it back, list its mistakes, and try it with 200 random games."""
    if bool(file) == bool(template):
        raise click.UsageError("Name a rules FILE, or ask for a --template.")
    if not file:
        write(starter_text(template or ""), nl=False)
        return
    try:
        text = as_text(file, read_bytes(Path(file)))
        game = game_from(text)
        source = card_source(cards, column, sheet, where) if cards else None
        trial = _tried(text, game, file, source, Path(folder or "."))
    except Unreadable as error:
        _refuse(error, file, as_json)
        raise click.exceptions.Exit(2) from None
    if as_json:
        fields = {"source": file, "game": game.name, "summary": summary(game), "inexact": game.book.loose}
        doubts = [doubt._asdict() for doubt in trial.doubts]
        say_json({**fields, "games": len(trial.games), "trial": trial.sentence, "doubts": doubts})
    else:
        say(*summary(game), "", trial.sentence)
    paths = _write_sheets(trial, Path(folder), Path(file).stem) if folder else []
    if not as_json:
        _tell_doubts(trial, file, paths)


def _tried(text: str, game: RulesGame, file: str, source: CardSource | None, folder: Path) -> Trial:
    """Without a list, a game that has invented stand-ins is tried with those."""
    files = HeaderFiles.in_folder(Path())
    source = source or (CardSource("sample") if files.sample(game) else None)
    named = {"rules": file, **({"cards": source.file} if source else {})}
    keys = [f"{key}: {it if it == 'sample' else os.path.relpath(it, folder)}" for key, it in named.items()]
    cards = read_cards_key(source, game, files) if source else ()
    return try_rules(text, cards, keys=keys, spread=on_all_cores)


def _refuse(error: Unreadable, file: str, as_json: bool) -> None:
    if isinstance(error, RulesError):
        errors = [mistake._asdict() for mistake in error.mistakes]
        told = [f"{file}:{line}:{column}  {message}" for line, column, message in error.mistakes]
    else:
        errors = [{"line": problem.line, "message": problem.message} for problem in error.problems]
        told = [problem.message for problem in error.problems]
    if as_json:
        say_json({"source": file, "errors": errors})
    say(*told, err=True)


def _write_sheets(trial: Trial, folder: Path, stem: str) -> list[Path]:
    """No file is replaced."""
    paths = []
    folder.mkdir(parents=True, exist_ok=True)
    for doubt in trial.doubts:
        names = (folder / f"{stem}-{doubt.kind}-{number}.txt" for number in range(1, 10_000))
        paths.append(next(path for path in names if not path.exists()))
        write_whole(paths[-1], doubt.sheet.encode())
    return paths


def _tell_doubts(trial: Trial, file: str, paths: list[Path]) -> None:
    for at, doubt in enumerate(trial.doubts):
        say("", f"{file}:{doubt.line}  {doubt.message}" if doubt.line else doubt.message)
        if paths:
            say(f"  A sample is in {paths[at]}.")
        elif doubt.line is None:
            moves = doubt.sheet.partition("\n\n")[2].splitlines()
            say(
                f"  One of them, of {plural(len(moves), 'line')}, ends:",
                *(f"    {it}" for it in moves[-_LAST_LINES:]),
            )
    if trial.doubts and not paths:
        say(
            "", "Random players may never get where real ones do. `-o FOLDER` writes a sample sheet for each."
        )
    elif trial.games and not trial.doubts:
        say("Every move was possible, and every rule applied.")
