"""`recorder backup` and `recorder restore`."""

from pathlib import Path

import click

from recorder.commands.workspace import Workspace
from recorder.store import backups
from recorder.terminal.output import say
from replayer.text.errors import Unreadable
from replayer.text.spelling import plural

_FILE = click.Path(path_type=Path, dir_okay=False, readable=False)


@click.command()
@click.argument("file", type=_FILE)
@click.option("--force", is_flag=True, help="Replace FILE if it is there.")
@click.pass_context
def backup(ctx: click.Context, file: Path, force: bool) -> None:
    """Copy the whole store to FILE, even while others are logging."""
    store = ctx.obj.service.store()
    if not store.path.exists():
        raise Unreadable(f"There is no store at {store.path} yet, so there is nothing to back up.")
    _check_is_another(file, store.path)
    if file.exists() and not force:
        raise Unreadable(f"{file} is there already. Choose another name, or replace it with --force.")
    if damage := list(backups.damage_in(store)):
        say(*damage, err=True)
        if file.exists():
            raise Unreadable(f"The store is damaged, so {file}, which may be whole, was not replaced.")
    backups.back_up(store, file)
    say(f"Backed up to {file}{', damage and all' if damage else ''}. `recorder restore` brings it back.")
    ctx.exit(1 if damage else 0)


@click.command()
@click.argument("file", type=_FILE)
@click.option("--force", is_flag=True, help="Even if a match in it has a broken chain.")
@click.pass_obj
def restore(workspace: Workspace, file: Path, force: bool) -> None:
    """Make the backup FILE the store. The old store is kept beside it."""
    service = workspace.service
    _check_is_another(file, service.path)
    kept = backups.restore(file, service.path, damaged_too=force)
    say(f"Restored {plural(len(service.store().matches()), 'match', 'matches')} from {file}.")
    if kept:
        say(f"The store as it was is kept as {kept}.")


def _check_is_another(file: Path, store: Path) -> None:
    if file.exists() and store.exists() and file.samefile(store):
        raise Unreadable(f"{file} is the store itself. Name another file.")
