"""Telling of a table line by line, with nothing said twice."""

from collections.abc import Iterable

from bullheads.screens.messages import TableMessage
from bullheads.terminal import wording
from bullheads.terminal.state import State
from bullheads.text import Text


def say(lines: Iterable[object]) -> None:
    for line in filter(None, lines):
        print(line, flush=True)


class Narrator:
    def __init__(self) -> None:
        self.told: dict[str, object] = {}  # the latest of each topic

    def is_new(self, topic: str, value: object) -> bool:
        before, self.told[topic] = self.told.get(topic), value
        return before != value

    def tell(self, topic: str, lines: Iterable[object]) -> None:
        if self.is_new(topic, texts := [str(line) for line in lines if line]):
            say(texts)

    def tell_setup(self, state: State) -> None:
        self.tell("terms", wording.terms(state))
        if not state.playing or "people" not in self.told:
            self.tell("people", [f"{Text('Players')}: {', '.join(wording.people(state))}"])

    def tell_scores(self, state: State, message: TableMessage) -> bool:
        """False unless the game is over, or a deal has just ended."""
        if result := state.started and state.game["result"]:
            if self.is_new("result", state.game["number"]):
                print()
                say([Text("Game over"), result["headline"], result["reason"], *wording.scores(state)])
            return True
        if ended := any(event["kind"] == "deal_end" for event in message["events"]):
            print()
            say([Text("After deal %(deal)s", deal=len(state.sheet)), *wording.scores(state)])
        return ended
