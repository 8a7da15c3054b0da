"""Retake the README's picture: `python tools/screenshots.py`, in the environment that the tests use."""

import base64
import os
import shutil
import sys
import tempfile
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from bullheads import Game, make_bot, to_record

ROOT = Path(__file__).resolve().parent.parent
NAMES = ["Red", "Blue", "Angus", "Jersey", "Dexter", "Zebu"]
DEVICES = [(1440, 900, "light", "fox"), (390, 844, "dark", "penguin")]
FRAME = """<body style="margin:0;padding:24px;display:flex;gap:24px;align-items:center;background:#dfe6e1">
<style>img {{ border: 8px solid #1f2b29; border-radius: 20px }}</style>
<img width=1120 src="data:image/png;base64,{}"><img width=324 src="data:image/png;base64,{}">"""


def game_in_progress() -> Game:
    rng, bot = Random(11), make_bot("casual", 1)
    game = Game.new("classic", NAMES)
    while (game.deal_number, game.turn) != (2, 3):
        game = game.deal(rng) if game.needs_deal else game.play(bot.choose(game.view(game.waiting_for[0])))
    return game


def main(database: Path) -> None:
    sys.path.insert(0, str(ROOT / "tests"))
    from support.rigging import rig
    from support.server import Server

    table = rig(f"sqlite:///{database}", to_record(game_in_progress()), bots=range(2, len(NAMES)))
    with Server(database) as server, sync_playwright() as playwright:
        chromium = os.environ.get("BULLHEADS_CHROMIUM") or shutil.which("chromium")
        browser = playwright.chromium.launch(
            executable_path=chromium, args=["--disable-background-networking"]
        )
        pages = []
        for token, (width, height, scheme, avatar) in zip(table.tokens, DEVICES, strict=False):
            size = {"width": width, "height": height}
            context = browser.new_context(viewport=size, color_scheme=scheme, device_scale_factor=2)
            context.add_cookies([{"name": "bullheads_token", "value": token, "url": server.url}])
            context.request.post(f"{server.url}me/avatar", form={"avatar": avatar})
            pages.append(context.new_page())
            pages[-1].goto(f"{server.url}t/{table.code}")
        cards = [page.locator("#hand [aria-disabled=false]") for page in pages]
        for _ in range(2):
            for hand in cards:
                hand.last.dblclick()
            for page in pages:
                page.get_by_text("Tap the table").wait_for()
            for page in pages:
                page.get_by_text("Pick a card").first.wait_for()
        pages[0].get_by_role("button", name="Menu").click()
        pages[0].get_by_role("dialog").get_by_role("checkbox", name="coach").check()
        pages[0].keyboard.press("Escape")
        pages[0].get_by_text("to take a row").first.wait_for(timeout=300_000)  # it may have to compile
        cards[0].first.click()
        cards[1].last.click()
        pages[0].wait_for_timeout(6000)  # for the notice to go
        frame = browser.new_page(viewport={"width": 1548, "height": 764})
        frame.set_content(FRAME.format(*(base64.b64encode(page.screenshot()).decode() for page in pages)))
        frame.screenshot(path=ROOT / "docs" / "table.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder) / "games.db")
