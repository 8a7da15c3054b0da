"""Advice for real cards, with a finger on the smallest phone."""

import re

import pytest
from playwright.sync_api import expect
from support.axe import violations
from support.browser import PHONE
from support.layout import layout_faults

from bullheads.games.levels import warm_up

pytestmark = pytest.mark.slow

STARTING = 60_000  # ms, for the server to start the coach's process
SAVED = "advice?players=3&hand=3+17+25+38+49+56+67+81&row=11+22+33+44+55&row=5&row=80&row=90"
_MISFITS = """() => {
  const shown = [...document.querySelectorAll("main :is(button, select, .best .why)")]
    .filter((node) => node.checkVisibility());
  const small = (node, {width, height}) => !node.matches(".why") && Math.min(width, height) < 43.9;
  const floor = (node) => node.closest("#answer, #board, main").getBoundingClientRect().bottom;
  const cut = (node, {bottom}) => bottom > Math.min(innerHeight, floor(node)) + 1;
  const faults = shown.filter((node) => [small, cut].some((is) => is(node, node.getBoundingClientRect())));
  const scrolls = document.documentElement.scrollHeight > innerHeight;
  return [...faults.map((node) => node.outerHTML.slice(0, 120)), ...(scrolls ? ["scrolls"] : [])];
}"""


@pytest.fixture(scope="module", autouse=True)
def compiled():
    warm_up("expert")


def fits(player):
    assert player.page.evaluate(_MISFITS) == []
    assert layout_faults(player.page) == [] and violations(player.page) == []


def type_cards(player, *cards):
    for card in map(str, cards):
        for digit in card.replace(".", ""):
            player.page.locator(f"[data-digit='{digit}']").tap()
        if card in map(str, range(1, 11)):
            player.page.locator("#enter").tap()


def line(player, title):
    player.page.get_by_role("button", name=re.compile(f"^{title}")).tap()


def holds(player, **lists):
    for name, texts in lists.items():
        for index, text in enumerate([texts] if isinstance(texts, str) else texts):
            expect(player.page.locator(f"[name={name}]").nth(index)).to_have_value(text, timeout=STARTING)


def set_up(player):
    player.page.locator("#open-setup").tap()
    return player.page


def test_a_new_deal_is_typed_in_one_go_and_each_card_can_be_undone(device):
    ann = device(screen=PHONE).go("advice")
    fits(ann)
    type_cards(ann, 56, 3, 81, 10, 104, 12, 13, 14, 15, 16, 20, 40, 60, 89)
    ann.press("Undo")
    type_cards(ann, 105)
    expect(ann.page.get_by_role("alert")).to_have_text("This deck has no 105.")
    ann.page.reload()
    ann.page.keyboard.type("90")
    holds(ann, hand="3 10 12 13 14 15 16 56 81 104", row=["20", "40", "60", "90"])
    fits(ann)
    ann.press("Get advice")
    expect(ann.page.locator(".hints .why")).to_have_count(10, timeout=STARTING)
    friend = device().go(ann.page.url.removeprefix(ann.url))
    expect(friend.page.locator(".hints li")).to_have_text(ann.page.locator(".hints li").all_text_contents())


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_saved_link_leads_on_through_a_turn_with_a_row_choice_and_back(device, language):
    ann = device(screen=PHONE, language=language).go(SAVED)
    expect(ann.page.locator(".hints .best .why")).to_be_visible(timeout=STARTING)
    fits(ann)
    ann.page.locator("[data-played='3']").dblclick()
    fits(ann)
    type_cards(ann, 57, 91)
    expect(ann.page.locator("#prompt")).to_have_text(
        ann.pattern("Which row do you choose for your %(card)s?")
    )
    expect(ann.page.locator(".hints li")).to_have_count(4)
    fits(ann)
    ann.page.locator("[data-chosen='1']").tap()
    after = {
        "hand": "17 25 38 49 56 67 81",
        "row": ["57", "3", "80", "90 91"],
        "pile_bulls": ["2", "27", ""],
    }
    holds(ann, **after, seen="5 11 22 33 44 55")
    expect(ann.page.locator("[data-played]")).to_have_count(7)
    fits(ann)
    ann.page.reload()
    holds(ann, **after)
    ann.page.locator("#undo").tap()
    expect(ann.page.locator("[data-chosen]")).to_have_count(4)
    for _ in range(3):
        ann.page.locator("#undo").tap()
    expect(ann.page.locator("[data-played]")).to_have_count(8)
    holds(ann, row=["11 22 33 44 55", "5"], seen="", pile_bulls=["", ""])


