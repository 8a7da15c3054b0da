"""Results that print as text in a terminal, and as HTML in a notebook."""

import shutil
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape
from io import StringIO
from typing import Any, TypeAlias

from bullheads.text import Text

_NARROWEST = 76  # columns; in a narrower terminal the lines wrap, and lose nothing


@dataclass(frozen=True, slots=True)
class Table:
    """One column has names, and the others figures."""

    headings: Sequence[Text]
    rows: Sequence[Sequence[str]]
    names_at: int = 0

    def __str__(self) -> str:
        from rich import box, table
        from rich.console import Console

        drawn, text = table.Table(box=box.SIMPLE_HEAD, pad_edge=False), StringIO()
        for column, heading in enumerate(map(str, self.headings)):
            if column == self.names_at:
                drawn.add_column(heading, overflow="fold")
            else:
                drawn.add_column(heading, justify="right", no_wrap=True)
        for row in self.rows:
            drawn.add_row(*row)
        width = max(shutil.get_terminal_size().columns, _NARROWEST)
        literal: dict[str, Any] = {"markup": False, "emoji": False, "color_system": None}
        Console(file=text, width=width, force_jupyter=False, **literal).print(drawn)
        return "\n".join(line.rstrip() for line in text.getvalue().splitlines())

    def as_html(self) -> str:
        body = "".join(self._html_row("td", row) for row in self.rows)
        return f"<table><thead>{self._html_row('th', self.headings)}</thead><tbody>{body}</tbody></table>"

    def _html_row(self, tag: str, cells: Sequence[object]) -> str:
        sides = ("left" if column == self.names_at else "right" for column in range(len(cells)))
        drawn = (
            f'<{tag} style="text-align:{side}">{escape(str(cell))}</{tag}>'
            for side, cell in zip(sides, cells, strict=True)
        )
        return f"<tr>{''.join(drawn)}</tr>"


Part: TypeAlias = Table | Text | str


class Report(ABC):
    """A dataclass that derives from this needs `repr=False`."""

    @abstractmethod
    def as_data(self) -> dict[str, Any]:
        """As its command prints it with `--json`."""

    @abstractmethod
    def _parts(self) -> Iterator[Part]:
        """Tables and lines, in which other people's text has been made plain."""

    def __repr__(self) -> str:
        return "\n".join(map(str, self._parts()))

    def _repr_html_(self) -> str:
        line = '<div style="white-space:pre-wrap;overflow-wrap:anywhere;min-height:1em">{}</div>'
        parts = (
            part.as_html() if isinstance(part, Table) else line.format(escape(str(part)))
            for part in self._parts()
        )
        # Notebooks would set whatever stands between two dollar signs as mathematics.
        return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'
