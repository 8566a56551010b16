"""Running the app under waitress, and telling people where it is."""

import errno
import logging
import signal
import socket
import sys
import threading
import webbrowser
from pathlib import Path

import segno
from waitress import create_server

from recorder.examples import examples_folder
from recorder.importing import import_match
from recorder.match_files import LOG, open_file
from recorder.service import Service
from recorder.terminal import say, styled
from replayer.errors import Unreadable
from web.access import Access, key_beside
from web.app import create_app
from web.security import UPLOAD_BYTES

_USUAL_PORT = 8000


def run(service: Service, port: int | None, lan: bool, throwaway: bool = False, browse: bool = False) -> None:
    service.store().matches()  # A store that can't be used is reported here, and not on the first page.
    access = Access(key_beside(service.path))
    listener = _listen("127.0.0.1", port)
    address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
    server = create_server(create_app(service, access), sockets=[listener])
    say(f"Open {address}")
    server.run()


def example_store(folder: Path) -> Service:
    service = Service(folder / "matches.db")
    for path in sorted(examples_folder().glob(f"*{LOG}")):
        import_match(service, open_file(path))
    return service


def _listen(host: str, port: int | None) -> socket.socket:
    try:
        return socket.create_server((host, _USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listen(host, 0)
        why = "another program is using it" if error.errno == errno.EADDRINUSE else "you may not use it"
        raise Unreadable(f"Port {port} can't be opened: {why}. Choose another with --port.") from None
