import re
from random import Random

import pytest

from bullheads.coach.ledger import deal_ledger, ledger, mistake_shares
from bullheads.coach.verdict import effect, verdict
from bullheads.engine.variants import VARIANTS


def player(luck, mistakes=(), slips=0.0, dealt=None, stand_in=None, actual=30):
    decisions = sum(mistakes) + slips
    return {
        "actual": actual,
        "expected": actual - luck - decisions,
        "luck": luck,
        "decisions": decisions,
        "stand_in": stand_in,
        "mistakes": [{"bulls": bulls} for bulls in mistakes],
        "deals": [{"dealt": luck if dealt is None else dealt}],
    }


@pytest.mark.parametrize(
    ("variant", "reviewed", "said"),
    [
        (
            "classic",
            player(-6, [9, 5, 4], 3),
            "Good cards saved you about 6 bulls, but three mistakes cost you 18.",
        ),
        (
            "classic",
            player(6, [5], -1, dealt=-2),
            "Unlucky turns cost you about 6 bulls, and one mistake cost you 5.",
        ),
        (
            "classic",
            player(4, slips=-0.4),
            "Bad cards cost you about 4 bulls, but you made no clear mistake.",
        ),
        ("classic", player(0, slips=3), "Luck made little difference, and small slips cost you 3 bulls."),
        (
            "classic",
            player(1, [2], 9),
            "Luck made little difference, and one mistake and some slips cost you 11 bulls.",
        ),
        ("classic", player(-3, [-2]), "Good cards saved you about 3 bulls, but you made one mistake."),
        (
            "bull-collector",
            player(6, [-4, -3]),
            "Good cards brought you about 6 bulls, but two mistakes cost you 7.",
        ),
        ("bull-collector", player(-6), "Bad cards cost you about 6 bulls, but you made no clear mistake."),
        ("category-5", player(-2), "Good cards saved you about 2 flags, and you made no clear mistake."),
        ("tanz", player(-5), "Lucky turns saved you about 5 points, and you made no clear mistake."),
        (
            "classic",
            player(9, stand_in={"moves": 9, "share": 0.9, "bulls": 12}),
            "Lucky turns saved you about 3 bulls, and a stand-in made most of your moves.",
        ),
    ],
)
def test_the_verdict_says_which_way_each_part_went(variant, reviewed, said):
    assert str(verdict(reviewed, VARIANTS[variant])) == said
    about = str(verdict(reviewed, VARIANTS[variant], "Ann"))
    assert about == said.replace("your", "Ann's").replace("you", "Ann")


def test_rounded_parts_add_up_and_each_stays_within_one_of_the_truth():
    rng = Random(1)
    for _ in range(2000):
        mistakes = [rng.uniform(-1, 6) for _ in range(rng.randrange(5))]
        stand_in = rng.choice([None, {"moves": 1, "share": 0.1, "bulls": rng.uniform(-1, 4)}])
        reviewed = player(rng.uniform(-9, 9), mistakes, rng.uniform(-1, 4), stand_in=stand_in)
        parts, shares = ledger(reviewed), mistake_shares(reviewed)
        assert sum(parts[1:]) == parts.actual and sum(shares) == parts.mistakes
        assert (
            abs(parts.mistakes - sum(mistakes)) < 1
            and abs(parts.luck + parts.stand_in - reviewed["luck"]) < 2
        )
        assert all(abs(share - bulls) < 1 for share, bulls in zip(shares, mistakes, strict=True))
        assert stand_in or not parts.stand_in
        if cost := re.search(r"mistakes? cost you (\d+)", str(verdict(reviewed, VARIANTS["classic"]))):
            assert int(cost[1]) == parts.mistakes


def test_a_deals_lines_add_up_to_a_tenth():
    turns = [{"bulls": 1, "luck": 0.04, "decisions": 0}] * 10
    lines = deal_ledger({"expected": 9.56, "dealt": 0.04, "drafted": 0, "turns": turns})
    assert (lines.actual, lines.expected, sum(lines.luck), any(lines.decisions)) == (10, 9.6, 0.4, False)


def test_an_effect_needs_no_sign():
    said = [
        str(effect(bulls, VARIANTS[name])) for name in ("classic", "hornochsen") for bulls in (3, -1.5, 0)
    ]
    assert said == ["cost 3", "saved 1.5", "even", "gained 3", "cost 1.5", "even"]
