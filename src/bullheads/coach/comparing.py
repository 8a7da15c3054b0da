"""Why one move beats another.

The search's figures say where the difference lies: in this turn, later on, or with the others. Only then is
the position asked for a cause, and only for one that explains that part.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from math import hypot
from typing import Literal, NamedTuple, TypeAlias

from bullheads.bots.advice import Estimate
from bullheads.coach.hints import Hint, Hints, Why
from bullheads.engine.view import View
from bullheads.text import Text, joined, tenths

CLOSE = 0.2  # bulls of lead that no search resolves, however many its guesses
_NOTICEABLE = 0.1  # bulls

# Where the player's own bulls are not split into "now" and "later", they are "own".
Part: TypeAlias = Literal["now", "later", "own", "others"]


class Cause(NamedTuple):
    name: str
    of_better: Text
    of_worse: Text


Causes: TypeAlias = Callable[[View, Part, Hint, Hint], Iterator[Cause]]  # of the better beside the worse


def compared(view: View, hints: Hints, causes: Causes) -> list[Hint]:
    """The best is set against the runner-up, and each of the others against the best.

    Those go by their lead, so that the gaps which their sentences give grow down the list.
    """
    best, *others = hints
    if not others or not best.estimate:
        return list(hints)
    others.sort(key=lambda hint: (_wins_race(hint), hint.estimate and hint.estimate.lead), reverse=True)
    pairs = [_Pair(view, best, other, causes) for other in others]
    return [replace(best, why=pairs[0].why(of_better=True)), *(replace(p.worse, why=p.why()) for p in pairs)]


def _wins_race(hint: Hint) -> bool:
    return bool(hint.details and hint.details.wins_race)


def least_gap(better: Hint, worse: Hint) -> float:
    """The lead by which two moves must differ for the search to tell them apart."""
    assert better.estimate and worse.estimate
    doubt = worse.details.doubt if worse.details else hypot(better.estimate.error, worse.estimate.error)
    return max(CLOSE, 2 * doubt)


def leader(view: View) -> int | None:
    """The opponent who is ahead of everyone by the open scores."""
    totals = view.running_totals
    top = max(totals) if view.rules.variant.most_wins else min(totals)
    return totals.index(top) if totals.count(top) == 1 and totals.index(top) != view.seat else None


def taking(view: View, part: Part, better: Hint, worse: Hint) -> Iterator[Cause]:
    """Causes for any game."""
    if part != "own":
        return
    if better.choice.takes and not worse.choice.takes:
        yield Cause("take", Text("Taking now pays better than waiting."), Text("It passes up a good take."))
    if worse.choice.takes and not better.choice.takes:
        yield Cause("wait", Text("It avoids a take for now."), Text("This is not the moment to take."))
    if better.choice.move.kind == "done":
        yield Cause("stop", Text("Stopping here pays better."), Text("Stopping here would pay better."))
    if worse.choice.move.kind == "done":
        yield Cause("go on", Text("Playing on pays better than stopping."), Text("It stops too early."))


class _Pair:
    def __init__(self, view: View, better: Hint, worse: Hint, causes: Causes) -> None:
        assert better.estimate and worse.estimate
        self._view, self._causes, self.better, self.worse = view, causes, better, worse
        self._sign = 1 if view.rules.variant.most_wins else -1
        self._gap = better.estimate.lead - worse.estimate.lead
        self._least = least_gap(better, worse)
        self._parts = self._split(better, better.estimate), self._split(worse, worse.estimate)

    def why(self, *, of_better: bool = False) -> Why:
        other = (self.worse if of_better else self.better).choice.label
        if _wins_race(self.better) and not _wins_race(self.worse):
            return Why("race", Text("It wins the race.") if of_better else Text("It misses the win."))
        if self._gap <= -self._least and self._does_more_to_win():
            first = Text(
                "It does more to win the whole game, though “%(other)s” gains more in this deal.", other=other
            )
            behind = Text("It gains more in this deal, but does less to win the whole game.")
            return Why("game", first if of_better else behind)
        if self._gap < self._least:
            return self._close(of_better)
        facts = {"other": other, "gap": tenths(self._gap), "bulls": self._view.rules.variant.theme.plural}
        margin = (
            Text("It beats “%(other)s” by about %(gap)s %(bulls)s.", **facts)
            if of_better
            else Text("About %(gap)s %(bulls)s worse than the best.", **facts)
        )
        gains = {part: self._gain(part) for part in self._parts[0]}
        parts = [part for part in sorted(gains, key=lambda part: -gains[part]) if gains[part] >= _NOTICEABLE]
        for part in (part for part in parts if gains[part] >= self._gap / 3):
            for cause in self._explaining(part):
                said = cause.of_better if of_better else cause.of_worse
                return Why(cause.name, joined(margin, said, self._figures(part, of_better)))
        return Why("figures", joined(margin, *(self._figures(part, of_better) for part in parts[:1])))

    def _close(self, of_better: bool) -> Why:
        """Each of the two may still have a merit, which the other makes up for."""
        pair = self if of_better else _Pair(self._view, self.worse, self.better, self._causes)
        parts = (part for part in pair._parts[0] if part != "own" and pair._gain(part) >= self._least)
        other = self.worse.choice.label
        for merit in (cause for part in parts for cause in pair._explaining(part)):
            first = Text("Still, it is too close to tell: “%(other)s” is about as good.", other=other)
            verdict = first if of_better else Text("All told, it is about as good as the best.")
            return Why("trade", joined(merit.of_better, verdict))
        first = Text("Too close to tell: “%(other)s” is about as good.", other=other)
        return Why("close", first if of_better else Text("About as good as the best."))

    def _split(self, hint: Hint, estimate: Estimate) -> dict[Part, float]:
        """The bulls to come for the player, and for each of the others on average."""
        others: dict[Part, float] = {"others": estimate.bulls - self._sign * estimate.lead}
        if hint.details and hint.details.now is not None:
            return {"now": hint.details.now, "later": estimate.bulls - hint.details.now, **others}
        return {"own": estimate.bulls, **others}

    def _gain(self, part: Part) -> float:
        """The lead that the better move owes to this part."""
        more = self._parts[0][part] - self._parts[1][part]
        return self._sign * (-more if part == "others" else more)

    def _does_more_to_win(self) -> bool:
        """`expert` may also rank a move first because its policy likes it, against the guesses."""
        better, worse = self.better.details, self.worse.details
        return self._view.rules.deals != 1 and (not (better and worse) or better.worth > worse.worth)

    def _explaining(self, part: Part) -> Iterator[Cause]:
        yield from self._causes(self._view, part, self.better, self.worse)
        if part != "others":
            return
        if self._hurts_leader():
            yield Cause("leader", Text("It hurts the leader."), Text("It lets the leader off."))
        yield Cause("others", Text("It is harder on the others."), Text("It is easier on the others."))

    def _hurts_leader(self) -> bool:
        """Whether the leader loses by it, and no opponent loses more."""
        seat, better, worse = leader(self._view), self.better.details, self.worse.details
        if seat is None or not (better and worse and better.by_seat and worse.by_seat):
            return False
        harms = [
            self._sign * (spared - hit) for hit, spared in zip(better.by_seat, worse.by_seat, strict=True)
        ]
        return harms[seat] >= max(
            CLOSE, *(harm for other, harm in enumerate(harms) if other != self._view.seat)
        )

    def _figures(self, part: Part, of_better: bool) -> Text:
        this, other = (tenths(each[part]) for each in self._parts[:: 1 if of_better else -1])
        facts = {"this": this, "other": other, "bulls": self._view.rules.variant.theme.plural}
        return {
            "now": Text("Expect %(this)s %(bulls)s in this turn, against %(other)s.", **facts),
            "later": Text("Expect %(this)s %(bulls)s in later turns, against %(other)s.", **facts),
            "own": Text("Expect %(this)s %(bulls)s, against %(other)s.", **facts),
            "others": Text("An opponent can expect %(this)s %(bulls)s, against %(other)s.", **facts),
        }[part]
