"""The commands that move matches between the store and files."""

from pathlib import Path

import click

from recorder.commands.arguments import can_ask, match_argument
from recorder.commands.workspace import existing
from recorder.files.disk import read_bytes, write_whole
from recorder.files.examples import examples_folder
from recorder.files.exporting import export
from recorder.files.match_files import open_file
from recorder.store.errors import StoreFault
from recorder.store.importing import Mended, import_match
from recorder.store.service import Service
from recorder.terminal.narration import findings_line
from recorder.terminal.output import complain, say
from recorder.terminal.windows import for_the_shell
from replayer.text.errors import Unreadable
from replayer.text.spelling import listed, plural

_FILE = click.Path(path_type=Path, dir_okay=False, readable=False)


@click.command("import")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(readable=False))
@click.option("--as", "as_name", metavar="NAME", help="Store it under this name, beside any other copy.")
@click.option("--mend", is_flag=True, help="Take a mended sheet as corrections to its stored match.")
@click.pass_context
def import_files(ctx: click.Context, files: tuple[str, ...], as_name: str | None, mend: bool) -> None:
    """Store logs and score sheets, violations included."""
    if as_name is not None and len(files) > 1:
        raise click.UsageError("--as names one match, so it takes one file.")
    status = 0
    for file in files:
        try:
            status = max(status, _import(ctx.obj.service, file, as_name, mend))
        except StoreFault:
            raise
        except Unreadable as error:
            complain(error, file)
            status = 2
    ctx.exit(status)


def _import(service: Service, file: str, as_name: str | None, mend: bool) -> int:
    loaded = open_file(existing(file))
    try:
        imported = import_match(service, loaded, as_name, mend)
    except Mended as mended:
        complain(mended, file)
        say("If it is that match, mended, these lines make the changes:", err=True)
        say(*(f"  {line}" for line in mended.lines), err=True)
        if can_ask() and click.confirm("Log them?", err=True):
            return _import(service, file, as_name, mend=True)
        say("Nothing was stored. Import it with --mend to log them.", err=True)
        return 2
    say(f"{file}: {imported.sentence} {findings_line(loaded.record)}")
    if loaded.record.match.header.simulated:
        say("It is simulated, so it is never counted with real matches.")
    return 0


@click.command("export")
@match_argument
@click.option("-o", "--output", required=True, type=_FILE, help="A .jsonl log, a .txt sheet or a .csv table.")
@click.option("--force", is_flag=True, help="Replace a file that is no earlier copy of this match.")
@click.pass_context
def export_match(ctx: click.Context, match: str, output: Path, force: bool) -> None:
    """Write a match to a file, with its cards and photos beside it."""
    loaded = ctx.obj.require(match)
    *beside, main = export(loaded, output, force)
    say(f"Wrote {main}, with {listed(map(str, beside))}." if beside else f"Wrote {main}.")
    if broken := loaded.record.broken:
        say(f"This record can't be trusted. {broken.message}", err=True)
        ctx.exit(1)


@click.command()
@click.argument("folder", default="examples", type=click.Path(path_type=Path, file_okay=False))
def examples(folder: Path) -> None:
    """Copy the example matches into FOLDER (default: examples). Their moves are simulated."""
    source = examples_folder()
    copies = {path: folder / path.relative_to(source) for path in sorted(source.rglob("*")) if path.is_file()}
    kept = [copy for path, copy in copies.items() if copy.exists() and read_bytes(copy) != path.read_bytes()]
    try:
        for path, copy in copies.items():
            if not copy.exists():
                copy.parent.mkdir(parents=True, exist_ok=True)
                write_whole(copy, path.read_bytes())
    except OSError as error:
        raise Unreadable(f"{folder} can't be written: {error.strerror}.") from None
    say(
        *(f"Kept your own {copy}." for copy in kept),
        f"{plural(len(copies) - len(kept), 'file')} in {folder}.",
    )
    say(f"Try: {for_the_shell(('recorder', 'replay', str(folder / 'game3.jsonl')))}")
