"""`recorder simulate`."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path

import click

from recorder.commands.arguments import complete_match
from recorder.commands.card_options import card_options
from recorder.commands.workspace import Workspace
from recorder.files.disk import read_bytes, write_whole
from recorder.files.games import game_names
from recorder.files.header_files import HeaderFiles
from recorder.store import simulating
from recorder.store.read_model import ReadModel
from recorder.terminal.output import say, say_json
from recorder.terminal.progress import with_progress
from recorder.terminal.statistics import overview
from recorder.terminal.wrapping import wrapped
from replayer.analysis.simulation.changes import changed, read_change
from replayer.analysis.statistics.comparisons import Comparison
from replayer.analysis.statistics.digest import Digest
from replayer.analysis.statistics.export import as_json
from replayer.analysis.statistics.selection import real_matches_like
from replayer.entry.new_header import Key, choose_game, keys_of_flags, make_header
from replayer.entry.rematch import rematch
from replayer.text.errors import Unreadable
from replayer.text.spelling import as_key, fold, plural
from replayer.text.tokens import read_player
from schemas.header import Header

_MOST_GAMES = 5_000
_INTERRUPTED = 130


@click.command()
@click.argument("game", metavar="[GAME_OR_RULES]", required=False)
@click.option("--players", metavar="A,B", help="Their names; the first goes first.")
@click.option("--cards", metavar="FILE", type=click.Path(readable=False), help="A card list, or `sample`.")
@card_options
@click.option("--set", "settings", multiple=True, metavar="KEY=VALUE", help="An option, version or team.")
@click.option(
    "--like",
    metavar="MATCH",
    shell_complete=complete_match,
    help="With the rules, cards and options of this match, beside the real matches of its version.",
)
@click.option(
    "--change",
    "changes",
    multiple=True,
    metavar="CHANGE",
    help='Play a second version too, with target=25, "Mona Lisa prestige=4" or rules=FILE.',
)
@click.option(
    "--random", "at_random", multiple=True, metavar="NAME", help="This player, or `all`, moves at random."
)
@click.option(
    "--games", type=click.IntRange(1, _MOST_GAMES), default=50, show_default=True, help="Of each version."
)
@click.option("--seed", type=int, default=1, show_default=True, help="The same seed gives the same matches.")
@click.option(
    "-o",
    "--output",
    "folder",
    metavar="FOLDER",
    type=click.Path(path_type=Path),
    help="Write their score sheets here.",
)
@click.option("--full", is_flag=True, help="Every card and row, not only the first few.")
@click.option("--json", "in_json", is_flag=True, help="Every figure, as `recorder stats --json` gives them.")
@click.pass_context
def simulate(
    ctx: click.Context,
    game: str | None,
    players: str | None,
    cards: str | None,
    column: tuple[str, ...],
    sheet: str | None,
    where: tuple[str, ...],
    settings: tuple[str, ...],
    like: str | None,
    changes: tuple[str, ...],
    at_random: tuple[str, ...],
    games: int,
    seed: int,
    folder: Path | None,
    full: bool,
    in_json: bool,
) -> None:
    """Let programs play a starter or a rules file, and show the statistics. Nothing is stored.

    Ctrl-C stops it, and shows the matches that were played by then.
    """
    if not (game or like):
        raise click.UsageError("Name a game or a rules file, or a match with --like.")
    files = HeaderFiles.in_folder(Path())
    given = {_key_of(game or ""): game, "players": players, "cards": cards, "sheet": sheet}
    keys = keys_of_flags(given, column, where, settings)
    header, real = _like(ctx.obj, like, keys, files) if like else (_new_header(keys, files), [])
    versions = [header, changed(header, list(map(read_change, changes)), files)] if changes else [header]
    plan = simulating.Plan(versions, games, seed, _seats(at_random, header.players))
    simulated = simulating.by_version(_played(plan, folder))
    comparisons = [Comparison([real, *simulated] if real else simulated)] if simulated else []
    if in_json:
        say_json({**as_json(comparisons), "unreadable": []})
    elif comparisons:
        say(*overview(comparisons, full))
    played = sum(map(len, simulated))
    if folder and played:
        say(*wrapped(f"Wrote {plural(played, 'simulated score sheet')} into {folder}."), err=True)
    if played < plan.matches:
        say(f"Stopped after {played:,} of {plan.matches:,} matches.", err=True)
        ctx.exit(_INTERRUPTED)


def _key_of(typed: str) -> str:
    is_a_game = as_key(typed) in map(as_key, game_names())
    return "rules" if not is_a_game and (Path(typed).suffix or Path(typed).is_file()) else "game"


def _new_header(keys: Sequence[Key], files: HeaderFiles) -> Header:
    """Programs can't define cards as they turn up, so a game that has a sample list plays with that."""
    given = {as_key(key.key): key.value for key in keys}
    game, rules = choose_game(given.get("game", ""), given.get("rules", ""), files)
    simulating.check_rules(game.name, rules)
    if "players" not in given:
        raise Unreadable("Name the players, as in --players Ana,Ben.")
    sample = [Key("cards", "sample")] if "cards" not in given and files.sample(game) else []
    return make_header([*keys, *sample], files)


def _like(
    workspace: Workspace, match: str, keys: Sequence[Key], files: HeaderFiles
) -> tuple[Header, list[Digest]]:
    earlier = workspace.require(match).record.match
    simulating.check_rules(earlier.header.game, earlier.header.rules)
    stored, _ = ReadModel(workspace.service, with_progress).digests()
    return rematch(earlier, keys, files), real_matches_like(earlier.header, stored)


def _seats(names: Sequence[str], players: Sequence[str]) -> set[int]:
    if "all" in map(fold, names):
        return set(range(len(players)))
    return {players.index(read_player(name, players)) for name in names}


def _played(plan: simulating.Plan, folder: Path | None) -> Iterator[simulating.Simulated]:
    with suppress(KeyboardInterrupt), closing(simulating.simulate(plan)) as results:
        for result in with_progress(results, plan.matches, "Simulating (Ctrl-C stops)"):
            if folder:
                _write(result.files, folder)
            yield result


def _write(files: Mapping[str, bytes], folder: Path) -> None:
    with suppress(OSError):  # Writing into the folder says what is wrong with it.
        folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        if not (path := folder / name).exists():
            write_whole(path, content)
        elif read_bytes(path) != content:
            raise Unreadable(
                f"{path} is there already, and differs. Choose another folder, or another --seed."
            )
