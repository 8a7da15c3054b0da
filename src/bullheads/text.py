"""Messages that are written in one place and translated in another, once the reader is known."""

from gettext import NullTranslations

ENGLISH = NullTranslations()


class Text:
    """A message and the values for its `%(name)s` gaps. `str()` gives it in English."""

    __slots__ = ("message", "values")

    def __init__(self, message: str, /, **values: object) -> None:
        self.message = message
        self.values = values

    def render(self, language: NullTranslations) -> str:
        values = {k: v.render(language) if isinstance(v, Text) else v for k, v in self.values.items()}
        return self._template(language) % values

    def _template(self, language: NullTranslations) -> str:
        return language.gettext(self.message)

    def __str__(self) -> str:
        return self.render(ENGLISH)

    def __repr__(self) -> str:
        return f"Text({str(self)!r})"


class Plural(Text):
    """A message whose form depends on a count, which fills its `%(num)s` gap."""

    __slots__ = ("count", "plural")

    def __init__(self, singular: str, plural: str, count: int, /, **values: object) -> None:
        super().__init__(singular, num=count, **values)
        self.plural = plural
        self.count = count

    def _template(self, language: NullTranslations) -> str:
        return language.ngettext(self.message, self.plural, self.count)


class BullheadsError(Exception):
    """The base of every error that Bullheads raises on purpose. Its message is fit to show to a user."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text
