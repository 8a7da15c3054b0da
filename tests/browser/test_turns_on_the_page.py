"""Picking a card, and watching a turn unfold."""

import pytest
from playwright.sync_api import expect
from support.browser import PHONE
from support.situations import FULL_ROW, after

# Each card as it first lies in a row, and this turn's cards each time that all of them lie face up.
FOLLOW_CARDS = """() => {
  const numbers = (selector) => [...document.querySelectorAll(selector)]
    .map((card) => Number(card.getAttribute("number")));
  const known = new Set(numbers("#rows .slot > bull-card"));
  const seen = {landed: [], lanes: []};
  new MutationObserver(() => {
    for (const card of numbers("#rows .slot > bull-card")) {
      if (!known.has(card)) seen.landed.push(card);
      known.add(card);
    }
    const lane = numbers("#lane bull-card[number]");
    if (lane.length === document.querySelectorAll("#seats > li").length) seen.lanes.push(lane);
  }).observe(document.querySelector("#felt"), {childList: true, subtree: true});
  return seen;
}"""


def assert_as_if_freshly_loaded(player):
    def picture():
        parts = ("#seats", "#lane", "#rows", "#hand", "#action")
        return [player.page.locator(part).aria_snapshot() for part in parts]

    player.page.mouse.move(0, 0)
    expect(player.page.locator(".ghost")).to_have_count(0)
    animated = picture()
    player.page.reload()
    player.connected()
    assert picture() == animated


def test_a_classic_turn_is_animated(table_at):
    table = table_at(after((21, 22, 45), (23, 24, 46), players=("Ann", "Ben", "Cy")))
    ann = table.sit(speed="fast")
    table.friend(1).play(62)
    table.friend(2).play(27)
    cards, motion = ann.page.evaluate_handle(FOLLOW_CARDS), ann.watch_motion()
    ann.play(81)
    expect(ann.page.locator("#story")).to_have_text(
        "Row 1 was full when Cy's 27 came, so they take it: 11 bulls."
    )
    ann.at_turn(4)
    seen = cards.json_value()
    assert (seen["lanes"][0], seen["lanes"][-1]) == ([81, 62, 27], [27, 62, 81])
    assert seen["landed"] == [27, 62, 81]
    assert motion() > 10
    assert ann.rows() == [[27], [40, 45, 46], [60, 62], [80, 81]]
    assert ann.totals() == [0, 0, 11]
    assert_as_if_freshly_loaded(ann)


@pytest.mark.slow
def test_a_take_a_number_turn_is_animated(table_at):
    table = table_at(after((51, 52), variant="take-a-number"))
    ann = table.sit(speed="fast")
    table.friend().play(82)
    cards, story = ann.page.evaluate_handle(FOLLOW_CARDS), ann.watch("#story")
    ann.play(53)
    expect(ann.keep_buttons).to_have_count(3)
    ann.press("Keep 51")
    ann.at_turn(3)
    assert cards.json_value()["landed"] == [53, 82]
    assert story() == [
        "Row 4 was full when your 53 came, so you take it: 6 bulls.",
        "You keep 51 and pick up 50, 52.",
    ]
    assert ann.cards() == [3, 21, 23, 50, 52, 81, 83, 95]
    expect(ann.seat("Ann")).to_contain_text("#-row: 51")
    expect(ann.seat("Ben")).to_contain_text("Cards in hand6")
    assert_as_if_freshly_loaded(ann)


def test_where_a_card_would_land(table_at):
    ann = table_at(after(*FULL_ROW)).sit()
    for card, sentence, rows in [
        (41, "Would follow 40 in row 2.", ["Row 2"]),
        (25, "Would take row 1: 11 bulls.", ["Row 1"]),
        (3, "Too low for every row: you would choose one to take.", []),
    ]:
        ann.card(card).click()
        ann.card(103).hover()  # on the way to the Play button
        expect(ann.page.locator("#prompt")).to_have_text(sentence)
        expect(ann.card(card)).to_have_accessible_description(sentence)
        expect(ann.page.locator(".row:has(.preview) .info > :first-child")).to_have_text(rows)


def test_changing_your_mind(table_at):
    table = table_at(after())
    ann, ben = table.sit(screen=PHONE), table.friend()
    ann.play(21)
    expect(ann.seat("Ann")).to_contain_text("ready")
    ann.card(41).tap()
    ann.card(41).tap()
    expect(ann.text("You picked 41. You can still change.")).to_be_visible()
    ann.page.reload()
    expect(ann.card(41)).to_have_attribute("aria-pressed", "true")
    ben.play(62)
    assert ann.at_turn(2).rows() == [[20], [40, 41], [60, 62], [80]]
    assert ann.cards() == [3, 21, 23, 25, 43, 61, 63, 81, 103]


def test_a_played_card_is_no_pick_for_the_next_turn(table_at):
    table = table_at(after())
    ann = table.sit()
    table.friend().play(22)
    ann.card(21).click()
    prompts = ann.page.evaluate_handle(
        """() => {
          const seen = [];
          const text = (id) => document.getElementById(id).textContent;
          const note = () => seen.push([text("progress"), text("prompt")]);
          new MutationObserver(note).observe(document.querySelector("#prompt"), {childList: true});
          return seen;
        }"""
    )
    ann.press("Play 21")
    ann.at_turn(2)
    assert ["Deal 1, turn 2", "You picked 21. You can still change."] not in prompts.json_value()


def test_scores_count_down(table_at):
    table = table_at(after(*FULL_ROW), count_down=True)
    ann = table.sit()
    assert ann.totals() == [66, 66]
    table.friend().play(42)
    ann.play(25)
    assert ann.at_turn(4).totals() == [55, 66]
    expect(ann.seat("Ann")).to_contain_text("This deal: −11")
    ann.press("Score sheet")
    sheet = ann.page.get_by_role("dialog", name="Score sheet")
    expect(sheet.get_by_role("row", name="Ann").get_by_role("cell")).to_have_text(["66", "−11", "55"])
    expect(ann.page.locator("#goal")).to_have_text("From 66 down to 0, highest score wins")


def test_the_last_turn_is_shown_again(table_at):
    table = table_at(after(*FULL_ROW, (25, 42)))
    ann = table.sit()
    ann.press("Last turn")
    look = ann.page.get_by_role("dialog", name="Last turn")
    expect(look.get_by_role("listitem").first.locator("bull-card")).to_have_count(5)
    expect(look).to_contain_text("Row 1 was full when your 25 came, so you take it: 11 bulls.")
    expect(look).to_contain_text("went to row 2.")
