"""The commands that move matches between the store and files."""

import shutil
from pathlib import Path

import click

from recorder.commands.arguments import match_argument
from recorder.commands.workspace import Workspace, existing
from recorder.files.disk import drafting, read_bytes
from recorder.files.examples import examples_folder
from recorder.files.exporting import export
from recorder.files.match_files import open_file
from recorder.store.errors import StoreFault
from recorder.store.importing import import_match
from recorder.terminal.narration import findings_line
from recorder.terminal.output import complain, say
from replayer.text.errors import Unreadable
from replayer.text.spelling import listed, plural

_FILE = click.Path(path_type=Path, dir_okay=False, readable=False)


@click.command("import")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(readable=False))
@click.option("--as", "as_name", metavar="NAME", help="Store it under this name, beside any other copy.")
@click.pass_context
def import_files(ctx: click.Context, files: tuple[str, ...], as_name: str | None) -> None:
    """Store logs and score sheets, violations included."""
    if as_name is not None and len(files) > 1:
        raise click.UsageError("--as names one match, so it takes one file.")
    status = 0
    for file in files:
        try:
            loaded = open_file(existing(file))
            imported = import_match(ctx.obj.service, loaded, as_name)
        except StoreFault:
            raise
        except Unreadable as error:
            complain(error, file)
            status = 2
        else:
            say(f"{file}: {imported.sentence} {findings_line(loaded.record)}")
    ctx.exit(status)


@click.command("export")
@match_argument
@click.option("-o", "--output", required=True, type=_FILE, help="A .jsonl log, a .txt sheet or a .csv table.")
@click.option("--force", is_flag=True, help="Replace a file that is no earlier copy of this match.")
@click.pass_obj
def export_match(workspace: Workspace, match: str, output: Path, force: bool) -> None:
    """Write a match to a file, with its cards and photos beside it."""
    *beside, main = export(workspace.require(match), output, force)
    say(f"Wrote {main}, with {listed(map(str, beside))}." if beside else f"Wrote {main}.")


@click.command()
@click.argument("file", type=_FILE)
@click.option("--force", is_flag=True, help="Replace FILE if it is there.")
@click.pass_obj
def backup(workspace: Workspace, file: Path, force: bool) -> None:
    """Copy the whole store to FILE, even while others are logging."""
    service = workspace.service
    if not service.path.exists():
        raise Unreadable(f"There is no store at {service.path} yet, so there is nothing to back up.")
    if file.exists() and file.samefile(service.path):
        raise Unreadable(f"{file} is the store itself. Name another file.")
    if file.exists() and not force:
        raise Unreadable(f"{file} is there already. Choose another name, or replace it with --force.")
    with drafting(file) as draft:
        draft.touch()
        service.store().copy_to(draft)
    say(f"Backed up to {file}. Open it with --db.")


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
                with drafting(copy) as draft:
                    shutil.copyfile(path, draft)
    except OSError as error:
        raise Unreadable(f"{folder} can't be written: {error.strerror}.") from None
    say(
        *(f"Kept your own {copy}." for copy in kept),
        f"{plural(len(copies) - len(kept), 'file')} in {folder}.",
    )
    say(f"Try: recorder replay {folder / 'game3.jsonl'}")
