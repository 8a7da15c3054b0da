"""The part of a table that everyone sees."""

from functools import cache

from bullheads.bots.levels import TITLES
from bullheads.engine.game import Game
from bullheads.engine.variants import MIN_PLAYERS
from bullheads.engine.view import View
from bullheads.games.felt import Felt
from bullheads.games.levels import ladder_of, levels_of, nearest_level
from bullheads.language import Language
from bullheads.screens import messages
from bullheads.screens.direction import all_isolated
from bullheads.screens.messages import extended
from bullheads.screens.solo import SOLO_TITLES, lesson_shown
from bullheads.screens.terms import terms
from bullheads.tables.state import avatars
from bullheads.tables.state.attendance import deserted
from bullheads.tables.state.counting import count_from, shown_total
from bullheads.tables.state.lobby import overcrowding
from bullheads.tables.state.news import News
from bullheads.tables.state.table import Person, Table
from bullheads.text import Plural, Text

_NAMES_LISTED = 3


def board(news: News, felt: Felt, say: Language) -> messages.Table:
    table = news.table
    obstacle = None if table.game else overcrowding(table)
    agreed = terms(table.settings, table.rules, say)
    if table.solo:
        agreed = {**agreed, "title": say(SOLO_TITLES[table.solo.kind])}
    return {
        "code": table.code,
        **agreed,
        "felt": felt.name,
        "host": table.host,
        "locked": table.locked,
        "paused": table.paused,
        "coach": table.coach,
        "solo": table.solo.kind if table.solo else None,
        "lesson": lesson_shown(table, say) if table.is_lesson else None,
        "deserted": deserted(table, news.present),
        "free_seats": max(0, table.rules.most_players - len(table.seats)),
        "can_start": len(table.seats) >= MIN_PLAYERS and not obstacle,
        "obstacle": say(obstacle) if obstacle else None,
        "levels": [] if table.game else _levels(table, say),
        "players": [_person(table.people[id], news, say) for id in table.seats],
        "watchers": [_person(person, news, say) for person in table.watchers],
        "clock": _clock(*news.clock) if news.clock else None,
        "game": game_shown(table, table.game.view(), felt, say) if table.game else None,
    }


def _levels(table: Table, say: Language) -> list[messages.Level]:
    levels = levels_of(table.rules)
    return [
        {"name": name, "title": say(TITLES[name]), "difficulty": say(levels[name].difficulty)}
        for name in ladder_of(table.rules)
    ]


def _person(person: Person, news: News, say: Language) -> messages.Person:
    shown: messages.Person = {
        "id": person.id,
        "name": person.name,
        "avatar": avatars.of_bot(person.name) if person.bot else person.avatar,
        "bot": person.added_as and say(TITLES[nearest_level(news.table.rules, person.added_as)]),
        "here": bool(person.bot) or person.key in news.present,
        "stand_in": person.stand_in,
        "gone": person.gone,
    }
    if person.guest:
        shown |= {"avatar": avatars.GUEST, "bot": say(Text("Guest")), "guest": True}
    return shown


def _clock(starts_in: float, ends_in: float) -> messages.Clock:
    return {"starts_in": round(starts_in, 2), "ends_in": round(ends_in, 2)}


def game_shown(table: Table, view: View, felt: Felt, say: Language) -> messages.Game:
    """`view` is a watcher's, unless this goes to one seat alone."""
    assert table.game and table.moment
    game, count_down = table.game, table.settings.count_down
    note = felt.note(view)
    totals = view.running_totals
    owed = waiting(game, say)
    shown: messages.Game = {
        "number": table.moment.game,
        "deal": table.moment.deal,
        "turn": table.moment.turn,
        "progress": say(Text("Final scores") if game.finished else view.progress),
        "note": say(note) if note else None,
        "most_wins": game.rules.variant.most_wins,
        "decision": view.decision,
        "waiting_for": owed["waiting_for"],
        "status": owed["status"],
        "seats": [
            extended(_seat(view, seat, total, count_down), felt.seat(view, seat))
            for seat, total in enumerate(totals)
        ],
        "places": game.rules.places(totals),
        "score_sum": score_sum(view, say),
        "result": _result(game, say) if game.finished else None,
    }
    return extended(shown, felt.board(view, say))


def waiting(game: Game, say: Language) -> messages.Waiting:
    """Who owes a move. This is all that a secret pick changes for the others."""
    seats = game.waiting_for
    names = all_isolated(game.players[seat] for seat in seats) if len(seats) <= _NAMES_LISTED else []
    status: Text | str
    if not seats:
        status = ""
    elif len(seats) == 1 and (doing := game.view().status(names[0])):
        status = doing
    elif len(seats) <= _NAMES_LISTED:
        status = Text("Waiting for %(names)s.", names=say.list(names))
    else:
        status = _waiting_for_many(len(seats), say)
    return {"waiting_for": seats, "status": say(status)}


@cache
def _waiting_for_many(count: int, say: Language) -> str:
    return say(Plural("Waiting for %(num)s player.", "Waiting for %(num)s players.", count))


def _seat(view: View, seat: int, total: int, count_down: bool) -> messages.Seat:
    target = view.rules.target
    return {
        "total": shown_total(total, count_from(view.rules, count_down)),
        "deal": view.scores[seat],
        "share": target and round(min(max(total / target, 0), 1), 3),
    }


def score_sum(view: View, say: Language) -> messages.ScoreSum | None:
    sums = [view.score_sum(seat) for seat in range(view.rules.players)]
    if not sums[0]:
        return None
    return {
        "headings": [say(term.heading) for term in sums[0]],
        "seats": [[term.figure for term in terms] for terms in sums],
    }


def _result(game: Game, say: Language) -> messages.Result:
    winners = all_isolated(game.players[seat] for seat in game.winners)
    headline = Plural("%(names)s wins!", "%(names)s share the win!", len(winners), names=say.list(winners))
    reason = game.view().ending(all_isolated(game.players))
    return {"winners": game.winners, "headline": say(headline), "reason": say(reason) if reason else None}
