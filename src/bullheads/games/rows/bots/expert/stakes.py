"""The chance of winning a game of several deals, by a formula quick enough for every leaf of a search."""

import numpy as np

from bullheads.compiled.compiling import part
from bullheads.engine.variants import MAX_PLAYERS
from bullheads.games.rows.bots.expert.turns import gain
from bullheads.games.rows.rules.view import RowsView
from bullheads.games.rows.sim.state import OVER, Record

_SPREAD = 0.65  # a seat's bulls in a deal vary by this share of their mean
_DEALS_AHEAD = 8
_LEAD_WORTH = 0.0015  # in chances of winning, so that a sure or a lost game is still played well

STAKES = np.dtype(
    [
        ("totals", "f8", MAX_PLAYERS),
        ("heading", "f8", MAX_PLAYERS),  # for the total at the end of this deal
        ("target", "f8"),  # 0 where a number of deals ends the game
        ("deals_left", "i8"),  # after this one
        ("usual", "f8"),  # a seat's bulls in a deal
        ("bull_worth", "f8"),  # in chances of winning
        ("single_deal", "?"),  # which is played for the lead
    ],
    align=True,
)


def stakes_of(view: RowsView) -> Record:
    rules, stakes = view.rules, np.zeros(1, STAKES)[0]
    stakes["totals"][: rules.players], stakes["target"] = view.totals, rules.target or 0
    # A position may give totals without the deals that they came from.
    played = max(len(view.earlier), any(view.totals))
    stakes["deals_left"] = max(rules.deals - 1 - played, 0) if rules.deals else 0
    stakes["usual"] = 16.2 - 16 / rules.players  # fits the means of the classic game
    stakes["usual"] *= rules.options.get("hand_size", 10) / 10
    stakes["single_deal"] = rules.deals == 1
    return stakes


@part
def price_a_bull(rules: Record, stakes: Record, deal: Record, seat: int, lead: float, own: float) -> None:
    """Find what a bull is worth here, so that `worth` can speak in bulls, as the policy does."""
    if not stakes["single_deal"]:
        change = 2.0 if rules["most_wins"] else -2.0
        better = win_chance(rules, stakes, deal, deal, seat, lead + 2, own + change)
        worse = win_chance(rules, stakes, deal, deal, seat, lead - 2, own - change)
        stakes["bull_worth"] = max(better - worse, 0) / 4 + _LEAD_WORTH


@part
def worth(
    rules: Record,
    stakes: Record,
    before: Record,
    after: Record,
    seat: int,
    now: float,
    lead: float,
    own: float,
) -> float:
    """The worth of a turn that gave the lead `now`, after which a seat expects `lead` and `own` bulls."""
    if stakes["single_deal"]:
        return now + lead
    chance = win_chance(rules, stakes, before, after, seat, lead, own)
    scaled: float = (chance + _LEAD_WORTH * (now + lead)) / stakes["bull_worth"]
    return scaled


@part
def win_chance(
    rules: Record, stakes: Record, before: Record, after: Record, seat: int, lead: float, own: float
) -> float:
    sign, heading, target = 1 if rules["most_wins"] else -1, stakes["heading"], stakes["target"]
    others, usual, reached = own - sign * lead, stakes["usual"], False
    for other in range(rules["players"]):
        sure = stakes["totals"][other] + before["score"][other] + gain(rules, before, after, other)
        heading[other], reached = sure + (own if other == seat else others), reached or sure >= target
    rest = 0.0 if after["decision"] == OVER else max((own + others) / 2, 0.5) / usual  # of a deal
    return chance_on_course(rules, stakes, seat, rest, bool(reached))


@part
def chance_on_course(rules: Record, stakes: Record, seat: int, rest: float, reached: bool) -> float:
    """For each deal that may be the last: the chance that it is, times that of being ahead by then."""
    heading, target, usual = stakes["heading"], stakes["target"], stakes["usual"]
    if not target or reached:
        return _ahead(rules, stakes, seat, _spread(stakes, rest + stakes["deals_left"]))
    chance, going = 0.0, 1.0
    for more in range(_DEALS_AHEAD):
        spread, goes_on = _spread(stakes, rest + more), 1.0
        for other in range(rules["players"]):
            short = target - 0.5 - heading[other] - more * usual
            goes_on /= 1 + np.exp(min(-1.7 * short / spread, 50))
        goes_on = 0.0 if goes_on < 0.01 or more == _DEALS_AHEAD - 1 else min(goes_on, going)
        if going - goes_on > 1e-4:
            chance += (going - goes_on) * _ahead(rules, stakes, seat, spread)
        going = goes_on
        if not going:
            break
    return chance


@part
def _spread(stakes: Record, deals: float) -> float:
    spread: float = _SPREAD * stakes["usual"] * np.sqrt(deals) + 0.1
    return spread


@part
def _ahead(rules: Record, stakes: Record, seat: int, spread: float) -> float:
    heading, steepness, rivals = stakes["heading"], (1.25 if rules["most_wins"] else -1.25) / spread, 0.0
    for other in range(rules["players"]):
        rivals += np.exp(min(steepness * (heading[other] - heading[seat]), 50))
    return 1 / rivals
