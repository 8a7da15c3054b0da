"""What Docker would do with the Dockerfile and compose.yaml, done in a folder and on loopback."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from string import Template

import yaml

from support.programs import eventually, free_port, need, serving

ROOT = Path(__file__).parents[2]

# No certificate authority is asked, and this machine's trust store is left alone.
_CADDY_AT_HOME = """
	local_certs
	skip_install_trust
	default_bind 127.0.0.1
	http_port {http_port}
	https_port {https_port}
"""


def services(**settings):
    """Those of compose.yaml, given these lines of `.env`."""
    text = (ROOT / "compose.yaml").read_text(encoding="utf-8")
    filled = re.sub(r"\$\{(\w+):[-?][^}]*\}", lambda gap: settings.get(gap[1], ""), text)
    return yaml.safe_load(filled)["services"]


class Image:
    """The Dockerfile's steps, with its folders below `folder`, and with this Python and this user."""

    def __init__(self, folder):
        self.folder, self.port, self.said = folder, free_port(), {}
        self._context = set((ROOT / ".dockerignore").read_text().splitlines())
        (folder / "bin").mkdir()
        (folder / "bin" / "python").symlink_to(Path(sys.executable).resolve())
        for line in (ROOT / "Dockerfile").read_text(encoding="utf-8").splitlines():
            if line and not line.startswith("#"):
                self._follow(*line.split(" ", 1))

    def here(self, text):
        text = re.sub(r"/(opt/bullheads|build|data)\b", lambda path: f"{self.folder}{path[0]}", text)
        own = {"-o 65534 -g 65534": f"-o {os.getuid()} -g {os.getgid()}", "0.0.0.0": "127.0.0.1"}
        for old, new in {**own, "6066": str(self.port)}.items():
            text = re.sub(rf"(?<![\w-]){re.escape(old)}\b", new, text)
        return text

    def run(self, command):
        return subprocess.run(command, shell=isinstance(command, str), cwd=self.cwd, env=self.environment)

    def is_healthy(self):
        return self.run(json.loads(self.said["HEALTHCHECK"].partition(" CMD ")[2])).returncode == 0

    @contextmanager
    def started(self, service, log):
        command = [*json.loads(self.said["ENTRYPOINT"]), *service["command"]]
        with serving(command, self.port, log, cwd=self.cwd, env=self.environment | service["environment"]):
            yield

    def _follow(self, instruction, rest):
        rest = self.here(rest)
        match instruction:
            case "FROM":
                shutil.rmtree(self.folder / "build", ignore_errors=True)  # a stage keeps only what it copies
                # The rest stays, as it may say where packages come from.
                kept = {
                    name: value
                    for name, value in os.environ.items()
                    if not name.startswith(("PYTHON", "NUMBA"))
                }
                self.environment = kept | {"PATH": f"{self.folder / 'bin'}{os.pathsep}{os.defpath}"}
                self.cwd = self.folder
            case "WORKDIR":
                self.cwd = Path(rest)
                self.cwd.mkdir(exist_ok=True)
            case "ENV":
                pairs = shlex.split(Template(rest).substitute(self.environment))
                self.environment.update(pair.split("=", 1) for pair in pairs)
            case "COPY":
                self._copy(*rest.split())
            case "RUN":
                self.run(rest).check_returncode()
            case _:
                assert instruction in ("USER", "VOLUME", "EXPOSE", "HEALTHCHECK", "ENTRYPOINT")
                self.said[instruction] = rest

    def _copy(self, *words):
        *sources, target = words
        if sources[0] == "--from=build":
            assert sources[1:] == [target] and Path(target).is_dir()
            return
        for source in sources:
            assert f"!{source}" in self._context, f".dockerignore leaves {source} out"
            if (ROOT / source).is_dir():
                shutil.copytree(
                    ROOT / source, self.cwd / target, ignore=shutil.ignore_patterns("__pycache__")
                )
            else:
                shutil.copy(ROOT / source, self.cwd / target)


@contextmanager
def caddy(folder, service, port, server_port, log):
    """Runs the real Caddyfile, and gives the file of the authority that signs its certificates."""
    text = (ROOT / "Caddyfile").read_text(encoding="utf-8")
    assert text.startswith("{\n\tadmin off\n") and text.count("bullheads:6066") == 1
    text = "{" + _CADDY_AT_HOME.format(http_port=free_port(), https_port=port) + text[1:]
    (folder / "Caddyfile").write_text(text.replace("bullheads:6066", f"127.0.0.1:{server_port}"))
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    command = [need("caddy", "caddy"), "run", "--config", "Caddyfile", "--adapter", "caddyfile"]
    with serving(command, port, log, cwd=folder, env=homes | service["environment"]):
        eventually(lambda: "certificate obtained successfully" in log.read_text())
        yield folder / "caddy/pki/authorities/local/root.crt"
