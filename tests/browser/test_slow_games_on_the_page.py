"""A game over days, notifications, and pages that outlive their server's code."""

import json
import re

import pytest
from playwright.sync_api import expect
from support.browser import LAN_NAME, PHONE, own_server
from support.deals import position
from support.programs import eventually
from support.push_service import PushService

from bullheads.tables.state.pace import DAY, HOUR

POSITION = position([20, 40, 60, 80], [[21, 22], [41, 42]])
NOTIFY = "Notify me when it is my move"
SERVER_IS_DOWN = "ERR_CONNECTION|WebSocket|ERR_EMPTY_RESPONSE"
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
  .map(({ body, data }) => [body, data])"""

# Subscribing would call the browser maker's real service, so that one step is played.
PLAYED_SUBSCRIPTION = """if (window.PushManager) {
  const { endpoint, ...keys } = FIELDS;
  PushManager.prototype.getSubscription = async () => localStorage.key64 ? {
    endpoint,
    options: { applicationServerKey: new Uint8Array(JSON.parse(localStorage.key64)).buffer },
    toJSON: () => ({ endpoint, keys }),
    unsubscribe: async () => delete localStorage.key64,
  } : null;
  PushManager.prototype.subscribe = function ({ applicationServerKey }) {
    localStorage.key64 = JSON.stringify([...applicationServerKey]);
    return this.getSubscription();
  };
}"""


def drop_in(player, seen):
    """Come by the first page, make every move that is owed, and go. False if none was."""
    waiting = player.go().page.get_by_role("link", name="Your move")
    if not waiting.count():
        return False
    waiting.click()
    task = player.connected().task(wait=True)
    if player.progress.text_content() != seen[player]:
        close_the_look_back(player)
    while task not in (None, "over"):
        player.act(task)
        eventually(lambda: page_state(player, "!state.unconfirmed && !state.animating"))
        task = player.task()
    seen[player] = player.progress.text_content()
    player.page.goto("about:blank")
    return True


def page_state(player, question):
    return player.page.evaluate(f"(({{ state }}) => {question})(bullheadsModules['js/state.js'])")


def close_the_look_back(player):
    look_back = player.page.get_by_role("dialog", name="Last turn")
    expect(look_back.locator("bull-card").first).to_be_visible()
    look_back.get_by_role("button", name="Close").click()


def set_hidden(player, hidden):
    player.page.evaluate(
        """(hidden) => {
          Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


@pytest.mark.slow
@own_server(seed=3)
def test_a_slow_game_is_finished_across_a_restart_and_a_missed_deadline(server, device):
    ann, ben = device(screen=PHONE), device(screen=PHONE)
    code = ann.host("Ann")
    ann.open_options()
    ann.page.get_by_label("The game ends").select_option("deals")
    deals = ann.page.locator("input[name=deals]")
    deals.fill("1")
    deals.blur()
    ann.page.locator("#lobby").get_by_label("Turn clock").select_option(label="1 day")
    ben.join(code, "Ben")
    expect(ben.text("Slow game: 1 day a move")).to_be_visible()
    ben.page.goto("about:blank")
    ann.press("Start")
    expect(ann.page.locator("#status")).to_contain_text("Deadline: ")
    ann.act(ann.task(wait=True))
    expect(ann.text("Waiting for Ben.")).to_be_visible()
    expect(ann.page.get_by_role("timer")).to_be_hidden()
    ann.page.goto("about:blank")

    server.kill()
    server.ahead = DAY - HOUR
    server.start()
    expect(ben.go().page.get_by_role("link", name="Your move")).to_contain_text(
        re.compile(r"left: \d+ minutes")
    )
    ben.page.goto("about:blank")
    server.kill()
    server.ahead = DAY + HOUR
    server.start()
    # The list opens no slow game, so the server has passed this deadline by itself.
    eventually(lambda: re.search("23 hours|1 day", ann.go().page.locator("#your-tables").inner_text()))

    seen = {ann: "Turn 1", ben: "Turn 1"}
    for _ in range(20):
        if not any([drop_in(ann, seen), drop_in(ben, seen)]):
            break
    ben.go().text("Earlier tables").click()
    ben.page.get_by_role("link", name="Game over").click()
    expect(ben.heading("Game over")).to_be_visible()
    expect(ben.page.locator("#lines .notice")).to_have_text(
        ["Ben ran out of time, so a bot plays this one turn."]
    )
    (deal,) = ben.page.request.get(f"{server.url}t/{code}/record.json").json()["deals"]
    picks = [move for move in deal["moves"] if "play" in move]
    assert (len(picks), [move["seat"] for move in picks if "stand_in" in move]) == (20, [1])


def test_the_host_turns_stand_ins_off(device):
    ann, ben = device(), device()
    ben.join(ann.host("Ann"), "Ben")
    ann.open_options()
    ann.page.get_by_role("checkbox", name="A bot stands in for anyone who is away").click()
    expect(ben.page.locator("#agreed-terms")).to_contain_text("no stand-ins")


def test_a_hidden_page_that_asked_for_notifications_gets_them(table_at, device):
    table = table_at(POSITION, clock=DAY)
    with PushService() as service:
        inbox, red = service.inbox(), device(token=table.tokens[0], permissions=["notifications"])
        red.context.add_init_script(PLAYED_SUBSCRIPTION.replace("FIELDS", json.dumps(inbox.fields)))
        expect(red.go().button(NOTIFY)).to_be_visible()
        assert not red.page.evaluate("async () => (await navigator.serviceWorker.getRegistrations()).length")
        red.button(NOTIFY).click()
        expect(red.button("Turn notifications off")).to_be_visible()
        inbox.site_key = red.page.request.get(f"{red.url}push").json()["key"]
        blue = table.sit(1)
        red.go(table.path).play(21)
        expect(red.text("Waiting for Blue.")).to_be_visible()
        set_hidden(red, True)
        eventually(lambda: page_state(blue, "!state.table.players[0].here"))
        blue.play(41)
        push = inbox.next()
    assert push["path"] == table.path

    worker = red.context.new_cdp_session(red.page)
    registered = []
    worker.on(
        "ServiceWorker.workerRegistrationUpdated", lambda told: registered.extend(told["registrations"])
    )
    worker.send("ServiceWorker.enable")
    eventually(lambda: red.page.wait_for_timeout(20) or registered)
    delivery = {
        "origin": red.url,
        "registrationId": registered[0]["registrationId"],
        "data": json.dumps(push),
    }

    def shown():
        # Asking just as one appears can miss it for good. Another with the same tag takes its place.
        worker.send("ServiceWorker.deliverPushMessage", delivery)
        red.page.wait_for_timeout(300)
        return red.page.evaluate(SHOWN)

    assert eventually(shown) == [[push["text"], table.path]]
    assert red.page.evaluate("caches.keys()") == []

    set_hidden(red, False)
    close_the_look_back(red)
    red.press("Menu", "Turn notifications off")
    expect(red.button(NOTIFY)).to_be_visible()


def test_plain_http_says_why_it_has_no_notifications(server, device):
    ann = device(f"http://{LAN_NAME}:{server.port}/")
    ann.host("Ann")
    ann.press("Menu")
    expect(ann.text("Notifications need an address that begins with https://")).to_be_visible()
    expect(ann.button(NOTIFY)).to_be_hidden()


@pytest.mark.slow
@own_server()
def test_pages_reload_after_an_upgrade_but_not_after_a_restart_or_over_typed_text(server, device, table_at):
    red, idle, typing = table_at(POSITION).sit(), device().go(), device().go()
    typing.box("Your name").fill("Ann")
    red.allow_error(SERVER_IS_DOWN)
    red.page.evaluate("window.sameLoad = true")
    for code in (None, "newer"):
        server.kill()
        expect(red.text("Connection lost")).to_be_visible()
        assert red.page.evaluate("window.sameLoad")
        server.start(code)
        expect(red.text("Connection lost")).to_be_hidden()
    for player in (typing, idle):
        set_hidden(player, False)
    for player in (red, idle):
        expect(player.page.locator("html")).to_have_attribute("data-code", "newer")
    expect(typing.box("Your name")).to_have_value("Ann")
    red.connected().play(21)
