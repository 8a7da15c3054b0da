"""Each person gets their own language, from the browser or by choice."""

import re

import pytest
from support.client import Refusal

from bullheads.text import language_codes, translations
from bullheads.web.language import preferred

GERMAN = {"Accept-Language": "de-DE,de;q=0.9,en;q=0.8"}


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("", "en"),
        ("*", "en"),
        ("it-IT,it;q=0.9", "en"),
        ("fr-CA,en;q=0.9", "fr"),
        ("no", "nb"),
        ("nn-NO,en;q=0.5", "nb"),
        ("pt-PT", "pt"),
        ("de-AT", "de"),
        ("NL-be", "nl"),
        ("es-419,en;q=0.5", "es"),
        ("en-GB,de", "en"),
        ("it, nl;q=0.8, de;q=0.8", "nl"),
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
    for words in ("English", "Deutsch", "Español", "Nederlands", "Ελληνικά", "Suomi", "KI-Modell"):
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


@pytest.mark.parametrize("path", ["strategy", "puzzles", "advice", "advice?hand=200", "g/nowhere/review"])
def test_a_page_for_studying_is_wholly_english_where_the_language_has_only_playing(venue, path):
    def without_the_choice(page):
        return re.sub(
            r'<div class="languages">.*?</div>|<small lang="el">.*?</small>', "", page.text, flags=re.S
        )

    greek, english, german = (
        venue.client(headers={"Accept-Language": code}).http.get(path) for code in ("el", "en", "de")
    )
    assert '<html lang="en"' in greek.text and greek.headers["content-language"] == "en"
    assert without_the_choice(greek) == without_the_choice(english)
    assert '<html lang="de"' in german.text


def test_a_page_in_english_says_so_in_the_readers_language_and_keeps_their_choice(venue):
    client, note = (
        venue.client(),
        translations("el").gettext("The coach, reviews and strategy are in English."),
    )
    assert f'<small lang="el">{note}</small>' in client.http.get("strategy?language=el").text
    first_page = client.http.get("")
    assert first_page.headers["content-language"] == "el" and note not in first_page.text


def test_a_table_page_holds_no_language_but_its_own(venue):
    ann, _ = venue.game(2)
    page = ann.http.get(f"t/{ann.code}", params={"language": "fi"}).text
    sentence = "The story so far"
    assert [code for code in language_codes() if translations(code).gettext(sentence) in page] == ["fi"]
    assert re.search(r'<section id="coach"[^>]* lang="en"', page)


def test_a_phrase_in_a_templates_sentence_is_in_its_language(venue):
    page = venue.client(headers=GERMAN).http.get("daily").text
    assert re.search(r"Zeit bis zur nächsten Runde: \d+ (Tag|Stunde|Minute)", page)
