"""Areas that are indoors are painted as a building."""

import numpy as np
import pytest

from game.content.maps import board_json, read_map
from game.ui.scenery import board_picture
from tests.maps.drawing import area, layer, line, polygon, tmx
from tests.maps.test_art import pixels


def green_share(part):
    red, green, blue = np.moveaxis(part, 2, 0)
    return ((green > red) & (green > blue + 10)).mean()


@pytest.mark.parametrize("material", ["wood", "stone", "true"])
def test_a_room_has_no_grass_and_the_yard_beside_it_does(draw, material):
    board = draw(area("inn", 0, 0, 200, 300, indoors=material), area("yard", 200, 0, 200, 300))
    picture = pixels(board_picture(board, None))
    assert green_share(picture[:190, :80]) == 0
    assert green_share(picture[220:, :80]) > 0.3


def test_a_building_alone_is_walled_and_stands_in_the_dark(draw):
    picture = pixels(board_picture(draw(area("crypt", 80, 60, 240, 180, indoors="stone")), None))
    assert picture[:50].mean() < 40
    assert picture[76:84, 80:220].mean() > 100


def test_being_indoors_changes_no_rule(draw):
    def rules(**values):
        rooms = area("a", 0, 0, **values), area("b", 100, 0, **values), area("c", 0, 100)
        return board_json(draw(*rooms, line("wooden-wall", (100, 0), (100, 60))))

    assert rules(indoors="wood") == rules()


def test_an_unknown_material_is_a_warning_as_the_property_may_be_the_designers(save):
    read = read_map(save(tmx(layer(area("a", 0, 0, indoors="wod")))))
    (warning,) = read.warnings
    assert (warning.line, read.shapes["areas"][0]["indoors"]) == (3, None)
    assert 'did you mean "wood"' in warning.message


@pytest.mark.parametrize("kind", ["ground", "hut", "wall", "tower", "rock-slide", "water"])
def test_rooms_of_any_shape_and_kind_can_be_painted(draw, kind):
    board = draw(
        polygon("wedge", (0, 0), (300, 0), (0, 20), indoors="wood", kind=kind),
        area("closet", 350, 0, 6, 6, indoors="stone", kind=kind),
        area("hall", 0, 40, 400, 260, indoors="wood", kind=kind),
        polygon("", (100, 100), (140, 100), (120, 140), role="wooden-wall"),
        line("wooden-wall", (200, 100), (201, 100)),
    )
    assert board_picture(board, None).size == (400, 300)
