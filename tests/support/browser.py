"""Chromium, and people who use it as players do: by the names of the controls."""

import json
import os
import re
import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from bullheads.text import translations

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
TALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 844}}
LAPTOP = {"viewport": {"width": 1280, "height": 720}}
LAN_NAME = "cards.test"  # leads to loopback, but is no secure context as localhost is
PATIENCE_MS = 20_000

_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--no-proxy-server",
    "--disable-gpu",
    # This replaces Playwright's list. The first two, the address bar's, double the cost of a new context.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,DialMediaRouteProvider,"
    "GlobalMediaControls,HttpsUpgrades,LensOverlay,MediaRouter,OptimizationHints,PaintHolding,"
    "AimEnabled,NetworkTimeServiceQuerying,PreconnectToSearch,HttpsFirstBalancedModeAutoEnable,"
    "AvoidCorsURLLoaderRestartOnRedirect,RenderDocument,ThirdPartyStoragePartitioning,Translate",
    f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)
_REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
  console.error(`Refused by ${event.violatedDirective}: ${event.blockedURI}`))"""

_SETTLE_AT_ONCE = """const sheet = new CSSStyleSheet();
  sheet.replaceSync("[data-settling] { pointer-events: auto !important; opacity: 1 !important }");
  document.adoptedStyleSheets = [sheet]"""

# Names what the page asks of its player, or is null while it asks nothing.
_TASK = """() => {
  const shown = (selector) => document.querySelector(selector)?.checkVisibility({visibilityProperty: true});
  if (shown("#result") && document.querySelector("#result-title").textContent === GAME_OVER) return "over";
  if (!document.title.startsWith(YOUR_MOVE)) return null;
  const offers = {row: "[data-take]", keep: "[data-keep]", draft: "[data-draft]"};
  const kind = Object.keys(offers).find((kind) => shown(offers[kind])) ?? "play";
  return `${kind} in ${document.querySelector("#progress").textContent}`;
}"""


def task_script(language="en"):
    over, move = (json.dumps(translations(language).gettext(words)) for words in ("Game over", "Your move"))
    return _TASK.replace("GAME_OVER", over).replace("YOUR_MOVE", move)


def executable():
    """The Chromium to use, or None for Playwright's own."""
    return os.environ.get("BULLHEADS_CHROMIUM") or next(filter(None, map(shutil.which, _BROWSERS)), None)


def launch(chromium, *flags):
    expect.set_options(timeout=PATIENCE_MS)
    return chromium.launch(executable_path=executable(), args=[*FLAGS, *flags])


def own_server(**options):
    """Marks a test that gets a server to itself, started with these options."""
    return pytest.mark.parametrize("server", [options], indirect=True, ids=["own"])


