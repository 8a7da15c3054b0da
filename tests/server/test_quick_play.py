"""What "Play against bots" starts, and how that is remembered."""

import pytest
from support.markup import parse, words

from bullheads.engine.variants import VARIANTS

JSON = {"Accept": "application/json"}


def play(client, **form):
    """The game that starts, and the levels of its bots."""
    page = client.http.post("play", data=form).raise_for_status()
    table = client.connect(page.url.path.rpartition("/")[2]).table
    assert table["game"] and table["settings"]["options"]["deals"] == 1
    return table["settings"]["variant"], [person["bot"] for person in table["players"][1:]]


def shown(client):
    return words(parse(client.http.get("")).find(".//*[@id='chosen']"))


def test_the_choice_is_remembered_and_said(venue):
    ann = venue.client()
    assert shown(ann) == "6 nimmt! 3 opponents · Beginner"
    assert play(ann) == ("classic", ["Beginner"] * 3)
    assert play(ann, variant="eleven", opponents="1", level="casual") == ("eleven", ["Casual"])
    assert shown(ann) == "11 nimmt! 1 opponent · Casual"
    assert play(ann) == ("eleven", ["Casual"])


def test_trying_a_game_from_how_to_play_follows_the_choice_and_leaves_it(venue):
    ann = venue.client()
    play(ann, opponents="8", level="casual")
    assert play(ann, variant="bullenparty") == ("bullenparty", ["Casual"] * 4)
    assert shown(ann) == "6 nimmt! 8 opponents · Casual"


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_every_game_starts_with_as_many_as_it_seats(venue, variant):
    bots = ["Beginner"] * (variant.most_players - 1)
    assert play(venue.client(), variant=variant.name, opponents="9") == (variant.name, bots)


@pytest.mark.parametrize("stale", ["gone.3.casual", "classic.0.casual", "classic.3.gone", "a.b.c.d", "%ff"])
def test_a_stale_cookie_means_the_usual_game(venue, stale):
    ann = venue.client()
    ann.cookies["bullheads_bots"] = stale
    assert shown(ann) == "6 nimmt! 3 opponents · Beginner"
    assert play(ann) == ("classic", ["Beginner"] * 3)


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({"opponents": "0"}, "You can have 1 to 9 opponents, not '0'."),
        ({"opponents": "٣"}, "You can have 1 to 9 opponents, not '٣'."),
        ({"level": "boss"}, "There is no bot 'boss'. Choose from: random, casual, expert."),
        ({"variant": "chess"}, "There is no variant 'chess'."),
    ],
)
def test_a_bad_choice_is_refused_with_its_cause(venue, form, cause):
    answer = venue.client().http.post("play", data=form, headers=JSON)
    assert answer.status_code == 400 and answer.json()["text"].startswith(cause)


def test_a_level_that_is_not_offered_can_still_be_seated(venue):
    (ann,) = venue.lobby(1)
    assert [level["title"] for level in ann.table["levels"]] == ["Beginner", "Casual", "Expert"]
    ann.ask("add_bot", level="rollout")
    assert ann.sync().table["players"][1]["bot"] == "Planner"
