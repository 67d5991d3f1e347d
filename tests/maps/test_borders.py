import pytest

from game.content.maps import read_map
from tests.maps.drawing import (
    CAMP,
    CAMP_BOARD,
    area,
    areas_of,
    layer,
    line,
    polygon,
    row,
    tmx,
)


def between(board):
    assert board.areas["a"].borders.get("b") == board.areas["b"].borders.get("a")
    return board.areas["a"].borders.get("b")


def test_a_small_camp_compiles_whole(save):
    assert areas_of(save(tmx(layer(*CAMP)))) == CAMP_BOARD


@pytest.mark.parametrize(
    ("x", "y", "touches"),
    [
        (100, 0, True),
        (102, 0, True),
        (104, 0, True),
        (96, 0, True),
        (105, 0, False),
        (100, 84, True),
        (103, 84, True),
        (97, 80, True),
        (100, 85, False),
        (100, 100, False),
        (96, 96, False),
    ],
)
def test_areas_touch_along_sixteen_pixels_give_or_take_four(draw, x, y, touches):
    assert between(draw(area("a", 0, 0), area("b", x, y))) == (("open",) if touches else None)


@pytest.mark.parametrize(
    ("barriers", "kinds"),
    [
        ([line("wall", (100, 0), (100, 100))], ("wall",)),
        ([line("ledge", (108, 0), (108, 100))], ("ledge",)),
        ([line("wall", (109, 0), (109, 100))], ("open",)),
        ([line("wall", (97, 3), (103, 50), (98, 98))], ("wall",)),
        ([line("wall", (0, 50), (200, 50))], ("open",)),
        ([line("wall", (60, 10), (140, 90))], ("open",)),
        ([line("wall", (100, -50), (100, 6))], ("open",)),
        ([line("wall", (100, 0), (100, 85))], ("wall",)),
        ([line("wall", (100, 0), (100, 84))], ("open", "wall")),
        ([line("wall", (100, 0), (100, 45)), line("wall", (100, 55), (100, 100))], ("wall",)),
        (
            [line("wall", (100, 0), (100, 40)), line("wall", (100, 60), (100, 100))],
            ("open", "wall"),
        ),
        (
            [line("wall", (100, 0), (100, 60)), line("flap", (100, 60), (100, 100))],
            ("flap", "wall"),
        ),
        ([polygon("", (70, -5), (130, -5), (130, 105), (70, 105), role="boulders")], ("boulders",)),
    ],
)
def test_a_barrier_must_run_along_the_edge(draw, barriers, kinds):
    assert between(draw(*row(0, 0), *barriers)) == kinds


def test_a_passage_is_the_longest_stretch_of_its_kind(draw):
    board = draw(*row(0, 0), line("flap", (100, 20), (100, 50)))
    passages = board.passages["a", "b"]
    assert passages["flap"].middle == pytest.approx((100, 35), abs=1)
    assert passages["open"].middle == pytest.approx((100, 75), abs=1)
    assert passages["open"].angle == 90


def test_an_area_wrapped_around_another_touches_it_all_the_way(draw):
    around = polygon("b", (100, 0), (200, 0), (200, 200), (0, 200), (0, 100), (100, 100))
    assert between(draw(area("a", 0, 0), around, line("wall", (100, 0), (100, 100)))) == (
        "open",
        "wall",
    )


def test_a_wall_drawn_inside_a_corner_leaves_no_opening(draw):
    around = polygon("b", (100, 0), (200, 0), (200, 200), (0, 200), (0, 100), (100, 100))
    wall = line("wall", (92, 0), (92, 92), (0, 92))
    assert between(draw(area("a", 0, 0), around, wall)) == ("wall",)


@pytest.mark.parametrize(
    ("objects", "words"),
    [
        ([area("a", 0, 0), area("b", 107, 0)], 'nearly touches "b" at (104, 50), but the gap is 7'),
        ([area("a", 0, 0), area("b", 100, 88)], "they share 12 px of edge"),
        ([area("a", 0, 0), area("b", 100, 0, kind="wall", level=2)], "draw a parapet"),
        ([*row(0, 0), line("parapet", (100, 0), (100, 100))], "nobody can cross"),
        ([*row(0), polygon("", (9, 9), (90, 9), (50, 95), role="wall")], "covers the sight point"),
        ([area("a", 0, 0, capcity=3)], 'did you mean "capacity"'),
        ([*row(0), line("", (0, 0), (9, 9))], "it has no class"),
        ([*row(0), line("river", (0, 0), (9, 9))], 'there is no class "river"'),
    ],
)
def test_likely_slips_are_warnings(save, objects, words):
    (warning,) = read_map(save(tmx(layer(*objects)))).warnings
    assert words in warning.message
    assert warning.line in (3, 4)


def test_a_tidy_map_and_a_shared_corner_draw_no_warning(save):
    assert not read_map(save(tmx(layer(*CAMP, area("far", 400, 200))))).warnings


@pytest.mark.parametrize(
    ("neighbour", "words"),
    [
        (area("b", 104.3, 0), "the gap is 4.3 px, and 4 is the most"),
        (
            polygon("b", (110, 0), (200, 0), (200, 100), (110, 100), (103.5, 50)),
            "they share 8 px of edge, and 16 is the least",
        ),
    ],
)
def test_a_near_miss_is_measured_truly(save, neighbour, words):
    (warning,) = read_map(save(tmx(layer(area("a", 0, 0), neighbour)))).warnings
    assert words in warning.message
