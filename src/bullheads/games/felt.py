"""What a game adds to the messages that a table sends. The default sends its scene, and suits any game."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, fields
from typing import Any, ClassVar, TypeAlias, cast

from typing_extensions import TypedDict

from bullheads.engine import scene as scenes
from bullheads.engine.events import Event
from bullheads.engine.rules import Rules
from bullheads.engine.view import View
from bullheads.language import Language
from bullheads.text import Text

# A game declares its fields in its `messages` module, each in a TypedDict named as the part that they extend.
Fields: TypeAlias = Mapping[str, object]
Card: TypeAlias = int | str  # in a message, a named card is plain text


class Zone(TypedDict):
    kind: str
    label: str
    cards: Sequence[Card]
    hidden: int
    free: int
    seat: int | None
    notes: list[str]
    name: str
    marks: list[str]


class Choice(TypedDict):
    kind: str
    value: Card | None
    on: Card | None
    label: str
    preview: str | None
    zone: int | None
    takes: bool
    card: Card | None


class Trace(TypedDict):
    seat: int
    card: Card
    zone: int | None
    takes: bool


class Scene(TypedDict):
    zones: list[Zone]


class Felt:
    """It is given views and events only, so it cannot send a hidden card."""

    name: ClassVar[str] = "scene"  # of the browser's module that draws it
    huge_haul: ClassVar[int] = 16  # from which a `haul` gets all the fanfare that there is

    def board(self, view: View, say: Language) -> Fields:
        """For `game`, from a watcher's view."""
        return {"scene": Scene(zones=[_zone(zone, say) for zone in view.scene().zones])}

    def seat(self, view: View, seat: int) -> Fields:
        """For one of `game.seats`, from a watcher's view."""
        return {}

    def note(self, view: View) -> Text | None:
        return view.scene().note

    def scene(self, view: View) -> scenes.Scene:
        """For `play`. A felt that draws no zones can save making them for every seat at every move."""
        return view.scene()

    def play(self, view: View, scene: scenes.Scene, say: Language) -> Fields:
        """For `you.play`, from the seat's own view and its scene."""
        return {"zones": [_zone(zone, say) for zone in scene.zones], "moves": choices(view.rules, scene, say)}

    def event(self, event: Event, rules: Rules, say: Language) -> Fields:
        """Its `kind` and its facts."""
        kind = re.sub(r"(?<!^)(?=[A-Z])", "_", type(event).__name__).lower()
        return {field.name: getattr(event, field.name) for field in fields(cast(Any, event))} | {
            "kind": kind,
            "routine": event.routine,
            "traces": [asdict(trace) for trace in event.traces()],
            "changed": {str(index): _zone(zone, say) for index, zone in event.changed(rules).items()},
        }

    def haul(self, event: Event, rules: Rules) -> int:
        """The bulls or points that it brings its seat."""
        return 0

    def needs_words(self, event: Event) -> bool:
        """Whether its sentence is sent as it happens, and not only in a look back."""
        return True

    def before_turn(self, view: View, say: Language) -> Fields:
        """For the look back at a turn, from a watcher's view as it began."""
        return self.board(view, say)

    def summary(
        self, view: View, names: Sequence[str], latest: Sequence[Event], ended_turn: Sequence[Event]
    ) -> Iterator[Text]:
        """What a screen reader hears after the `latest` events, and of the turn that they end, if any."""
        return filter(None, (event.sentence(view.rules, names, view.seat) for event in ended_turn))


def choices(rules: Rules, scene: scenes.Scene, say: Language) -> list[Choice]:
    return [
        Choice(
            kind=choice.move.kind,
            value=choice.move.value if rules.variant.moves[choice.move.kind].names else None,
            on=choice.move.on,
            label=say(choice.label),
            preview=say(choice.preview) if choice.preview else None,
            zone=choice.zone,
            takes=choice.takes,
            card=choice.card,
        )
        for choice in scene.choices
    ]


def _zone(zone: scenes.Zone, say: Language) -> Zone:
    return Zone(
        kind=zone.kind,
        label=say(zone.label),
        cards=zone.cards,
        hidden=zone.hidden,
        free=zone.free,
        seat=zone.seat,
        notes=[*map(say, zone.notes)],
        name=zone.name,
        marks=[*map(say, zone.marks)],
    )
