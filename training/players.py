"""How each style picks a card at the tables where the networks learn."""

from seating import LEARNER

from bullheads.compiled.chance import below
from bullheads.compiled.compiling import number, part, spliced
from bullheads.games.rows.bots.expert.dense import dot
from bullheads.games.rows.bots.expert.features import describe_card
from bullheads.games.rows.bots.expert.network import value, watch
from bullheads.games.rows.bots.expert.selfplay import loosely_best
from bullheads.games.rows.bots.expert.styles import CAREFUL, RANDOM, ROLLOUT
from bullheads.games.rows.sim import playouts
from bullheads.games.rows.sim.state import UNSEEN, Array, Record


@spliced
def choose(rules: Record, deal: Record, seat: int, seating: Record, nets: Array, working: tuple) -> int:
    """The place in the hand of the card that a seat picks. The learner has just valued that hand."""
    scratch, trial, _, _, chance = working
    size, style, layers = number(deal["hand_size"][seat]), seating["style"][seat], trial["layers"]
    merit, net = scratch["merit"], seating["net"][seat]
    if style == RANDOM or size == 1:
        return below(chance, size)
    if style == CAREFUL:
        watch_hand(rules, deal, seat, layers)
        for index in range(size):
            merit[index] = dot(seating["taste"][seat], layers["cards"][index])
    elif style == ROLLOUT:
        _play_out(rules, deal, seat, working)
    else:
        own = 1.0 if net == LEARNER else seating["blend"][seat]
        for index in range(size):
            merit[index] = own * layers["merit"][index]
        if own < 1:
            value(rules, deal, seat, scratch["no_hunch"], nets[net], layers)
            for index in range(size):
                merit[index] += (1 - own) * layers["merit"][index]
    return loosely_best(merit, size, seating["looseness"][seat], chance)


@part
def watch_hand(rules: Record, deal: Record, seat: int, layers: Record) -> None:
    """Describe a seat's cards as the reader would, without knowing that it holds them."""
    watch(rules, deal, seat, layers)
    for index in range(deal["hand_size"][seat]):
        card = number(deal["hand"][seat, index])
        describe_card(rules, deal, seat, card, layers["surveyed"], layers["cards"][index])


@spliced
def _play_out(rules: Record, deal: Record, seat: int, working: tuple) -> None:
    scratch, _, lanes, spare, chance = working
    size, sums = deal["hand_size"][seat], scratch["sums"]
    for index in range(size):
        sums[index, playouts.OWN] = sums[index, playouts.OTHERS] = 0
    hand, guesses = deal["hand"][seat, :size], 64 if rules["own_rows"] else 192  # where play-outs are dearer
    if rules["own_rows"]:
        spare[1] = deal
        _hide_other_hands(rules, spare[1], seat)
        playouts.with_growing_hands(rules, spare[1], seat, hand, guesses, lanes, spare, chance, sums)
    else:
        playouts.side_by_side(rules, deal, seat, hand, guesses, lanes["block"], spare, chance, sums)
    for index in range(size):
        lead = sums[index, playouts.OTHERS] / (rules["players"] - 1) - sums[index, playouts.OWN]
        scratch["merit"][index] = (-lead if rules["most_wins"] else lead) / guesses


@part
def _hide_other_hands(rules: Record, deal: Record, seat: int) -> None:
    for other in range(rules["players"]):
        for index in range(deal["hand_size"][other] if other != seat else 0):
            if deal["place"][deal["hand"][other, index]] == UNSEEN:
                deal["hand"][other, index] = 0
