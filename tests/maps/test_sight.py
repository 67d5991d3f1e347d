import random
from itertools import combinations

import pytest
from shapely import LineString, Point, Polygon

from tests.maps.drawing import area, line, polygon, row, sight_point


def sees(board, one, other):
    assert (one in board.areas[other].sees) == (other in board.areas[one].sees)
    return other in board.areas[one].sees


@pytest.mark.parametrize(
    ("levels", "seen"),
    [
        ((0, 0, 0), True),
        ((0, 1, 0), False),
        ((2, 2, 2), True),
        ((2, 0, 2), True),
        ((2, 1, 0), True),
        ((2, 2, 0), False),
        ((0, 2, 2), False),
        ((1, 2, 0), False),
        ((-1, 0, -1), False),
    ],
)
def test_higher_ground_between_blocks_the_line(draw, levels, seen):
    board = draw(*row(*levels))
    assert sees(board, "a", "c") == seen
    assert sees(board, "a", "b")


def test_a_line_may_graze_a_hill_but_not_slip_between_two(draw):
    ends = area("a", 0, 50), area("b", 200, 50)
    north, south = area("n", 100, 0, level=1), area("s", 100, 100, level=1)
    assert sees(draw(*ends, north), "a", "b")
    assert not sees(draw(*ends, north, south), "a", "b")


@pytest.mark.parametrize("kind", ["wall", "wooden-wall", "flap", "boulders", "parapet", "ledge"])
def test_scenery_blocks_sight_wherever_it_stands(draw, kind):
    board = draw(*row(0, 0), line(kind, (75, 40), (75, 60)))
    assert sees(board, "a", "b") == (kind in ("parapet", "ledge"))


@pytest.mark.parametrize(("levels", "seen"), [((0, 1), False), ((0, 2), True), ((3, 0), True)])
def test_a_low_wall_is_seen_over_from_its_own_height(draw, levels, seen):
    assert sees(draw(*row(*levels), line("wall", (75, 0), (75, 99), height=2)), "a", "b") == seen


def test_nobody_sees_through_a_chink_between_two_walls(draw):
    board = draw(*row(0, 0), line("wall", (100, 0), (100, 49)), line("flap", (100, 52), (100, 99)))
    assert not sees(board, "a", "b")


def test_overrides_go_both_ways(draw):
    wall = line("wall", (200, 0), (200, 100))
    first = area("a", 0, 0, sees="C, d", unseen="b")
    board = draw(first, *row(0, 0, 0, 0)[1:], wall)
    assert {name: each.sees for name, each in board.areas.items()} == {
        "a": ("c", "d"),
        "b": (),
        "c": ("a", "d"),
        "d": ("a", "c"),
    }


def test_the_sight_point_of_a_bent_area_is_well_inside_it(draw):
    bend = [(0, 0), (200, 0), (200, 40), (40, 40), (40, 200), (0, 200)]
    centre = Point(draw(polygon("a", *bend)).areas["a"].centre)
    assert Polygon(bend).buffer(-19).contains(centre)


def test_a_sight_line_knows_the_open_borders_under_it(draw):
    board = draw(*row(0, 0, 0, 0), line("parapet", (300, 0), (300, 100)))
    assert board.crossings["a", "d"] == {("a", "b"), ("b", "c")}
    assert board.crossings["c", "d"] == set()
    assert len(board.crossings) == len(set(board.crossings)) == 6


def test_a_door_blocks_an_override_that_passes_beside_it(draw):
    wall = line("wall", (100, 0), (100, 70))
    board = draw(area("a", 0, 0, sees="c"), *row(0, 0, 0)[1:], wall)
    assert ("a", "b") in board.crossings["a", "c"]
    assert ("a", "b") not in board.crossings


def test_a_door_always_blocks_the_line_between_its_own_areas(draw):
    hook = polygon("b", (0, 100), (200, 100), (200, 0), (300, 0), (300, 200), (0, 200))
    board = draw(area("a", 0, 0), hook, sight_point(250, 50))
    assert board.crossings["a", "b"] == {("a", "b")}


@pytest.mark.parametrize("seed", range(5))
def test_sight_agrees_with_testing_each_line_against_each_wall(draw, seed):
    rng = random.Random(seed)
    squares = [area(f"{x}-{y}", x * 50, y * 50, 50, 50) for x in range(8) for y in range(6)]
    ends = [(rng.randrange(40) * 10 + 0.5, rng.randrange(30) * 10 + 0.25) for _ in range(7)]
    walls = [LineString([(x, y), (x + rng.uniform(-60, 60), y + 30)]) for x, y in ends]
    apart = [w for w in walls if all(w is other or w.distance(other) > 5 for other in walls)]
    board = draw(*squares, *(line("wall", *wall.coords) for wall in apart))
    for one, other in combinations(board.areas.values(), 2):
        blocked = LineString([one.centre, other.centre]).intersects(apart).any()
        assert sees(board, one.id, other.id) != blocked
