"""The `app` command: start the web app, for this machine or for a phone on the same network."""

import errno
import ipaddress
import os
import socket
from contextlib import redirect_stdout
from importlib.resources import files
from pathlib import Path
from typing import Annotated

import typer

from fleetfinder.cli.conversation import refusing
from fleetfinder.cli.screen import console, say
from gameboard import InputError
from gameboard.errors import quoted
from gameboard.words import joined

THIS_MACHINE = "127.0.0.1"
PORTS = range(8501, 8601)

# In the order in which home routers use them.
_HOME_NETWORKS = tuple(map(ipaddress.IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
# Adapters of containers, virtual machines and tunnels, which no phone can reach.
_VIRTUAL = (
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "virtual",
    "vmnet",
    "vmware",
    "vbox",
    "tun",
    "tap",
    "wg",
)


def app(
    port: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=65535, help=f"Else the first free one from {PORTS[0]}."),
    ] = None,
    phone: Annotated[
        bool, typer.Option("--phone", help="Open the app to your local network, and show a QR code.")
    ] = False,
    address: Annotated[
        str | None, typer.Option(metavar="IP", help="With --phone: which of this machine's addresses to use.")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the app in your browser.")] = True,
) -> None:
    """Start the web app. Only this machine can reach it, unless you pass --phone."""
    with refusing():
        if address is not None and not phone:
            raise InputError("--address goes with --phone.")
        host, *others = _phone_addresses(address) if phone else [THIS_MACHINE]
        port = _free_port(host, port)
    url = f"http://{host}:{port}"
    if phone:
        say(
            ("Open to your local network. ", "bold yellow"),
            "Anyone on it can use the app; there is no password.",
        )
        say("On a phone on the same Wi-Fi, scan this code or type the address.")
        _show_code(url)
        if others:
            say(f"If the phone cannot connect, try --address {joined(others, 'or')}.")
    say("Fleetfinder is at ", (url, "bold"), " (Ctrl-C stops it)")
    _run_streamlit(host, port, browser=browser)


def local_addresses() -> list[str]:
    """This machine's addresses on home networks, the likeliest first. Finding them sends nothing."""
    import ifaddr

    ranked = [
        (any(sign in adapter.nice_name.lower() for sign in _VIRTUAL), rank, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        for rank, network in enumerate(_HOME_NETWORKS)
        if isinstance(ip.ip, str) and ipaddress.IPv4Address(ip.ip) in network
    ]
    return [address for *_, address in sorted(ranked)]


def _phone_addresses(chosen: str | None) -> list[str]:
    if chosen is None:
        if found := local_addresses():
            return found
        raise InputError("This machine is on no local network. Join the phone's Wi-Fi, or give --address.")
    try:
        if not ipaddress.IPv4Address(chosen).is_unspecified:
            return [chosen]
    except ValueError:
        pass
    raise InputError(f"{quoted(chosen)} is not an address that a phone can open, such as 192.168.1.20.")


def _free_port(host: str, wanted: int | None) -> int:
    for port in [wanted] if wanted else PORTS:
        try:
            socket.create_server((host, port)).close()
        except OSError as error:
            if wanted or error.errno != errno.EADDRINUSE:
                raise InputError(
                    f"Cannot listen on {host}:{port}: {os.strerror(error.errno or 0).lower()}."
                ) from None
        else:
            return port
    raise InputError(f"Ports {PORTS[0]} to {PORTS[-1]} are all in use. Give another with --port.")


def _show_code(url: str) -> None:
    """Black on white, whatever the terminal's colours. Half blocks fit two rows of the code in a line."""
    import segno

    out = console()
    rows = [list(row) for row in segno.make_qr(url).matrix_iter(border=4)]
    if out.options.ascii_only:
        lines = ["".join("##" if dark else "  " for dark in row) for row in rows]
    else:
        pairs = zip(rows[::2], [*rows[1::2], rows[0]], strict=False)
        lines = ["".join(" ▄▀█"[2 * up + down] for up, down in zip(*pair, strict=True)) for pair in pairs]
    for line in lines:
        out.print(line, style="#000000 on #ffffff")


def _run_streamlit(host: str, port: int, *, browser: bool) -> None:
    """Streamlit finds the theme beside the script. Flags outrank any settings of the user's own."""
    from streamlit.web import cli

    package = Path(str(files("fleetfinder")))
    script = package / "_launch" / "app.py"
    flags = {
        "server.address": host,
        "server.port": port,
        "server.showEmailPrompt": False,
        "browser.gatherUsageStats": False,
        "logger.hideWelcomeMessage": True,
        "logger.level": "warning",
        **({} if browser else {"server.headless": True}),
    }
    arguments = [f"--{name}={str(value).lower()}" for name, value in flags.items()]
    script = script if script.exists() else package.parent / "app.py"
    # Streamlit prints a line before it stops, and never stops if that fails, as when Ctrl-C has ended a pipe.
    with Path(os.devnull).open("w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
        cli.main(["run", str(script), *arguments], "streamlit", standalone_mode=False)
    os._exit(0)  # A normal exit would wait for any engine that is still at work for a page.
