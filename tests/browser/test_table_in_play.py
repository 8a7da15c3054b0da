"""What a table shows during play: the goal, who is who, the scores, the coach, the story and a take."""

from importlib.resources import files

import pytest
from playwright.sync_api import expect
from support.axe import violations
from support.browser import LAPTOP, PHONE, TALL_PHONE
from support.situations import FULL_ROW, LONG_NAMES, after, played_until

from bullheads import from_record
from bullheads.engine.variants import VARIANTS
from bullheads.games.levels import warm_up

from .test_page_layout import misfits, places

pytestmark = pytest.mark.slow

TV = {"viewport": {"width": 1920, "height": 1080}}
STARTING = 60_000  # ms, for the server to start the coach's process
ALIKE = [
    *("Christina", "Christopher", "Christiane Müller", "Christian Maier", "Annabelle", "Annabella"),
    *(*LONG_NAMES[:2], "Max 1 von Habsburg", "Max 2 von Habsburg"),
]


def own_turn(variant="classic", players=ALIKE[:4], turn=3, deal=1, **options):
    def ripe(game):
        due = game.turn >= turn and game.deal_number == deal and game.waiting_for[:1] == (0,)
        return due and game.decision in ("play", "turn", "bid")

    return played_until(ripe, variant, players, **options)


def widths(player, selector):
    return [box["width"] for box in places(player, selector)]


