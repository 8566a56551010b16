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

from flask import Flask
from waitress.server import create_server

from recorder.files.examples import examples_folder
from recorder.files.games import game_named, game_names
from recorder.files.match_files import LOG, open_file
from recorder.store.errors import NoSuchMatch, StoreFault
from recorder.store.importing import import_match
from recorder.store.service import Service
from recorder.terminal.output import say
from recorder.terminal.styling import styled
from replayer.text.errors import Unreadable
from web import lan
from web.app import create_app
from web.http.access import Access, key_beside
from web.http.security import UPLOAD_BYTES
from web.state import current

_USUAL_PORT = 8000
_THIS_MACHINE = "127.0.0.1"


def run(service: Service, port: int | None, on_lan: bool, demo: bool = False, browse: bool = False) -> None:
    """Until Ctrl-C. A `demo` shows the example matches too."""
    service.store().matches()  # A store that can't be used is reported here, and not on the first page.
    addresses = lan.addresses() if on_lan else ()
    access = Access(key_beside(service.path), lan.hosts(addresses))
    app = create_app(service, access, _examples_beside(service.path) if demo else None)
    with _listen("0.0.0.0" if on_lan else _THIS_MACHINE, port) as listener:
        port = listener.getsockname()[1]
        # The app explains its own limit. Waitress's is for what is too large to take in at all.
        server = create_server(app, sockets=[listener], max_request_body_size=2 * UPLOAD_BYTES)
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # A page's files always queue up.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        address = f"http://{_THIS_MACHINE}:{port}/"
        with suppress(KeyboardInterrupt):
            say(styled(f"Open {address}", bold=True), f"Your matches are kept in {service.path}.")
            if demo:
                say("The examples are simulated, and are kept apart from them.")
            say("Ctrl-C stops the server.")
            if on_lan:
                say(*lan.invitation([f"http://{host}:{port}/?secret={access.secret}" for host in addresses]))
            threading.Thread(target=_prepare, args=[app], daemon=True).start()
            if browse:
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
            _tune_gc()
            server.run()


def _examples_beside(store: Path) -> Service:
    """What is logged on an example is kept too. The list shows the newest first, so they go in backwards."""
    service = Service(Path(f"{store}.examples"))
    for path in sorted(examples_folder().glob(f"*{LOG}"), reverse=True):
        with suppress(NoSuchMatch):
            service.find(path.stem)
            continue
        import_match(service, open_file(path))
    return service


def _tune_gc() -> None:
    """A replay makes many small values and no cycles, and each full sweep would hold a request up."""
    gc.freeze()
    gc.set_threshold(20_000)


def _prepare(app: Flask) -> None:
    """What the list and the choice of games would otherwise wait for."""
    with app.app_context(), suppress(StoreFault):  # The page that needs them will say so.
        current.read_model(current.stores().own).summaries()
    for name in game_names():
        game_named(name)


def _listen(host: str, port: int | None) -> socket.socket:
    wanted = _USUAL_PORT if port is None else port
    try:
        if wanted and _is_answered(wanted):
            raise OSError(errno.EADDRINUSE, "in use")
        return socket.create_server((host, wanted))
    except OSError as error:
        if port is None:
            return _listen(host, 0)
        why = "another program is using it" if error.errno == errno.EADDRINUSE else "you may not use it"
        raise Unreadable(f"Port {port} can't be opened: {why}. Choose another with --port.") from None


def _is_answered(port: int) -> bool:
    """Windows and macOS let a server for this machine and one for the network bind the same port."""
    with socket.socket() as probe:
        probe.settimeout(0.25)
        return probe.connect_ex((_THIS_MACHINE, port)) == 0
