"""Matches for tests, written in the notation that users type."""

from recorder.files.header_files import HeaderFiles
from replayer.formats.score_sheet import read_sheet
from replayer.text.errors import Unreadable


class Played:
    def __init__(self, record):
        self.record = record
        self.match = record.match
        self.scores = record.match.scores
        self.winner = record.match.winner
        self.status = record.match.state.standing.status
        self.table = record.match.state.table
        self.findings = record.findings
        self.violations = self.codes("violation")
        self.warnings = self.codes("warning")
        self.unchecked = self.codes("unchecked")

    def codes(self, severity):
        return [finding.code for finding in self.findings if finding.severity == severity]

    @property
    def violation_lines(self):
        return [self.record.line_of(f) for f in self.findings if f.severity == "violation"]


def sheet(text, files=None):
    """`files` maps the names in the header to their text."""
    contents = {name: content.encode() for name, content in (files or {}).items()}
    return Played(read_sheet(text, HeaderFiles.uploaded(contents)))


def play(game, *lines, files=None, **keys):
    """Ana and Ben play these lines, unless `players` says otherwise."""
    header = {"game": game, "players": "Ana, Ben", **keys}
    return sheet("\n".join([*(f"{key}: {value}" for key, value in header.items()), *lines]), files)


def refusal(game, *lines, **keys):
    """Why the lines are unreadable."""
    try:
        play(game, *lines, **keys)
    except Unreadable as error:
        return str(error)
    raise AssertionError("the lines were accepted")
