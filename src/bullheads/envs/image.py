"""A game as pixels, with the same content as its text."""

import numpy as np

from bullheads.engine.cards import Deck
from bullheads.engine.game import Game
from bullheads.envs.picture import Line, heading, seat_lines, table_lines
from bullheads.extras import needing
from bullheads.games.rows.sim.state import Array

with needing("rl"):
    from PIL import Image, ImageDraw, ImageFont

# In pixels. Video encoders want sides that are multiples of 16.
_LINE, _PLACE, _LABEL, _MARGIN, _GAP = 48, 32, 208, 16, 3
_FEWEST_PLACES = 12
_FELT, _FACE, _INK, _BULLS = "#1f5c45", "#fdfaf1", "#27302f", "#c5382d"
_FONT = ImageFont.load_default(15)


def image(game: Game) -> Array:
    """Its size follows from the rules alone, as the frames of a video need."""
    rules = game.rules
    places = max(rules.variant.hand_size, _FEWEST_PLACES)
    pool_lines = -(-len(rules.deck.cards) // places) if rules.variant.draft else 0
    first_seat = 1 + max(len(rules.variant.row_lengths), pool_lines)
    size = (_LABEL + places * _PLACE + _MARGIN, (first_seat + rules.players) * _LINE + _MARGIN)
    canvas = Image.new("RGB", size, _FELT)
    pen = ImageDraw.Draw(canvas)
    table = [
        ("" if first else label, cards[first : first + places])
        for label, cards in table_lines(game)
        for first in range(0, len(cards), places)
    ]
    for number, line in (*enumerate([(heading(game), ()), *table]), *enumerate(seat_lines(game), first_seat)):
        _draw_line(pen, rules.deck, line, number * _LINE, places)
    return np.array(canvas)


def _draw_line(pen: ImageDraw.ImageDraw, deck: Deck, line: Line, top: int, places: int) -> None:
    label, cards = line
    pen.text((_MARGIN, top + _LINE / 2), label, _FACE, _FONT, "lm")
    width = _PLACE * places / max(places, len(cards))  # a hand can grow in Take A Number
    for place, card in enumerate(cards):
        left = _LABEL + place * width
        middle = left + (width - _GAP) / 2
        pen.rounded_rectangle((left, top + _GAP, left + width - _GAP, top + _LINE - _GAP), 4, _FACE)
        pen.text((middle, top + 16), str(card), _INK, _FONT, "mm")
        pen.text((middle, top + 34), str(deck.bulls(card)), _BULLS, _FONT, "mm")
