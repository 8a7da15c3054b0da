"""Chat and quick reactions."""

from collections.abc import Sequence
from dataclasses import dataclass

from bullheads.tables.errors import Refused
from bullheads.tables.state import user_text
from bullheads.tables.state.command import Call
from bullheads.tables.state.entries import Entry, MessagesDeleted, Said
from bullheads.text import Text

REACTIONS = {
    "👍": Text("Nice"),
    "😂": Text("Ha ha"),
    "😱": Text("Oh no"),
    "😎": Text("Cool"),
    "🐮": Text("Moo"),
    "⏳": Text("Hurry up"),
}


@dataclass(frozen=True)
class Say:
    text: str

    def decide(self, call: Call) -> Sequence[Entry]:
        return [Said(call.person().id, "chat", user_text.chat(self.text))]


@dataclass(frozen=True)
class React:
    emoji: str

    def decide(self, call: Call) -> Sequence[Entry]:
        if self.emoji not in REACTIONS:
            raise Refused(Text("A reaction is one of %(reactions)s.", reactions=" ".join(REACTIONS)))
        return [Said(call.person().id, "reaction", self.emoji)]


@dataclass(frozen=True)
class DeleteMessages:
    """All that one person has said, who may have left since."""

    person: int

    def decide(self, call: Call) -> Sequence[Entry]:
        call.host()
        has_spoken = any(line.person == self.person for line in call.table.talk)
        return [MessagesDeleted(self.person)] if has_spoken else []
