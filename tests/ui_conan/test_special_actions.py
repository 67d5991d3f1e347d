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
