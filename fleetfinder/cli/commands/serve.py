"""The `app` command, for this machine, a phone on the same network or a host; and `compile`."""

import os
import re
import time
from contextlib import redirect_stdout
from importlib.resources import files
from pathlib import Path
from typing import Annotated

import typer

from fleetfinder import compiling
from fleetfinder.cli.commands import network
from fleetfinder.cli.conversation import refusing
from fleetfinder.cli.show.screen import console, say
from fleetfinder.page import hosted
from gameboard import InputError
from gameboard.errors import quoted
from gameboard.words import joined


def app(
    port: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=65535, help=f"Else the first free one from {network.PORTS[0]}."),
    ] = None,
    phone: Annotated[
        bool, typer.Option("--phone", help="Open the app to your local network, and show a QR code.")
    ] = False,
    address: Annotated[
        str | None, typer.Option(metavar="IP", help="With --phone: which of this machine's addresses to use.")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the app in your browser.")] = True,
    listen: Annotated[
        str | None,
        typer.Option(metavar="IP", help="Host the app for others on this address: 0.0.0.0 in a container."),
    ] = None,
    path: Annotated[str, typer.Option(metavar="NAME", help="Serve the app under /NAME/, for a proxy.")] = "",
) -> None:
    """Start the web app. Only this machine can reach it, unless you pass --phone or --listen."""
    with refusing():
        host, *others = _addresses(phone, address, listen)
        path = _sub_path(path)
        chosen = network.free_port(host, port)
    url = f"http://{f'[{host}]' if ':' in host else host}:{chosen}{path}"
    if phone:
        _invite_phones(url, others)
    say("Fleetfinder is at ", (url, "bold"), " (Ctrl-C stops it)")
    if port is None and chosen != network.PORTS[0]:
        say(
            (f"Port {network.PORTS[0]} was taken. ", "bold yellow"),
            "A browser keeps saved games by address, so those saved on that port will not be listed here. "
            "They are back once it is free, and Export and Import move them.",
        )
    if listen is not None:
        os.environ.setdefault(hosted.VARIABLE, "1")
        say("Anyone who can reach that address can use the app; there is no password.")
    _run_streamlit(host, chosen, path, browser=browser and listen is None)


def compile_ahead() -> None:
    """Compile every engine now, so that nobody waits for that later."""
    from gameboard.compiled import cache

    for part in compiling.PARTS:
        start = time.monotonic()
        compiling.warm_up(part)
        say(f"Ready for {part}, in {time.monotonic() - start:.0f} s.")
    with refusing():
        if not cache.is_writable():
            raise InputError("The result cannot be kept. Set NUMBA_CACHE_DIR to a writable folder with room.")


def _addresses(phone: bool, address: str | None, listen: str | None) -> list[str]:
    """The one to listen on, then any others that a phone might need."""
    if address is not None and not phone:
        raise InputError("--address goes with --phone.")
    if phone and listen is not None:
        raise InputError("Give --phone or --listen, not both.")
    if phone:
        return network.phone_addresses(address)
    return [network.THIS_MACHINE if listen is None else network.listening_address(listen)]


def _sub_path(given: str) -> str:
    """Empty, or with a slash at each end."""
    path = given.strip("/")
    if path and not re.fullmatch(r"[\w-]+(/[\w-]+)*", path, re.ASCII):
        raise InputError(f"{quoted(given)} is not a path. Use letters, digits and dashes: games/fleetfinder.")
    return path and f"/{path}/"


def _invite_phones(url: str, other_addresses: list[str]) -> None:
    say(
        ("Open to your local network. ", "bold yellow"), "Anyone on it can use the app; there is no password."
    )
    say("On a phone on the same Wi-Fi, scan this code or type the address.")
    _show_code(url)
    if other_addresses:
        say(f"If the phone cannot connect, try --address {joined(other_addresses, 'or')}.")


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


def _run_streamlit(host: str, port: int, path: str, *, browser: bool) -> None:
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
        "logger.enableRich": False,  # Rich would print tracebacks to the output, which is dropped below.
        **({} if browser else {"server.headless": True}),
    }
    arguments = [f"--{name}={str(value).lower()}" for name, value in flags.items()]
    arguments += [f"--server.baseUrlPath={path.strip('/')}"] if path else []
    script = script if script.exists() else package.parent / "app.py"
    # Streamlit prints a line before it stops, and never stops if that fails, as when Ctrl-C has ended a pipe.
    with Path(os.devnull).open("w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
        cli.main(["run", str(script), *arguments], "streamlit", standalone_mode=False)
    os._exit(0)  # A normal exit would wait for any engine that is still at work for a page.
