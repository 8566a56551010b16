"""A match as one HTML file: the viewer, read-only, holding what it shows and no more."""

import re
from base64 import b64encode
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader

from recorder.files.exporting import log_of
from recorder.files.match_files import Loaded
from recorder.files.sealing import sealed
from replayer.analysis.disputes.review import dispute_state, first_logged
from replayer.engine.columns import TEXT, find_column
from replayer.engine.view import card_text
from replayer.record.match import Match
from replayer.record.record import Record
from schemas.header import Card
from web.payloads.frames import frames_of

_STATIC = Path(__file__).parents[1] / "static"
_STYLES = ("theme", "base", "table", "moves", "viewer")
_HEAD_BYTES = 16 * 1024
_MARK = re.compile(r'name="recorder-match" content="(([0-9]{1,6})-[0-9a-f]{64})"')
_IMPORT = re.compile(r'^import \{[^}]*\} from "(.+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)

_templates = Environment(loader=PackageLoader("web"), autoescape=True, trim_blocks=True, lstrip_blocks=True)
_templates.globals.update(first_logged=first_logged, dispute_state=dispute_state)


def published_page(loaded: Loaded, with_log: bool = False) -> str:
    """A sheet has no fingerprint that anyone could have noted, but a log inside its page is sealed."""
    record = sealed(loaded.record) if with_log else loaded.record
    frames = frames_of(record) if with_log else _for_strangers(frames_of(record), record.match)
    style, dark = "".join(_read(f"css/{name}.css") for name in _STYLES), _read("css/dark.css")
    script = _read("js/theme.js") + _joined_modules(_STATIC / "js/viewer/published.js", set())

    def embedded(digests: Iterable[str]) -> dict[str, str]:
        found = {digest: loaded.photo(digest) for digest in digests}
        return {digest: _data_url("image/jpeg", photo) for digest, photo in found.items() if photo}

    return _templates.get_template("published.html").render(
        record=record,
        mark=_mark(loaded.record, len(record.events)),
        sealed_now=record.sealed and not loaded.record.sealed,
        frames=frames,
        style=style,
        dark=dark,
        script=script,
        policy=(
            f"default-src 'none'; script-src {_allowed(script)}; img-src data:; "
            f"style-src {_allowed(style)} {_allowed(dark)}; base-uri 'none'; form-action 'none'"
        ),
        favicon=_data_url("image/svg+xml", _read("icon.svg").encode()),
        photos=embedded(photo.sha256 for photo in record.match.timeline.photos.values()),
        pictures=embedded({face["picture"] for face in frames["faces"] if "picture" in face}),
        log=with_log and _data_url("application/jsonl", log_of(record).encode()),
    )


def is_earlier_page(path: Path, record: Record) -> bool:
    """Whether the page there shows this match, as far as it has come or less far."""
    with suppress(OSError), path.open("rb") as page:
        if found := _MARK.search(page.read(_HEAD_BYTES).decode(errors="replace")):
            return int(found[2]) <= len(record.events) and found[1] == _mark(record, int(found[2]))
    return False


def _mark(record: Record, length: int) -> str:
    """Stands for what the first events say. A sheet may have no id, and then its name counts too."""
    said = [(event.type, event.data, event.player) for event in record.events[:length]]
    return f"{length}-{sha256(ascii((record.match.written.id or record.name, said)).encode()).hexdigest()}"


def _for_strangers(frames: dict[str, Any], match: Match) -> dict[str, Any]:
    """Without the designer's own columns, and without the statements and photos that were withdrawn."""
    private = {line for card in match.header.cards for line in _own_columns(card).splitlines()}
    for face in frames["faces"]:
        face["text"] = "\n".join(line for line in face.get("text", "").splitlines() if line not in private)
    for row in frames["frames"]:
        if "remarks" in row:
            row["remarks"] = [each for each in row["remarks"] if not each.get("withdrawn")]
    return frames


def _own_columns(card: Card) -> str:
    """As its face gives them. A column of rules text is for the players, though no rule reads it."""
    own = {heading: cell for heading, cell in card.extra.items() if not find_column(heading, [TEXT])}
    return card_text(Card(card.name, extra=own))


def _read(name: str) -> str:
    return (_STATIC / name).read_text(encoding="utf-8")


def _joined_modules(module: Path, done: set[Path]) -> str:
    """A page on a disk can't import, so modules are joined in order. Their top-level names must differ."""
    if module in done:
        return ""
    done.add(module)
    source = module.read_text(encoding="utf-8")
    imported = ((module.parent / name).resolve() for name in _IMPORT.findall(source))
    own = _EXPORT.sub("", _IMPORT.sub("", source))
    return "".join(_joined_modules(each, done) for each in imported) + own


def _allowed(inline: str) -> str:
    return f"'sha256-{b64encode(sha256(inline.encode()).digest()).decode()}'"


def _data_url(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"
