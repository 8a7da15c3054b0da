"""The messages that bring one screen up to date with the news."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from bullheads.engine.cards import Deck
from bullheads.engine.events import Event
from bullheads.engine.themes import Theme
from bullheads.engine.view import View
from bullheads.games import definition_of
from bullheads.games.felt import Felt
from bullheads.language import Language
from bullheads.screens import happenings
from bullheads.screens.board import board, waiting
from bullheads.screens.direction import isolated
from bullheads.screens.faces import faces
from bullheads.screens.layout import layout
from bullheads.screens.messages import (
    LastTurnAnswer,
    Layout,
    PicksMessage,
    TableMessage,
    TalkLine,
    TalkMessage,
)
from bullheads.screens.own import own
from bullheads.tables.state.command import Call
from bullheads.tables.state.news import News
from bullheads.tables.state.play import NextMove
from bullheads.tables.state.table import ChatLine, Table
from bullheads.text import Text

_FELTS: dict[str, Felt] = {}  # by game, as making one runs an import
_said = lru_cache(maxsize=32)(Language.__call__)  # the seats of a table share most sentences of a summary


class Feed:
    """Remembers what its screen has, so that a move's messages do not grow with the game.

    With `scene`, it is sent the scene in place of the game's own fields. Parts of a message are shared
    between screens, and must not be changed.
    """

    def __init__(self, key: str | None, language: Language, *, scene: bool = False) -> None:
        self._key = key
        self._say = language
        self._scene = scene
        self._id = -1
        self._faces: tuple[Deck, Theme] | None = None
        self._sheet: tuple[int, int] | None = None
        self._own_move: tuple[int, bool] | None = None
        self._waiting_for: tuple[int, ...] = ()
        self._heard: int | None = None

    def messages(self, news: News) -> Iterator[TableMessage | PicksMessage | TalkMessage]:
        if news.scope != "talk":
            message, waited_for = self._message(news), self._waiting_for
            self._waiting_for = news.table.game.waiting_for if news.table.game else ()
            # Even a message that says nothing new would tell of a pick that is changed or half made.
            if "you" in message or self._waiting_for != waited_for:
                yield message
        if news.scope != "picks" and (talk := self._talk(news.table)):
            yield talk

    def last_turn(self, table: Table) -> LastTurnAnswer:
        turn = happenings.last_turn(table, _felt(table, self._scene), self._say)
        return {"type": "ok", "of": "last_turn", "turn": turn}

    def layout(self, table: Table, moves: Sequence[NextMove]) -> Layout:
        return layout(Call(table, self._key), moves, _felt(table, self._scene), self._say)

    def _message(self, news: News) -> TableMessage | PicksMessage:
        table, game = news.table, news.table.game
        # A pick changes nobody's identity, and picks are most of all news.
        known = table.people.get(self._id) if news.scope == "picks" else None
        person = known or table.person_with(self._key)
        self._id = person.id if person else -1
        seat = table.seat_of(person)
        before = self._own_move
        self._own_move = (person.counter, seat in game.waiting_for) if person and game else None
        shared = _shared(news, self._say, self._scene)
        if shared["type"] == "picks" and self._own_move == before:
            return shared
        message, view = shared.copy(), game.view(seat) if game else None
        message["you"] = own(news, person, view, _felt(table, self._scene), self._say) if person else None
        if message["type"] == "table":
            self._add_rarely_changed(table, message)
            if view and news.events:
                message["summary"] = self._summary(table, view, news.events)
        return message

    def _add_rarely_changed(self, table: Table, message: TableMessage) -> None:
        variant = table.rules.variant
        if self._faces is None and not self._scene:  # in its first message, and events tell of later turns
            message["turns"] = happenings.latest_turns(table, _felt(table, scene=False), self._say)
        if (look := (variant.deck, variant.theme)) != self._faces:
            self._faces, message["faces"] = look, faces(*look, self._say)
        scores = table.game.deal_scores if table.game else ()
        if (table.games, len(scores)) != self._sheet:
            self._sheet, message["sheet"] = (table.games, len(scores)), scores

    def _summary(self, table: Table, view: View, latest: Sequence[Event]) -> str | None:
        assert table.game
        turn = table.last_turn
        ended: Sequence[Event] = ()
        if turn and turn.events[-1] is latest[-1] and (view.turn != turn.before.turn or not view.decision):
            ended = turn.events
        sentences = _felt(table, scene=False).summary(view, table.game.players, latest, ended)
        return " ".join([_said(self._say, sentence) for sentence in sentences]) or None

    def _talk(self, table: Table) -> TalkMessage | None:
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

    def _line(self, line: ChatLine) -> TalkLine:
        text = line.text if isinstance(line.text, str) else self._say(_with_names_isolated(line.text))
        shown = TalkLine(number=line.number, kind=line.kind, person=line.person, name=line.name, text=text)
        if line.deletes is not None:
            shown["deletes"] = line.deletes
        return shown


def _with_names_isolated(notice: Text) -> Text:
    values = {
        gap: isolated(value) if isinstance(value, str) else value for gap, value in notice.values.items()
    }
    return Text.rebuilt(notice.message, values)


def _felt(table: Table, scene: bool) -> Felt:
    rules = table.rules
    if rules.variant.family not in _FELTS:
        _FELTS[rules.variant.family] = definition_of(rules).felt()
    return Felt() if scene else _FELTS[rules.variant.family]


@lru_cache(maxsize=8)
def _shared(news: News, say: Language, scene: bool) -> TableMessage | PicksMessage:
    """The public part of a message, made once for all who read that language."""
    game = news.table.game
    if game and news.scope == "picks":
        owed = waiting(game, say)
        return {"type": "picks", "waiting_for": owed["waiting_for"], "status": owed["status"]}
    felt = _felt(news.table, scene)
    events = [
        happenings.happening(event, game, felt, say, worded=felt.needs_words(event))
        for event in news.events
        if game
    ]
    return {"type": "table", "table": board(news, felt, say), "you": None, "events": events}
