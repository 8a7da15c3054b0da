"""Set up Bullheads in this folder and run it. Needs only Python 3.11 or later.

python3 run.py serve [FLAGS]   host tables for your network; FLAGS go to `bullheads serve --lan`
python3 run.py test [ARGS]     run all but the slow tests; ARGS go to pytest

Everything that Python needs is installed into .tools and .venv, beside this file.
"""

import sys

# An old Python must get this far, so this file uses no syntax newer than 3.6.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        f"Bullheads needs Python 3.11 or later, and this is {sys.version.split()[0]}. "
        "Get a newer one from https://www.python.org/downloads/"
    )

import hashlib
import importlib.util
import os
import platform
import shutil
import signal
import subprocess
import tempfile
import tomllib
import urllib.request
import zipfile
from pathlib import Path
from typing import NoReturn

UV_VERSION = "0.13.15"
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")

WINDOWS = sys.platform == "win32"
ROOT = Path(__file__).resolve().parent
UV = ROOT / ".tools" / "bin" / ("uv.exe" if WINDOWS else "uv")
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if WINDOWS else "bin/python")
BULLHEADS = PYTHON.with_name("bullheads.exe" if WINDOWS else "bullheads")


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def succeeds(*command: str | Path, **variables: str) -> bool:
    return subprocess.call(command, cwd=ROOT, env=os.environ | variables) == 0


def version_of(program: str | Path) -> list[str]:
    """The words that `program --version` prints; none if it is missing or broken."""
    try:
        return subprocess.check_output([program, "--version"], stderr=subprocess.DEVNULL, text=True).split()
    except (OSError, subprocess.CalledProcessError):
        return []


def find_pip(scratch: Path) -> list[str]:
    """A command that runs pip. Debian's Python has none, so there the locked one runs from its wheel."""
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    lock = tomllib.loads((ROOT / "uv.lock").read_text(encoding="utf-8"))
    wheel = next(package for package in lock["package"] if package["name"] == "pip")["wheels"][0]
    try:
        with urllib.request.urlopen(wheel["url"], timeout=60) as response:
            content = response.read()
    except OSError as error:
        sys.exit(f"Could not download pip ({error}). Check the connection, or install python3-pip.")
    if f"sha256:{hashlib.sha256(content).hexdigest()}" != wheel["hash"]:
        sys.exit("The download of pip does not match its checksum in uv.lock. Please try again.")
    (scratch / "pip.whl").write_bytes(content)
    return [sys.executable, str(scratch / "pip.whl" / "pip")]


def install_uv() -> None:
    """Take uv's one program out of its wheel, which needs no `venv` module and leaves the system alone."""
    say("Getting uv, the installer...")
    UV.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=UV.parent) as folder:
        scratch = Path(folder)
        flags = ["--quiet", "--disable-pip-version-check", "--only-binary=:all:", "--dest", folder]
        if not succeeds(*find_pip(scratch), "download", *flags, f"uv=={UV_VERSION}"):
            sys.exit("Could not download uv from PyPI. The first run needs the internet.")
        with zipfile.ZipFile(next(scratch.glob("uv-*.whl"))) as wheel:
            program = Path(wheel.extract(f"uv-{UV_VERSION}.data/scripts/{UV.name}", scratch))
        program.chmod(0o755)
        program.replace(UV)


def install_packages(group: str) -> None:
    """Add the locked packages to .venv. Nothing is removed, so that serving keeps the test tools."""
    if sys.platform == "darwin" and platform.machine() == "x86_64" and sys.version_info >= (3, 14):
        sys.exit("On an Intel Mac, Bullheads needs Python 3.11 to 3.13: Numba has no build for a later one.")
    if UV_VERSION not in version_of(UV):
        install_uv()
    flags = ["--frozen", "--inexact", "--no-default-groups", "--no-active", f"--group={group}"]
    # Naming an interpreter other than its own would make uv rebuild a working .venv.
    if not PYTHON.exists():
        flags.append(f"--python={sys.executable}")
    if not succeeds(UV, "sync", *flags, UV_PROJECT_ENVIRONMENT=str(VENV)):
        sys.exit("Could not install the packages; the cause is above. The first run needs the internet.")


def chromium_on_path() -> str | None:
    for path in filter(None, map(shutil.which, BROWSERS)):
        # Ubuntu's may be a stub that only asks for a snap. On Windows, `--version` opens a window.
        if WINDOWS or version_of(path):
            return path
    return None


def is_root_on_debian() -> bool:
    try:
        return platform.freedesktop_os_release()["ID"] == "debian" and os.geteuid() == 0
    except OSError:
        return False


def get_chromium() -> str | None:
    """Make sure that there is a browser, and give its path; None stands for Playwright's own."""
    path = chromium_on_path()
    if not path and is_root_on_debian():
        say("Getting Debian's Chromium for the browser tests...")
        # An update can fail on one stale source and still list the package.
        succeeds("apt-get", "update", "-qq")
        succeeds("apt-get", "install", "-qq", "chromium", DEBIAN_FRONTEND="noninteractive")
        path = chromium_on_path()
    if not path and not succeeds(PYTHON, "-m", "playwright", "install", "chromium"):
        sys.exit("Could not get a browser. Put Chromium on the PATH, or its path in BULLHEADS_CHROMIUM.")
    return path


def become(*command: str | Path) -> NoReturn:
    """Hand over to the command, so that it gets the signals and its exit status is ours."""
    if not WINDOWS:
        os.execv(command[0], command)
    # Windows cannot replace a process. Its console sends Ctrl-C to the child too, so only wait.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def serve(flags: list[str]) -> NoReturn:
    install_packages("pip")
    become(BULLHEADS, "serve", "--lan", *flags)


def test(arguments: list[str]) -> NoReturn:
    install_packages("test")
    chromium = os.environ.pop("BULLHEADS_CHROMIUM", None) or get_chromium()
    if chromium:
        os.environ["BULLHEADS_CHROMIUM"] = chromium
    os.chdir(ROOT)
    become(PYTHON, "-m", "pytest", "-m", "not slow", "-n", "2", "--dist", "worksteal", *arguments)


def main() -> None:
    command = sys.argv[1] if len(sys.argv) > 1 else ""
    if command == "serve":
        serve(sys.argv[2:])
    elif command == "test":
        test(sys.argv[2:])
    elif command in ("-h", "--help"):
        print(__doc__)
    else:
        say(f"Say `serve` or `test`.\n\n{__doc__}")
        sys.exit(2)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
