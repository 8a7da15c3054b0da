"""Tanz der Hornochsen under a finger."""

import re

import pytest
from playwright.sync_api import expect
from support.axe import violations
from support.bad_line import BadLine
from support.browser import LAPTOP, PHONE, own_server
from support.situations import LONG_NAMES
from support.tanz import DOUBLE_TURN, KEEPING, after, until

from .test_page_layout import misfits
from .test_whole_games import check_record

MUST_SHOW = """#seats > li, #seats .holding, #picks li, #rows .space, .sign, .next .space, #track b, #preview,
  #tray bull-card, #hand bull-card, #prompt, #story, button"""
ON_ITS_SIDE = {**PHONE, "viewport": {"width": 640, "height": 360}}


def tap(player, *tiles):
    for tile in tiles:
        player.button(str(tile)).tap()


def says(player, text, where="#prompt"):
    expect(player.page.locator(where)).to_have_text(text)


def ends_are(player, *ends):
    expect(player.page.locator("#rows > li > .spoken")).to_contain_text([f"{end}, ahead" for end in ends])


def buy(player, label, price):
    player.page.locator("#buy").tap()
    player.button(label).tap()
    player.button(price).tap()


def act(player, task):
    """Keeps the first tile on offer, or plays the lowest."""
    confirm = player.page.locator("#play")
    if task.startswith("keep"):
        player.keep_buttons.first.tap()
    else:
        pickable = player.page.locator("#hand [aria-disabled=false]")
        for place in range(2 if player.page.locator("#undo").is_visible() else 1):
            pickable.nth(place).tap()
    expect(confirm).to_be_enabled()
    confirm.tap()
    expect(player.page.locator("#prompt")).not_to_contain_text("Sending")


@pytest.mark.slow
@own_server(speed=20)
def test_tanz_is_played_to_game_over_at_a_table_of_eight(device):
    ann, ben = device(screen=PHONE), device(screen=PHONE)
    ben.join(ann.host("Ann"), "Ben")
    ann.page.get_by_role("radio", name="Tanz der Hornochsen").check()
    expect(ann.heading("Players 2 of 8")).to_be_visible()
    expect(ben.text("a board of our own")).to_be_visible()
    ann.press(*["Add a bot"] * 6, "Start")
    buy(ben, "Buy 2 tiles", "Pay 2")
    expect(ben.hand).to_have_count(8)
    while not all(player.task() == "over" for player in (ann, ben)):
        for player in (ann, ben):
            if (task := player.task()) and task != "over":
                act(player, task)
        ann.page.wait_for_timeout(20)
    game = check_record(ann)
    assert (game.rules.variant.name, len(game.players)) == ("tanz", 8)
    expect(ann.page.locator("#result-sheet thead")).to_contain_text(re.compile("Spaces.*Cows.*Bought"))
    ann.go(f"t/{ann.page.url.rpartition('/')[2]}/games/1").page.get_by_role("link", name="Next").click()
    expect(ann.page.locator("#plays")).to_contain_text("Ann")
    assert violations(ann.page) == []


def test_one_tile_is_picked_as_at_the_classic_table_while_another_player_buys(table_at):
    table = table_at(after(*KEEPING[:2]))
    ann, ben = table.sit(screen=PHONE), table.friend()
    tap(ann, 13)
    says(ann, "13 would clear row 1 and cost 5 points.", "#preview")
    ben.move("buy", 2)
    says(ann, "Ben buys 2 tiles for 2 points.", "#story")
    expect(ann.page.locator("#spoken")).to_contain_text("Ben buys 2 tiles for 2 points.")
    expect(ann.button("13")).to_be_focused()
    ann.press("Play 13")
    says(ann, "You picked 13. You can still change.")
    expect(ann.page.locator("#buy")).to_be_disabled()
    ann.button("72").dblclick()
    says(ann, "You picked 72. You can still change.")
    ben.play(31)
    ends_are(ann, 12, 31, 50, 72)
    says(ann, "Your 72 costs you 1 point in row 4.", "#story")
    assert ann.totals() == [1, 2]


def test_a_pair_is_laid_out_changed_and_outlasts_a_reload(table_at):
    table = table_at(after(*DOUBLE_TURN))
    ann, ben = table.sit(screen=PHONE), table.friend()
    expect(ann.page.locator(".sign")).to_contain_text("Double")
    ann.button("15").dblclick()
    expect(ann.button("Play")).to_be_disabled()
    ben.move("buy", 1)
    tap(ann, 52, 33)
    preview = "15 would follow 13 and cost nothing. 33 would follow 30 and cost nothing."
    says(ann, preview, "#preview")
    ann.page.reload()
    says(ann, preview, "#preview")
    ann.press("Play both")
    says(ann, "You picked 15, 33. You can still change.")
    tap(ann, 72, 52)
    ann.press("Play both")
    says(ann, "You picked 52, 72. You can still change.")
    ben.move("play", 31, then=[{"kind": "play", "value": 51}])
    ends_are(ann, 13, 31, 52, 72)
    assert ann.cards() == [11, 15, 33]


@pytest.mark.slow
def test_a_pair_begun_on_another_device_is_finished_here(table_at):
    table = table_at(after(*DOUBLE_TURN))
    ann = table.sit(screen=PHONE)
    tap(ann, 72)
    table.friend(0).move("play", 33)
    expect(ann.button("33")).to_be_disabled()
    tap(ann, 15)
    ann.press("Play 15")
    says(ann, "You picked 15, 33. You can still change.")


