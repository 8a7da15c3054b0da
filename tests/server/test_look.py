"""Choosing an avatar and a theme, without a browser."""

import pytest
from support.clubs import refusal


@pytest.mark.parametrize(
    ("path", "form", "cause"),
    [
        ("me/avatar", {"avatar": "angus"}, "no avatar 'angus'"),
        ("me/theme", {"scheme": "dark", "felt": "pink"}, "no theme 'dark.pink'"),
    ],
)
def test_only_what_is_on_offer_can_be_chosen(venue, path, form, cause):
    assert cause in refusal(venue.client("Ann").http.post(path, data=form))


@pytest.mark.parametrize(("owners", "kept"), [("owl", "owl"), ("", "fox")])
def test_a_device_that_joins_brings_its_avatar_only_if_the_person_has_none(venue, owners, kept):
    owner, phone = venue.client("Ann"), venue.client("Ann")
    owner.http.post("me/avatar", data={"avatar": owners}).raise_for_status()
    phone.http.post("me/avatar", data={"avatar": "fox"}).raise_for_status()
    owner.http.post("me/name", data={"name": "Ann"})
    link = owner.http.post("me/new-link", follow_redirects=False).headers["location"]
    phone.http.post("me/link", data={"token": link, "sure": "true"}).raise_for_status()
    assert phone.host().table["players"][0]["avatar"] == kept
