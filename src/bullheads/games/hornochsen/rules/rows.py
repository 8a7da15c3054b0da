"""Where cards go. A row is its number cards, with its end last, and its specials lie beside it."""

from bullheads.engine.cards import Card, Cards
from bullheads.engine.moves import Move, move_maker

ROW_LENGTH = 4  # the next number card takes the row
TURN_LENGTH = 3


def landing(rows: tuple[Cards, ...], card: Card) -> int:
    """The index of the row with the highest end below a number card, or else with the highest end of all."""
    ends = [row[-1] for row in rows]
    return ends.index(max([end for end in ends if end < card] or ends))


def row_of(rows: tuple[Cards, ...], move: Move) -> int:
    """The index of the row that a legal play goes to."""
    return landing(rows, move.value) if move.on is None else [row[-1] for row in rows].index(move.on)


def special_plays(
    seat: int, specials: Cards, rows: tuple[Cards, ...], row_specials: tuple[Cards, ...]
) -> list[Move]:
    play = move_maker(seat, "play")
    return [
        play(special, row[-1])
        for special in specials
        for row, lying in zip(rows, row_specials, strict=True)
        if special not in lying
    ]


def turn_moves(seat: int, hand: Cards, specials: list[Move], has_played: bool) -> tuple[Move, ...]:
    """The legal moves of the seat whose turn it is: its numbers, its specials, and the end of its turn."""
    plays = (*map(move_maker(seat, "play"), hand), *specials)
    return (*plays, move_maker(seat, "done")()) if has_played else plays
