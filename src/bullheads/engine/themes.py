"""What an edition calls the things that its cards cost."""

from dataclasses import dataclass
from typing import ClassVar

from bullheads.text import Plural, Text


@dataclass(frozen=True)
class Theme:
    name: ClassVar[str] = "bulls"
    plural: ClassVar[Text] = Text("bulls")
    heading: ClassVar[Text] = Text("Bulls")
    of_cards: ClassVar[bool] = True  # or of tiles
    to_avoid: ClassVar[Text] = Text("Bulls are bad.")
    to_collect: ClassVar[Text] = Text("Bulls are good.")

    def counted(self, count: int) -> Text:
        return Plural("%(num)s bull", "%(num)s bulls", count)

    def card(self, name: Text | str | int, bulls: int) -> Text:
        """A card as it is read out."""
        return Text("%(card)s, %(bulls)s", card=name, bulls=self.counted(bulls))


@dataclass(frozen=True)
class Points(Theme):
    name: ClassVar[str] = "points"
    plural: ClassVar[Text] = Text("points")
    heading: ClassVar[Text] = Text("Points")
    to_avoid: ClassVar[Text] = Text("Points are bad.")
    to_collect: ClassVar[Text] = Text("Points are good.")

    def counted(self, count: int) -> Text:
        return Plural("%(num)s point", "%(num)s points", count)


@dataclass(frozen=True)
class SignedPoints(Points):
    """Some cards add points and some take them off, so each shows its figure with a sign."""

    name: ClassVar[str] = "signed"
    to_collect: ClassVar[Text] = Text("Plus is good, minus bad.")
