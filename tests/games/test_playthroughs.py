"""Each game's committed playthrough, in which a change to its rules or its sentences shows as a diff.

python tests/games/test_playthroughs.py     writes them again
"""

from pathlib import Path
from random import Random

import pytest

from bullheads import Game, make_bot
from bullheads.cli.narration import narration
from bullheads.engine.variants import VARIANTS
from bullheads.games.levels import quickest_level

FOLDER = Path(__file__).with_name("playthroughs")
GAMES = {name: (name, {}) for name in VARIANTS} | {"even-odd": ("classic", {"even_odd": True})}


def playthrough(name):
    variant, options = GAMES[name]
    game = Game.new(variant, ["Red", "Blue", "Gold"], deals=1, **options).deal(Random(5))
    bot = make_bot(quickest_level(game.rules), 5)
    while not game.finished:
        game = game.play(bot.choose(game.view(game.waiting_for[0])))
    return "".join(f"{line}\n" for line in narration(game))


@pytest.mark.parametrize("name", GAMES)
def test_a_game_goes_as_its_playthrough_says(name):
    assert playthrough(name) == (FOLDER / f"{name}.txt").read_text(encoding="utf-8")


if __name__ == "__main__":
    for name in GAMES:
        (FOLDER / f"{name}.txt").write_text(playthrough(name), encoding="utf-8", newline="\n")
