"""What people type stays text, and keeps its direction and its flags."""

from playwright.sync_api import expect
from support.browser import PHONE
from support.situations import FULL_ROW, after

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
HELLO, FRIENDS, DAN, RUTH = "שלום", "חברים", "דן", "רות"

LEFT_TO_RIGHT = """(node, words) => {
  const left = (word) => {
    const walker = document.createTreeWalker(node, NodeFilter.SHOW_TEXT), range = new Range();
    while (walker.nextNode() && !walker.currentNode.data.includes(word));
    const text = walker.currentNode, start = text.data.indexOf(word);
    range.setStart(text, start);
    range.setEnd(text, start + word.length);
    return range.getBoundingClientRect().left;
  };
  return words.sort((one, other) => left(one) - left(other));
}"""


def assert_from_the_left(player, selector, *words):
    shown = player.page.locator(selector).filter(has_text=words[0])
    assert shown.evaluate(LEFT_TO_RIGHT, sorted(words)) == list(words)


def test_hebrew_keeps_its_direction(table_at):
    table = table_at(after(players=("Ann", DAN, f"{RUTH} B")))
    ann, dan = table.sit(), table.friend()
    dan.ask("say", text=f"{HELLO} Bullheads {FRIENDS}")
    for selector in ("#toast", "#lines .chat"):
        assert_from_the_left(ann, selector, DAN, FRIENDS, "Bullheads", HELLO)
    assert_from_the_left(ann, "#seats .name", "B", RUTH)
    ann.play(21)
    assert_from_the_left(ann, "#status", "Waiting", DAN, "and", "B", RUTH)


def test_a_flag_in_a_name_stays_whole(device):
    name = f"{SCOTLAND} Alasdair MacLeod"
    ann = device(screen=PHONE)
    ann.host(name)
    expect(ann.page.locator("#lobby-people :is(.avatar, .name)")).to_have_text([SCOTLAND, name])


def test_typed_text_stays_text(table_at):
    name, line = "<img src=x>{card}$&", "<b>moo</b><script>alert(1)</script> &amp; {name}"
    table = table_at(after(*FULL_ROW, players=("Ann", name)))
    ann, other = table.sit(), table.friend()
    other.ask("say", text=line)
    expect(ann.page.locator("#lines .chat")).to_have_text(f"{name} {line}")
    other.play(26)
    ann.play(41)
    expect(ann.page.locator("#story")).to_contain_text(f"when {name}'s 26 came")
    expect(ann.seat(name)).to_be_visible()
    ann.press("Menu", "Players", f"Manage {name}", "Remove from the table")
    expect(ann.text(f"{name} cannot join again")).to_be_visible()
    expect(ann.page.locator('img[src="x"], #lines script, #lines b b')).to_have_count(0)
