"""No page, state or dialog breaks a rule of axe-core."""

import pytest
from playwright.sync_api import expect
from support.axe import violations
from support.browser import LAPTOP, PHONE
from support.situations import FULL_ROW, JOKERS_SHOWN, NEARLY_OVER, after, drafting, full_table, with_jokers

pytestmark = pytest.mark.slow


@pytest.fixture(params=[("phone", "light"), ("laptop", "dark")], ids="-".join)
def look(request):
    screen, scheme = request.param
    return {"screen": PHONE if screen == "phone" else LAPTOP, "color_scheme": scheme}


def check(player, sign):
    """Check the page once `sign` shows that it is in the state that is meant."""
    expect(sign).to_be_visible()
    assert violations(player.page) == []
    expect(sign).to_be_visible()


def check_dialog(player, title, *presses):
    player.press(*presses)
    check(player, player.page.get_by_role("dialog", name=title, exact=True))
    player.page.keyboard.press("Escape")


def test_front_pages(device, table_at, look):
    visitor, table = device(**look), table_at(after())
    visitor.allow_error("Failed to load resource: .* 404")
    check(visitor.go(), visitor.button("Host a table"))
    visitor.box("Table code").fill("NOPE")
    visitor.press("Join")
    check(visitor, visitor.page.get_by_role("alert"))
    visitor.go("how-to-play").page.locator(".chapter").evaluate_all(
        "(all) => all.forEach((each) => each.classList.remove('chapter'))"  # to check them all at once
    )
    check(visitor, visitor.heading("How to play"))
    check(visitor.go(table.path), visitor.button("Join"))
    check(visitor.go(f"{table.path}/seat"), visitor.button("Play here"))
    check(visitor.go("t/NOPE"), visitor.heading("That did not work"))


def test_lobby(device, look):
    ann = device(**look)
    code = ann.host("Ann")
    check(ann, ann.text("Invite a friend or add a bot."))
    ben = device(**look).join(code, "Ben")
    ann.press("Add a bot")
    check(ann, ann.button("Remove Angus"))
    check(ben, ben.text("Waiting for Ann to start."))
    check(ben.go(f"t/{code}/tv"), ben.heading("Invite your friends"))


def test_picking(table_at, device, look):
    table = table_at(after(*FULL_ROW), clock=600)
    ann, ben = table.sit(**look), table.friend()
    ann.press("Menu", "Pause")
    check(ann, ann.heading("Paused"))
    ann.press("Resume")
    ben.play(26)
    ann.play(41)
    ann.at_turn(4).play(43)
    ann.card(25).click()
    ben.ask("say", text="Moo")
    check(ann, ann.button("Play 25"))
    if look["screen"] is PHONE:
        ann.press("Chat")
        check(ann, ann.box("Message"))
    watcher = device(**look).join(table.code, "Cy")
    check(watcher, watcher.text("You are watching"))
    check(watcher.go(f"{table.path}/tv"), watcher.text("Waiting for Ben."))


def test_choosing(table_at, look):
    ann = table_at(full_table("bull-collector", "row")).sit(**look)
    check(ann, ann.row_buttons.first)
    table_at(full_table("take-a-number", "keep")).seat(ann)
    check(ann, ann.keep_buttons.first)


def test_editions_and_options(device, table_at, look):
    ann = device(**look)
    ann.host("Ann")
    ann.page.get_by_role("radio", name="Category 5").click()
    expect(ann.heading("Category 5")).to_be_visible()
    ann.open_options()
    ann.text("House rules").click()
    ann.press(*["Add a bot"] * 5)
    ann.page.get_by_label("Everyone plays every hand").click()
    check(ann, ann.text("The game cannot start."))
    table_at({**drafting(6), "variant": "category-5"}).seat(ann)
    check(ann, ann.draft_buttons.first)
    check_dialog(ann, "Last turn", "Last turn")
    check_dialog(ann, "Menu", "Menu")
    table_at(with_jokers(*JOKERS_SHOWN, (1, "row", 0))).seat(ann)
    check(ann, ann.button("Add to row 1"))


def test_dialogs(table_at, look):
    ann = table_at(after((51, 52), (53, 82), variant="take-a-number")).sit(**look)
    ann.press("Keep 51")
    check_dialog(ann, "Menu", "Menu")
    check_dialog(ann, "Score sheet", "Score sheet")
    check_dialog(ann, "Last turn", "Last turn")
    check_dialog(ann, "Invite", "Menu", "Invite")
    check_dialog(ann, "Players", "Menu", "Players")
    check_dialog(ann, "Ben", "Menu", "Players", "Manage Ben")
    check_dialog(ann, "A private link", "Menu", "Players", "Manage Ben", "New link to their seat")
    check_dialog(ann, "Are you sure?", "Menu", "End this game")


def test_between_deals(table_at, look):
    table = table_at(after(*NEARLY_OVER))
    ann = table.sit(**look)
    table.friend().play(104)
    ann.play(103)
    # Axe needs timers of its own, so only the long one that ends the look at the scores is stopped.
    ann.page.evaluate(
        "() => { const later = setTimeout; setTimeout = (then, ms) => ms > 2000 ? 0 : later(then, ms) }"
    )
    ann.row_buttons.first.click()
    check(ann, ann.heading("After deal 1"))
    ann.press("Next deal")
    expect(ann.hand).to_have_count(10)


def test_game_over(table_at, look):
    table = table_at(full_table("classic", None))
    ann = table.sit(**look)
    check(ann, ann.button("Rematch"))
    check(ann.go(f"{table.path}/tv"), ann.heading("Game over"))