class Device:
    """A browser profile with one page in use. It notes each error, and each request to another site.

    New controls let taps through for a moment. That is turned off, to save time, unless `guarded`.
    """

    def __init__(
        self,
        browser,
        url,
        *,
        screen=LAPTOP,
        speed="instant",
        token=None,
        language="en",
        guarded=False,
        **options,
    ):
        self.url, self.language = url, language
        self._complaints, self._allowed = [], []
        preferences = json.dumps({"speed": speed})
        cookie = {"name": "bullheads_token", "value": token, "url": url, "httpOnly": True}
        # Without a graphics card, even a blinking dot keeps a core busy.
        options.setdefault("reduced_motion", "reduce" if speed == "instant" else "no-preference")
        self.context = browser.new_context(locale=language, **screen, **options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_cookies([cookie] if token else [])
        self.context.add_init_script(
            f"""if (location.protocol.startsWith("http")) {{
              localStorage.bullheads ??= {json.dumps(preferences)};
              {_REPORT_VIOLATIONS};
              {"" if guarded else _SETTLE_AT_ONCE};
            }}"""
        )
        self.context.on("console", lambda said: said.type == "error" and self._complaints.append(said.text))
        self.context.on("weberror", lambda thrown: self._complaints.append(str(thrown.error.stack)))
        self.context.on("request", self._check_address)
        self.context.on("page", lambda page: page.on("websocket", self._check_address))
        self.page = self.context.new_page()

    def _check_address(self, request):
        if urlsplit(request.url).netloc != urlsplit(self.url).netloc:
            self._complaints.append(f"A request left the server: {request.url}")

    def allow_error(self, pattern):
        self._allowed.append(pattern)

    def close(self):
        """Returns what went wrong."""
        self.context.close()
        return [text for text in self._complaints if not any(re.search(p, text) for p in self._allowed)]

    def say(self, english):
        """A message in this person's language, with its gaps unfilled."""
        return translations(self.language).gettext(english)

    def pattern(self, *english):
        """Matches text that begins with one of these messages, in this person's language."""
        either = "|".join(re.sub(r"%\\\(\w+\\\)s", ".+", re.escape(self.say(each))) for each in english)
        return re.compile(f"^(?:{either})")

    @property
    def _task(self):
        return task_script(self.language)

    def go(self, path=""):
        self.page.goto(self.url + path)
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def heading(self, name):
        return self.page.get_by_role("heading", name=name, exact=True)

    def box(self, name):
        return self.page.get_by_role("textbox", name=name, exact=True)

    def text(self, text):
        return self.page.get_by_text(text).filter(visible=True).first

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def host(self, name):
        """Open a table from the first page, and return its code."""
        self.go().box(self.say("Your name")).fill(name)
        self.press(self.say("Host a table"))
        self.connected()
        return self.page.url.rpartition("/")[2]

    def choose_language(self, code):
        self.page.locator(".languages summary").click()
        self.page.locator(f".languages [value={code}]").click()
        self.language = code

    def open_options(self):
        """The lobby keeps them folded away."""
        self.page.locator("#table-options > summary").click()

    def join(self, code, name):
        self.go(f"t/{code}").box(self.say("Your name")).fill(name)
        self.press(self.say("Join"))
        return self.connected()

    def connected(self):
        expect(self.page.locator("#lobby:not([hidden]), #game:not([hidden])")).to_be_visible()
        return self

    @property
    def hand(self):
        return self.page.get_by_role("group", name=self.say("Your hand")).get_by_role("button")

    @property
    def row_buttons(self):
        takes = (f"Take row %(row)s, %(num)s {noun}" for noun in ("bull", "flag"))
        forms = [translations(self.language).ngettext(one, f"{one}s", n) for one in takes for n in (1, 2, 5)]
        return self.page.get_by_role("button", name=self.pattern(*forms, "Add to row %(row)s"))

    @property
    def keep_buttons(self):
        return self.page.get_by_role("button", name=re.compile(r"^Keep \d"))

    @property
    def draft_buttons(self):
        return self.page.get_by_role("button", name=re.compile(r"^Draft \d+$"))

    @property
    def progress(self):
        return self.page.locator("#progress")

    def card(self, number):
        return self.hand.and_(
            self.page.get_by_role("button", name=re.compile(rf"^(Joker )?{number}, \d (bull|flag)s?$"))
        )

    def cards(self):
        return self.hand.evaluate_all("all => all.map((button) => parseInt(button.ariaLabel))")

    def rows(self):
        return self.page.locator("#rows > li").evaluate_all(
            """rows => rows.map((row) => [...row.querySelectorAll(".slot > bull-card")]
                 .map((card) => Number(card.getAttribute("number"))))"""
        )

    def totals(self):
        return [
            int(total.replace("−", "-")) for total in self.page.locator("#seats .total").all_text_contents()
        ]

    def seat(self, name):
        return self.page.locator("#seats > li").filter(has=self.page.get_by_text(name, exact=True))

    def play(self, number):
        self.card(number).click()
        self.press(f"Play {number}")

    def at_turn(self, turn):
        """Wait until the page asks for that turn's card."""
        self.page.wait_for_function(f"() => /^play in .*turn {turn}$/i.test(({self._task})())")
        return self

    def task(self, *, wait=False):
        """`play`, `row`, `keep` or `draft` with its turn; `over`; or None."""
        return (
            self.page.wait_for_function(self._task).json_value() if wait else self.page.evaluate(self._task)
        )

    def done_with(self, task):
        self.page.wait_for_function(f"(task) => ({self._task})() !== task", arg=task)

    def act(self, task):
        if task.startswith("play"):
            self.hand.first.dblclick()
        else:
            offers = {"row": self.row_buttons, "keep": self.keep_buttons, "draft": self.draft_buttons}
            offers[task.split()[0]].first.click()
        self.done_with(task)

    def watch(self, selector):
        """Start noting what is put into an element. Returns a function that gives the texts so far."""
        texts = self.page.locator(selector).evaluate_handle(
            """(node) => {
              const texts = [];
              const note = (changes) => changes.flatMap(({addedNodes}) => [...addedNodes])
                .forEach(({textContent}) => texts.push(textContent));
              new MutationObserver(note).observe(node, {childList: true});
              return texts;
            }"""
        )
        return texts.json_value

    def watch_motion(self):
        """Start counting animations. Returns a function that gives their number so far."""
        seen = self.page.evaluate_handle(
            """() => {
              const seen = new Set();
              const animate = Element.prototype.animate;
              Element.prototype.animate = function (...given) {
                seen.add(given);
                return animate.apply(this, given);
              };
              for (const name of ["animationstart", "transitionrun"]) {
                addEventListener(name, (event) => seen.add(event));
              }
              return seen;
            }"""
        )
        return lambda: seen.evaluate("(seen) => seen.size")


def play_to_the_end(*players):
    """Everyone plays their lowest card and takes the first row or card offered."""
    playing = list(players)
    while playing:
        for player in playing.copy():
            task = player.task(wait=len(players) == 1)
            if task == "over":
                expect(player.heading(player.say("Game over"))).to_be_visible()
                playing.remove(player)
            elif task:
                player.act(task)
            else:
                player.page.wait_for_timeout(20)  # between looks, so that the others get the processor
