"""The lobby's help for friends elsewhere, and the password that such a server may want."""

import pytest
from playwright.sync_api import expect
from support.axe import violations
from support.browser import PHONE
from support.server import Server


def test_the_lobby_gives_a_tunnel_command_to_copy(device, server):
    ann = device(screen=PHONE, permissions=["clipboard-read", "clipboard-write"])
    code = ann.host("Ann")
    ann.text("Are your friends somewhere else?").click()
    expect(ann.text(f"that address and the table code {code}.")).to_be_visible()
    ann.press("Copy command")
    expect(ann.button("Copied")).to_be_visible()
    command = ann.page.evaluate("navigator.clipboard.readText()")
    assert command == f"cloudflared tunnel --url http://127.0.0.1:{server.port}"
    assert violations(ann.page) == []


@pytest.mark.slow
def test_the_password_is_asked_for_once(device, tmp_path):
    with Server(tmp_path / "games.db").setting(BULLHEADS_HOST_PASSWORD="oxen") as guarded:
        ann = device(guarded.url, screen=PHONE)
        ann.allow_error("403")
        ann.go().box("Your name").fill("Ann")
        ann.press("Host a table")
        ann.page.get_by_label("Password").fill("cows")
        ann.press("Continue")
        expect(ann.text("That is not the password.")).to_be_visible()
        assert violations(ann.page) == []
        ann.page.get_by_label("Password").fill("oxen")
        ann.press("Continue")
        expect(ann.connected().box("Your name")).to_have_value("Ann")
        first = ann.page.url
        assert ann.host("Ann") not in first
        ann.page.close()
