"""Drafting by finger, mouse and keyboard."""

import pytest
from playwright.sync_api import expect
from support.browser import PHONE
from support.situations import LONG_NAMES, drafting


def test_a_finger_marks_a_card_before_it_is_drafted(table_at):
    table = table_at(drafting())
    ann, ben = table.sit(screen=PHONE), table.friend()
    boxes = "all => all.map((node) => node.getBoundingClientRect().toJSON())"
    places = ann.page.locator("#pool button").evaluate_all(boxes)
    ann.button("Draft 11").tap()
    ann.button("Draft 12").tap()  # the first was a slip
    expect(ann.text("Tap 12 again to draft it.")).to_be_visible()
    ann.button("Draft 12").tap()
    expect(ann.text("Ben is drafting a card.")).to_be_visible()
    assert ann.cards() == [12]
    expect(ann.draft_buttons).to_have_count(0)

    ann.button("7, 1 bull").tap()  # while waiting
    ben.move("draft", 20)
    expect(ann.page.locator("#story")).to_have_text("Ben drafts 20.")
    ann.button("Confirm 7").tap()
    expect(ann.hand).to_have_count(2)
    ann.button("9, 1 bull").tap()
    ben.move("draft", 9)
    expect(ann.button("9, drafted by Ben")).to_be_disabled()
    expect(ann.button("Confirm 9")).to_be_hidden()
    assert ann.page.locator("#pool button").evaluate_all(boxes) == places


def test_a_keyboard_keeps_its_place_in_a_draft(table_at):
    table = table_at(drafting())
    ann, ben = table.sit(), table.friend()
    spoken = ann.watch("#spoken")
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        ann.page.keyboard.press(key)
    expect(ann.hand).to_have_count(1)
    ben.move("draft", 3)
    expect(ann.button("Draft 4")).to_be_visible()
    expect(ann.button("2, drafted by Ann")).to_be_focused()
    ann.page.keyboard.press("ArrowRight")
    expect(ann.button("Draft 4")).to_be_focused()
    expect(ann.page.locator("#spoken")).to_contain_text("Ben drafts 3.")
    assert spoken()[-1] == "Ben drafts 3. It is your pick. Choose a card for your hand."


@pytest.mark.slow
def test_a_double_click_drafts_one_card(table_at):
    ann = table_at(drafting(), bots=[1]).sit()
    ann.button("Draft 12").dblclick()
    expect(ann.progress).to_have_text("Draft, card 2 of 10")
    assert ann.cards() == [12]
    expect(ann.page.locator("#toast")).to_be_empty()


@pytest.mark.slow
def test_a_full_table_drafts_at_normal_speed(table_at):
    ann = table_at(drafting(90, LONG_NAMES), bots=range(1, 10)).sit(screen=PHONE, speed="normal")
    ann.press("Last turn")
    expect(ann.page.locator(".drafted bull-card")).to_have_count(90)
    ann.press("Close")
    ann.act(ann.task(wait=True))
    expect(ann.at_turn(1).text("The draft is over.")).to_be_visible()
    assert [len(row) for row in ann.rows()] == [1] * 4
    expect(ann.hand.first).to_be_focused()
