"""The app on a scratch store: through Flask's test client, or served on 127.0.0.1 to Chromium."""

import os
import re
import shutil
import threading

import pytest
from flask.testing import FlaskClient
from waitress import create_server, wasyncore

from web.app import create_app

SCREENS = {
    "phone": {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True},
    "desktop": {"viewport": {"width": 1280, "height": 800}},
}
# Only a failing test waits this long, so it can be generous to a busy machine.
PATIENCE_MS = 30_000
# Chromium logs every 4xx answer as an error, though refusing a line is the app working as it should.
REFUSED = re.compile(r"status of (400|409|413|422)\b|ERR_INTERNET_DISCONNECTED")


class Client(FlaskClient):
    def submit(self, address, data=(), **options):
        """Posts a form as a browser would, with the token that its page carried."""
        token = re.search(r'name="csrf_token" value="([^"]+)"', self.get("/import").text)[1]
        return self.post(address, data={"csrf_token": token, **dict(data)}, **options)


@pytest.fixture
def app(service):
    app = create_app(service)
    app.testing = True
    app.test_client_class = Client
    return app


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def live(service):
    """The address of a real server on this test's store, with no slash at its end."""
    sockets, stop = {}, threading.Event()
    server = create_server(create_app(service), sockets, host="127.0.0.1", port=0)

    def serve():
        while not stop.is_set():
            wasyncore.loop(0.05, map=sockets, count=1)

    thread = threading.Thread(target=serve, daemon=True)
    thread.start()
    yield f"http://127.0.0.1:{server.effective_port}"
    stop.set()
    thread.join()
    server.task_dispatcher.shutdown()
    wasyncore.close_all(sockets)


@pytest.fixture(scope="package")
def browser():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        installed = (shutil.which(name) for name in ("chromium", "chromium-browser", "google-chrome"))
        path = next(filter(None, installed), None) or shutil.which(playwright.chromium.executable_path)
        if not path:
            give_up = pytest.fail if os.environ.get("CI") else pytest.skip
            give_up("The browser tests need Chromium: put `chromium` on PATH.")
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
