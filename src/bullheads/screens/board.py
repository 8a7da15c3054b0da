"""The part of a table that everyone sees."""

from bullheads.bots import LEVELS
from bullheads.engine.cards import Cards
from bullheads.engine.game import Game
from bullheads.engine.variants import MAX_PLAYERS, MIN_PLAYERS
from bullheads.games.rows.rules.events import Took
from bullheads.games.rows.rules.jokers import Joker, end_text
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.rules.view import RowsView
from bullheads.language import Language
from bullheads.screens import Json
from bullheads.screens.direction import all_isolated
from bullheads.screens.terms import terms
from bullheads.tables.state.attendance import deserted
from bullheads.tables.state.counting import count_from, shown_total
from bullheads.tables.state.lobby import overcrowding
from bullheads.tables.state.news import News
from bullheads.tables.state.table import Person, Table
from bullheads.text import Plural, Text

_NAMES_LISTED = 3


def board(news: News, say: Language) -> Json:
    table = news.table
    obstacle = None if table.game else overcrowding(table)
    return {
        "code": table.code,
        **terms(table.settings, table.rules, say),
        "host": table.host,
        "locked": table.locked,
        "paused": table.paused,
        "coach": table.coach,
        "deserted": deserted(table, news.present),
        "free_seats": MAX_PLAYERS - len(table.seats),
        "can_start": len(table.seats) >= MIN_PLAYERS and not obstacle,
        "obstacle": obstacle and say(obstacle),
        "players": [_person(table.people[id], news, say) for id in table.seats],
        "watchers": [_person(person, news, say) for person in table.watchers],
        "clock": news.clock and {"starts_in": round(news.clock[0], 2), "ends_in": round(news.clock[1], 2)},
        "game": table.game and _game(table, table.game, say),
    }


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
    assert table.moment
    view, rules = game.view(), game.rules
    note = _note(view)
    last = table.last_turn.events[-1] if table.last_turn else None
    shown = sorted((card, seat) for seat, card in enumerate(view.revealed) if card is not None)
    return {
        "number": table.moment.game,
        "deal": table.moment.deal,
        "turn": table.moment.turn,
        "progress": say(_progress(game, view)),
        "note": note and say(note),
        "most_wins": rules.variant.most_wins,
        "both_ends": rules.variant.placing.both_ends,
        "decision": view.decision,
        **waiting(game, say),
        "rows": [row(rules, index, cards, say) for index, cards in enumerate(view.rows)],
        "draft": _draft(view) if view.pool else None,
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


def _draft(view: RowsView) -> Json:
    seats = range(view.rules.players)
    return {"pool": view.pool, "picks": [[m.value for m in view.moves if m.seat == seat] for seat in seats]}


def _note(view: RowsView) -> Text | None:
    """How the cards come to be where they are, in a deal that was not simply shuffled."""
    variant = view.rules.variant
    if view.pool:
        return Text("Take turns drafting a card. The cards left over open the rows.")
    if (view.turn, view.decision) != (1, "play"):
        return None
    if variant.pass_hands and view.earlier:
        return Text("The same hands have moved one seat on, and the rows open as before.")
    if variant.draft:
        return Text("The draft is over. The cards left over open the rows.")
    return next((summary for _, summary in reversed(view.rules.changes) if summary), None)


def _progress(game: Game, view: RowsView) -> Text:
    deal, deals = game.deal_number, game.rules.deals
    if game.finished:
        return Text("Final scores")
    if view.pool:
        facts = {"deal": deal, "card": min(view.hand_sizes) + 1, "cards": game.rules.variant.hand_size}
        if deal == 1:
            return Text("Draft, card %(card)s of %(cards)s", **facts)
        return Text("Deal %(deal)s, card %(card)s of %(cards)s", **facts)
    if deals == 1:
        return Text("Turn %(turn)s", turn=game.turn)
    if deals:
        return Text("Deal %(deal)s of %(deals)s, turn %(turn)s", deal=deal, deals=deals, turn=game.turn)
    return Text("Deal %(deal)s, turn %(turn)s", deal=deal, turn=game.turn)


def waiting(game: Game, say: Language) -> Json:
    """Who owes a move. This is all that a secret pick changes for the others."""
    seats = game.waiting_for
    names = all_isolated(game.players[seat] for seat in seats)
    status: Text | str
    if not seats:
        status = ""
    elif game.decision == "row":
        status = Text("%(name)s is choosing a row.", name=names[0])
    elif game.decision == "keep":
        status = Text("%(name)s is choosing a card to keep.", name=names[0])
    elif game.decision == "draft":
        status = Text("%(name)s is drafting a card.", name=names[0])
    elif len(seats) <= _NAMES_LISTED:
        status = Text("Waiting for %(names)s.", names=say.list(names))
    else:
        status = Plural("Waiting for %(num)s player.", "Waiting for %(num)s players.", len(seats))
    return {"waiting_for": seats, "status": say(status)}


def row(rules: RowsRules, index: int, cards: Cards, say: Language) -> Json:
    free = rules.free_places(index, cards)
    return {
        "label": rules.variant.row_labels[index],
        "cards": cards,
        "bulls": rules.deck.bulls(cards),
        "free": free,
        "end": end_text(cards) if isinstance(cards[-1], Joker) else None,
        "bulls_text": say(rules.worth(cards)),
        "free_text": say(Plural("%(num)s free", "%(num)s free", free) if free else Text("full")),
    }


def _seat(view: RowsView, seat: int, count_down: bool) -> Json:
    rules = view.rules
    total = view.totals[seat] + view.scores[seat]
    shown: Json = {
        "total": shown_total(total, count_from(rules, count_down)),
        "deal": view.scores[seat],
        "share": rules.target and round(min(total / rules.target, 1), 3),
    }
    if rules.variant.takings.own_rows:
        pile = rules.deck.bulls(view.piles[seat])
        shown["holding"] = {"own_row": view.own_rows[seat], "pile": pile, "hand": view.hand_sizes[seat]}
    return shown


def _result(game: Game, say: Language) -> Json:
    winners = all_isolated(game.players[seat] for seat in game.winners)
    headline = Plural("%(names)s wins!", "%(names)s share the win!", len(winners), names=say.list(winners))
    return {"winners": game.winners, "headline": say(headline)}
