"""The beginner's wrapper must say of each card what the rules would."""

from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from support.setups import at_sizes, label, new_game, one_deal

from bullheads import Game, InvalidSetup, MalformedMove, OutOfTurn, from_position
from bullheads.engine.variants import VARIANTS
from bullheads.envs import (
    SLOT_FEATURES,
    env,
    hand_slots,
    learner_env,
    move_of_slot,
    slots_of,
    vector_env,
)
from bullheads.games.rows.slots import FEATURES, SlotEncoding

SERVED = [
    ("classic", ()),
    ("bull-collector", ()),
    ("classic", (("tight_deck", True),)),
    ("classic", (("pass_hands", True),)),
    ("classic", (("row_count", 6), ("row_length", 3), ("hand_size", 3))),
    ("category-5", (("row_count", 2), ("row_length", 7), ("hand_size", 20))),
]
UNSERVED = [
    *({option: True} for option in ("draft", "both_ends", "even_odd")),
    *({"variant": name} for name in VARIANTS if name not in dict(SERVED)),
]
ON_BOTH_ENGINES = pytest.mark.parametrize(
    "opponents", [pytest.param("random", id="simulator", marks=pytest.mark.slow), "casual"]
)


def by_the_rules(view, choice):
    rules, rows, choosing_row = view.rules, view.rows, view.decision == "row"
    card = view.revealed[view.seat] if choosing_row else choice
    bulls = [rules.deck.bulls(row) for row in rows]
    best_to_take = bulls.index(max(bulls) if rules.variant.most_wins else min(bulls))
    row, takes, _ = rules.landing(rows, card, choice if choosing_row else best_to_take)
    too_low = rules.row_for(rows, card) is None
    known = [card for seat, cards in enumerate(view.known) if seat != view.seat for card in cards]
    return {
        "filled": 1,
        "card": card,
        "card_bulls": rules.deck.bulls(card),
        "gap": 0 if too_low else card - rows[row][-1],
        "between": sum(rows[row][-1] < other < card for other in known or view.unseen),
        "row_free": rules.free_places(row, rows[row]),
        "row_bulls": bulls[row],
        "bulls_taken": bulls[row] * takes,
        "too_low": too_low,
        "choosing_row": choosing_row,
        "cards_left": len(view.hand),
    }


@pytest.mark.parametrize("setup", list(at_sizes(SERVED, [2, 4, 10])), ids=label)
def test_each_slot_says_what_the_rules_would_and_makes_its_move(setup):
    rng, game, decisions = Random(2), one_deal(setup), set()
    divisors, highs = [each.divisor for each in FEATURES.values()], SlotEncoding(game.rules).highs
    while not (game.finished and "row" in decisions):
        game = one_deal(setup) if game.finished else game
        game = game.deal(rng) if game.needs_deal else game
        view = game.view(rng.choice(game.waiting_for))
        (slots, mask), count = slots_of(view), len(view.choices)
        for slot, choice in enumerate(view.choices):
            counts = np.round(slots[slot] * divisors)
            assert dict(zip(SLOT_FEATURES, counts, strict=True)) == by_the_rules(view, choice)
        assert not slots[count:].any() and (slots >= 0).all() and (slots <= highs).all()
        assert mask.tolist() == [slot < count for slot in range(len(slots))]
        slot = rng.randrange(len(slots))
        move = move_of_slot(view, slot)
        assert move == view.legal_moves[min(slot, count - 1)]
        game = game.play(move)
        decisions.add(view.decision)


def test_version_1_of_the_slots():
    rows = [[30, 36], [37], [43, 44, 45, 46, 47], [58, 61]]
    view = from_position(
        {"variant": "classic", "players": 4, "hand": [3, 55, 70], "rows": rows, "seen": [50, 62]}
    )
    slots, mask = slots_of(view)
    assert slots.shape == (10, 11) and slots.dtype == np.float32 and mask.sum() == 3
    assert slots[0] == pytest.approx([1, 0.03, 0.1, 0, 0, 4, 0.1, 0.1, 1, 0, 0.3])
    assert slots[1] == pytest.approx([1, 0.55, 0.7, 0.8, 0.6, 0, 1, 1, 0, 0, 0.3])
    assert slots[2] == pytest.approx([1, 0.7, 0.3, 0.9, 0.7, 3, 0.2, 0, 0, 0, 0.3])


