"""The part of a table that everyone sees."""

from functools import cache

from bullheads.bots import LEVELS
from bullheads.rules.cards import Cards, Deck
from bullheads.rules.events import Took
from bullheads.rules.game import Game
from bullheads.rules.setup import MAX_PLAYERS, MIN_PLAYERS, Rules
from bullheads.rules.themes import Theme
from bullheads.rules.view import View
from bullheads.tables.news import News
from bullheads.tables.table import Person, Table
from bullheads.text import Plural, Text
from bullheads.web.language import Language
from bullheads.web.screens import Json

_USUAL_TARGET = 66
_NAMES_LISTED = 3


@cache
def faces(deck: Deck, theme: Theme, say: Language) -> Json:
    return {
        str(card): {
            "bulls": deck.bulls(card),
            "colour": deck.colour(card),
            "label": say(Text("%(card)s, %(bulls)s", card=card, bulls=theme.counted(deck.bulls(card)))),
        }
        for card in deck.cards
    }


def board(news: News, say: Language) -> Json:
    table, settings = news.table, news.table.settings
    rules = table.game.rules if table.game else Rules.new(settings.variant, MIN_PLAYERS, settings.options)
    return {
        "code": table.code,
        "title": say(rules.variant.title),
        "goal": say(_goal(rules)),
        "settings": {
            "variant": settings.variant,
            "options": {**rules.variant.options, **rules.options},
            "count_down": settings.count_down,
            "count_from": _count_from(rules),
            "clock": settings.clock,
        },
        "host": table.host,
        "locked": table.locked,
        "paused": table.paused,
        "coach": table.coach,
        "free_seats": MAX_PLAYERS - len(table.seats),
        "can_start": len(table.seats) >= MIN_PLAYERS,
        "players": [_person(table.people[id], news, say) for id in table.seats],
        "watchers": [_person(person, news, say) for person in table.watchers],
        "clock": news.clock and {"starts_in": round(news.clock[0], 2), "ends_in": round(news.clock[1], 2)},
        "game": table.game and _game(table, table.game, say),
    }


def _count_from(rules: Rules) -> int:
    return rules.target or _USUAL_TARGET


def _goal(rules: Rules) -> Text:
    aim = Text("most bulls wins") if rules.variant.most_wins else Text("fewest bulls wins")
    if rules.deals:
        return Plural("%(num)s deal, %(aim)s", "%(num)s deals, %(aim)s", rules.deals, aim=aim)
    if rules.race:
        return Text("First to %(target)s wins", target=rules.target)
    return Text("Ends at %(target)s, %(aim)s", target=rules.target, aim=aim)


def _person(person: Person, news: News, say: Language) -> Json:
    return {
        "id": person.id,
        "name": person.name,
        "bot": person.bot and say(LEVELS[person.bot].title),
        "here": bool(person.bot) or person.key in news.present,
        "stand_in": person.stand_in,
        "gone": person.gone,
    }


def _game(table: Table, game: Game, say: Language) -> Json:
    view, rules = game.view(), game.rules
    last = table.last_turn.events[-1] if table.last_turn else None
    shown = sorted((card, seat) for seat, card in enumerate(view.revealed) if card is not None)
    return {
        "number": table.games,
        "deal": game.deal_number,
        "turn": view.turn,
        "progress": say(_progress(game)),
        "most_wins": rules.variant.most_wins,
        "decision": view.decision,
        **waiting(game, say),
        "rows": [row(rules, index, cards, say) for index, cards in enumerate(view.rows)],
        "shown": [{"seat": seat, "card": card} for card, seat in shown],
        "taken": _taken(last) if view.taken and isinstance(last, Took) else None,
        "seats": [_seat(view, seat, table.settings.count_down) for seat in range(rules.players)],
        "places": rules.places(
            [total + score for total, score in zip(view.totals, view.scores, strict=True)]
        ),
        "result": _result(game, say) if game.finished else None,
    }


def _taken(take: Took) -> Json:
    return {"seat": take.seat, "row": take.row, "cards": take.cards}


def _progress(game: Game) -> Text:
    deal, deals = game.deal_number, game.rules.deals
    if game.finished:
        return Text("Final scores")
    if deals == 1:
        return Text("Turn %(turn)s", turn=game.turn)
    if deals:
        return Text("Deal %(deal)s of %(deals)s, turn %(turn)s", deal=deal, deals=deals, turn=game.turn)
    return Text("Deal %(deal)s, turn %(turn)s", deal=deal, turn=game.turn)


def waiting(game: Game, say: Language) -> Json:
    """Who owes a move. This is all that a secret pick changes for the others."""
    seats = game.waiting_for
    names = [game.players[seat] for seat in seats]
    status: Text | str
    if not seats:
        status = ""
    elif game.decision == "row":
        status = Text("%(name)s is choosing a row.", name=names[0])
    elif game.decision == "keep":
        status = Text("%(name)s is choosing a card to keep.", name=names[0])
    elif len(seats) <= _NAMES_LISTED:
        status = Text("Waiting for %(names)s.", names=say.list(names))
    else:
        status = Plural("Waiting for %(num)s player.", "Waiting for %(num)s players.", len(seats))
    return {"waiting_for": seats, "status": say(status)}


def row(rules: Rules, index: int, cards: Cards, say: Language) -> Json:
    free = rules.free_places(index, cards)
    return {
        "label": rules.variant.row_labels[index],
        "cards": cards,
        "bulls": rules.deck.bulls(cards),
        "free": free,
        "bulls_text": say(rules.worth(cards)),
        "free_text": say(Plural("%(num)s free", "%(num)s free", free) if free else Text("full")),
    }


def _seat(view: View, seat: int, count_down: bool) -> Json:
    rules = view.rules
    total = view.totals[seat] + view.scores[seat]
    shown: Json = {
        "total": _count_from(rules) - total if count_down else total,
        "deal": view.scores[seat],
        "share": rules.target and round(min(total / rules.target, 1), 3),
    }
    if rules.variant.takings.own_rows:
        pile = rules.deck.bulls(view.piles[seat])
        shown["holding"] = {"own_row": view.own_rows[seat], "pile": pile, "hand": view.hand_sizes[seat]}
    return shown


def _result(game: Game, say: Language) -> Json:
    winners = [game.players[seat] for seat in game.winners]
    headline = Plural("%(names)s wins!", "%(names)s share the win!", len(winners), names=say.list(winners))
    return {"winners": game.winners, "headline": say(headline)}
