"""`run_arena`, `run_league` and `review`, as a script or a notebook calls them."""

import inspect
import json
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from support.arena import untimed

from bullheads import (
    BotFailed,
    InvalidSetup,
    MatchStopped,
    UnknownBot,
    make_bot,
    review,
    run_arena,
    run_league,
)

ROOT = Path(__file__).parents[2]


class Dice:
    def __init__(self, seed):
        self.rng = Random(seed)

    def choose(self, view):
        return self.rng.choice(view.choices)


class Tiring:
    """It raises its error after some moves."""

    def __init__(self, error, moves, name="<b>$tired$</b>\x1b"):
        self.error, self.moves, self.name = error, moves, name

    def choose(self, view):
        self.moves -= 1
        if self.moves < 0:
            raise self.error
        return view.choices[0]


def test_the_function_gives_what_the_command_prints(arena):
    result = run_arena(["casual", "random"], deals=8, seed=1, workers=1)
    printed = untimed(arena("casual", "random", "--deals", 8, "--seed", 1, "--workers", 1, "--json"))
    assert [seat.lead for seat in result.seats] == [seat["lead"] for seat in printed["seats"]]
    assert result.as_data().keys() == printed.keys() and "8 deals in" in repr(result) == str(result)


def test_a_class_plays_here_as_it_does_from_its_file(tmp_path):
    (tmp_path / "dice.py").write_text(f"from random import Random\n{inspect.getsource(Dice)}")
    here, apart = (
        run_arena([bot, "casual"], deals=10, seed=1, workers=1) for bot in (Dice, tmp_path / "dice.py")
    )
    assert here.seats[0].bot == "Dice" and here.seats[0].lead == apart.seats[0].lead


@pytest.mark.parametrize(
    ("error", "raised"), [(ValueError("no"), BotFailed), (KeyboardInterrupt(), KeyboardInterrupt)]
)
def test_what_stops_a_match_carries_what_was_played(error, raised):
    with pytest.raises(raised) as stop:
        run_arena([Tiring(error, 120), "random"], seed=1)
    assert (stop.value.result.deals, stop.value.result.interrupted) == (8, True)
    assert error in (stop.value, stop.value.__cause__)  # for a debugger


def test_an_object_forfeits_and_its_name_stays_text():
    result = run_league([Tiring(ValueError("<i>"), 100), Dice, "casual"], players=2, deals=20, seed=1)
    assert [each.name for each in result.standings][:2] == ["casual", "Dice"] and result.deals == 20
    text, html = str(result), result._repr_html_()
    assert "<b>$tired$</b>\\x1b" in text and "\x1b" not in text + html
    assert html.count("<tr>") == 4 and not re.search("<[bi]>", html) and "ValueError: &lt;i&gt;" in html


def test_a_bot_that_was_made_keeps_its_name_and_is_blamed_once():
    class Broken:
        def choose(self, view):
            return 1 / 0

    result = run_league([make_bot("casual"), make_bot(Dice), make_bot(Broken)], deals=2, seed=1)
    assert {each.name for each in result.standings} == {"casual", "Dice", "Broken"}
    assert str(result.standings[-1].fault).count("failed") == 1


def test_too_many_bots_for_a_match_are_sent_to_the_league():
    with pytest.raises(InvalidSetup, match="A league ranks more"):
        run_arena(["random"] * 11)


def test_a_records_folder_that_fails_does_not_cost_the_standings(tmp_path):
    class Tidy:
        def choose(self, view):
            if any((tmp_path / "saved").glob("*")):
                (tmp_path / "saved").rename(tmp_path / "moved")
            return view.choices[0]

    with pytest.raises(MatchStopped, match="cannot be written") as stop:
        run_league([Tidy, "random"], players=2, deals=16, records=tmp_path / "saved")
    assert stop.value.result.deals == 8


def test_nor_does_an_index_that_cannot_be_written(tmp_path):
    class Blocking:
        def choose(self, view):
            (tmp_path / "deals.csv").mkdir(exist_ok=True)
            return view.choices[0]

    with pytest.raises(MatchStopped, match=r"deals\.csv cannot be written") as stop:
        run_league([Blocking, "random"], players=2, deals=4, records=tmp_path)
    assert (stop.value.result.deals, stop.value.result.interrupted) == (4, False)


@pytest.mark.parametrize(
    ("bots", "settings", "error", "cause"),
    [
        ([Dice, "random"], {"workers": 2}, InvalidSetup, "only in this process"),
        ([print, "random"], {}, UnknownBot, "is neither"),
        (["casual", "random"], {"deals": 2.5}, InvalidSetup, "whole number"),
        (["casual", "random"], {"seed": "one"}, InvalidSetup, "A seed is"),
        (["casual", "random"], {"move_seconds": 0}, InvalidSetup, "above 0"),
        (["casual", "random"], {"options": {"deals": 3}}, InvalidSetup, "whole games"),
        (["casual", "random"], {"options": {"players": 3}}, InvalidSetup, "no option “players”"),
    ],
)
@pytest.mark.parametrize("function", [run_arena, run_league])
def test_bad_settings_are_refused(function, bots, settings, error, cause):
    with pytest.raises(error, match=cause):
        function(bots, **settings)


@pytest.mark.slow
def test_a_script_needs_no_guard_and_importing_the_package_loads_no_numpy(tmp_path):
    script = (
        "import sys, bullheads\nprint('numpy' in sys.modules)\n"
        "print(bullheads.run_league(['casual', 'random'], deals=8, workers=2).deals)"
    )
    (tmp_path / "script.py").write_text(script)
    assert subprocess.check_output([sys.executable, "script.py"], cwd=tmp_path, text=True) == "False\n8\n"


@pytest.mark.slow
def test_a_review_is_what_the_command_prints(command):
    path = ROOT / "tests/cases/classic-one-deal.json"
    found = review(path)
    assert found.as_data() == json.loads(command("review", path, "--json").stdout)
    assert f"{found}\n" == command("review", path).stdout and "<table>" in found._repr_html_()
    for player in found.players:
        assert player.expected + player.luck + player.decisions == pytest.approx(player.actual, abs=0.01)
    assert max(mistake.loss for player in found.players for mistake in player.mistakes) > 1
