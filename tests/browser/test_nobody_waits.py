"""Clocks, stand-ins, watchers and table talk."""

import re

import pytest
from playwright.sync_api import expect
from support.browser import PHONE, own_server, play_to_the_end
from support.situations import NEARLY_OVER, after

COUNT_NOTES = """() => {
  const heard = {notes: 0};
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) { heard.notes++; start.call(this, when); };
  return heard;
}"""


@own_server(speed=10)
@pytest.mark.slow
def test_the_clock_sends_a_stand_in(table_at):
    table = table_at(after())
    ann, ben = table.sit(), table.friend()
    ben.play(22)
    ann.press("Menu")
    ann.page.get_by_role("combobox", name="Turn clock").select_option("10 seconds")
    expect(ann.page.locator("#lines")).to_contain_text("Ann ran out of time. A bot is standing in.")
    ann.page.get_by_role("combobox", name="Turn clock").select_option("None")
    ann.press("Close")
    expect(ann.progress).not_to_have_text("Deal 1, turn 1")
    ann.press("Take my seat back")
    expect(ann.page.locator("#lines")).to_contain_text("Ann is back.")
    expect(ann.seat("Ann")).not_to_contain_text("standing in")


@pytest.mark.slow
def test_the_clock_counts_and_a_pause_stops_it(table_at):
    table = table_at(after(), clock=120)
    ann, ben = table.friend(0), table.sit(1)
    timer = ben.page.get_by_role("timer")
    ann.ask("pause", on=True)
    expect(ben.heading("Paused")).to_be_visible()
    expect(timer).to_be_hidden()
    expect(ben.card(22)).to_be_disabled()
    ben.press("Resume")
    expect(ben.heading("Paused")).to_be_hidden()
    expect(timer).to_have_text(re.compile(r"^11\d$"))
    expect(ben.card(22)).to_be_enabled()


@pytest.mark.slow
def test_a_stand_in_plays_until_you_do(table_at):
    table = table_at(after())
    ann, ben = table.sit(), table.friend()
    ann.press("Menu", "Let a bot play for me")
    expect(ann.text("A bot is playing for you.")).to_be_visible()
    expect(ann.seat("Ann")).to_contain_text("a bot is standing in")
    expect(ann.text("Waiting for Ben.")).to_be_visible()
    ann.play(63)
    expect(ann.seat("Ann")).not_to_contain_text("a bot is standing in")
    ben.play(64)
    assert ann.at_turn(2).rows()[2] == [60, 63, 64]


@pytest.mark.slow
def test_a_tv_never_shows_a_hand(table_at):
    table = table_at(after())
    host = table.sit()
    host.play(103)
    host.press("Menu")
    with host.context.expect_page() as opened:
        host.page.get_by_role("link", name="Show on a TV").click()
    host.page, frames = opened.value, []
    host.connected()
    host.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    host.page.reload()
    expect(host.text("Waiting for Ben.")).to_be_visible()
    expect(host.page.get_by_role("img", name="QR code")).to_have_count(0)
    expect(host.page.locator("#game bull-card[number]")).to_have_count(4)
    table.friend().play(22)
    expect(host.progress).to_have_text("Deal 1, turn 2")
    assert host.rows() == [[20, 22], [40], [60], [80, 103]]
    expect(host.page.locator("#game bull-card[number]")).to_have_count(6)
    assert frames
    assert not any('"hand"' in frame for frame in frames)


@pytest.mark.slow
def test_a_latecomer_watches_and_is_seated_at_the_rematch(table_at, device):
    table = table_at(after(*NEARLY_OVER, deals=1), bots=[1])
    ann, cy = table.sit(), device(screen=PHONE).join(table.code, "Cy")
    expect(cy.text("You are watching, and get a seat at the rematch.")).to_be_visible()
    expect(cy.hand).to_have_count(0)
    play_to_the_end(ann)
    expect(cy.heading("Game over")).to_be_visible()
    ann.press("Rematch")
    expect(cy.hand).to_have_count(10)
    expect(ann.seat("Cy")).to_be_visible()


@pytest.mark.slow
def test_your_own_message_is_not_unread_after_a_reload(table_at):
    ann = table_at(after()).sit(screen=PHONE)
    ann.press("Chat")
    ann.box("Message").fill("Hello")
    ann.press("Send")
    expect(ann.text("Ann Hello")).to_be_visible()
    ann.page.reload()
    expect(ann.hand).to_have_count(10)
    expect(ann.page.locator("#lines")).to_contain_text("Ann Hello")
    expect(ann.button("Chat")).not_to_contain_class("unread")


