"""The command as a real process, on the test's scratch store."""

import json
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.request import ProxyHandler, Request, build_opener

COMMAND = (sys.executable, "-m", "recorder")
_DIRECT = build_opener(ProxyHandler({}))


def start(*arguments, wrapper=(), **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*wrapper, *COMMAND, *map(str, arguments)], encoding="utf-8", **pipes, **options)


def run(*arguments, stdin="", **options):
    with start(*arguments, **options) as process:
        out, err = process.communicate(stdin, timeout=300)
    assert "Traceback" not in err, err
    return process.returncode, out, err


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def fetch(address, body=None):
    data = None if body is None else json.dumps(body).encode()
    with _DIRECT.open(Request(address, data, {"Content-Type": "application/json"}), timeout=120) as answer:
        return answer.read()


def wait_for(address, process):
    while True:
        try:
            return fetch(address)
        except OSError as error:
            assert process.poll() is None, "the server stopped"
            if not isinstance(getattr(error, "reason", None), ConnectionRefusedError):
                raise
            time.sleep(0.05)


@contextmanager
def server():
    port = free_port()
    with start("serve", "--port", port) as process:
        try:
            wait_for(f"http://127.0.0.1:{port}/", process)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()
