"""QR codes."""

import io
from functools import lru_cache

import segno


def qr_rows(link: str) -> list[str]:
    """Rows of 0 and 1, for a page to draw. So a private link is never in the address of a picture."""
    return ["".join(map(str, row)) for row in segno.make(link, micro=False).matrix]


@lru_cache(maxsize=256)  # every page load asks, and drawing one holds up all tables for some milliseconds
def qr_image(link: str) -> bytes:
    image = io.BytesIO()
    segno.make(link, micro=False).save(image, kind="svg", border=3, light="#fff", omitsize=True)
    return image.getvalue()
