"""11 nimmt! under a finger."""

import re

import pytest
from playwright.sync_api import expect
from support.axe import violations
from support.bad_line import BadLine
from support.browser import LAPTOP, PHONE, own_server
from support.eleven import BULL_CARD, after, hand_of_thirty
from support.situations import LONG_NAMES

from .test_page_layout import misfits
from .test_whole_games import check_record

MUST_SHOW = "#seats > li, #seats .holding, .supply b, .heap, .fitting, #hand bull-card, #prompt, button"


def pile(player, top):
    return player.page.get_by_role("button", name=re.compile(f"^Pile {top},"))


def lay(player, *cards):
    for card in cards:
        player.card(card).tap()


def says(player, prompt):
    expect(player.page.locator("#prompt")).to_have_text(prompt)


def piles_are(player, *tops):
    expect(player.page.locator("#piles .heap > bull-card")).to_have_text([re.compile(f"^{t},") for t in tops])


@pytest.fixture
def table(table_at):
    return table_at(after(*BULL_CARD))


@pytest.mark.slow
@own_server(speed=20)
def test_eleven_is_played_to_game_over(device):
    ann = device(screen=PHONE)
    ann.host("Ann")
    ann.page.get_by_role("radio", name="11 nimmt!").check()
    expect(ann.heading("Players 1 of 7")).to_be_visible()
    ann.open_options()
    ann.page.get_by_label("The game ends").select_option("deals")
    ann.page.get_by_label("Deals", exact=True).fill("1")
    ann.press("Add a bot", "Add a bot", "Start")
    fitting = ann.page.locator("#hand button:not(.idle, .laid)")
    while (task := ann.task(wait=True)) != "over":
        if not fitting.count():
            ann.page.locator("#piles button").first.tap()
        for card in fitting.evaluate_all("(all) => all.map(({dataset}) => dataset.card)"):
            lay(ann, card)
        ann.page.locator("#play").tap()
        ann.done_with(task)
    expect(ann.heading("Game over")).to_be_visible()
    game = check_record(ann)
    assert (game.rules.variant.name, len(game.players), game.deal_number) == ("eleven", 3, 1)
    ann.press("Last turn")
    expect(ann.page.get_by_role("heading", name="The turns before it")).to_be_visible()
    for line in ann.page.locator("#last-turn-body ol:not(.piles-before) li").all():
        expect(line).to_contain_text(re.compile("play|take"))
    ann.go(f"t/{ann.page.url.rpartition('/')[2]}/games/1").page.get_by_role("link", name="Next").click()
    expect(ann.page.locator("#plays")).to_contain_text(re.compile("Ann (plays|takes)"))
    assert violations(ann.page) == []


def test_a_turn_is_laid_out_in_private_and_played_whole(table):
    ann, ben = table.sit(screen=PHONE), table.friend()
    expect(pile(ann, 20)).to_contain_text("21–30")
    lay(ann, 45)
    says(ann, "45 fits no pile just now.")
    lay(ann, 21, 28, 24)
    says(ann, "21, 24, 28 on 20.")
    lay(ann, 71)
    says(ann, "Another pile needs another bull card.")
    ann.press("Undo")
    says(ann, "21, 28 on 20.")
    ben.ask("ping")
    assert [each["top"] for each in ben.table["game"]["piles"]] == [20, 70, 22]
    spoken = ann.watch("#spoken")
    ann.press("Play 2 cards")
    piles_are(ann, 28, 70, 22)
    expect(ann.page.locator("#spoken")).to_have_text("You play 21 on 20. You play 28 on 21.")
    assert not any("your turn" in text for text in spoken())
    ben.move("take", 28)
    expect(ann.page.locator("#story")).to_have_text(
        "Ben takes pile 28 (3 cards, 3 bulls) and earns a bull card."
    )
    expect(ann.seat("Ben")).to_contain_text(re.compile(r"Cards in hand\s*13\s*Bull cards\s*1"))


@pytest.mark.slow
def test_without_a_bull_card_one_card_replaces_another_and_can_change_piles(table_at):
    ann = table_at(after({"seat": 0, "take": 10}, {"seat": 1, "take": 50})).sit(screen=PHONE)
    lay(ann, 71, 24)
    says(ann, "24 on 22.")
    pile(ann, 20).tap()
    says(ann, "24 on 20.")
    ann.press("Play 24")
    piles_are(ann, 24, 70, 22)


