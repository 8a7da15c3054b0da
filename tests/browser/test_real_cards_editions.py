"""Editions, options and other endings on the pages for real cards."""

import re

import pytest
from playwright.sync_api import expect
from support.browser import PHONE

from bullheads.games.levels import warm_up

pytestmark = pytest.mark.slow
SURELY_SAFE = re.compile(r"(?<![\d<])0%")


@pytest.fixture(scope="module")
def compiled():
    warm_up("expert")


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


def test_take_a_number_asks_for_each_players_cards(device, compiled):
    ann = device(screen=PHONE).go("advice?variant=take-a-number&players=2&row=41+42&row=5&row=90")
    ann.box("Hand").click()
    ann.press("50", "95", "Player 2", "45")
    ann.box("#-row").click()
    ann.press("70", "20")
    ann.box("Cards in hand").fill("1")
    ann.press("Get advice")
    # Player 2 can only play 45, which takes row 3 before the 50 gets there.
    expect(ann.page.locator(".hints li", has_text="Play 50")).to_contain_text(SURELY_SAFE)
    ann.press("Player 2")
    for name, cards in {"Known": "45", "#-row": "20 70", "Cards in hand": "1"}.items():
        expect(ann.box(name)).to_have_value(cards)
    assert ann.page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    ann.box("Known").fill("20")
    ann.press("Get advice")
    expect(ann.page.get_by_role("alert")).to_have_text(
        "Card 20 is in both “Known, player 2” and “#-row, player 2”."
    )
    ann.allow_error("status of 400")


def test_a_draft_and_the_scores_are_asked_for_where_they_count(device, compiled):
    ann = device(screen=PHONE).go("advice?players=2&hand_size=3")
    expect(ann.button("Player 2")).to_be_hidden()
    ann.text("Options and house rules").click()
    ann.page.get_by_label("Draft your hand").check()
    ann.text("Scores so far").click()
    ann.box("Earlier deals Player 2").fill("70")
    ann.press("1", "Player 2", "2", "3", "Get advice")
    expect(ann.page.get_by_role("alert")).to_contain_text(
        "“Earlier deals, player 2” is a whole number from 0 to 65"
    )
    ann.page.get_by_label("Target", exact=True).fill("100")
    ann.press("Get advice")
    expect(ann.page.locator(".hints li")).to_have_count(7)
    expect(ann.page.locator(".hints li").first).to_contain_text("Draft")
    ann.text("Options and house rules").click()
    ann.page.get_by_label("Everyone plays every hand").check()
    expect(ann.page.get_by_label("Target", exact=True)).to_be_hidden()
    ann.allow_error("status of 400")


def test_more_cards_than_can_be_down_get_no_advice(device):
    ann = device(screen=PHONE).go(
        "advice?hand=1+2+3+4+5+6+7+8+9&row=11+12+13&row=21+22+23&row=31+32&row=41+42"
    )
    expect(ann.page.get_by_role("alert")).to_contain_text("at most 8 cards are down, not 10. Check your hand")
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


def test_advice_that_is_asked_for_at_once_waits_for_the_new_games_form(device):
    ann, held = device(screen=PHONE).go("advice?draft=true"), []
    ann.allow_error("status of 400")
    ann.page.route("**/form?variant=take-a-number*", lambda route: held.append(route), times=1)
    ann.page.get_by_label("The game").select_option("take-a-number")
    ann.press("Get advice")
    held[0].continue_()
    expect(ann.page.get_by_role("alert")).to_have_text("Row 3 needs at least one card.")


def test_the_pad_offers_advice_only_for_a_game_that_has_it(device):
    ann = device(screen=PHONE).go("score-pad")
    advice = ann.page.get_by_role("link", name="Advice", exact=True)
    ann.page.get_by_label("The game", exact=True).select_option("tanz")
    expect(advice).to_be_hidden()
    ann.page.get_by_label("The game", exact=True).select_option("jokers")
    expect(advice).to_be_visible()
