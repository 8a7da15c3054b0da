"""Screens stay on where a browser allows it, and a TV says when it does not."""

from playwright.sync_api import expect
from support.browser import LAN_NAME, PHONE
from support.situations import after

# WebKit's rule. A test's own scripts count as a gesture, so this goes by events.
LOCK_AFTER_A_TAP = """window.locks = [];
  navigator.wakeLock.request = async () => {
    if (!(window.event instanceof UIEvent)) throw new DOMException("No gesture", "NotAllowedError");
    locks.push(new EventTarget());
    return locks.at(-1);
  }"""


def test_a_lock_that_needs_a_tap_is_taken_at_the_first(table_at, device):
    table = table_at(after())
    ann = device(screen=PHONE, token=table.tokens[0])
    ann.page.add_init_script(LOCK_AFTER_A_TAP)
    ann.go(table.path).connected()
    for card in (21, 23):
        ann.card(card).tap()
    assert ann.page.evaluate("locks.length") == 1

    request = ann.go(f"{table.path}/tv").text("Click or tap once to keep this screen awake.")
    request.tap()
    expect(request).to_be_hidden()


def test_a_tv_over_plain_http_says_that_it_may_sleep(table_at, device, server):
    tv = device(f"http://{LAN_NAME}:{server.port}/").go(f"{table_at(after()).path}/tv")
    expect(tv.text("This page cannot keep the screen awake.")).to_be_visible()
