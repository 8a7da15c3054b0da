"""The messages of every game: their types, and what they must not depend on."""

from random import Random

import pytest
from pydantic import TypeAdapter
from support.games import plain_setups, redealt, some_in_play
from support.setups import at_sizes, label

from bullheads.formats.record import dealt_data
from bullheads.language import offered
from bullheads.screens import dumps
from bullheads.screens.feed import Feed
from bullheads.screens.messages import Message
from bullheads.tables.state import log
from bullheads.tables.state.entries import CardsDealt, Configured, Joined, Moved, Started
from bullheads.tables.state.news import News, scenes
from bullheads.tables.state.table import Table

# One deal is enough, in the games that allow it.
SETUPS = [
    next(at_sizes([(name, (*options, ("deals", 1))), (name, options)], [3]))
    for name, options in plain_setups()
]
MESSAGE = TypeAdapter(Message)


def steps_of_last_deal(game):
    entries = [Configured(game.rules.variant.name, game.rules.options, False, 0)]
    entries += [*(Joined(name, True, key=name) for name in game.players), Started()]
    for dealt, moves in game.history:
        entries.append(CardsDealt.of(dealt_data(dealt, game.rules.variant)))
        entries += (Moved(move.seat, move.kind, move.value, "player", on=move.on) for move in moves)
    steps = [log.apply(Table("CODE"), entries[0], 0)]
    for entry in entries[1:]:
        steps.append(log.apply(steps[-1].table, entry, 0))
    return [step for step in steps if step.table.game and step.table.game.deal_number == game.deal_number]


def sent(game, viewer):
    """What a seat or a watcher is sent over the last moves of a game, by its own felt and as a scene."""
    steps = steps_of_last_deal(game)
    key, messages = None if viewer is None else game.players[viewer], []
    for feed in (Feed(key, offered()["en"], scene=scene) for scene in (False, True)):
        for step, scope in list(scenes(steps))[-4:]:
            messages += feed.messages(News(step.table, scope, step.events, set(game.players), None))
        messages.append(feed.last_turn(steps[-1].table))
    return [dumps(message) for message in messages]


@pytest.mark.parametrize("setup", SETUPS, ids=label)
def test_messages_have_their_types_and_do_not_depend_on_hidden_cards(setup):
    rng, differing = Random(5), 0
    for game in some_in_play(setup):
        for viewer in (None, 0):
            other = redealt(game, viewer, rng)
            messages = sent(game, viewer)
            assert sent(other, viewer) == messages
            assert all(MESSAGE.validate_json(message, strict=True) for message in messages)
        differing += sent(other, 1) != sent(game, 1)
    assert differing or game.rules.variant.open_hands, "a seat's own hand must make a difference"


@pytest.mark.parametrize("setup", SETUPS, ids=label)
def test_a_screen_that_comes_late_is_told_up_to_twelve_turns_once_and_nothing_that_others_were_not(setup):
    game = max(some_in_play(setup), key=lambda game: game.turn)
    early, late, shown = Feed(None, offered()["en"]), Feed(None, offered()["en"]), []
    steps = steps_of_last_deal(game)
    for step, scope in scenes(steps):
        shown += early.messages(News(step.table, scope, step.events, set(), None))
    assert not any("turns" in message for message in shown[1:])
    turns = next(late.messages(News(steps[-1].table, "table", (), set(), None)))["turns"]
    assert min(game.turn - 1, 12) <= len(turns) <= 12
    assert len({turn["title"] for turn in turns}) == len(turns)  # the page keeps them by title
    events = iter(event for message in shown for event in message.get("events", ()))
    assert all(event in events for turn in turns for event in turn["events"])  # in that order
