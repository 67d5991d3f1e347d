"""A scenario's own actions, doors and marks, with the mouse."""

import pytest

from tests.ui_conan.hands import give

SAY = {"action": "try", "who": "conan", "do": {"say": "Done."}}


@pytest.mark.parametrize(
    "keys",
    [
        {},
        {"difficulty": 2},
        {"target": "model"},
        {"target": "area", "difficulty": 1},
        {"target": "item"},
        {"target": {"walk": "enemy"}},
    ],
    ids=str,
)
def test_an_action_is_taken_by_clicking(arena, driver, keys):
    table = arena(changes={"rules": [SAY | keys]})
    give(driver, table.context.offers.of("act")[-1])


def test_a_weapon_with_a_status_is_still_wielded_by_clicking(arena, driver):
    coat = SAY | {"target": {"item": "melee"}, "do": {"item-status": "oiled"}}
    table = arena(changes={"rules": [coat], "statuses.oiled": {"text": "It gleams."}})
    give(driver, command := table.context.offers.of("act")[0])
    assert "Oiled. It gleams." in driver.tip(f"card:oiled-{command.target}").text
    give(driver, table.context.offers.of("drop")[0])


def test_a_mark_is_shown_and_priced(arena, driver):
    mire = {"name": "Mire", "entry-cost": 1}
    rule = SAY | {"target": {"area": {"distance": 1}}, "do": {"mark": "mire"}}
    table = arena(changes={"rules": [rule], "marks": {"mire": mire}})
    give(driver, command := table.context.offers.of("act")[0])
    assert f"token:mark/{command.target}/mire" in driver.names()
    assert "1 mire" in driver.tip(f"area:{command.target}").text


def test_a_unit_takes_and_drops_by_clicking(arena, driver):
    hands = {"modify": {"manipulates": True, "max-load": 5}, "who": "overlord"}
    table = arena(then=["end", "activate 1"], changes={"rules": [hands]})
    unit = table.context.offers.actor
    table.context.game.edit(f"place sword {unit.area}")
    table = driver.play(table.context.game).table
    for verb in ("take", "drop"):
        give(driver, table.context.offers.of(verb)[0])
