"""Hornochsen! under a finger."""

import json
import re

import pytest
from playwright.sync_api import expect
from support.axe import violations
from support.browser import LAPTOP, PHONE, own_server
from support.hornochsen import FULL_ROW, after, crowded
from support.situations import LONG_NAMES

from .test_page_layout import misfits
from .test_whole_games import check_record

MUST_SHOW = """#seats > li, #seats .holding > *, .row, .row bull-card, .tally > *, #hand bull-card, #prompt,
  #preview, #story, button"""
SIDEWAYS = PHONE | {"viewport": {"width": 740, "height": 360}}


def card(player, name):
    return player.page.locator(f'#hand [data-card="{name}"]')


def row(player, end):
    return player.page.get_by_role("button", name=re.compile(f"^Row {end}:"))


def lay(player, *cards):
    for name in cards:
        card(player, name).tap()


def says(player, text, where="#preview"):
    expect(player.page.locator(where)).to_have_text(text)


def ends_are(player, *ends):
    last = player.page.locator("#rows bull-card:last-of-type")
    expect(last).to_have_text([re.compile(f"^{end},") for end in ends])


@pytest.fixture
def table(table_at):
    return table_at(after(*FULL_ROW))


def play_a_turn(player):
    """A special where one fits, and then the two lowest numbers."""
    playable = player.page.locator("#hand button:not(.idle)")
    names = playable.evaluate_all("(all) => all.map(({dataset}) => dataset.card)")
    if not names[0].isdigit():
        lay(player, names[0])
        player.page.locator("#rows .inviting").first.tap()
    lay(player, *[name for name in names if name.isdigit()][:2])
    player.page.locator("#play").tap()


@pytest.mark.slow
@own_server(speed=20)
def test_two_people_and_four_bots_play_to_game_over(device):
    ann, ben = device(screen=PHONE), device(screen=PHONE)
    code = ann.host("Ann")
    ann.page.get_by_role("radio", name="Hornochsen!").check()
    ben.join(code, "Ben")
    ann.press(*["Add a bot"] * 4, "Start")
    playing = [ann, ben]
    while playing:
        player = playing.pop(0)
        if (task := player.task()) != "over":
            playing.append(player)
            if task:
                play_a_turn(player)
                player.done_with(task)
            else:
                player.page.wait_for_timeout(20)
    expect(ben.heading("Game over")).to_be_visible()
    game = check_record(ann)
    assert (game.rules.variant.name, len(game.players)) == ("hornochsen", 6)
    figures = ".*".join(re.escape(term.figure) for term in game.view().score_sum(0))
    expect(ann.page.locator("#result-sheet .own td:not(.sum)")).to_have_text(re.compile(figures))
    assert violations(ann.page) == []


def test_a_turn_is_laid_out_in_private_and_played_whole(table):
    ann, ben = table.sit(screen=PHONE), table.friend()
    expect(row(ann, 46)).to_have_accessible_name(
        "Row 46: −1 point and an x2, full. Cards: x2, 41, 42, 44, 46."
    )
    expect(ann.page.locator("#hand .badge:not(:empty)")).to_have_text(["0"])
    lay(ann, "x2")
    row(ann, 46).tap()
    says(ann, "There is already one x2 on the row that ends in 46.")
    lay(ann, "+5")
    row(ann, 10).tap()
    says(ann, "Row 10 would hold +2 points.")
    row(ann, 46).tap()
    expect(card(ann, 48).locator(".badge")).to_have_text("+10")
    lay(ann, 48)
    says(ann, "48 would take row 46 for +5 points and an x2: you go from 0 to 10 (5×2).")
    expect(ann.page.locator("#spoken")).to_contain_text("48 would take row 46")
    lay(ann, 3, 11)
    says(ann, "This turn has no room for another card.")
    ann.press("Undo")
    ends_are(ann, 10, 20, 31, 48, 51, 61, 81)
    ben.ask("ping")
    assert ben.table["game"]["rows"][3]["cards"] == [41, 42, 44, 46]
    ann.press("Play 2 cards")
    ends_are(ann, 10, 20, 31, 51, 61, 81)
    says(ann, "You take the row for +5 points and an x2, and go from 0 to 10 (5×2).", "#story")
    expect(ann.seat("Ann")).to_contain_text(re.compile(r"Total\s*10\s*5×2"))
    lay(ann, 3)
    says(ann, "3 would follow 81 and bring the row to +2 points.")
    ben.move("play", 84, then=[{"kind": "done"}])
    ends_are(ann, 10, 20, 31, 51, 61, 84)


