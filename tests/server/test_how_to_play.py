"""How to play has pictures for every game and option that the rules have."""

import pytest
from support.markup import parse, with_class, words

from bullheads.engine.options import OPTIONS
from bullheads.engine.variants import VARIANTS
from bullheads.screens.faces import card_label


@pytest.fixture
def guide(venue):
    return parse(venue.client().http.get("how-to-play").raise_for_status())


def test_every_game_has_a_section_in_its_own_theme(guide):
    for variant in VARIANTS.values():
        section = guide.find(f".//section[@id='{variant.name}']")
        assert words(section.find(".//h2")) == str(variant.title)
        assert section.get("data-theme") == variant.theme.name
        numbers = [str(number) for number in range(1, variant.deck.size + 1)]
        cards = [card for card in section.iter("bull-card") if card.get("number", "") in numbers]
        labels = [str(card_label(variant.deck, int(card.get("number")), variant.theme)) for card in cards]
        assert cards and [card.get("label") for card in cards] == labels
    assert "bull" not in words(guide.find(".//section[@id='category-5']")).lower()


def test_every_option_is_explained_and_named_by_what_it_does(guide):
    steps = {key: step for step in with_class(guide, "step") for key in step.get("data-options", "").split()}
    assert steps.keys() == OPTIONS.keys()
    for key, option in OPTIONS.items():
        if option.changes:
            printed = f" ({option.printed_name})" if option.printed_name else ""
            assert words(steps[key].find(".//h3")) == f"{option.label}{printed}"
            assert steps[key].find("figure//bull-card") is not None
            assert not option.span or f"{option.span[0]} to {option.span[-1]}" in words(steps[key])
