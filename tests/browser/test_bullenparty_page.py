"""Bullenparty under a finger."""

import json
import re

import pytest
from playwright.sync_api import expect
from support.axe import violations
from support.browser import LAPTOP, PHONE, own_server
from support.bullenparty import STACKING, after, bids, until
from support.situations import LONG_NAMES

from .test_page_layout import misfits
from .test_whole_games import check_record

SIDEWAYS = PHONE | {"viewport": {"width": 640, "height": 360}}
MUST_SHOW = """#seats > li, .supply b, #warning, .slot, .stacks > :not(.spoken), #own-stacks .heap, .own-sum,
  #hand bull-card, #prompt, #story, button"""

# The first control that takes the player's move a step further.
NEXT_TAP = """() => {
  if (document.querySelector("#result").checkVisibility()) return "over";
  if (!document.title.startsWith("Your move") || document.querySelector(".unsent")) return null;
  const open = '[aria-disabled="false"]';
  const taps = [`#play${open}`, `#party-rows ${open}`, `#hand ${open}:not(.laid)`];
  return taps.find((selector) => document.querySelector(selector));
}"""


def says(player, prompt):
    expect(player.page.locator("#prompt")).to_have_text(prompt)


def lay(player, *cards):
    for card in cards:
        player.card(card).tap()


def own_stacks(player):
    return player.page.get_by_role("group", name="Your stacks").get_by_role("button")


def score_is(player, score):
    expect(player.page.locator(".own-sum .total b")).to_have_text(f"= {score}")


@pytest.fixture
def stacking(table_at):
    return table_at(after(*STACKING))


@pytest.mark.slow
@own_server(speed=20)
def test_two_people_and_three_bots_play_to_game_over(device):
    ann, ben = device(screen=PHONE), device(screen=PHONE)
    code = ann.host("Ann")
    ann.page.get_by_role("radio", name="Bullenparty").check()
    ben.join(code, "Ben")
    ann.press("Add a bot", "Add a bot", "Add a bot")
    expect(ann.heading("Players 5 of 5")).to_be_visible()
    ann.press("Start")
    playing = [ann, ben]
    while playing:
        for player in playing.copy():
            if (selector := player.page.evaluate(NEXT_TAP)) == "over":
                playing.remove(player)
            elif selector:
                # Ann waits with her zero while she can. Ben bids his highest card.
                choices = player.page.locator(selector)
                (choices.first if player is ann else choices.last).tap()
            player.page.wait_for_timeout(40)
    expect(ann.heading("Game over")).to_be_visible()
    game = check_record(ann)
    assert (game.rules.variant.name, len(game.players)) == ("bullenparty", 5)
    assert {move.kind for move in game.view().moves if move.seat == 0} == {"bid", "take", "add", "stack"}
    figures = ben.page.locator("#result-sheet tr.own .worked p > span")
    expect(figures.nth(1)).to_have_text(f"Richest stack {game.view().tally(1).richest}")
    assert violations(ben.page) == []


@pytest.mark.slow
def test_a_bid_is_secret_can_be_changed_and_takes_a_row(table_at):
    table = table_at(after())
    ann, ben = table.sit(screen=PHONE), table.friend()
    ann.button("Zero B").dblclick()
    says(ann, "You bid your zero. You can still change.")
    ann.page.reload()
    says(ann, "You bid your zero. You can still change.")
    lay(ann, 10)
    says(ann, "Discard 10 to take a row. The lowest bid goes first.")
    ann.press("Bid 10")
    says(ann, "You bid 10. You can still change.")
    ben.move("bid", 15)
    says(ann, "Take a row.")
    expect(ann.page.locator("#others .bid")).to_contain_text("15, 1 bull")
    ann.page.reload()
    ann.page.get_by_role("button", name="Take row 1").tap()
    says(ann, "You get 2 cards (6 bulls).")
    ann.press("Take row 1")
    says(ann, "Stack 1 card, and keep five.")
    assert ann.cards() == [12, 20, 33, 41, 43, 90]


