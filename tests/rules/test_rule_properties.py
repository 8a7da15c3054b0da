"""What must hold in every variant, at the smallest, a usual and the largest table."""

from dataclasses import replace
from functools import cache
from itertools import chain, combinations
from random import Random

import pytest
from support.setups import WITH_OPTIONS, at_sizes, label, mostly_slow

from bullheads import (
    CannotKeep,
    CardNotInHand,
    DealEnded,
    Dealt,
    Game,
    GameEnded,
    Joker,
    Move,
    NoSuchRow,
    NotOnOffer,
    OutOfTurn,
    from_record,
    make_bot,
    read_record,
    replay,
    to_record,
)
from bullheads.bots.levels import SEARCHING
from bullheads.engine.options import OPTIONS
from bullheads.engine.variants import MAX_PLAYERS, MIN_PLAYERS
from bullheads.formats.record_file import record_bytes
from bullheads.games.levels import levels_of
from bullheads.games.rows.rules.placing import misplaced
from bullheads.games.rows.rules.variants import EDITIONS

SIZES = (MIN_PLAYERS, 4, MAX_PLAYERS)
ENDINGS = [
    ("category-5", ()),
    ("classic", (("deals", 1),)),
    ("take-a-number", (("deals", 1),)),
    ("jokers", (("target", 20),)),
    ("bull-collector", (("target", 20),)),
    ("bull-collector", (("deals", 1),)),
    ("bull-collector", (("target", 30), ("race", False))),
]


def setups():
    yield from at_sizes([(name, ()) for name in EDITIONS if name != "category-5"], SIZES)
    yield from at_sizes(ENDINGS + WITH_OPTIONS, [4])
    yield from at_sizes(WITH_OPTIONS[:3], [MIN_PLAYERS])
    yield from [("classic", 10, (("draft", True), ("deals", 1))), ("classic", 5, (("pass_hands", True),))]
    # Every combination of the switches, each with house rules of its own.
    rng, switches = Random(0), ("tight_deck", "draft", "pass_hands", "both_ends")
    for chosen in chain.from_iterable(combinations(switches, count) for count in (2, 3, 4)):
        house = {name: rng.choice(OPTIONS[name].span) for name in ("row_count", "row_length", "hand_size")}
        options = dict.fromkeys(chosen, True) | house
        yield rng.choice(["classic", "bull-collector"]), rng.randint(2, 4), tuple(options.items())


pytestmark = pytest.mark.parametrize("setup", mostly_slow(setups()), ids=label)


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
    """A few states for each kind of decision, so that the rare ones are not missed."""
    rng = Random(1)
    for decision in ("play", "row", "keep", "draft"):
        games = [game for game in states(setup) if game.decision == decision]
        yield from rng.sample(games, min(len(games), 3 if decision == "play" else 1))


def test_the_game_ends_when_it_should_with_the_right_winners(setup):
    game = states(setup)[-1]
    assert game.totals == tuple(map(sum, zip(*game.deal_scores, strict=True)))
    if game.rules.deals:
        assert len(game.deal_scores) == game.rules.deals
    else:
        earlier = [total - last for total, last in zip(game.totals, game.deal_scores[-1], strict=True)]
        assert max(earlier) < game.rules.target <= max(game.totals)
    best = max(game.totals) if game.rules.variant.most_wins else min(game.totals)
    assert game.winners == tuple(seat for seat, total in enumerate(game.totals) if total == best)
    assert game.waiting_for == ()
    assert not any(earlier.winners for earlier in states(setup)[:-1])


def test_no_card_is_lost_or_doubled(setup):
    for game in states(setup)[1:]:
        view = game.view()
        hands = game._deal.hands
        shown = [card for card in view.revealed if card]
        places = [*view.rows, *hands, *view.piles, *view.own_rows, view.taken, shown, view.pool]
        dealt = game._deal.dealt
        assert sorted(card for cards in places for card in cards) == sorted(
            sum(dealt.hands, dealt.rows) or game.rules.deck.cards
        )
        for row, length in zip(view.rows, game.rules.variant.row_lengths, strict=not view.pool):
            assert 1 <= len(row) <= length
        numbers = [[card for card in row if type(card) is int] for row in (*view.rows, *view.own_rows)]
        assert all(row == sorted(row) for row in numbers) and not any(map(misplaced, view.rows))


