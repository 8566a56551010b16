"""The commands. Every socket here is the test's own, on 127.0.0.1."""

import json
import re
import socket
import subprocess
import sys
from http.client import HTTPConnection
from types import SimpleNamespace

import click
import ifaddr
import pytest
import segno

from web import lan, server


@pytest.fixture
def adapters(monkeypatch):
    def plug_in(**addresses):
        found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    return plug_in


@pytest.fixture
def asked_to_bind(monkeypatch):
    """The command runs up to the point of serving, and notes the address that it asked for."""
    hosts, listen = [], server._listen
    monkeypatch.setattr(server, "_listen", lambda host, port: hosts.append(host) or listen("127.0.0.1", 0))
    monkeypatch.setattr(server, "create_server", lambda *_, **__: SimpleNamespace(run=lambda: None))
    monkeypatch.setattr(server, "_calm_the_collector", lambda: None)
    monkeypatch.setattr(server.signal, "signal", lambda *_: None)
    return hosts


def test_demo_serves_the_examples_and_leaves_the_store_alone(db):
    command = [sys.executable, "-m", "recorder", "demo", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as demo:
        try:
            port = int(re.search(r"http://127.0.0.1:(\d+)/", demo.stdout.readline())[1])
            connection = HTTPConnection("127.0.0.1", port, timeout=30)
            connection.request("GET", "/api/matches")
            names = {row["name"] for row in json.load(connection.getresponse())["matches"]}
            connection.close()
        finally:
            demo.terminate()
    assert {"game3", "disputed-declaration"} <= names
    assert not db.parent.exists()


def test_help_loads_no_web_framework():
    code = "import sys, web.commands; sys.exit('flask' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_port_in_use_is_explained(recorder):
    with socket.create_server(("127.0.0.1", 0)) as other:
        ran = recorder("serve", "--port", other.getsockname()[1])
    assert ran.status == 2
    assert "another program is using it" in ran.err


def test_without_a_port_a_taken_one_is_passed_over(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        monkeypatch.setattr(server, "_USUAL_PORT", other.getsockname()[1])
        with server._listen("127.0.0.1", None) as listener:
            assert listener.getsockname() != other.getsockname()


def test_a_store_that_is_no_database_is_explained_before_serving(recorder, tmp_path):
    (tmp_path / "notes").write_text("my shopping list, " * 20)
    ran = recorder("--db", "notes", "serve", "--port", 0)
    assert (ran.status, "is no database" in ran.err) == (2, True)


def test_only_lan_listens_beyond_this_machine(recorder, adapters, asked_to_bind):
    adapters(wlan0="192.168.1.5")
    alone, shared = recorder("serve").out, recorder("serve", "--lan").out
    assert asked_to_bind == ["127.0.0.1", "0.0.0.0"]
    assert "secret" not in alone
    assert re.search(r"http://192.168.1.5:\d+/\?secret=[0-9a-f]{32}\n", shared)


def test_the_wifi_comes_before_containers_and_tunnels(adapters):
    adapters(
        lo="127.0.0.1", docker0="172.17.0.1", virbr0="192.168.122.1", wlan0="10.0.0.9", en5="169.254.3.3"
    )
    assert lan.addresses() == ("10.0.0.9", "192.168.122.1", "172.17.0.1")


def test_lan_without_a_network_says_so(recorder, adapters):
    adapters(lo="127.0.0.1")
    assert "on no network" in recorder("serve", "--lan").err


def test_the_qr_code_is_that_of_the_address_with_its_secret():
    link = "http://192.168.1.5:8000/?secret=" + "a" * 32
    rows = [click.unstyle(line) for line in lan.invitation([link]) if "█" in line or "▀" in line]
    dark = [[mark not in light for mark in row] for row in rows for light in ("█▀", "█▄")]
    wanted = [list(map(bool, row)) for row in segno.make(link).matrix_iter(border=2)]
    assert dark[: len(wanted)] == wanted
