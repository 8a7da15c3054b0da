import os
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from terminals import PLAY, piped

from bullheads import BullheadsError
from bullheads.coach.verdict import verdict
from bullheads.engine.variants import VARIANTS
from bullheads.formats.record_file import read_record
from bullheads.games.coaching import review
from bullheads.games.levels import warm_up
from bullheads.terminal.recorder import Recorder

slow = pytest.mark.slow


@slow
def test_a_seed_repeats_a_game_from_a_pipe_whatever_typos_come_between():
    flags = ["--seed", "3", "--option", "deals=2", "--option", "hand_size=3"]
    numbers = "".join(f"{number}\n" for number in range(105)) * 12
    for file, typed in (
        ("a.json", numbers),
        ("b.json", f"hlep\n\nwhat\x1b[2J\ncards\nlast\nscores\n{numbers}"),
    ):
        run = subprocess.run([*PLAY, *flags, "--record", file], input=typed, text=True, capture_output=True)
        assert (run.returncode, run.stderr) == (0, "")
        assert "After deal 1" in run.stdout and "Game over" in run.stdout
        assert f"The record is in {file}" in run.stdout
    assert "quit: save the record" in run.stdout and "\x1b" not in run.stdout
    assert read_record("a.json").finished
    assert Path("a.json").read_bytes() == Path("b.json").read_bytes()


@slow
@pytest.mark.parametrize(
    "flags",
    [
        *(f"--variant {name.title()} --players 3" for name in VARIANTS),
        "--option even_odd=true",
        "--variant category-5 --option draft=true --option hand_size=3",
    ],
)
def test_each_kind_of_question_can_be_answered(flags):
    with piped(*flags.split(), "--seed", 1, "--option", "deals=1", "--record", "game.json") as player:
        while player.answer():
            pass
        assert player.end() == 0
    assert "not a choice" not in player.heard
    assert read_record("game.json").finished


@pytest.mark.parametrize(
    "how", [None, pytest.param(signal.SIGINT, marks=slow), pytest.param(signal.SIGTERM, marks=slow)]
)
def test_a_game_that_is_broken_off_is_saved(how):
    with piped("--seed", 1, "--name", "Ann", "--record", "games/") as player:
        player.answer()
        player.read_to("Cards of this turn")
        if how:
            player.process.send_signal(how)
            player.process.wait()
        assert player.end() == (130 if how else 0)
    (path,) = Path("games").glob("*.json")
    assert str(path) in player.heard and "Traceback" not in player.heard
    assert read_record(path).players[0] == "Ann" and read_record(path).history[0].moves


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--variant chess", "chess"),
        ("--players 11", "11"),
        ("--bot clever", "clever"),
        ("--bot expert:x", "budget"),
        ("--bot expert --option even_odd=true", "Choose from: random, rollout, casual."),
        ("--option hand_size=99", "hand_size"),
        ("--name=", "name"),
        ("--record missing/game.json", "cannot be written"),
        ("--record old.json", "--overwrite"),
        ("--record -", "a file or a folder"),
        ("--join BCDFGH", "link looks like"),
        ("--join x --seed 0", "--seed"),
        ("--watch", "--join"),
    ],
)
def test_bad_input_is_refused_before_play(run, flags, cause):
    Path("old.json").write_text("mine")
    status, output, errors = run("play", *flags.split())
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert cause in errors
    assert [path.read_text() for path in Path().glob("*.json")] == ["mine"]


@slow
@pytest.mark.parametrize("just_installed", [True, False])
def test_the_coach_answers_to_its_word_and_the_record_can_be_reviewed(run, monkeypatch, just_installed):
    warm_up("expert")
    warm_up("rollout")
    with monkeypatch.context() as patch:
        if just_installed:
            patch.setenv("NUMBA_CACHE_DIR", str(Path("empty").resolve()))
        with piped("--seed", 1, "--option", "hand_size=3", "--record", "game.json") as player:
            player.type("coach")
            card, mark = player.read_to(r"^Play (\d+): (Best, Lead|First impression)").groups()
            assert (mark == "First impression") == just_installed
            player.type(card)
            assert player.end() == 0
    for command in ("replay", "review"):
        assert run(command, "game.json")[0] == 0


