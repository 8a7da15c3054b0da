"""Editions, other endings and bad connections on the score pad."""

import re

import pytest
from playwright.sync_api import expect
from support.browser import PHONE

pytestmark = pytest.mark.slow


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


def test_a_score_pad_adds_up_without_the_server_and_catches_up(device):
    ann = device(screen=PHONE).go("score-pad")
    ann.allow_error("ERR_FAILED")
    ann.press("One fewer", "One fewer")
    ann.page.route("**/verdict?*", lambda route: route.abort())
    ann.box("Player 1, deal 1").fill("70")
    ann.box("Player 2, deal 1").fill("3")
    expect(ann.page.locator("#totals td")).to_have_text(["70", "3"])
    expect(ann.text("cannot say who is ahead")).to_be_visible()
    ann.page.unroute("**/verdict?*")
    expect(ann.page.get_by_role("status")).to_have_text("Game over. In first place: Player 2.")
    expect(ann.page.locator("#totals .ahead")).to_have_text("3")
    expect(ann.text("cannot say who is ahead")).to_be_hidden()


def test_a_score_pad_counts_once_after_a_lost_answer_and_a_double_tap(device):
    ann = device(screen=PHONE).go("clubs")
    ann.allow_error("ERR_FAILED")
    ann.page.locator("[name=club]").fill("Bulls")
    ann.box("Your name").fill("Ann")
    ann.page.keyboard.press("Enter")
    ann.page.wait_for_url(re.compile("recovery"))
    ann.go("score-pad").press("One fewer", "One fewer")
    for seat, (name, score) in enumerate({"Ann": "70", "Ben": "3"}.items(), start=1):
        ann.page.get_by_label(f"Player {seat}", exact=True).fill(name)
        ann.box(f"{name}, deal 1").fill(score)

    def lose_the_answer(route):
        answer = route.fetch()
        route.abort() if answer.status == 204 else route.fulfill(response=answer)

    ann.page.once("dialog", lambda asked: asked.accept())
    ann.page.route("**/c/*/score-pad", lose_the_answer, times=2)
    ann.press("Count it for Bulls")
    expect(ann.page.get_by_role("alert")).to_contain_text("It is still here")
    ann.page.reload()
    ann.button("Count it for Bulls").dblclick()
    expect(ann.page.locator(".games .won")).to_have_text([re.compile("Ben 3")])


def test_the_pad_offers_advice_only_for_a_game_that_has_it(device):
    ann = device(screen=PHONE).go("score-pad")
    advice = ann.page.get_by_role("link", name="Advice", exact=True)
    ann.page.get_by_label("The game", exact=True).select_option("tanz")
    expect(advice).to_be_hidden()
    ann.page.get_by_label("The game", exact=True).select_option("jokers")
    expect(advice).to_be_visible()
