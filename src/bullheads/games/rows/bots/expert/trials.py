"""Trying one choice to the end of the turn, with the network judging the rest of the deal."""

import numpy as np

from bullheads.compiled.compiling import number, part, spliced
from bullheads.engine.variants import MAX_PLAYERS
from bullheads.games.rows.bots.expert.network import LAYERS, value
from bullheads.games.rows.bots.expert.stakes import STAKES, worth
from bullheads.games.rows.bots.expert.styles import HUNCH
from bullheads.games.rows.bots.expert.turns import NOBODY, finish_turn, gains, row_lead, show_picks
from bullheads.games.rows.sim.draft import finish_draft
from bullheads.games.rows.sim.engine import decide, first_keepable
from bullheads.games.rows.sim.state import (
    CARDS,
    DEAL,
    DRAFT,
    KEEP,
    MAX_ROWS,
    OVER,
    PLAY,
    ROW,
    Array,
    Record,
    Records,
)

MEASURES = 5
WORTH, LEAD, BULLS, TAKES, BULLS_NOW = range(MEASURES)
# Places among the spare deals. The first is for `row_lead`.
TRIED, _AFTER_ROW, _AFTER_KEEP, OUTCOME = range(1, 5)
_WORTH_A_LOOK = 2.5  # bulls by which a row may trail the best one in this turn

TRIAL = np.dtype(
    [
        ("layers", LAYERS),
        ("hunch", HUNCH),
        ("picks", "i8", MAX_PLAYERS),
        ("shrewd", "i1", MAX_PLAYERS),
        ("order", "i8", CARDS),  # in which the rest of a draft goes
        ("row_leads", "f8", MAX_ROWS),
        ("bull_scale", "f8"),
        ("stakes", STAKES),
        ("result", "f8", MEASURES),
        ("next_pick", "i8"),  # the policy's, in the outcome
    ],
    align=True,
)


def blank_trial(hunch: Record) -> tuple[Record, Records]:
    """For a single deal among shrewd players, with the spare deals that it needs."""
    trial = np.zeros(1, TRIAL)[0]
    trial["hunch"], trial["shrewd"], trial["bull_scale"] = hunch, True, 1
    trial["stakes"]["single_deal"] = True
    return trial, np.zeros(OUTCOME + 1, DEAL)


@spliced
def try_choice(
    rules: Record, deal: Record, seat: int, choice: int, net: Array, trial: Record, spare: Records
) -> None:
    """Leave the measures in `trial["result"]`, and the deal after the turn in `spare[OUTCOME]`."""
    spare[TRIED] = deal
    if deal["decision"] == PLAY:
        trial["picks"][seat] = choice
        show_picks(rules, spare[TRIED], trial["picks"])
    elif deal["decision"] == DRAFT:
        finish_draft(rules, spare[TRIED], choice, trial["order"])
    else:
        decide(rules, spare[TRIED], choice)
    settle(rules, deal, seat, net, trial, spare)


@part
def settle(rules: Record, before: Record, seat: int, net: Array, trial: Record, spare: Records) -> None:
    """Finish the turn in `spare[TRIED]`. A shrewd seat tries each row that it could take."""
    deal, leads, most = spare[TRIED], trial["row_leads"], -1e9
    trial["result"][WORTH] = -np.inf
    finish_turn(rules, deal, trial["shrewd"], seat if trial["shrewd"][seat] else NOBODY, spare)
    if deal["decision"] != ROW:
        _try_keeps(rules, before, deal, seat, net, trial, spare)
        return
    for row in range(rules["rows"]):
        leads[row] = 0 if rules["own_rows"] else row_lead(rules, deal, row, spare)
        most = max(most, leads[row])
    for row in range(rules["rows"]):
        if leads[row] > most - _WORTH_A_LOOK:
            spare[_AFTER_ROW] = deal
            decide(rules, spare[_AFTER_ROW], row)
            _try_keeps(rules, before, spare[_AFTER_ROW], seat, net, trial, spare)


@spliced
def _try_keeps(
    rules: Record, before: Record, deal: Record, seat: int, net: Array, trial: Record, spare: Records
) -> None:
    if deal["decision"] != KEEP or deal["actor"] != seat:
        _judge(rules, before, deal, seat, net, trial, spare)
        return
    for index in range(first_keepable(deal), deal["taken_count"]):
        spare[_AFTER_KEEP] = deal
        decide(rules, spare[_AFTER_KEEP], number(deal["taken"][index]))
        _judge(rules, before, spare[_AFTER_KEEP], seat, net, trial, spare)


@spliced
def _judge(
    rules: Record, before: Record, after: Record, seat: int, net: Array, trial: Record, spare: Records
) -> None:
    """Keep this end of the turn if it is the best so far."""
    finish_turn(rules, after, trial["shrewd"], NOBODY, spare)
    lead_now, own_now = gains(rules, before, after, seat)
    lead = own = 0.0
    if after["decision"] != OVER:
        lead, own = value(rules, after, seat, trial["hunch"], net, trial["layers"])
    result, found = trial["result"], worth(rules, trial["stakes"], before, after, seat, lead_now, lead, own)
    if found > result[WORTH]:
        result[WORTH], result[LEAD] = found, lead_now + trial["bull_scale"] * lead
        result[BULLS], result[BULLS_NOW] = own_now + trial["bull_scale"] * max(own, 0), own_now
        result[TAKES] = after["takes"][seat] or before["decision"] == KEEP
        spare[OUTCOME], trial["next_pick"] = after, after["hand"][seat, trial["layers"]["favourite"]]
