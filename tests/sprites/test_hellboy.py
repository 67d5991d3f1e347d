"""Every figure, token and card of Hellboy has its picture, and the boards agree with the maps."""

import numpy as np
import pytest
import shapely

from game import library
from game.content.maps import read_art
from game.hellboy.constants import TOKEN_NAMES
from game.hellboy.dice import EFFECTS
from sprites.painter.boards import MAPS, PIXELS_PER_UNIT
from sprites.painter.boards.plan import Plan
from sprites.painter.hellboy import boards, cards, emblems
from tests.sprites.test_sprites import MEGABYTE, SPRITES, pixels


def stems(folder):
    return {file.stem for file in (SPRITES / folder).iterdir()}


@pytest.fixture(scope="module", params=boards.PAINTERS)
def case(request):
    return request.param


def test_every_figure_and_card_of_a_case_has_a_picture(case):
    defs = library.compile_rules(library.open_source(case)).defs
    assert {*defs.parts.agents, *defs.enemies} - stems("emblems") == set()
    shown = {card for section in defs.cards.values() for card in section}
    shown |= {*defs.parts.items, *defs.parts.actions, *defs.case.points}
    assert {"counting-fingers", "croaking", "ambush", "maul", defs.case.case[0].id} < shown
    assert shown - stems("cards") == set()


def test_every_token_and_effect_face_has_a_piece():
    assert {*TOKEN_NAMES, *(f"effect-{face}" for face in EFFECTS)} - stems("pieces") == set()


@pytest.mark.parametrize(
    ("painter", "file"), [(emblems, "emblems/baba-yaga.png"), (cards, "cards/croaking.jpg")]
)
def test_the_painter_makes_a_committed_picture_again(painter, file, tmp_path):
    committed = SPRITES / file
    painter.paint(committed.stem).save(tmp_path / committed.name)
    assert np.abs(pixels(tmp_path / committed.name).astype(int) - pixels(committed)).mean() < 1


def test_a_board_is_painted_and_small(case):
    assert read_art(MAPS / f"{case}.tmx").layers
    assert (MAPS / "art" / f"{case}.jpg").stat().st_size < 2 * MEGABYTE


def test_walls_are_inked_where_the_map_has_them_and_doorways_are_clear(case):
    plan = Plan(MAPS / f"{case}.tmx")
    brightness = pixels(MAPS / "art" / f"{case}.jpg")[..., :3].max(axis=2)

    def share_of_ink(place, reach):
        x, y, reach = (round(value * PIXELS_PER_UNIT) for value in (*place, reach))
        return (brightness[y - reach : y + reach, x - reach : x + reach] < 32).mean()

    for wall in plan.lines("wall"):
        for place in shapely.get_coordinates(wall.segmentize(40)):
            assert share_of_ink(place, 20) > 0.1, place
    doorways = [gap.middle for *_, gap in plan.openings()]
    assert len(doorways) >= len({area.room for area in plan.board.areas.values()}) - 1
    for place in doorways:
        assert share_of_ink(place, 8) < 0.1, place
