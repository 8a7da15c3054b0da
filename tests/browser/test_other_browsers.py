"""A whole game in WebKit and in Firefox, with a restart of the server in it."""

import httpx
import pytest
from selenium.webdriver import Keys
from support.other_browsers import Guest, firefox, webkit
from support.rigging import rig
from support.server import Server
from support.situations import full_table

from bullheads import from_record

from .test_page_layout import MISFITS, MUST_SHOW, MUST_SHOW_AT_THE_END, SMALLEST_CARD, SMALLEST_TARGET

# What a browser that does not know a property would silently go without.
STYLES = """() => {
  const style = (selector, name) => {
    const computed = getComputedStyle(document.querySelector(selector));
    return computed.getPropertyValue(name) || computed.getPropertyValue(`-webkit-${name}`);
  };
  return [style("#hand bull-card", "user-select")];
}"""
AT_REST = "() => document.getAnimations().every(({effect}) => effect.getTiming().iterations === Infinity)"


def misfits(guest, selector):
    guest.until(lambda: not guest.texts("[data-settling]"))
    guest.until(lambda: guest.run(AT_REST))
    return guest.run(MISFITS, [selector, SMALLEST_TARGET, SMALLEST_CARD])


@pytest.mark.slow
@pytest.mark.parametrize("browser", [webkit, firefox])
def test_a_whole_game_with_a_restart(browser, tmp_path):
    with browser(tmp_path) as driver, Server(tmp_path / "tables.db") as server:
        ann = Guest(driver)
        driver.set_window_rect(0, 0, 360, 720)  # or as narrow as the browser goes
        driver.get(server.url)
        ann.find("[name=name]").send_keys("Ann")
        ann.click("main button:not([formaction])")
        ann.find("#add-bot")
        errors = ann.note_errors()
        ann.click("#table-options > summary")
        ann.click("[name=ending] [value=deals]")
        ann.find("[name=deals]").send_keys(Keys.BACKSPACE, Keys.DELETE, "1", Keys.TAB)
        ann.until(lambda: ann.texts("#goal") == ["1 deal, fewest bulls wins"])
        for _ in range(3):
            ann.click("#add-bot")
        ann.until(lambda: len(ann.texts("#lobby-people li")) == 4)
        ann.click("#start")

        while (task := ann.until(ann.task)) != "over":
            if task == "play in Turn 2":  # the first turn has been animated in full
                ann.click("[data-open=menu]")
                ann.click("#speed [value=instant]")
                ann.click("#menu .dialog-top button")
            if restarting := task == "play in Turn 5":
                server.kill()
                ann.until(lambda: ann.texts("#offline") == ["Connection lost. Reconnecting…"])
            ann.act(task)
            if restarting:
                assert ann.texts("#prompt")[0].startswith("Sending")
                server.start()
            ann.until(lambda task=task: ann.task() != task)

        assert misfits(ann, MUST_SHOW_AT_THE_END) == []
        game = from_record(httpx.get(f"{driver.current_url}/record.json", trust_env=False).json())
        assert game.finished
        assert list(map(int, ann.texts("#seats .total"))) == list(game.totals)
        assert errors() == []

        # The fullest screen, which a game against three bots need not come to.
        code, tokens = rig(server.database, full_table("classic", "row"), clock=120, seconds_ago=0)
        driver.delete_all_cookies()
        driver.add_cookie({"name": "bullheads_token", "value": tokens[0]})
        driver.get(f"{server.url}t/{code}")
        ann.find("[data-take]")
        assert misfits(ann, MUST_SHOW) == []
        assert ann.run(STYLES) == ["none"]
        ann.click("[data-take]")
        ann.until(lambda: "so you take" in "".join(ann.texts("#turn-list .told")))
