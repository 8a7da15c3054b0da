"""A broken record of Bullenparty is refused with its cause and place."""

import pytest
from support.bullenparty import DRAW, HANDS, STACKING, after, bids

from bullheads import Dealt, Game, InvalidDeal, InvalidRecord, from_record, to_record

ORDER = after()["deals"][0]["reshuffle"]
ANNS_NEW, BENS_NEW = {"seat": 0, "stack": 20, "on": None}, {"seat": 1, "stack": 15, "on": None}
ONE_IS_OUT = (*bids(10, 0), {"seat": 0, "take": 12}, {"seat": 1, "add": 60})


def refusal(record):
    with pytest.raises(InvalidRecord) as caught:
        from_record(record)
    return str(caught.value)


def test_a_record_is_written_as_it_was_read():
    record = after(*STACKING, {"seat": 0, "stack": 7, "on": None}, {"seat": 0, "stack": 10, "on": 7})
    assert to_record(from_record(record))["deals"] == record["deals"]


def test_plain_cards_are_no_deal():
    with pytest.raises(InvalidDeal, match="also needs “zeros” and “reshuffle”"):
        Game.new("bullenparty", 2).deal(Dealt((), HANDS, DRAW))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"draw": DRAW[1:]}, "The draw pile must hold 40 cards, not 39."),
        ({"draw": [0, *DRAW[1:]]}, "0 is not a card from 1 to 100."),
        ({"zeros": ["A"]}, "“zeros” must hold 2 letters, not 1."),
        ({"zeros": ["A", "AB"]}, "A zero has a letter from A to E, not 'AB'."),
        ({"zeros": ["C", "C"]}, "Zero C is dealt more than once."),
        ({"zeros": ["A", 1]}, "“zeros” must be a list of texts"),
        ({"reshuffle": ORDER[1:]}, "“reshuffle” must hold card 1 once, not 0 times."),
        ({"reshuffle": [*ORDER, 5]}, "“reshuffle” must hold card 5 once, not 2 times."),
        ({"reshuffle": [4, *ORDER[1:]]}, "“reshuffle” holds 4, which is not in play."),
        ({"rows": [1]}, 'A deal has no field "rows".'),
    ],
)
def test_a_broken_deal(change, cause):
    assert refusal(after(**change)).startswith(f"Deal 1: {cause}")


@pytest.mark.parametrize(
    ("before", "move", "cause"),
    [
        ((), {"bid": 5}, "Ann does not hold card 5."),
        ((), {"take": 12}, "Ann cannot take a row now"),
        ((), {"bid": 10, "on": 5}, "“bid” takes no “on”"),
        (bids(0), {"bid": 10}, "Ann has already picked"),
        (bids(10, 15), {"take": 43}, "No row begins with 43. The rows begin with 12, 60."),
        (bids(10, 15), {"take": 60, "seat": 1}, "Ben cannot take a row now"),
        (ONE_IS_OUT, {"bid": 20}, "Ann cannot bid now: the game is waiting for Ben to bid."),
        (bids(10, 15), {"add": 12}, "Ann cannot add a card to a row now"),
        (STACKING, {"stack": 0, "on": None}, "Ann does not hold card 0."),
        (STACKING, {"stack": 90, "on": None}, "Ann does not hold card 90."),
        (STACKING, {"stack": 10, "on": 0}, "Ann has no stack with 0 on top."),
        ((*STACKING, BENS_NEW), {"stack": 20, "on": 15}, "Ann has no stack with 15 on top."),
        (STACKING, {"stack": 10}, "“stack” needs “on”: the card that it goes on, or null."),
        ((*STACKING, ANNS_NEW), {"stack": 10, "on": 20}, "10 cannot go on 20"),
        ((*STACKING, ANNS_NEW), {"stack": 20, "on": None}, "Ann does not hold card 20."),
        ((*STACKING, BENS_NEW), {"stack": 25, "on": 15, "seat": 1}, "Ben has already picked"),
    ],
)
def test_a_broken_or_illegal_move(before, move, cause):
    assert refusal(after(*before, {"seat": 0} | move)).startswith(f"Deal 1, move {len(before) + 1}: {cause}")
