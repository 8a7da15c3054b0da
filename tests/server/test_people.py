"""One person on several devices."""

import pytest
from support.clubs import Club, refusal
from support.markup import parse, words
from websockets.exceptions import ConnectionClosed

from bullheads.tables.tokens import key_of


def private_link(client):
    return str(client.http.post("me/new-link").raise_for_status().url).replace("/me#", "/me/link#")


def follow(client, link, **fields):
    return client.http.post("me/link", data={"token": link, **fields})


def sign_out(client, device):
    return client.http.post("me/sign-out", data={"device": key_of(device.token)[:12]})


@pytest.fixture
def club(venue):
    return Club(venue.client("Red"), venue.server.database)


@pytest.fixture
def blue(club, venue):
    club.new_table(club.host, blue := venue.client("Blue"), options={"deals": 1})
    return blue


def test_two_devices_are_one_player_at_once(club, blue, venue):
    club.host.ask("start")
    follow(laptop := venue.client(), private_link(blue)).raise_for_status()
    laptop.connect(club.code).move(laptop.hand[0])
    assert (laptop.id, blue.sync().play["pick"], club.member(laptop)) == (blue.id, laptop.hand[0], "Blue")
    assert parse(laptop.http.get("")).find(".//input[@name='name']").get("value") == "Blue"


def test_a_saved_link_works_again_and_after_the_address_has_changed(club, blue, venue):
    saved = private_link(blue).replace(venue.server.url, "http://old.invalid:6066/")  # only ever pasted
    for device in (venue.client(), venue.client()):
        landed = device.http.post("join", data={"code": saved}).url
        assert landed.path == "/me/link"
        follow(device, landed.fragment).raise_for_status()
        assert club.member(device) == "Blue"


def test_only_the_newest_link_works_or_is_shown_and_none_is_stored(blue, venue):
    old, new = private_link(blue), private_link(blue)
    shown = [
        who.http.post("me/check-link", data={"token": link}).json()["link"]
        for who, link in ((blue, old), (blue, new), (venue.client(), new))
    ]
    assert shown == [None, new, None]
    for wrong in (old, "", key_of(new[-32:]), "ß\0"):
        assert "no longer works" in refusal(follow(venue.client(), wrong))


@pytest.mark.parametrize("lost", ["first", "second"])
def test_a_device_that_is_signed_out_loses_everything_at_once(club, blue, venue, lost):
    club.host.ask("start")
    follow(laptop := venue.client(), link := private_link(blue))
    laptop.connect(club.code)
    gone, kept = (blue, laptop) if lost == "first" else (laptop, blue)
    token = gone.token
    sign_out(kept, gone).raise_for_status()
    with pytest.raises(ConnectionClosed):
        gone.until(lambda: False)
    assert gone.connect().you is None
    assert (club.member(gone), club.member(kept), kept.sync().seat) == (None, "Blue", 1)
    assert gone.token != token
    assert "no longer works" in refusal(follow(gone, link))
    assert "only device" in refusal(sign_out(kept, kept))


def test_nobody_signs_out_anothers_device(club, blue, venue):
    follow(laptop := venue.client(), private_link(blue))
    assert "signed out already" in refusal(sign_out(club.host, laptop))
    assert club.member(laptop) == "Blue"


def test_a_device_that_is_someone_is_asked_and_then_brings_what_it_has(club, blue, venue):
    other = Club(phone := venue.client("Navy"), venue.server.database, "Other")
    own_table = phone.host().code
    club.sit(phone)
    link = private_link(blue)
    assert "become one person for good" in words(parse(follow(phone, link)))
    assert club.member(phone) == "Navy"
    follow(phone, link, sure="true").raise_for_status()
    assert (list(club.members()), club.host.sync().names) == (["Blue", "Red"], ["Red", "Blue"])
    assert phone.connect(club.code).id == blue.sync().id
    assert (other.member(blue), blue.connect(own_table).names) == ("Blue", ["Blue"])


def test_a_name_corrected_in_one_lobby_is_the_name_everywhere(club, blue, venue):
    tab = venue.client("Blue", token=blue.token).host()
    club.host.ask("start")
    tab.ask("rename", name="Navy")
    assert (tab.names, club.member(blue), blue.sync().names) == (["Navy"], "Navy", ["Red", "Blue"])
    club.host.ask("lobby")
    assert blue.sync().names == ["Red", "Navy"]
    blue.ask("rename", name="red")
    assert (blue.names, club.member(blue), tab.sync().names) == (["Red", "red 2"], "red 2", ["red"])
