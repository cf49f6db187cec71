"""Run the Dockerfile's own commands without a container engine, in an empty folder and environment.

Debian's Python stands in for the base image, and the folder for its root.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path
from string import Template

CHECKOUT = Path(__file__).parents[2]
FOR_PIP = ("PIP_", "HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY", "SSL_CERT", "REQUESTS_CA")


def instructions():
    text = (CHECKOUT / "Dockerfile").read_text(encoding="utf-8").replace("\\\n", "")
    return [line.split(" ", 1) for line in text.splitlines() if line and not line.startswith("#")]


class Image:
    def __init__(self, root):
        self.root, self.folder, self.as_user, self.entry_point = root, root, [], []
        self.settings = {"PATH": "/usr/bin:/bin", "LANG": "C.UTF-8", "HOME": str(Path.home())}
        for name, argument in instructions():
            getattr(self, f"_{name.lower()}")(re.sub(r"(?<![\w.])/app\b", f"{root}/app", argument))

    def start(self, port, *options):
        """The entry point, on loopback."""
        swaps = {"0.0.0.0": "127.0.0.1", "8501": str(port)}
        assert swaps.keys() <= set(self.entry_point)
        command = [*self.as_user, *(swaps.get(word, word) for word in self.entry_point), *options]
        return subprocess.Popen(command, cwd=self.folder, env=self.settings)

    def _from(self, base):
        version = subprocess.check_output(["python3", "--version"], env=self.settings, text=True)
        print(f"  {version.strip()} stands in for {base}", flush=True)

    def _workdir(self, folder):
        self.folder = Path(folder)
        self.folder.mkdir()

    def _copy(self, places):
        source, target = places.split()
        ignored = [line.removeprefix("**/") for line in (CHECKOUT / ".dockerignore").read_text().split()]
        shutil.copytree(CHECKOUT / source, self.folder / target, ignore=shutil.ignore_patterns(*ignored))

    def _run(self, script):
        if script.startswith("apt-get"):  # That would change this machine, which must have the packages.
            script = "xargs -a source/packages.txt dpkg --status > /dev/null"
        for_pip = {name: value for name, value in os.environ.items() if name.upper().startswith(FOR_PIP)}
        command = [*self.as_user, "/bin/sh", "-c", script]
        subprocess.run(command, cwd=self.folder, env=self.settings | for_pip, check=True)

    def _env(self, pairs):
        for pair in shlex.split(pairs):
            name, value = pair.split("=", 1)
            self.settings[name] = Template(value).substitute(self.settings)

    def _user(self, numbers):
        user, group = numbers.split(":")
        if os.geteuid() == 0:
            self.as_user = ["/usr/bin/setpriv", f"--reuid={user}", f"--regid={group}", "--clear-groups"]

    def _expose(self, port):
        self.port = port

    def _entrypoint(self, words):
        self.entry_point = json.loads(words)
        assert self.port in self.entry_point