@pytest.mark.slow
def test_chat_and_reactions(table_at):
    table = table_at(after())
    ann, ben = table.sit(screen=PHONE), table.sit(1)
    ben.box("Message").fill("Your turn")
    ben.press("Send")
    expect(ben.box("Message")).to_be_empty()
    expect(ann.page.locator("#toast")).to_have_text("Ben: Your turn")
    expect(ann.button("Chat")).to_contain_class("unread")
    ann.press("Chat")
    expect(ann.text("Ben Your turn")).to_be_visible()
    expect(ann.button("Chat")).not_to_contain_class("unread")
    ann.press("Moo")
    expect(ben.page.locator(".pop")).to_have_text("🐮")
    expect(ann.box("Message")).to_be_hidden()
    ben.page.reload()
    expect(ben.page.locator("#lines > li")).to_have_text(["Ben Your turn", "Ann 🐮"])
    assert ben.page.locator("#toast").text_content() == ""


@pytest.mark.slow
def test_mute_and_speed_are_remembered(table_at):
    ann = table_at(after()).sit()
    ann.press("Menu", "Close")  # browsers allow sound only after a click
    heard = ann.page.evaluate_handle(COUNT_NOTES)
    for card in (21, 23) * 20:  # and the sound device takes a moment to start
        ann.card(card).click()
        if heard.json_value()["notes"]:
            break
    assert heard.json_value()["notes"]
    ann.press("Menu")
    ann.page.get_by_label("Mute sounds").check()
    ann.page.get_by_label("Animation speed").select_option("Slow")
    ann.press("Close")
    before = heard.json_value()
    ann.play(41)
    assert heard.json_value() == before
    ann.page.reload()
    expect(ann.page.get_by_label("Mute sounds")).to_be_checked()
    expect(ann.page.get_by_label("Animation speed")).to_have_value("slow")


def test_a_nudge_when_the_table_waits_for_you(table_at):
    table = table_at(after())
    ann, ben = table.sit(), table.friend()
    ann.page.clock.install()
    nudge = ann.page.locator("#action").get_by_text("The table is waiting for you.")
    ann.page.clock.fast_forward(13_000)
    expect(nudge).to_be_hidden()
    ben.play(22)
    expect(ann.seat("Ben")).to_contain_text("ready")
    ann.page.clock.fast_forward(13_000)
    expect(nudge).to_be_visible()
    expect(ann.page.locator("#spoken")).to_have_text("The table is waiting for you.")
    expect(ann.page).to_have_title(re.compile("^Your move"))
    ann.play(21)
    expect(nudge).to_be_hidden()


def test_a_slow_page_has_the_new_hand_when_the_clock_starts(table_at):
    table = table_at(after(*NEARLY_OVER, (103, 104)), clock=10)
    ann, ben = table.sit(screen=PHONE, speed="slow"), table.friend()
    ann.page.clock.install(time=0)
    ann.page.clock.pause_at(1)
    ann.row_buttons.first.click()
    expect(ann.text("Tap the table to skip ahead.")).to_be_visible()
    ben.ask("say", text="Moo " * 70)
    toast, clock = (ann.page.locator(part).bounding_box() for part in ("#toast:not(:empty)", "#clock"))
    assert toast["x"] >= clock["x"] + clock["width"] or toast["x"] + toast["width"] <= clock["x"]
    ann.page.clock.run_for(round(ben.table["clock"]["starts_in"] * 1000) + 400)
    assert (ann.task(), ann.hand.count()) == ("play in Deal 2, turn 1", 10)


def test_the_table_answers_during_an_animation(table_at):
    table = table_at(after())
    ann, ben = table.sit(screen=PHONE, speed="normal"), table.friend()
    ann.page.clock.install(time=0)
    ann.page.clock.pause_at(1)  # so that the animation cannot end by itself
    ann.play(21)
    ann.press("Menu", "Let a bot play for me")
    expect(ann.button("Take my seat back")).to_be_visible()
    ben.play(22)
    expect(ann.text("Tap the table to skip ahead.")).to_be_visible()
    ann.press("Take my seat back")
    expect(ann.button("Take my seat back")).to_be_hidden()
    ben.ask("pause", on=True)
    expect(ann.heading("Paused")).to_be_visible()
    expect(ann.progress).to_have_text("Deal 1, turn 1")
    ann.press("Menu", "End this game")
    ann.page.get_by_role("dialog").get_by_role("button", name="End this game").click()
    expect(ann.heading("Invite your friends")).to_be_visible()


def test_a_watcher_who_is_left_behind_can_end_the_game(table_at, device):
    table = table_at(after(), bots=[1])
    ann, cy = table.friend(0), device(screen=PHONE).join(table.code, "Cy")
    ann.ask("ping")
    ann.ask("remove", person=ann.you["id"])
    expect(cy.page.locator("#action p")).to_have_text("No player is here, so the game waits. You can end it.")
    cy.press("End this game")
    cy.page.get_by_role("dialog").get_by_role("button", name="End this game").click()
    expect(cy.page.locator("#lobby-people .name")).to_have_text(["Ben", "Cy"])
    expect(cy.button("Start")).to_be_enabled()
