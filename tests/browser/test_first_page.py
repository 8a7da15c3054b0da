"""The first page, and the choice beside "Play against bots"."""

import pytest
from playwright.sync_api import expect
from support.axe import violations
from support.browser import PHONE
from support.layout import layout_faults


def choose(device, *names):
    for name in names:
        device.page.get_by_role("radio", name=name, exact=True).check()


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "de", "nl", "es"])
def test_a_small_phone_shows_every_way_to_play_at_once(device, language):
    ann = device(screen=PHONE, language=language).go()
    for name in ("Play against bots", "Learn to play", "Host a table", "Join"):
        expect(ann.button(ann.say(name))).to_be_in_viewport(ratio=1)
    assert layout_faults(ann.page) == []
    ann.page.locator("#quick-choices summary").tap()
    assert layout_faults(ann.page) == violations(ann.page) == []

    code = ann.host("Ann")
    expect(ann.go().page.locator(f"#table-{code}")).to_be_in_viewport(ratio=1)
    expect(ann.page.get_by_role("link", name=ann.say("Daily deal"), exact=True)).to_be_in_viewport()
    assert layout_faults(ann.page) == violations(ann.page) == []


def test_the_choice_is_said_beside_the_button_and_kept(device):
    ann = device(screen=PHONE).go()
    play = ann.button("Play against bots")
    ann.text("Change").tap()
    choose(ann, "9", "Casual", "Bullenparty")
    expect(play).to_have_accessible_description("Bullenparty 4 opponents · Casual")
    expect(ann.page.get_by_role("radio", name="5", exact=True)).to_be_disabled()
    ann.press("Deal the cards")
    expect(ann.page.locator("#title")).to_have_text("Bullenparty")
    ann.page.go_back()
    expect(play).to_have_accessible_description("Bullenparty 4 opponents · Casual")


def test_the_choice_needs_no_script(device):
    ann = device(java_script_enabled=False).go()
    ann.text("Change").click()
    choose(ann, "Hornochsen!", "9")
    ann.press("Play against bots")
    ann.page.wait_for_url("**/t/*")
    expect(ann.go().page.locator("#chosen")).to_have_text("Hornochsen! 5 opponents · Beginner")


@pytest.mark.slow
@pytest.mark.parametrize("width", [360, 1440])
def test_how_to_play_marks_its_one_chapter_and_follows_the_choice(device, width):
    ann = device(screen={"viewport": {"width": width, "height": 900}}, language="de").go()
    ann.page.locator("#quick-choices summary").click()
    choose(ann, "8", "Profi")
    ann.press(ann.say("Play against bots"))
    ann.connected().go("how-to-play")
    expect(ann.button(ann.say("Learn to play"))).to_be_in_viewport()
    assert layout_faults(ann.page) == violations(ann.page) == []
    ann.page.get_by_role("link", name="Bullenparty", exact=True).click()
    expect(ann.page.locator(".chapter:visible h2")).to_have_text(["Bullenparty"])
    expect(ann.page.locator("#contents [aria-current]")).to_have_text(["Bullenparty"])
    expect(ann.button(ann.say("Play against bots"))).to_have_accessible_description(
        "Bullenparty · 4 Gegner · Profi"
    )
    assert layout_faults(ann.page) == violations(ann.page) == []
