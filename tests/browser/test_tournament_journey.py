"""Fifteen people through a duplicate tournament of two rounds.

Four are on phones in a real browser. The other eleven use the same forms and sockets without one, as fifteen
pages at once would starve the tests that run beside this.
"""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect
from support.browser import PHONE, own_server, play_to_the_end
from support.client import Client, play_on

from .test_club_journey import check, follow

TV = {"viewport": {"width": 1920, "height": 1080}}
ON_PHONES = ("Ann", "Ben", "W" * 24, "Spam")
OTHERS = ("Cy", "Di", "Eve", "Fay", "Gus", "Hal", "Ida", "Jo", "Kit", "Lou", "Max")


def found(ann):
    ann.go("clubs").box("Club name").fill("Tuesday Bulls")
    ann.box("Your name").fill("Ann")
    ann.press("Start the club")
    follow(ann, "Go to the club")
    path = ann.page.url.removeprefix(ann.url)
    follow(ann, "Several tables, or a tournament")
    ann.page.locator("[name=rounds]").select_option(label="Tournament of 2")
    ann.page.get_by_label("Duplicate").check()
    check(ann, ann.button("Split into tables"))
    ann.press("Split into tables")
    return path


def sit_down(phones, others, path):
    """The hands at each table, by its code. The phones' pages go there by themselves."""
    tables = {}
    for phone in phones:
        hand = phone.at_turn(1).cards()
        tables.setdefault(phone.page.url[-6:], set()).add(tuple(hand))
    for other in others:
        other.connect(other.http.post(f"{path}/evening/table").url.path[-6:])
        tables.setdefault(other.code, set()).add(tuple(other.hand))
    return tables


def play(phones, others):
    with ThreadPoolExecutor(len(others)) as threads:
        playing = [threads.submit(play_on, [other]) for other in others]
        play_to_the_end(*phones)
        for each in playing:
            each.result()


def change_phones(old, new):
    hand = old.cards()
    old.press("Menu")
    follow(old, "Add a device")
    old.press("Make a private link")
    check(old, link := old.text(re.compile("/me/link#.{32}")))
    new.page.goto(link.text_content())
    check(new, new.button("Add this device"))
    new.press("Add this device")
    follow(new, "Tuesday Bulls")
    check(new, new.button("Go to your table"))
    new.press("Go to your table")
    assert new.at_turn(1).cards() == hand
    table = new.page.url
    new.go("me").page.get_by_text("Sign out", exact=True).first.click()
    check(new, new.button("Sign it out"))
    new.press("Sign it out")
    new.page.goto(table)
    expect(old.go().page.get_by_role("link", name="Tuesday Bulls")).to_have_count(0)


def ban(ann, path, spammer, neighbour):
    spammer.press("Chat")
    spammer.box("Message").fill("Buy gold")
    spammer.press("Send")
    neighbour.until(lambda: "Buy gold" in str(neighbour.talk))
    table = ann.page.url
    follow(ann.go(f"{path}/manage"), "Spam")
    ann.page.get_by_text("Remove or ban").click()
    check(ann, ann.button("Remove Spam"))
    spammer.allow_error("Failed to load resource: .* 400")
    ann.press("Remove Spam")
    expect(spammer.text("A host has banned you from this club.")).to_be_visible()
    assert "Buy gold" not in str(neighbour.connect().talk)
    ann.page.goto(table)


@pytest.fixture
def others(server):
    with ExitStack() as stack:
        yield [stack.enter_context(Client(server.url, name)) for name in OTHERS]


@pytest.mark.slow
@own_server(speed=1)
def test_fifteen_people_play_a_duplicate_tournament(device, others):
    ann, ben, _, spammer = phones = [device(screen=PHONE) for _ in ON_PHONES]
    path = found(ann)
    for phone, name in zip(phones[1:], ON_PHONES[1:], strict=True):
        phone.go(path).box("Your name").fill(name)
        phone.press("Take part")
        expect(phone.text("You play in the next round.")).to_be_visible()
    for other in others:
        other.http.post(f"{path}/join", data={"name": other.name}).raise_for_status()
    ann.press("Seat 15 players")
    check(ann, ann.button("Start the round"))
    ann.press("Start the round")
    first, second, third = sit_down(phones, others, path).values()
    assert first == second == third and len(first) == 5

    phones[1] = device(screen=PHONE)
    change_phones(ben, phones[1])
    ban(ann, path, phones.pop(), next(each for each in others if each.code in spammer.page.url))
    play(phones, others)
    check(phones[2], phones[2].text("Round 2 of 2 is next."))
    expect(phones[2].page.locator("#replay")).to_be_visible()

    follow(ann, "Tables and standings")
    ann.press("Seat 14 players")
    check(ann, ann.text("Bots fill the smaller tables"))
    ann.press("Start the round")
    smaller, second, third = sorted(sit_down(phones, others, path).values(), key=len)
    assert smaller < second == third != first
    tv = device(screen=TV).go(f"{path}/evening/tv")
    check(tv, tv.text("Round 2 of 2 is being played."))
    expect(tv.page.locator(".qr")).to_be_hidden()
    tv.text("Invite").click()
    expect(tv.page.locator(".qr")).to_be_visible()
    play(phones, others)

    follow(ben := phones[1], "Tables and standings")
    for screen in (ben, tv):
        check(screen, screen.page.get_by_role("list", name="Podium"))
    names = ben.page.locator(".evening-standings tbody th").all_text_contents()
    assert sorted(names) == sorted([*ON_PHONES[:-1], *OTHERS])
    assert "–" not in ben.page.locator(".evening-standings .own").inner_text()
    expect(tv.page.locator('.podium [data-rank="1"]')).to_contain_text(names[0])
