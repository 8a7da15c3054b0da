"""What makes a first hand quick on a slow phone, counted and not timed."""

import json

import pytest
from playwright.sync_api import expect
from support.browser import PHONE

pytestmark = pytest.mark.slow

_FETCHED = """() => performance.getEntriesByType("resource")
  .filter(({ name, transferSize }) => transferSize && /\\.(js|css)\\?/.test(name)).map(({ name }) => name)"""
_ADD_TO_A_SEAT = """() => {
  document.body.offsetWidth;
  console.timeStamp("added");
  document.querySelector("#seats > li").append(document.createElement("span"));
  document.body.offsetWidth;
}"""


def test_the_first_page_fetches_the_table_ahead(device):
    ann = device(screen=PHONE).go()
    ann.page.wait_for_load_state("networkidle")
    ann.press("Play against bots")
    expect(ann.hand).to_have_count(10)
    assert ann.page.evaluate(_FETCHED) == []


def test_a_change_at_one_seat_does_not_restyle_the_table(device, chromium):
    """One careless `:has()` makes every change cost a thousand elements."""
    ann = device(screen=PHONE).go()
    ann.press("Play against bots")
    ann.at_turn(1)
    chromium.start_tracing(page=ann.page, categories=["devtools.timeline"])
    ann.page.evaluate(_ADD_TO_A_SEAT)
    events = sorted(json.loads(chromium.stop_tracing())["traceEvents"], key=lambda event: event["ts"])
    names = [event["name"] for event in events]
    restyling = events[names.index("UpdateLayoutTree", names.index("TimeStamp"))]
    assert 1 <= restyling["args"]["elementCount"] <= 40
