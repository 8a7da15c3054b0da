"""The training command works, and its networks mean the same in PyTorch as in the package."""

import importlib.util
import subprocess
import sys
from pathlib import Path
from random import Random

import numpy as np
import pytest
from support.programs import lacking

from bullheads import Game
from bullheads.games.rows.bots.expert import network
from bullheads.games.rows.bots.expert.opponents import PRIOR
from bullheads.games.rows.sim.state import CARDS, from_view, ruleset

pytestmark = [pytest.mark.slow, pytest.mark.timeout(400)]
TRAINING = Path(__file__).parents[2] / "training"


@pytest.fixture
def nets(monkeypatch):
    if not importlib.util.find_spec("torch"):
        lacking("PyTorch is not installed (python -m pip install torch)")
    monkeypatch.syspath_prepend(TRAINING)
    return importlib.import_module("nets")


def test_training_goes_on_from_saved_weights_and_changes_them(nets, tmp_path):
    before = dict(zip(("player", "reader"), network.weights(Game.new().rules), strict=True))
    np.savez(tmp_path / "classic.npz", **before)
    command = [TRAINING / "train.py", "classic", "--minutes", "0.03", "--out", tmp_path, "--resume"]
    subprocess.run([sys.executable, *command], check=True)
    with np.load(tmp_path / "classic.npz") as after:
        for name, matrix in before.items():
            assert 0 < abs(after[name] - matrix).mean() < 0.1 * abs(matrix).mean()


def test_both_networks_give_the_same_numbers_in_pytorch(nets):
    import torch

    view, layers = Game.new().deal(Random(1)).view(0), np.zeros(1, network.LAYERS)[0]
    rules, deal, (playing, reading) = ruleset(view.rules), from_view(view)[0], network.weights(view.rules)

    def in_pytorch(net, matrix, cards):
        net.load_matrix(matrix)
        inputs = layers["table"][None], layers["cards"][:cards], np.zeros(cards, np.int64)
        with torch.no_grad():
            return net(*(torch.from_numpy(array.copy()) for array in inputs))

    values = network.value(rules, deal, 0, PRIOR.astype("f4"), playing, layers)
    network.merits(10, playing, layers)
    merits, expected = in_pytorch(nets.Player(), playing, 10)
    assert [*values, *layers["merit"][:10]] == pytest.approx(
        [*expected[0].tolist(), *merits.tolist()], abs=1e-3
    )

    likings = np.zeros((network.STYLE_COUNT, CARDS))
    network.liking(rules, deal, 1, reading, layers, likings)
    last = np.flatnonzero(likings[0])[-1]  # whose inputs are still in the layers
    assert np.log(likings[:, last]) == pytest.approx(
        in_pytorch(nets.Reader(), reading, 1)[0].numpy(), abs=1e-3
    )