@pytest.mark.slow
@own_server(speed=1)
def test_a_turn_that_is_laid_out_is_played_when_the_clock_runs_out(table_at):
    table = table_at(after(*FULL_ROW), clock=8)
    ann, ben = table.sit(screen=PHONE), table.friend()
    lay(ann, 33)
    says(ann, "You play 33 on 31.", "#story")
    ben.ask("ping")
    assert (ben.table["game"]["waiting_for"], ben.table["players"][0]["stand_in"]) == ([1], False)


@pytest.mark.slow
def test_a_card_taken_back_takes_only_later_specials_with_it(table):
    ann = table.sit(screen=PHONE)
    lay(ann, 33, "+5")
    row(ann, 33).tap()
    lay(ann, 62)
    expect(ann.button("Play 3 cards")).to_be_enabled()
    lay(ann, 33)
    ann.press("Play 62")
    ends_are(ann, 10, 20, 31, 46, 51, 62, 81)
    expect(ann.hand).to_have_count(14)


def test_a_double_tap_counts_once(table):
    ann = table.sit(screen=PHONE)
    card(ann, 21).dblclick()
    ann.button("Play 21").dblclick()
    expect(ann.text("It is Ben's turn.")).to_be_visible()
    ends_are(ann, 10, 21, 31, 46, 51, 61, 81)
    expect(ann.page.locator("#toast")).to_be_empty()


@pytest.mark.slow
def test_a_laid_out_turn_outlasts_a_reload_a_step_back_and_a_pause(table):
    ann, ben = table.sit(screen=PHONE), table.friend()
    lay(ann, 21, 33, 62)
    expect(ann.button("Play 3 cards")).to_be_enabled()
    ann.page.reload()
    ends_are(ann, 10, 21, 33, 46, 51, 62, 81)
    ann.go("how-to-play").page.go_back()
    ann.press("Undo")
    ends_are(ann, 10, 21, 33, 46, 51, 61, 81)
    ben.ask("pause", on=True)
    ann.page.reload()
    ann.press("Resume", "Play 2 cards")
    expect(ann.text("It is Ben's turn.")).to_be_visible()
    ben.move("play", 84, then=[{"kind": "done"}])
    ann.page.reload()
    says(ann, "Play one to three cards.", "#prompt")
    ends_are(ann, 10, 21, 33, 46, 51, 61, 84)


@pytest.mark.slow
@pytest.mark.parametrize("lost", ["lay_out", "move", "answer"])
def test_a_turn_is_played_once_whatever_gets_lost(table, device, lost):
    ann, sockets, sent = device(screen=PHONE), [], []

    def opened(socket):
        sockets.append(socket)
        server, first = socket.connect_to_server(), len(sockets) == 1

        def forward(text):
            sent.append(json.loads(text)["type"])
            if not (first and sent[-1] == lost):
                server.send(text)

        socket.on_message(forward)
        server.on_message(lambda text: None if first and "move" in sent else socket.send(text))

    ann.page.route_web_socket("**/socket", opened)
    lay(table.seat(ann), 21)
    if lost != "lay_out":
        ann.press("Play 21")
        says(ann, "Sending your turn…", "#prompt")
    sockets[0].close()
    if lost == "lay_out":
        expect(ann.page.locator("#offline")).not_to_be_empty()
        expect(ann.page.locator("#offline")).to_be_empty()
        ann.page.wait_for_timeout(500)  # or it would be a double tap
        lay(ann, 21)
        ann.press("Play 21")
    expect(ann.text("It is Ben's turn.")).to_be_visible()
    ends_are(ann, 10, 21, 31, 46, 51, 61, 81)
    expect(ann.hand).to_have_count(14)
    expect(ann.page.locator("#toast")).to_be_empty()


