"""What a seat has been told so far, and the moves that it can make from there."""

import time
from collections import deque
from collections.abc import Mapping, Sequence
from typing import NamedTuple, cast

from bullheads.engine.cards import Cards
from bullheads.engine.scene import Zone
from bullheads.engine.variants import VARIANTS, Variant
from bullheads.games import felt
from bullheads.games.felt import Card, Choice, Trace
from bullheads.screens import messages
from bullheads.screens.messages import Happening, TalkLine
from bullheads.tables.state.play import MakeMove, StandIn
from bullheads.terminal.seat import Heard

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
        self._advice: messages.Advice | None = None
        self._counter, self._heard_at = 0, 0.0

    @property
    def started(self) -> bool:
        return self.known and self.table["game"] is not None

    @property
    def playing(self) -> bool:
        return self.started and not self.game["result"]

    @property
    def game(self) -> messages.Game:
        assert self.table["game"]
        return self.table["game"]

    @property
    def variant(self) -> Variant:
        return VARIANTS[self.table["settings"]["variant"]]

    @property
    def names(self) -> list[str]:
        return [who["name"] for who in self.table["players"]]

    @property
    def play(self) -> messages.Play:
        return (self.you and self.you["play"]) or {"hand": (), "pick": None, "prompt": None}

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
    def pool(self) -> Zone | None:
        return next((zone for zone in self.zones if zone.kind == "pool"), None)

    @property
    def choices(self) -> list[Choice]:
        """In the order of the hand. A pick can be changed, so there may be choices when nothing is asked."""
        places: dict[Card | None, int] = {card: place for place, card in enumerate(self.play["hand"])}
        moves = self.play.get("moves", []) if self.playing and not self.table["paused"] else []
        return sorted(moves, key=lambda choice: places.get(choice["card"], len(places)))

    @property
    def asked(self) -> bool:
        return bool(self.choices and self.play["prompt"]) and not self.unconfirmed

    @property
    def pick(self) -> Card | None:
        move = self.unconfirmed
        return move.value if move and self.variant.moves[move.kind].secret else self.play["pick"]

    @property
    def advice(self) -> messages.Advice | None:
        """The coach's answer, unless the table has moved on since."""
        found = self._advice
        if not found or (found["game"], found["deal"], found["turn"], found["decision"]) != self.moment:
            return None
        return found if self.table["coach"] and bool(found["hints"]) == bool(self.choices) else None

    @property
    def seconds_left(self) -> int | None:
        if not (clock := self.known and self.table["clock"]):
            return None
        passed = max(time.monotonic() - self._heard_at, clock["starts_in"])
        return max(round(clock["ends_in"] - passed), 0)

    def points(self, bulls: int) -> int:
        """What they do to a total."""
        return -bulls if self.table["settings"]["count_down"] else bulls

    def move(self, choice: Choice) -> MakeMove:
        assert self.you and self.seat is not None
        self._counter, game = max(self._counter, self.you["counter"]) + 1, self.game
        where = (self.seat, game["number"], game["deal"], game["turn"])
        self.unconfirmed = MakeMove(*where, choice["kind"], self._counter, choice["value"] or 0, choice["on"])
        return self.unconfirmed

    def take_back(self) -> StandIn:
        return StandIn(self.person, on=False)

    def witness(self, event: Happening) -> None:
        """Follow one of a message's events. They come before `hear`, which brings the table after them."""
        if not self.started:
            return
        if not self.turns or self.turns[-1].title != self.game["progress"]:
            self.turns.append(Turn(self.game["deal"], self.game["progress"], list(self.zones), []))
        self.turns[-1].events.append(event)
        self.traces |= {trace["seat"]: trace for trace in event.get("traces", ())}
        for index, zone in event.get("changed", {}).items():
            self.zones[int(index)] = _zone(zone)

    def hear(self, message: Heard) -> None:
        if message["type"] == "table":
            self._new_table(message)
        elif message["type"] == "picks":
            game = self.game | {"waiting_for": message["waiting_for"], "status": message["status"]}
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
        self.zones = (
            [*map(_zone, self.play.get("zones", self.game["scene"]["zones"]))] if self.started else []
        )
        self._heard_at = time.monotonic()
        if self.moment[:1] != before[:1]:
            self.turns.clear()
        if self.moment[:2] != before[:2] or (drafting and not self.pool):
            self.traces.clear()
        if self.moment != before:
            self.problem = ""


def _zone(sent: felt.Zone) -> Zone:
    cards, notes = cast(Cards, tuple(sent["cards"])), tuple(sent["notes"])
    return Zone(
        sent["kind"], sent["label"], cards, sent["hidden"], sent["free"], sent["seat"], notes, sent["name"]
    )