def test_a_last_slash_makes_a_folder_for_the_records():
    for _ in range(2):
        Recorder("games/").save(1, b"{}")
    assert len(list(Path("games").glob("*.json"))) == 2


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
def test_a_disk_that_fills_up_keeps_the_deals_saved_before(tmp_path, monkeypatch):
    import resource

    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    recorder, limits = Recorder("game.json"), resource.getrlimit(resource.RLIMIT_FSIZE)
    recorder.save(1, b"one deal")
    resource.setrlimit(resource.RLIMIT_FSIZE, (10, limits[1]))
    try:
        with pytest.raises(BullheadsError, match="cannot be written"):
            recorder.save(1, b"one deal, and another")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert [path.read_text() for path in tmp_path.glob("*.json")] == ["one deal"]


def test_each_game_gets_a_file_that_was_not_there():
    recorder = Recorder(Path("game.json"))
    Path("game.json").write_text("came meanwhile")
    for game, record in ((1, b"begun"), (1, b"first"), (2, b"second")):
        recorder.save(game, record)
    assert [path.read_text() for path in recorder.paths] == ["first", "second"]
    assert Path("game.json").read_text() == "came meanwhile"
    Recorder(Path("game.json"), overwrite=True).save(1, b"new")
    assert Path("game.json").read_text() == "new"


@slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("how", [b"\x03", signal.SIGTERM])
def test_a_real_terminal_is_left_as_it_was_found(how, tmp_path):
    import pty
    import termios

    near, far = pty.openpty()
    termios.tcsetwinsize(far, (24, 80))
    before, seen = termios.tcgetattr(far), bytearray()

    def read_to(words):
        while words not in seen:
            seen.extend(os.read(near, 65536))

    env = os.environ | {"TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24"}
    env["NUMBA_CACHE_DIR"] = str(tmp_path / "empty")  # so that the coach is still compiling at the interrupt
    command = [*PLAY, "--seed", "1", "--record", "game.json"]
    with subprocess.Popen(command, stdin=far, stdout=far, stderr=far, env=env) as process:
        try:
            read_to(b"Pick a card.")
            os.write(near, b"\x1b[C\r")  # the right arrow, and Enter
            read_to(b"Cards of this turn")
            os.write(near, b"c")
            read_to(b"warming up")
            os.write(near, how) if isinstance(how, bytes) else process.send_signal(how)
            read_to(b"--seed 1")
            assert process.wait(20) in (0, 130)
        finally:
            process.kill()
    assert b"Traceback" not in seen and b"\x1b[?1049l" in seen
    assert termios.tcgetattr(far) == before
    assert read_record("game.json").history[0].moves
    os.close(near)
    os.close(far)


@slow
@pytest.mark.skipif(sys.platform == "win32", reason="It needs a pseudo-terminal.")
def test_a_person_who_has_played_to_the_end_gets_a_verdict():
    heard, screen = os.openpty()
    flags = ["--plain", "--seed", "3", "--option", "deals=1", "--option", "hand_size=3", "--record", "a.json"]
    numbers = "".join(f"{number}\n" for number in range(105)) * 6
    said = b""
    with subprocess.Popen([*PLAY, *flags], stdin=subprocess.PIPE, stdout=screen, text=True) as process:
        os.close(screen)
        process.stdin.write(numbers)
        process.stdin.close()
        with suppress(OSError):  # at the end
            while part := os.read(heard, 4096):
                said += part
    os.close(heard)
    game = read_record("a.json")
    assert str(verdict(review(game).as_data()["players"][0], game.rules.variant)) in said.decode()
