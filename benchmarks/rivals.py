"""Networks from `training/rival.py` that `expert` never met in training, as bots for the classic game."""

from pathlib import Path

import numpy as np

from bullheads.engine.cards import Card
from bullheads.games.rows.bots.expert.network import aligned
from bullheads.games.rows.bots.expert.rounds import first_look
from bullheads.games.rows.bots.expert.styles import STYLE_COUNT, unread_hunch
from bullheads.games.rows.bots.expert.trials import blank_trial
from bullheads.games.rows.rules.view import RowsView
from bullheads.games.rows.sim.state import from_view, ruleset


class _HeldOut:
    """It plays its favourite card and takes the cheapest row, as it did in training."""

    weights: str

    def __init__(self) -> None:
        with np.load(Path(__file__).with_name("held-out") / self.weights) as stored:
            self._net = aligned(stored["player"])
        self._trial, _ = blank_trial(unread_hunch(np.zeros(STYLE_COUNT)))

    def choose(self, view: RowsView) -> Card:
        assert view.seat is not None
        if view.decision == "row":
            return min(view.choices, key=lambda row: view.rules.deck.bulls(view.rows[int(row)]))
        first_look(ruleset(view.rules), from_view(view)[0], view.seat, self._net, self._trial)
        return view.hand[int(self._trial["layers"]["favourite"])]


class First(_HeldOut):
    weights = "first.npz"


class Second(_HeldOut):
    weights = "second.npz"
