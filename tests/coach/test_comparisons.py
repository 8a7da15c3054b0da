"""Each sentence that compares two moves is checked as it is read, against the position and the figures."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from math import hypot
from random import Random
from types import SimpleNamespace

import pytest
from support.setups import EDITIONS, WITH_OPTIONS, at_sizes, label, new_game

from bullheads import Move, from_position, make_bot
from bullheads.bots.advice import Estimate
from bullheads.coach.comparing import compared, taking
from bullheads.coach.hints import Details, Hint
from bullheads.games.coaching import coach_of

ROW_SETUPS = [
    *at_sizes(EDITIONS, (2, 5)),
    *at_sizes(WITH_OPTIONS, (3,)),
    ("bull-collector", 3, (("draft", True),)),
]
OTHER_SETUPS = [
    ("classic", 3, (("even_odd", True), ("hand_size", 4))),
    *((name, 3, ()) for name in ("eleven", "hornochsen", "bullenparty", "tanz")),
]
NUMBER = r"(−?[\d.]+)"


@cache
def advised(setup, most=30):
    """Decisions from seeded games: the game before each, its view, and the coach's hints."""
    rng, bot, by_kind = Random(label(setup)), make_bot("casual", 1), {}
    game = new_game(setup)
    while not game.finished and len(game.deal_scores) < 2:
        game = game.deal(rng) if game.needs_deal else game
        view = game.view(game.waiting_for[0])
        if len(view.legal_moves) > 1:
            by_kind.setdefault(view.decision, []).append((game, view))
        game = game.play(rng.choice(view.legal_moves) if rng.random() < 0.3 else bot.choose(view))
    chosen = [
        each for all_ in by_kind.values() for each in rng.sample(all_, min(len(all_), most // len(by_kind)))
    ]
    return [(game, view, coach_of(game.rules).hints(view)) for game, view in chosen]


def facts(game, view, hint):
    """What a sentence may claim about one move, worked out afresh."""
    move, estimate, deck = hint.choice.move, hint.estimate, view.rules.deck
    good = 1 if view.rules.variant.most_wins else -1
    now = hint.details and hint.details.now
    after = (
        game.play(move) if view.decision in ("row", "keep") and view.rules.variant.family == "rows" else None
    )
    return SimpleNamespace(
        value=move.value,
        kind=move.kind,
        label=str(hint.choice.label),
        takes=hint.choice.takes,
        worth=deck.bulls(hint.choice.card) if hint.choice.card in deck else None,
        row=view.rows[hint.choice.zone] if move.kind == "row" else pile(game, hint),
        lead=estimate.lead,
        for_winning=hint.details and hint.details.worth,
        chance=hint.take_chance,
        good=good,
        own=estimate.bulls,
        now=estimate.bulls if now is None else now,
        later=estimate.bulls - (now or 0),
        others=estimate.bulls - good * estimate.lead,
        scores=after.view().scores if after else hint.details and hint.details.by_seat,
        after=after,
        gaps=sorted(abs(card - move.value) for card in view.hand if type(card) is type(move.value) is int),
    )


def pile(game, hint):
    """What a move takes in the other games."""
    if hint.choice.move.kind != "take":
        return ()
    return next(event.cards for event in game.step(hint.choice.move)[1] if hasattr(event, "cards"))


def gains(part, a, b):
    return a.good * (getattr(a, part) - getattr(b, part)) * (-1 if part == "others" else 1) > 0


def low(view, move):
    return move.value <= view.rules.deck.size / 4


def high(view, move):
    return move.value > view.rules.deck.size * 2 / 3


def hurts_leader(view, a, b):
    standing = [a.good * (total + score) for total, score in zip(view.totals, view.scores, strict=True)]
    (seat,) = [seat for seat, each in enumerate(standing) if each == max(standing)]
    return seat != view.seat and a.good * a.scores[seat] < a.good * b.scores[seat] and gains("others", a, b)


def fitting(view, move):
    rows, rules = move.after.view().rows, view.rules
    return sum(not rules.landing(rows, card).takes for card in view.hand)


def free(view, move):
    row = view.rules.row_for(view.rows, move.value)
    return view.rules.variant.row_lengths[row] - len(view.rows[row])


def piled(view, move):
    return move.after.view().scores[view.seat] > view.scores[view.seat]


# What is said of the better move `a`, what is said of the worse `b`, the part that must gain, and the claim.
CLAIMS = [
    (
        "It is less likely to take a row",
        "It is likelier to take a row",
        "now",
        lambda v, a, b: a.chance < b.chance and a.good < 0,
    ),
    (
        "It is likelier to take a row",
        "It is less likely to take a row",
        "now",
        lambda v, a, b: a.chance > b.chance and a.good > 0,
    ),
    (
        "If it takes, it takes less",
        "If it takes, it takes more",
        "now",
        lambda v, a, b: a.now / a.chance < b.now / b.chance,
    ),
    (
        "If it takes, it takes more",
        "If it takes, it takes less",
        "now",
        lambda v, a, b: a.now / a.chance > b.now / b.chance,
    ),
    (
        "It lets your #-row go on",
        "It breaks your #-row",
        "now",
        lambda v, a, b: max(b.row) < v.own_rows[v.seat][-1] < max(a.row),
    ),
    (
        "It takes nothing",
        "It takes a row without need",
        "now",
        lambda v, a, b: piled(v, b) and not piled(v, a),
    ),
    (
        "It is the richer row",
        "It is a poorer row",
        "now",
        lambda v, a, b: v.rules.deck.bulls(a.row) > v.rules.deck.bulls(b.row),
    ),
    (
        "It is the cheaper row",
        "It is a dearer row",
        "now",
        lambda v, a, b: v.rules.deck.bulls(a.row) < v.rules.deck.bulls(b.row),
    ),
    (
        "It saves your joker for a tighter turn",
        "It spends a joker that you may need later",
        "later",
        lambda v, a, b: isinstance(b.value, str),
    ),
    (
        "It saves your low {b} for a better moment",
        "It spends a low card that is worth more later",
        "later",
        lambda v, a, b: low(v, b) and b.value < a.value,
    ),
    (
        "It sheds a high card",
        "It leaves you with the high {a}",
        "later",
        lambda v, a, b: high(v, a) and a.value > b.value and a.later < b.later,
    ),
    (
        "It gets rid of a low card while that still fits a row",
        "It leaves you with the low {a}",
        "later",
        lambda v, a, b: low(v, a) and v.rules.row_for(v.rows, a.value) is not None,
    ),
    (
        "It gets rid of a low card while a row is cheap",
        "It leaves you with the low {a}",
        "later",
        lambda v, a, b: low(v, a) and min(map(v.rules.deck.bulls, v.rows)) <= 3,
    ),
    (
        "It saves your high {b} for a fuller row",
        "It spends a high card that is worth more later",
        "later",
        lambda v, a, b: high(v, b) and b.value > a.value,
    ),
    (
        "It sheds a card that would cost more if it stayed in your hand",
        "It leaves you with the costly {a}",
        "later",
        lambda v, a, b: a.worth > b.worth and v.rules.variant.name in ("eleven", "take-a-number"),
    ),
    (
        r"It keeps ({b} and \d+|\d+ and {b}) together",
        r"It splits ({b} and \d+|\d+ and {b})",
        "later",
        lambda v, a, b: b.gaps[1] <= 3 < a.gaps[1],
    ),
    (
        "Its row is filling up, while the {b} can wait",
        "It leaves you with the {a}, whose row is filling up",
        "later",
        lambda v, a, b: 1 <= free(v, a) <= 2 < free(v, b) and a.good < 0,
    ),
    ("You pick up fewer cards", "You pick up more cards", "later", lambda v, a, b: len(a.row) < len(b.row)),
    (
        "It leaves room for more of your cards",
        "It leaves room for fewer of your cards",
        "later",
        lambda v, a, b: fitting(v, a) > fitting(v, b),
    ),
    (
        "It leaves your #-row more room",
        "It leaves your #-row less room",
        "later",
        lambda v, a, b: a.value < b.value,
    ),
    (
        "It keeps the costlier card out of your hand",
        "It puts the costlier {a} into your hand",
        "later",
        lambda v, a, b: v.rules.deck.bulls(a.value) > v.rules.deck.bulls(b.value),
    ),
    (
        r"It lies close to your \d+, so few cards can get in between",
        "It lies further from your other cards",
        "own",
        lambda v, a, b: a.gaps[0] <= 3 < b.gaps[0],
    ),
    (
        "The lower card is likelier to give you the choice of a row",
        "It is less likely to give you the choice of a row",
        "own",
        lambda v, a, b: a.value < b.value,
    ),
    (
        "It is less likely to be too low for every row",
        "It is likelier to be too low for every row",
        "own",
        lambda v, a, b: a.value > b.value,
    ),
    (
        "It is lower, so fewer cards can fill a row before it",
        "It is higher, so more cards can fill a row before it",
        "own",
        lambda v, a, b: a.value < b.value,
    ),
    (
        "Taking now pays better than waiting",
        "It passes up a good take",
        "own",
        lambda v, a, b: a.takes and not b.takes,
    ),
    (
        "It avoids a take for now",
        "This is not the moment to take",
        "own",
        lambda v, a, b: b.takes and not a.takes,
    ),
    ("Stopping here pays better", "Stopping here would pay better", "own", lambda v, a, b: a.kind == "done"),
    ("Playing on pays better than stopping", "It stops too early", "own", lambda v, a, b: b.kind == "done"),
    (
        "The lower bid chooses earlier",
        "The higher bid chooses later",
        "own",
        lambda v, a, b: 0 < a.value < b.value,
    ),
    (
        "It keeps your {b}, which has more bulls",
        "It discards a card with more bulls",
        "own",
        lambda v, a, b: a.worth < b.worth,
    ),
    ("It hurts the leader", "It lets the leader off", "others", hurts_leader),
    ("It is harder on the others", "It is easier on the others", "others", lambda v, a, b: True),
]
FIGURES = {
    rf"Expect {NUMBER} \w+ in this turn, against {NUMBER}": "now",
    rf"Expect {NUMBER} \w+ in later turns, against {NUMBER}": "later",
    rf"Expect {NUMBER} \w+, against {NUMBER}": "own",
    rf"An opponent can expect {NUMBER} \w+, against {NUMBER}": "others",
}


def is_true(sentence, view, a, b, *, of_better):
    """A sentence that is not known here is not true."""

    def match(first, second=None):
        pattern = (first if of_better or not second else second).format(
            a=re.escape(str(a.value)), b=re.escape(str(b.value)), rival=re.escape(b.label)
        )
        return re.fullmatch(pattern, sentence)

    def shows(text, figure):
        return abs(float(text.replace("−", "-")) - figure) <= 0.0501

    gap = a.lead - b.lead
    if found := match(
        rf"It beats “{{rival}}” by about {NUMBER} \w+", rf"About {NUMBER} \w+ worse than the best"
    ):
        return gap >= 0.2 and shows(found[1], gap)
    if match(
        "(Still, it is t|T)oo close to tell: “{rival}” is about as good",
        "(All told, it is a|A)bout as good as the best",
    ):
        return abs(gap) <= max(0.2, 2 * b.doubt) or (gap < 0 and a.for_winning <= b.for_winning)
    if match(
        "It does more to win the whole game, though “{rival}” gains .*", "It gains more in this deal, .*"
    ):
        return gap < 0 and view.rules.deals != 1 and (a.for_winning is None or a.for_winning > b.for_winning)
    if match("It wins the race", "It misses the win"):
        return a.after.winners == (view.seat,) != b.after.winners
    for pattern, part in FIGURES.items():
        if found := match(pattern):
            figures = [getattr(each, part) for each in ((a, b) if of_better else (b, a))]
            return gains(part, a, b) and all(map(shows, found.groups(), figures))
    return any(gains(part, a, b) and claim(view, a, b) for *said, part, claim in CLAIMS if match(*said))


def falsehoods(game, view, hints):
    for place, hint in enumerate(hints):
        worse = hints[place or 1]
        a, b = facts(game, view, hints[0]), facts(game, view, worse)
        b.doubt = (
            worse.details.doubt if worse.details else hypot(hints[0].estimate.error, worse.estimate.error)
        )
        sentences = re.split(r"\. (?=[A-Z])", str(hint.why.text).removesuffix("."))
        if sentences[-1].startswith("All told") and not is_true(
            merit := sentences.pop(0), view, b, a, of_better=True
        ):
            yield f"{hint.choice.label}: {merit}"
        for sentence in sentences:
            if not is_true(sentence, view, a, b, of_better=not place):
                yield f"{hint.choice.label}: {sentence}"


@pytest.mark.slow
@pytest.mark.parametrize("setup", ROW_SETUPS + OTHER_SETUPS, ids=label)
def test_each_comparison_is_true_of_the_position_and_the_figures(setup):
    causes = Counter()
    for game, view, hints in advised(setup, 30 if setup in ROW_SETUPS else 16):
        assert not list(falsehoods(game, view, hints)), view
        causes.update(hint.why.cause for hint in hints)
    assert causes.keys() - {"close", "figures"} or (causes and dict(setup[2]).get("hand_size", 10) < 5)


@pytest.mark.slow
@pytest.mark.parametrize(
    "setup", [("classic", 5, ()), ("bull-collector", 2, ()), ("take-a-number", 2, ())], ids=label
)
def test_the_check_catches_a_cause_that_the_figures_or_the_cards_do_not_bear_out(setup):
    tried = 0
    for game, view, (best, next_best, *_) in advised(setup, 30):
        if best.why.cause in ("close", "trade", "figures", "game", "race"):
            continue
        # Only the sentence with the cause is kept, as the figures beside it would give the change away.
        cause = re.split(r"\. (?=[A-Z])", str(best.why.text))[1]
        a, b = facts(game, view, best), facts(game, view, next_best)
        assert is_true(cause, view, a, b, of_better=True)
        figures = {part: getattr(a, part) for part in ("now", "later", "own", "others")}
        assert not is_true(cause, view, a, SimpleNamespace(**vars(b) | figures), of_better=True)
        if best.why.cause in ("shed high", "save low", "keep low"):
            assert not is_true(
                cause, view, a, SimpleNamespace(**vars(b) | {"value": a.value}), of_better=True
            )
        assert list(falsehoods(game, view, [replace(next_best, why=best.why), best]))
        tried += 1
    assert tried >= 5


@pytest.mark.slow
@pytest.mark.parametrize(
    "setup", [("classic", 5, ()), ("bull-collector", 2, ()), ("jokers", 5, ())], ids=label
)
def test_this_turns_bulls_are_those_of_the_rules_where_they_are_settled(setup):
    settled = 0
    for game, view, hints in advised(setup, 30):
        for hint in hints:
            if view.decision == "row":
                taken = game.play(Move(view.seat, "row", hint.estimate.move)).view().scores[view.seat]
                assert hint.details.now == taken - view.scores[view.seat]
                settled += 1
            elif hint.take_chance == 0:
                assert hint.details.now == 0
    assert settled


def said(**fields):
    view = from_position({"variant": "classic", "players": 4, "options": {"deals": 1}} | fields)
    return [(hint.estimate.move, str(hint.why.text)) for hint in coach_of(view.rules).hints(view)]


def test_safe_cards_are_told_apart():
    (best, why), *others = said(hand=[21, 41, 61, 101], rows=[[20], [40], [60], [100]])
    assert best == 101 and "It sheds a high card." in why
    assert len({text for _, text in others}) == 3


@pytest.mark.parametrize(("worth", "cause"), [(1, "game"), (-1, "close")])
def test_lost_lead_is_put_down_to_the_whole_game_only_if_the_guesses_say_so(worth, cause):
    view = from_position(
        {"variant": "classic", "players": 4, "hand": [21, 41], "rows": [[9], [20], [30], [40]]}
    )
    first, second = view.scene().choices
    hints = [
        Hint(first, None, Estimate(21, 5, 0, -1, 0), details=Details(0, worth)),
        Hint(second, None, Estimate(41, 4, 0, 0, 0), details=Details(0.1, 0)),
    ]
    assert [hint.why.cause for hint in compared(view, hints, taking)] == [cause, cause]


def test_a_row_is_taken_to_hurt_the_leader():
    rows = [[11, 22, 33, 44, 55], [61], [71], [91]]
    (best, why), *_ = said(hand=[80], rows=rows, revealed=[3, 62, 72, 92], scores=[9, 0, 5, 5])
    assert best == 1 and "It hurts the leader." in why


def test_the_gaps_grow_down_the_list():
    for _, _, hints in advised(ROW_SETUPS[0]):
        leads = [hint.estimate.lead for hint in hints[1:]]
        assert leads == sorted(leads, reverse=True)
