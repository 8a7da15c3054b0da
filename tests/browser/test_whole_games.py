"""Games from the first page to "Game over"."""

import pytest
from playwright.sync_api import expect
from support.browser import PHONE, play_to_the_end
from support.situations import NEARLY_OVER, after

from bullheads import read_record
from bullheads.engine.options import OPTIONS
from bullheads.text import whole


def check_record(player):
    """The downloaded record replays to what the page shows."""
    with player.page.expect_download() as download:
        player.page.get_by_role("link", name="Download the record").click()
    game = read_record(download.value.path())
    sheet = player.page.locator("#result-sheet")
    names, totals = (sheet.locator(f"tbody {part}").all_text_contents() for part in (".name", ".sum"))
    assert game.finished
    assert dict(zip(names, totals, strict=True)) == dict(
        zip(game.players, map(whole, game.totals), strict=True)
    )
    assert sheet.locator(".winner .name").all_text_contents() == [game.players[s] for s in game.winners]
    return game


@pytest.mark.slow
def test_one_click_plays_against_bots(device):
    player = device(screen=PHONE).go()
    player.press("Play against bots")
    expect(player.hand).to_have_count(10)
    assert player.cards() == sorted(player.cards())
    play_to_the_end(player)
    game = check_record(player)
    assert (game.rules.variant.name, len(game.players), game.deal_number) == ("classic", 4, 1)

    player.press("Rematch")
    expect(player.at_turn(1).hand).to_have_count(10)
    assert player.totals() == [0] * 4


@pytest.mark.slow
def test_three_friends_and_seven_bots(device):
    ann, ben, cy = device(), device(screen=PHONE), device(screen=PHONE)
    code = ann.host("Ann")
    ben.page.goto(ann.page.locator("#lobby a.link").inner_text())
    ben.box("Your name").fill("Ben")
    ben.press("Join")
    expect(ben.text("Waiting for Ann to start.")).to_be_visible()
    cy.go().box("Your name").fill("Cy")
    cy.box("Table code").fill(code.lower())
    cy.press("Join")
    cy.connected()
    ann.press(*["Add a bot"] * 7)
    expect(ann.button("Add a bot")).to_be_disabled()
    expect(cy.heading("Players 10 of 10")).to_be_visible()
    ann.open_options()
    ann.text("House rules").click()
    ann.page.get_by_label(str(OPTIONS["hand_size"].label)).select_option("3")
    expect(ann.page.locator("#agreed li")).to_contain_text("3")
    ann.page.get_by_label("Target", exact=True).fill("1")
    ann.press("Start")

    hands = [player.at_turn(1).cards() for player in (ann, ben, cy)]
    play_to_the_end(ann, ben, cy)
    game = check_record(ben)
    assert game.players[:3] == ("Ann", "Ben", "Cy")
    assert [list(hand) for hand in game.history[0].dealt.hands[:3]] == hands
    assert ann.totals() == cy.totals() == list(game.totals)
    expect(cy.text("Ann can start a rematch.")).to_be_visible()


def test_the_next_deal_starts_by_itself(table_at):
    table = table_at(after(*NEARLY_OVER))
    ann = table.sit()
    table.friend().play(104)
    ann.play(103)
    ann.row_buttons.first.click()
    expect(ann.heading("After deal 1")).to_be_visible()
    totals = ann.totals()
    expect(ann.hand).to_have_count(10)
    expect(ann.progress).to_have_text("Deal 2, turn 1")
    assert ann.totals() == totals
    ann.press("Score sheet")
    sheet = ann.page.get_by_role("dialog", name="Score sheet")
    expect(sheet.get_by_role("columnheader")).to_have_text(["Player", "Deal 1", "Deal 2", "Total"])
    expect(sheet.get_by_role("row", name="Ann").get_by_role("cell")).to_have_text(
        [str(totals[0]), "0", str(totals[0])]
    )
