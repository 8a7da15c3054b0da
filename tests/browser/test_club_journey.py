"""A club from its founding to its deletion. Every page on the way must fit, and pass axe-core."""

import re

import pytest
from playwright.sync_api import expect
from support.axe import violations
from support.browser import PHONE, play_to_the_end
from support.client import Client
from support.clubs import Club, log_game, random_game

from bullheads import to_record

CLUB, ANN, BEN = "W" * 40, "W" * 24, "Wilhelmina-Maximiliane B"


def check(player, sign):
    expect(sign).to_be_visible()
    assert violations(player.page) == []
    # Not against `innerWidth`, which on a phone grows with the page.
    assert player.page.evaluate("document.documentElement.scrollWidth") <= player.page.viewport_size["width"]
    spilling = player.page.locator("main :is(p, h2, li, button, th)").evaluate_all(
        """all => all.filter((node) => !node.matches(".spoken") && node.scrollWidth > node.clientWidth + 1)
             .map((node) => node.textContent)"""
    )
    assert not spilling


def follow(player, name):
    player.page.get_by_role("link", name=name, exact=True).first.click()


def found(ann):
    """Returns the club's path and its recovery link."""
    follow(ann.go(), "Start a club")
    check(ann, ann.heading("Start a club"))
    ann.box("Club name").fill(CLUB)
    ann.box("Your name").fill(ANN)
    ann.press("Start the club")
    link = ann.text(re.compile(r"/recovery#.{32}"))
    check(ann, link)
    recovery = link.text_content()
    follow(ann, "Go to the club")
    check(ann, ann.heading("No table yet"))
    return ann.page.url.removeprefix(ann.url), recovery


def step_through(ann):
    follow(ann, "Replay")
    check(ann, ann.heading("Deal 1, as dealt"))
    ann.page.locator("#next").focus()
    ann.page.keyboard.press("Enter")
    expect(ann.page.locator("#spoken")).to_contain_text("Deal 1, turn 1.")
    for _ in range(4):
        ann.page.keyboard.press("ArrowRight")
    check(ann, ann.heading("Deal 1, turn 3"))
    expect(ann.page.locator("#spoken")).to_contain_text(re.compile("won the game|shared the win"))
    expect(ann.page.locator("#next")).to_be_focused()
    ann.page.keyboard.press("ArrowLeft")
    expect(ann.heading("Deal 1, turn 2")).to_be_visible()
    ann.page.reload()
    expect(ann.heading("Deal 1, turn 2")).to_be_visible()
    follow(ann, "Back to the club")


@pytest.mark.slow
def test_a_club_from_founding_to_deletion(device, server):
    ann, ben, bens_new_phone, anns_new_phone = (
        device(screen=PHONE, color_scheme=scheme) for scheme in ("light", "dark", "light", "dark")
    )
    path, recovery = found(ann)
    ann.press("Open a table")
    code = ann.connected().page.url.rpartition("/")[2]
    ben.go(path).box("Your name").fill(BEN)
    check(ben, ben.text(f"{ANN} is there now."))
    ben.press("Join the table")
    (token,) = (cookie["value"] for cookie in ann.context.cookies() if cookie["name"] == "bullheads_token")
    with Client(server.url, token=token) as socket:
        socket.connect(code).ask("configure", options={"deals": 1, "hand_size": 3})
    ben.connected()
    ann.press("Start")
    play_to_the_end(ann, ben)
    check(ann.go(path), ann.page.get_by_role("rowheader", name=BEN).first)
    step_through(ann)

    # Both pages learn of the other's doings without a reload, and the host's focus stays where it is.
    ann.button("Back to the table").focus()
    bens_new_phone.go(path).page.get_by_label("I am").select_option(label=BEN)
    bens_new_phone.press("That is me")
    number = bens_new_phone.page.locator(".claim-number")
    check(bens_new_phone, number)
    expect(ann.page.locator("#spoken")).to_contain_text(number.text_content())
    expect(ann.button("Back to the table")).to_be_focused()
    check(ann, ann.button(f"Yes, it is {BEN}"))
    ann.press(f"Yes, it is {BEN}")
    expect(bens_new_phone.text(f"You are {BEN}.")).to_be_visible()

    host = anns_new_phone
    host.page.goto(recovery)
    check(host, host.button("Be the host on this device"))
    host.press("Be the host on this device")
    follow(host, "Manage")
    host.allow_error("Failed to load resource: .* 400")
    host.box("Type the club's name to confirm").fill("No")
    host.press("Delete the club")
    check(host, host.page.get_by_role("alert"))
    host.box("Type the club's name to confirm").fill(CLUB)
    for other in (ann, ben, bens_new_phone):
        other.allow_error("Failed to load resource: .* 404")
    host.press("Delete the club")
    check(host, host.heading("The club is deleted"))
    expect(ben.page.get_by_role("link", name="To the first page")).to_be_visible()
    expect(ben.text(re.compile("deleted|no table"))).to_be_visible()


