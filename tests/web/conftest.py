"""The app on a scratch store: through Flask's test client, or served on 127.0.0.1 to Chromium."""

import os
import re
import shutil
import threading

import pytest
from flask.testing import FlaskClient
from jinja2 import FileSystemBytecodeCache
from waitress import create_server, wasyncore

from recorder.store.service import Service
from web.app import create_app

SCREENS = {
    "phone": {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True},
    "desktop": {"viewport": {"width": 1280, "height": 800}},
}
# Only a failing test waits this long, so it can be generous to a busy machine.
PATIENCE_MS = 30_000
# Chromium logs every 4xx answer as an error, though refusing a line is the app working as it should.
REFUSED = re.compile(r"status of (400|409|413|422)\b|ERR_(INTERNET_DISCONNECTED|CONNECTION|EMPTY_RESPONSE)")


class Client(FlaskClient):
    def submit(self, address, data=(), **options):
        """Posts a form as a browser would, with the token that its page carried."""
        token = re.search(r'name="csrf_token" value="([^"]+)"', self.get("/import").text)[1]
        return self.post(address, data={"csrf_token": token, **dict(data)}, **options)


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    """Compiling them anew would be most of each test's time."""
    return FileSystemBytecodeCache(tmp_path_factory.mktemp("templates"))


@pytest.fixture
def app(service, compiled_templates):
    app = create_app(service)
    app.jinja_env.bytecode_cache = compiled_templates
    app.testing = True
    app.test_client_class = Client
    return app


@pytest.fixture
def client(app):
    return app.test_client()


class Server:
    """A real server. Started again, it has the same port and remembers nothing but the store."""

    def __init__(self, service):
        self.port, self.is_up, self._path = 0, False, service.path
        self.start(service)

    def start(self, service=None):
        app = create_app(service or Service(self._path))
        self._sockets, self.is_up = {}, True
        self._waitress = create_server(app, self._sockets, host="127.0.0.1", port=self.port)
        self.port = self._waitress.effective_port
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    def stop(self):
        self.is_up = False
        self._thread.join()
        self._waitress.task_dispatcher.shutdown()
        wasyncore.close_all(self._sockets)

    def _serve(self):
        while self.is_up:
            wasyncore.loop(0.05, map=self._sockets, count=1)


@pytest.fixture
def server(service):
    server = Server(service)
    yield server
    server.stop()


@pytest.fixture
def live(server):
    """The address of a real server on this test's store, with no slash at its end."""
    return f"http://127.0.0.1:{server.port}"


@pytest.fixture(scope="package")
def playwright():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright


def installed(*programs):
    path = next(filter(None, map(shutil.which, programs)), None)
    if not path:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"These browser tests need `{programs[0]}` on PATH.")
    return path


@pytest.fixture(scope="package")
def browser(playwright):
    path = installed("chromium", "chromium-browser", "google-chrome", playwright.chromium.executable_path)
    browser = playwright.chromium.launch(executable_path=path, args=["--disable-gpu", "--disable-quic"])
    yield browser
    browser.close()


@pytest.fixture
def open_page(browser, live):
    """Opens a page in a browser of its own, like one more phone. A console error fails the test."""
    contexts, errors = [], []

    def note(message):
        if message.type == "error" and not REFUSED.search(message.text):
            errors.append(f"{message.text} ({message.location['url']})")

    def open_(screen="phone", **options):
        contexts.append(browser.new_context(base_url=live, **{**SCREENS[screen], **options}))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("console", note)
        page.on("pageerror", lambda error: errors.append(str(error)))
        return page

    yield open_
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture(params=SCREENS)
def page(request, open_page):
    """The test runs at both sizes."""
    return open_page(request.param)


@pytest.fixture
def phone(open_page):
    return open_page("phone")


@pytest.fixture
def desktop(open_page):
    return open_page("desktop")


@pytest.fixture
def check_page():
    """Fails on a serious axe finding, and on a page that is wider than its screen."""
    from axe_playwright_python.sync_playwright import Axe

    def check(page):
        serious = [
            (finding["id"], [node["html"][:120] for node in finding["nodes"][:3]])
            for finding in Axe().run(page).response["violations"]
            if finding["impact"] in ("serious", "critical")
        ]
        assert serious == []
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]

    return check
