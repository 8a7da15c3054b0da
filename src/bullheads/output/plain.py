"""Writing other people's text so that it stays text."""

import unicodedata

# Controls, formatting marks (the bidirectional overrides among them), surrogates and line separators.
_UNSAFE = {"Cc", "Cf", "Cs", "Zl", "Zp"}
# Persian words and many emoji are spelt with these, and they move nothing on the screen.
_JOINERS = "\u200c\u200d"


def plain(text: str, limit: int = 1000) -> str:
    """One line, with every character that could steer a terminal spelt out, as in `\\x1b`.

    A text longer than `limit` loses its middle, as an error has its place first and its cause last.
    """
    if len(text) > limit:
        text = f"{text[: limit // 2]}...{text[-limit // 2 :]}"
    return "".join(
        char.encode("unicode_escape").decode()
        if unicodedata.category(char) in _UNSAFE and char not in _JOINERS
        else char
        for char in text
    )