@pytest.mark.parametrize(
    ("variant", "options", "aim"),
    [
        ("classic", {}, "Bulls are bad. The game ends at 66."),
        ("classic", {"deals": 1}, "Bulls are bad. The fewest wins."),
        ("category-5", {}, "Flags are bad. The game ends at 74."),
        ("bull-collector", {}, "Bulls are good. First to 66 wins."),
        ("hornochsen", {}, "Plus is good, minus bad. The most wins."),
        ("tanz", {}, "Points are bad. The fewest wins."),
    ],
)
def test_a_phone_says_what_to_play_for(table_at, variant, options, aim):
    ann = table_at(own_turn(variant, **options)).sit(screen=PHONE)
    expect(ann.text(aim)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("screen", [PHONE, TALL_PHONE, LAPTOP], ids=["phone", "tall", "laptop"])
def test_every_games_first_turn_fits_in_german(table_at, device, screen):
    anke = device(screen=screen, language="de")
    for name, variant in VARIANTS.items():
        table_at(own_turn(name, ALIKE[: variant.most_players], turn=1)).seat(anke)
        assert misfits(anke, "#aim, #seats .total, #story, #instruction, #hand") == [], name


def test_the_first_turn_teaches(table_at):
    table = table_at(after())
    ann = table.sit(screen=PHONE)
    expect(ann.page.locator("#prompt")).to_have_text("Pick a card. Tap it to see where it lands.")
    expect(ann.page.locator("#story")).to_contain_text("A card joins the row that ends closest below it.")
    ann.play(21)
    table.friend().play(22)
    expect(ann.at_turn(2).page.locator("#prompt")).to_have_text("Pick a card.")


def test_the_cards_fill_a_tall_phone_and_a_laptop(table_at):
    table = table_at(own_turn(turn=1))
    phone, laptop = (
        table.sit(screen=TALL_PHONE),
        table.sit(screen={"viewport": {"width": 1440, "height": 900}}),
    )
    assert min(widths(phone, "#rows bull-card")) >= 56  # with its gap, a sixth of the felt
    assert min(widths(phone, "#hand bull-card")) >= 55
    assert min(widths(laptop, "#rows bull-card")) >= 85
    assert misfits(phone) == misfits(laptop) == []


def test_ten_names_that_are_alike_are_told_apart(table_at):
    ann = table_at(own_turn(players=ALIKE)).sit(screen=PHONE)
    for part in ("#seats", "#lane"):
        shown = ann.page.locator(f"{part} .name").evaluate_all(
            """all => all.filter((name) => name.scrollWidth <= name.clientWidth)
                 .map((name) => name.lastChild.textContent)"""
        )
        assert len(set(shown)) == 10, shown
        assert [form[0] for form in shown] == [name[0] for name in ALIKE]
        expect(ann.page.locator(f"{part} .avatar").filter(visible=True)).to_have_count(10)
    expect(ann.seat("Christiane Müller")).to_have_count(1)  # a screen reader gets it whole


@pytest.mark.parametrize(
    ("names", "most", "forms"),
    [
        (["Olga", "Alexander", "Anna Maria"], 5, ["Olga", "Alex.", "Anna"]),
        (["Christina", "Christopher"], 7, ["Chr’ina", "Chr’her"]),
        (["Anna Schmidt", "Anna Meier"], 7, ["Ann.Sch", "Ann.Mei"]),
        (["Anna 1 Schmidt", "Anna 2 Schmidt", "A1"], 4, ["#1", "A2", "A1"]),
        (["🇳🇱🇳🇱🇳🇱🇳🇱", "Bo"], 9, ["🇳🇱🇳🇱.", "Bo"]),
    ],
)
def test_short_forms(device, names, most, forms):
    source = files("bullheads.web").joinpath("static/js/short-names.js").read_text(encoding="utf-8")
    shorten = "return shortForms(names, (form) => form.length <= most)"
    script = f"([names, most]) => {{ {source.replace('export ', '')}; {shorten} }}"
    assert device().page.evaluate(script, [names, most]) == forms


def test_long_names_do_not_cut_off_the_status(table_at):
    ann = table_at(own_turn(players=LONG_NAMES[:4])).sit(screen=PHONE)
    ann.play(ann.cards()[0])
    expect(ann.page.locator("#hand .picked")).to_have_count(1)
    expect(ann.page.locator("#status")).to_contain_text("3")
    assert misfits(ann) == []


def test_a_total_stands_alone_or_with_figures_that_add_up_to_it(table_at):
    ann = table_at(after(*FULL_ROW, (25, 26))).sit()
    assert ann.totals() == [11, 0]
    expect(ann.page.locator("#seats .deal")).to_have_count(0)
    record = own_turn(turn=9, deal=2)
    view = from_record(record).view()
    sums = [f"{old}+{new}" for old, new in zip(view.totals, view.scores, strict=True) if old and new]
    assert sums
    expect(table_at(record).seat(ann).page.locator("#seats .deal")).to_have_text(sums)
    assert ann.totals() == [old + new for old, new in zip(view.totals, view.scores, strict=True)]


def test_on_a_phone_the_coach_covers_neither_rows_nor_hand(table_at):
    warm_up("expert")
    ann = table_at(after(*FULL_ROW), bots=[1]).sit(screen=PHONE)
    ann.press("Coach")
    expect(ann.page.locator(".hints li").first).to_be_visible(timeout=STARTING)
    (felt,), (coach,), (hand,) = (places(ann, part) for part in ("#felt", "#coach", "#hand"))
    assert felt["bottom"] <= coach["top"] < coach["bottom"] <= hand["top"]
    assert misfits(ann) == []
    ann.press("More room for the coach")
    assert places(ann, "#felt") == [felt]
    assert places(ann, "#coach")[0]["top"] == coach["top"]
    assert places(ann, "#coach")[0]["height"] > 2 * coach["height"]
    ann.press("More room for the coach")
    ann.card(25).tap()
    expect(ann.page.locator(".hints b", has_text="Play 25")).to_be_in_viewport()
    ann.press("Play 25")
    expect(ann.page.locator(".hints li")).to_have_count(7, timeout=STARTING)


def test_on_a_laptop_the_coach_is_docked_and_chat_waits_for_company(table_at, device):
    warm_up("expert")
    table = table_at(after(*FULL_ROW), bots=[1])
    ann = table.sit()
    expect(ann.box("Message")).to_be_hidden()
    felt = places(ann, "#felt")
    ann.press("Turn on hints")
    expect(ann.page.locator("#side .hints li")).to_have_count(8, timeout=STARTING)
    assert misfits(ann) == violations(ann.page) == []
    ann.play(41)
    expect(ann.page.locator("#side .hints li")).to_have_count(7, timeout=STARTING)
    device().join(table.code, "Cy")
    expect(ann.box("Message")).to_be_in_viewport()
    assert places(ann, "#felt") == felt


def test_the_story_is_the_same_after_a_reload(table_at):
    table = table_at(after(*FULL_ROW))
    ann, ben = table.sit(), table.friend()
    ann.play(25)
    ben.play(26)
    turns = ann.at_turn(4).page.locator("#turn-list > li")
    expect(turns.locator("h3")).to_have_text([f"Deal 1, turn {turn}" for turn in (3, 2, 1)])
    expect(turns.locator(".card-chip")).to_have_text(["25", "26", "23", "24", "21", "22"])
    expect(turns.locator(".told.big")).to_contain_text("so you take it: 11 bulls.")
    told = turns.all_text_contents()
    ann.page.reload()
    expect(turns).to_have_text(told)


NOTE_TAKES = """() => {
  window.takes = [];
  window.pulses = [];
  navigator.vibrate = (pattern) => pulses.push(pattern);
  const note = (node) => node.matches?.(".haul") && takes.push({
    text: node.querySelector("p > :last-child").textContent,
    good: node.matches(".good"),
    size: parseFloat(getComputedStyle(node.querySelector("b")).fontSize),
    moving: node.getAnimations({subtree: true}).length,
  });
  new MutationObserver((changes) => changes.forEach(({addedNodes}) => addedNodes.forEach(note)))
    .observe(document.querySelector("#felt"), {childList: true});
}"""


def take(table_at, card, variant="classic", **options):
    """Ann takes 11 bulls with her 25, and 3 with her 3."""
    table = table_at(after(*FULL_ROW) | {"variant": variant})
    ann = table.sit(screen=PHONE, speed="fast", **options)
    ann.page.evaluate(NOTE_TAKES)
    ann.play(card)
    table.friend().play(62)
    if card == 3:
        ann.row_buttons.nth(1).click()
    expect(ann.at_turn(4).page.locator(".haul")).to_have_count(0)
    (shown,), (pulses,) = ann.page.evaluate("[takes, pulses]")
    return shown | {"buzz": sum(pulses)}


def test_a_take_is_as_loud_as_it_is_large(table_at):
    small, big = take(table_at, 3), take(table_at, 25)
    assert (small["text"], big["text"], big["good"]) == ("3 bulls", "11 bulls", False)
    assert all(big[measure] > small[measure] for measure in ("size", "moving", "buzz"))


def test_a_take_is_good_news_where_most_wins_and_still_where_motion_is_reduced(table_at):
    shown = take(table_at, 25, "bull-collector", reduced_motion="reduce")
    assert (shown["text"], shown["good"], shown["moving"]) == ("11 bulls", True, 0)


def test_a_tv_shows_no_way_in_during_play_unless_asked(table_at, device):
    table = table_at(own_turn(players=ALIKE, both_ends=True))
    tv = device(screen=TV).go(f"{table.path}/tv").connected()
    assert table.code not in tv.page.title() + tv.page.locator("body").inner_text()
    expect(tv.page.locator(".qr").filter(visible=True)).to_have_count(0)
    expect(tv.text("Play to both ends")).to_be_visible()
    assert min(widths(tv, "#rows bull-card")) >= 125
    assert misfits(tv) == violations(tv.page) == []
    tv.press("Invite")
    expect(tv.text(table.code)).to_be_visible()
    expect(tv.page.locator(".qr").filter(visible=True)).to_have_count(1)
