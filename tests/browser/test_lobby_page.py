"""The first page and the lobby."""

import httpx
import pytest
from playwright.sync_api import expect
from support.browser import PHONE
from support.situations import after

from bullheads.engine.variants import VARIANTS


def test_the_name_is_remembered(device):
    ann = device()
    ann.host("Ann")
    expect(ann.go().box("Your name")).to_have_value("Ann")
    ann.page.get_by_role("link", name="Lobby").click()
    ann.connected().box("Your name").fill("Annie")
    with ann.page.expect_response("**/name"):
        ann.page.keyboard.press("Enter")
    expect(ann.page.locator("#lobby-people .name")).to_have_text("Annie")
    expect(ann.go().box("Your name")).to_have_value("Annie")


def test_the_host_chooses_and_guests_see_it(device):
    ann = device()
    code = ann.host("Ann")
    expect(ann.button("Start")).to_be_disabled()
    expect(ann.text("This link works only on this computer.")).to_be_visible()
    ben = device().join(code, "Ben")
    expect(ben.button("Start")).to_be_hidden()
    expect(ben.page.get_by_label("The game ends")).to_be_hidden()

    ann.press("Add a bot", "Add a bot", "Remove Angus")
    expect(ben.page.locator("#lobby-people .name")).to_have_text(["Ann", "Ben", "Jersey"])
    expect(ann.page.get_by_label("The game ends")).to_be_hidden()
    ann.open_options()
    ann.page.get_by_label("The game ends").select_option("After some deals")
    ann.page.get_by_label("Deals", exact=True).fill("4")
    ann.page.keyboard.press("Enter")
    expect(ben.page.locator("#agreed")).to_contain_text("4 deals")
    expect(ann.page.get_by_role("combobox", name="Scores")).to_be_hidden()
    ann.page.get_by_label("The game ends").select_option("At a target")
    ann.page.get_by_label("Target", exact=True).fill("40")
    ann.page.keyboard.press("Enter")
    expect(ben.text("Ends at 40")).to_be_visible()
    ann.page.get_by_role("combobox", name="Scores").select_option("Count down from 40")
    ann.page.get_by_role("combobox", name="Turn clock").select_option("60 seconds")
    expect(ben.text("60 seconds a turn")).to_be_visible()
    ann.press("Start")
    assert ben.at_turn(1).totals() == [40, 40, 40]
    expect(ben.page.get_by_role("timer")).to_be_visible()


def test_each_game_is_offered_with_its_picture_line_seats_and_length(device):
    ann = device(screen=PHONE)
    ben = device(screen=PHONE).join(ann.host("Ann"), "Ben")
    ann.press(*["Add a bot"] * 5)
    expect(ann.page.get_by_role("radio").first).to_have_accessible_name("6 nimmt!")
    for variant in VARIANTS.values():
        radio = ann.page.get_by_role("radio", name=str(variant.title), exact=True)
        seats = variant.seats if variant.most_players >= 7 else f"Only {variant.most_players} seats"
        expect(radio).to_have_accessible_description(f"{variant.summary} {seats} · {variant.minutes} min")
        ann.page.locator(".variant").filter(has=radio).locator(".cover > svg").tap()
        expect(ann.button("Start")).to_be_in_viewport(ratio=1)
        expect(ann.button("Start")).to_be_enabled(enabled=variant.most_players >= 7)
        expect(ben.page.locator(".variant:visible strong")).to_have_text([str(variant.title)])
    ben.press("All games")
    expect(ben.page.locator(".variant:visible")).to_have_count(len(VARIANTS))


def test_a_wrong_value_under_the_fold_is_shown_at_the_start(device):
    ann = device()
    ann.host("Ann")
    ann.press("Add a bot")
    ann.open_options()
    ann.page.get_by_label("Target", exact=True).fill("0")
    ann.page.locator("#table-options").evaluate("(fold) => fold.open = false")
    ann.press("Start")
    expect(ann.page.get_by_label("Target", exact=True)).to_be_focused()


def test_how_to_play_shows_one_game_at_a_time_and_starts_it(device):
    ann = device(screen=PHONE).go("how-to-play")
    chapters = ann.page.locator(".chapter:visible h2")
    expect(chapters).to_have_text(["6 nimmt!"])
    ann.go().go("how-to-play#house-rules")
    expect(chapters).to_have_text(["House rules"])
    expect(chapters).to_be_in_viewport()
    for variant in VARIANTS.values():
        ann.page.get_by_role("link", name="All games").tap()
        ann.page.get_by_role("navigation").get_by_role("link", name=str(variant.title), exact=True).tap()
        expect(chapters).to_have_text([str(variant.title)])
        expect(chapters).to_be_in_viewport()
    ann.press("Play against bots")
    expect(ann.page.locator("#title")).to_have_text(str(variant.title))
    expect(ann.page.locator("#seats > li")).to_have_count(4)


@pytest.mark.slow
def test_typing_is_not_undone_by_a_newcomer(device):
    ann = device()
    ann.host("Ann")
    ann.open_options()
    target = ann.page.get_by_label("Target", exact=True)
    target.fill("12")
    httpx.post(ann.page.url, data={"name": "Ben"}, trust_env=False)
    expect(ann.heading("Players 2 of 10")).to_be_visible()
    expect(target).to_have_value("12")
    expect(target).to_be_focused()


@pytest.mark.slow
def test_a_setting_that_cannot_be_sent_is_put_back(device):
    ann = device()
    sockets = []

    def only_the_first(socket):
        sockets.append(socket)
        return socket.connect_to_server() if len(sockets) == 1 else socket.close()

    ann.page.route_web_socket("**/socket", only_the_first)
    ann.host("Ann")
    ann.open_options()
    sockets[0].close()
    expect(ann.text("Reconnecting")).to_be_visible()
    target = ann.page.get_by_label("Target", exact=True)
    target.fill("12")
    target.blur()
    expect(ann.text("Not connected.")).to_be_visible()
    expect(target).to_have_value("66")


@pytest.mark.slow
def test_someone_removed_can_join_again_once_let_back_in(device):
    ann = device()
    ben = device().join(ann.host("Ann"), "Ben")
    ann.press("Manage Ben", "Remove from the table", "Remove Ben")
    expect(ben.button("Join")).to_be_visible()
    expect(ben.page.locator("form .note:visible")).to_have_text("The host removed you from the table.")
    ann.press("Menu", "Removed people", "Let back in")
    expect(ann.heading("Removed people")).to_be_hidden()
    ben.press("Join")
    expect(ann.page.locator("#lobby-people .name")).to_have_text(["Ann", "Ben"])
    first_tab, ben.page = ben.connected().page, ben.context.new_page()
    ben.page.goto(first_tab.url)
    ben.connected().press("Menu", "Leave the table", "Leave the table")
    for tab in (ben.page, first_tab):
        expect(tab.get_by_role("button", name="Host a table")).to_be_visible()
    expect(ann.page.locator("#lobby-people .name")).to_have_text(["Ann"])


def test_someone_removed_in_a_game_can_join_the_next_lobby(table_at):
    table = table_at(after())
    ann, ben = table.friend(0), table.sit(1)
    ann.ask("ping")
    ann.ask("remove", person=ann.table["players"][1]["id"])
    expect(ben.text("You no longer have a seat")).to_be_visible()
    expect(ben.page.locator("#status")).to_have_text("The host removed you from the table.")
    ann.ask("lobby")
    expect(ben.button("Join")).to_be_visible()
