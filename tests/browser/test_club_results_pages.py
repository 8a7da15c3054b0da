"""A club's score pad, seasons, dates and member pages, on a phone."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect
from support.axe import violations
from support.browser import PHONE
from support.client import Client
from support.clubs import Club, random_game
from support.deals import NAMES


@pytest.fixture
def club(server):
    with Client(server.url, "Red") as red:
        yield Club(red, server.database)


@pytest.fixture
def host(device, club):
    return device(screen=PHONE, token=club.host.token, timezone_id="America/Los_Angeles")


def check(player):
    assert player.page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    assert violations(player.page) == []


def answer(player, *replies):
    """Gives the list that the next questions will be put in."""
    asked, replies = [], list(replies)

    def reply(dialog):
        asked.append(dialog.message)
        dialog.accept() if replies.pop(0) else dialog.dismiss()

    player.page.on("dialog", reply)
    return asked


def test_a_typo_is_asked_about_and_corrected_after_a_lost_answer(host, club):
    club.count({"Red": 1, "Blue": 66})
    host.allow_error("ERR_FAILED")
    host.go(f"{club.path}/score-pad").press("One fewer", "One fewer")
    host.page.get_by_label("Player 1", exact=True).select_option("Red")
    host.page.get_by_label("Player 2", exact=True).select_option(label="New name…")
    host.page.keyboard.type("Bleu")
    host.box("Red, deal 1").fill("70")
    host.box("Bleu, deal 1").fill("3")
    check(host)

    def lose_the_answer(route):
        answered = route.fetch()
        route.abort() if answered.status == 204 else route.fulfill(response=answered)

    asked = answer(host, False, True, True)
    with host.page.expect_event("dialog"):
        host.press("Count it for Tuesday Bulls")
    expect(host.button("Count it for Tuesday Bulls")).to_be_enabled()
    assert len(club.past_games()) == 1
    host.page.route("**/c/*/score-pad", lose_the_answer, times=2)
    host.press("Count it for Tuesday Bulls")
    expect(host.page.get_by_role("alert")).to_contain_text("may or may not have been saved")

    host.page.reload()
    host.page.get_by_label("Player 2", exact=True).select_option("Blue")
    host.press("Count it for Tuesday Bulls")
    expect(host.heading("Past games")).to_be_visible()
    assert ["no member called Bleu" in text for text in asked] == [True, True, False]
    assert "counted already: Red 70, Bleu 3" in asked[2]
    assert club.past_games() == [["Winner Blue 3", "Red 70"], ["Winner Red 1", "Blue 66"]]


def test_a_counted_game_is_corrected_beside_the_one_on_the_pad_and_then_voided(host, club):
    club.count({"Red": 1, "Blue": 66})
    host.go(f"{club.path}/score-pad").box("Player 1, deal 1").fill("12")
    host.go(club.path).page.get_by_role("link", name="Correct the scores").click()
    expect(host.box("Blue, total")).to_have_value("66")
    host.box("Red, total").fill("71")
    check(host)
    host.press("Save the correction")
    expect(host.page.locator(".games .won")).to_contain_text("Blue 66")

    expect(host.button("Yes, void it")).to_be_hidden()
    host.page.get_by_text("Void it", exact=True).click()
    check(host)
    host.press("Yes, void it")
    expect(host.page.locator(".void-mark")).to_be_visible()
    expect(host.go(f"{club.path}/score-pad").box("Player 1, deal 1")).to_have_value("12")


@pytest.mark.parametrize("players", [5, 8, 10])
def test_every_box_of_a_large_pad_is_on_the_screen_and_a_gap_is_marked(device, players):
    ann = device(screen=PHONE).go("score-pad")
    ann.press(*["Add a player"] * (players - 4))
    for seat in range(1, players + 1):
        box = ann.box(f"Player {seat}, deal 1")
        place = box.bounding_box()
        assert place["x"] >= 0 and place["x"] + place["width"] <= 360 and place["width"] >= 40
        box.fill("" if seat == players - 1 else "70")
    expect(ann.page.locator(".missing")).to_have_accessible_name(f"Player {players - 1}, deal 1")
    expect(ann.text(f"Player {players - 1} has no score in deal 1 yet.")).to_be_visible()
    check(ann)
    ann.page.locator(".missing").fill("0")
    expect(ann.page.get_by_role("status")).to_contain_text("Game over")
    expect(ann.page.locator("#gap")).to_be_hidden()


def test_an_evening_in_los_angeles_has_its_own_date_and_season(host, club, server):
    with Client(server.url, NAMES[1]) as blue:
        club.new_table(club.host, blue, options={"deals": 1})
    club.play(random_game(2, deals=1), datetime(2020, 12, 29, 5, tzinfo=UTC).timestamp())
    host.go(club.path)
    expect(host.page.locator("time, [data-datetime]")).to_have_text(["Dec 28, 2020"] * 3)
    host.page.get_by_role("link", name="Set the seasons").click()
    for label, text in {
        "The season's name": "Advent",
        "First day": "2020-12-01",
        "Last day": "2020-12-28",
    }.items():
        host.page.get_by_label(label).fill(text)
    host.press("Add the season")
    expect(host.heading("Advent")).to_be_visible()
    check(host)

    points = host.go(club.path).page.get_by_role("table", name="Points in Advent")
    expect(points.locator("tbody b")).to_have_text(["12", "0"])
    check(host)
    points.get_by_role("link", name="Blue").click()
    expect(host.page.locator("#summary")).to_contain_text("of 1 game.")
    expect(host.page.locator("time")).to_have_text("Dec 28, 2020")
    check(host)
