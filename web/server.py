"""Running the app under waitress, and telling people where it is."""

import errno
import gc
import logging
import signal
import socket
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

from waitress.server import create_server

from recorder.files.examples import examples_folder
from recorder.files.match_files import LOG, open_file
from recorder.store.errors import StoreFault
from recorder.store.importing import import_match
from recorder.store.service import Service
from recorder.terminal.output import say, styled
from replayer.text.errors import Unreadable
from web import lan
from web.app import create_app
from web.http.access import Access, key_beside
from web.http.security import UPLOAD_BYTES
from web.state.summaries import Summaries

_USUAL_PORT = 8000
_THIS_MACHINE = "127.0.0.1"


def run(service: Service, port: int | None, on_lan: bool, where: str, browse: bool = False) -> None:
    """Until Ctrl-C. `where` is a sentence on where the matches are kept."""
    service.store().matches()  # A store that can't be used is reported here, and not on the first page.
    addresses = lan.addresses() if on_lan else ()
    access = Access(key_beside(service.path), lan.hosts(addresses))
    app = create_app(service, access)
    with _listen("0.0.0.0" if on_lan else _THIS_MACHINE, port) as listener:
        port = listener.getsockname()[1]
        # The app explains its own limit. Waitress's is for what is too large to take in at all.
        server = create_server(app, sockets=[listener], max_request_body_size=4 * UPLOAD_BYTES)
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # A page's files always queue up.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        address = f"http://{_THIS_MACHINE}:{port}/"
        with suppress(KeyboardInterrupt):
            say(styled(f"Open {address}", bold=True), f"{where} Ctrl-C stops the server.")
            if on_lan:
                say(*lan.invitation([f"http://{host}:{port}/?secret={access.secret}" for host in addresses]))
            threading.Thread(target=_prepare, args=[app.extensions["summaries"]], daemon=True).start()
            if browse:
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
            _calm_the_collector()
            server.run()


def example_store(folder: Path) -> Service:
    """The list shows the newest first, so they go in backwards."""
    service = Service(folder / "matches.db")
    for path in sorted(examples_folder().glob(f"*{LOG}"), reverse=True):
        import_match(service, open_file(path))
    return service


def _calm_the_collector() -> None:
    """A replay makes many small values and no cycles, and each full sweep would hold a request up."""
    gc.freeze()
    gc.set_threshold(20_000)


def _prepare(summaries: Summaries) -> None:
    with suppress(StoreFault):  # The page that needs them will say so.
        summaries.prepare()


def _listen(host: str, port: int | None) -> socket.socket:
    try:
        return socket.create_server((host, _USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listen(host, 0)
        why = "another program is using it" if error.errno == errno.EADDRINUSE else "you may not use it"
        raise Unreadable(f"Port {port} can't be opened: {why}. Choose another with --port.") from None
