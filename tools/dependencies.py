"""Check what pyproject.toml and uv.lock promise about the libraries. It downloads from the package index.

python3 tools/dependencies.py            both checks
python3 tools/dependencies.py wheels     no system and Python that the README names needs a compiler
python3 tools/dependencies.py lowest     the oldest version allowed of each library passes tests/smoke.py

It needs the uv that `python3 run.py test` puts in .tools.
"""

import os
import re
import subprocess
import sys
import tempfile
import tomllib
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
UV = ROOT / ".tools" / "bin" / "uv"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]

PYTHONS = ["3.11", "3.12", "3.13", "3.14", "3.15"]
SYSTEMS = {
    "x86_64-manylinux_2_28": PYTHONS,
    "aarch64-manylinux_2_28": PYTHONS,
    "aarch64-apple-darwin": PYTHONS,
    "x86_64-apple-darwin": PYTHONS[:3],  # Numba has no wheel for a later Python on Intel Macs
    "x86_64-pc-windows-msvc": PYTHONS,
}
# http-ece, which pywebpush needs, has no wheel. It is plain Python, so building it takes no compiler.
WHEELS_ONLY = ["--only-binary", ":all:", "--no-binary", "http-ece"]


def uv(*arguments: str | Path) -> str:
    """What went wrong, if anything."""
    done = subprocess.run([UV, "--quiet", *arguments], cwd=ROOT, capture_output=True, text=True, check=False)
    return (done.stderr or f"uv ended with status {done.returncode}") if done.returncode else ""


def missing_wheels(system: str, python: str, locked: Path) -> list[str]:
    target = ["--python", sys.executable, "--python-platform", system, "--python-version", python]
    newest = locked.with_name(f"pylock.{system}-{python.replace('.', '')}.toml")

    def dry_run(packages: Path) -> str:
        flags = ["--dry-run", *WHEELS_ONLY, "--target", str(locked.parent / newest.stem)]
        return uv("pip", "install", *target, *flags, "--requirements", packages)

    # Like pip, this takes the newest version that is allowed, whether or not it has a wheel.
    if fault := uv("pip", "compile", "pyproject.toml", "--all-extras", *target, "--output-file", newest):
        return [fault]
    # uv would hold that line against this Python rather than the target.
    newest.write_text(re.sub(r"(?m)^requires-python.*", "", newest.read_text()))
    faults = {"run.py": dry_run(locked), "pip install": dry_run(newest)}
    return [f"{way} on {system} with Python {python}: {fault}" for way, fault in faults.items() if fault]


def check_wheels(scratch: Path) -> list[str]:
    locked = scratch / "pylock.toml"
    # What `run.py test` installs includes all that `run.py serve` does.
    flags = ["--frozen", "--no-default-groups", "--group=test", "--no-emit-project"]
    if fault := uv("export", *flags, "--output-file", locked):
        return [fault]
    targets = [(system, python) for system, pythons in SYSTEMS.items() for python in pythons]
    with ThreadPoolExecutor(2) as threads:
        return list(chain(*threads.map(lambda target: missing_wheels(*target, locked), targets)))


def check_lowest(scratch: Path) -> list[str]:
    """Each bound becomes a pin, as a resolver would quietly pass over one that cannot be installed."""
    extras = (line for lines in PROJECT["optional-dependencies"].values() for line in lines)
    pins = [line.replace(">=", "==", 1) for line in (*PROJECT["dependencies"], *extras)]
    python = scratch / "venv" / "bin" / "python"
    if fault := (
        uv("venv", "--python", sys.executable, scratch / "venv")
        or uv("pip", "install", "--python", python, *WHEELS_ONLY, *pins, "pytest", "pytest-timeout")
        or uv("pip", "install", "--python", python, "--no-deps", "--editable", ROOT)
    ):
        return [fault]
    # Another Numba would overwrite the usual cache of compiled code.
    variables = os.environ | {"NUMBA_CACHE_DIR": str(scratch / "compiled")}
    command = [str(python), "-m", "pytest", "-q", "--disable-warnings", "tests/smoke.py"]
    failed = subprocess.call(command, cwd=ROOT, env=variables)
    return ["tests/smoke.py fails with the oldest versions allowed."] if failed else []


CHECKS = {"wheels": check_wheels, "lowest": check_lowest}

if __name__ == "__main__":
    if not set(names := sys.argv[1:] or list(CHECKS)) <= CHECKS.keys():
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor() as threads:
        all_faults = list(chain(*threads.map(lambda name: CHECKS[name](Path(folder)), names)))
    sys.exit("\n".join(all_faults) or None)