@pytest.mark.slow
def test_a_zero_closes_a_row_whose_bull_card_then_scores(table_at):
    adds = ({"seat": 1, "add": 12}, {"seat": 0, "add": 12})
    table = table_at(after(*bids(0, 0), *adds, *bids(0, 0), {"seat": 1, "add": 60}))
    ann, ben = table.sit(screen=PHONE, speed="fast"), table.friend()
    says(ann, "Add 70 to an open row.")
    ann.page.get_by_role("button", name="Add 70 to row 1").tap()
    says(ann, "It closes, and gets a bull card worth 4.")
    ann.press("Add 70 to row 1")
    says(ann, "Bid a card to take a row, or your zero to wait.")
    ann.card(10).dblclick()
    ben.move("bid", 0)
    ann.page.get_by_role("button", name="Take row 1").dblclick()
    expect(ann.page.locator("#turns")).to_contain_text("You take 12, 43, 7, 8, 70 and score a bull card: +4.")
    score_is(ann, 4)
    ann.press("Last turn")
    expect(ann.page.locator("#last-turn-body")).to_contain_text("It closes, and gets a bull card worth 4.")
    assert violations(ann.page) == []


def test_a_stacking_is_laid_out_moved_confirmed_and_changed(stacking):
    ann, ben = stacking.sit(screen=PHONE), stacking.friend()
    lay(ann, 33, 7)
    score_is(ann, 10)
    lay(ann, 41)
    says(ann, "You keep five. First tap a laid card to take it back.")
    expect(ann.button("New stack")).to_contain_text("\N{MINUS SIGN}6")
    ann.press("New stack")
    score_is(ann, 4)
    ann.press("Undo", "Confirm")
    says(ann, "Stacked. Tap a laid card to change.")
    ben.ask("ping")
    assert ben.table["game"]["seats"][0]["holding"]["stacks"] == []
    lay(ann, 33, 10)
    ann.press("Confirm")
    says(ann, "Stacked. Tap a laid card to change.")
    ben.move("stack", 15)
    expect(ann.page.locator("#spoken")).to_contain_text("You stack 7, 10: +4. Ben stacks 15: +1.")
    expect(ann.page.locator("#others")).to_contain_text("Richest stack, with 15 on top. Bulls: 1")
    assert ann.totals() == [4, 1]


@pytest.mark.slow
def test_only_a_player_who_has_stacked_is_ticked(stacking):
    ann = stacking.sit(screen=PHONE)
    says(ann, "Stack 2 cards, and keep five.")
    expect(ann.page.locator("#others .bid .icon")).to_have_count(0)
    stacking.friend().move("stack", 15)
    expect(ann.page.locator("#others .bid .icon")).to_have_count(1)


@pytest.mark.slow
def test_a_confirmed_stacking_is_said_to_stand_while_it_is_changed(stacking):
    ann = stacking.sit(screen=PHONE)
    story = ann.page.locator("#story")
    lay(ann, 33, 7)
    ann.press("Confirm")
    says(ann, "Stacked. Tap a laid card to change.")
    expect(ann.button("Undo")).to_be_hidden()
    lay(ann, 33)
    expect(story).to_have_text("The stacking that you confirmed stands until you confirm a new one.")
    ann.press("Undo")
    says(ann, "Stacked. Tap a laid card to change.")
    expect(story).not_to_contain_text("stands")
    score_is(ann, 10)


@pytest.mark.slow
def test_a_layout_outlasts_a_double_tap_a_reload_and_the_others_moves(stacking):
    ann = stacking.sit(screen=PHONE)
    ann.card(33).dblclick()
    says(ann, "Stack 1 more card.")
    ann.page.reload()
    score_is(ann, 7)
    stacking.friend().move("stack", 15)
    lay(ann, 43)
    score_is(ann, 12)
    ann.button("Confirm").dblclick()
    expect(ann.progress).to_have_text("Round 2")
    expect(ann.page.locator("#toast")).to_be_empty()


