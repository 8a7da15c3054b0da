"""What must hold in every game and with every option, at the smallest, a usual and the largest table."""

import json
import pickle
from contextlib import nullcontext
from dataclasses import fields, is_dataclass, replace
from random import Random

import pytest
from support.games import every_setup, redealt, some_in_play, states
from support.setups import label, mostly_slow

from bullheads import (
    DealEnded,
    GameEnded,
    IllegalMove,
    Move,
    from_record,
    make_bot,
    read_record,
    replay,
    to_record,
)
from bullheads.bots.levels import SEARCHING
from bullheads.formats.record_file import record_bytes
from bullheads.formats.view_reading import read_shown_deal, read_view
from bullheads.formats.views import chosen_move, shown_deal_data
from bullheads.games import definition_of
from bullheads.games.levels import levels_of

pytestmark = pytest.mark.parametrize("setup", mostly_slow(every_setup()), ids=label)


def cards_of(deal):
    return sorted(card for cards in deal.places for card in cards)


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
        dealt = game.history[-1].dealt
        in_play = [*dealt.rows, *sum(dealt.hands, ()), *dealt.draw] or game.rules.deck.cards
        assert cards_of(game._deal) == sorted(set(in_play))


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


def test_every_move_is_either_secret_or_has_events_that_a_table_can_time(setup):
    for step in replay(states(setup)[-1]):
        if step.move:
            assert step.events or step.after.rules.variant.moves[step.move.kind].secret
            assert all(event.seconds >= 0 for event in step.events)


def test_exactly_the_legal_moves_are_accepted(setup):
    rng = Random(3)
    for game in some_in_play(setup):
        seat, cards = rng.choice(game.waiting_for), game.rules.deck.cards
        legal, view = game.legal_moves(seat), game.view(seat)
        assert view.legal_moves == legal == tuple(choice.move for choice in view.scene().choices)
        assert all(game.play(move) != game for move in legal)
        for name, kind in game.rules.variant.moves.items():
            values = {"card": cards, "number": range(12), None: [0]}[kind.names]
            tops = {row[-1] for row in view.rows} | {move.on for move in legal} if kind.on else set()
            tops = tops - {None} if kind.on == "needed" else tops | {None}
            for move in {Move(seat, name, value, on) for value in values for on in tops} - set(legal):
                with pytest.raises(IllegalMove):
                    game.play(move)


def test_an_outside_bot_is_sent_json_and_each_choice_names_its_move(setup):
    for game in some_in_play(setup):
        view = game.view(game.waiting_for[0])
        choices = json.loads(json.dumps(definition_of(game.rules).position(view)))["choices"]
        assert tuple(chosen_move(choice, view) for choice in choices) == view.legal_moves


def test_a_kind_of_move_says_rightly_whether_it_can_be_laid_out(setup):
    for game in some_in_play(setup):
        for move in {move.kind: move for move in game.legal_moves(game.waiting_for[0])}.values():
            with nullcontext() if game.rules.variant.moves[move.kind].laid else pytest.raises(IllegalMove):
                game.lay_out(move.seat, [move])


def test_a_guess_agrees_with_all_that_the_seat_knows_and_can_be_played_out(setup):
    rng = Random(4)
    for game in some_in_play(setup):
        seat = rng.choice(game.waiting_for)
        view = pickle.loads(pickle.dumps(game.view(seat)))  # as it reaches the bots' process
        deal = game.rules.guess(view, rng)
        # Whether the others have picked is no part of a guess.
        assert vars(deal.view(seat, view.earlier)) | {"waiting_for": view.waiting_for} == vars(view)
        assert len(set(cards_of(deal))) == len(cards_of(deal)) == len(cards_of(game._deal))
        while deal.waiting_for:
            deal = deal.apply(rng.choice(deal.legal_moves(deal.waiting_for[0])), [])
        assert deal.over


@pytest.mark.parametrize("searching", [False, pytest.param(True, marks=pytest.mark.slow)])  # which compiles
def test_neither_a_view_nor_a_bot_depends_on_hidden_cards(setup, searching):
    rng, changed = Random(2), 0
    for game in some_in_play(setup):
        mover = rng.choice(game.waiting_for)
        for viewer in (rng.choice([None, *range(game.rules.players)]), mover):
            other = redealt(game, viewer, rng)
            changed += other != game
            assert other.view(viewer) == game.view(viewer)
            assert repr(other.view(viewer).scene()) == repr(game.view(viewer).scene())
            assert repr(other) == repr(game)
        for level in levels_of(game.rules):
            if (level in SEARCHING) == searching:
                name = f"{level}:4" if searching else level
                move = make_bot(name, 3).choose(game.view(mover))
                assert move in game.legal_moves(mover)
                assert move == make_bot(name, 3).choose(other.view(mover))
        assert to_record(other, finished_deals_only=True) == to_record(game, finished_deals_only=True)
    assert changed or not game.rules.needs_shuffle(2)


def spelt_out(value):
    """With every type, since a marked row equals a plain one, and a joker its text."""
    if is_dataclass(value):
        return [spelt_out(getattr(value, field.name)) for field in fields(value) if field.name != "rules"]
    return type(value), [*map(spelt_out, value)] if isinstance(value, tuple) else value


def test_a_view_reaches_another_computer_unchanged(setup):
    in_play = [game for game in states(setup) if game.waiting_for]
    for game in in_play[:: len(in_play) // 12 + 1]:
        view, definition = game.view(game.waiting_for[-1]), definition_of(game.rules)
        sent = (
            definition.view_data(replace(view, earlier=())),
            [shown_deal_data(d, view) for d in view.earlier],
        )
        data, earlier = json.loads(json.dumps(sent))
        found = definition.completed(read_view(data), data)
        found = replace(found, earlier=tuple(read_shown_deal(deal, found.rules) for deal in earlier))
        assert found == view and spelt_out(found) == spelt_out(view)
