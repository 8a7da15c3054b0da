"""A game as pixels."""

from collections.abc import Iterable, Iterator
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from bullheads.engine import printing
from bullheads.engine.cards import Deck
from bullheads.engine.game import Game
from bullheads.engine.scene import Zone
from bullheads.envs.picture import agents
from bullheads.extras import needing

with needing("rl"):
    from PIL import Image, ImageDraw, ImageFont

# In pixels. The frames of a video need one size, whose sides are multiples of 16.
_WIDTH, _HEIGHT = 896, 672
_LINE, _PLACE, _LABEL, _NOTES, _MARGIN, _GAP = 48, 32, 192, 208, 16, 3
_PLACES = (_WIDTH - _LABEL - _NOTES) // _PLACE
_PILES_APART = 4
_FELT, _FACE, _INK, _BULLS = "#1f5c45", "#fdfaf1", "#27302f", "#c5382d"
_FONT = ImageFont.load_default(15)
_NOT_IN_FONT = str.maketrans("−×", "-x")


def image(game: Game) -> NDArray[np.uint8]:
    """A table with too many lines for the frame is drawn smaller."""
    view, names, zones = game.view(), agents(game), [*_gathered(printing.open_zones(game))]
    heights = [_LINE * (1 + max(len(zone.cards) - 1, 0) // _PLACES) for zone in zones]
    height = max(sum(heights) + 2 * _LINE, _HEIGHT)
    canvas = Image.new("RGB", (_WIDTH * height // _HEIGHT, height), _FELT)
    pen, top = ImageDraw.Draw(canvas), _LINE
    _write(pen, _MARGIN, 0, printing.heading(view))
    for zone, zone_height in zip(zones, heights, strict=True):
        _write(pen, _MARGIN, top, printing.label(zone, names))
        _draw_zone(pen, game.rules.deck, zone, top)
        top += zone_height
    _write(pen, _MARGIN, top, printing.totals(view, names))
    return np.array(canvas.resize((_WIDTH, _HEIGHT)))


def _gathered(zones: Iterable[Zone]) -> Iterator[Zone]:
    """Many piles share a line, where each shows only its top card."""
    for (kind, label, seat), group in groupby(zones, lambda zone: (zone.kind, str(zone.label), zone.seat)):
        alike = list(group)
        tops = tuple(card for zone in alike for card in zone.cards)
        piles = len(alike) > _PILES_APART and all(len(zone.cards) == 1 and not zone.free for zone in alike)
        yield from [Zone(kind, label, tops, seat=seat)] if piles else alike


def _draw_zone(pen: ImageDraw.ImageDraw, deck: Deck, zone: Zone, top: int) -> None:
    for place, card in enumerate(zone.cards):
        left, upper = _LABEL + place % _PLACES * _PLACE, top + place // _PLACES * _LINE
        middle = left + (_PLACE - _GAP) / 2
        pen.rounded_rectangle((left, upper + _GAP, left + _PLACE - _GAP, upper + _LINE - _GAP), 4, _FACE)
        pen.text((middle, upper + 16), str(card), _INK, _FONT, "mm")
        pen.text((middle, upper + 34), str(deck.bulls(card) or ""), _BULLS, _FONT, "mm")
    _write(pen, _LABEL + min(len(zone.cards) + zone.free, _PLACES) * _PLACE + _GAP, top, printing.notes(zone))


def _write(pen: ImageDraw.ImageDraw, left: int, top: int, text: str) -> None:
    pen.text((left, top + _LINE / 2), text.translate(_NOT_IN_FONT), _FACE, _FONT, "lm")
