"""Putting matches into a test's store, and reading what a page says."""

import html
import re
from io import BytesIO

from PIL import Image

from recorder.files.examples import examples_folder
from recorder.files.header_files import HeaderFiles
from recorder.files.match_files import open_file
from recorder.store.importing import import_match
from replayer.entry.new_header import Key, make_header


def start(service, name, *lines, game="collectors", players="Ana, Ben", **keys):
    """A collectors match has the sample cards. The lines stand, violations included."""
    given = {
        "game": game,
        "players": players,
        **({"cards": "sample"} if game == "collectors" else {}),
        **keys,
    }
    service.create(name, make_header([Key(*pair) for pair in given.items()], HeaderFiles.uploaded({})))
    for line in lines:
        service.append(name, line, stands=True)


def example(service, name, as_name=None):
    import_match(service, open_file(examples_folder() / f"{name}.jsonl"), as_name)


def upload(name, content):
    return BytesIO(content.encode() if isinstance(content, str) else content), name


def picture(color):
    saved = BytesIO()
    Image.new("RGB", (30, 40), color).save(saved, "PNG")
    return saved.getvalue()


def said(response):
    """The page's words, without its markup."""
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", response.text)).split())


def field(response, name):
    """Every value that the page's fields of this name hold."""
    return [html.unescape(value) for value in re.findall(rf'name="{name}" value="([^"]*)"', response.text)]