def test_a_double_tap_counts_once(table):
    ann = table.sit(screen=PHONE)
    pile(ann, 70).dblclick()
    says(ann, "Pile 70 has 1 card.")
    ann.card(21).dblclick()
    says(ann, "21 on 20.")
    ann.button("Play 21").dblclick()
    piles_are(ann, 21, 70, 22)
    expect(ann.text("It is Ben's turn.")).to_be_visible()
    expect(ann.page.locator("#toast")).to_be_empty()


@pytest.mark.slow
def test_a_laid_out_turn_outlasts_a_reload_and_a_step_back(table):
    ann = table.sit(screen=PHONE)
    lay(ann, 21, 24)
    ann.page.reload()
    says(ann, "21, 24 on 20.")
    ann.go("how-to-play").page.go_back()
    says(ann, "21, 24 on 20.")
    ann.press("Play 2 cards")
    piles_are(ann, 24, 70, 22)
    table.friend().move("take", 70)
    ann.page.reload()
    says(ann, "Play cards on 1 pile, or take a pile.")


@pytest.mark.slow
@pytest.mark.parametrize("lost", ["turn", "answer"])
def test_a_turn_is_played_once_whatever_gets_lost(table, device, lost):
    ann = device(screen=PHONE)
    line = BadLine(ann, arrives=lost == "answer")
    lay(table.seat(ann), 21, 24)
    ann.press("Play 2 cards")
    says(ann, "Sending your turn…")
    line.cut()
    piles_are(ann, 24, 70, 22)
    says(ann, "")
    expect(ann.hand).to_have_count(10)
    expect(ann.page.locator("#toast")).to_be_empty()
    assert len(line.moves) == 2 and line.moves[0] == line.moves[1]


@pytest.mark.slow
def test_a_turn_begun_on_another_device_is_finished_here(table):
    ann = table.sit(screen=PHONE)
    lay(ann, 71)
    table.friend(0).move("play", 24, on=20)
    says(ann, "Play another card, or end your turn.")
    expect(ann.page.locator(".fitting")).to_have_text(["25–30", "–", "–"])
    pile(ann, 70).tap()
    says(ann, "You have played, so you cannot take.")
    expect(ann.button("End turn")).to_be_enabled()
    lay(ann, 28)
    ann.press("Play 28")
    piles_are(ann, 28, 70, 22)
    expect(ann.text("It is Ben's turn.")).to_be_visible()


@pytest.mark.slow
def test_the_coach_marks_its_best_move(table_at):
    ann = table_at(after(), bots=[1]).sit(screen=PHONE)
    ann.press("Coach")
    expect(ann.page.locator("#coach-hints .best b")).to_have_text(re.compile("Play 11 on 10|Take pile 10"))
    assert violations(ann.page) == []
    expect(pile(ann, 10)).to_have_class(re.compile("advised"))
    ann.page.keyboard.press("Escape")
    lay(ann, 11)
    expect(ann.page.locator("#game .advised")).to_have_count(0)


@pytest.mark.slow
def test_a_turn_by_keyboard(table):
    ann = table.sit()
    ann.card(21).focus()
    for key in ("Enter", "ArrowRight", "Enter", "ArrowRight", "Enter", "Backspace", "Tab", "Tab", "Enter"):
        ann.page.keyboard.press(key)
    piles_are(ann, 24, 70, 22)


@pytest.mark.slow
@pytest.mark.parametrize(("screen", "scheme"), [(PHONE, "light"), (LAPTOP, "dark")], ids=["phone", "laptop"])
def test_thirty_cards_and_seven_long_names_fit(table_at, screen, scheme):
    table = table_at(hand_of_thirty(LONG_NAMES[:7]), clock=600)
    ann = table.sit(screen=screen, color_scheme=scheme)
    ann.page.locator("#hand button:not(.idle)").first.click()
    assert len(ann.cards()) >= 30
    assert misfits(ann, MUST_SHOW) == violations(ann.page) == []
    ann.press("Last turn")
    expect(ann.heading("The piles before")).to_be_visible()
    assert violations(ann.page) == []
    expect(ann.go(f"{table.path}/tv").page.locator(".heap").first).to_be_visible()
    expect(ann.hand).to_have_count(0)
    assert violations(ann.page) == []