def test_a_record_cut_anywhere_replays_to_the_same_state(setup):
    games = states(setup)
    for game in (games[0], games[-1], *some_in_play(setup)):
        assert from_record(to_record(game)) == game
    assert read_record(record_bytes(games[-1])) == games[-1]


def test_stepping_through_a_game_tells_its_scores(setup):
    game = states(setup)[-1]
    steps = list(replay(game))
    assert [step.before for step in steps[1:]] == [step.after for step in steps[:-1]]
    assert (len(steps), steps[-1].after) == (len(states(setup)) - 1, game)
    events = [event for step in steps for event in step.events]
    assert tuple(event.scores for event in events if isinstance(event, DealEnded)) == game.deal_scores
    assert events[-1] == GameEnded(game.winners)


def redealt(game, viewer, rng):
    """The same public story, played again with other hidden cards and other secret picks."""
    record = to_record(game, finished_deals_only=True)
    (dealt, _), view = game.history[-1], game.view()
    played = {move.value for move in view.moves if move.kind == "play"}
    fixed = {*dealt.rows, *played, *(dealt.hands[viewer] if viewer is not None and dealt.hands else ())}
    spare = [card for card in game.rules.deck.cards if card not in fixed]
    rng.shuffle(spare)
    other = from_record(record)
    if other.needs_shuffle:
        # Each keeps a joker, as dealt, though not the same one.
        jokers = [card for card in spare if isinstance(card, Joker)]
        swapped = {
            hand[0]: jokers.pop() for hand in dealt.hands if hand[0] in spare and isinstance(hand[0], Joker)
        }
        spare = [card for card in spare if card not in swapped.values()]
        hands = [
            [card if card in fixed else swapped.get(card) or spare.pop() for card in hand]
            for hand in dealt.hands
        ]
        dealt = Dealt(dealt.rows, hands)
    other = other.deal(dealt)
    for move in view.moves:
        other = other.play(move)
    for seat in range(game.rules.players):
        if pick := game.view(seat).pick:
            other = other.play(
                Move(seat, "play", pick if seat == viewer else rng.choice(other.choices(seat)))
            )
    return other


@pytest.mark.parametrize("searching", [False, pytest.param(True, marks=pytest.mark.slow)])  # which compiles
def test_neither_a_view_nor_a_bot_depends_on_hidden_cards(setup, searching):
    rng, changed = Random(2), 0
    for game in some_in_play(setup):
        mover = rng.choice(game.waiting_for)
        for viewer in (rng.choice([None, *range(game.rules.players)]), mover):
            other = redealt(game, viewer, rng)
            changed += other != game
            assert other.view(viewer) == game.view(viewer)
        for name in (
            f"{name}:8" if searching else name
            for name in levels_of(game.rules)
            if (name in SEARCHING) == searching
        ):
            move = make_bot(name, 3).choose(game.view(mover))
            assert move in game.legal_moves(mover)
            assert move == make_bot(name, 3).choose(other.view(mover))
        assert to_record(other, finished_deals_only=True) == to_record(game, finished_deals_only=True)
    # Where the hands are drafted or passed on, little or nothing is hidden.
    assert changed or game.rules.variant.draft or game.rules.variant.pass_hands


def test_an_illegal_move_raises_its_own_error_and_changes_nothing(setup):
    errors = {"play": CardNotInHand, "row": NoSuchRow, "keep": CannotKeep, "draft": NotOnOffer}
    for game in (states(setup)[0], *some_in_play(setup), states(setup)[-1]):
        before = to_record(game)
        for seat in range(-1, game.rules.players + 1):
            wrong = next(value for value in range(1, 200) if value not in game.choices(seat))
            for kind, error in errors.items():
                owed = seat in game.waiting_for and kind == game.decision
                with pytest.raises(error if owed else OutOfTurn):
                    game.play(Move(seat, kind, wrong))
                if not owed:
                    for move in game.legal_moves(next(iter(game.waiting_for), 0))[:1]:
                        value = 0 if kind == "row" and isinstance(move.value, Joker) else move.value
                        with pytest.raises(OutOfTurn):
                            game.play(replace(move, seat=seat, kind=kind, value=value))
        assert to_record(game) == before
