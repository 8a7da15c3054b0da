"""One decision: which choices deserve more guesses, and what the guesses so far come to."""

from itertools import islice
from random import Random
from typing import NamedTuple

import numpy as np

from bullheads.bots.budget import Rounds
from bullheads.compiled.chance import seeded
from bullheads.games.rows.bots.expert.depth import HANDS
from bullheads.games.rows.bots.expert.differences import Differences
from bullheads.games.rows.bots.expert.drafting import carefulness, dislikes, draft_policy
from bullheads.games.rows.bots.expert.guesses import FORECAST, foresee
from bullheads.games.rows.bots.expert.network import weights
from bullheads.games.rows.bots.expert.opponents import read_opponents
from bullheads.games.rows.bots.expert.rounds import first_look, try_choices
from bullheads.games.rows.bots.expert.stakes import stakes_of
from bullheads.games.rows.bots.expert.styles import AMONG_EXPERTS, AMONG_STRANGERS
from bullheads.games.rows.bots.expert.trials import MEASURES, TAKES, WORTH, blank_trial
from bullheads.games.rows.rules.view import RowsView
from bullheads.games.rows.sim.state import CARDS, NO_RACE, Array, coded_choices, from_view, ruleset


class _Further(NamedTuple):
    """One more turn that guesses are played on through."""

    after: int  # guesses
    doubt: float  # how much it may change, in bulls


# How far off the policy may be, in bulls. It knows nothing of the totals or a draft, and misjudges own rows.
_DOUBT, _MORE_DOUBT = 0.5, 0.9
_AFTER_A_CARD = (_Further(40, 0.25), _Further(700, 0.17), _Further(2000, 0.12))
# A row or a kept card leads to a single position, so the network's error there is not evened out by guesses.
_AFTER_A_ROW = (_Further(0, 0.6), _Further(400, 0.25), _Further(1500, 0.17))
_LATER_COUNTS = 0.75  # of a change, as the guessed hands and picks have errors of their own
# Standard errors by which a choice must trail to be dropped: at first, and as the budget runs out.
_MARGIN, _LAST_MARGIN = 2.5, 0.5


def _further_turns(view: RowsView) -> tuple[_Further, ...]:
    if view.pool:
        return ()
    picking = view.decision == "play"
    turns, cards_left = (_AFTER_A_CARD, len(view.hand) - 1) if picking else (_AFTER_A_ROW, len(view.hand))
    # Hands that pick up cards may last any number of turns.
    return turns if view.rules.variant.takings.own_rows else turns[:cards_left]


