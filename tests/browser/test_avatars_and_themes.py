"""People choose an avatar and a theme, and bots have faces of their own."""

import pytest
from playwright.sync_api import expect
from support.axe import violations
from support.browser import PHONE
from support.layout import layout_faults

from bullheads.tables.state.avatars import BOT_NAMES, CHOICES, GUEST


def choose(player, name):
    with player.page.expect_response(lambda answer: answer.request.method == "POST"):
        player.page.get_by_role("radio", name=name, exact=True).click()


def pictures(player):
    return player.page.locator("#lobby-people .avatar use")


def shows(player, picture):
    expect(pictures(player).and_(player.page.locator(f"[href$='#{picture}']"))).to_have_count(1)


def ground(player):
    return player.page.evaluate("getComputedStyle(document.body).backgroundColor")


def test_an_avatar_goes_with_its_person_and_changes_for_everyone(device):
    ann = device(screen=PHONE).go("me")
    choose(ann, "Fox")
    ben = device().join(ann.host("Ann"), "Ben")
    shows(ben, "fox")
    ann.press("Menu", "Avatar and theme")
    assert layout_faults(ann.page) + violations(ann.page) == []
    choose(ann, "Owl")
    shows(ben, "owl")
    choose(ann, "Your initial")
    expect(pictures(ben)).to_have_count(0)


def test_every_bot_has_its_own_face_and_every_picture_is_drawn(device):
    ann = device()
    ann.host("Ann")
    ann.press(*["Add a bot"] * 9)
    for name in BOT_NAMES[:9]:
        shows(ann, name.lower())
    sprite = ann.page.request.get(pictures(ann).first.get_attribute("href")).text()
    assert all(f'<symbol id="{name.lower()}"' in sprite for name in (*BOT_NAMES, *CHOICES, GUEST))


@pytest.mark.parametrize(("prefers", "chosen"), [("light", "Dark"), ("dark", "Light")])
def test_a_theme_outranks_the_devices_and_stays(device, prefers, chosen):
    ann = device(color_scheme=prefers).go("me")
    usual = ground(ann)
    choose(ann, chosen)
    choose(ann, "Blue")
    own = ground(ann)
    assert own != usual
    assert ground(ann.go()) == own
    expect(ann.page.locator("html")).to_have_attribute("data-cloth", "blue")
    choose(ann.go("me"), "Automatic")
    assert ground(ann) == usual


def test_a_choice_that_is_lost_is_taken_back(device):
    ann = device().go("me")
    ann.allow_error("ERR_FAILED")
    choose(ann, "Blue")
    ann.page.route("**/me/theme", lambda route: route.abort())
    ann.page.get_by_role("radio", name="Slate").click()
    expect(ann.page.get_by_role("alert")).to_have_text("That could not be saved. Try again.")
    expect(ann.page.get_by_role("radio", name="Blue")).to_be_checked()
    expect(ann.page.locator("html")).to_have_attribute("data-cloth", "blue")
