"""Each edition and option on the pages beside the table: replays, reviews, puzzles, real cards and clubs."""

import re
from urllib.parse import urljoin

import pytest
from support import setups
from support.clubs import Club, random_game, refusal
from support.markup import parse, with_class, words
from support.programs import eventually

from bullheads import to_record
from bullheads.coach.generic import Coach
from bullheads.coach.review import review_by
from bullheads.engine.events import account
from bullheads.engine.options import OPTIONS
from bullheads.engine.variants import VARIANTS
from bullheads.formats.record import replay
from bullheads.games.coaching import coach_of
from bullheads.games.levels import warm_up
from bullheads.storage import reviews
from bullheads.storage.database import open_database
from bullheads.text import whole

pytestmark = pytest.mark.slow

NAMES = ["Red", "Blue", "Green"]
SETUPS = list(setups.at_sizes(setups.EDITIONS + setups.WITH_OPTIONS, [len(NAMES)]))
ROWS = ["12", "27", "31", "33"]


@pytest.fixture(scope="module")
def compiled():
    warm_up("expert")
    warm_up("rollout")


def played(setup):
    variant, _, options = setup
    return random_game(
        NAMES, variant, **dict(options), **{} if "pass_hands" in dict(options) else {"deals": 1}
    )


def finished(venue, game):
    """A reader, and the path of that game."""
    red, *_ = venue.rigged(to_record(game))
    return red.http, f"t/{red.code}/games/1"


def opened(http, address, rules, **fields):
    """The page, which must be in the game's theme and words, and name its options."""
    answer = http.get(address, params=fields or None).raise_for_status()
    page, theme = parse(answer), rules.variant.theme
    assert f'class="document" data-theme="{theme.name}"' in answer.text
    said = " ".join([words(page), *(card.get("label", "") for card in page.iter("bull-card"))])
    assert theme.name == "bulls" or not re.search(r'\bbulls?\b(?!":)', said, re.IGNORECASE)
    named = [
        words(item).partition(":")[0] for each in with_class(page, "played-with") for item in each.iter("li")
    ]
    assert named == [
        str(option.label) for key, option in OPTIONS.items() if option.changes and key in rules.options
    ]
    return page


def cards(node):
    return [card.get("number") for card in node.iter("bull-card")]


def offered(puzzle):
    return [button.get("aria-label") for button in with_class(puzzle, "position")[0].iter("button")]


def texts(values):
    return list(map(str, values))


def steps(http, address, rules):
    while address:
        yield (page := opened(http, address, rules))
        following = page.find(".//*[@id='next']").get("href")
        address = following and urljoin(address, following)


def pauses(game):
    """The game at each deal's start, after each round of a draft, and after each turn."""
    for _, move, after, events in replay(game):
        level = len(set(after.view().hand_sizes)) == 1
        if move is None or (level if after.pool else events and after.decision in ("play", None)):
            yield after


def reviewed(http, path):
    return eventually(
        lambda: (answer := http.get(f"{path}/review.json")).status_code == 200 and answer.json()
    )


@pytest.mark.parametrize("setup", SETUPS, ids=setups.label)
def test_a_replay_steps_through_every_round_and_turn(venue, setup):
    game = played(setup)
    for page, state in zip(steps(*finished(venue, game), game.rules), pauses(game), strict=True):
        assert [cards(row) for row in with_class(page, "picture-row")] == list(map(texts, state.rows))
        assert [card for offer in with_class(page, "offer") for card in cards(offer)] == texts(state.pool)
        hands = [texts(state.view(seat).hand) for seat in range(len(NAMES))]
        assert [cards(hand) for hand in with_class(page, "held")] == hands


@pytest.mark.parametrize(
    ("variant", "options", "sentences"),
    [
        (
            "jokers",
            {},
            [r"adds joker 0\.\d to row \d, which now ends in \d+\.\d", r"bulls?, ends in \d+\.\d"],
        ),
        ("classic", {"both_ends": True}, ["to the front of row", "fitted no end"]),
        (
            "classic",
            {"draft": True},
            ["before the draft", "round 9 of the draft", "as drafted", "Red drafts"],
        ),
        ("category-5", {}, [r"take it: \d+ flags"]),
    ],
)
def test_a_replay_tells_what_is_special(venue, variant, options, sentences):
    game = random_game(NAMES, variant, deals=1, **options)
    told = " ".join(map(words, steps(*finished(venue, game), game.rules)))
    assert [sentence for sentence in sentences if not re.search(sentence, told)] == []


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_replay_of_any_game_tells_all_that_happened_and_ends_with_the_sums(venue, variant):
    game = random_game(NAMES, variant, deals=1)
    pages = list(steps(*finished(venue, game), game.rules))
    told = " ".join(words(plays) for page in pages for plays in with_class(page, "plays"))
    untold = [event for step in replay(game) for event in step.events]
    while untold:
        events, untold = account(untold)
        for event in (event for event in events if len(event.traces()) < 2):
            assert str(event.sentence(game.rules, NAMES) or "") in told
    for seat, shown in enumerate(with_class(pages[-1], "hands")[0].findall("li")):
        assert f"{whole(game.totals[seat])} in all" in words(shown)
        assert all(f"{heading} {figure}" in words(shown) for heading, figure in game.view().score_sum(seat))


