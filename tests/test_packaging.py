"""What pip installs works outside the checkout. These tests download from the package index."""

import json
import os
import shutil
import subprocess
import sys
import tarfile
import tomllib
import venv
import zipfile
from collections.abc import Iterator
from pathlib import Path

import httpx
import pytest
from packaging.requirements import Requirement
from packaging.version import Version
from support.programs import free_port, serving

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"
SCRIPTS = "Scripts" if sys.platform == "win32" else "bin"
# With PYTHONPATH set, the checkout could stand in for a file that the install lacks.
OUTSIDE = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
OUTSIDE["PIP_COMPILE"] = "false"  # most of what is installed is never imported


def run(*command: str | Path, cwd: Path) -> str:
    done = subprocess.run(command, cwd=cwd, env=OUTSIDE, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def uv() -> str:
    found = shutil.which("uv", path=ROOT / ".tools" / "bin") or shutil.which("uv")
    assert found, "uv is missing: run these tests with `python3 run.py test -m slow`"
    return found


@pytest.fixture(scope="module")
def dist(uv: str, tmp_path_factory: pytest.TempPathFactory) -> Path:
    """An sdist and the wheel built from it, so that a file missing from either is missed in the wheel."""
    folder = tmp_path_factory.mktemp("dist")
    run(uv, "build", "--python", sys.executable, "--out-dir", folder, cwd=ROOT)
    return folder


@pytest.fixture(scope="module")
def bullheads(uv: str, dist: Path, tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The command, in a new virtual environment."""
    folder = tmp_path_factory.mktemp("installed")
    venv.create(folder, symlinks=sys.platform != "win32")
    run(uv, "pip", "install", "--python", folder, "pip", next(dist.glob("*.whl")), cwd=folder)
    return folder / SCRIPTS / "bullheads"


@pytest.fixture
def client(bullheads: Path, tmp_path: Path) -> Iterator[httpx.Client]:
    """A client of the installed server, once that is listening."""
    port = free_port()
    command = [bullheads, "serve", "--no-browser", "--port", str(port), "--database", "sqlite:///games.db"]
    with (
        serving(command, port, tmp_path / "server.log", cwd=tmp_path, env=OUTSIDE),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as client,
    ):
        yield client


def test_the_wheel_holds_every_file_of_the_package(dist: Path) -> None:
    source = {
        path.relative_to(ROOT / "src").as_posix()
        for path in (ROOT / "src" / "bullheads").rglob("*")
        if path.is_file() and not {"__pycache__", ".DS_Store", "protocol.d.ts"} & set(path.parts)
    }
    with zipfile.ZipFile(next(dist.glob("*.whl"))) as wheel:
        assert {name for name in wheel.namelist() if ".dist-info/" not in name} == source


def test_the_sdist_holds_the_licence_and_nothing_generated(dist: Path) -> None:
    with tarfile.open(next(dist.glob("*.tar.gz"))) as sdist:
        parts = {part for name in sdist.getnames() for part in name.split("/")}
    assert "LICENSE" in parts
    assert not parts & {".hypothesis", ".tools", ".venv", "__pycache__", "node_modules"}


def test_the_installed_command_replays_a_record(bullheads: Path, tmp_path: Path) -> None:
    result = json.loads(run(bullheads, "replay", CASES / "classic-one-deal.json", "--json", cwd=tmp_path))
    expected = json.loads((CASES / "classic-one-deal.expected.json").read_bytes())
    assert {key: result[key] for key in expected} == expected


def test_the_installed_command_plays(bullheads: Path, tmp_path: Path) -> None:
    """To the end, by offering every card and row for each question."""
    answers = "\n".join(map(str, 30 * [*range(1, 105)]))
    command = [bullheads, "play", "--option", "deals=1", "--seed", "1", "--record", "game.json"]
    subprocess.run(
        command, cwd=tmp_path, env=OUTSIDE, input=answers.encode(), capture_output=True, check=True
    )
    assert json.loads(run(bullheads, "replay", "game.json", "--json", cwd=tmp_path))["finished"]


def test_the_installed_command_ranks_its_20_example_bots(bullheads: Path, tmp_path: Path) -> None:
    flags = ["--examples", "--deals", "100", "--seed", "1", "--records", "records", "--json"]
    result = json.loads(run(bullheads, "league", *flags, cwd=tmp_path))
    *ranked, broken = result["standings"]
    assert (result["deals"], len(ranked), {each["forfeits"] for each in ranked}) == (100, 19, {0})
    assert all(Path(each["bot"]).is_relative_to(bullheads.parents[1]) for each in ranked)
    assert "optimist.py, line 10, it raised IndexError" in broken["fault"]["cause"]
    stopped = json.loads(run(bullheads, "replay", broken["record"], "--json", cwd=tmp_path))
    assert stopped["rows"] == broken["fault"]["position"]["rows"]


def test_numba_has_a_ceiling_just_above_the_tested_version() -> None:
    """The simulator uses its private interfaces, which any release may change."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    numba = next(each for each in map(Requirement, project["dependencies"]) if each.name == "numba")
    locked = tomllib.loads((ROOT / "uv.lock").read_text(encoding="utf-8"))["package"]
    tested = max(Version(package["version"]) for package in locked if package["name"] == "numba")
    assert tested in numba.specifier and f"{tested.major}.{tested.minor + 1}" not in numba.specifier


def test_the_command_given_for_a_missing_extra_installs_it(bullheads: Path, tmp_path: Path) -> None:
    command = [bullheads, "arena", "random", "random", "--cluster", "127.0.0.1:1"]
    refused = subprocess.run(command, cwd=tmp_path, env=OUTSIDE, capture_output=True, text=True)
    assert refused.returncode == 2 and "bullheads[cluster]" in refused.stderr
    subprocess.run(refused.stderr.partition("run: ")[2], shell=True, cwd=tmp_path, env=OUTSIDE, check=True)
    run(bullheads.with_name("python"), "-c", "import bullheads.arena.cluster", cwd=tmp_path)


def test_the_installed_command_serves(client: httpx.Client, tmp_path: Path) -> None:
    assert client.get("/healthz", timeout=30).status_code == 200
    assert "Play against bots" in client.get("/").raise_for_status().text
    assert (tmp_path / "games.db").exists()


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="not a git checkout")
def test_pip_installs_the_last_commit_from_a_git_url(tmp_path: Path) -> None:
    run(
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--target",
        ".",
        f"git+{ROOT.as_uri()}",
        cwd=tmp_path,
    )
    committed = run("git", "ls-tree", "-r", "--name-only", "HEAD:src", cwd=ROOT).splitlines()
    assert committed and all((tmp_path / name).is_file() for name in committed)
    assert "serve" in run(sys.executable, "-m", "bullheads", "--help", cwd=tmp_path)
