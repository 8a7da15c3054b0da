"""No page scrolls sideways, overlaps text or sets it under 12 px in any language, or breaks a rule of axe.

The states of a live table are checked by the tests that reach them.
"""

import importlib
import pkgutil
import re
import time
from typing import NamedTuple

import pytest
from playwright.sync_api import expect
from support.axe import violations
from support.browser import PHONE
from support.client import Client
from support.clubs import Club, random_game
from support.layout import layout_faults
from support.situations import LONG_NAMES

import bullheads.web
from bullheads.engine.variants import VARIANTS
from bullheads.games.levels import warm_up
from bullheads.text import language_codes

TALL_PHONE = {**PHONE, "viewport": {"width": 390, "height": 844}}
LAPTOP, MONITOR = ({"viewport": {"width": w, "height": h}} for w, h in ((1440, 900), (1920, 1080)))

PAGES = [
    *("", "how-to-play", "strategy", "clubs", "score-pad", "daily", "my-games", "puzzles", "me", "me/link"),
    *("advice", "advice?hand=56+3+81&row=11+22+33+44+55&row=5&row=80&row=90"),
    *("g/{link}", "g/{link}?turn=6", "g/{link}/review", "g/{link}/puzzle?seat=0"),
    *("t/{code}", "t/{code}/tv", "t/{code}/seat"),
    *(f"c/{{id}}{below}" for below in ("", "/manage", "/recovery", "/score-pad", "/seasons", "/evening")),
    *("c/{id}/evening/tv", "c/{id}/members/{shown}", "c/{id}/manage?member={shown}"),
]
FOR_A_STRANGER = ["", "daily", "my-games", "puzzles", "t/{code}", "c/{id}", "g/{link}/review", "nowhere"]
# Files, redirects, and parts that a script fetches for one of the pages.
NO_PAGES = (".json", ".svg", ".csv", ".js", "/healthz", "/push", "/news", "/form", "/step", "/verdict")


class Site(NamedTuple):
    token: str
    gaps: dict


def test_every_page_is_on_the_list():
    found = pkgutil.iter_modules(bullheads.web.__path__, "bullheads.web.")
    modules = (importlib.import_module(module.name) for module in found)
    routes = (route for module in modules if hasattr(module, "router") for route in module.router.routes)
    paths = {route.path for route in routes if "GET" in getattr(route, "methods", ())}
    pages = {path for path in paths if not path.endswith(NO_PAGES) and "/games/{number}" not in path}
    assert pages == {"/" + page.partition("?")[0] for page in PAGES}


@pytest.mark.parametrize(
    ("markup", "fault"),
    [
        ("<p style='width: 500px'>Wide</p>", "html scrolls sideways by 148"),
        ("<p style='font-size: 11px'>Tiny</p>", '"Tiny" is 11.0 px'),
        ("<svg viewBox='0 0 200 40' width='100'><text y='20'>Shrunk</text></svg>", '"Shrunk" is 8.0 px'),
        ("<p style='margin-bottom: -1.8em'>Over</p><p>Under</p>", '"Over" overlaps "Under"'),
    ],
)
def test_the_check_notices_each_fault(device, markup, fault):
    page = device(screen=PHONE).page
    page.set_content(f"<!doctype html><meta name='viewport' content='width=device-width'><p>Fine</p>{markup}")
    assert layout_faults(page)[:1] == [fault]


@pytest.fixture(scope="module")
def site(shared_server):
    """A club of ten long names, with two reviewed games."""
    warm_up("expert")
    clients = [Client(shared_server.url, name) for name in LONG_NAMES]
    host = clients[0]
    club = Club(host, shared_server.database, "Donnerstags-Hornochsen")
    club.new_table(*clients, options={"deals": 1})
    club.do("seasons", name="2026", first_day="2026-01-01", last_day="2099-12-31")
    for seed in range(2):
        club.play(random_game(LONG_NAMES, seed=seed, deals=1))
    link = host.http.get(f"t/{club.code}/games/1/link").raise_for_status().text.removeprefix("g/")
    while host.http.get(f"g/{link}/review.json", timeout=60).status_code == 202:
        time.sleep(0.2)
    gaps = {"id": club.id, "code": club.code, "link": link, "shown": club.members()[LONG_NAMES[1]]}
    for client in clients:
        client.close()
    return Site(host.token, gaps)


def faults_of(visitor, site, pages, check):
    found = []
    for path in pages:
        page = visitor.go(path.format(**site.gaps)).page
        if path in ("t/{code}/tv", "t/{code}") and page.locator("#page").count():
            visitor.connected()
        expect(page.locator("main")).to_be_visible()
        found += [f"{path}: {fault}" for fault in check(page)]
        if page.locator("details").evaluate_all("all => all.map((node) => node.open = true).length"):
            found += [f"{path}, unfolded: {fault}" for fault in check(page)]
    return found


def faults_everywhere(device, site, check, **look):
    stranger = device(**look)
    stranger.allow_error("Failed to load resource: .* 404")
    chapters = [f"how-to-play#{name}" for name in VARIANTS]
    own, strangers = PAGES + chapters, FOR_A_STRANGER
    if stranger.language not in language_codes("studying"):
        # These are in English there, and test_languages_on_the_page.py opens each chapter.
        left_out = re.compile("strategy|advice|puzzle|review|#")
        own, strangers = ([path for path in paths if not left_out.search(path)] for paths in (own, strangers))
    found = faults_of(device(token=site.token, **look), site, own, check)
    return "\n".join(found + faults_of(stranger, site, strangers, check))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "screen"),
    [*((code, PHONE) for code in language_codes()), ("de", TALL_PHONE), ("de", LAPTOP), ("es", MONITOR)],
    ids=lambda value: value if isinstance(value, str) else value["viewport"]["width"],
)
def test_every_page_is_laid_out_well(device, site, language, screen):
    found = faults_everywhere(device, site, layout_faults, language=language, screen=screen)
    assert not found, found


@pytest.mark.slow
@pytest.mark.parametrize(("screen", "scheme"), [(PHONE, "dark"), (LAPTOP, "light")], ids=["phone", "laptop"])
def test_no_page_breaks_a_rule_of_axe(device, site, screen, scheme):
    found = faults_everywhere(device, site, violations, screen=screen, color_scheme=scheme)
    assert not found, found
