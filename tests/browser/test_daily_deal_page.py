"""The daily deal on two dates."""

import re
import time
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect
from support.axe import violations
from support.browser import LAN_NAME, PHONE, own_server, play_to_the_end
from support.client import Client, play_on
from support.layout import layout_faults

from bullheads.tables.state.pace import DAY, HOUR
from bullheads.tables.tokens import new_token

pytestmark = pytest.mark.slow

TO_SIX = (6 * HOUR - time.time()) % DAY  # by UTC, so that no date changes during a test
FIRST_DAY = datetime.fromtimestamp(time.time() + TO_SIX, UTC).date()
COMPILING_MS = 300_000  # for `expert`, on a fresh checkout


def link(player, name):
    return player.page.get_by_role("link", name=name)


def is_sound(player):
    return layout_faults(player.page) == [] == violations(player.page)


def begin(player):
    link(player.go(), "Daily deal").click()
    player.press("Play today's deal")
    return player.at_turn(1).cards(), player.rows()


def finish(player):
    play_to_the_end(player)
    bulls = player.totals()[0]
    link(player, "Your daily result").click()
    expect(player.text("One deal is mostly luck")).to_be_visible(timeout=COMPILING_MS)
    return bulls


@own_server(ahead=TO_SIX)
def test_two_people_get_the_same_deal_and_a_second_date_makes_a_streak_of_two(server, device):
    ann = device(server.url.replace("127.0.0.1", LAN_NAME), screen=PHONE, timezone_id="UTC")
    ben = device(timezone_id="UTC", token=(token := new_token()))
    assert is_sound(ann.go("daily"))
    first = begin(ann)
    assert begin(ben) == first
    ben.act(ben.task())
    ben.page.go_back()
    link(ben, "Continue").click()
    expect(ben.hand).to_have_count(9)
    ben.go()

    bulls = finish(ann)
    verdict = ann.page.locator(".hero-line").inner_text()
    assert re.search(rf"Expert.* took {bulls} bull", verdict)
    expect(ann.heading("Your streak: 1 day")).to_be_visible()
    assert is_sound(ann)
    with Client(server.url, token=token) as bens_phone:
        play_on([bens_phone.host("daily")])  # which makes the same moves as Ann
    expect(ben.go("daily").heading(verdict)).to_be_visible()
    expect(
        ben.text(f"One other player on this site has finished this deal, with {bulls} bull")
    ).to_be_visible()
    assert is_sound(ben)

    line = ann.page.locator("#share-line").inner_text()
    assert re.fullmatch(rf"Bullheads daily deal, [^:]+: {bulls} bulls?\. [^.]+Expert[^.]*\. \S+/daily", line)
    ann.page.evaluate("addEventListener('copy', () => { window.copied = document.activeElement.value })")
    ann.press("Copy this line")  # over plain HTTP
    expect(ann.button("Copied")).to_be_visible()
    assert ann.page.evaluate("copied") == line

    ben.press("Practise this deal")
    expect(ben.heading("Daily deal: practice")).to_be_visible()
    assert ben.at_turn(1).cards() == first[0]
    ben.go()
    expect(link(ann.go(), "Daily deal")).to_contain_text("Played today. Streak: 1 day")

    server.kill()
    server.ahead += DAY
    server.start()
    expect(link(ann.go(), "Daily deal")).to_contain_text("Play today to keep your streak of 1 day")
    second = begin(ann)
    assert begin(ben) == second != first
    finish(ann)
    expect(ann.heading("Your streak: 2 days")).to_be_visible()
    expect(ann.page.locator("#share-line")).to_contain_text("2 days in a row")
    link(ann, ": played").first.click()
    expect(ann.heading(verdict)).to_be_visible()
    expect(link(ann, "Review")).to_have_attribute("href", re.compile(r"g/\w+/review"))
    assert is_sound(ann.go("daily?language=de"))


@own_server(ahead=TO_SIX)
def test_a_visitor_gets_the_date_of_their_own_time_zone(device):
    for zone, day in (("Asia/Tokyo", FIRST_DAY), ("Pacific/Honolulu", FIRST_DAY - timedelta(1))):
        visitor = device(timezone_id=zone)
        visitor.page.clock.set_system_time(time.time() + TO_SIX)
        expect(visitor.go("daily").page.locator("#daily")).to_have_attribute("data-today", str(day))
