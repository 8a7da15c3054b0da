import io
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bullheads import (
    Dealt,
    Game,
    InvalidRecord,
    Move,
    from_record,
    read_record,
    replay,
    to_record,
    write_record,
)
from bullheads.formats.json_files import MAX_MEGABYTES

CASES = Path(__file__).parent.parent / "cases"
TEXT = (CASES / "rulebook-example.json").read_text(encoding="utf-8")
NAMES = ["Zoë", "Jürgen", "O\u2019Neil", "€va"]


def record(**fields):
    return json.loads(TEXT) | fields


def refusal(data):
    with pytest.raises(InvalidRecord) as caught:
        read_record(data.encode() if isinstance(data, str) else data)
    return str(caught.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_record_reads_the_same_in_each_form_of_unicode(encoding):
    text = json.dumps(record(players=NAMES), ensure_ascii=False, indent=1).replace("\n", "\r\n")
    assert read_record(text.encode(encoding)) == from_record(record(players=NAMES))


@pytest.mark.parametrize(("name", "encoding"), [("Łukasz", "cp1250"), ("Zoë", "cp1252"), ("Иван", "cp1251")])
def test_no_other_encoding_is_guessed_at(name, encoding):
    text = json.dumps(record(players=[name, "B", "C", "D"]), ensure_ascii=False)
    assert "Save it as UTF-8" in refusal(text.encode(encoding))


def test_a_record_is_read_as_it_was_meant():
    plain = record(options={"deals": 1})
    loose = json.loads(json.dumps(plain | {"variant": "CLASSIC"}), parse_int=float)
    assert json.dumps(to_record(from_record(loose))) == json.dumps(to_record(from_record(plain)))


def test_a_stand_ins_moves_keep_their_mark(tmp_path):
    game = Game.new("classic", 2).deal(Dealt([20, 40, 55, 80], [range(1, 11), range(41, 51)]))
    game = game.play(Move(0, "play", 7, stand_in=True)).play(Move(1, "play", 41))
    game = game.play(Move(0, "row", 0, stand_in=True)).play(Move(1, "play", 42, stand_in=True))
    write_record(game, tmp_path / "game.json")
    back = read_record(tmp_path / "game.json")
    assert [move.stand_in for move in back.history[0].moves] == [True, False, True, True]
    assert [step.move.stand_in for step in replay(back) if step.move] == [True, False, True, True]
    assert to_record(back)["deals"][0]["moves"][:2] == [
        {"seat": 0, "play": 7, "stand_in": True},
        {"seat": 1, "play": 41},
    ]
    assert not back.withdraw(1).play(Move(1, "play", 43)).history[0].moves[-1].stand_in
    assert Move(0, "play", 7, stand_in=True) == Move(0, "play", 7)


def test_a_written_record_reads_back_from_a_path_or_a_file(tmp_path):
    game, path = from_record(record(players=['a"b', "牛", "", "\n"])), tmp_path / "game.json"
    write_record(game, path)
    assert read_record(path) == read_record(str(path)) == read_record(io.BytesIO(path.read_bytes())) == game
    write_record(game, path, finished_deals_only=True)
    assert read_record(path).history == ()


def test_a_record_may_stop_after_any_move():
    whole = json.loads((CASES / "take-a-number-two-players.json").read_bytes())
    moves = whole["deals"][1]["moves"]
    for count in range(len(moves) + 1):
        whole["deals"][1]["moves"] = moves[:count]
        game = from_record(whole)
        assert (len(game.history[1].moves), game.finished) == (count, count == len(moves))
        assert len(to_record(game, finished_deals_only=True)["deals"]) == 1 + game.finished


def test_extra_fields_are_passed_over_and_options_may_be_left_out():
    loose = record(comment={"by": "Ann"}, played_on="2024-05-01")
    del loose["options"]
    assert from_record(loose) == from_record(record())


FAULTS = [
    ('"format": 1', '"format": 2', "has format 2"),
    ('"format": 1', '"format": "1"', '“format” must be a whole number, not "1"'),
    ('"format": 1', '"format": 0', "“format” must be 1"),
    ('"format": 1,', "", "“format” is missing"),
    ('"format": 1', '"format": 1, "format": 1', '"format" is given more than once'),
    ('"classic"', "null", "“variant” must be a name, not null"),
    ('"options": {}', '"option": {"deals": 1}', "should be spelt “options”"),
    ('"options": {}', '"options": {}, "both_ends": true', "“both_ends” belongs inside “options”"),
    ('"options": {}', '"Hand size": 10', "“hand_size” belongs inside “options”"),
    ('"options": {}', '"options": {}, "Options": {"deals": 1}', "should be spelt “options”"),
    ('"play": 15', '"play": 15, "stand_in": "yes"', "“stand_in” must be true or false"),
    ('"options": {}', '"options": {"targt": 5}', "no option “targt”"),
    ('"options": {}', '"options": {"players": 5}', "no option “players”"),
    ('"options": {}', '"options": {"\\ud800": 5}', "no option “\\ud800”"),
    ('"options": {}', '"options": {"target": [5]}', "not a list"),
    ('"options": {}', '"options": {"target": NaN}', "whole number"),
    ('"P2"', "2", "list of names, but it holds 2"),
    ('"P2"', '"\\ud800"', "name of seat 1 is not valid Unicode"),
    ('"moves"', '"move"', 'Deal 1: A deal has no field "move"'),
    ("[12, 37", "[14, 37", "Deal 1: Card 14 is dealt more than once"),
    ("[12, 37", "[12.5, 37", "Deal 1: “rows” must be a list of card numbers, but it holds 12.5"),
    ("[3, 14, ", "[14, ", "Deal 1: Seat 0 must hold 10 cards, not 9"),
    ('"play": 15', '"play": 16', "Deal 1, move 2: P2 does not hold card 16"),
    ('"play": 15', '"paly": 15', 'Deal 1, move 2: A move has no field "paly"'),
    ('"play": 15', '"play": 15, "row": 0', "Deal 1, move 2: A move has exactly one of"),
    ('"play": 15', '"play": 9, "play": 15', 'Deal 1, move 2: The field "play" is given more than once'),
    ('"play": 15', '"play": true', "Deal 1, move 2: “play” must be a whole number, not true"),
    ('"play": 15', '"play": 1e999', "Deal 1, move 2: “play” must be a whole number"),
    ('"play": 15', '"play": ' + "9" * 50_000, "9… is far too long"),
    ('1, "play": 15', '0, "play": 3', "Deal 1, move 2: P1 has already picked"),
    ('"row": 1', '"row": 4', "Deal 1, move 13: There is no row 4"),
    ('"row": 1}]}', '"row": 1}]}, {"rows": [], "hands": []}', "Deal 2: The deal before this one"),
    ('"variant"', "\r\n\r\n  variant", "Line 3, column 3: This is not valid JSON"),
    ('{"format"', '// saved\n{"format"', "Line 1, column 1: This is not valid JSON: '// saved'"),
    ('"row": 1}', '"row": 1},', "comma"),
    ('"row": 1}]}]}', '"row": 1', "breaks off"),
    ('"row": 1}]}]}', '"row": 1}]}]} {}', "A file holds one game"),
]


@pytest.mark.parametrize(("old", "new", "message"), FAULTS, ids=[message for *_, message in FAULTS])
def test_a_fault_is_named_with_its_place(old, new, message):
    assert old in TEXT
    assert message in refusal(TEXT.replace(old, new, 1))


def test_a_forced_keep_is_no_move():
    hands = [[5, *range(60, 67)], [*range(70, 78)]]
    moves = [{"seat": 0, "play": 5}, {"seat": 1, "play": 70}, {"seat": 0, "row": 0}, {"seat": 0, "keep": 10}]
    deals = [{"rows": [10, 20, 30], "hands": hands, "moves": moves}]
    broken = record(variant="take-a-number", players=["A", "B"], deals=deals)
    assert refusal(json.dumps(broken)).startswith("Deal 1, move 4: A cannot keep a card now")


def test_what_is_no_record_at_all_is_refused(tmp_path):
    assert "empty" in refusal(b"")
    assert "empty" in refusal("\ufeff\r\n")
    assert "must be an object, not a list" in refusal("[]")
    assert "nested too deeply" in refusal("[" * 1_000_000)
    assert "Save it as UTF-8" in refusal(b"{\x81\x8d}")
    assert "folder" in refusal(tmp_path)
    assert "no such file" in refusal(tmp_path / "missing.json")


def test_endless_input_is_cut_off():
    class Endless:
        def read(self, size):
            return b" " * size

    assert f"at most {MAX_MEGABYTES} MB" in refusal(Endless())


def slots(value):
    """Every (container, key) in JSON data."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from slots(value[key])


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("a%{\x1b", max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["seat", "deals"]), inner),
    max_leaves=4,
)


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(st.integers(0, len(list(slots(record()))) - 1), JSON)
def test_any_value_in_any_place_is_read_or_refused_briefly(index, value):
    data = record()
    container, key = list(slots(data))[index]
    container[key] = value
    try:
        game = read_record(json.dumps(data).encode())
    except InvalidRecord as error:
        assert 0 < len(str(error)) < 200
    else:
        assert from_record(to_record(game)) == game
