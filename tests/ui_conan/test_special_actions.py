"""A scenario's own actions, doors and marks, with the mouse."""

import pytest

from game.ui.conan.forecast import forecast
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


def test_the_forecast_says_what_a_partner_pays(arena, driver):
    rule = SAY | {"with": "heroes"}
    table = arena("place belit 9", "place conan 9", changes={"rules": [rule]})
    command = next(each for each in table.context.offers.of("act") if each.partner == "belit")
    assert "Belit pays 1 gem." in forecast(table.context.offer(command)).lines
    give(driver, command)


def test_a_door_is_removed_and_an_object_struck_by_clicking(arena, driver):
    changes = {
        "doors": [{"id": "cage", "between": [3, 6], "removal": 2, "see-through": True}],
        "items.idol": {"name": "Idol", "fixed": True, "strength": 2},
        "objects": [{"item": "idol", "at": 3}] * 2,
    }
    table = arena("place conan 3", changes=changes, dice=[2])
    assert driver.tip("door:cage").title == "Remove the cage"
    give(driver, table.context.offers.of("pick")[0])
    while table.context.offers.of("accept"):
        give(driver, table.context.offers.of("accept")[0])
    assert table.state.doors == ()
    give(driver, next(each for each in table.context.offers.of("melee") if each.target == "idol-2"))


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
