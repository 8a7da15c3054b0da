"""One decision: which choices deserve more guesses, and what the guesses so far come to."""

from random import Random

import numpy as np

from bullheads.bots.budget import Rounds
from bullheads.compiled.chance import seeded
from bullheads.games.rows.bots.expert.drafting import carefulness, dislikes, draft_policy
from bullheads.games.rows.bots.expert.network import ROLLOUT, weights
from bullheads.games.rows.bots.expert.opponents import PRIOR, read_opponents
from bullheads.games.rows.bots.expert.stakes import stakes_of
from bullheads.games.rows.bots.expert.trials import TRIAL, WORTH, first_look, try_choices
from bullheads.games.rows.rules.view import RowsView
from bullheads.games.rows.sim.state import DEAL, NO_RACE, Array, coded_choices, from_view, ruleset

# How far off the policy may be, in bulls. It knows nothing of the totals, or of what hands have betrayed.
_DOUBT, _DOUBT_IN_A_GAME = 0.4, 0.9
_SURPRISE = 40.0  # the square of a rare loss that the guesses may not have met yet
_MARGIN = 2.5  # standard errors by which a choice must trail to be dropped


class Search:
    def __init__(self, view: RowsView, rng: Random, *, read: bool = True, bull_scale: float = 1) -> None:
        """`bull_scale` corrects the bulls and lead that the network expects. No choice depends on it."""
        assert view.seat is not None
        self._seat, players = view.seat, view.rules.players
        self._rules, self._deal = ruleset(view.rules), from_view(view)[0]
        self._net, self._chance = weights(view.rules)[0], seeded(rng.getrandbits(64))
        self._trial, self._spare = np.zeros(1, TRIAL)[0], np.zeros(2, DEAL)
        self._trial["stakes"], self._trial["belief"] = stakes_of(view), PRIOR
        self._trial["bull_scale"] = bull_scale
        if read:
            styles, picks = read_opponents(view, self._deal)
            self._trial["belief"] = np.delete(styles, view.seat, axis=0).mean(axis=0)
            self._trial["up_to"][:players] = picks.cumsum(axis=1)
            self._trial["shrewd"][:players] = styles[:, ROLLOUT:].sum(axis=1)
            self._trial["walk"][:players] = [rng.random() for _ in range(players)]
        first_look(self._rules, self._deal, self._seat, self._net, self._trial)
        count = len(view.choices)
        self._choices = np.array(coded_choices(view), np.int64)
        self._policy = self._trial["layers"]["merit"][:count].astype(float)
        if view.pool:
            self._policy = draft_policy(view)
            self._trial["dislike"] = carefulness(view) * dislikes(view.rules)
        # Nothing is hidden about the rest of this turn once its cards are shown, so one trial says all.
        self.exact = view.decision in ("row", "keep")
        self._doubt = _DOUBT_IN_A_GAME if any(view.totals) or view.pool else _DOUBT
        self.open, self.guesses = np.arange(count), 0  # the choices that may yet be the best
        self._sums, self._products = np.zeros(count), np.zeros((count, count))

    def guess(self, guesses: int) -> Array:
        """Try the open choices on more guesses. Returns the results by guess, choice and measure."""
        results, open_ = np.empty((guesses, len(self.open), 4)), self.open
        arguments = (self._choices[open_], self._net, self._trial, self._spare, self._chance, results)
        try_choices(self._rules, self._deal, self._seat, *arguments)
        worths = results[..., WORTH] - results[..., WORTH].mean(axis=1, keepdims=True)
        self._sums[open_] += worths.sum(axis=0)
        self._products[np.ix_(open_, open_)] += np.einsum("gi,gj->ij", worths, worths)
        self.guesses += guesses
        return results

    def ignore_race(self) -> None:
        """From now on, play the deal out even after someone has reached the target."""
        self._deal["goal"] = NO_RACE

    def standing(self) -> tuple[Array, Array]:
        """Each open choice's worth above their mean, and its error: the policy, put right by trials."""
        open_, count = self.open, self.guesses
        policy = self._policy[open_] - self._policy[open_].mean()
        if not count:
            return policy, np.full(len(open_), self._doubt)
        means = (self._sums[open_] - self._sums[open_].mean()) / count
        if self.exact:
            return means, np.zeros(len(open_))
        products = self._products[np.ix_(open_, open_)] / count
        spread = products.diagonal() - 2 * products.mean(axis=1) + products.mean() - means**2
        noise = (np.maximum(spread, 0) + _SURPRISE / count) / count
        # Now and then the policy is far off, so a clear disagreement is itself a reason to doubt it.
        doubt = self._doubt**2 + np.maximum((means - policy) ** 2 - 4 * noise, 0)
        trust = doubt / (doubt + noise)
        return policy + trust * (means - policy), np.sqrt(trust * noise)

    def best(self, rounds: Rounds | None) -> int:
        """The best one's place among the view's choices. Those clearly behind get no more guesses."""
        if self.exact:
            self.guess(1)
        while rounds and not self.exact and len(self.open) > 1:
            if not (guesses := rounds.next(len(self.open))):
                break
            self.guess(guesses)
            worths, errors = self.standing()
            self.open = self.open[worths + _MARGIN * (errors + errors[worths.argmax()]) >= worths.max()]
        return int(self.open[self.standing()[0].argmax()])
