"""What no page may do in any language: scroll sideways, print text over text, or set it too small."""

from pathlib import Path

SMALLEST_TEXT = 12  # pixels, as drawn

_SCRIPT = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")


def layout_faults(page):
    return page.evaluate(_SCRIPT, SMALLEST_TEXT)
