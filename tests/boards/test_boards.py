"""The shipped Conan maps compile to the printed boards."""

import math
import re
import shutil
import tomllib
from dataclasses import dataclass
from pathlib import Path

import pygame
import pytest
from shapely import LineString, Point, Polygon

from game.content.maps import compile_board, find_map, read_map
from game.core.board import Board, pair
from game.ui.scenery import board_picture

FORT_DOORS = [("7", "8"), ("9", "13"), ("21", "27"), ("23", "30"), ("26", "27")]
TOKEN = 85


@dataclass
class Case:
    file: Path
    board: Board
    printed: dict

    def printed_pairs(self, relation):
        return {
            pair(area, str(other))
            for area, facts in self.printed.items()
            for other in facts.get(relation, [])
        }


def compiled(file):
    return compile_board(read_map(file).shapes, str(file))


def sight_lines(board):
    return {pair(area.id, other) for area in board.areas.values() for other in area.sees}


def borders(board, kind):
    return {key for key, passages in board.passages.items() if kind in passages}


@pytest.fixture(scope="module", params=["village", "fort"])
def case(request):
    file = find_map(request.param)
    facts = Path(__file__).with_name(f"{request.param}.toml").read_text(encoding="utf-8")
    return Case(file, compiled(file), tomllib.loads(facts))


def test_the_map_gives_no_warning(case):
    assert read_map(case.file).warnings == ()


def test_the_areas_are_the_printed_ones(case):
    assert list(case.board.areas) == list(case.printed)
    for area in case.board.areas.values():
        facts = case.printed[area.id]
        assert {name: getattr(area, name) for name in facts["is"]} == facts["is"]
        across, down = facts["near"]
        place = (across * case.board.width / 100, down * case.board.height / 100)
        assert math.dist(area.centre, place) < case.board.width / 10, area.id


@pytest.mark.parametrize("kind", ["open", "flap", "boulders", "parapet", "wooden-wall"])
def test_the_borders_that_can_be_crossed_are_the_printed_ones(case, kind):
    assert borders(case.board, kind) == case.printed_pairs(kind)


def test_sight_is_as_printed(case):
    assert sight_lines(case.board) == case.printed_pairs("sees")


def test_sight_is_overridden_only_where_the_geometry_is_wrong(case, tmp_path):
    text = case.file.read_text(encoding="utf-8")
    override = re.compile(r'<property name="(?:sees|unseen)" value="([^"]*)"/>')
    overrides = sum(len(names.split(",")) for names in override.findall(text))
    shutil.copytree(case.file.parent / "art", tmp_path / "art")
    bare = tmp_path / case.file.name
    bare.write_text(override.sub("", text), encoding="utf-8")

    corrected = sight_lines(compiled(bare)) ^ sight_lines(case.board)
    assert len(corrected) == overrides <= 3


def test_every_area_has_floor_for_its_capacity(case):
    for area in case.board.areas.values():
        assert Polygon(area.outline).area >= area.capacity * TOKEN**2, area.id


@pytest.mark.parametrize("door", FORT_DOORS, ids="-".join)
def test_a_door_of_the_fort_stands_in_a_doorway(door):
    board = compiled(find_map("fort"))
    doorway = board.passages[pair(*door)]["open"].line
    walls = [LineString(barrier.line) for barrier in board.barriers if barrier.kind == "wall"]

    assert 0.8 * TOKEN < LineString(doorway).length < 1.5 * TOKEN
    for jamb in (doorway[0], doorway[-1]):
        assert min(wall.distance(Point(jamb)) for wall in walls) < 10


def test_the_client_shows_the_painting_over_the_whole_board(case):
    painting = pygame.image.load(case.file.parent / "art" / f"{case.file.stem}.jpg")
    shown = board_picture(case.board, case.file.stem)

    thumbnails = [
        pygame.surfarray.array3d(pygame.transform.smoothscale(picture, (70, 60))).astype(int)
        for picture in (painting, shown)
    ]
    assert abs(thumbnails[0] - thumbnails[1]).mean() < 4
