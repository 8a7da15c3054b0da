"""No tap commits to a control that has only just appeared or moved. The page's time moves only when told."""

import pytest
from playwright.sync_api import expect
from support.browser import PHONE
from support.situations import NEARLY_OVER, after

FINGER = {"screen": PHONE, "guarded": True}


def stop_time(player):
    expect(player.page.locator("[data-settling]")).to_have_count(0)
    player.page.clock.install(time=0)
    player.page.clock.pause_at(1)


def middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap(player, spot, after_ms=0):
    player.page.clock.run_for(after_ms)
    player.page.touchscreen.tap(*spot)


def sent_by(player):
    """Returns a function that gives the types of the requests sent from now on."""
    sent = player.page.evaluate_handle(
        """() => {
          const sent = [], send = WebSocket.prototype.send;
          WebSocket.prototype.send = function (text) {
            sent.push(JSON.parse(text).type);
            send.call(this, text);
          };
          return sent;
        }"""
    )
    return lambda: [type for type in sent.json_value() if type != "ping"]


@pytest.fixture
def too_low(table_at):
    """Ann, as the animation of her too low card begins."""
    table = table_at(after())
    ann = table.sit(speed="normal", **FINGER)
    stop_time(ann)
    table.friend().play(22)
    ann.play(3)
    expect(ann.text("Tap the table to skip ahead.")).to_be_visible()
    return ann


def test_taps_that_skip_an_animation_take_no_row(too_low):
    ann = too_low
    sent, row = sent_by(ann), middle(ann.page.locator("#rows > li").nth(1))
    tap(ann, row, after_ms=800)
    expect(ann.row_buttons).to_have_count(4)
    for _ in range(3):
        tap(ann, row, after_ms=500)
    assert sent() == []
    tap(ann, row, after_ms=800)
    expect(ann.page.locator("#story")).to_contain_text("so you take row 2")


def test_someone_who_keeps_trying_gets_their_row(too_low):
    ann = too_low
    sent, row = sent_by(ann), middle(ann.page.locator("#rows > li").nth(1))
    tap(ann, row, after_ms=800)
    expect(ann.row_buttons).to_have_count(4)
    for _ in range(4):
        tap(ann, row, after_ms=550)
    assert sent() == ["move"]


def test_a_tap_as_the_animation_ends_by_itself_takes_no_row(too_low):
    ann = too_low
    sent = sent_by(ann)
    ann.page.clock.run_for(1400)
    tap(ann, middle(ann.row_buttons.first))
    assert sent() == []
    for key in ("ArrowDown", "Enter"):  # keys go where the focus is, and need not wait
        ann.page.keyboard.press(key)
    assert sent() == ["move"]


def test_a_second_tap_on_a_row_keeps_no_card(table_at):
    ann = table_at(after((51, 52), (3, 82), variant="take-a-number")).sit(**FINGER)
    stop_time(ann)
    sent = sent_by(ann)
    tap(ann, middle(ann.row_buttons.nth(1)))
    keep = middle(ann.button("Keep 51"))
    tap(ann, keep, after_ms=500)
    assert sent() == ["move"]
    tap(ann, keep, after_ms=800)
    expect(ann.seat("Ann")).to_contain_text("#-row: 51")


@pytest.mark.slow
def test_taps_on_a_closing_sheet_play_no_card(table_at):
    table = table_at(after(*NEARLY_OVER))
    ann = table.sit(**FINGER)
    stop_time(ann)
    table.friend().play(104)
    ann.play(103)
    expect(ann.row_buttons).to_have_count(4)
    ann.page.clock.run_for(800)
    ann.row_buttons.first.tap()
    expect(ann.heading("After deal 1")).to_be_visible()
    sent = sent_by(ann)
    ann.page.clock.run_for(2900)
    expect(ann.hand).to_have_count(10)
    card = middle(ann.hand.nth(2))
    for _ in range(2):
        tap(ann, card, after_ms=200)
    assert sent() == []

    tap(ann, card, after_ms=800)
    expect(ann.page.locator('#hand [aria-pressed="true"]')).to_have_count(1)
    for sheet in ("Chat", "Menu"):
        ann.press(sheet, "Close")
        tap(ann, card, after_ms=500)
        assert sent() == []
    tap(ann, card, after_ms=800)
    assert sent() == ["move"]


def test_a_second_tap_removes_no_second_bot(device):
    ann = device(**FINGER)
    ann.host("Ann")
    ann.press("Add a bot", "Add a bot")
    ann.button("Remove Jersey").evaluate("(cross) => cross.scrollIntoView({block: 'center'})")
    stop_time(ann)
    sent, cross = sent_by(ann), middle(ann.button("Remove Angus"))
    tap(ann, cross)
    expect(ann.button("Remove Angus")).to_be_hidden()
    assert middle(ann.button("Remove Jersey")) == cross
    tap(ann, cross, after_ms=500)
    assert sent() == ["remove"]
    tap(ann, cross, after_ms=800)
    expect(ann.button("Remove Jersey")).to_be_hidden()
