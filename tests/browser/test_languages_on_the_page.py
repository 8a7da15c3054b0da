"""One table in several languages at once, and every page in each language on a small phone."""

import re
from functools import cache

import pytest
from babel.messages.pofile import read_po
from playwright.sync_api import expect
from support.browser import PHONE, play_to_the_end
from support.catalogues import source_messages
from support.client import Client
from support.clubs import Club, random_game
from support.layout import layout_faults
from support.rigging import rig
from support.situations import FULL_ROW, LONG_NAMES, NEARLY_OVER, after, full_table, played_until

from bullheads import to_record
from bullheads.engine.variants import VARIANTS
from bullheads.games.levels import warm_up
from bullheads.text import LOCALES, language_codes

from .test_page_layout import MUST_SHOW_AT_THE_END, misfits

CODES = language_codes()[1:]
STARTING = 60_000  # ms, for the server to start the coach's process
NAMES = ["Anke", "Bram", "Cira"]
ROOMIEST = {"row_count": 6, "row_length": 7, "hand_size": 9, "both_ends": True}

# Each piece of text is held against the boxes around it, up to one that is meant to scroll.
SPILLS = """(names) => {
  const faults = [], width = document.documentElement.scrollWidth;
  if (width > 360) faults.push(`the page is ${width} wide`);
  const top = document.querySelector("dialog[open]") ?? document.body;
  if (top.scrollWidth > top.clientWidth + 1) faults.push(`${top.localName} scrolls sideways`);
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT), range = new Range();
  while (walker.nextNode()) {
    const text = walker.currentNode.data.trim(), parent = walker.currentNode.parentElement;
    if (!/\\p{L}{2}/u.test(text) || names.includes(text) || parent.closest(".spoken, svg, select")) continue;
    if (!parent.checkVisibility({visibilityProperty: true})) continue;
    range.selectNode(walker.currentNode);
    const ink = range.getBoundingClientRect(), slack = parseFloat(getComputedStyle(parent).fontSize) / 3;
    for (let node = parent; node; node = node.parentElement) {
      const style = getComputedStyle(node), box = node.getBoundingClientRect();
      if (["inline", "contents"].includes(style.display)) continue;
      if (style.clipPath !== "none" || /auto|scroll/.test(style.overflow)) break;
      const bounded = node.matches("button, .button") || style.overflowY !== "visible";
      // The least excess brings on an ellipsis, which then hides whole letters.
      const give = style.textOverflow === "ellipsis" ? 0.02 : 1;
      const wide = ink.left < box.left - give || ink.right > box.right + give;
      const tall = bounded && (ink.top < box.top - slack || ink.bottom > box.bottom + slack);
      if (wide || tall) {
        faults.push(`"${text}" is too ${wide ? "wide" : "tall"} for ${node.cloneNode().outerHTML}`);
        break;
      }
      if (["absolute", "fixed"].includes(style.position) && !node.closest("button")) break;
    }
  }
  const pen = document.createElement("canvas").getContext("2d"), ARROW = 16;
  for (const select of [...top.querySelectorAll("select")].filter((node) => node.checkVisibility())) {
    const style = getComputedStyle(select);
    const room = select.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`; // `style.font` can be empty
    for (const {text, hidden, dataset} of select.options) {
      if (dataset.most === "") continue; // an ending with no number beside it, which has the whole line
      const over = pen.measureText(text).width + (style.appearance === "none" ? 0 : ARROW) - room;
      if (over > 1 && !hidden && !names.includes(text)) faults.push(`"${text}" is too wide for its list`);
    }
  }
  return faults;
}"""

# All that is marked as being in a language: hidden text too, and what only a screen reader says.
TEXTS = """(code) => {
  const own = (node) => node.closest("[lang]").lang === code;
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = own(document.head) ? [document.title] : [];
  while (walker.nextNode()) {
    const {data, parentElement} = walker.currentNode;
    if (!parentElement.closest("script, noscript, code") && own(parentElement)) texts.push(data);
  }
  for (const name of ["aria-label", "aria-description", "title", "placeholder", "alt", "label"]) {
    const nodes = [...document.querySelectorAll(`[${name}]`)].filter(own);
    texts.push(...nodes.map((node) => node.getAttribute(name)));
  }
  return [...new Set(texts.map((text) => text.trim()))];
}"""


