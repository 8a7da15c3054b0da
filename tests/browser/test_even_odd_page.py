"""Even/Odd in the lobby and on the felt."""

import pytest
from playwright.sync_api import expect
from support.axe import violations
from support.browser import PHONE, play_to_the_end
from support.situations import after

from .test_page_layout import misfits
from .test_whole_games import check_record

pytestmark = pytest.mark.slow


def markers(player):
    return player.page.locator("#rows > li").evaluate_all(
        "(rows) => rows.map((row) => row.querySelector('.marker')?.textContent ?? null)"
    )


def test_even_odd_is_played_to_game_over(device):
    ann = device(screen=PHONE)
    ann.host("Ann")
    ann.open_options()
    both_ends, even_odd = map(ann.page.get_by_label, ("Play to both ends", "One row is even or odd"))
    both_ends.check()
    even_odd.check()
    expect(both_ends).not_to_be_checked()
    expect(ann.page.locator("#bot-level option")).to_have_text(["Beginner", "Casual"])
    ann.page.get_by_label("Target", exact=True).fill("1")
    ann.press("Add a bot", "Add a bot", "Start")
    play_to_the_end(ann)
    assert check_record(ann).rules.options == {"even_odd": True, "target": 1}


def test_the_marker_turns_a_card_away_and_moves_after_a_take(table_at):
    table = table_at(after(even_odd=True))
    ann = table.sit(screen=PHONE, speed="fast")
    assert markers(ann.at_turn(1)) == ["only even", None, None, None]
    ann.card(21).click()
    expect(ann.page.locator("#prompt")).to_contain_text("no end")
    expect(ann.page.locator("#rows .preview")).to_have_count(0)
    table.friend().play(22)
    ann.press("Play 21")
    expect(ann.row_buttons).to_have_count(4)
    assert misfits(ann) == violations(ann.page) == []
    ann.row_buttons.nth(3).click()
    assert markers(ann.at_turn(2)) == [None, None, None, "only odd"]
    assert ann.rows() == [[20, 22], [40], [60], [21]]
    ann.press("Last turn")
    expect(ann.text("The marker moves to row 4, which now accepts only odd cards.")).to_be_visible()
