"""Follow docs/hosting.md on loopback: the Dockerfile's commands, then nginx with our recipe, then a phone."""

import shutil
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urljoin

from playwright.sync_api import sync_playwright

from benchmarks.driver import Tab, launch, spare_port, wait_until_listening
from tests.hosting.replay import CHECKOUT, Image

HOST = "games.example"


def start_nginx(place, port, app_port):
    """The recipe as it is shipped, but for its two ports. It follows a default site, such as Debian's."""
    recipe = (CHECKOUT / "hosting/nginx.conf").read_text(encoding="utf-8")
    assert "listen 80;" in recipe
    recipe = recipe.replace("listen 80;", f"listen 127.0.0.1:{port};").replace(":8501", f":{app_port}")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {place}/{kind};" for kind in kinds)
    sites = f"server {{ listen 127.0.0.1:{port} default_server; return 404; }}\n{recipe}"
    settings = place / "nginx.conf"
    settings.write_text(
        f"daemon off; pid {place}/pid; events {{}} http {{ access_log off; {scratch} {sites} }}"
    )
    return subprocess.Popen([shutil.which("nginx") or "/usr/sbin/nginx", "-e", "stderr", "-c", settings])


def play(address):
    with sync_playwright() as playwright:
        browser = launch(playwright, f"--host-resolver-rules=MAP {HOST} 127.0.0.1")
        page = browser.new_page(viewport={"width": 360, "height": 640}, has_touch=True)
        tab = Tab(page, address).open()
        assert "21%" in tab.text("headline")
        assert tab.tap("E5").marks() == {"E5": "miss"}
        assert page.url.startswith(f"{address}/?g="), page.url
        link = page.url.removeprefix(address)
        page.reload()
        assert tab.settled().marks() == {"E5": "miss"}
        assert Tab(browser.new_page(), address).open(link).marks() == {"E5": "miss"}

        assert (
            page.evaluate("async long => (await fetch(long)).status", f"{address}/?g={'a' * 30_000}") == 200
        )

        found = page.context.new_cdp_session(page).send("Page.getAppManifest")
        manifest = found["manifest"]
        assert (manifest["name"], manifest["startUrl"], found["errors"]) == ("Fleetfinder", f"{address}/", [])
        touch_icon = page.locator('link[rel="apple-touch-icon"]').get_attribute("href")
        for icon in (touch_icon, urljoin(found["url"], "icon-512.png")):
            assert page.evaluate("async icon => (await (await fetch(icon)).blob()).type", icon) == "image/png"

        tab.press("More", "Review").panel.locator(".main-svg").first.wait_for()  # Plotly's script is found.

        for path in ("/solitaire", "/nurikabe"):
            assert tab.open(path).press("Hint").text("notice")


def kernels_in(place):
    return {path: path.stat().st_uid for path in place.rglob("*.nbc")}


def main():
    with ExitStack() as tidy:
        place = Path(tidy.enter_context(tempfile.TemporaryDirectory()))
        place.chmod(0o755)
        image = Image(place)
        compiled = kernels_in(place)
        assert compiled, "The image holds no compiled kernels."
        assert 0 not in compiled.values(), "The kernels were compiled as root."
        print("  the Dockerfile's commands work", flush=True)

        app_port, port = spare_port(), spare_port()
        servers = {app_port: image.start(app_port, "--path", "fleetfinder")}
        tidy.callback(lambda: [(server.terminate(), server.wait()) for server in servers.values()])
        servers[port] = start_nginx(place, port, app_port)
        for number, server in servers.items():
            wait_until_listening(server, number)
        play(f"http://{HOST}:{port}/fleetfinder")
        late = kernels_in(place).keys() - compiled.keys()
        assert not late, f"`fleetfinder compile` left out {late}."
        print("  the app works behind nginx, under a host name and a sub-path", flush=True)


if __name__ == "__main__":
    main()
