"""`recorder new`."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from recorder.commands.arguments import can_ask, command_line, complete_match
from recorder.commands.card_options import card_options, card_source
from recorder.commands.workspace import Workspace
from recorder.files.games import game_names
from recorder.files.header_files import HeaderFiles
from recorder.store.match_names import called, check_name, names_after
from recorder.store.service import Service
from recorder.terminal.narration import finding_lines, heading
from recorder.terminal.output import say
from replayer.entry.new_header import CardSource, Key, choose_game, keys_of_flags, make_header
from replayer.entry.rematch import rematch
from replayer.record.record import Record
from replayer.text.errors import Unreadable
from replayer.text.spelling import as_key, listed, plural

if TYPE_CHECKING:
    from replayer.formats.cardlist.reader import CardList


@click.command()
@click.argument("name", required=False)
@click.option(
    "--game",
    metavar="GAME",
    shell_complete=lambda _, __, start: [game for game in game_names() if game.startswith(start)],
    help="One of `recorder games`.",
)
@click.option(
    "--rules", metavar="FILE", type=click.Path(readable=False), help="A rules file, in place of --game."
)
@click.option("--players", metavar="A,B", help="Their names; the first goes first.")
@click.option(
    "--cards", metavar="FILE", type=click.Path(readable=False), help="A card list, `sample` or `none`."
)
@card_options
@click.option(
    "--set", "settings", multiple=True, metavar="KEY=VALUE", help="An option, date, version, title or team."
)
@click.option(
    "--like",
    metavar="MATCH",
    shell_complete=complete_match,
    help="A rematch: as that one, but for what the other flags change.",
)
@click.pass_obj
def new(
    workspace: Workspace,
    name: str | None,
    game: str | None,
    rules: str | None,
    players: str | None,
    cards: str | None,
    column: tuple[str, ...],
    sheet: str | None,
    where: tuple[str, ...],
    settings: tuple[str, ...],
    like: str | None,
) -> None:
    """Start a match, freezing its options and its card list. On a terminal, it asks for what is missing."""
    given = {"game": game, "rules": rules, "players": players, "cards": cards, "sheet": sheet}
    keys = keys_of_flags(given, column, where, settings)
    files, service = HeaderFiles.in_folder(Path()), workspace.service
    loaded = workspace.require(like) if like else None
    earlier = loaded.record if loaded else None
    missing = [] if earlier else _missing(keys, files)
    if (missing or name is None) and not can_ask():
        needed = listed(["a NAME", *missing] if name is None else missing)
        raise Unreadable(
            f"A new match needs {needed}. On a terminal, `recorder new` asks for what is missing."
        )
    if name is None:
        from recorder.prompt.setup_questions import ask

        name = ask("Name of the match", partial(_check_free, service), _next_name(service, earlier))
    _check_free(service, name)
    if missing:
        from recorder.prompt.setup_questions import ask_for_keys

        keys = ask_for_keys(keys, card_source("", column, sheet, where), files)
    header = rematch(earlier.match, keys, files) if earlier else make_header(keys, files)
    kept = {card.picture: loaded.photo(card.picture) for card in header.cards if loaded and card.picture}
    pictures = {**{digest: content for digest, content in kept.items() if content}, **files.pictures}
    record = service.create(
        name, header._replace(date=header.date or date.today().isoformat()), photos=pictures
    )
    rules_file = next((key.value for key in keys if as_key(key.key) == "rules"), "")
    game_flag = ("--rules", rules_file) if rules_file else ("--game", header.game)
    say(
        *heading(record),
        *(line for read in files.lists_read.items() for line in _cards_read(game_flag, *read)),
    )
    say(*(line for finding in record.findings for line in finding_lines(finding)))
    setup = record.match.opening.setup
    in_order = setup.game.turn_order(setup.options) == "in order"
    first = f"{setup.players[record.match.opening.turn.seat]} goes first. " if in_order else ""
    say(f"{first}Log the moves with: {command_line('log', record.name)}")


def _cards_read(game_flag: Sequence[str], source: CardSource, listing: "CardList") -> Iterator[str]:
    """The list is frozen from here on, so this is the moment to notice a row that was left out."""
    copies = [card.copies or 0 for card in listing.cards]
    in_all = f" ({sum(copies):,} copies)" if all(copies) and sum(copies) > len(copies) else ""
    yield f"Read {plural(len(copies), 'card')}{in_all} from {source.file}."
    remarks = [f"{plural(len(listing.skipped), 'row')} skipped"] if listing.skipped else []
    remarks += [f"{plural(len(listing.notes), 'note')} on the list"] if listing.notes else []
    if remarks:
        details = command_line("cards", source.file, *game_flag, *_flags_of(source))
        yield f"{listed(remarks)}. See how it was read: {details}"


def _flags_of(source: CardSource) -> Iterator[str]:
    if source.sheet:
        yield from ("--sheet", source.sheet)
    for flag, pairs in (("--column", source.columns), ("--where", source.where)):
        for pair in pairs:
            yield from (flag, "=".join(pair))


def _missing(keys: Sequence[Key], files: HeaderFiles) -> list[str]:
    """The flags without which no match can start."""
    given = {as_key(key.key): key.value for key in keys}
    game, rules = given.get("game", ""), given.get("rules", "")
    options = choose_game(game, rules, files).game.options if game or rules else ()
    needed = {
        "rules" if rules else "game": "--game (one of `recorder games`) or --rules",
        "players": "--players (as in Ana,Ben)",
        **{o.key: f"--set {o.key}=VALUE ({o.about})" for o in options if o.default is None},
    }
    return [flag for key, flag in needed.items() if key not in given]


def _check_free(service: Service, name: str) -> None:
    """The store checks this too, but only after all the questions."""
    if taken := service.store().named(check_name(name)):
        raise Unreadable(
            f"A match is already called {called(taken)}. Choose another name, "
            f"or go on with that one: {command_line('log', taken.name)}"
        )


def _next_name(service: Service, earlier: Record | None) -> str:
    last = earlier.name if earlier and earlier.name else "playtest 0"
    return next(name for name in names_after(last) if not service.store().named(name))
