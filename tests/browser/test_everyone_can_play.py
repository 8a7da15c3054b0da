"""Keyboards, screen readers and reduced motion."""

import pytest
from playwright.sync_api import expect
from support.browser import own_server
from support.situations import FULL_ROW, NEARLY_OVER, after

from bullheads import from_record


def tab_to(player, control):
    expect(control).to_be_enabled()
    for _ in range(40):
        if control.evaluate("(control) => control === document.activeElement"):
            return
        player.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {control}")


@own_server()
@pytest.mark.slow
def test_a_whole_game_by_keyboard(device):
    ann = device().go()
    keys = ann.page.keyboard

    def use(control, *presses):
        tab_to(ann, control)
        for key in presses:
            keys.press(key)

    use(ann.box("Your name"), *"Ann")
    use(ann.button("Host a table"), "Enter")
    use(ann.button("Add a bot"), "Enter", "Space")
    use(ann.page.get_by_role("radio", name="6 nimmt!"), "ArrowDown")
    expect(ann.heading("Take A Number")).to_be_visible()
    use(ann.page.locator("#table-options > summary"), "Enter")
    use(ann.page.get_by_label("Deals", exact=True), "ArrowDown")
    use(ann.button("Start"), "Enter")

    # From here on, focus must come to each decision by itself.
    presses = {"play": ("Home", "Enter", "Enter"), "row": ("ArrowDown", "Enter"), "keep": ("Tab", "Space")}
    made = set()
    while (task := ann.task(wait=True)) != "over":
        made.add(kind := task.split()[0])
        for key in presses[kind]:
            keys.press(key)
        ann.done_with(task)
    assert made == presses.keys()
    expect(ann.heading("Game over")).to_be_focused()
    game = from_record(ann.page.request.get(f"{ann.page.url}/record.json").json())
    assert (game.finished, game.rules.variant.name, game.rules.deals) == (True, "take-a-number", 1)
    assert ann.totals() == list(game.totals)
    use(ann.button("Rematch"), "Enter")
    expect(ann.page.locator("#hand :focus")).to_have_count(1)


def test_focus_returns_to_the_hand_when_its_button_goes(table_at):
    ann = table_at(after()).sit()
    ann.press("Menu", "Let a bot play for me")
    ann.button("Take my seat back").press("Enter")
    expect(ann.page.locator("#hand :focus")).to_have_count(1)


def test_one_spoken_summary_a_turn(table_at):
    table = table_at(after(*FULL_ROW))
    ann, ben = table.sit(), table.friend()
    spoken = ann.watch("[aria-live]")
    ben.play(26)
    ann.play(41)
    ann.at_turn(4).play(61)
    ben.play(5)
    expect(ann.text("Ben is choosing a row.")).to_be_visible()
    ben.move("row", 3)
    ann.at_turn(5)
    assert spoken() == [
        "Row 1 was full when Ben's 26 came, so they take it: 11 bulls. Your 41 went to row 2. "
        "The rows end in 26, 41, 60, 80. Total: 0. Pick a card.",
        "Ben's 5 was too low for every row, so they take row 4: 3 bulls. Your 61 went to row 3. "
        "The rows end in 26, 41, 61, 5. Total: 0. Pick a card.",
    ]


def test_the_winner_is_spoken(table_at):
    table = table_at(after(*NEARLY_OVER, deals=1))
    ann = table.sit()
    table.friend().play(104)
    ann.play(103)
    ann.row_buttons.first.click()
    expect(ann.page.locator("[aria-live]")).to_contain_text("Ben wins!")


@pytest.mark.slow
def test_reduced_motion(table_at):
    table = table_at(after(*FULL_ROW))
    ann, ben = table.sit(speed="fast", reduced_motion="reduce"), table.friend()
    motion = ann.watch_motion()
    ben.ask("react", emoji="🐮")
    ben.play(42)
    ann.play(25)
    expect(ann.page.locator("#story")).to_contain_text("so you take it")
    expect(ann.progress).to_have_text("Deal 1, turn 3")  # still step by step, with time to read
    ann.at_turn(4)
    assert motion() == 0