@cache
def english_words(code):
    """The words of the English messages that no translation uses."""

    def words(forms):
        text = " ".join([forms] if isinstance(forms, str) else forms)
        return set(re.findall(r"[^\W\d]{3,}", re.sub(r"%\(\w+\)|[„‘«“”][\w-]+[“’»”]", " ", text).lower()))

    english = {word for part in source_messages().values() for message in part for word in words(message.id)}
    for path in (LOCALES / code).glob("*.po"):
        with path.open("rb") as file:
            english.difference_update(*(words(message.string) for message in read_po(file) if message.id))
    return english


def english_left(player):
    words = english_words(player.language)
    texts = (text for text in player.page.evaluate(TEXTS, player.language) if "://" not in text)
    # Not words in capitals, since a table's code may spell one.
    return [text for text in texts if words & {*map(str.lower, re.findall(r"\b\w[^\WA-Z]+\b", text))}]


def check(player, sign):
    """Check the page once the selector `sign` shows that it is in the state that is meant."""
    expect(player.page.locator(sign).filter(visible=True).first).to_be_visible(timeout=STARTING)
    assert player.page.evaluate(SPILLS, LONG_NAMES) + layout_faults(player.page) + english_left(player) == []


def unfold(player):
    player.page.locator("details").evaluate_all("all => all.forEach((node) => node.open = true)")


def check_dialog(player, opener, sign="dialog[open]"):
    player.press(player.say(opener))
    expect(player.page.locator(sign).first).to_be_visible(timeout=STARTING)
    unfold(player)
    check(player, sign)
    player.page.keyboard.press("Escape")


@pytest.fixture(params=[pytest.param(code, marks=pytest.mark.slow) for code in CODES])
def phone(request):
    return {"screen": PHONE, "language": request.param}


@pytest.fixture(scope="module")
def compiled():
    warm_up("expert")
    warm_up("rollout")


@pytest.mark.slow
def test_one_table_is_played_in_two_languages(table_at):
    table = table_at(after(*FULL_ROW, players=("Anke", "Cira"), deals=1))
    anke, cira = table.sit(screen=PHONE, language="nl"), table.sit(1, screen=PHONE)
    cira.press("Menu")
    cira.choose_language("es")
    expect(cira.heading("¡Toma 6!")).to_be_visible()
    expect(anke.heading("Take 5")).to_be_visible()

    for player, card in ((anke, 25), (cira, 26)):
        player.page.get_by_role("button", name=re.compile(f"^{card}, ")).click()
    anke.press("Speel 25")
    cira.press("Jugar 26")
    expect(anke.text("Rij 1 was vol toen je 25 kwam, dus je pakt hem: 11 koeien.")).to_be_visible()
    expect(cira.text("La fila 1 estaba llena al llegar el 25, y Anke la toma: 11 bueyes.")).to_be_visible()
    assert english_left(anke) == english_left(cira) == []

    tablets = table.friend(0), table.friend(1)
    for turn in NEARLY_OVER[3:]:
        for tablet, card in zip(tablets, turn, strict=True):
            tablet.play(card)
    play_to_the_end(anke, cira)
    expect(anke.heading("Einde spel")).to_be_visible()
    expect(cira.heading("Fin de la partida")).to_be_visible()
    assert anke.totals() == cira.totals()
    assert english_left(anke) == english_left(cira) == []


