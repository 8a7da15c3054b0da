"""The messages that bring one page up to date with the news."""

from collections.abc import Iterator
from functools import lru_cache

from bullheads.engine.cards import Deck
from bullheads.engine.themes import Theme
from bullheads.games.rows.rules.events import Drafted
from bullheads.language import Language
from bullheads.screens import Json, dumps
from bullheads.screens.board import board, waiting
from bullheads.screens.direction import isolated
from bullheads.screens.faces import faces
from bullheads.screens.happenings import happening
from bullheads.screens.own import own
from bullheads.screens.summary import summary
from bullheads.tables.state.news import News
from bullheads.tables.state.table import ChatLine, Table
from bullheads.text import Text


class Feed:
    """Remembers what its page has, so that a move's messages do not grow with the game."""

    def __init__(self, key: str | None, language: Language) -> None:
        self._key = key
        self._say = language
        self._id = -1
        self._faces: tuple[Deck, Theme] | None = None
        self._sheet: tuple[int, int] | None = None
        self._own_move: tuple[int, bool] | None = None
        self._heard: int | None = None

    def messages(self, news: News) -> Iterator[str]:
        if news.scope != "talk":
            yield self._message(news)
        if news.scope != "picks" and (talk := self._talk(news.table)):
            yield dumps(talk)

    def _message(self, news: News) -> str:
        table, extra = news.table, {}
        # A pick changes nobody's identity, and picks are most of all news.
        known = table.people.get(self._id) if news.scope == "picks" else None
        person = known or table.person_with(self._key)
        self._id = person.id if person else -1
        seat = table.seat_of(person)
        own_move = (person.counter, seat in table.game.waiting_for) if person and table.game else None
        if news.scope == "table":
            extra = self._rarely_changed(table)
            if news.events:
                drafted = isinstance(news.events[0], Drafted)
                extra["summary"] = summary(table, seat, self._say, drafted=drafted)
        if news.scope == "table" or own_move != self._own_move:
            extra["you"] = own(table, self._key, news.present, self._say)
        self._own_move = own_move
        shared = _shared(news, self._say)
        return f"{shared[:-1]},{dumps(extra)[1:]}" if extra else shared

    def _rarely_changed(self, table: Table) -> Json:
        extra: Json = {}
        variant = table.rules.variant
        if (look := (variant.deck, variant.theme)) != self._faces:
            self._faces, extra["faces"] = look, faces(*look, self._say)
        scores = table.game.deal_scores if table.game else ()
        if (table.games, len(scores)) != self._sheet:
            self._sheet, extra["sheet"] = (table.games, len(scores)), scores
        return extra

    def _talk(self, table: Table) -> Json | None:
        heard = self._heard
        self._heard = table.talk[-1].number if table.talk else -1
        if heard == self._heard:
            return None
        lines = [line for line in table.talk if heard is None or line.number > heard]
        if not table.person_with(self._key):
            # Knowing the code shows the table as it is, but not what is said there or who came before.
            lines = [line for line in lines if line.kind == "notice" and heard is not None]
        fresh = [self._line(line) for line in lines]
        return {"type": "talk", "old": heard is None, "lines": fresh} if fresh or heard is None else None

    def _line(self, line: ChatLine) -> Json:
        text = line.text if isinstance(line.text, str) else self._say(_with_names_isolated(line.text))
        return {
            "number": line.number,
            "kind": line.kind,
            "person": line.person,
            "name": line.name,
            "text": text,
        }


def _with_names_isolated(notice: Text) -> Text:
    values = {
        gap: isolated(value) if isinstance(value, str) else value for gap, value in notice.values.items()
    }
    return Text.rebuilt(notice.message, values)


@lru_cache(maxsize=8)
def _shared(news: News, say: Language) -> str:
    """The public part of a message, made once for all who read that language."""
    game = news.table.game
    if game and news.scope == "picks":
        return dumps({"type": "picks", **waiting(game, say)})
    events = [happening(event, game, say) for event in news.events] if game else []
    return dumps({"type": "table", "table": board(news, say), "events": events})
