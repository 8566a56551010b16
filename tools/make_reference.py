"""Write the command reference from each command's --help: python -m tools.make_reference"""

from pathlib import Path

import click

from recorder.cli import cli

PAGE = Path(__file__).parents[1] / "docs" / "commands.md"


def reference() -> str:
    root = click.Context(cli, info_name="recorder", terminal_width=100, **cli.context_settings)
    sections = [
        "# Commands\n\nThis page is made from `--help`, by `python -m tools.make_reference`.",
        f"```text\n{root.get_help()}\n```",
    ]
    for name in cli.list_commands(root):
        context = click.Context(cli.get_command(root, name), root, name)
        sections += [f"## {name}", f"```text\n{context.get_help()}\n```"]
    return "\n\n".join(sections) + "\n"


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8", newline="\n")
