"""The manual is run: each `sh` block of a page in order, in a folder that holds the examples."""

import os
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from recorder import replay
from tests.replayer.rules_files.tables import played, random_game
from tools import make_fixtures, make_reference

ROOT = Path(__file__).parents[1]
PAGES = {path.relative_to(ROOT).as_posix(): path for path in (ROOT / "README.md", *ROOT.glob("docs/**/*.md"))}


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGES[page].read_text(encoding="utf-8"), re.M | re.S)


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
@pytest.mark.parametrize("page", sorted(page for page in PAGES if blocks(page, "sh")))
def test_the_commands_of_a_page_work(recorder, page):
    recorder("examples", ".")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    script = ["bash", "-exo", "pipefail", "-c", "".join(blocks(page, "sh"))]
    ran = subprocess.run(script, env=os.environ | {"PATH": path}, input=b"", capture_output=True, timeout=300)
    assert ran.returncode == 0, ran.stderr.decode()


def test_the_readme_shows_what_its_replay_command_prints(recorder, monkeypatch):
    monkeypatch.chdir(ROOT)
    (arguments,) = re.findall(r"uv run recorder (replay \S+)", blocks("README.md", "bash")[0])
    assert blocks("README.md", "text")[0] in recorder(*arguments.split()).out


@pytest.mark.parametrize("recipe", range(len(blocks("docs/rules/recipes.md", "rules"))))
def test_a_recipe_plays_as_its_moves_say(recipe):
    text, moves = (blocks("docs/rules/recipes.md", language)[recipe] for language in ("rules", "text"))
    match = played(text, moves, players=3)
    marked = [line for line, move in enumerate(moves.splitlines(), 3) if "# a violation" in move]
    assert (match.violation_lines, len(match.findings)) == (marked, len(marked))


@pytest.mark.slow
@pytest.mark.parametrize("text", blocks("docs/rules/recipes.md", "rules"), ids=lambda text: text.split()[3])
def test_a_random_game_of_a_recipe_passes_the_referee(text):
    playout = random_game(played(text, players=3), seed=0, most=150)
    match = played(text, *playout.lines, players=3)
    assert (match.findings, tuple(match.scores.values())) == ([], playout.scores)


def test_the_tutorial_shows_the_finding_that_its_moves_get():
    scripts = "".join(blocks("docs/rules/tutorial.md", "sh"))
    cards, _, text = re.findall(r"<<'END'\n(.*?)^END", scripts, re.M | re.S)
    match = played(
        text, "plant Plum Tree; rest; rest; plant Apple Tree", files={"c.csv": cards}, cards="c.csv"
    )
    assert match.findings[0].message.split() == blocks("docs/rules/tutorial.md", "text")[0].split()


def test_the_python_example_works(recorder, capsys):
    recorder("examples", ".")
    Path("example.py").write_text(blocks("docs/python.md", "python")[0], encoding="utf-8")
    runpy.run_path("example.py")
    assert capsys.readouterr().out.startswith("Ana {'Ana': 20, 'Ben': 6}\n1 Ana Judith costs 3")


@pytest.mark.parametrize(
    ("page", "language", "file"),
    [("docs/notation.md", "text", "m.txt"), ("docs/formats.md", "json", "m.jsonl")],
)
def test_the_example_files_replay_without_a_finding(tmp_path, page, language, file):
    (tmp_path / file).write_text(blocks(page, language)[-1], encoding="utf-8")
    assert replay(tmp_path / file).findings == ()


@pytest.mark.parametrize("page", sorted(PAGES))
def test_every_link_leads_to_a_page_and_its_heading(page):
    for target, anchor in re.findall(r"\]\(([^):#]*)#?([^):]*)\)", PAGES[page].read_text(encoding="utf-8")):
        linked = PAGES[page].parent / target if target else PAGES[page]
        assert linked.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


def test_the_readme_lists_every_page():
    readme = PAGES["README.md"].read_text(encoding="utf-8")
    assert [page for page in PAGES if page != "README.md" and f"({page})" not in readme] == []


def test_the_command_reference_is_up_to_date():
    assert make_reference.PAGE.read_text(encoding="utf-8") == make_reference.reference()


def test_the_example_logs_are_made_from_their_sheets(tmp_path):
    make_fixtures.make_logs(tmp_path)
    made, shipped = (
        {log.name: log.read_bytes() for log in folder.glob("*.jsonl")}
        for folder in (tmp_path, make_fixtures.FIXTURES)
    )
    assert made == shipped
