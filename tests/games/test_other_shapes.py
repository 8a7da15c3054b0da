"""What serves every game also serves those that are shaped unlike any so far."""

from dataclasses import replace

import pytest

from bullheads import Dealt, Game, InvalidSetup
from bullheads.engine.cards import Deck
from bullheads.engine.game import PlayedDeal
from bullheads.engine.options import OPTIONS, Option
from bullheads.engine.printing import zone_lines
from bullheads.engine.scene import Zone
from bullheads.engine.variants import VARIANTS
from bullheads.formats.record import deal_data
from bullheads.games import definition_of
from bullheads.games.levels import levels_of
from bullheads.games.rows.sim.known import check_known
from bullheads.text import Text


@pytest.fixture
def gifts(monkeypatch):
    """The classic game with a new option, which changes nothing but the deck."""
    deck, classic = Deck(104, lambda _: (-1, "grey")), VARIANTS["classic"]
    option = Option(Text("Target"), changes=lambda variant, _: replace(variant, deck=deck))
    monkeypatch.setitem(OPTIONS, "gifts", option)
    monkeypatch.setitem(VARIANTS, "classic", replace(classic, options={**classic.options, "gifts": False}))
    return Game.new(gifts=True).rules


def test_a_new_option_is_unknown_to_the_simulator_whatever_it_changes(gifts):
    assert "expert" not in levels_of(gifts) and definition_of(gifts).simulator(gifts) is None
    with pytest.raises(InvalidSetup, match="does not know these rules"):
        check_known(gifts)


def test_scores_are_bounded_where_cards_count_for_the_player(gifts):
    assert definition_of(gifts).encoding(gifts).most_points == 104


def test_a_deal_that_opens_no_rows_keeps_its_cards():
    deal = PlayedDeal(Dealt(hands=((1,), (2,)), draw=(3,)), ())
    assert deal_data(deal, VARIANTS["eleven"]) == {"rows": [], "hands": [[1], [2]], "draw": [3], "moves": []}


def test_cards_that_lie_face_down_are_counted_if_nothing_else_is_said_of_them():
    assert list(zone_lines([Zone("held", Text("Hand"), hidden=3, seat=0)], ["Ann"])) == [
        "Hand (Ann):  3 cards"
    ]
