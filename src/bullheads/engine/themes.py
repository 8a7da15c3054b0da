"""What an edition calls the things that its cards cost."""

from dataclasses import dataclass
from gettext import NullTranslations
from typing import ClassVar

from bullheads.text import Text, whole

THEME_WORD = "[bulls]"


@dataclass(frozen=True)
class Theme:
    name: ClassVar[str] = "bulls"
    noun: ClassVar[str] = "bull"
    plural: ClassVar[Text] = Text("bulls")
    heading: ClassVar[Text] = Text("Bulls")
    of_cards: ClassVar[bool] = True  # or of tiles
    to_avoid: ClassVar[Text] = Text("Bulls are bad.")
    to_collect: ClassVar[Text] = Text("Bulls are good.")

    def counted(self, count: int) -> Text:
        return Themed("%(num)s [bulls]", self, count)

    def card(self, name: Text | str | int, bulls: int) -> Text:
        """A card as it is read out."""
        return Themed("%(card)s, %(num)s [bulls]", self, bulls, card=name)

    def spelt_out(self, message: str) -> tuple[str, ...]:
        """The English of a `Themed` message: its one form, or its singular and plural if it counts."""
        plural = message.replace(THEME_WORD, f"{self.noun}s")
        singular = plural.replace(f"%(num)s {self.noun}s", f"%(num)s {self.noun}")
        return (plural,) if singular == plural else (singular, plural)


class Themed(Text):
    """A message in which `[bulls]` stands for the theme's word, and `%(num)s [bulls]` for `count` of them.

    Other languages bend a sentence around that word, so translators get a whole one for each theme.
    """

    __slots__ = ("count", "theme")

    def __init__(self, message: str, /, theme: Theme, count: int = 0, **values: object) -> None:
        super().__init__(message, num=whole(count), **values)
        self.theme = theme
        self.count = count

    def _template(self, language: NullTranslations) -> str:
        first, *plural = self.theme.spelt_out(self.message)
        return language.ngettext(first, plural[0], abs(self.count)) if plural else language.gettext(first)


@dataclass(frozen=True)
class Points(Theme):
    name: ClassVar[str] = "points"
    noun: ClassVar[str] = "point"
    plural: ClassVar[Text] = Text("points")
    heading: ClassVar[Text] = Text("Points")
    to_avoid: ClassVar[Text] = Text("Points are bad.")
    to_collect: ClassVar[Text] = Text("Points are good.")


@dataclass(frozen=True)
class SignedPoints(Points):
    """Some cards add points and some take them off, so each shows its figure with a sign."""

    name: ClassVar[str] = "signed"
    to_collect: ClassVar[Text] = Text("Plus is good, minus bad.")
