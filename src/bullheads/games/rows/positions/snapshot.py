"""Views of the table as it lies, for a position that does not say how it came about.

Simulators do not check their views, so whatever could trip one is refused here.
"""

import json

from bullheads.engine.cards import Card, Cards
from bullheads.engine.errors import InvalidPosition
from bullheads.engine.immutable import replace, replace_item
from bullheads.games.rows.rules.jokers import end_text
from bullheads.games.rows.rules.placing import misplaced
from bullheads.games.rows.rules.view import RowsView
from bullheads.text import Text, joined


def completed(view: RowsView, seat: int) -> RowsView:
    """With what is owed, and the hand sizes if it has none. Its lists have their lengths and real cards."""
    rules, others = view.rules, sum(replace_item(view.known, seat, ()), ())
    places = places_of(
        ("hand", view.hand),
        ("rows", sum(view.rows, ())),
        ("own_rows", sum(view.own_rows, ())),
        ("revealed", tuple(filter(None, view.revealed))),
        ("taken", view.taken),
        ("known", others),
    )
    for card in () if rules.variant.takings.own_rows else view.seen:
        if places.get(card) in ("hand", "known"):
            raise twice(card, places[card], "seen")
    _check_rows(view)
    _check_scores(view, tuple(places))
    decision, choices = _owed(view, seat)
    out_of_sight = len(rules.deck.cards) - len(places)
    sizes = _hand_sizes(view, seat, decision == "play", out_of_sight + len(others))
    _check_known(view, seat, sizes)
    gone = tuple(sorted(view.seen - places.keys()))
    _check_room(view, out_of_sight, len(gone), held=sum(sizes) - len(view.hand) - len(others))
    return replace(
        view,
        decision=decision,
        choices=choices,
        waiting_for=view.waiting_for if decision == "play" else (seat,),
        turn=max(1, rules.variant.hand_size - len(view.hand) + (decision == "play")),
        hand_sizes=sizes,
        seen=gone,
    )


def drafting(view: RowsView, seat: int) -> RowsView:
    """The view of a seat that is to draft. It remembers every hand, or none but its own."""
    rules, hand, known = view.rules, view.hand, view.known
    if not rules.variant.draft:
        raise InvalidPosition(Text("“pool” needs the option “draft”."))
    others = sum(replace_item(known, seat, ()), ())
    places_of(("hand", hand), ("pool", view.pool), ("known", others))
    rounds, ahead = divmod(rules.deck.size - len(view.pool), rules.players)
    if rounds >= rules.variant.hand_size:
        raise InvalidPosition(Text("“pool” has only enough cards for the rows, so the draft is over."))
    if len(hand) != rounds:
        facts = {"got": len(hand), "need": rounds}
        raise InvalidPosition(
            Text("“hand” has %(got)s cards, but with this “pool” it must have %(need)s.", **facts)
        )
    sizes = tuple(rounds + (0 < (seat - other) % rules.players <= ahead) for other in range(rules.players))
    for other, size in enumerate(sizes if others else ()):
        if other != seat and len(known[other]) != size:
            raise _wrong_count(other, known[other], size)
    if known[seat] not in ((), hand):
        raise disagreement("known", known, replace_item(known, seat, hand))
    return replace(view, decision="draft", choices=view.pool, waiting_for=(seat,), turn=0, hand_sizes=sizes)


def places_of(*fields: tuple[str, Cards]) -> dict[Card, str]:
    """The field that holds each card. It must be only one."""
    places: dict[Card, str] = {}
    for key, cards in fields:
        for card in cards:
            if card in places:
                raise twice(card, places[card], key)
            places[card] = key
    return places


def _check_rows(view: RowsView) -> None:
    for index, (row, most) in enumerate(zip(view.rows, view.rules.variant.row_lengths, strict=True)):
        if not 1 <= len(row) <= most:
            counts = {"row": index, "most": most, "got": len(row)}
            raise InvalidPosition(
                Text("“rows”: row %(row)s must hold 1 to %(most)s cards, not %(got)s.", **counts)
            )
    for key, rows in (("rows", view.rows), ("own_rows", view.own_rows)):
        for index, row in enumerate(rows):
            if place := misplaced(row):
                facts = {"key": key, "row": index, "card": row[place], "before": end_text(row[:place])}
                raise InvalidPosition(
                    Text("“%(key)s”: row %(row)s must rise, but %(card)s follows %(before)s.", **facts)
                )
    if not view.rules.variant.takings.own_rows and (any(view.own_rows) or view.taken):
        key = "taken" if view.taken else "own_rows"
        raise InvalidPosition(Text("“%(key)s” is only for Take A Number.", key=key))


def _check_scores(view: RowsView, in_sight: Cards) -> None:
    rules, deck = view.rules, view.rules.deck
    most = rules.variant.takings.pile_weight * (deck.bulls(deck.cards) - deck.bulls(in_sight))
    if sum(view.scores) > most:
        facts = {"got": sum(view.scores), "most": most}
        raise InvalidPosition(
            Text("“scores” or “pile_bulls” come to %(got)s points, but %(most)s is the most here.", **facts)
        )
    for seat, (total, score) in enumerate(zip(view.totals, view.scores, strict=True)):
        if rules.wins_race(total + score):
            raise InvalidPosition(
                Text("“scores” brings seat %(seat)s to the target, so the game is over.", seat=seat)
            )


