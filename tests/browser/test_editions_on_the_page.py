"""Each edition and option, from the lobby to "Game over", and what each adds to the page."""

import re

import pytest
from playwright.sync_api import expect
from support.browser import PHONE, play_to_the_end
from support.situations import JOKERS_SHOWN, after, played_until, with_jokers

from bullheads import read_record
from bullheads.engine.options import OPTIONS
from bullheads.games.rows.rules.variants import EDITIONS

PRINTED = dict.fromkeys(("draft", "pass_hands", "both_ends"), True)
EVERYTHING = {**PRINTED, "row_count": 6, "row_length": 3, "hand_size": 3}


def option(player, name):
    """The control whose name begins with what the option does."""
    return player.page.get_by_label(re.compile(f"^{OPTIONS[name].label}"))


def choose(host, variant, options):
    title = str(EDITIONS[variant].title)
    host.page.get_by_role("radio", name=title).click()
    expect(host.heading(title)).to_be_visible()
    host.open_options()
    if any(OPTIONS[name].span for name in options):
        host.text("House rules").click()
    for name, value in options.items():
        if value is True:
            option(host, name).click()
        else:
            option(host, name).select_option(str(value))
        # Each change is confirmed before the next.
        expect(host.page.locator("#terms")).to_contain_text(str(OPTIONS[name].label))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("variant", "options"),
    [
        ("jokers", {}),
        ("category-5", EVERYTHING),
        ("bull-collector", {"tight_deck": True, "row_count": 2, "row_length": 7, "hand_size": 3}),
    ],
    ids=lambda value: "+".join(value) if isinstance(value, dict) else value,
)
def test_to_game_over(device, variant, options):
    ann = device(screen=PHONE)
    ann.host("Ann")
    choose(ann, variant, options)
    if "pass_hands" not in options:
        ann.page.get_by_label("The game ends").select_option("After some deals")
        ann.page.get_by_label("Deals", exact=True).fill("1")
    ann.press("Add a bot", "Start")
    ann.task(wait=True)
    assert ("bull" in ann.page.locator("body").aria_snapshot()) == (variant != "category-5")
    play_to_the_end(ann)

    with ann.page.expect_download() as download:
        ann.page.get_by_role("link", name="Download the record").click()
    game = read_record(download.value.path())
    assert game.finished
    assert game.rules.variant.name == variant
    assert options.items() <= game.rules.options.items()
    assert ann.totals() == list(game.totals)


def test_the_lobby_ties_options_together(device):
    ann = device()
    code = ann.host("Ann")
    ann.open_options()
    expect(option(ann, "draft")).to_have_accessible_name("Draft your hand (Logic)")
    expect(option(ann, "draft")).to_have_accessible_description(str(OPTIONS["draft"].summary))
    expect(option(ann, "row_count")).to_be_hidden()
    option(ann, "draft").click()
    expect(option(ann, "tight_deck")).to_be_checked()
    expect(option(ann, "tight_deck")).to_be_disabled()
    option(ann, "draft").click()
    expect(option(ann, "tight_deck")).not_to_be_checked()

    ben = device().join(code, "Ben")
    ann.press(*["Add a bot"] * 4)
    option(ann, "pass_hands").click()
    expect(option(ann, "target")).to_be_hidden()
    expect(ann.button("Add a bot")).to_be_disabled()
    expect(ben.page.locator("#agreed")).to_contain_text(str(OPTIONS["pass_hands"].summary))
    expect(option(ben, "draft")).to_be_hidden()
    for player in (ann, ben):
        expect(player.text("Passing the hands is for up to 5 players, not 6.")).to_be_visible()
    expect(ann.button("Start")).to_be_disabled()
    option(ann, "pass_hands").click()
    expect(option(ann, "target")).to_have_value("66")
    expect(ann.button("Start")).to_be_enabled()

    ann.page.get_by_role("radio", name="Jokers").click()
    expect(option(ann, "draft")).to_be_hidden()
    expect(ann.page.get_by_text("House rules")).to_be_hidden()


def test_options_still_work_after_a_game_that_has_none(device):
    ann = device()
    ann.host("Ann")
    for title in ("Jokers", "Category 5"):
        ann.page.get_by_role("radio", name=re.compile(f"^{title}")).check()
        expect(ann.page.locator("#title")).to_have_text(title)
    ann.open_options()
    ann.page.get_by_label("Play to both ends").check()
    ann.press("Add a bot", "Start")
    expect(ann.page.locator("#story")).to_contain_text("A card can also go before a row's first card.")
    expect(ann.page.locator("#how-to-play")).to_have_attribute("href", re.compile("#category-5$"))


def test_a_joker_is_added_to_a_row(table_at):
    table = table_at(with_jokers(*JOKERS_SHOWN[:4]))
    ann, ben = table.sit(screen=PHONE), table.friend()
    ann.button("Joker 0.9, 1 bull").click()
    expect(ann.text("A joker goes first")).to_be_visible()
    ann.press("Play 0.9")
    ben.play("0.5")
    ben.move("row", 0)
    expect(ann.page.locator("#story")).to_have_text("Ben adds joker 0.5 to row 1, which now ends in 87.5.")
    expect(ann.button("Add to row 2 and take it, 11 bulls")).to_be_visible()
    ann.press("Add to row 1")
    expect(ann.page.locator("#rows .end")).to_have_text("88.4")
    expect(ann.card(88)).to_have_accessible_description("Would follow 30 in row 4.")
    ann.press("Last turn")
    expect(ann.page.get_by_role("dialog")).to_contain_text("You add joker 0.9 to row 1")


@pytest.mark.slow
def test_a_card_goes_before_a_row(table_at):
    table = table_at(after(both_ends=True))
    ann = table.sit(speed="fast")
    ann.card(3).click()
    expect(ann.text("Would go before 20 in row 1.")).to_be_visible()
    expect(ann.page.locator("#rows .slot").first.locator(".preview")).to_be_visible()
    table.friend().play(104)
    ann.press("Play 3")
    assert ann.at_turn(2).rows() == [[3, 20], [40], [60], [80, 104]]
    ann.press("Menu")
    expect(ann.page.get_by_role("list", name="Options in force")).to_contain_text("Play to both ends")


@pytest.mark.slow
def test_passed_hands_are_announced(table_at):
    record = played_until(lambda game: game.turn == 2, pass_hands=True, hand_size=3)
    ann = table_at(record, bots=[1]).sit()
    spoken = ann.watch("#spoken")
    while not (task := ann.task(wait=True)).startswith("play in Deal 2"):
        ann.act(task)
    expect(ann.page.locator("#story")).to_contain_text("hands have moved one seat on")
    assert ann.cards() == record["deals"][0]["hands"][1]
    assert any("hands have moved one seat on" in text for text in spoken())
