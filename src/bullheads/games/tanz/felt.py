"""What Tanz der Hornochsen adds to the messages that a table sends."""

from collections.abc import Iterator, Sequence

from bullheads.engine.cards import Cards
from bullheads.engine.events import Event
from bullheads.engine.rules import Rules
from bullheads.engine.scene import Scene
from bullheads.engine.view import View
from bullheads.games.felt import Felt, Fields
from bullheads.games.tanz import messages
from bullheads.games.tanz.rules import events
from bullheads.games.tanz.rules.board import COW, SPACES, Board
from bullheads.games.tanz.rules.scene import Prospect, choices_of, row_in_words
from bullheads.games.tanz.rules.turn import END, MARKS, most_to_keep
from bullheads.games.tanz.rules.view import TanzView
from bullheads.language import Language
from bullheads.text import Text


class TanzFelt(Felt):
    name = "tanz"
    huge_haul = 10

    def board(self, view: View, say: Language) -> messages.Game:
        view = TanzView.of(view)
        turn = view.this_turn
        marks = [messages.Mark(points=mark, reached=index < view.marks) for index, mark in enumerate(MARKS)]
        keeping = turn.cleared and view.waiting_for
        return {
            **self.before_turn(view, say),
            "double": turn.double,
            "open": bool(turn.order),
            "lane": _lane(view),
            "cleared": {"seat": view.waiting_for[0], "tiles": turn.cleared} if keeping else None,
            "draw": view.draw_size,
            "track": {"marks": marks, "end": END},
        }

    def before_turn(self, view: View, say: Language) -> messages.LastTurn:
        view = TanzView.of(view)
        return {"board": _board(view.board, say), "bought": view.this_turn.bought}

    def seat(self, view: View, seat: int) -> messages.Seat:
        return {"hand": view.hand_sizes[seat]}

    def scene(self, view: View) -> Scene:
        return choices_of(TanzView.of(view))

    def play(self, view: View, scene: Scene, say: Language) -> messages.Play:
        view = TanzView.of(view)
        assert view.seat is not None
        turn, owing = view.this_turn, view.seat in view.waiting_for
        standing = view.picks if owing else ()
        tiles = [choice.move.value for choice in scene.choices if choice.move.kind == "play"]
        picked = view.prospects(view.picks).values() if view.decision == "play" else ()
        keeping = owing and view.decision == "keep"
        return {
            "picks": [_preview(view, each, say) for each in picked],
            "previews": [_preview(view, view.prospects([*standing, tile])[tile], say) for tile in tiles],
            "owed": min(turn.picks - len(standing) - len(turn.shown_by(view.seat)), len(tiles)),
            "offers": [
                {"count": int(choice.move.value), "label": say(choice.label), "text": say(choice.preview)}
                for choice in scene.choices
                if choice.move.kind == "buy" and choice.preview
            ],
            "may_keep": most_to_keep(len(view.hand), len(turn.kept)) if keeping else 0,
            "may_stop": keeping and bool(turn.kept),
        }

    def haul(self, event: Event, rules: Rules) -> int:
        return event.points if isinstance(event, events.TileScored) else 0

    def event(self, event: Event, rules: Rules, say: Language) -> Fields:
        match event:
            case events.Bought(seat, count):
                return messages.BuyEvent(kind="buy", seat=seat, count=count)
            case events.PickedOpenly(seat, tile):
                return messages.PickEvent(kind="pick", seat=seat, card=tile)
            case events.TilesShown(shown):
                return messages.RevealEvent(kind="reveal", shown=[{"seat": s, "tile": t} for t, s in shown])
            case events.TilePlaced(seat, landing):
                return messages.PlaceEvent(
                    kind="place",
                    seat=seat,
                    card=landing.tile,
                    row=landing.row,
                    points=event.points if isinstance(event, events.TileScored) else None,
                    cow=(landing.before if landing.clears else landing.after).shows(COW),
                )
            case events.RowCleared(seat=seat, tiles=tiles, board=board, keeps=keeps):
                return messages.ClearEvent(
                    kind="clear", seat=seat, tiles=tiles, board=_board(board, say), keeps=keeps
                )
            case events.TileKept(seat, tile):
                return messages.KeepEvent(kind="keep", seat=seat, card=tile)
            case events.KeepingEnded(seat):
                return messages.DoneEvent(kind="done", seat=seat)
            case events.Drew(seat, count):
                return messages.DrawEvent(kind="draw", seat=seat, count=count)
        return messages.NewsEvent(kind="mark" if isinstance(event, events.MarkReached) else "end")

    def needs_words(self, event: Event) -> bool:
        """The eye can follow the tiles as they are shown, and to a plain space."""
        return not (event.routine or isinstance(event, events.TilesShown))

    def summary(
        self, view: View, names: Sequence[str], latest: Sequence[Event], ended_turn: Sequence[Event]
    ) -> Iterator[Text]:
        """Each thing as it happens, since a buy is no part of the last turn, and a keeper must know why."""
        for event in latest:
            own = isinstance(event, events.TilePlaced) and event.seat == view.seat
            if (own or self.needs_words(event)) and (
                sentence := event.sentence(view.rules, names, view.seat)
            ):
                yield sentence
        if ended_turn and view.decision:
            yield Text("The rows end in %(ends)s.", ends=", ".join(str(tiles[-1]) for tiles in view.rows))


def _board(board: Board, say: Language) -> messages.Board:
    rows = [
        _row(number, tiles, board.opens_after(row) == number, say)
        for row, (number, tiles) in enumerate(zip(board.numbers, board.rows, strict=True))
    ]
    return {"rows": rows, "next": _row(board.opens_after(None), (), False, say), "cow": board.shows(COW)}


def _row(number: int, tiles: Cards, reopens: bool, say: Language) -> messages.Row:
    label = row_in_words(number, tiles)
    if not tiles:
        label = Text("Next to open: %(row)s", row=label)
    elif reopens:
        label = Text("%(row)s. Once cleared, it opens again.", row=label)
    return {
        "number": number,
        "tiles": tiles,
        "spaces": SPACES[number],
        "reopens": reopens,
        "label": say(label),
    }


def _lane(view: TanzView) -> list[messages.Pick | None]:
    """By seat while they pick. Then lowest first, after a gap for each that has been placed."""
    turn, lane = view.this_turn, list[messages.Pick | None]()
    if view.decision != "play":
        lane += [{"seat": seat, "tile": tile} for tile, seat in turn.shown]
        return [None] * (turn.picks * view.rules.players - len(lane)) + lane
    for seat in turn.order or range(view.rules.players):
        tiles = [*turn.shown_by(seat), *[None] * view.hand_sizes[seat]][: turn.picks]
        lane += [{"seat": seat, "tile": tile} for tile in tiles]
        lane += [None] * (turn.picks - len(tiles))
    return lane


def _preview(view: TanzView, prospect: Prospect, say: Language) -> messages.Preview:
    landing = prospect.landing
    in_play = view.rows[landing.row][0] == landing.behind[0]
    return {
        "tile": landing.tile,
        "row": landing.row if in_play else None,
        "space": len(landing.behind),
        "points": prospect.points,
        "text": say(prospect.text),
    }
