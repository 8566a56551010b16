"""Drives the installed Firefox through Marionette, its own protocol. Playwright needs a patched build."""

import json
import socket
import subprocess
import time

PATIENCE = 30
ENTER = "\ue007"
_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
_FIND = """
const [selector, text] = arguments;
const says = (it) => (it.ariaLabel ?? it.innerText).replace(/\\s+/g, " ").includes(text);
const found = [...document.querySelectorAll(selector)].find((it) => it.checkVisibility() && says(it));
found?.scrollIntoView({ block: "center" });
return found ?? null;
"""


class Refused(Exception):
    pass


def patiently(attempt, what):
    """Tries until the attempt gives something, since a page may be loading or redrawing."""
    deadline, refusal = time.monotonic() + PATIENCE, None
    while time.monotonic() < deadline:
        try:
            if result := attempt():
                return result
        except Refused as error:
            refusal = error
        time.sleep(0.1)
    raise AssertionError(f"Firefox gave up on {what}") from refusal


class Firefox:
    def __init__(self, program, profile):
        (profile / "user.js").write_text('user_pref("marionette.port", 0);')
        command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
        self._process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self._port_file = profile / "MarionetteActivePort"

    def connect(self):
        port = patiently(lambda: self._port_file.exists() and self._port_file.read_text(), "starting")
        with socket.create_connection(("127.0.0.1", int(port)), PATIENCE) as connection:
            self._stream = connection.makefile("rwb")
        self._receive()
        self._send("NewSession")
        self._send("SetWindowRect", width=500, height=900)

    def close(self):
        self._process.terminate()
        self._process.wait()
        self._stream.close()

    def goto(self, address):
        self._send("Navigate", url=address)

    def sees(self, selector, text=""):
        patiently(lambda: self._find(selector, text), f"{selector} {text}")

    def click(self, selector, text=""):
        time.sleep(0.4)  # The form ignores a quick second tap on one spot.
        self._act("ElementClick", selector, text)

    def type(self, selector, keys):
        self._act("ElementClear", selector, "")
        self._act("ElementSendKeys", selector, "", text=keys)

    def _act(self, command, selector, holding, **parameters):
        def attempt():
            element = self._find(selector, holding)
            return element and self._send(command, id=element[_ELEMENT], **parameters)

        patiently(attempt, f"{selector} {holding}")

    def _find(self, selector, text):
        return self._send("ExecuteScript", script=_FIND, args=[selector, text])["value"]

    def _send(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        if error:
            raise Refused(error["message"])
        return result

    def _receive(self):
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))
