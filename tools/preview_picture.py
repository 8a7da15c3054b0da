"""Redraw the picture that chat apps show for a link, from the first page's own cards.

Run `python tools/preview_picture.py`, in the environment that the tests use.
"""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parent.parent
# Some apps crop it to a square around its middle. It has no sentence, as it serves every language.
STYLE = """.hero { --card: 188px; position: fixed; inset: 0; z-index: 9; border-radius: 0 }
.hero p { display: none }"""


def main(database: Path) -> None:
    sys.path.insert(0, str(ROOT / "tests"))
    from support.browser import launch
    from support.server import Server

    with Server(database) as server, sync_playwright() as playwright, launch(playwright.chromium) as browser:
        page = browser.new_page(viewport={"width": 1200, "height": 630}, bypass_csp=True)
        page.goto(server.url + "clubs")  # any page with the fan of cards
        page.add_style_tag(content=STYLE)
        picture = Image.open(io.BytesIO(page.screenshot(animations="disabled")))
    picture.save(ROOT / "src/bullheads/web/static/art/preview.png", optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder) / "games.db")