@pytest.mark.slow
def test_one_table_is_played_in_greek_finnish_and_czech(device):
    host, *guests = players = [device(screen=PHONE, language=code) for code in ("el", "fi", "cs")]
    code = host.host(NAMES[0])
    for guest, name in zip(guests, NAMES[1:], strict=True):
        guest.join(code, name)
    host.open_options()
    host.page.get_by_label(host.say("The game ends")).select_option("deals")
    host.page.get_by_role("spinbutton", name=host.say("Deals")).fill("1")
    host.press(host.say("Start"))
    for player, title in zip(players, ("Πάρε 5!", "6 nimmt!", "6 bere!"), strict=True):
        expect(player.heading(title)).to_be_visible()
    play_to_the_end(*players)
    assert host.totals() == guests[0].totals() == guests[1].totals()
    assert [english_left(player) for player in players] == [[], [], []]


@pytest.mark.slow
@pytest.mark.usefixtures("compiled")
def test_the_coach_is_a_whole_panel_in_english_at_a_greek_table(table_at, device):
    anke = table_at(after(*FULL_ROW, players=NAMES[:2]), bots=[1]).seat(device(screen=PHONE, language="el"))
    anke.press(anke.say("Coach"))
    expect(anke.page.locator(".hints li").first).to_be_visible(timeout=STARTING)
    english = anke.page.evaluate(TEXTS, "en")
    assert "Play 25" in english and not re.search("[α-ω]", " ".join(english))  # noqa: RUF001
    assert english_left(anke) == []


def test_the_checks_notice_english_and_a_spill(device):
    visitor = device(screen=PHONE, language="de").go()
    check(visitor, "form")
    visitor.button(visitor.say("Host a table")).evaluate(
        "(node) => node.textContent = 'Choose a card ' + 'Hornochsen'.repeat(9)"
    )
    assert english_left(visitor)
    assert visitor.page.evaluate(SPILLS, [])


def test_the_lobby_and_the_join_page_fit(device, phone):
    anke = device(**phone)
    code = anke.host("Anke")
    anke.page.get_by_role("radio", name=anke.say("Bull Collector")).click()
    expect(anke.heading(anke.say("Bull Collector"))).to_be_visible()
    anke.press(*[anke.say("Add a bot")] * 5)
    unfold(anke)
    check(anke, "#house-rules select")
    for label in ("Draft your hand", "Everyone plays every hand", "Play to both ends"):
        anke.page.get_by_label(anke.pattern(label)).click()
        expect(anke.page.locator("#terms")).to_contain_text(anke.say(label))
    check(anke, "#obstacle")
    anke.context.clear_cookies()
    bram = anke.go(f"t/{code}")
    check(bram, "[name=name]")
    check(bram.join(code, "Bram"), "#lobby")


@cache
def crowded(decision, variant, **options):
    def ripe(game):
        far_enough = game.turn > 3 or (game.pool and game.view(0).hand)
        return far_enough and (game.decision, game.waiting_for[0]) == (decision, 0)

    return played_until(ripe, variant, LONG_NAMES[: VARIANTS[variant].most_players], **options)


def test_long_number_rows_leave_the_score_sheets_other_columns_in_sight(table_at, phone):
    def ripe(game):
        return max(map(len, game.view(0).own_rows)) >= 5

    anke = table_at(played_until(ripe, "take-a-number", NAMES)).sit(**phone)
    anke.press(anke.say("Score sheet"))
    expect(anke.page.locator("#holdings thead th").last).to_be_in_viewport(ratio=0.99)


@pytest.mark.slow
def test_the_list_of_languages_unfolds_in_sight(table_at, device):
    anke, visitor = table_at(after(*FULL_ROW)).sit(screen=PHONE), device(screen=PHONE)
    anke.press("Menu")
    visitor.page.goto(anke.page.url.partition("/t/")[0])
    for player in (anke, visitor):
        player.page.locator(".languages summary").filter(visible=True).click()
        expect(player.page.locator(".languages button").filter(visible=True).last).to_be_in_viewport(ratio=1)


