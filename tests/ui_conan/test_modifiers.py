"""A scenario's modifiers, choices and decks, with the mouse."""

import pytest

from tests.ui_conan.hands import give

OPTIONS = [{"name": "Howl", "do": {"say": "Ho."}}, {"name": "Hush", "do": {"say": "Sh."}}]


def test_tooltips_and_previews_name_each_cause(arena, driver):
    rules = [
        {"name": "Scales", "modify": {"armor": 2, "life": 1, "damage": -1}, "who": "blue-guards"},
        {"name": "Bane", "modify": {"power": 1}, "if": {"attack": {"against": "blue-guards"}}},
        {"name": "Cramp", "modify": {"melee-limit": -1}, "who": "conan"},
        {"name": "Omen", "modify": {"overlord-recovery": 1}},
    ]
    table = arena(changes={"rules": rules})
    guard = table.context.tooltips.model(table.state, table.state.models["blue-guards-1"])
    assert "Scales: full life goes from 1 to 2." in guard.text
    preview = driver.tip("token:blue-guards-1").text
    assert "Bane: the attack's power goes from 0 to 1." in preview
    assert "Scales: armor goes from 2 to 4." in preview
    assert "Scales: the damage taken loses 1." in preview
    assert "Cramp: the Melee limit goes from 5 to 4." in driver.tip("space:melee").text
    assert "recovery" in driver.names()


@pytest.mark.parametrize(
    "choice", [{"model": "overlord"}, {"options": OPTIONS}, {"areas": [15, 25]}], ids=str
)
def test_a_choice_is_made_by_clicking(arena, driver, choice):
    rule = {"when": "drops", "do": {"choose": choice | {"by": "heroes", "optional": True}}}
    table = arena(changes={"rules": [rule]}, then=["drop conan shield"])
    give(driver, table.context.game.legal()[-1])


def test_a_face_down_token_is_turned_by_clicking(arena, driver):
    changes = {"decks": {"urns": ["kris"]}, "tokens": [{"id": "urn", "at": 15, "deck": "urns"}]}
    table = arena(changes=changes)
    give(driver, table.context.offers.of("work")[0])
    give(driver, table.context.offers.of("take")[0])
    assert "kris" in table.state.models["conan"].carries
