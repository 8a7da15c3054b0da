"""Games that were played with real cards, counted into a club's results."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from sqlalchemy import Connection

from bullheads.engine.rules import Rules
from bullheads.storage import clubs, results
from bullheads.storage.clubs import Club
from bullheads.storage.results import PAD, ClubGame, Result
from bullheads.tables.clubs import membership, standings
from bullheads.tables.clubs.standings import as_now_known
from bullheads.tables.errors import OverLimit, Refused
from bullheads.tables.state import user_text
from bullheads.text import Plural, Text, whole

MAX_TOTAL = 100_000
GAMES_A_DAY = 20  # for a member who is no host
_DAY = 24 * 3600

Topic: TypeAlias = Literal["correction", "twin", "newcomers"]


class Question(NamedTuple):
    topic: Topic
    text: Text


@dataclass(frozen=True, slots=True)
class Sheet:
    id: str  # the pad's own name for the game, so that sending it twice counts it once
    variant: str
    names: Sequence[str]
    totals: Sequence[int]
    ask: Collection[Topic] = ()  # what the sender wants to be asked about first
    counted: bool = False  # it is meant as a correction, and never as a new game


def count(connection: Connection, id: str, key: str, sheet: Sheet, now: float) -> Question | None:
    """Count a game, or correct it if it was counted before. After a question, nothing has changed."""
    club = membership.find(connection, id, lock=True)
    if key not in club.keys:
        raise Refused(Text("Only a member can add a game. Join the club's table once, and then try again."))
    seats = _checked(sheet)
    if stored := results.one_game(connection, club.id, PAD + sheet.id, 1):
        return _correct(connection, club, key, sheet, seats, stored)
    if sheet.counted:
        raise _no_such_game()
    return _add(connection, club, key, sheet, seats, now)


def to_correct(connection: Connection, club: Club, key: str, code: str) -> ClubGame:
    game = as_now_known(club, _stored(connection, club, code))
    _check_corrector(club, key, game)
    return game


def may_correct(club: Club, key: str, game: ClubGame) -> bool:
    """The game is as it is now known."""
    own = key in club.keys and club.keys[key] == game.entered_by
    return _is_pad(game.table_code) and (own or club.is_host(key))


def remove_game(connection: Connection, id: str, key: str, code: str) -> None:
    club = membership.hosted(connection, id, key)
    stored = _stored(connection, club, code)
    clubs.remove_pad(connection, club.id, code)
    _drop_mere_names(connection, club, stored)


def newcomers(club: Club, names: Sequence[str]) -> list[str]:
    return [name for name in names if _member_called(club, user_text.tidy(name)) is None]


def _checked(sheet: Sheet) -> list[Result]:
    """Its seats, as yet without their members."""
    if not _is_pad(PAD + sheet.id):
        raise Refused(Text("“%(field)s” is not valid.", field="sheet"))
    if len(sheet.names) != len(sheet.totals):
        raise Refused(Text("Every player needs one name and one total."))
    rules, names = Rules.new(sheet.variant, len(sheet.names), {}), list(map(user_text.name, sheet.names))
    for seat, (name, total) in enumerate(zip(names, sheet.totals, strict=True)):
        if any(user_text.same(name, other) for other in names[:seat]):
            raise Refused(Text("Two players are called %(name)s.", name=name))
        if abs(total) > MAX_TOTAL:
            raise Refused(
                Text("%(name)s's total is not from −%(limit)s to %(limit)s.", name=name, limit=MAX_TOTAL)
            )
        if total < 0 and not rules.variant.negative_totals:
            game = rules.variant.title
            raise Refused(
                Text("%(name)s's total is below 0, which cannot be in %(game)s.", name=name, game=game)
            )
    seats = zip(names, sheet.totals, rules.places(sheet.totals), strict=True)
    return [Result(name, None, None, total, place) for name, total, place in seats]


def _add(
    connection: Connection, club: Club, key: str, sheet: Sheet, seats: list[Result], now: float
) -> Question | None:
    today = [as_now_known(club, game) for game in results.pad_games_since(connection, club.id, now - _DAY)]
    if not club.is_host(key) and sum(game.entered_by == club.keys[key] for game in today) >= GAMES_A_DAY:
        raise OverLimit(
            Text(
                "You can enter %(limit)s games in 24 hours. Try again later, or ask a host to enter it.",
                limit=GAMES_A_DAY,
            )
        )
    if question := _about_twin(today, sheet) or _about_newcomers(club, sheet, seats):
        return question
    if not clubs.add_pad(connection, club.id, PAD + sheet.id):
        raise Refused(Text("This game was counted already, in another club."))
    seats = list(_with_members(connection, club, seats))
    game = ClubGame(PAD + sheet.id, 1, now, sheet.variant, seats, entered_by=club.keys[key])
    standings.add_game(connection, club.id, game, reviewable=False)
    return None


def _correct(
    connection: Connection, club: Club, key: str, sheet: Sheet, seats: list[Result], stored: ClubGame
) -> Question | None:
    shown = as_now_known(club, stored)
    # A player who is still on the sheet keeps their member, even one who has left the club since.
    before = list(zip(shown.seats, stored.seats, strict=True))
    for index, seat in enumerate(seats):
        if same := next((was for known, was in before if user_text.same(known.name, seat.name)), None):
            seats[index] = same._replace(total=seat.total, place=seat.place)
    if (sheet.variant, seats) == (stored.variant, stored.seats):
        return None
    _check_corrector(club, key, shown)
    if "correction" in sheet.ask:
        text = Text(
            "This game was counted already: %(scores)s. Replace that with what is on the pad now?",
            scores=_scores(shown),
        )
        return Question("correction", text)
    if question := _about_newcomers(club, sheet, seats):
        return question
    seats = list(_with_members(connection, club, seats))
    corrected = stored._replace(variant=sheet.variant, seats=seats, corrected_by=club.keys[key])
    results.replace_results(connection, club.id, corrected)
    clubs.revise(connection, club.id, None)
    _drop_mere_names(connection, club, stored)
    return None


def _stored(connection: Connection, club: Club, code: str) -> ClubGame:
    game = results.one_game(connection, club.id, code, 1) if _is_pad(code) else None
    if game is None:
        raise _no_such_game()
    return game


def _drop_mere_names(connection: Connection, club: Club, gone: ClubGame) -> None:
    """Members who were never more than a name in that game, such as a typo."""
    named = {seat.member for seat in gone.seats}
    clubs.drop_unused_members(connection, club.id, (club.members.keys() & named) - club.hosts)


def _check_corrector(club: Club, key: str, game: ClubGame) -> None:
    if not may_correct(club, key, game):
        raise Refused(
            Text("This game was counted already. Only whoever entered it, or a host, can correct it.")
        )


def _about_twin(today: Sequence[ClubGame], sheet: Sheet) -> Question | None:
    """By the totals alone, since two people may spell the names differently."""
    rivals = (game for game in today if game.variant == sheet.variant and not game.void)
    twin = next(
        (game for game in rivals if sorted(seat.total for seat in game.seats) == sorted(sheet.totals)), None
    )
    if twin is None or "twin" not in sheet.ask:
        return None
    text = Text(
        "A game with these totals was entered in the last 24 hours: %(scores)s. "
        "Count this one as another game?",
        scores=_scores(twin),
    )
    return Question("twin", text)


def _about_newcomers(club: Club, sheet: Sheet, seats: Sequence[Result]) -> Question | None:
    names = newcomers(club, [seat.name for seat in seats if seat.member is None])
    if not names or "newcomers" not in sheet.ask:
        return None
    text = Plural(
        "The club has no member called %(names)s. Add them as a new member?",
        "The club has no members called %(names)s. Add them as new members?",
        len(names),
        names=", ".join(names),
    )
    return Question("newcomers", text)


def _with_members(connection: Connection, club: Club, seats: Sequence[Result]) -> Iterator[Result]:
    """Someone new becomes a member, who can claim that name from their own phone later."""
    for seat in seats:
        member = seat.member or _member_called(club, seat.name)
        if member is None:
            member = membership.add_member(connection, membership.find(connection, club.id), seat.name)
        yield seat._replace(member=member)


def _member_called(club: Club, name: str) -> int | None:
    return next((member for member, known in club.members.items() if user_text.same(known, name)), None)


def _scores(game: ClubGame) -> str:
    return ", ".join(f"{seat.name} {whole(seat.total)}" for seat in game.seats)


def _is_pad(code: str) -> bool:
    return bool(re.fullmatch(f"{PAD}[0-9a-f]{{12}}", code))


def _no_such_game() -> Refused:
    return Refused(Text("The club has no such game from a score pad."))
