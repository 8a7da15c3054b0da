"""Jokers, options and other endings on the pages for real cards."""

import pytest
from playwright.sync_api import expect
from support.browser import PHONE

pytestmark = pytest.mark.slow


def test_jokers_stay_where_they_are_tapped_in_a_row(device):
    ann = device(screen=PHONE).go("advice")
    expect(ann.button("0.3")).to_be_hidden()
    ann.page.get_by_label("The game").select_option("jokers")
    ann.press("40", "0.3")
    ann.box("Row 1").click()
    ann.press("87", "0.9", "0.5", "90", "80")
    expect(ann.box("Hand")).to_have_value("0.3 40")
    expect(ann.box("Row 1")).to_have_value("80 87 0.9 0.5 90")
    ann.press("Row 1 Taken")
    expect(ann.box("Gone")).to_have_value("0.5 0.9 80 87 90")


def test_the_rows_and_keys_follow_the_options(device):
    ann = device(screen=PHONE).go("advice")
    ann.text("Options and house rules").click()
    ann.page.get_by_label("Draft your hand").check()
    ann.page.get_by_label("Number of rows").select_option("6")
    expect(ann.box("Row 6")).to_be_visible()
    expect(ann.page.locator("[data-number]:visible")).to_have_count(46)
    ann.page.get_by_label("The game").select_option("take-a-number")
    expect(ann.page.locator("[data-number]:visible")).to_have_count(100)
    ann.press("Get advice")
    expect(ann.page.get_by_role("alert")).to_have_text("Row 3 needs at least one card.")
    ann.allow_error("status of 400")


def test_a_score_pad_ends_as_chosen(device):
    ann = device(screen=PHONE).go("score-pad")
    ann.press("One fewer", "One fewer")
    ann.page.get_by_label("The game", exact=True).select_option("category-5")
    expect(ann.page.locator("#prompt")).to_contain_text("flags")
    outcome, target = ann.page.get_by_role("status"), ann.page.get_by_role("spinbutton", name="Target")
    ann.box("Player 1, deal 1").fill("70")
    ann.box("Player 2, deal 1").fill("3")
    expect(target).to_have_value("74")
    expect(outcome).to_be_hidden()
    target.fill("50")
    ann.page.reload()
    expect(outcome).to_have_text("Game over. In first place: Player 2.")
    ann.page.get_by_label("How the game ends").select_option("pass_hands")
    expect(outcome).to_be_hidden()
    ann.box("Player 1, deal 2").fill("0")
    ann.box("Player 2, deal 2").fill("80")
    expect(outcome).to_have_text("Game over. In first place: Player 1.")
