"""A full table fits a small phone, and holds still while others act."""

import httpx
import pytest
from playwright.sync_api import expect
from support.browser import LAPTOP, PHONE
from support.clubs import random_game
from support.layout import layout_faults
from support.situations import LONG_NAMES, full_table, hand_of_twenty, played_until

from bullheads import to_record
from bullheads.engine.variants import VARIANTS
from bullheads.text import whole

SMALLEST_TARGET = 40  # pixels each way, for a row or a card to keep
SMALLEST_CARD = 24  # the least that WCAG allows a control

MUST_SHOW = """#seats > li, #seats .total, #seats .deal, #seats .holding, #lane .slot, #rows .slot,
  #rows .info > span:not(.spoken), .tray bull-card, #hand bull-card, #prompt, #instruction, #aim,
  #story, button"""
MUST_SHOW_AT_THE_END = "#result-title, #headline, #podium .sum, .afterwards button, .afterwards a"

MISFITS = """([selector, smallestTarget, smallestCard]) => {
  // Not `innerWidth`, which on a phone grows with the page.
  const {clientWidth, clientHeight} = document.documentElement;
  const faults = [], screen = new DOMRect(0, 0, clientWidth, clientHeight);
  const blame = (node, fault) => faults.push(`${fault}: ${node.outerHTML.slice(0, 90)}`);
  const within = (a, b) =>
    a.left >= b.left - 1 && a.top >= b.top - 1 && a.right <= b.right + 1 && a.bottom <= b.bottom + 1;
  const all = (selector) => [...document.querySelectorAll(selector)]
    .filter((node) => node.checkVisibility({visibilityProperty: true}));
  for (const node of all("html, main")) {
    const over = [node.scrollWidth - node.clientWidth, node.scrollHeight - node.clientHeight];
    if (Math.max(...over) > 0) blame(node, `scrolls by ${over}`);
  }
  for (const node of all(selector)) {
    const box = node.getBoundingClientRect();
    if (!within(box, screen)) blame(node, "off the screen");
    if (node.matches("p") && node.scrollHeight > node.clientHeight + 1) blame(node, "cut short");
    for (let outer = node.parentElement; outer; outer = outer.parentElement) {
      const bounds = outer.matches(".seat, #felt, #hand") || getComputedStyle(outer).overflow !== "visible";
      if (bounds && !within(box, outer.getBoundingClientRect())) blame(node, "sticks out");
    }
  }
  for (const node of all("#rows button, #hand button, #pool button")) {
    const {left, top, width, height} = node.getBoundingClientRect();
    const least = node.matches("#hand *, #pool *") ? smallestCard : smallestTarget;
    if (Math.min(width, height) < least) blame(node, `only ${width} by ${height}`);
    for (const x of [0.15, 0.5, 0.85]) for (const y of [0.15, 0.5, 0.85]) {
      const hit = document.elementFromPoint(left + x * width, top + y * height);
      if (!node.contains(hit)) blame(node, "covered");
    }
  }
  return [...new Set(faults)];
}"""


def misfits(player, selector=MUST_SHOW):
    found = player.page.evaluate(MISFITS, [selector, SMALLEST_TARGET, SMALLEST_CARD])
    return found + layout_faults(player.page)


def phone_at(table):
    return table.sit(screen=PHONE)


def owed(decision, variant, seats, **options):
    def ripe(game):
        return (game.decision, game.waiting_for[0]) == (decision, 0)

    return played_until(ripe, variant, LONG_NAMES[:seats], **options)


def test_a_full_table_overflows(table_at):
    table = table_at(full_table("classic", "row"), clock=120)
    ann, other = phone_at(table), table.friend()
    assert ann.task().startswith("row")
    # A toast lets taps through, but must not hide what is to be tapped either.
    other.ask("say", text="Moo " * 70)
    toast = ann.page.locator("#toast:not(:empty)").bounding_box()
    assert toast["y"] + toast["height"] <= ann.page.locator("#seats").bounding_box()["y"] + 8
    assert misfits(ann) == []
    table_at(full_table("classic", None)).seat(ann)
    expect(ann.heading("Game over")).to_be_visible()
    assert misfits(ann, MUST_SHOW_AT_THE_END) == []


@pytest.mark.slow
def test_a_full_table_overflows_with_a_take(table_at):
    table = table_at(full_table("take-a-number", "row"), clock=120)
    other = table.sit(1, screen=PHONE)
    table.friend(0).move("row", 0)
    expect(other.page.locator("#story")).to_contain_text("Wilhelmina")
    assert misfits(other) == []


