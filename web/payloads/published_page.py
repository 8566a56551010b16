"""A match as one HTML file: the viewer, read-only, with the photos and the log inside it."""

import re
from base64 import b64encode
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, PackageLoader

from recorder.files.exporting import log_of
from recorder.files.match_files import Loaded
from recorder.files.sealing import sealed
from replayer.record.record import Record
from web.payloads.frames import frames_of

_STATIC = Path(__file__).parents[1] / "static"
_STYLES = ("theme", "base", "table", "moves", "viewer")
_HEAD_BYTES = 16 * 1024
_IMPORT = re.compile(r'^import \{[^}]*\} from "(.+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)

_templates = Environment(loader=PackageLoader("web"), autoescape=True, trim_blocks=True, lstrip_blocks=True)


def published_page(loaded: Loaded) -> str:
    """A sheet has no fingerprint that anyone could have noted, but the log inside its page is sealed."""
    record = sealed(loaded.record)
    style = "".join(_read(f"css/{name}.css") for name in _STYLES)
    script = _read("js/theme.js") + _joined_modules(_STATIC / "js/viewer/published.js", set())
    photos = {digest: photo for digest in record.photo_digests if (photo := loaded.photo(digest))}
    return _templates.get_template("published.html").render(
        record=record,
        identity=_identity(loaded.record),
        sealed_now=not loaded.record.sealed,
        frames=frames_of(record),
        style=style,
        script=script,
        policy=(
            f"default-src 'none'; script-src {_allowed(script)}; style-src {_allowed(style)}; "
            "img-src data:; base-uri 'none'; form-action 'none'"
        ),
        favicon=_data_url("image/svg+xml", _read("icon.svg").encode()),
        photos={digest: _data_url("image/jpeg", photo) for digest, photo in photos.items()},
        log=_data_url("application/jsonl", log_of(record).encode()),
    )


def is_earlier_page(path: Path, record: Record) -> bool:
    with suppress(OSError), path.open("rb") as page:
        return _identity(record).encode() in page.read(_HEAD_BYTES)
    return False


def _identity(record: Record) -> str:
    """A sheet has no id, so its name stands in."""
    return sha256((record.match.written.id or record.name).encode(errors="replace")).hexdigest()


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
