"""The compiled loops of a search."""

from bullheads.compiled.chance import Chance
from bullheads.compiled.compiling import kernel, part
from bullheads.games.rows.bots.expert.depth import fill_hands, guess_hands, next_picks
from bullheads.games.rows.bots.expert.guesses import guess_picks
from bullheads.games.rows.bots.expert.network import value
from bullheads.games.rows.bots.expert.stakes import price_a_bull
from bullheads.games.rows.bots.expert.trials import MEASURES, OUTCOME, TRIED, settle, try_choice
from bullheads.games.rows.sim.draft import order_pool
from bullheads.games.rows.sim.state import DRAFT, OVER, PLAY, Array, Record, Records


@kernel
def first_look(rules: Record, deal: Record, seat: int, net: Array, trial: Record) -> None:
    """Price a bull, and leave the policy's merits of the cards in `trial["layers"]`."""
    lead = own = 0.0
    if deal["decision"] == DRAFT:
        own = trial["stakes"]["usual"]
    elif deal["hand_size"][seat]:
        lead, own = value(rules, deal, seat, trial["hunch"], net, trial["layers"])
    price_a_bull(rules, trial["stakes"], deal, seat, lead, own)


@kernel
def try_choices(
    rules: Record,
    deal: Record,
    seat: int,
    choices: Array,
    nets: tuple[Array, Array],
    guessing: tuple[Record, Array, Record],
    trial: Record,
    spare: Records,
    chance: Chance,
    results: Array,
) -> None:
    """Fill `results[guess, choice, turn]`, from this turn on. Every choice meets the same guesses."""
    (forecast, dislike, hands), more_turns = guessing, results.shape[2] - 1
    for guess in range(len(results)):
        if deal["decision"] == PLAY:
            guess_picks(rules, seat, forecast, trial, chance)
        elif deal["decision"] == DRAFT:
            order_pool(rules, deal, dislike, trial["order"], chance)
        if more_turns:
            guess_hands(rules, deal, seat, forecast, trial["picks"], hands, chance)
        same_luck = chance[0]
        for index in range(len(choices)):
            try_choice(rules, deal, seat, choices[index], nets[0], trial, spare)
            _note(trial, results[guess, index, 0])
            if more_turns:
                chance[0] = same_luck
                fill_hands(rules, spare[OUTCOME], hands)
            for turn in range(1, more_turns + 1):
                if spare[OUTCOME]["decision"] != OVER:
                    spare[TRIED] = spare[OUTCOME]
                    next_picks(rules, spare[TRIED], seat, nets[1], hands, trial, chance)
                    settle(rules, deal, seat, nets[0], trial, spare)
                _note(trial, results[guess, index, turn])


@part
def _note(trial: Record, measures: Array) -> None:
    for measure in range(MEASURES):
        measures[measure] = trial["result"][measure]