def test_a_full_table_fits(table_at, device, phone):
    anke = device(**phone)
    # Each kind of choice, with the dialogs that have the most to show there.
    for decision, variant, options, dialogs in [
        ("keep", "take-a-number", {}, ("Score sheet", "Last turn")),
        ("row", "jokers", {}, ()),
        ("draft", "bull-collector", {"draft": True}, ()),
        ("row", "category-5", ROOMIEST, ("Menu",)),
    ]:
        table_at(crowded(decision, variant, **options), clock=120).seat(anke)
        assert anke.task(wait=True).startswith(decision)
        check(anke, "#game")
        assert misfits(anke) == [], variant
        for opener in dialogs:
            check_dialog(anke, opener)
    check(table_at(full_table("classic", None), coach=True).seat(anke), "#rematch")
    assert misfits(anke, MUST_SHOW_AT_THE_END) == []


@pytest.mark.parametrize(
    ("variant", "decision"),
    [
        ("eleven", "turn"),
        ("hornochsen", "play"),
        ("bullenparty", "bid"),
        ("bullenparty", "stack"),
        ("tanz", "play"),
        ("tanz", "keep"),
    ],
)
def test_a_full_table_of_the_other_games_fits(table_at, phone, variant, decision):
    anke = table_at(crowded(decision, variant), clock=120).sit(**phone)
    anke.task(wait=True)
    (anke.page.locator("[data-keep]") if decision == "keep" else anke.hand).last.tap()
    check(anke, "#game")
    assert misfits(anke, "#aim, #seats .total, #story") == []
    check_dialog(anke, "Score sheet")
    check_dialog(anke, "Last turn")


@pytest.fixture(scope="module")
def finished(shared_server):
    """One game for all languages, so that it is reviewed once."""
    return rig(shared_server.database, to_record(random_game(NAMES, deals=1)))


def test_the_pages_to_read_fit(device, finished, phone):
    anke = device(token=finished.tokens[0], **phone)
    check(anke.go(f"t/{finished.code}/games/1?turn=6"), "#place")
    for path in ("", "how-to-play", "clubs", "daily", "my-games"):
        check(anke.go(path), "main")
    for chapter in anke.go("how-to-play").page.locator("#contents a").all():
        chapter.click()
        check(anke, ".chapter:target")
    check(anke.go("score-pad"), "#heads th")


@pytest.mark.slow
@pytest.mark.usefixtures("compiled")
@pytest.mark.parametrize("code", [*language_codes("studying")[1:], "el"])
def test_the_coachs_pages_fit(table_at, device, finished, code):
    anke, game = device(token=finished.tokens[0], screen=PHONE, language=code), f"t/{finished.code}/games/1"
    expect(anke.go(f"{game}/review").page.locator("main details").first).to_be_visible(timeout=STARTING)
    unfold(anke)
    check(anke, "details table")
    anke.go(f"{game}/puzzle?seat=0").page.locator(".position button").first.click()
    check(anke, ".compared li")
    for path in ("my-games", "strategy"):
        check(anke.go(path), "main")
    anke.go("advice?hand=56+3+81&row=11+22+33+44+55&row=5&row=80&row=90")
    check(anke, ".hints li")
    anke.page.locator("#open-setup").click()
    unfold(anke)
    check(anke, "#setup")

    table_at(after(*FULL_ROW, players=NAMES[:2]), bots=[1]).seat(anke).hand.first.click()
    check(anke, "#game")
    assert misfits(anke) == []
    check_dialog(anke, "Coach", ".hints li")


def test_a_clubs_pages_fit(device, server, phone):
    with Client(server.url, "Anke") as host, Client(server.url, "Bram") as guest:
        club = Club(host, server.database, "Kuhstall")
        club.new_table(host, guest, options={"deals": 1})
        club.do("seasons", name="2026", first_day="2026-01-01", last_day="2099-12-31")
        member = f"/members/{club.members()['Bram']}"
        managing = member.replace("/members/", "/manage?member=")
        club.page(guest)
    club.play(random_game(NAMES[:2], deals=1))
    anke = device(token=host.token, **phone)
    for path in ("", "/manage", "/recovery", "/score-pad", "/seasons", member, managing, "/evening"):
        unfold(anke.go(club.path + path))
        check(anke, "main")
    anke.press(anke.say("Split into tables"))
    check(anke, ".round-tables")
    check(anke.go("me"), "main")
    anke.context.clear_cookies()
    check(anke.go(club.path), "main")
