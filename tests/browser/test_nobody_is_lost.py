"""Lost connections, restarts and other devices."""

import pytest
from playwright.sync_api import expect
from support.browser import PHONE, own_server
from support.situations import FULL_ROW, after

UNREACHABLE = r"WebSocket connection to .* failed|ERR_INTERNET_DISCONNECTED|ERR_CONNECTION_(REFUSED|RESET)"


@pytest.mark.slow
def test_going_offline(table_at):
    table = table_at(after())
    ann = table.sit(screen=PHONE)
    ann.allow_error(UNREACHABLE)
    ann.context.set_offline(True)
    ann.play(21)
    expect(ann.text("Connection lost. Reconnecting…")).to_be_visible()
    table.friend().play(22)
    ann.context.set_offline(False)
    assert ann.at_turn(2).rows()[0] == [20, 21, 22]
    expect(ann.text("Reconnecting")).to_be_hidden()


@pytest.mark.slow
@own_server()
def test_a_restart_of_the_server(table_at, server):
    table = table_at(after())
    ann = table.sit()
    table.friend().play(22)
    ann.allow_error(UNREACHABLE)
    server.kill()
    expect(ann.text("Connection lost. Reconnecting…")).to_be_visible()
    sockets = []
    ann.page.on("websocket", lambda socket: sockets.append(socket))
    ann.play(21)
    for _ in range(2):
        ann.page.evaluate("dispatchEvent(new Event('online'))")
    # Each socket that fails makes Firefox hold the next one back for longer.
    assert sockets == []
    server.start()
    assert ann.at_turn(2).rows()[0] == [20, 21, 22]
    expect(ann.text("Reconnecting")).to_be_hidden()


class Wire:
    """A page at a table, with a socket that can be cut and mended at once."""

    def __init__(self, table, player, seat=0):
        self._up = True
        player.page.route_web_socket("**/socket", self._opened)
        table.seat(player, seat)

    def _opened(self, socket):
        self._socket = socket
        return socket.connect_to_server() if self._up else socket.close()

    def cut(self):
        self._up = False
        self._socket.close()

    def mend(self):
        self._up = True


@pytest.mark.slow
def test_catching_up_replays_nothing(table_at, device):
    table = table_at(after(*FULL_ROW))
    ann, ben, anns_tablet = device(speed="fast"), table.friend(), table.friend(0)
    wire = Wire(table, ann)
    ben.play(42)
    ann.play(25)
    ann.at_turn(4).card(41).focus()
    wire.cut()
    expect(ann.text("Reconnecting")).to_be_visible()
    status = ann.watch("#status")
    for hers, his in ((41, 44), (61, 62)):
        anns_tablet.play(hers)
        ben.play(his)
    wire.mend()
    ann.at_turn(6)
    assert "Tap the table to skip ahead." not in status()
    expect(ann.page.locator("#story")).to_be_empty()
    expect(ann.page.locator("#hand :focus")).to_have_count(1)
    ann.play(63)  # her counter has moved on meanwhile
    ben.play(64)
    assert ann.at_turn(7).rows()[2] == [60, 61, 62, 63, 64]


def test_a_pick_for_a_turn_that_has_passed_is_dropped(table_at, device):
    table = table_at(after())
    ann, ben, anns_tablet = device(), table.friend(), table.friend(0)
    wire = Wire(table, ann)
    wire.cut()
    ann.play(41)
    anns_tablet.play(21)
    ben.play(22)
    wire.mend()
    expect(ann.at_turn(2).text("Pick a card.")).to_be_visible()
    expect(ann.card(41)).to_have_attribute("aria-pressed", "false")
    expect(ann.text("Your pick of 41 arrived too late to count.")).to_be_visible()


def test_a_change_that_cannot_be_sent_looks_unsent_and_is_explained(table_at, device):
    table = table_at(after())
    ann, ben = device(screen=PHONE), table.friend()
    wire = Wire(table, ann)
    ann.play(21)
    expect(ann.seat("Ann")).to_contain_text("ready")
    wire.cut()
    ann.play(61)
    expect(ann.page.locator("#prompt")).to_have_text("Sending 61… Until it arrives, your pick is 21.")
    expect(ann.page.locator("#hand .picked")).to_have_attribute("data-card", "21")
    expect(ann.card(61).locator("bull-card")).to_have_css("outline-style", "dashed")
    ben.play(22)
    wire.mend()
    expect(ann.text("Your change to 61 arrived too late, so 21 was played.")).to_be_visible()


def test_a_game_that_was_ended_meanwhile_is_explained(table_at, device):
    table = table_at(after())
    ann, ben = table.friend(0), device()
    wire = Wire(table, ben, seat=1)
    wire.cut()
    ann.ask("lobby")
    wire.mend()
    expect(ben.page.locator("#toast")).to_have_text("Ann ended the game, with no winner.")


@pytest.mark.slow
def test_a_page_that_slept_through_turns_skips_them(table_at, server, sleepy_phone):
    table = table_at(after())
    ben, anns_tablet = table.friend(), table.friend(0)
    sleepy_phone.open(server.url + table.path, table.tokens[0], speed="slow")
    with sleepy_phone.asleep():
        for hers, his in (*FULL_ROW, (25, 26)):
            anns_tablet.play(hers)
            ben.play(his)
    # Showing the three turns would take 13 seconds.
    sleepy_phone.until("document.querySelector('#progress').textContent.endsWith('turn 4')", ms=6000)


@pytest.mark.slow
def test_a_private_link_moves_a_seat(table_at, device):
    table = table_at(after())
    ann, ben, new = table.sit(), table.sit(1), device(screen=PHONE)
    hand = ben.cards()
    ann.press("Menu", "Players", "Manage Ben", "New link to their seat")
    expect(ben.text("Ann made a new link to Ben's seat.")).to_be_visible()
    link = ann.text("/seat#").inner_text()
    new.page.goto(link)
    new.press("Play here")
    assert new.at_turn(1).cards() == hand
    expect(ann.page.locator("#lines")).to_contain_text("Ben moved to another device.")
    expect(ben.page.locator("#prompt")).to_have_text("You no longer have a seat on this device.")
    expect(ben.page.locator("#status")).to_have_text("Your seat has moved to another device.")
    expect(ben.page.locator("#hand button")).to_have_count(0)

    ben.allow_error("Failed to load resource")
    ben.page.goto(link)
    ben.press("Play here")
    expect(ben.text("This link has been used or replaced.")).to_be_visible()