@pytest.mark.parametrize("variant", {variant.family: name for name, variant in VARIANTS.items()}.values())
def test_the_review_of_any_game_is_in_its_own_words(venue, variant):
    game = random_game(NAMES[:2], variant, deals=1)
    found = review_by(Coach(coach_of(game.rules).play_outs, effort=12), game).as_data()
    red, _ = venue.rigged(to_record(game))
    engine = open_database(venue.server.database)
    with engine.begin() as connection:
        reviews.save(connection, red.code, 1, found)
    engine.dispose()
    page = opened(red.http, f"t/{red.code}/games/1/review", game.rules)
    rows = page.findall(".//*[@id='everyone']/table/tbody/tr")
    for row, total in zip(rows, game.totals, strict=True):
        best, *parts, result = (words(cell).replace("−", "-") for cell in row.findall("td"))
        good = 1 if game.rules.variant.most_wins else -1
        ways = {"gained": 1, "saved": -1, "cost": -good}
        added = sum(ways[part.split()[0]] * int(part.split()[1]) for part in parts if part != "even")
        assert int(best) + added == int(result) == total
    assert ("saved" if game.rules.variant.most_wins else "gained") not in words(page)
    assert not re.search(r"\s-\d", words(page))


def test_a_drafted_deal_has_addresses_for_its_rounds(venue):
    game = random_game(NAMES, draft=True, hand_size=3, deals=2)
    http, path = finished(venue, game)
    for query, heading in {
        "?deal=2": "Deal 2, before the draft",
        "?deal=2&round=2": "Deal 2, round 2 of the draft",
        "?deal=2&turn=0": "Deal 2, as drafted",
    }.items():
        assert words(opened(http, path + query, game.rules).find(".//h2")) == heading
    assert refusal(http.get(f"{path}?round=3"), 404) == "That game has no round 3 in deal 1."


@pytest.mark.parametrize("setup", [*SETUPS, ("classic", 3, (("even_odd", True),))], ids=setups.label)
def test_a_review_leads_to_puzzles_with_answers(venue, compiled, setup):
    game = played(setup)
    http, path = finished(venue, game)
    players = reviewed(http, path)["players"]
    seat = max(range(len(NAMES)), key=lambda seat: len(players[seat]["mistakes"]))
    page, mistakes = opened(http, f"{path}/review", game.rules, seat=seat), players[seat]["mistakes"]
    assert str(game.rules.variant.theme.counted(players[seat]["actual"])) in words(page.find(".//dl"))
    assert ("Drafted" in words(page)) == game.rules.variant.draft
    assert len({link.get("href") for link in page.iter("a") if "puzzle" in link.get("href")}) == len(mistakes)
    for mistake in {each["decision"]: each for each in mistakes}.values():
        fields = {"seat": seat, "worst": mistakes.index(mistake) + 1, "move": mistake["move"]}
        answer = words(opened(http, f"{path}/puzzle", game.rules, **fields))
        assert "that was the mistake" in answer and re.search("Your try (Played|You played this)", answer)


def with_review(venue, game, mistakes, **deal):
    """The game, with a stored review in which seat 0 made these mistakes."""
    http, path = finished(venue, game)
    figures = {"bulls": 2.0, "loss": 2.0, "error": 0.1, "card": None}
    player = {
        **{"actual": 0, "expected": 9.0, "luck": -9.0, "decisions": 0.0, "stand_in": None},
        "mistakes": [{"deal": 1, "best": mistake["move"], **figures, **mistake} for mistake in mistakes],
        "deals": [{"expected": 9.0, "dealt": 0.0, "stand_in": False, "turns": [], **deal}],
    }
    review = {
        "most_wins": False,
        "players": [{"name": name, **player} for name in NAMES],
        "chances": [{"deal": 1, "turn": 0, "chances": [0.4, 0.3, 0.3]}],
        "jumps": [],
        "turning_points": [],
    }
    engine = open_database(venue.server.database)
    with engine.begin() as connection:
        reviews.save(connection, path.split("/")[1], 1, review)
    engine.dispose()
    return http, path