@pytest.mark.slow
def test_the_results_of_ten_long_names_fit_a_phone(device, server):
    variant = "take-a-number"  # which has the most to show
    clients = [Client(server.url, f"{'W' * 22} {seat}") for seat in range(10)]
    club = Club(clients[0], server.database, CLUB)
    club.new_table(*clients, variant=variant, options={"deals": 2})
    log_game(server.database, club.code, to_record(random_game(10, variant, deals=2)))
    ann = device(screen=PHONE, color_scheme="dark", token=club.host.token).go(club.path)
    check(ann, ann.heading("Ratings over time"))
    follow(ann, "Replay")
    follow(ann, "Deal 2")
    for _ in range(30):
        ann.page.keyboard.press("ArrowRight")
    check(ann, ann.page.locator("#outcome"))
    for client in clients:
        client.close()


@pytest.mark.slow
def test_a_request_is_seen_and_answered_at_the_table(device, server):
    with Client(server.url, "Ann") as host, Client(server.url, "Ben") as lost:
        club = Club(host, server.database)
        club.new_table(host, lost)
        host.ask("start")
        hand = lost.sync().hand
    ann = device(screen=PHONE, token=host.token).go(f"t/{club.code}")
    ben = device(screen=PHONE).join(club.code, "Ben")
    number = ben.page.get_by_role("button", name="Your number").text_content()[-4:]
    check(ann, ann.button("1 request"))
    ann.press("1 request")
    check(ann, ann.text(f"Their page shows the number {number}."))
    ann.press("Yes, it is Ben")
    assert ben.at_turn(1).cards() == hand
    expect(ann.button("1 request")).to_have_count(0)
    expect(ann.page.locator("#seats > li")).to_have_count(2)


@pytest.mark.slow
def test_back_does_not_offer_a_replaced_recovery_link_and_a_deleted_club_leaves_its_page(device, server):
    ann = device(screen=PHONE)
    path, recovery = found(ann)
    (token,) = (cookie["value"] for cookie in ann.context.cookies() if cookie["name"] == "bullheads_token")
    with Client(server.url, token=token) as laptop:
        laptop.http.post(f"{path}/new-recovery").raise_for_status()
        with ann.page.expect_response("**/check-recovery"):
            ann.page.go_back()
        assert ann.page.url.endswith(recovery[-32:])
        expect(ann.page.locator("#with-secret")).to_be_hidden()
        ann.allow_error("Failed to load resource: .* 404")
        ann.go(path)
        laptop.http.post(f"{path}/delete", data={"club": CLUB}).raise_for_status()
    expect(ann.text("There is no club at this link.")).to_be_visible()


@pytest.mark.slow
def test_a_host_deletes_messages_and_lets_someone_back_in(device):
    ann, ben = device(screen=PHONE), device(screen=PHONE)
    ben.join(code := ann.host("Ann"), "Ben").press("Chat")
    ben.box("Message").fill("Buy gold")
    ben.press("Send")
    ann.press("Chat")
    check(ann, ann.button("Delete the messages of Ben"))
    ann.press("Delete the messages of Ben")
    ann.page.locator("#confirm-yes").click()
    expect(ben.page.locator("#lines")).not_to_contain_text("Buy gold")
    ann.press("Close", "Manage Ben", "Remove from the table", "Remove Ben")
    expect(ben.text("Only its host can let you back in.")).to_be_visible()
    ann.press("Menu", "Removed people")
    check(ann, ann.button("Let back in"))
    ann.press("Let back in")
    expect(ann.heading("Removed people")).to_be_hidden()
    ben.join(code, "Ben")