@pytest.mark.slow
def test_a_stacking_whose_answer_is_lost_is_made_once(stacking, device):
    ann, sockets, sent = device(screen=PHONE), [], []

    def opened(socket):
        sockets.append(socket)
        server, first = socket.connect_to_server(), len(sockets) == 1

        def forward(text):
            sent.extend([text] if json.loads(text)["type"] == "move" else [])
            server.send(text)

        socket.on_message(forward)
        server.on_message(lambda text: None if first and sent else socket.send(text))

    ann.page.route_web_socket("**/socket", opened)
    lay(stacking.seat(ann), 7, 33)
    ann.press("Confirm")
    says(ann, "Sending your turn…")
    sockets[0].close()
    says(ann, "Stacked. Tap a laid card to change.")
    score_is(ann, 10)
    expect(ann.page.locator("#toast")).to_be_empty()


@pytest.mark.slow
def test_a_stacking_begun_on_another_device_is_finished_here(stacking):
    ann = stacking.sit(screen=PHONE)
    stacking.friend(0).move("stack", 20)
    says(ann, "Stack 1 more card.")
    lay(ann, 20)
    says(ann, "That is laid. You can change it once you finish.")
    lay(ann, 7)
    expect(own_stacks(ann)).to_have_count(3)
    ann.press("Confirm")
    says(ann, "Stacked. Tap a laid card to change.")


@pytest.mark.slow
def test_by_keyboard_while_another_moves(table_at):
    table = table_at(after())
    ann, ben = table.sit(), table.friend()
    ann.card(10).press("Enter")
    ben.move("bid", 15)
    expect(ann.seat("Ben")).to_contain_text("ready")
    expect(ann.card(10)).to_be_focused()
    expect(ann.card(10)).to_have_attribute("aria-pressed", "true")
    ann.page.keyboard.press("Enter")
    says(ann, "Take a row.")
    for key in ("ArrowDown", "Enter", "Enter"):
        ann.page.keyboard.press(key)
    says(ann, "Stack 1 card, and keep five.")
    for key in ("Home", "Enter", "ArrowRight", "Enter"):
        ann.page.keyboard.press(key)
    score_is(ann, 7)
    ann.page.keyboard.press("Backspace")
    score_is(ann, 1)


@pytest.mark.slow
def test_a_tap_on_the_coachs_card_follows_the_coach(table_at):
    ann = table_at(after(*STACKING), bots=[1]).sit(screen=PHONE)
    ann.press("Coach")
    expect(ann.page.locator("#coach-hints .best b")).to_contain_text("Open a stack with")
    ann.page.keyboard.press("Escape")
    expect(ann.button("New stack")).to_have_class(re.compile("advised"))
    for laid in (1, 2):
        ann.page.locator("#hand .advised").tap()
        expect(ann.page.locator("#hand .laid")).to_have_count(laid)
    expect(ann.page.locator("#game .advised")).to_have_count(0)
    expect(ann.page.locator("#coach-status")).to_contain_text("not yet confirmed")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("screen", "scheme"),
    [(PHONE, "light"), (SIDEWAYS, "dark"), (LAPTOP, "dark")],
    ids=["phone", "sideways", "laptop"],
)
def test_five_long_names_with_many_stacks_fit(table_at, screen, scheme):
    def bidding(view):
        return view.last_round and len(view.rows) == 5 and min(map(len, view.stacks)) > 3

    ann = table_at(until(bidding, LONG_NAMES[:5], "random"), clock=600).sit(
        screen=screen, color_scheme=scheme
    )
    expect(ann.page.locator("#warning")).to_have_text("Last round")
    assert misfits(ann, MUST_SHOW) == violations(ann.page) == []
    table = table_at(until(lambda view: view.last_round and len(view.hand) == 9, LONG_NAMES[:5], "random"))
    table.seat(ann).press("Stack the rest")
    expect(ann.page.locator("#hand .laid")).to_have_count(9)
    assert misfits(ann, MUST_SHOW) == violations(ann.page) == []
    expect(ann.go(f"{table.path}/tv").page.locator("#others > li")).to_have_count(5)
    assert violations(ann.page) == []
