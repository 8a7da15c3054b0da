"""What a seat has been told so far, and the requests that it can make from there."""

import time
from collections import deque
from typing import Any, NamedTuple, TypeAlias

from bullheads.screens import Json
from bullheads.text import Text

Value: TypeAlias = int | str  # a card, a joker or a row
_TURNS_KEPT, _LINES_KEPT = 3, 200


class Turn(NamedTuple):
    deal: int
    title: str
    rows: list[Json]  # before it
    events: list[Json]


class State:
    def __init__(self) -> None:
        self.table: Json = {}
        self.you: Json = {}
        self.faces: Json = {}
        self.sheet: list[list[int]] = []
        self.turns: deque[Turn] = deque(maxlen=_TURNS_KEPT)
        self.talk: deque[Json] = deque(maxlen=_LINES_KEPT)
        self.summary = self.delay = self.problem = ""
        self.unconfirmed: Json | None = None
        self._advice: Json | None = None
        self._counter, self._heard_at = 0, 0.0

    @property
    def game(self) -> Json:
        return self.table.get("game") or {}

    @property
    def play(self) -> Json:
        return self.you.get("play") or {}

    @property
    def seat(self) -> int | None:
        return self.you.get("seat")

    @property
    def hosting(self) -> bool:
        return bool(self.you) and self.you["id"] == self.table["host"]

    @property
    def playing(self) -> bool:
        return bool(self.game) and not self.game["result"]

    @property
    def stood_in(self) -> bool:
        return self.playing and self.seat is not None and self.table["players"][self.seat]["stand_in"]

    @property
    def moment(self) -> tuple[Any, ...]:
        return tuple(map(self.game.get, ("number", "deal", "turn", "decision")))

    @property
    def choices(self) -> list[Value]:
        """A pick can be changed, so there may be choices when nothing is asked."""
        return [] if self.table.get("paused") else self.play.get("choices", [])

    @property
    def asked(self) -> bool:
        return bool(self.choices and self.play["prompt"]) and not self.unconfirmed

    @property
    def pick(self) -> Value | None:
        move = self.unconfirmed
        return move["value"] if move and move["kind"] == "play" else self.play.get("pick")

    @property
    def advice(self) -> Json | None:
        """The coach's answer, unless the table has moved on since."""
        found = self._advice
        fits = found and tuple(map(found.get, ("game", "deal", "turn", "decision"))) == self.moment
        return (
            found
            if fits and self.table["coach"] and bool(found and found["hints"]) == bool(self.choices)
            else None
        )

    @property
    def seconds_left(self) -> int | None:
        clock = self.table.get("clock")
        if not clock:
            return None
        passed = max(time.monotonic() - self._heard_at, clock["starts_in"])
        return max(round(float(clock["ends_in"] - passed)), 0)

    def name(self, seat: int) -> str:
        return str(self.table["players"][seat]["name"])

    def points(self, bulls: int) -> int:
        """What they do to a total."""
        return -bulls if self.table["settings"]["count_down"] else bulls

    def label(self, choice: Value) -> str:
        """What one types for it."""
        return str(self.game["rows"][choice]["label"] if self.game["decision"] == "row" else choice)

    def choice(self, typed: str) -> Value | None:
        typed = typed.replace(",", ".").lstrip("0")
        return next((each for each in self.choices if self.label(each).lstrip("0") == typed), None)

    def not_a_choice(self, typed: str) -> Text:
        if self.table["paused"]:
            return Text("The game is paused.")
        if not self.choices:
            return Text("You have nothing to decide just now.")
        choices = ", ".join(map(self.label, self.choices))
        return Text("%(typed).20s is not a choice. Choose from: %(choices)s.", typed=typed, choices=choices)

    def move(self, value: Value) -> Json:
        self._counter = max(self._counter, self.you["counter"]) + 1
        turn = dict(zip(("game", "deal", "turn", "kind"), self.moment, strict=True))
        self.unconfirmed = {
            "type": "move",
            "seat": self.seat,
            **turn,
            "value": value,
            "counter": self._counter,
        }
        return self.unconfirmed

    def take_back(self) -> Json:
        return {"type": "stand_in", "person": self.you.get("id", -1), "on": False}

    def witness(self, event: Json) -> None:
        """Follow one of a message's events. They come before `hear`, which brings the table after them."""
        if event["kind"] == "reveal":
            self.turns.append(Turn(self.game["deal"], self.game["progress"], list(self.game["rows"]), []))
            self.summary = ""
        if "after" in event:
            self.game["rows"][event["row"]] = event["after"]
        if self.turns and event["kind"] in ("reveal", "place", "take", "keep"):
            self.turns[-1].events.append(event)

    def hear(self, message: Json) -> None:
        match message["type"]:
            case "table":
                self._new_table(message)
            case "picks":
                self.game.update(waiting_for=message["waiting_for"], status=message["status"])
                self.you = message.get("you") or self.you
            case "talk":
                self.talk.extend(self.unheard(message))
            case "delay":
                self.delay = message["text"]
            case "error":
                self.problem = message["text"]
            case "ok" if message["of"] == "advice":
                self._advice, self.problem = message, ""
        if self.unconfirmed and message["type"] in ("ok", "error"):
            # An error about a request that was not read names no request.
            counter = message.get("counter") if "of" in message else self.unconfirmed["counter"]
            if counter == self.unconfirmed["counter"]:
                self.unconfirmed = None

    def unheard(self, talk: Json) -> list[Json]:
        """Recent lines come again with every connection."""
        return [line for line in talk["lines"] if not self.talk or line["number"] > self.talk[-1]["number"]]

    def _new_table(self, message: Json) -> None:
        before, number = self.moment, self.game.get("number")
        self.table, self.you = message["table"], message["you"] or {}
        self.faces = message.get("faces", self.faces)
        self.sheet = message.get("sheet", self.sheet)
        self._heard_at = time.monotonic()
        if self.game.get("number") != number:
            self.turns.clear()
        if self.moment[:2] != before[:2]:
            self.summary = ""
        if self.moment != before:
            self.problem = ""
        self.summary = message.get("summary") or self.summary
