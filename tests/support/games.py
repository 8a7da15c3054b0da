"""Games to test: every variant with every switch, each played at random to its end."""

from dataclasses import astuple, replace
from functools import cache
from itertools import chain, combinations
from random import Random

from bullheads import Game, from_record, replay, to_record
from bullheads.engine.options import OPTIONS
from bullheads.engine.variants import MIN_PLAYERS, VARIANTS
from support.setups import WITH_OPTIONS, at_sizes

ENDINGS = [
    ("category-5", ()),
    ("classic", (("deals", 1),)),
    ("take-a-number", (("deals", 1),)),
    ("jokers", (("target", 20),)),
    ("bull-collector", (("target", 20),)),
    ("bull-collector", (("deals", 1),)),
    ("bull-collector", (("target", 30), ("race", False))),
]


def plain_setups():
    """Each variant, and each switch on the first variant that has it."""
    switches = {}
    for name, variant in VARIANTS.items():
        yield name, ()
        for option in variant.options:
            if OPTIONS[option].changes and not OPTIONS[option].span:
                switches.setdefault(option, name)
    yield from ((name, ((option, True),)) for option, name in switches.items())


def every_setup():
    """A new game or switch is among them without a change here."""
    plain = (at_sizes([game], (MIN_PLAYERS, 4, VARIANTS[game[0]].most_players)) for game in plain_setups())
    return dict.fromkeys(chain(*plain, _row_combinations()))


def row_setups():
    return [setup for setup in every_setup() if VARIANTS[setup[0]].family == "rows"]


def _row_combinations():
    yield from at_sizes(ENDINGS + WITH_OPTIONS, [4])
    yield "classic", 5, (("pass_hands", True),)
    # Every combination of the switches, each with house rules of its own.
    rng, switches = Random(0), ("tight_deck", "draft", "pass_hands", "both_ends", "even_odd")
    for chosen in chain.from_iterable(combinations(switches, count) for count in (2, 3, 4)):
        house = {name: rng.choice(OPTIONS[name].span) for name in ("row_count", "row_length", "hand_size")}
        options = tuple((dict.fromkeys(chosen, True) | house).items())
        yield from at_sizes([(rng.choice(["classic", "bull-collector"]), options)], [rng.randint(2, 4)])


@cache
def states(setup):
    """Every state of one game, in which any waiting seat makes any legal move."""
    name, players, options = setup
    rng = Random(repr(setup))
    games = [Game.new(name, players, **dict(options))]
    while not (game := games[-1]).finished:
        assert len(games) < 5000, "the game does not end"
        if game.needs_deal:
            games.append(game.deal(rng))
        else:
            games.append(game.play(rng.choice(game.legal_moves(rng.choice(game.waiting_for)))))
    return games


def some_in_play(setup):
    """A few states for each set of kinds of move on offer, so that the rare ones are not missed."""
    rng, by_kinds = Random(1), {}
    for game in states(setup):
        if game.waiting_for:
            kinds = frozenset(move.kind for move in game.legal_moves(game.waiting_for[0]))
            by_kinds.setdefault(kinds, []).append(game)
    for games in by_kinds.values():
        yield from rng.sample(games, 3 if len(games) > len(states(setup)) / 3 else 1)


def redealt(game, viewer, rng):
    """The same public story, played again with other hidden cards and other secret picks."""
    dealt, moves = game.history[-1].dealt, game.view().moves
    other = from_record(to_record(game, finished_deals_only=True))
    if other.needs_shuffle:
        swap = _swaps(game.rules.deck.cards, _shown_to(viewer, game), rng)
        parts = game.rules.variant.dealt_fields
        dealt = replace(dealt, **{name: _swapped(getattr(dealt, name), swap) for name in parts})
    other = other.deal(dealt)
    for move in moves:
        other = other.play(move)
    for pick in game.history[-1].moves[len(moves) :]:
        alike = [move for move in other.legal_moves(pick.seat) if move.kind == pick.kind]
        other = other.play(pick if pick.seat == viewer else rng.choice(alike))
    return other


def _shown_to(viewer, game):
    """From the record and the events, as the view is what is tested. Seats and scores get in too."""
    dealt = game.history[-1].dealt
    steps = [step for step in replay(game) if step.after.deal_number == game.deal_number]
    public = [astuple(each) for each in chain(game.view().moves, *(step.events for step in steps))]
    held = [step.after._deal.hands[viewer] for step in steps if viewer is not None]
    return set(_leaves([dealt.rows, game._deal.start, public, held]))


def _swapped(part, swap):
    return [_swapped(each, swap) for each in part] if isinstance(part, tuple) else swap.get(part, part)


def _leaves(value):
    return chain.from_iterable(map(_leaves, value)) if isinstance(value, tuple | list) else [value]


def _swaps(cards, fixed, rng):
    """Numbers change places with numbers and named cards with named ones, as dealing may ask for that."""
    swap = {card: card for card in cards}
    for kind in (int, str):
        hidden = [card for card in cards if isinstance(card, kind) and card not in fixed]
        swap.update(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    return swap
