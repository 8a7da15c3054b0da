"""Draw the home-screen icons from `static/art/icon.svg`. It needs the Chromium that the tests use."""

import os
from pathlib import Path

from playwright.sync_api import sync_playwright

ART = Path(__file__).resolve().parent.parent / "src" / "bullheads" / "web" / "static" / "art"
# Pixels, and the share of them that the drawing fills. Phones round off or cut away a margin themselves.
ICONS = {"192": (192, None), "512": (512, None), "180": (180, 0.9), "maskable": (512, 0.7)}
GROUND = "#1d5c4e"

if __name__ == "__main__":
    drawing = (ART / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=os.environ.get("BULLHEADS_CHROMIUM")).new_page()
        for name, (size, share) in ICONS.items():
            page.set_viewport_size({"width": size, "height": size})
            style = f"""body {{ margin: 0; background: {GROUND if share else "none"} }}
                svg {{ position: fixed; inset: 0; scale: {share or 1} }}"""
            page.set_content(f"<style>{style}</style>{drawing}")
            page.screenshot(path=ART / f"icon-{name}.png", omit_background=True)
