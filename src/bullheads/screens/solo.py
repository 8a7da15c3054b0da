"""What a table for one adds to its messages."""

from bullheads.language import Language
from bullheads.screens import messages
from bullheads.tables.solo import lesson
from bullheads.tables.state.table import SoloKind, Table
from bullheads.text import Text

SOLO_TITLES: dict[SoloKind, Text] = {
    "lesson": Text("Learn to play"),
    "daily": Text("Daily deal"),
    "practice": Text("Daily deal: practice"),
}


def lesson_shown(table: Table, say: Language) -> messages.Lesson:
    assert table.game
    step = lesson.step_of(table.game)
    return {
        "step": lesson.steps_done(table.game) + 1,
        "steps": len(lesson.steps(table.game)),
        "remarks": [
            {"text": say(text), "cards": cards, "rows": rows, "seats": seats}
            for text, cards, rows, seats in step.remarks
        ],
        "answer": step.answer,
    }
