"""The training command works, and its networks mean the same in PyTorch as in the package."""

import importlib
import subprocess
import sys
from pathlib import Path
from random import Random

import numpy as np
import pytest
from support.programs import need_library

from bullheads import Game
from bullheads.compiled.chance import seeded
from bullheads.games.rows.bots.expert import network
from bullheads.games.rows.bots.expert.features import CARD_INPUTS, TABLE_INPUTS
from bullheads.games.rows.bots.expert.styles import AMONG_STRANGERS, STYLE_COUNT
from bullheads.games.rows.sim.state import from_view, ruleset

pytestmark = pytest.mark.slow
TRAINING = Path(__file__).parents[2] / "training"


@pytest.fixture
def nets(monkeypatch):
    need_library("torch", "torch")
    monkeypatch.syspath_prepend(TRAINING)
    return importlib.import_module("nets")


def test_a_rival_is_trained_from_scratch_and_expert_goes_on_from_saved_weights(nets, tmp_path):
    """In one process, as the tables take long to compile."""
    before = dict(zip(("player", "reader"), network.weights(Game.new().rules), strict=True))
    np.savez(tmp_path / "classic.npz", **before)
    briefly = ["--minutes", "0.03", "--rate", "1e-3"]
    commands = {
        "rival": [str(tmp_path / "rival.npz"), "--width", "16", *briefly],
        "train": ["classic", "--out", str(tmp_path), "--resume", *briefly],
    }
    script = "".join(f"import {name}; {name}.main({words!r})\n" for name, words in commands.items())
    subprocess.run([sys.executable, "-c", script], cwd=TRAINING, check=True)
    with np.load(tmp_path / "classic.npz") as after, np.load(tmp_path / "rival.npz") as rival:
        for name, matrix in before.items():
            assert 0 < abs(after[name] - matrix).mean() < 0.1 * abs(matrix).mean()
        assert rival["player"].shape == before["player"].shape
        assert rival["player"].any(axis=0).tolist() == [True] * 16 + [False] * 48


def test_drafted_hands_are_whole_and_include_runs_and_even_spreads(nets):
    drafts, rules, chance = importlib.import_module("drafts"), Game.new(draft=True).rules, seeded(1)
    deals = np.concatenate([from_view(Game.new(draft=True).deal().view())] * 50)
    for deal in deals:
        drafts.draft_by_taste(ruleset(rules), deal, np.zeros(4, drafts.TASTE), chance)
    hands = deals["hand"][:, :4, :10]
    assert all(len(np.unique(cards)) == 40 and cards.min() > 0 for cards in hands)
    neighbours = (np.diff(hands) == 1).sum(axis=2)  # two in a shuffled hand, and hardly ever seven
    assert (neighbours >= 7).any() and (neighbours == 0).mean() > 0.15


def test_no_held_out_network_is_in_the_league():
    def players(folder):
        return {np.load(path)["player"].tobytes() for path in folder.rglob("*.npz")}

    held_out = players(TRAINING.parent / "benchmarks/held-out")
    assert len(held_out) == 2
    assert not held_out & players(TRAINING / "rivals")


def test_both_networks_give_the_same_numbers_in_pytorch(nets):
    import torch

    view, layers = Game.new().deal(Random(1)).view(0), np.zeros(1, network.LAYERS)[0]
    rules, deal, (playing, reading) = ruleset(view.rules), from_view(view)[0], network.weights(view.rules)

    def in_pytorch(net, matrix, cards):
        net.load_matrix(matrix)
        inputs = (
            layers["table"][None, :TABLE_INPUTS],
            layers["cards"][:cards, :CARD_INPUTS],
            np.zeros(cards, np.int64),
        )
        with torch.no_grad():
            return net(*(torch.from_numpy(array.copy()) for array in inputs))

    values = network.value(rules, deal, 0, AMONG_STRANGERS, playing, layers)
    merits, ((lead, bulls),) = (each.tolist() for each in in_pytorch(nets.Player(), playing, 10))
    assert [*values, *layers["merit"][:10]] == pytest.approx([lead + max(merits), bulls, *merits], abs=1e-3)

    network.read_table(rules, deal, 1, reading, layers)
    network.read_card(rules, deal, 1, view.unseen[0], reading, layers)
    likings = [network.liking(style, reading, layers) for style in range(STYLE_COUNT)]
    assert likings == pytest.approx(in_pytorch(nets.Reader(), reading, 1)[0].numpy(), abs=1e-3)
