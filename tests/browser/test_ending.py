"""A game ends with a podium, awards and the race."""

import pytest
from playwright.sync_api import expect
from support.axe import violations
from support.browser import PHONE
from support.layout import layout_faults
from support.situations import NEARLY_OVER, after


def test_the_last_card_brings_the_podium_the_awards_and_the_race(table_at):
    table = table_at(after(*NEARLY_OVER, deals=1))
    ann = table.sit(screen=PHONE)
    table.friend().play(104)
    ann.play(103)
    ann.row_buttons.first.click()
    steps = ann.page.locator("#podium .steps > li")
    expect(steps.locator(".name")).to_have_text(["Ben", "Ann"])
    expect(steps.locator(".sum")).to_have_text(["Total 0", "Total 14"])
    awards = ann.page.get_by_role("list", name="Awards").get_by_role("listitem")
    expect(awards.first).to_contain_text("Took 11 bulls with the 25.", timeout=60_000)
    expect(awards.locator(".name")).to_have_text(["Ann", "Ben", "Ben", "Ben"])
    expect(ann.page.locator(".race polyline")).to_have_count(2)
    assert layout_faults(ann.page) + violations(ann.page) == []
    ann.press("Rematch")
    expect(ann.hand).to_have_count(10)


@pytest.mark.slow
def test_those_who_tie_share_a_step(table_at):
    hands = [[3, 21, 41], [22, 42, 61], [23, 43, 62]]
    moves = [{"seat": seat, "play": hand[turn]} for turn in (1, 2, 0) for seat, hand in enumerate(hands)]
    deal = {"rows": [20, 40, 60, 80], "hands": hands, "moves": [*moves, {"seat": 0, "row": 3}]}
    options = {"deals": 1, "hand_size": 3}
    record = {"variant": "classic", "options": options, "players": ["Ann", "Ben", "Cy"], "deals": [deal]}
    ann = table_at(record).sit(screen=PHONE)
    expect(ann.page.locator('#podium [data-rank="1"] .name')).to_have_text(["Ben", "Cy"])
    expect(ann.page.locator('#podium [data-rank="3"] .name')).to_have_text(["Ann"])
    assert layout_faults(ann.page) == []
