"""Faults that other online card tables have had, each named after its fault."""

import httpx
import pytest
from playwright.sync_api import expect
from support.browser import LAN_NAME
from support.situations import FULL_ROW, after, full_table


def test_a_row_choice_hangs_the_table(table_at):
    table = table_at(after((3, 22)))
    ben = table.sit(1)
    expect(ben.text("Ann is choosing a row.")).to_be_visible()
    expect(ben.row_buttons).to_have_count(0)
    ann = table.seat(ben)  # a fresh load of her page, as after a reload
    expect(ann.text("Your 3 is too low for every row.")).to_be_visible()
    expect(ann.row_buttons).to_have_count(4)
    ann.press("Take row 2, 3 bulls")
    assert ann.at_turn(2).rows() == [[20, 22], [3], [60], [80]]


def test_back_as_a_stranger(table_at):
    table = table_at(after(*FULL_ROW))
    ann = table.sit()
    table.friend().play(42)
    ann.play(25)
    hand = ann.at_turn(4).cards()
    ann.page.close()
    ann.page = ann.context.new_page()
    ann.go(table.path).at_turn(4)
    assert (ann.cards(), ann.totals()) == (hand, [11, 0])
    expect(ann.seat("Ann")).to_contain_text("you")


def test_a_double_click_plays_twice(table_at):
    table = table_at(after(*FULL_ROW))
    ann, ben = table.sit(), table.friend()
    ben.play(42)
    ann.card(41).click()
    ann.button("Play 41").dblclick(delay=60)
    ann.at_turn(4)
    ben.play(44)
    ann.card(61).click()
    ann.card(61).dblclick(delay=60)
    ann.at_turn(5)
    ann.page.reload()
    assert ann.at_turn(5).cards() == [3, 25, 43, 63, 81, 103]
    expect(ann.page.locator('#hand [aria-pressed="true"]')).to_have_count(0)


def test_a_held_key_plays_the_whole_hand(table_at):
    ann = table_at(after(), bots=[1]).sit()
    ann.card(41).focus()
    for _ in range(5):
        ann.page.keyboard.down("Enter")
    expect(ann.button("Play 41")).to_be_enabled()


@pytest.mark.slow
def test_a_sleeping_phone_misses_the_start(device, sleepy_phone):
    ann = device()
    ann.host("Ann")
    joined = httpx.post(ann.page.url, data={"name": "Ben"}, trust_env=False)
    sleepy_phone.open(ann.page.url, joined.cookies["bullheads_token"])
    with sleepy_phone.asleep():
        ann.press("Start")
        ann.at_turn(1)
    sleepy_phone.until("window.froze && document.querySelectorAll('#hand button').length === 10")


def test_the_host_reloads(device):
    ann = device()
    ann.host("Ann")
    httpx.post(ann.page.url, data={"name": "Ben"}, trust_env=False)
    ann.page.reload()
    expect(ann.button("Start")).to_be_enabled()
    expect(ann.page.locator("#lobby-people small")).to_have_text(["you, host", "away"])
    ann.press("Start")
    expect(ann.hand).to_have_count(10)


@pytest.mark.slow
def test_broken_over_plain_http(device, server):
    url = f"http://{LAN_NAME}:{server.port}/"
    ann = device(url)
    code = ann.host("Ann")
    assert ann.page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    expect(ann.page.get_by_role("img", name="QR code")).not_to_have_js_property("naturalWidth", 0)

    def copied():
        ann.press("Copy link")
        expect(ann.button("Copied")).to_be_focused()
        ann.page.keyboard.press("Escape")
        ann.box("Message").clear()
        ann.box("Message").press("ControlOrMeta+v")
        return ann.box("Message").input_value()

    assert copied() == f"{url}t/{code}"
    ann.press("Add a bot", "Start")
    ann.at_turn(1)
    httpx.post(f"{server.url}t/{code}", data={"name": "Ben"}, trust_env=False)  # bots alone get no chat
    ann.press("Menu", "Invite")
    assert copied() == f"{url}t/{code}"
    ann.act(ann.task(wait=True))
    expect(ann.hand).to_have_count(9)


def test_updates_defeat_a_screen_reader(table_at):
    table = table_at(full_table("classic", "play"))
    ann = table.sit()
    card = ann.hand.nth(2)
    card.press("Enter")
    element, spoken = card.element_handle(), ann.watch("#spoken")
    others = [table.friend(seat) for seat in range(1, 10)]
    for other in others:
        other.play()
    expect(ann.page.locator("#seats .ready")).to_have_count(9)
    assert spoken() == []
    others[0].ask("pause", on=True)
    expect(ann.heading("Paused")).to_be_visible()
    expect(card).to_be_focused()
    others[0].ask("pause", on=False)
    expect(ann.heading("Paused")).to_be_hidden()
    assert element.evaluate("(button) => button === document.activeElement")
    expect(card).to_have_attribute("aria-pressed", "true")
