"""A guest bot, as the friends at its table see it."""

import pytest
from playwright.sync_api import expect
from support.browser import TALL_PHONE
from support.client import Client

pytestmark = pytest.mark.slow


def test_it_is_marked_and_the_host_can_send_it_away_in_mid_game(server, device):
    with Client(server.url, "Ann").host() as ann, Client(server.url) as bot:
        ann.ask("add_bot")
        bot.http.post(f"t/{ann.code}/bot", data={"name": "close_fit"}).raise_for_status()
        bot.connect(ann.code)
        phone = device(token=ann.token, screen=TALL_PHONE).go(f"t/{ann.code}").connected()
        listed = phone.page.locator("#lobby-people li").last
        expect(listed).to_have_text("close_fit (bot)Guest bot")
        phone.button("Start").click()
        expect(phone.page.locator("#seats .seat").last.locator("use[href$='#robot']")).to_be_visible()
        phone.button("Menu").click()
        phone.button("Players").click()
        phone.button("Remove close_fit (bot)").click()
        phone.page.locator("#confirm").get_by_role("button", name="Remove close_fit (bot)").click()
        bot.until(lambda: bot.you is None)
