"""The coach in a real browser, on a phone."""

import re

import pytest
from playwright.sync_api import expect
from support.axe import violations
from support.browser import PHONE
from support.clubs import random_game
from support.layout import layout_faults
from support.situations import FULL_ROW, after

from bullheads import to_record
from bullheads.engine.variants import VARIANTS
from bullheads.games.levels import warm_up
from bullheads.games.rows.coach import guide

pytestmark = pytest.mark.slow

STARTING = 30_000  # ms, for the server to start the coach's process


@pytest.fixture(scope="module", autouse=True)
def compiled():
    warm_up("expert")
    warm_up("rollout")


def check(player):
    for scheme in ("dark", "light"):
        player.page.emulate_media(color_scheme=scheme)
        assert violations(player.page) == []
    assert layout_faults(player.page) == []


def test_against_bots_the_coach_is_one_tap_away(table_at):
    ann = table_at(after(*FULL_ROW), bots=[1]).sit(screen=PHONE)
    ann.press("Coach")
    hints = ann.page.locator(".hints li")
    expect(hints).to_have_count(8, timeout=STARTING)
    expect(hints.filter(has_text="Play 25")).to_contain_text("Row 1 is full, with 11 bulls.")
    ann.text("What is still out").click()
    expect(ann.page.get_by_label("24 is on the table")).to_be_visible()
    check(ann)
    ann.press("Close")
    expect(ann.card(81).locator(".badge")).to_have_text("0%")
    check(ann)
    ann.play(41)
    expect(ann.page.locator("#hand .badge:not(:empty)")).to_have_count(7, timeout=STARTING)


def test_among_friends_it_is_off_until_the_host_says_so(table_at):
    table = table_at(after())
    ann, ben = table.sit(), table.sit(1)
    expect(ann.button("Coach")).to_be_hidden()
    ann.press("Menu")
    ann.page.get_by_role("checkbox", name="Coach").check()
    expect(ben.page.locator("#progress")).to_contain_text("coach on")
    expect(ben.page.locator("#hand .badge:not(:empty)")).to_have_count(10, timeout=STARTING)
    ann.page.get_by_role("checkbox", name="Coach").uncheck()
    expect(ben.page.locator("#hand .badge:not(:empty)")).to_have_count(0)


def test_from_game_over_to_a_puzzle_and_its_answer(table_at):
    ann = table_at(to_record(random_game(["Ann", "Ben", "Cy"], deals=2))).sit(screen=PHONE)
    address = ann.page.get_by_role("link", name="Luck or skill?").evaluate("link => link.href")
    assert "/t/" not in address  # it can be passed on, and gives no way to the table
    ann.page.goto(address)
    expect(ann.page.locator("#verdict")).to_contain_text("cost you", timeout=STARTING)
    check(ann)
    ann.page.get_by_role("link", name="Try again").first.click()
    expect(ann.page.get_by_role("heading", name="Puzzle 1 of")).to_be_visible()
    expect(ann.page.locator("#answer")).to_have_count(0)
    ann.page.locator(".position button").first.click()
    for mark in ("Best", "Your try", "You played this"):
        expect(ann.page.locator("#answer .chip", has_text=mark)).to_have_count(1)
    check(ann)
    ann.page.get_by_role("link", name="Review", exact=True).click()
    ann.page.get_by_role("list", name="Turning points").get_by_role("link").first.click()
    expect(ann.page.locator("#place")).to_contain_text("Deal")


def test_a_review_of_ten_long_names_fits_a_phone_in_german(table_at, device):
    names = [f"Christiane Wolfsb. {seat}" for seat in range(10)]
    table = table_at(to_record(random_game(names, deals=3, hand_size=3)))
    anke = device(token=table.tokens[0], screen=PHONE, language="de").go(f"{table.path}/games/1/review")
    expect(anke.page.locator(".plot-key bdi")).to_have_text(names, timeout=STARTING)
    for folded in anke.page.locator("main summary").all():
        folded.click()
    check(anke)


def test_the_strategy_guide_plots_every_finding(device):
    ann = device(screen=PHONE).go()
    ann.page.get_by_role("link", name="Strategy").click()
    expect(ann.page.locator(".tips li")).to_have_count(5)
    expect(ann.page.locator(".plot .mean")).to_have_count(9 * len(guide.figures()))
    check(ann)


def test_a_score_pad_survives_a_reload_and_counts_for_the_club(device):
    ann = device(screen=PHONE).go("clubs")
    ann.page.locator("[name=club]").fill("Tuesday Bulls")
    ann.box("Your name").fill("Ann")
    ann.page.keyboard.press("Enter")
    ann.page.wait_for_url(re.compile("recovery"))
    ann.go("score-pad").press("One fewer", "One fewer")
    for seat, name in enumerate(["Ann", "<i>Ben"], start=1):
        ann.page.get_by_label(f"Player {seat}", exact=True).fill(name)
    for box, score in {
        "Ann, deal 1": "30",
        "<i>Ben, deal 1": "4",
        "Ann, deal 2": "40",
        "<i>Ben, deal 2": "x",
    }.items():
        ann.box(box).fill(score)
    ann.page.reload()
    ann.press("Count it for Tuesday Bulls")
    expect(ann.page.get_by_role("alert")).to_have_text("<i>Ben needs a score from −9999 to 9999 in deal 2.")
    ann.box("<i>Ben, deal 2").fill("5")
    expect(ann.page.locator("#totals td")).to_have_text(["70", "9"])
    expect(ann.page.get_by_role("status")).to_have_text("Game over. In first place: <i>Ben.")
    check(ann)
    ann.page.once("dialog", lambda asked: asked.accept())
    ann.press("Count it for Tuesday Bulls")
    expect(ann.page.locator(".games .won")).to_contain_text("<i>Ben 9")
    check(ann)


def test_the_score_pad_takes_a_minus_from_a_keypad_that_has_none(device):
    ann = device(screen=PHONE).go("score-pad")
    boxes = [ann.box(f"Player {seat}, deal 1") for seat in range(1, 5)]
    for box, keys in zip(boxes, ("±12", "7±", "±3±", "0"), strict=True):
        box.tap()
        for key in keys:
            ann.button("Change the sign").tap() if key == "±" else ann.page.keyboard.type(key)
            expect(box).to_be_focused()
    expect(ann.page.locator("#totals td")).to_have_text(["−12", "−7", "3", "0"])
    for name, variant in VARIANTS.items():
        ann.page.get_by_label("The game", exact=True).select_option(name)
        ann.page.get_by_label("How the game ends").select_option("deals")
        ann.page.locator("#limit").fill("1")
        winner = 3 if variant.most_wins else 1
        expect(ann.page.locator("#outcome")).to_have_text(f"Game over. In first place: Player {winner}.")