@pytest.mark.slow
def test_in_an_open_turn_a_pair_is_seen_once_it_is_confirmed(table_at):
    def opens(view):
        return view.this_turn.double and view.this_turn.order[:1] == (0,) and len(view.hand) > 2

    table = table_at(until(opens))
    ann, ben = table.sit(screen=PHONE, speed="fast"), table.sit(1, screen=PHONE)
    low, *rest, high = ann.cards()
    tap(ann, high, low)
    expect(ann.button("Play both")).to_be_enabled()
    expect(ben.page.locator("#picks bull-card")).to_have_count(0)
    expect(ben.page.locator("#buy")).to_be_disabled()
    ann.press("Play both")
    for player in (ann, ben):
        expect(player.page.locator("#picks bull-card")).to_have_text([str(low), str(high)])
    says(ann, "It is P2's turn.", "#status")
    assert ann.cards() == rest
    expect(ann.hand.first).to_be_disabled()
    expect(ben.page.locator("#prompt")).to_contain_text("face up")


@pytest.mark.slow
def test_no_stray_or_double_tap_buys(table_at):
    table = table_at(after())
    ann, ben = table.sit(screen=PHONE), table.friend()
    ann.page.locator("#buy").dblclick()
    ann.button("Buy 3 tiles").dblclick()
    says(ann, "It costs 3 points, and is final.")
    tap(ann, 11)
    expect(ann.button("Play 11")).to_be_enabled()
    ben.ask("ping")
    assert ben.table["game"]["bought"] == [0, 0]
    ann.page.wait_for_timeout(500)  # or the next tap would count as the second of a double tap
    ann.page.locator("#buy").tap()
    ann.button("Buy 1 tile").tap()
    ann.button("Pay 1").dblclick()
    expect(ann.hand).to_have_count(7)
    says(ann, "Pick a tile.")
    assert (ann.totals(), ann.page.locator("#toast").text_content()) == ([1, 0], "")


@pytest.mark.slow
@pytest.mark.parametrize("lost", ["buy", "answer"])
def test_a_buy_is_made_once_whatever_gets_lost(table_at, device, lost):
    ann = device(screen=PHONE)
    line = BadLine(ann, arrives=lost == "answer")
    buy(table_at(after()).seat(ann), "Buy 2 tiles", "Pay 2")
    says(ann, "Sending your choice…")
    line.cut()
    says(ann, "Pick a tile.")
    assert (len(ann.cards()), ann.totals(), len(line.moves)) == (8, [2, 0], 2)


@pytest.mark.slow
def test_keeping_is_asked_again_after_a_reload_and_works_by_keyboard(table_at):
    table = table_at(after(*KEEPING))
    ann, ben = table.sit(), table.sit(1)
    says(ben, "Ann is choosing tiles to keep.", "#status")
    expect(ben.keep_buttons).to_have_count(0)
    ann.page.reload()
    says(ann, "Keep one or two tiles.")
    expect(ann.page.locator("#tray")).to_be_focused()
    for key in ("ArrowRight", "Enter", "ArrowRight", "Enter"):
        ann.page.keyboard.press(key)
    expect(ann.button("Keep both")).to_be_enabled()
    ann.page.keyboard.press("Backspace")
    ann.button("Keep one").press("Enter")
    says(ann, "Pick two tiles.")
    assert ann.cards() == [10, 15, 33, 52, 72]
    expect(ann.page.locator("#hand button:focus")).to_have_count(1)
    ann.press("Last turn")
    expect(ann.page.locator("#last-turn-body li.took")).to_contain_text(
        ["Your 13 fills row 1 and costs you 5 points.", "Ben's 71 costs 1 point in row 4."]
    )
    assert violations(ann.page) == []


@pytest.mark.slow
def test_the_coach_follows_a_pair_and_a_buy(table_at):
    ann = table_at(after(*DOUBLE_TURN), bots=[1]).sit(screen=PHONE)
    hints = ann.page.locator("#coach-hints li")
    ann.press("Coach")
    expect(hints.first).to_contain_text("points to come", timeout=300_000)  # the first run compiles
    expect(hints).to_have_count(5 + 3)
    assert violations(ann.page) == []
    ann.page.keyboard.press("Escape")
    buy(ann, "Buy 1 tile", "Pay 1")
    expect(hints).to_have_count(6)
    tap(ann, 33)
    expect(hints).to_have_count(5)
    expect(ann.page.locator("#hand .advised")).to_have_count(1)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("screen", "scheme"),
    [(PHONE, "light"), (ON_ITS_SIDE, "light"), (LAPTOP, "dark")],
    ids=["up", "side", "wide"],
)
def test_eight_long_names_nine_tiles_and_sixteen_picks_fit(table_at, screen, scheme):
    def busy(view):
        return view.this_turn.double and view.board.shows("cow") and len(view.hand) == 9 and view.legal_moves

    table = table_at(until(busy, 8) | {"players": LONG_NAMES[:8]}, clock=600)
    ann = table.sit(screen=screen, color_scheme=scheme)
    ann.hand.first.click()
    ann.hand.last.click()
    expect(ann.button("Play both")).to_be_enabled()
    expect(ann.page.locator("#rows .space", has_text=re.compile("^\N{MINUS SIGN}")).first).to_be_visible()
    assert misfits(ann, MUST_SHOW) == violations(ann.page) == []
    expect(ann.go(f"{table.path}/tv").page.locator("#track")).to_be_visible()
    expect(ann.hand).to_have_count(0)
