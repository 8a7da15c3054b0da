"""Games and views print as tables, and the environments draw any game."""

from random import Random

import pytest

from bullheads import Game
from bullheads.engine.variants import VARIANTS
from bullheads.envs.picture import picture


def under_way(variant, players=3, moves=12, **options):
    rng = Random(1)
    game = Game.new(variant, players, **options).deal(rng)
    for _ in range(moves):
        game = game.play(rng.choice(game.legal_moves(game.waiting_for[0])))
    return game


def words(printed):
    return " ".join(str(printed).split())


def held(view):
    return " ".join(str(card) for zone in view.scene().zones if zone.kind == "hand" for card in zone.cards)


def test_a_game_prints_its_table_once_it_is_dealt():
    game = Game.new("classic", ["Ann", "Ben"])
    assert str(game) == "6 nimmt! · Ann, Ben\nNo cards have been dealt yet."
    game = game.deal(Random(1))
    assert words(game).startswith(f"6 nimmt! · Deal 1, turn 1 Row 1: {game.rows[0][0]} . . . . (")
    assert words(game).endswith("Bulls: Ann 0, Ben 0 Waiting for Ann, Ben.")
    while game.decision:
        game = game.play(game.legal_moves(game.waiting_for[0])[0])
    assert str(game).endswith("The deal is over.")


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_view_prints_its_own_hand_and_no_hidden_card(variant):
    game = under_way(variant, moves=0)
    view = game.view(0)
    assert f"Your hand: {held(view)}" in words(view)
    assert "Your hand" not in str(game) + game._repr_html_()
    other = game.rules.guess(view, Random(2))
    assert other.hands[1] != game.view(1).hand
    assert (str(other.view(0)), other.view(0)._repr_html_()) == (str(view), view._repr_html_())


def test_names_stay_text():
    game = Game.new("classic", ["<script>", "\x1b[2J"])
    for shown in (game, game.deal(Random(1))):
        assert "\x1b" not in str(shown)
        assert "<script>" not in shown._repr_html_() and "&lt;script&gt;" in shown._repr_html_()


@pytest.mark.parametrize("variant", VARIANTS)
def test_an_environment_shows_every_hand_in_frames_of_one_size(variant):
    from bullheads.envs.image import image

    players = min(VARIANTS[variant].most_players, 7)
    games = [under_way(variant, players, moves) for moves in (0, 21)]
    for seat in range(players):
        assert f"Hand (player_{seat}): {held(games[1].view(seat))}" in words(picture(games[1]))
    first, later = map(image, games)
    assert first.shape == later.shape and (first != later).any()