def _owed(view: RowsView, seat: int) -> tuple[str, Cards]:
    if view.taken:
        return "keep", _keepable(view, seat)
    if (card := view.next_card) is None:
        return "play", view.hand
    if card != view.revealed[seat]:
        raise InvalidPosition(
            Text("“revealed”: seat %(seat)s owes no move, as its card is not the lowest.", seat=seat)
        )
    if (row := view.rules.row_for(view.rows, card)) is not None:
        raise InvalidPosition(
            Text("“revealed”: card %(card)s goes to row %(row)s, so no row is chosen.", card=card, row=row)
        )
    return "row", tuple(range(len(view.rows)))


def _keepable(view: RowsView, seat: int) -> Cards:
    variant = view.rules.variant
    if card := view.revealed[seat]:
        raise InvalidPosition(
            Text("“revealed”: card %(card)s has taken a row and begun it again, so write null.", card=card)
        )
    next_card = view.next_card or variant.deck.size + 1
    rows = zip(view.rows, variant.row_lengths, strict=True)
    if not any(len(row) == 1 and row[0] < next_card and len(view.taken) <= most for row, most in rows):
        raise InvalidPosition(
            Text(
                "“taken” fits none of “rows”. Its row must have room for those cards, "
                "and now hold only the card that took them, which is lower than any in “revealed”."
            )
        )
    choices = variant.takings.keepable(view.own_rows[seat], view.taken)
    if len(choices) == 1:
        raise InvalidPosition(
            Text("“taken”: only card %(card)s can be kept, so no move is owed.", card=choices[0])
        )
    return choices


def _hand_sizes(view: RowsView, seat: int, to_play: bool, for_others: int) -> tuple[int, ...]:
    players, variant, own = view.rules.players, view.rules.variant, len(view.hand)
    grows = variant.takings.own_rows
    possible = range(to_play, players * variant.hand_size if grows else variant.hand_size + to_play)
    if own not in possible:
        facts = {"low": possible[0], "high": possible[-1], "got": own}
        raise InvalidPosition(Text("“hand” must hold %(low)s to %(high)s cards here, not %(got)s.", **facts))
    for other, size in enumerate(view.hand_sizes):
        if size not in (possible if grows and other != seat else (own,)):
            facts = {"seat": other, "size": size, "own": own}
            raise InvalidPosition(
                Text(
                    "“hand_sizes”: seat %(seat)s cannot hold %(size)s cards while “hand” has %(own)s.",
                    **facts,
                )
            )
    # One hand can grow so large that the deck has too few cards for all to match it.
    usual = max(min(own, for_others // (players - 1)), min(own, 1))
    sizes = tuple(max(usual, len(cards)) if grows else own for cards in view.known)
    return view.hand_sizes or replace_item(sizes, seat, own)


def _check_known(view: RowsView, seat: int, sizes: tuple[int, ...]) -> None:
    variant = view.rules.variant
    if any(view.known) and not (variant.open_hands or variant.takings.own_rows):
        raise InvalidPosition(
            Text("“%(key)s” is only for Take A Number, a draft or passed hands.", key="known")
        )
    if strays := places_of(("known", view.known[seat])).keys() - view.hand:
        raise InvalidPosition(
            Text("“known” gives this seat card %(card)s, which “hand” lacks.", card=min(strays))
        )
    for other, (cards, size) in enumerate(zip(view.known, sizes, strict=True)):
        if len(cards) > size or (variant.open_hands and 0 < len(cards) < size):
            raise _wrong_count(other, cards, size)


def _check_room(view: RowsView, out_of_sight: int, gone: int, held: int) -> None:
    """The `held` cards in the other hands must be unseen ones."""
    if out_of_sight < held:
        raise InvalidPosition(
            Text(
                "The other hands hold %(held)s cards, but only %(left)s are out of sight. "
                "Check “players”, “hand”, “rows” and “hand_sizes”.",
                held=held,
                left=out_of_sight,
            )
        )
    if out_of_sight - gone < held:
        facts = {"left": out_of_sight - gone, "held": held}
        cause = Text(
            "“seen” is too long: it leaves %(left)s unseen cards, and the other hands hold %(held)s.", **facts
        )
        if view.rules.variant.takings.own_rows:
            cause = joined(cause, Text("List the cards that were picked up again in “known”."))
        raise InvalidPosition(cause)


def _wrong_count(seat: int, known: Cards, size: int) -> InvalidPosition:
    facts = {"seat": seat, "got": len(known), "size": size}
    return InvalidPosition(
        Text("“known” has %(got)s cards for seat %(seat)s, which holds %(size)s.", **facts)
    )


def twice(card: Card, key: Text | str, other_key: Text | str) -> InvalidPosition:
    if key == other_key:
        return InvalidPosition(Text("Card %(card)s is in “%(key)s” twice.", card=card, key=key))
    return InvalidPosition(
        Text("Card %(card)s is in both “%(key)s” and “%(other)s”.", card=card, key=key, other=other_key)
    )


def disagreement(key: str, given: object, actual: object) -> InvalidPosition:
    facts = {"key": key, "given": json.dumps(given), "actual": json.dumps(actual)}
    return InvalidPosition(
        Text("“%(key)s” is %(given).200s, but the rest of the position makes it %(actual)s.", **facts)
    )
