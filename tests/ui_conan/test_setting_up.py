import pygame
import pytest

from game import library
from game.ui import navigation

HOTSEAT = {"heroes": "human", "overlord": "human"}


def test_the_party_its_equipment_and_its_spells_can_be_changed(driver):
    navigation.play(driver.app, library.new("clutches-of-the-picts", 1), HOTSEAT, briefing=True)
    driver.settle()
    for spot in ("outfit", "party:4", "items:battle-axe", "items:sword", "hero:hadrathus"):
        driver.click(spot)
    for spot in ("spells:mitras-halo", "spells:boris-rage", "items:halberd", "items:crossbow"):
        driver.click(spot)
    driver.click("items:shield")
    assert "load of 8" in driver.toasts[-1]
    driver.click("done")
    driver.click("begin")
    models = driver.scene.table.state.models
    assert models["belit"].area
    assert models["conan"].carries == ("shield", "leather-armor", "sword")
    assert [spell.id for spell in models["hadrathus"].sheet.spells][-1] == "boris-rage"
    assert not models["hadrathus"].statuses


@pytest.mark.parametrize(("heroes", "shown"), [("human", False), ("random", True)])
def test_the_secret_hut_is_shown_only_to_an_overlord_who_is_alone(driver, heroes, shown):
    def screen(hut):
        table = driver.play(library.new("clutches-of-the-picts", 1), heroes=heroes).table
        if heroes == "human":
            assert not driver.names("area:")
            driver.click("uncover")
        driver.click(f"area:{hut}")
        driver.click("confirm")
        assert table.state.secrets == {"yseldas-hut": hut}
        driver.ui.now += 10
        driver.app.draw()
        tips = [driver.tip(name) for name in driver.names("token:suspect/")]
        return pygame.image.tobytes(driver.ui.surface, "RGB"), tips

    one, other = screen("6"), screen("22")
    assert (one[0] != other[0]) == (one[1] != other[1]) == shown