# The test of each language has a draft, jokers, a card to keep and the most rows.
@pytest.mark.slow
def test_a_full_table_overflows_with_the_most_and_the_fewest_cards(table_at, device):
    ann = device(screen=PHONE)
    for record, cards in [
        (hand_of_twenty(), 20),
        (owed("play", "classic", 4, row_count=6, row_length=7, hand_size=20), 20),
        (owed("play", "classic", 10, row_count=2, row_length=3, hand_size=3), 3),
    ]:
        expect(table_at(record, clock=120).seat(ann).hand).to_have_count(cards)
        assert misfits(ann) == [], record.get("options")


@pytest.mark.slow
@pytest.mark.parametrize("deals", [1, 2])
def test_each_sum_is_on_the_score_sheet_and_fits_the_largest_table(table_at, device, deals):
    ann, sums = device(screen=PHONE), 0
    for name, variant in VARIANTS.items():
        game = random_game(LONG_NAMES[: variant.most_players], name, deals=deals)
        if not game.view().score_sum(0):
            continue
        expect(table_at(to_record(game)).seat(ann).heading("Game over")).to_be_visible()
        ranked = sorted(range(len(game.players)), key=game.rules.places(game.totals).__getitem__)
        terms = ([f"{each.heading} {each.figure}" for each in game.view().score_sum(seat)] for seat in ranked)
        expect(ann.page.locator("#result-sheet tbody .worked")).to_have_text([*map("".join, terms)])
        totals = [whole(game.totals[seat]) for seat in ranked]
        expect(ann.page.locator("#result-sheet td.sum")).to_have_text(totals)
        assert misfits(ann, MUST_SHOW_AT_THE_END) == [], name
        sums += 1
    assert sums


def places(player, selector):
    return player.page.locator(selector).evaluate_all(
        "all => all.map((node) => node.getBoundingClientRect().toJSON())"
    )


@pytest.mark.parametrize(("variant", "screen"), [("take-a-number", PHONE), ("classic", LAPTOP)])
@pytest.mark.slow
def test_nothing_moves_when_someone_else_acts(table_at, variant, screen):
    table = table_at(full_table(variant, "play"))
    ann = table.sit(screen=screen)
    frame = ".bar button, #seats > li, #lane > li, #rows > li, #rows .slot, #hand, #action"
    everything = f"{frame}, #hand button, #play"
    before, frame_before = places(ann, everything), places(ann, frame)

    def still(sign):
        expect(sign).to_be_visible()
        assert places(ann, everything) == before

    others = [table.friend(seat) for seat in range(1, 10)]
    for other in others:
        other.play()
    still(ann.page.locator("#seats .ready").nth(8))
    others[0].ask("say", text="Moo " * 70)
    others[0].ask("react", emoji="🐮")
    still(ann.page.locator(".pop"))
    others[0].ask("pause", on=True)
    still(ann.heading("Paused"))
    others[0].ask("pause", on=False)
    httpx.post(ann.url + table.path, data={"name": "Latecomer"}, trust_env=False)
    others[1].ask("remove", person=others[1].you["id"])
    still(ann.text("left the table"))
    rows = ann.rows()
    task = ann.task()
    ann.play(ann.cards()[-1])
    ann.done_with(task)
    expect(ann.page.locator("#hand .picked")).to_have_count(0)
    assert ann.rows() != rows
    assert places(ann, frame) == frame_before


@pytest.mark.parametrize("screen", [PHONE, LAPTOP], ids=["phone", "laptop"])
@pytest.mark.slow
def test_the_lobby_holds_still_when_someone_joins(device, screen):
    ann = device(screen=screen)
    code = ann.host("Ann")
    # On a phone, the settings lie under the list of players.
    controls = f"#lobby :is(.qr, #add-bot, #start, #rename{', select, input' if screen is LAPTOP else ''})"
    before = places(ann, controls)
    for name in ("Ben", "Cy", "Di"):
        httpx.post(f"{ann.url}t/{code}", data={"name": name}, trust_env=False)
    expect(ann.heading("Players 4 of 10")).to_be_visible()
    assert places(ann, controls) == before


@pytest.mark.slow
def test_the_hand_stays_in_its_place_at_any_size(table_at):
    page = phone_at(table_at(full_table("classic", "play"))).page
    inside = """() => {
      const hand = document.getElementById("hand").getBoundingClientRect();
      return [...document.querySelectorAll("#hand button")].map((card) => card.getBoundingClientRect())
        .every((card) => card.top >= hand.top - 1 && card.bottom <= hand.bottom + 1);
    }"""
    for width, height in [
        (640, 360),
        (667, 375),
        (844, 390),
        (393, 659),
        (412, 732),
        (768, 1024),
        (1366, 650),
    ]:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        assert page.evaluate(inside), (width, height)