class Search:
    def __init__(
        self, view: RowsView, rng: Random, *, read: bool = True, deep: bool = False, bull_scale: float = 1
    ) -> None:
        """Unless it is `deep`, a card is tried to the end of this turn, and a row or a keep for one more.

        `bull_scale` corrects the bulls and lead that the network expects. No choice depends on it.
        """
        assert view.seat is not None
        self._seat, players = view.seat, view.rules.players
        self._rules, self._deal = ruleset(view.rules), from_view(view)[0]
        self._nets, self._chance = weights(view.rules), seeded(rng.getrandbits(64))
        # It drafts for a table of experts: a hand that suits weak opponents is poor against good ones.
        self._trial, self._spare = blank_trial(AMONG_EXPERTS if view.pool else AMONG_STRANGERS)
        self._trial["stakes"], self._trial["bull_scale"] = stakes_of(view), bull_scale
        forecast = np.zeros(1, FORECAST)[0]
        if read and not view.pool:
            reading, hunch = read_opponents(view), self._trial["hunch"]
            foresee(self._rules, self._deal, view.seat, self._nets[1], reading, forecast, hunch, self._spare)
            self._trial["shrewd"][:players] = forecast["shrewd"][:players] > 0.5
            self._trial["shrewd"][view.seat] = True
            forecast["walk"][:players] = [rng.random() for _ in range(players)]
        first_look(self._rules, self._deal, self._seat, self._nets[0], self._trial)
        count, dislike = len(view.choices), np.zeros(CARDS)
        self._choices = np.array(coded_choices(view), np.int64)
        self._policy = self._trial["layers"]["merit"][:count].astype(float)
        if view.pool:
            self._policy, dislike = draft_policy(view), carefulness(view) * dislikes(view.rules)
        self._guessing = (forecast, dislike, np.zeros(1, HANDS)[0])
        # Nothing is hidden about the rest of this turn once its cards are shown, so one trial says all.
        self.exact = view.decision in ("row", "keep")
        unsure = any(view.totals) or view.pool or view.rules.variant.takings.own_rows
        self._doubt = _MORE_DOUBT if unsure else _DOUBT
        self.open = np.arange(count)  # the choices that may yet be the best
        self._now = Differences(count)
        further = _further_turns(view)[: None if deep else int(self.exact)]
        self._later = {turn: Differences(count) for turn in further}
        self._turn_cost = (players + 1) // 2  # of a further turn, in guesses: every hand is read in it

    @property
    def guesses(self) -> int:
        return self._now.count

    def play_on(self, guesses: int, more_turns: int) -> Array:
        """Try the open choices on new guesses. Returns the results by guess, choice, turn and measure."""
        results = np.empty((guesses, len(self.open), 1 + more_turns, MEASURES))
        asked = (self._rules, self._deal, self._seat, self._choices[self.open], self._nets)
        try_choices(*asked, self._guessing, self._trial, self._spare, self._chance, results)
        return results

    def guess(self, guesses: int, more_turns: int = 0) -> Array:
        """Count more guesses towards the standing. Returns their results by guess, choice and measure."""
        results = self.play_on(guesses, more_turns)
        now = results[:, :, 0]
        self._now.add(self.open, now[..., WORTH])
        for turn, later in enumerate(islice(self._later.values(), more_turns)):
            later.add(self.open, results[:, :, turn + 1, WORTH] - results[:, :, turn, WORTH])
        if more_turns:  # the other measures are about this turn alone
            now[..., :TAKES] += _LATER_COUNTS * (results[:, :, -1] - now)[..., :TAKES]
        return now

    def compare(self, guesses: int) -> Array:
        """As `guess`, at about that cost, and with results whose spread shows how sure they are."""
        if not self.exact:
            return self.guess(guesses)
        return self.guess(max(guesses // (1 + self._turn_cost), 2), 1) if self._later else self.guess(1)

    def ignore_race(self) -> None:
        """From now on, play the deal out even after someone has reached the target."""
        self._deal["goal"] = NO_RACE

    def standing(self) -> tuple[Array, Array]:
        """Each open choice's worth above their mean, and its error: the policy, put right by trials."""
        policy, zeros = self._policy[self.open] - self._policy[self.open].mean(), np.zeros(len(self.open))
        if not self.guesses:
            return policy, zeros + self._doubt
        if self.exact:
            worths, noise = self._now.means(self.open), zeros
        else:
            worths, noise = self._now.corrected(self.open, policy, self._doubt)
        for turn, later in self._later.items():
            change, more_noise = later.corrected(self.open, zeros, turn.doubt)
            worths, noise = worths + _LATER_COUNTS * change, noise + _LATER_COUNTS**2 * more_noise
            if not later.count:
                break
        return worths, np.sqrt(noise)

    def best(self, rounds: Rounds | None) -> int:
        """The best one's place among the view's choices. Those clearly behind get no more guesses."""
        if self.exact:
            self.guess(1)
        while rounds and (self._later or not self.exact):
            worths, errors = self.standing()
            margin = _LAST_MARGIN + (_MARGIN - _LAST_MARGIN) * (1 - rounds.spent) ** 2
            if self.guesses:
                self.open = self.open[worths + margin * (errors + errors[worths.argmax()]) >= worths.max()]
            if len(self.open) == 1:
                break
            more_turns = sum(self.guesses >= turn.after for turn in self._later)
            if not (guesses := rounds.next(len(self.open), 1 + self._turn_cost * more_turns)):
                break
            self.guess(guesses, more_turns)
        return int(self.open[self.standing()[0].argmax()])
