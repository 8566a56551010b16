"""`recorder cards`."""

from pathlib import Path
from typing import Any

import click

from recorder.commands.card_options import card_options, card_source
from recorder.files.cards.card_files import read_card_list, read_cards_in, write_cards
from recorder.files.disk import write_whole
from recorder.files.folders import DiskFolder
from recorder.files.header_files import HeaderFiles
from recorder.terminal.card_list import report_json, report_lines
from recorder.terminal.output import say, say_json, write
from replayer.engine.columns import title_of
from replayer.engine.game import Game
from replayer.entry.new_header import CardSource, choose_game, read_cards_key
from replayer.formats.cardlist.reader import CardList
from replayer.formats.cardlist.writer import example_cards
from replayer.text.errors import Unreadable
from schemas.header import Card


@click.command()
@click.argument("file", required=False, type=click.Path(readable=False))
@click.option("--game", default="", metavar="GAME", help="The game whose columns the list has.")
@click.option("--rules", default="", metavar="FILE", help="A rules file, in place of --game.")
@click.option("--template", is_flag=True, help="Write a list to start from, to FILE or standard output.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@card_options
def cards(
    file: str | None,
    game: str,
    rules: str,
    template: bool,
    as_json: bool,
    column: tuple[str, ...],
    sheet: str | None,
    where: tuple[str, ...],
) -> None:
    """Show how a card list is read: CSV, TSV, XLSX, plain lines, a folder of pictures or `sample`."""
    if not game and not rules:
        raise click.UsageError("Give the list's --game, or its --rules.")
    found = choose_game(game, rules, HeaderFiles.in_folder(Path())).game
    if template and (as_json or column or sheet or where):
        raise click.UsageError("--template takes only the game and a FILE to write.")
    if template:
        _write_template(file, found)
    elif not file:
        raise click.UsageError("Name the card list's FILE, or ask for a --template.")
    elif as_json:
        _print_json(card_source(file, column, sheet, where), found)
    else:
        say(*report_lines(_read(card_source(file, column, sheet, where), found)))


def _read(source: CardSource, game: Game[Any]) -> CardList:
    if source.file != "sample":
        listing = read_cards_in(DiskFolder(Path()), source, game, {})
        return listing._replace(cards=_as_a_deck(listing.cards, game))
    sample = write_cards(read_cards_key(CardSource(source.file), game, HeaderFiles.uploaded({})), game)
    listing = read_card_list(sample.encode(), source, game)
    return listing._replace(notes=["These cards are invented stand-ins, not the designer's.", *listing.notes])


def _as_a_deck(cards: tuple[Card, ...], game: Game[Any]) -> tuple[Card, ...]:
    """Where players bring their own cards, a list is shown as it would be read for one of them."""
    brings = next((option.brings for option in game.options if option.brings), None)
    if not brings or any(card.word("owner") for card in cards):
        return cards
    deck = brings((), cards, "you", {option.key: option.default or "" for option in game.options})
    return tuple(card._replace(name=title_of(card)) for card in deck)


def _print_json(source: CardSource, game: Game[Any]) -> None:
    try:
        say_json({"game": game.name, **report_json(_read(source, game))})
    except Unreadable as error:
        errors = [{"line": each.line, "message": each.message} for each in error.problems]
        say_json({"source": source.file, "errors": errors})
        raise


def _write_template(file: str | None, game: Game[Any]) -> None:
    template = write_cards(tuple(example_cards(game.columns)), game).encode()
    if not file:
        write(template, nl=False)
    elif Path(file).suffix.lower() != ".csv":
        raise Unreadable(f"The template is a CSV file, so {file} must end in .csv.")
    elif Path(file).exists():
        raise Unreadable(f"{file} exists already. Choose another name for the template.")
    else:
        write_whole(Path(file), template)
        say(f"Wrote {file}. Put your own cards in the place of the examples.")
