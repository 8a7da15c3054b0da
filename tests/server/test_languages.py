"""Each person gets their own language, from the browser or by choice."""

import pytest
from support.client import Refusal

from bullheads.web.language import preferred

GERMAN = {"Accept-Language": "de-DE,de;q=0.9,en;q=0.8"}


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("", "en"),
        ("*", "en"),
        ("fr-FR,fr;q=0.9", "en"),
        ("de-AT", "de"),
        ("NL-be", "nl"),
        ("es-419,en;q=0.5", "es"),
        ("en-GB,de", "en"),
        ("fr, nl;q=0.8, de;q=0.8", "nl"),
        ("en;q=0.3, es ; Q=0.7", "es"),
        ("de;q=0", "en"),
        ("de;q=nan,;,nl;q=0.1", "nl"),
        ("../de", "en"),
    ],
)
def test_the_browsers_ranking_is_honoured(header, code):
    assert preferred(header).code == code


@pytest.mark.parametrize("path", ["", "how-to-play", "score-pad", "clubs", "no-such-page"])
def test_a_page_names_its_language_and_offers_the_others(venue, path):
    page = venue.client(headers=GERMAN).http.get(path)
    assert '<html lang="de"' in page.text
    assert page.headers["content-language"] == "de"
    assert page.headers["vary"] == "Accept-Language, Cookie"
    for words in ("English", "Deutsch", "Español", "Nederlands", "KI-Modell"):
        assert words in page.text


def test_a_choice_beats_the_browser_and_comes_back_to_the_same_page(venue):
    client = venue.client(headers=GERMAN)
    assert 'name="row" value="5"' in client.http.get("how-to-play?row=5").text
    moved = client.http.get("how-to-play?row=5&row=7&language=nl", follow_redirects=False)
    assert (moved.status_code, moved.headers["location"]) == (303, "./how-to-play?row=5&row=7")
    assert "Take 5" in client.http.get("").text
    assert client.http.get("?language=en").headers["content-language"] == "en"


def test_an_unknown_language_changes_nothing(venue):
    client = venue.client(headers=GERMAN)
    client.cookies["bullheads_language"] = "xx"
    assert client.http.get("?language=yy").headers["content-language"] == "de"
    client.http.get("?language=es")
    assert client.http.get("?language=../de").headers["content-language"] == "es"


def test_a_choice_on_a_missing_page_leads_nowhere_else(venue):
    page = venue.client().http.get("no/such/page?language=nl", follow_redirects=False)
    assert (page.status_code, page.headers["content-language"]) == (404, "nl")
    assert "location" not in page.headers


def test_people_at_one_table_read_their_own_languages_and_keep_their_seats(venue):
    ann, ben, cy = venue.game(3)
    seat = ben.you["seat"]
    for client, code in ((ben, "es"), (cy, "de")):
        page = client.http.get(f"t/{client.code}", params={"language": code})
        assert page.url.raw_path == f"/t/{client.code}".encode()
        client.connect()
    assert ben.you["seat"] == seat
    prompts = [client.you["play"]["prompt"] for client in (ann, ben, cy)]
    assert prompts == ["Pick a card.", "Elige una carta.", "Wähle eine Karte."]
    with pytest.raises(Refusal, match="anfitrión"):
        ben.ask("lock", on=True)


def test_a_refusal_in_plain_text_follows_the_choice(venue):
    client = venue.client(headers=GERMAN)
    too_long = {"name": "x" * 100_000}
    assert "Formular" in client.http.post("host", data=too_long).text
    client.http.get("?language=es")
    refused = client.http.post("host", data=too_long)
    assert (refused.status_code, "formulario" in refused.text) == (413, True)