@pytest.mark.slow
def test_taps_that_outrun_the_server_all_count(table):
    ann = table.sit(screen=PHONE)
    expect(ann.hand).to_have_count(15)
    taps = ['#hand [data-card="21"]', '#hand [data-card="33"]', '#hand [data-card="62"]']
    ann.page.evaluate("(all) => all.forEach((each) => document.querySelector(each).click())", taps)
    ann.press("Play 3 cards")
    ends_are(ann, 10, 21, 33, 46, 51, 62, 81)


@pytest.mark.slow
def test_a_turn_begun_on_another_device_is_finished_here_or_by_a_stand_in(table):
    ann, other = table.sit(screen=PHONE), table.friend(0)
    lay(ann, 62)
    other.move("play", 21)
    ends_are(ann, 10, 21, 31, 46, 51, 61, 81)
    ann.press("End turn")
    expect(ann.text("It is Ben's turn.")).to_be_visible()
    table.friend().move("play", 84, then=[{"kind": "done"}])
    other.move("play", 33)
    other.ask("stand_in", person=other.you["id"], on=True)
    expect(ann.progress).to_have_text("Turn 6")


@pytest.mark.slow
def test_the_coach_marks_its_best_move_and_follows_the_layout(table_at):
    ann = table_at(after(*FULL_ROW), bots=[1]).sit(screen=PHONE)
    ann.press("Coach")
    expect(ann.page.locator("#coach-hints .best")).to_be_visible()
    assert violations(ann.page) == []
    ann.page.keyboard.press("Escape")
    expect(ann.page.locator("#hand .advised")).to_have_count(1)
    lay(ann, 21)
    expect(ann.page.locator("#coach-hints")).to_contain_text(re.compile("Play|End your turn"))
    expect(ann.page.locator("#hand .advised:not(.laid), #play.advised")).to_have_count(1)


@pytest.mark.slow
def test_a_turn_by_keyboard_and_focus_that_survives_the_next(table):
    ann = table.sit()
    card(ann, "+5").focus()
    for key in ("Enter", "ArrowRight", "Enter"):
        ann.page.keyboard.press(key)
    expect(card(ann, "+5")).to_be_focused()
    for key in ("ArrowRight", "ArrowRight", "Enter", "ArrowRight", "Enter", "Backspace", "Tab", "Tab"):
        ann.page.keyboard.press(key)
    expect(ann.button("Play 2 cards")).to_be_focused()
    ann.page.keyboard.press("Enter")
    expect(ann.text("It is Ben's turn.")).to_be_visible()
    expect(row(ann, 20)).to_contain_text("+5")
    card(ann, 62).press("Enter")
    table.friend().move("play", 84)
    ends_are(ann, 10, 20, 31, 46, 51, 84, 3)
    expect(card(ann, 62)).to_be_focused()
    expect(card(ann, 62)).to_have_attribute("aria-pressed", "true")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("screen", "scheme"),
    [(PHONE, "light"), (SIDEWAYS, "light"), (LAPTOP, "dark")],
    ids=["phone", "side", "laptop"],
)
def test_fifteen_rows_and_six_long_names_fit(table_at, screen, scheme):
    table = table_at(crowded(LONG_NAMES[:6]), clock=600)
    ann = table.sit(screen=screen, color_scheme=scheme)
    expect(ann.page.locator("#rows > *")).to_have_count(15)
    assert misfits(ann, MUST_SHOW) == []
    ann.page.locator("#hand button:has(.worth)").first.click()
    expect(ann.page.locator("#preview")).to_contain_text("would take row")
    assert violations(ann.page) == []
    ann.press("Last turn")
    expect(ann.heading("The rows before")).to_be_visible()
    assert violations(ann.page) == []
    expect(ann.go(f"{table.path}/tv").page.locator(".row").first).to_be_visible()
    expect(ann.hand).to_have_count(0)
