"""What an edition calls the things that its cards cost."""

from dataclasses import dataclass
from typing import ClassVar

from bullheads.text import Plural, Text


@dataclass(frozen=True)
class Theme:
    name: ClassVar[str] = "bulls"
    plural: ClassVar[Text] = Text("bulls")
    heading: ClassVar[Text] = Text("Bulls")

    def counted(self, count: int) -> Text:
        return Plural("%(num)s bull", "%(num)s bulls", count)
