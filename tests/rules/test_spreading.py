from bullheads import from_position
from bullheads.games.rows.positions.spreading import spread_hands

# Of the 19 cards dealt, 10 are in this hand, the rows and a #-row.
TABLE = {
    "variant": "take-a-number",
    "players": 2,
    "hand": [1, 2, 3, 4, 5],
    "rows": [[60], [70, 71], [80]],
    "own_rows": [[], [50]],
    "seen": [51, 52],
}


def test_remembered_cards_are_in_a_hand_if_no_pile_has_room_for_them():
    assert spread_hands(from_position(TABLE | {"hand_sizes": [5, 9]})) == ((), (51, 52))
    assert spread_hands(from_position(TABLE | {"hand_sizes": [5, 8]})) == ((), (52,))
    assert spread_hands(from_position(TABLE | {"hand_sizes": [5, 7]})) == ((), ())


def test_drafted_cards_are_shared_out_unless_their_holders_are_given():
    draft = {"variant": "classic", "options": {"draft": True}, "players": 3, "hand": [1]}
    draft["pool"] = list(range(5, 35))
    assert spread_hands(from_position(draft)) == ((1,), (2,), (3, 4))
    assert spread_hands(from_position(draft | {"known": [[1], [4], [2, 3]]})) == ((1,), (4,), (2, 3))