def test_a_single_environment_shows_what_a_bot_gets_from_its_view():
    table, rng = hand_slots(gymnasium.make("Bullheads-v1", deals=3)), Random(1)
    (slots, info), learner, over, total = table.reset(seed=1), table.unwrapped, False, 0
    while not over:
        view, slot = learner.game.view(learner.seat), rng.randrange(10)
        assert np.array_equal(slots, slots_of(view)[0])
        assert info["action_mask"].tolist() == table.action_masks().tolist() == slots_of(view)[1].tolist()
        slots, reward, over, _, info = table.step(slot)
        after, total = learner.game.view(learner.seat), total + reward
        assert after.deal_number > view.deal_number or move_of_slot(view, slot) in after.moves
    assert total == -learner.game.totals[learner.seat]
    assert not slots.any() and info["action_mask"].tolist() == [1] + 9 * [0]
    with pytest.raises(OutOfTurn, match="The game is over"):
        table.step(0)


@pytest.mark.filterwarnings("ignore:.*is different from the unwrapped version")
def test_it_passes_gymnasiums_checker_even_when_strict():
    check_env(hand_slots(gymnasium.make("Bullheads-v1", deals=1)))


@ON_BOTH_ENGINES
@pytest.mark.parametrize("setup", list(at_sizes(SERVED[1::3], [3])), ids=label)
def test_a_vector_environment_plays_the_chosen_slots_through_its_restarts(opponents, setup):
    arguments = {"opponents": opponents, **({} if setup[2] else {"target": 10}), **dict(setup[2])}
    wrapped, bare = hand_slots(vector_env(5, *setup[:2], **arguments)), vector_env(5, *setup[:2], **arguments)
    encoding, endings = SlotEncoding(new_game(setup).rules), 0
    wrapped.action_space.seed(1)
    (slots, infos), (seen, legal) = wrapped.reset(seed=1), bare.reset(seed=1)
    while endings < 15:
        assert slots in wrapped.observation_space
        assert infos["action_mask"].sum(axis=1).tolist() == legal["action_mask"].sum(axis=1).tolist()
        assert np.array_equal(slots, [encoding.slots(one[None]).features[0] for one in seen])
        chosen = wrapped.action_space.sample()
        choices = map(np.flatnonzero, legal["action_mask"])
        meant = [each[min(slot, len(each) - 1)] for each, slot in zip(choices, chosen, strict=True)]
        slots, rewards, ended, _, infos = wrapped.step(chosen)
        seen, expected, *_, legal = bare.step(meant)
        assert rewards.tolist() == expected.tolist()
        endings += ended.sum()


@pytest.mark.parametrize("arguments", UNSERVED, ids=str)
def test_other_rules_are_refused(arguments):
    view = Game.new(**arguments).deal(Random(1)).view(0)
    for refused in (
        lambda: hand_slots(learner_env(**arguments)),
        lambda: hand_slots(vector_env(1, opponents="casual", **arguments)),
        lambda: slots_of(view),
    ):
        with pytest.raises(InvalidSetup, match="Hand slots cannot describe these rules of"):
            refused()


def test_other_environments_are_refused():
    scaled = gymnasium.wrappers.NormalizeObservation(learner_env())
    for other in (env(), gymnasium.make("CartPole-v1"), hand_slots(learner_env()), scaled, "Bullheads-v1"):
        with pytest.raises(InvalidSetup, match="takes a learner_env or a vector_env"):
            hand_slots(other)


def test_a_slot_that_is_none_or_comes_out_of_turn_is_refused():
    single, several = hand_slots(learner_env()), hand_slots(vector_env(2, opponents="casual"))
    for table, early, bad in ((single, 0, (10, -1, 0.5)), (several, [0, 0], ([0, 10], [-1, 0], [0]))):
        with pytest.raises(OutOfTurn, match="No game is being played"):
            table.step(early)
        table.reset(seed=1)
        for action in bad:
            with pytest.raises(MalformedMove, match=r"from 0 to 9|2 in all"):
                table.step(action)
    game = Game.new().deal(Random(1))
    game = game.play(game.legal_moves(0)[0])
    for view in (game.view(0), game.view()):
        with pytest.raises(OutOfTurn, match="owes no move"):
            slots_of(view)
