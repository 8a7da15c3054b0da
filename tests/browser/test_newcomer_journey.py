"""From the guided deal to a game, its verdict, a puzzle and My games, on a phone."""

import re

import pytest
from playwright.sync_api import expect
from support.browser import PHONE, own_server, play_to_the_end
from support.solo import ANSWERS

from bullheads.games.levels import warm_up

STARTING = 120_000  # milliseconds, for the processes that review and advise


@pytest.mark.slow
@own_server(seed=3)
def test_a_newcomer_learns_plays_and_mends_a_mistake(device):
    warm_up("expert")
    ann = device(screen=PHONE).go()
    ann.page.get_by_role("button", name=ann.pattern("Learn to play")).tap()
    for step, answer in enumerate(ANSWERS, 1):
        expect(ann.page.locator("#lesson-progress")).to_have_js_property("value", step)
        if ann.row_buttons.count():
            ann.row_buttons.nth(answer).tap()
        else:
            ann.card(answer).dblclick()
    expect(ann.page.locator("#lesson-progress")).to_have_js_property("value", len(ANSWERS) + 1)
    ann.press("Next", "Play a real game")

    expect(ann.hand).to_have_count(10)
    play_to_the_end(ann)  # always the lowest card, which makes mistakes
    total = ann.page.locator("#podium .own .sum").inner_text().split()[-1]
    with ann.page.expect_popup() as opened:
        ann.page.get_by_role("link", name="Luck or skill?").tap()
    ann.page = page = opened.value
    expect(page.locator("#verdict")).to_contain_text(re.compile(r"mistakes? .*cost you"), timeout=STARTING)
    expect(page.locator(".ledger dd").last).to_contain_text(f"{total} bull")
    best = page.request.get(f"{page.url.partition('?')[0]}.json").json()["players"][0]["mistakes"][0]

    page.get_by_role("link", name="Try again").first.tap()
    label = f"Play {best['best']}" if best["best_kind"] == "play" else f"Take row {best['best'] + 1}"
    page.get_by_role("button", name=re.compile(rf"^{label}\b")).tap()
    expect(page.locator("#answer")).to_contain_text("Solved.", timeout=STARTING)
    page.get_by_role("main").get_by_role("link", name="My games").tap()
    expect(page.locator(".own-game")).to_have_count(1)  # the lesson is none
    expect(page.locator(".own-game h3")).to_contain_text(f"{total} bull")
    expect(page.locator(".own-puzzles")).to_contain_text("Solved so far: 1")
    page.get_by_role("link", name="Replay").tap()
    expect(page.get_by_role("slider")).to_be_visible()
