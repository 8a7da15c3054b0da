"""The coach of 11 nimmt!."""

import json
import re
from random import Random

import pytest

from bullheads import Game, make_bot, to_record
from bullheads.cli.review import review as review_command
from bullheads.games.coaching import review

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def game():
    game, bots = Game.new("eleven", ["Ann", "Ben"], deals=1), [make_bot("casual", 1), make_bot("random", 1)]
    game = game.deal(Random(1))
    while game.waiting_for:
        game = game.play(bots[game.waiting_for[0]].choose(game.view(game.waiting_for[0])))
    return game


def test_random_play_is_blamed_in_the_turns_in_which_it_moved(game):
    casual, random = review(game).as_data()["players"]
    assert random["decisions"] > casual["decisions"] + 3 and len(random["mistakes"]) > len(casual["mistakes"])
    assert {mistake["turn"] % 2 for mistake in random["mistakes"]} == {0}
    assert len({mistake["turn"] for mistake in random["mistakes"]}) == len(random["mistakes"])
    assert [turn["turn"] for turn in casual["deals"][0]["turns"]] == list(range(1, game.turn + 1, 2))


def test_the_command_names_both_moves_of_a_mistake(game, tmp_path, capsys):
    (tmp_path / "game.json").write_text(json.dumps(to_record(game)))
    review_command(str(tmp_path / "game.json"))
    said = capsys.readouterr().out
    assert re.search(r"Turn \d+: “Play \d+ on \d+” was better than “Take pile \d+, \d+ cards?”", said)
    assert "rough" in said and not re.search(r"\brows?\b", said)
