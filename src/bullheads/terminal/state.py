"""What a seat has been told so far, and the moves that it can make from there."""

import time
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import NamedTuple, cast

from bullheads.engine.cards import Cards
from bullheads.engine.scene import Zone
from bullheads.engine.variants import VARIANTS, Variant
from bullheads.games import felt
from bullheads.games.felt import Card, Choice, Trace
from bullheads.screens import messages
from bullheads.screens.messages import Happening, TalkLine
from bullheads.screens.requests import Advice, LayOut
from bullheads.tables.state import pace
from bullheads.tables.state.play import MakeMove, StandIn
from bullheads.terminal.laying import Laid, as_moves, confirmation
from bullheads.terminal.seat import Heard
from bullheads.text import Text

_TURNS_KEPT, _LINES_KEPT = 8, 200


class Turn(NamedTuple):
    deal: int
    title: str
    zones: list[Zone]  # before it
    events: list[Happening]


class State:
    table: messages.Table  # once it is `known`

    def __init__(self) -> None:
        self.known = False
        self.you: messages.You | None = None
        self.faces: Mapping[str, messages.Face] = {}
        self.sheet: Sequence[Sequence[int]] = []
        self.zones: list[Zone] = []
        self.traces: dict[int, Trace] = {}  # each seat's latest
        self.turns: deque[Turn] = deque(maxlen=_TURNS_KEPT)
        self.talk: deque[TalkLine] = deque(maxlen=_LINES_KEPT)
        self.delay = self.problem = ""
        self.unconfirmed: MakeMove | None = None
        self.laid: Laid | None = None
        self._laying: tuple[tuple[object, ...], Sequence[Choice]] | None = None  # asked for, at that moment
        self._advice: messages.AdviceAnswer | None = None
        self._counter, self._heard_at = 0, 0.0

    @property
    def started(self) -> bool:
        return self.known and self.table["game"] is not None

    @property
    def playing(self) -> bool:
        return self.started and not self.game["result"]

    @property
    def game(self) -> messages.Game:
        """With the moves that are laid out, as are `play` and `zones`."""
        game = self.table["game"]
        assert game
        if not self.laid:
            return game
        return self.laid.layout["game"] | {"waiting_for": game["waiting_for"], "status": game["status"]}

    @property
    def variant(self) -> Variant:
        return VARIANTS[self.table["settings"]["variant"]]

    @property
    def names(self) -> list[str]:
        return [who["name"] for who in self.table["players"]]

    @property
    def play(self) -> messages.Play:
        if self.laid and self.laid.layout["complete"]:
            prompt = Text("Confirm your turn, or undo a move.")
            return self.laid.layout["play"] | {"pick": None, "prompt": str(prompt), "moves": [confirmation()]}
        return self.laid.layout["play"] if self.laid else self._own_play

    @property
    def _own_play(self) -> messages.Play:
        return (self.you and self.you["play"]) or {"hand": (), "pick": None, "prompt": None}

    @property
    def hand(self) -> Sequence[Card]:
        """With any extras, which all can see."""
        return next((zone.cards for zone in self.zones if zone.kind == "hand"), ())

    @property
    def person(self) -> int:
        return self.you["id"] if self.you else -1

    @property
    def seat(self) -> int | None:
        return self.you["seat"] if self.you else None

    @property
    def hosting(self) -> bool:
        return self.person == self.table["host"]

    @property
    def stood_in(self) -> bool:
        return self.playing and self.seat is not None and self.table["players"][self.seat]["stand_in"]

    @property
    def moment(self) -> tuple[object, ...]:
        game = self.known and self.table["game"]
        return (game["number"], game["deal"], game["turn"], game["decision"]) if game else ()

    @property
    def question(self) -> tuple[object, ...]:
        """Changes with each thing that is asked, of which a moment may have several."""
        return (*self.moment, tuple(self.play["hand"]), len(self._laid_choices))

    @property
    def _laid_choices(self) -> Sequence[Choice]:
        return self.laid.choices if self.laid else ()

    @property
    def pool(self) -> Zone | None:
        return next((zone for zone in self.zones if zone.kind == "pool"), None)

    @property
    def choices(self) -> list[Choice]:
        """In the order of the hand. A pick can be changed, so there may be choices when nothing is asked."""
        places: dict[Card | None, int] = {card: place for place, card in enumerate(self.hand)}
        moves = self.play.get("moves", []) if self.playing and not self.table["paused"] else []
        return sorted(moves, key=lambda choice: places.get(choice["card"], len(places)))

    @property
    def asked(self) -> bool:
        return bool(self.choices and self.play["prompt"]) and not self.busy

    @property
    def busy(self) -> bool:
        return bool(self.unconfirmed or self._laying)

    @property
    def pick(self) -> Card | None:
        move = self.unconfirmed
        kind = move and self.variant.moves[move.kind]
        return move.value if move and kind and kind.secret and not kind.laid else self.play["pick"]

    @property
    def advice(self) -> messages.Advice | None:
        """The coach's answer, unless the table has moved on since."""
        found = self._advice
        if not found or (found["game"], found["deal"], found["turn"], found["decision"]) != self.moment:
            return None
        if found["laid"] != [*map(asdict, self.ask_coach().laid)] or not self.table["coach"]:
            return None
        return found if bool(found["hints"]) == any(each != confirmation() for each in self.choices) else None

    @property
    def seconds_left(self) -> int | None:
        if not (clock := self.known and self.table["clock"]):
            return None
        passed = max(time.monotonic() - self._heard_at, clock["starts_in"])
        return max(round(clock["ends_in"] - passed), 0)

    @property
    def time_left(self) -> str | None:
        if (left := self.seconds_left) is None:
            return None
        if self.table["slow"] and left >= pace.MINUTE:
            return str(Text("Time left: %(time)s", time=pace.in_words(left)))
        label = Text("Seconds left")
        return f"{label}: {left}"

    def points(self, bulls: int) -> int:
        """What they do to a total."""
        return -bulls if self.table["settings"]["count_down"] else bulls

    def move(self, choice: Choice) -> MakeMove | LayOut:
        if self.laid and self.laid.layout["complete"]:
            return self._make(self.laid.choices)
        if self.variant.moves[choice["kind"]].laid:
            return self._lay([*self._laid_choices, choice])
        return self._make([*self._laid_choices, choice])

    def undo(self) -> LayOut | None:
        """Take back the move that was laid out last."""
        if earlier := self._laid_choices[:-1]:
            return self._lay(earlier)
        self._show(None)
        return None

    def ask_coach(self) -> Advice:
        return Advice(as_moves(self._laid_choices))

    def _lay(self, choices: Sequence[Choice]) -> LayOut:
        self._laying = self.moment, choices
        return LayOut(as_moves(choices))

    def _make(self, choices: Sequence[Choice]) -> MakeMove:
        assert self.you and self.seat is not None
        self._counter, game = max(self._counter, self.you["counter"]) + 1, self.game
        where = (self.seat, game["number"], game["deal"], game["turn"])
        first, *then = as_moves(choices)
        self.unconfirmed = MakeMove(*where, first.kind, self._counter, first.value, first.on, then)
        return self.unconfirmed

    def take_back(self) -> StandIn:
        return StandIn(self.person, on=False)

    def witness(self, event: Happening) -> None:
        """Follow one of a message's events. They come before `hear`, which brings the table after them."""
        if not self.started:
            return
        if not self.turns or self.turns[-1].title != self.game["progress"]:
            self.turns.append(Turn(self.game["deal"], self.game["progress"], self._zones(self._own_play), []))
        self.turns[-1].events.append(event)
        self.traces |= {trace["seat"]: trace for trace in event.get("traces", ())}
        for index, zone in event.get("changed", {}).items():
            self.zones[int(index)] = _zone(zone)

    def hear(self, message: Heard) -> MakeMove | LayOut | None:
        """Gives the request that follows from it, if there is one."""
        question, made = self.question, self._moves_made
        self._note(message)
        if message["type"] in ("table", "picks"):
            still_open = self.moment == question[: len(self.moment)] and self._moves_made == made
            self._show(self.laid if self.playing and still_open else None)
        if self.question != question:
            self._advice = None
        if message["type"] in ("ok", "error") and message.get("of", "lay_out") == "lay_out":
            return self._heard_layout(
                message if message["type"] == "ok" and message["of"] == "lay_out" else None
            )
        # Someone else has changed the table under the layout.
        return (
            self._lay(self.laid.choices)
            if message["type"] == "table" and self.laid and not self.busy
            else None
        )

    @property
    def _moves_made(self) -> tuple[int, bool] | None:
        """Changes when this seat moves, here or elsewhere, or a stand-in finishes its turn."""
        game = self.known and self.table["game"]
        return (self.you["counter"], self.seat in game["waiting_for"]) if self.you and game else None

    def _heard_layout(self, layout: messages.Layout | None) -> MakeMove | None:
        asked, self._laying = self._laying, None
        if not (asked and layout) or asked[0] != self.moment:
            return None
        laid = Laid(asked[1], layout)
        if laid.needs_no_confirming:
            return self._make(laid.choices)
        self._show(laid)
        return None

    def _show(self, laid: Laid | None) -> None:
        self.laid = laid
        self.zones = self._zones(self.play)

    def _zones(self, play: messages.Play) -> list[Zone]:
        return [*map(_zone, play.get("zones", self.game["scene"]["zones"]))] if self.started else []

    def _note(self, message: Heard) -> None:
        if message["type"] == "table":
            self._new_table(message)
        elif message["type"] == "picks" and (game := self.table["game"]):
            game = game | {"waiting_for": message["waiting_for"], "status": message["status"]}
            self.table = self.table | {"game": game}
            self.you = message.get("you") or self.you
        elif message["type"] == "talk":
            self.talk.extend(self.unheard(message))
        elif message["type"] == "delay":
            self.delay = message["text"]
        elif message["type"] == "error":
            self.problem = message["text"]
        elif message["type"] == "ok" and message["of"] == "advice":
            self._advice, self.problem = message, ""
        # An error about a request that was not read names no request.
        answers = message["type"] in ("ok", "error") and self.unconfirmed
        if answers and ("of" not in message or message.get("counter") == answers.counter):
            self.unconfirmed = None

    def unheard(self, talk: messages.TalkMessage) -> list[TalkLine]:
        """Recent lines come again with every connection."""
        return [line for line in talk["lines"] if not self.talk or line["number"] > self.talk[-1]["number"]]

    def _new_table(self, message: messages.TableMessage) -> None:
        before, drafting = self.moment, self.pool
        self.table, self.you, self.known = message["table"], message["you"], True
        self.faces = message.get("faces", self.faces)
        self.sheet = message.get("sheet", self.sheet)
        self.zones = self._zones(self._own_play)
        self._heard_at = time.monotonic()
        if self.moment[:1] != before[:1]:
            self.turns.clear()
        if self.moment[:2] != before[:2] or (drafting and not self.pool):
            self.traces.clear()
        if self.moment != before:
            self.problem = ""


def _zone(sent: felt.Zone) -> Zone:
    cards, notes = cast(Cards, tuple(sent["cards"])), tuple(sent["notes"])
    lying = cards, sent["hidden"], sent["free"], sent["seat"]
    return Zone(sent["kind"], sent["label"], *lying, notes, sent["name"], tuple(sent["marks"]))
