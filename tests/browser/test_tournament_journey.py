"""Fifteen people on their phones, through a duplicate tournament of two rounds."""

import re

import pytest
from playwright.sync_api import expect
from support.browser import PHONE, own_server, play_to_the_end

from .test_club_journey import check, follow

ALL_AT_ONCE_MS = 90_000  # for fifteen pages that load together
TV = {"viewport": {"width": 1920, "height": 1080}}
NAMES = (
    "Ann",
    "Ben",
    "Cy",
    "Di",
    "Eve",
    "Fay",
    "Gus",
    "Hal",
    "Ida",
    "Jo",
    "Kit",
    "Lou",
    "Max",
    "W" * 24,
    "Spam",
)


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


def at_their_tables(people):
    """Each table's people, once their pages have led them there."""
    tables = {}
    for person in people:
        expect(person.progress).to_have_text("Turn 1", timeout=ALL_AT_ONCE_MS)
        tables.setdefault(person.page.url, []).append(person)
    return list(tables.values())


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
    expect(neighbour.page.locator("#lines")).to_contain_text("Buy gold")
    table = ann.page.url
    follow(ann.go(f"{path}/manage"), "Spam")
    ann.page.get_by_text("Remove or ban").click()
    check(ann, ann.button("Remove Spam"))
    spammer.allow_error("Failed to load resource: .* 400")
    ann.press("Remove Spam")
    expect(spammer.text("A host has banned you from this club.")).to_be_visible()
    expect(neighbour.page.locator("#lines")).not_to_contain_text("Buy gold")
    ann.page.goto(table)


@pytest.mark.slow
@own_server(speed=1)
def test_fifteen_people_play_a_duplicate_tournament(device):
    people = [device(screen=PHONE) for _ in NAMES]
    ann, ben, spammer, tv = people[0], people[1], people[-1], device(screen=TV)
    path = found(ann)
    for person, name in zip(people[1:], NAMES[1:], strict=True):
        person.go(path).box("Your name").fill(name)
        person.press("Take part")
        expect(person.text(f"You are {name}.")).to_be_visible()
    ann.press("Seat 15 players")
    check(ann, ann.button("Start the round"))
    ann.press("Start the round")
    tables = at_their_tables(people)
    assert list(map(len, tables)) == [5, 5, 5]
    assert len({frozenset(tuple(person.cards()) for person in table) for table in tables}) == 1

    people[1] = device(screen=PHONE)
    change_phones(ben, people[1])
    neighbours = next(table for table in tables if spammer in table)
    ban(ann, path, people.pop(), next(each for each in neighbours if each not in (ann, ben, spammer)))
    play_to_the_end(*people)
    check(people[2], people[2].heading("Game over"))

    follow(ann, "Tables and standings")
    ann.press("Seat 14 players")
    check(ann, ann.text("Bots fill the smaller tables"))
    ann.press("Start the round")
    assert sorted(map(len, at_their_tables(people))) == [4, 5, 5]
    check(tv.go(f"{path}/evening/tv"), tv.text("Round 2 of 2 is being played."))
    play_to_the_end(*people)

    follow(people[1], "Tables and standings")
    for screen in (people[1], tv):
        check(screen, screen.page.get_by_role("list", name="Podium"))
    rows = people[1].page.locator(".evening-standings tbody tr")
    assert sorted(rows.locator("th").all_text_contents()) == sorted(NAMES[:-1])
    assert "–" not in people[1].page.locator(".evening-standings .own").inner_text()
    expect(tv.page.locator('.podium [data-rank="1"]')).to_contain_text(
        rows.locator("th").first.text_content()
    )
