"""A person's games and puzzles in both kinds of database, and after an upgrade."""

import pytest
from alembic.operations import Operations
from alembic.runtime.migration import MigrationContext
from sqlalchemy import select, update
from support.clubs import random_game
from support.games import plain_setups
from support.markup import parse, with_class, words
from support.own_games import choices_made, own_game
from support.rigging import entries_of
from support.stored import connected, history
from test_schema import ADA, CODE, contents, copy_into, restored, run

from bullheads import to_record
from bullheads.engine.immutable import replace
from bullheads.storage import expiry, games, people, played, puzzles, reviews, schema
from bullheads.storage.database import open_database
from bullheads.storage.migrations.versions import v12_my_games
from bullheads.storage.puzzles import REST_SECONDS, Name, Tally
from bullheads.tables.runtime import archive
from bullheads.tables.runtime.mistakes import read_puzzle
from bullheads.tables.state import log
from bullheads.tables.state.entries import Configured, DeviceChanged, Joined, Left, Seated, Started
from bullheads.tables.state.table import Table
from bullheads.tables.tokens import key_of

TOKEN = "t" * 32
KEY = key_of(TOKEN)
GAME = random_game(["Red", "Blue"], deals=1)
MISTAKES = list(choices_made(GAME))[:2]


def owners(database):
    with connected(database) as connection:
        return {(row.game, row.seat, row.key, row.part) for row in connection.execute(select(schema.played))}


def migrated_again(database):
    """Take away what the migration made, and let it read the logs."""
    run(database, "DROP TABLE played; DROP TABLE puzzles; ALTER TABLE games DROP COLUMN totals")
    with connected(database) as connection, Operations.context(MigrationContext.configure(connection)):
        v12_my_games.upgrade()


def test_a_game_goes_to_whoever_finished_in_the_seat_and_an_upgrade_agrees(database):
    names = ["stays", "leaves", "removed", "moves", "sleeps", "walks out", "rejoins"]
    record = to_record(random_game(names, deals=1))
    for move in record["deals"][0]["moves"]:
        move["stand_in"] = move["seat"] in (4, 5)
    moves = list(entries_of(record))
    entries = [Configured("classic", {"deals": 1}, False, 0), Joined("early", True, "early")]
    entries += [*(Joined(name, True, name) for name in names), Joined("watches", False, "watches"), Left(1)]
    entries += [Started(), *moves[:20], Left(3), Left(4, removed=True), DeviceChanged(5, "moved"), Left(7)]
    entries += [Left(8), *moves[20:], DeviceChanged(2, "too late"), Seated([5, 2]), Started()]
    entries += entries_of(to_record(GAME))
    open_database(database).dispose()
    with connected(database) as connection:
        people.set_device(connection, people.Device("rejoins", "", 0), "its owner")
        archive.save(connection, log.advance(Table("ABCDEF"), entries, 5), 5)
    expected = {(1, 0, "stays", "whole"), (1, 1, "leaves", "left"), (1, 3, "moved", "whole")}
    expected |= {(1, 4, "sleeps", "none"), (1, 6, "its owner", "left")}
    expected |= {(2, 0, "moved", "whole"), (2, 1, "too late", "whole")}
    assert owners(database) == expected
    migrated_again(database)
    assert owners(database) == expected


def test_an_upgrade_takes_skill_and_puzzles_from_the_stored_reviews(database):
    own_game(database, TOKEN, GAME, 3, MISTAKES)
    own_game(database, TOKEN, random_game(2, "bull-collector", deals=1), 2)
    own_game(database, TOKEN, GAME)

    def rows():
        return [
            sorted(tuple(row.values()) for row in contents(database)[name]) for name in ("played", "puzzles")
        ]

    before = rows()
    migrated_again(database)
    assert rows() == before
    with connected(database) as connection:
        assert [game.decisions for game in played.judged(connection, KEY, 9)] == [-2, -3]
        assert len(played.unreviewed(connection, KEY, 9)) == 1


@pytest.mark.parametrize("dump", ["schema_4.sql", "schema_4_club.sql"])
def test_the_first_releases_games_go_to_those_whom_their_logs_name(database, tmp_path, dump):
    copy_into(database, restored(dump, tmp_path))
    open_database(database).dispose()
    (code,) = {game["table_code"] for game in contents(database)["games"]}
    ends = [
        after
        for before, _, after in history(database, code)
        if before.playing and after.game and after.game.finished
    ]
    assert (
        owners(database)
        == {(table.games, *owner) for table in ends for owner in archive._owners(table)}
        != set()
    )


def test_a_game_from_a_dump_is_listed_with_its_result(scene, tmp_path):
    database = restored("schema_3.sql", tmp_path)
    page = parse(scene.client(scene.server(database), token=ADA).http.get("my-games"))
    (game,) = with_class(page, "own-game")
    assert "Place 2 of 3, with" in words(game) and "Against Ben and Angus" in words(game)
    assert page.find(f".//a[@id='table-{CODE}']") is not None
    with connected(database) as connection:
        assert games.at_table(connection, CODE, 1).totals == [10, 32, 0]


def test_pages_of_games_that_ended_together_lose_none(database):
    stored = [own_game(database, TOKEN, GAME, 1) for _ in range(5)]
    with connected(database) as connection:
        for table in (schema.games, schema.played):
            connection.execute(update(table).values(finished_at=1234.5678))
        found, last = [], None
        while page := played.latest(connection, KEY, 2, last):
            found += [code for code, _ in page]
            last = games.at_table(connection, found[-1], 1)
        assert sorted(found) == sorted(game.table_code for game in stored)
        assert reviews.load_player(connection, found[0], 1, 1)["name"] == "Blue"


