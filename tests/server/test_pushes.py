"""Web Push, against a stand-in for a push service."""

import pytest
from support.deals import position
from support.programs import eventually
from support.push_service import PushService
from support.stored import connected

from bullheads.tables.state.pace import DAY
from bullheads.text import Text, translations
from bullheads.web.push_services import is_known

POSITION = position([20, 40, 60, 80], [[21, 22, 23], [41, 42, 43]])


@pytest.fixture
def service():
    with PushService() as service:
        yield service


def subscribed(service, client):
    inbox = service.inbox()
    assert inbox.subscribe(client).status_code == 204
    return inbox


def leave(player, other):
    other.sync()
    player.disconnect()
    other.until(lambda: not other.table["players"][player.seat]["here"])


def is_stored(venue, inbox):
    with connected(venue.server.database) as connection:
        stored = connection.exec_driver_sql("SELECT endpoint FROM subscriptions").scalars().all()
    return inbox.fields["endpoint"] in stored


def play_a_turn_that_calls_red(red, blue):
    red.connect().move(red.hand[0])
    leave(red, blue)
    blue.move(blue.hand[0])


def test_only_someone_absent_is_told_and_only_when_it_becomes_their_move(venue, service):
    red, blue = venue.rigged(POSITION, clock=DAY)
    reds, blues = subscribed(service, red), subscribed(service, blue)
    play_a_turn_that_calls_red(red, blue)
    text = f"Your move at table {red.code}. You have 1 day."
    assert reds.next() == {"title": "Bullheads", "text": text, "path": f"t/{red.code}"}
    blue.move(42)
    blue.move(43)
    blue.ask("say", text="Your turn")
    red.connect().ask("hand_over", person=blue.id)
    leave(red, blue)
    blue.ask("configure", clock=3600)
    assert reds.next()["text"].endswith("You have 1 hour.")
    assert reds.arrived.empty() and blues.arrived.empty()


def test_a_push_is_in_the_language_of_its_device(venue, service):
    red, blue = venue.rigged(POSITION)
    red.http.headers["Accept-Language"] = "de"
    inbox = subscribed(service, red)
    play_a_turn_that_calls_red(red, blue)
    text = Text("Your move at table %(code)s.", code=red.code)
    assert inbox.next()["text"] == text.render(translations("de")) != str(text)


def test_notifications_can_be_turned_off(venue, service):
    inbox = subscribed(service, client := venue.client().host())
    assert is_stored(venue, inbox)
    assert client.http.post("push/off").status_code == 204
    assert not is_stored(venue, inbox)


def test_a_subscription_that_the_service_calls_gone_is_dropped(venue, service):
    red, blue = venue.rigged(POSITION, clock=DAY)
    inbox = subscribed(service, red)
    inbox.status = 410
    play_a_turn_that_calls_red(red, blue)
    eventually(lambda: not is_stored(venue, inbox))


def test_a_redirect_is_not_followed_and_the_next_push_goes_out(venue, service):
    red, blue = venue.rigged(POSITION, clock=DAY)
    inbox, elsewhere = subscribed(service, red), service.inbox()
    inbox.status, inbox.headers = 307, {"Location": elsewhere.fields["endpoint"]}
    play_a_turn_that_calls_red(red, blue)
    inbox.next()
    inbox.status, inbox.headers = 201, {}
    play_a_turn_that_calls_red(red, blue)
    inbox.next()
    assert elsewhere.arrived.empty()
    assert "A push to 127.0.0.1 failed: 307" in venue.server.log
    assert inbox.fields["endpoint"] not in venue.server.log


def test_an_address_that_is_no_push_service_is_refused(venue, service):
    inbox = service.inbox("other")
    answer = inbox.subscribe(venue.client().host())
    assert (answer.status_code, is_stored(venue, inbox)) == (400, False)
    assert "only to the push services" in answer.json()["text"]


@pytest.mark.parametrize(
    "changes", [{"auth": "AAAA"}, {"auth": "ü"}, {"p256dh": "B" * 87}, {"p256dh": "A"}, {"key": "old"}]
)
def test_a_bad_subscription_is_refused_and_the_good_one_stays(venue, service, changes):
    inbox = subscribed(service, client := venue.client().host())
    assert service.inbox().subscribe(client, **changes).status_code == 400
    assert is_stored(venue, inbox)


def test_new_subscriptions_have_a_limit_and_repeating_one_has_none(venue, service):
    inbox = subscribed(service, client := venue.client().host())
    assert {inbox.subscribe(client).status_code for _ in range(70)} == {204}
    assert 429 in (service.inbox().subscribe(client).status_code for _ in range(70))


@pytest.mark.parametrize(
    ("endpoint", "known"),
    [
        ("https://fcm.googleapis.com/fcm/send/a-b:C_d", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAA", True),
        ("https://web.push.apple.com/QGuQ", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=BQY%2b", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.example.org/a", False),
        ("https://fcm.googleapis.com@example.org/a", False),
        ("https://example.org\\@fcm.googleapis.com/a", False),
        ("https://example.org/.push.apple.com/a", False),
        ("https://notpush.apple.com/a", False),
        ("https://fcm.googleapis.com/a\n", False),
        ("https://fcm.googleapis.com/" + "a" * 2000, False),
        ("http://127.0.0.1:8000/stand-in/a", False),
    ],
    ids=lambda value: str(value)[:50],
)
def test_only_the_browser_makers_addresses_are_known(endpoint, known):
    assert is_known(endpoint) == known
