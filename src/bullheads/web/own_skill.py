"""The visitor's skill at one kind of game, in words and as a plot in which up is better."""

from collections import defaultdict
from dataclasses import dataclass

from sqlalchemy import Connection

from bullheads.coach.skill import LATELY, Form, running_mean
from bullheads.engine.options import OPTIONS
from bullheads.engine.rules import Rules
from bullheads.storage import played
from bullheads.storage.played import Judged
from bullheads.tables.runtime.finished import rules_of
from bullheads.text import Text
from bullheads.web.plot import Plot, skill_plot

LOOKED_AT, PLOTTED = 200, 30  # of the latest games: of all kinds, and of the one that is shown


@dataclass(frozen=True)
class Skill:
    kinds: dict[str, Rules]  # the one played last comes first
    kind: str
    headline: Text
    trend: Text
    change: int
    plot: Plot | None
    lately: int  # games, whose mean the line follows
    first_at: float
    last_at: float


def skill_of(connection: Connection, key: str, kind: str) -> Skill | None:
    """At that kind of game, or else at the one played last."""
    by_kind: dict[str, list[Judged]] = defaultdict(list)
    for game in played.judged(connection, key, LOOKED_AT):
        by_kind[_kind(game)].append(game)
    if not by_kind:
        return None
    kinds = {name: rules_of(games[0]) for name, games in by_kind.items()}
    kind = kind if kind in kinds else next(iter(kinds))
    shown = by_kind[kind][:PLOTTED][::-1]
    figures = [game.decisions for game in shown]
    form, theme = Form.of([-figure for figure in figures]), kinds[kind].variant.theme
    words = form.headline(theme), form.trend, form.change
    plot = skill_plot("", running_mean(figures, LATELY), figures) if len(figures) > 1 else None
    return Skill(kinds, kind, *words, plot, LATELY, shown[0].finished_at, shown[-1].finished_at)


def _kind(game: Judged) -> str:
    """The game, and those of its options that change the play."""
    changes = (
        f"{name}={int(value)}" for name, value in game.heading["options"].items() if OPTIONS[name].changes
    )
    return " ".join([game.heading["variant"], *sorted(changes)])
