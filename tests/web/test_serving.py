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

from tests.web.conftest import Client
from web import lan, server
from web.app import create_app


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
    monkeypatch.setattr(server, "_tune_gc", lambda: None)
    monkeypatch.setattr(server.signal, "signal", lambda *_: None)
    return hosts


@pytest.mark.slow
def test_demo_serves_the_examples_and_puts_none_into_the_store(db):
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
    assert not db.exists()


def test_what_is_made_or_logged_in_the_demo_is_kept(service, db):
    def demo():
        app = create_app(service, examples=server._examples_beside(db))
        app.test_client_class = Client
        return app.test_client()

    first = demo()
    first.submit("/new?game=collectors", {"name": "mine", "player 0": "Ana", "player 1": "Ben"})
    for name in ("mine", "game3"):
        assert first.post(f"/api/events/{name}", json={"line": "note keep me"}).status_code == 201
    assert [stored.name for stored in service.store().matches()] == ["mine"]
    again = demo()
    assert all("keep me" in again.get(f"/api/events/{name}").text for name in ("mine", "game3"))
    simulated = {row["name"]: row["simulated"] for row in again.get("/api/matches").json["matches"]}
    assert (simulated["mine"], simulated["game3"]) == (False, True)


@pytest.mark.slow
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


@pytest.mark.parametrize(
    "virtual",
    [
        "Hyper-V Virtual Ethernet Adapter",
        "VMware Virtual Ethernet Adapter for VMnet8",
        "bridge100",
        "Unheard of",
    ],
)
def test_the_qr_code_holds_no_virtual_adapter_of_windows_or_macos(adapters, virtual):
    adapters(
        **{virtual: "192.168.56.1", "TAP-Windows Adapter V9": "192.168.9.6", "Realtek PCIe GbE": "10.0.0.9"}
    )
    assert lan.addresses()[0] == "10.0.0.9"


def test_a_port_that_a_demo_answers_is_taken_though_the_system_would_share_it(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as demo:
        monkeypatch.setattr(server, "_USUAL_PORT", demo.getsockname()[1])
        monkeypatch.setattr(socket, "create_server", lambda address: address)
        assert server._listen("0.0.0.0", None) == ("0.0.0.0", 0)
