"""A game with no felt of its own is played through its scene."""

import pytest
from playwright.sync_api import expect
from support.axe import violations
from support.browser import PHONE, own_server
from support.situations import played_until

from bullheads.engine.variants import VARIANTS

from .test_whole_games import check_record

FAMILIES = {variant.family: name for name, variant in reversed(VARIANTS.items())}


@pytest.mark.slow
@own_server(felts=False, speed=20)
@pytest.mark.parametrize("variant", FAMILIES.values())
def test_any_game_is_played_to_game_over(table_at, variant):
    record = played_until(lambda game: game.turn == 7 and 0 in game.waiting_for, variant, deals=1)
    ann = table_at(record, bots=[1]).sit(screen=PHONE)
    moves = ann.page.get_by_label("Choose a move")
    ann.page.locator('#hand [aria-disabled="false"]').first.tap()
    expect(ann.button("Confirm")).to_be_enabled()
    assert violations(ann.page) == []
    ann.press("Last turn")
    expect(ann.page.locator("#last-turn-body ol li").first).to_be_visible()
    ann.press("Close")
    while ann.task(wait=True) != "over":
        moves.select_option(index=1)
        ann.press("Confirm")
        expect(ann.page.locator("#prompt")).not_to_have_text("Sending your choice…")
    assert check_record(ann).rules.variant.name == variant