def own_moves(game, kind):
    """Each of seat 0's moves of that kind as a mistake, with its view."""
    for before, move, *_ in replay(game):
        if move and (move.seat, move.kind) == (0, kind):
            yield {"turn": before.turn, "decision": kind, "move": move.value}, before.view(0)


def test_each_pick_of_a_draft_is_its_own_puzzle(venue):
    game = random_game(NAMES, "category-5", draft=True, hand_size=4, deals=1)
    mistakes, views = zip(*own_moves(game, "draft"), strict=True)
    http, path = with_review(venue, game, mistakes, drafted=1.5)
    review = words(opened(http, f"{path}/review", game.rules))
    assert "Deal 1, as drafted" in review and "It cost about 2 flags." in review
    for worst, view in enumerate(views, 1):
        page = opened(http, f"{path}/puzzle", game.rules, seat=0, worst=worst)
        assert offered(page) == [f"Draft {card}" for card in view.pool]


def test_a_jokers_row_is_a_puzzle(venue):
    game = random_game(NAMES, "jokers", deals=1)
    mistake, view = next(each for each in own_moves(game, "row") if isinstance(each[1].next_card, str))
    http, path = with_review(venue, game, [mistake | {"card": view.next_card}], drafted=0.0)
    assert f"Turn {view.turn} · Your choice Add to row" in words(opened(http, f"{path}/review", game.rules))
    page = opened(http, f"{path}/puzzle", game.rules, seat=0)
    assert f"Choose a row for your joker {view.next_card}" in words(page) and "too low" not in words(page)
    assert offered(page)[3].startswith("Add to row 4")


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"variant": "jokers", "hand": "0,3 88", "row": ["87 0.9 0.5", *ROWS[1:]]}, ["Play 0.3", "Play 88"]),
        ({"variant": "category-5"}, ["flags to come", 'data-theme="storm"']),
        ({"tight_deck": "true"}, ["Play 26"]),
        ({"draft": "true"}, ["Play 26"]),
        ({"pass_hands": "true"}, ["Play 26"]),
        ({"both_ends": "true", "players": 2}, ['"0% to take a row"']),
        ({"row_count": 2, "row_length": 7, "hand_size": 4, "row": ["1 2 4 5 6 7", "8"]}, ["Play 26"]),
    ],
)
def test_real_cards_get_advice(venue, compiled, fields, said):
    answer = venue.client().http.get("advice", params={"hand": "3 26", "row": ROWS} | fields)
    assert answer.status_code == 200, refusal(answer)
    assert [each for each in said if each not in answer.text] == []


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"hand": "0.3"}, "not a card from 1 to 104"),
        ({"variant": "jokers", "row": ["87 0.9 0.5 88", *ROWS[1:]]}, "88 follows 88.4"),
        ({"variant": "jokers", "both_ends": "true"}, "no option “both_ends”"),
        ({"tight_deck": "true", "hand": "45"}, "not a card from 1 to 44"),
        ({"row_length": 3, "row": ["4 5 6 7", *ROWS[1:]]}, "at most 3 cards"),
        ({"row_count": "²"}, "whole number from 2 to 6"),
        ({"hand_size": 20, "players": 6}, "need 124 cards"),
        ({"even_odd": "true"}, "needs a position in a file"),
        ({"variant": "eleven"}, "not available for 11 nimmt!"),
    ],
)
def test_real_cards_follow_the_chosen_rules(venue, fields, cause):
    assert cause in refusal(venue.client().http.get("advice", params={"hand": "3", "row": ROWS} | fields))


def test_the_advice_form_keeps_its_options(venue):
    page = parse(venue.client().http.get("advice", params={"both_ends": "true", "row_count": 6}))
    assert [box.get("name") for box in page.findall(".//input[@checked]")] == ["both_ends"]
    assert words(page.find(".//select[@name='row_count']/option[@selected]")) == "6"
    assert len(page.findall(".//input[@name='row']")) == 6
    assert not page.findall(".//input[@name='even_odd']") and "11 nimmt!" not in words(page)


def test_a_club_lists_and_exports_the_new_games(venue):
    club, options = (
        Club(venue.client("Red"), venue.server.database),
        {"draft": True, "hand_size": 3, "deals": 1},
    )
    club.new_table(club.host, venue.client("Blue"), variant="category-5", options=options)
    club.play(random_game(2, "category-5", **options))
    club.do("score-pad", sheet="c" * 12, variant="jokers", name=["Red", "Blue"], total=[70, 31])
    listed = with_class(club.page(), "games")[0].findall("li/p/b")
    assert list(map(words, listed)) == ["Jokers", "Category 5"]
    assert [line[3] for line in club.csv()[1:]] == ["category-5"] * 2 + ["jokers"] * 2
