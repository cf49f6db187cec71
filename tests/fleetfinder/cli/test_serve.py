"""Nothing here listens on anything but loopback: the machine's adapters are faked."""

import errno
import io
import os
import re
import socket
import subprocess
import sys
from pathlib import Path

import ifaddr
import pytest
import segno
from streamlit.web import cli as streamlit

from fleetfinder.cli.commands import network
from fleetfinder.page import hosted
from tests.fleetfinder.cli.running import refusal, run


@pytest.fixture(autouse=True)
def started(monkeypatch):
    """The arguments that Streamlit would have been run with."""
    arguments = []
    monkeypatch.setattr(streamlit, "main", lambda given, *_, **__: arguments.extend(given))
    monkeypatch.setattr(os, "_exit", lambda _: None)
    monkeypatch.setattr(os, "environ", os.environ.copy())
    fake_adapters(monkeypatch)
    return arguments


def fake_adapters(monkeypatch, **addresses):
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


def test_by_default_the_app_is_private(started):
    shown = run("app").stdout
    assert {"--server.address=127.0.0.1", "--browser.gatherUsageStats=false"} <= set(started)
    assert (Path(started[1]).parent / ".streamlit" / "config.toml").exists()
    assert "network" not in shown
    assert not hosted.is_hosted()


def test_a_traceback_reaches_the_log():
    """The app's script is swapped for a failure, which Streamlit handles under the command's flags."""
    script = """
from streamlit import error_util
from streamlit.web import bootstrap
from fleetfinder.cli import main
bootstrap.run = lambda *_, **__: error_util.handle_uncaught_app_exception(LookupError("the cause"))
main()
"""
    ran = subprocess.run(
        [sys.executable, "-c", script, "app", "--no-browser"], capture_output=True, text=True
    )
    assert "LookupError: the cause" in ran.stderr


def test_listening_for_others_sets_the_limits_and_opens_no_browser(started):
    shown = run("app", "--listen", "127.0.0.1", "--path", "/Games/fleet/").stdout
    assert {
        "--server.address=127.0.0.1",
        "--server.headless=true",
        "--server.baseUrlPath=Games/fleet",
    } <= set(started)
    assert re.search(r"http://127\.0\.0\.1:\d+/Games/fleet/ ", shown)
    assert (hosted.most_seconds(), hosted.most_sheet_puzzles()) == (60, 24)


@pytest.mark.parametrize("number", [errno.EACCES, 10013])
def test_a_port_that_windows_refuses_is_passed_over(number, monkeypatch):
    def create_server(address, **_):
        if address[1] == network.PORTS[0]:
            raise OSError(number, "Permission denied")
        return io.BytesIO()

    monkeypatch.setattr(socket, "create_server", create_server)
    assert network.free_port("127.0.0.1", None) == network.PORTS[1]
    assert "permission denied" in refusal("app", f"--port={network.PORTS[0]}")


def test_phone_says_who_can_reach_the_app_and_its_code_holds_the_address(started, monkeypatch):
    monkeypatch.setattr(network, "local_addresses", lambda: ["127.0.0.1"])
    shown = run("app", "--phone").stdout
    url, port = re.search(r"(http://127\.0\.0\.1:(\d+))", shown).groups()
    assert "Anyone on it can use the app" in shown
    assert f"--server.port={port}" in started
    drawn = [line for line in shown.splitlines() if set(line) <= set(" ▄▀█")]
    rows = [[int(sign in half) for sign in line] for line in drawn for half in ("▀█", "▄█")]
    assert rows[:-1] == [list(row) for row in segno.make_qr(url).matrix_iter(border=4)]


def test_the_home_network_comes_first_and_a_public_address_is_never_chosen(monkeypatch):
    fake_adapters(
        monkeypatch,
        lo="127.0.0.1",
        docker0="192.168.9.1",
        eth0="203.0.113.5",
        eth1="10.0.0.7",
        eth2=("fe80::1", 0, 2),
        wlan0="192.168.1.20",
    )
    assert network.local_addresses() == ["192.168.1.20", "10.0.0.7", "192.168.9.1"]


def test_a_port_in_use_is_passed_over_unless_it_was_asked_for(started, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Cannot listen on 127.0.0.1:{port}" in refusal("app", f"--port={port}")
        monkeypatch.setattr(network, "PORTS", range(port, port + 50))
        assert f"Port {port} was taken" in run("app").stdout
    assert f"--server.port={port}" not in started


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--phone", "on no local network"),
        ("--address=127.0.0.1", "goes with --phone"),
        ("--phone --address=my-laptop", "not an address"),
        ("--listen=my-laptop", "not an IP address"),
        ("--listen=127.0.0.1 --phone", "not both"),
        ("--path=a?b", "not a path"),
    ],
)
def test_options_that_give_no_address_are_refused(started, options, cause):
    assert cause in refusal("app", *options.split())
    assert not started
