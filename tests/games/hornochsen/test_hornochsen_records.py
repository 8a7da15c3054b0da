"""A broken record of Hornochsen! is refused with its cause and place."""

import pytest
from support.hornochsen import FULL_ROW, HANDS, ROWS, after

from bullheads import InvalidRecord, from_record, to_record

RECORD = {"format": 1, **after(*FULL_ROW, deals=1)}
(DEAL,) = RECORD["deals"]


def test_a_record_is_written_as_it_was_read_and_with_rising_rows():
    assert to_record(from_record(RECORD)) == RECORD
    assert to_record(from_record(RECORD | {"deals": [DEAL | {"rows": ROWS[::-1]}]})) == RECORD


def then(move):
    return {"moves": [*DEAL["moves"], {"seat": 0} | move]}


@pytest.mark.parametrize(
    ("changed", "refusal"),
    [
        ({"rows": ROWS[1:]}, "Deal 1: There must be 7 rows, not 6."),
        ({"rows": ["x2", *ROWS[1:]]}, "Deal 1: 'x2' is not a card from 1 to 98."),
        ({"hands": [["+5", *HANDS[0][1:]], HANDS[1]]}, "Deal 1: '+5' is not a card from 1 to 98."),
        ({"hands": [[99, *HANDS[0][1:]], HANDS[1]]}, "Deal 1: 99 is not a card from 1 to 98."),
        ({"hands": [HANDS[0], HANDS[0]]}, "Deal 1: Card 3 is dealt more than once."),
        ({"draw": []}, 'Deal 1: A deal has no field "draw".'),
        (then({"play": "x2"}), "Deal 1, move 6: x2 needs “on”"),
        (then({"play": 33, "on": 31}), "Deal 1, move 6: 33 takes no “on”"),
        (then({"play": "x2", "on": 46}), "Deal 1, move 6: There is already one x2"),
        (then({"play": "+5", "on": "x2"}), "Deal 1, move 6: No row ends in x2."),
        (then({"play": "x3", "on": 46}), "Deal 1, move 6: “play” must be"),
        (then({"play": "0.5"}), "Deal 1, move 6: Ann does not hold card 0.5."),
        (then({"done": 1}), "Deal 1, move 6: “done” must be true"),
        (then({"done": True}), "Deal 1, move 6: Ann must play a card before"),
        (then({"seat": 1, "done": True}), "Deal 1, move 6: Ben cannot end the turn now"),
    ],
)
def test_a_broken_record(changed, refusal):
    with pytest.raises(InvalidRecord) as caught:
        from_record(RECORD | {"deals": [DEAL | changed]})
    assert str(caught.value).startswith(refusal)