@pytest.mark.parametrize(("parts", "seat"), [("whole none", 0), ("left whole", 1), ("none left", 1)])
def test_two_seats_of_one_person_are_one_game_with_the_seat_that_they_played(database, parts, seat):
    older, game = (own_game(database, TOKEN, GAME, seconds_ago=ago) for ago in (99, 9))
    with connected(database) as connection:
        its = schema.played.c.table_code == game.table_code
        at = connection.scalar(select(schema.played.c.finished_at).where(its))
        connection.execute(schema.played.delete().where(its))
        seats = [played.Owner(number, KEY, part) for number, part in enumerate(parts.split())]
        played.add(connection, game.table_code, 1, at, seats)
        assert played.latest(connection, KEY, 2) == [(game.table_code, 1), (older.table_code, 1)]
        assert played.part_in(connection, KEY, game).seat == seat


@pytest.mark.parametrize("hidden", ["sealed", "deleted", "practice"])
def test_what_is_hidden_gives_neither_skill_nor_puzzles(database, hidden):
    code = own_game(database, TOKEN, GAME, 3, MISTAKES).table_code
    own_game(database, TOKEN, GAME)

    def seen(connection):
        lists = (query(connection, KEY, 9) for query in (played.latest, played.judged, played.unreviewed))
        return *map(len, lists), puzzles.tally(connection, KEY, 0).due, bool(puzzles.first(connection, KEY))

    with connected(database) as connection:
        assert seen(connection) == (2, 1, 1, 2, True)
        if hidden == "deleted":
            expiry.mark_deleted(connection, list(connection.scalars(select(schema.tables.c.code))))
        elif hidden == "sealed":
            connection.execute(update(schema.tables).values(sealed=True))
        else:
            connection.execute(update(schema.games).values(solo="practice"))
        assert seen(connection) == (2 * (hidden == "practice"), 0, 0, 0, False)
        assert puzzles.state(connection, KEY, Name(code, 1, 0, 1), 0) is None


def test_a_missed_puzzle_rests_and_then_comes_after_the_others(database):
    old, new = (own_game(database, TOKEN, GAME, 3, MISTAKES, seconds_ago=ago).table_code for ago in (99, 9))
    missed, now = Name(new, 1, 0, 1), 1000
    with connected(database) as connection:
        assert puzzles.first(connection, KEY)[0] == missed
        assert puzzles.note_answer(connection, "a stranger", missed, now, right=True) is None
        assert puzzles.note_answer(connection, KEY, missed, now, right=False) == "resting"
        assert puzzles.note_answer(connection, KEY, missed, now + 1, right=True) == "resting"
        assert puzzles.tally(connection, KEY, now + REST_SECONDS) == Tally(3, 1, 0)
        played.hand_over(connection, KEY, "owner")
        order = []
        while found := puzzles.first(connection, "owner"):
            order.append(found[0])
            assert (
                puzzles.note_answer(connection, "owner", found[0], now + 1 + REST_SECONDS, True) == "solved"
            )
        assert order == [(new, 1, 0, 2), (old, 1, 0, 1), (old, 1, 0, 2), missed]
        assert puzzles.note_answer(connection, "owner", missed, now, right=False) == "solved"


@pytest.mark.parametrize(("variant", "options"), list(plain_setups()), ids=str)
def test_a_puzzle_read_from_one_deal_is_the_position_of_the_whole_game(tmp_path, variant, options):
    database, options = f"sqlite:///{tmp_path}/games.db", dict(options)
    game = random_game(2, variant, **options, **{} if "pass_hands" in options else {"deals": 2})
    mistakes = list(
        {
            (before.deal_number, made.kind): (before, made, best) for before, made, best in choices_made(game)
        }.values()
    )
    finished = own_game(database, TOKEN, game, 1, mistakes)
    assert {before.deal_number for before, *_ in mistakes} == {1, 2}
    with connected(database) as connection:
        for worst, (before, made, best) in enumerate(mistakes, 1):
            puzzle, count = read_puzzle(connection, finished, 0, worst)
            assert (puzzle.made, puzzle.best, count) == (made, best, len(mistakes))
            assert puzzle.view.deal_number == before.deal_number
            assert replace(puzzle.view, earlier=()) == replace(before.view(0), earlier=())


def test_the_work_of_a_page_does_not_grow_with_the_history(tmp_path):
    database = f"sqlite:///{tmp_path}/games.db"
    newest = own_game(database, TOKEN, GAME, 3, MISTAKES)
    once = contents(database)

    def steps_after_adding(numbers):
        with connected(database) as connection:
            for name, game, solved in (("games", "number", 0), ("played", "game", 0), ("puzzles", "game", 1)):
                changes = [
                    {game: n, "link": f"{n:x}", "finished_at": n, "solved": solved and n % 2} for n in numbers
                ]
                rows = [
                    {key: change.get(key, old) for key, old in once[name][0].items()} for change in changes
                ]
                connection.execute(schema.metadata.tables[name].insert(), rows)
            steps = []
            connection.connection.set_progress_handler(lambda: steps.append(1), 100)
            assert len(played.latest(connection, KEY, 21, newest)) == 21
            assert len(played.judged(connection, KEY, 200)) == 200 and not played.unreviewed(
                connection, KEY, 100
            )
            assert puzzles.first(connection, KEY) and puzzles.tally(connection, KEY, 0) == Tally(
                1000, 0, 1000
            )
            return len(steps)

    few = steps_after_adding(range(2, 2500))
    assert steps_after_adding(range(2500, 10_000)) <= 1.1 * few
