"""My games, puzzles and the replay, as a finger uses them."""

import pytest
from playwright.sync_api import expect
from support.axe import violations
from support.browser import LAPTOP, PHONE
from support.clubs import random_game
from support.layout import layout_faults
from support.own_games import choices_made, own_game

from bullheads.games.levels import warm_up
from bullheads.tables.tokens import new_token

pytestmark = pytest.mark.slow

STARTING = 120_000  # milliseconds, for the processes that review and advise
NAMES = ["Christina", "Christopher", "Wolfgang Amadeus", "Cy"]
GAME = random_game(NAMES, deals=1)
MISTAKES = [each for each in choices_made(GAME) if each[1].kind == "play"][:2]


@pytest.fixture(scope="module", autouse=True)
def compiled():
    warm_up("expert")
    warm_up("rollout")


def check(player):
    assert (layout_faults(player.page), violations(player.page)) == ([], [])


def link(player, name):
    return player.page.get_by_role("main").get_by_role("link", name=player.say(name), exact=True).first


def answered(player):
    expect(player.page.locator("#answer")).to_be_focused(timeout=STARTING)
    expect(player.page.locator("#verdict")).to_be_in_viewport()
    return player.page.locator("#answer")


def test_a_game_is_reviewed_while_the_page_is_open_and_leads_to_its_replay(server, device):
    ann = device(token=(token := new_token()), screen=PHONE).go("my-games")
    expect(ann.heading("Your first game goes here")).to_be_visible()
    check(ann)
    own_game(server.database, token, GAME)
    ann.go("my-games")
    expect(ann.text("In your last game, mistakes and slips cost you")).to_be_visible(timeout=STARTING)
    expect(link(ann, "Solve puzzles")).to_be_visible()
    link(ann, "Replay").click()
    ann.page.get_by_role("slider").fill("7")
    expect(ann.heading("Deal 1, turn 7")).to_be_visible()
    ann.page.get_by_role("slider").press("ArrowLeft")
    expect(ann.heading("Deal 1, turn 6")).to_be_visible()
    expect(ann.page.get_by_role("slider")).to_have_value("6")


def test_a_miss_a_reload_a_lost_answer_and_a_double_tap(server, device):
    own_game(server.database, token := new_token(), GAME, 3, MISTAKES)
    (_, made, _), (_, _, best) = MISTAKES
    ann = device(token=token, screen=PHONE, guarded=True).go("my-games")
    link(ann, "Solve puzzles").click()
    ann.button(f"Play {made.value}").dblclick()
    expect(answered(ann)).to_contain_text("This puzzle comes back later")
    ann.page.reload()
    expect(ann.button(f"Play {made.value}")).to_have_count(0)

    ann.allow_error("ERR_FAILED")
    ann.page.route("**/puzzles?*", lambda route: (route.fetch(), route.abort()), times=1)
    ann.press(f"Play {best.value}")
    expect(ann.page.get_by_role("alert")).to_have_text("Your try got no answer. Please tap again.")
    ann.press(f"Play {best.value}")
    expect(answered(ann)).to_contain_text("Solved. It will not come back.")
    link(ann, "Done").click()
    expect(ann.text("1 puzzle rests")).to_be_visible()
    check(ann)


def test_a_card_with_several_places_is_picked_up_first(server, device):
    game = random_game(NAMES, "hornochsen", deals=1)
    before, made, best = next(
        each for each in choices_made(game) if any(move.on for move in each[0].legal_moves(0))
    )
    best = next(move for move in before.legal_moves(0) if move.on and move != made)
    own_game(server.database, token := new_token(), game, 3, [(before, made, best)])
    ann = device(token=token, screen=PHONE).go("puzzles")
    target = ann.button(f"Play {best.value} on {best.on}")
    expect(target).to_have_count(0)
    ann.page.locator(f"[data-pick='{best.value}']").first.click()
    check(ann)
    target.click()
    expect(answered(ann)).to_contain_text("Right!")


@pytest.mark.parametrize(("screen", "language"), [(PHONE, "de"), (LAPTOP, "en")], ids=["phone", "laptop"])
def test_every_games_pages_fit(server, device, screen, language):
    token, stored = new_token(), []
    for ago, variant in enumerate(
        ["classic", "take-a-number", "eleven", "hornochsen", "bullenparty", "tanz"]
    ):
        game = random_game(NAMES, variant, deals=1)
        mistakes = list(choices_made(game))[5:6]
        stored.append(own_game(server.database, token, game, 3, mistakes, seconds_ago=100 + ago))
    own_game(server.database, token, GAME, 7)
    ann = device(token=token, screen=screen, language=language).go("my-games")
    check(ann)
    link(ann, "Solve puzzles").click()
    for _ in stored:
        expect(ann.button(ann.say("Show the answer"))).to_be_visible()
        check(ann)
        ann.press(ann.say("Show the answer"))
        answered(ann)
        check(ann)
        ann.page.locator(".onward").click()
    for game in stored:
        check(ann.go(f"g/{game.link}?turn=3"))
