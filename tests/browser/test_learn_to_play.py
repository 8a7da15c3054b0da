"""The guided deal on a small phone, by taps."""

import pytest
from playwright.sync_api import expect
from support.axe import violations
from support.browser import PHONE
from support.layout import layout_faults
from support.solo import ANSWERS

pytestmark = pytest.mark.slow

_COVERED = """() => {
  const box = (node) => node.getBoundingClientRect();
  const [panel, text] = ["#lesson", "#lesson-text"].map((selector) => box(document.querySelector(selector)));
  const apart = (other) => other.bottom <= panel.top || other.top >= panel.bottom;
  const whole = (other) => other.width > 30 && other.top >= 0 && other.bottom <= innerHeight;
  const cards = [...document.querySelectorAll("#rows .slot > bull-card, #hand bull-card")];
  const covered = cards.filter((card) => !apart(box(card)) || !whole(box(card)));
  const numbers = covered.map((card) => card.getAttribute("number"));
  return text.height > panel.height - 6 ? [...numbers, "the text is cut off"] : numbers;
}"""


def start(device, **options):
    phone = device(screen=PHONE, **options).go()
    phone.page.get_by_role("button", name=phone.pattern("Learn to play")).tap()
    return phone.connected()


def play(phone, number):
    for _ in range(2):
        phone.page.locator(f'#hand [data-card="{number}"]').tap()


def shows(phone, words, cards=(), rows=()):
    expect(phone.page.locator("#lesson-text")).to_contain_text(words)
    pointed = phone.page.locator("#game bull-card.pointed")
    assert {int(card.get_attribute("number")) for card in pointed.all()} == set(cards)
    marked = phone.page.locator("#rows > li").evaluate_all("all => all.map((row) => row.matches('.pointed'))")
    assert [number for number, on in enumerate(marked, 1) if on] == list(rows)
    assert phone.page.evaluate(_COVERED) == [] == layout_faults(phone.page)


def test_a_newcomer_is_led_through_every_step_and_on_to_a_real_game(device):
    phone = start(device)
    onward = phone.button("Next")
    shows(phone, "Bulls are bad", [55])
    assert violations(phone.page) == []
    onward.tap()
    shows(phone, "Your 34 follows the 31", [34, 31], [2])
    play(phone, 91)
    shows(phone, "Not the 91. Would follow 76 in row 4.", [34, 31], [2])
    assert violations(phone.page) == []
    play(phone, 34)
    shows(phone, "The lowest card goes down first", [34, 36], [2])
    play(phone, 55)  # without waiting to be asked
    shows(phone, "a row holds only five cards", [55], [2])
    phone.page.reload()
    shows(phone, "a row holds only five cards", [55], [2])
    onward.tap()
    shows(phone, "sixth card. Play your 42", [42], [2])
    play(phone, 42)
    shows(phone, "its 5 bulls are yours", [42], [2])
    onward.tap()
    shows(phone, "Your 3 is lower", [3, 20, 42, 55, 85])
    play(phone, 3)
    shows(phone, "the fewest bulls", [3])
    phone.row_buttons.nth(2).tap()
    shows(phone, "Row 3 has 8 bulls", [3], [2])
    phone.row_buttons.nth(1).tap()
    shows(phone, "only 1 bull", [3], [2])
    onward.tap()
    shows(phone, "Dodge it!", [88], [4])
    play(phone, 97)
    shows(phone, "Would take row 4: 12 bulls", [88, 26], [4])
    play(phone, 26)
    shows(phone, "Angus took the 12 bulls", [99], [4])
    onward.tap()
    shows(phone, "Now you know the game")
    assert violations(phone.page) == []
    phone.button("Play a real game").tap()
    expect(phone.at_turn(1).hand).to_have_count(10)
    expect(phone.page.locator("#seats > li")).to_have_count(4)


def test_skipping_leads_to_a_real_game_and_back_returns_to_the_step(device):
    phone = start(device)
    play(phone, 34)
    expect(phone.text("The lowest card goes down first")).to_be_visible()
    phone.button("Skip the lesson").tap()
    expect(phone.hand).to_have_count(10)
    phone.page.go_back()
    shows(phone, "The lowest card goes down first", [34, 36], [2])


@pytest.mark.parametrize("language", ["de", "nl", "es"])
def test_every_remark_fits_in_other_languages(device, language):
    phone = start(device, language=language)
    onward, progress = phone.button(phone.say("Next")), phone.page.locator("#lesson-progress")
    for step, answer in enumerate((*ANSWERS, None), 1):
        expect(progress).to_have_js_property("value", step)
        assert phone.page.evaluate(_COVERED) == [] == layout_faults(phone.page)
        if phone.row_buttons.count():
            phone.row_buttons.nth(answer).tap()
            continue
        onward.tap()
        assert phone.page.evaluate(_COVERED) == [] == layout_faults(phone.page)
        if answer:
            play(phone, answer)
    expect(phone.button(phone.say("Play a real game"))).to_be_visible()