def test_a_wrong_card_and_a_lost_answer_lose_nothing(device):
    ann = device(screen=PHONE).go(SAVED)
    ann.allow_error("ERR_FAILED")
    ann.page.locator("[data-played='81']").tap(timeout=STARTING)
    type_cards(ann, 82, 90)
    expect(ann.page.get_by_role("alert")).to_have_text("Player 3 cannot have played the 90.")
    fits(ann)
    ann.press("Erase")
    ann.page.route("**/step?*", lambda route: route.abort(), times=1)
    type_cards(ann, 91)
    expect(ann.page.get_by_role("alert")).to_contain_text("Your cards are still here")
    ann.press("Get advice")
    holds(ann, row=["11 22 33 44 55", "5", "80 81 82", "90 91"])


def test_jokers_stay_where_they_are_typed_in_a_row(device):
    ann = device(screen=PHONE).go("advice?variant=jokers")
    type_cards(ann, 40, "0.3")
    line(ann, "Row 1")
    type_cards(ann, 87, "0.9", "0.5", 90, 80)
    holds(ann, hand="0.3 40", row="80 87 0.9 0.5 90")


def test_the_rows_follow_the_options_even_if_advice_is_asked_for_at_once(device):
    ann, held = device(screen=PHONE).go("advice"), []
    set_up(ann).get_by_text("Options and house rules").tap()
    ann.page.get_by_label("Number of rows").select_option("6")
    assert layout_faults(ann.page) == [] and violations(ann.page) == []
    ann.press("Done")
    line(ann, "Row 6")
    fits(ann)
    ann.page.route("**/form?variant=take-a-number*", lambda route: held.append(route), times=1)
    set_up(ann).get_by_label("The game").select_option("take-a-number")
    ann.press("Done", "Get advice")
    held[0].continue_()
    expect(ann.page.get_by_role("alert")).to_have_text("Row 3 needs at least one card.")


def test_take_a_number_asks_for_each_players_cards(device):
    ann = device(screen=PHONE).go("advice?variant=take-a-number&players=2&row=41+42&row=5&row=90")
    type_cards(ann, 50, 95)
    ann.page.get_by_label("Whose cards").select_option("1")
    type_cards(ann, 45)
    line(ann, "#-row")
    type_cards(ann, 70, 20)
    ann.box("Cards in hand").fill("1")
    fits(ann)
    ann.press("Get advice")
    # Player 2 can only play 45, which takes row 3 before the 50 gets there.
    expect(ann.page.locator("[data-played='50'] [data-risk]")).to_have_text("0%", timeout=STARTING)
    holds(ann, other_hand="45", own_row=["", "20 70"])


def test_a_draft_and_the_scores_are_asked_for_where_they_count(device):
    ann = device(screen=PHONE).go("advice?players=2&hand_size=3&draft=true")
    set_up(ann).get_by_text("Scores so far").tap()
    ann.box("Earlier deals Player 2").fill("70")
    ann.press("Done")
    type_cards(ann, 1)
    ann.page.get_by_label("Whose cards").select_option("1")
    type_cards(ann, 2, 3)
    ann.press("Get advice")
    expect(ann.page.get_by_role("alert")).to_contain_text(
        "“Earlier deals, player 2” is a whole number from 0"
    )
    set_up(ann).get_by_label("Target", exact=True).fill("100")
    ann.press("Done", "Get advice")
    expect(ann.page.locator(".hints li")).to_contain_text(["Draft"] * 7, timeout=STARTING)


def test_more_cards_than_can_be_down_get_no_advice(device):
    ann = device(screen=PHONE).go(
        "advice?hand=1+2+3+4+5+6+7+8+9&row=11+12+13&row=21+22+23&row=31+32&row=41+42"
    )
    expect(ann.page.get_by_role("alert")).to_contain_text("at most 8 cards are down, not 10. Check your hand")
    fits(ann)
    ann.allow_error("status of 400")
