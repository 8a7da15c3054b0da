"""A view of Tanz der Hornochsen as zones of tiles and labelled moves."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from bullheads.engine.cards import Card
from bullheads.engine.moves import Move
from bullheads.engine.scene import Choice, Scene, Zone
from bullheads.engine.themes import Points, Themed
from bullheads.games.tanz.rules.board import COW, ROWS_IN_PLAY, SPACES, Board, Landing, Space
from bullheads.games.tanz.rules.turn import counted_tiles, most_to_keep, picking_moves
from bullheads.text import Plural, Text, joined, whole

if TYPE_CHECKING:
    from bullheads.games.tanz.rules.view import TanzView


class Prospect(NamedTuple):
    landing: Landing
    points: int  # negative under a cow

    @property
    def text(self) -> Text:
        landing, theme, points = self.landing, Points(), abs(self.points)
        facts = {"tile": landing.tile, "end": landing.behind[-1], "row": landing.number}
        if landing.clears:
            if self.points < 0:
                return Themed(
                    "%(tile)s would clear row %(row)s and take %(num)s [bulls] off.", theme, points, **facts
                )
            return Themed(
                "%(tile)s would clear row %(row)s and cost %(num)s [bulls].", theme, points, **facts
            )
        if self.points < 0:
            return Themed(
                "%(tile)s would follow %(end)s and take %(num)s [bulls] off.", theme, points, **facts
            )
        if self.points:
            return Themed("%(tile)s would follow %(end)s and cost %(num)s [bulls].", theme, points, **facts)
        if landing.space == COW:
            return Text("%(tile)s would follow %(end)s and cover a cow.", **facts)
        return Text("%(tile)s would follow %(end)s and cost nothing.", **facts)


def scene_of(view: "TanzView") -> Scene:
    offered = choices_of(view)
    return Scene(tuple(_zones(view)), offered.choices, offered.prompt, _note(view))


def choices_of(view: "TanzView") -> Scene:
    """The scene's choices and prompt alone. Once the seat's secret picks are complete, it can start anew."""
    if view.seat in view.waiting_for:
        return Scene((), tuple(_choice(view, move, view.picks) for move in view.legal_moves), _prompt(view))
    anew = picking_moves(view.seat, view.hand, (), 0) if view.picks and view.seat is not None else ()
    return Scene((), tuple(_choice(view, move, ()) for move in anew))


def row_zone(board: Board, row: int) -> Zone:
    number, spaces = board.numbers[row], board.uncovered(row)
    label = Text("Row %(row)s", row=number)
    if board.shows(COW):
        spaces = tuple(-space if isinstance(space, int) else space for space in spaces)
    return Zone(
        "row",
        label,
        board.rows[row],
        free=len(spaces),
        notes=(_ahead(spaces),),
        name=str(number),
        marks=tuple(_space_name(space) if space else "" for space in spaces),
        pictures=tuple("" if isinstance(space, int) else f"tanz/{space}" for space in spaces),
    )


def row_in_words(number: int, tiles: Sequence[Card]) -> Text:
    """For those who cannot see it."""
    spaces = SPACES[number][len(tiles) :]
    parts = [", ".join(map(str, tiles)), _ahead(spaces) if spaces else ""]
    if all(parts):
        return Text("Row %(row)s: %(tiles)s, %(spaces)s", row=number, tiles=parts[0], spaces=parts[1])
    return Text("Row %(row)s: %(tiles)s", row=number, tiles=parts[0] or parts[1])


def _ahead(spaces: Sequence[Space]) -> Text:
    return Text("ahead: %(spaces)s", spaces=joined(*map(_space_name, spaces)))


def _space_name(space: Space) -> Text:
    if isinstance(space, int):
        return Text.rebuilt(whole(space), {})
    return Text("cow") if space == COW else Text("double")


def _zones(view: "TanzView") -> Iterator[Zone]:
    """The rows come first, so that a row's index is its zone's."""
    turn = view.this_turn
    yield from (row_zone(view.board, row) for row in range(ROWS_IN_PLAY))
    yield Zone("draw", Text("Draw pile"), hidden=view.draw_size, notes=(counted_tiles(view.draw_size),))
    for tile, seat in turn.shown:
        yield Zone("shown", Text("To be placed"), (tile,), seat=seat)
    for seat in view.waiting_for if turn.cleared else ():
        yield Zone("taken", Text("To keep from"), turn.cleared, seat=seat)
    for seat, size in enumerate(view.hand_sizes):
        notes: tuple[Text, ...] = (counted_tiles(size),)
        if seat != view.seat:
            yield Zone("held", Text("Hand"), hidden=size, seat=seat, notes=notes)
            continue
        if view.picks and view.pick is None:
            notes = (Text("picked: %(tiles)s", tiles=", ".join(map(str, view.picks))), *notes)
        yield Zone("hand", Text("Your hand"), view.hand, seat=seat, notes=notes)


def _choice(view: "TanzView", move: Move, beside: Sequence[Card]) -> Choice:
    tile = move.value
    if move.kind == "play":
        prospect = view.prospects([*beside, tile])[tile]
        landing = prospect.landing
        return Choice(
            move, Text("Play %(card)s", card=tile), prospect.text, landing.row, landing.clears, tile
        )
    if move.kind == "buy":
        count = int(move.value)
        label = Plural("Buy %(num)s tile", "Buy %(num)s tiles", count)
        return Choice(
            move,
            label,
            Plural("It costs %(num)s point, and is final.", "It costs %(num)s points, and is final.", count),
        )
    if move.kind == "keep":
        return Choice(move, Text("Keep %(card)s", card=tile), card=tile)
    return Choice(move, Text("Keep no more"))


def _prompt(view: "TanzView") -> Text:
    turn, seat = view.this_turn, view.seat
    assert seat is not None
    if view.decision == "keep":
        if turn.kept:
            return Text("Keep a second tile, or no more.")
        return Text("Keep one or two tiles.") if most_to_keep(len(view.hand)) > 1 else Text("Keep one tile.")
    if view.picks or turn.shown_by(seat):
        return Text("Pick your second tile.")
    if turn.double and len(view.hand) > 1:
        return Text("Pick two tiles, face up and final.") if turn.order else Text("Pick two tiles.")
    return Text("Pick a tile, face up and final.") if turn.order else Text("Pick a tile.")


def _note(view: "TanzView") -> Text | None:
    if view.decision != "play":
        return None
    if view.turn == 1:
        return Text("On this board of our own, a tile on a number costs that many points.")
    notes = []
    if view.this_turn.order:
        notes.append(Text("An open turn: picks are face up and final."))
    if view.this_turn.double:
        notes.append(Text("A double shows: everyone picks two tiles."))
    if view.board.shows(COW):
        notes.append(Text("A cow shows: numbers take points off."))
    return joined(*notes[:2]) if notes else None  # as many as fit a phone
