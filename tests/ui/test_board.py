import math
from itertools import combinations

import pygame
import pytest
from shapely import Point, Polygon

from game.content.maps import compile_board, find_map, read_map
from game.ui.board import BoardView, Token, picture
from game.ui.board.token_layout import TokenLayout
from game.ui.play import Table


def board_of(name):
    return compile_board(read_map(find_map(name)).shapes, name)


def crowd(area, number):
    chest = Token("chest", area, picture="pieces/chest", size=0.8)
    return [chest, *(Token(f"m{n}", area, size=1.25 if n < 2 else 1) for n in range(number))]


@pytest.mark.parametrize("name", ["village", "fort"])
def test_six_models_and_a_chest_stand_apart_inside_every_area(name):
    board = board_of(name)
    token_layout = TokenLayout(board)
    for area in board.areas.values():
        token_layout.arrange(crowd(area.id, 6))
        floor = Polygon(area.outline)
        for point, radius in token_layout.places.values():
            assert floor.contains(Point(point).buffer(radius - 0.01)), area.id
            assert radius > token_layout.radius / 5, area.id
        for one, other in combinations(token_layout.places.values(), 2):
            assert math.dist(one.point, other.point) >= one.radius + other.radius, area.id


def test_tokens_keep_their_places_as_others_come_and_go():
    board = board_of("village")
    widest = max(board.areas, key=lambda name: Polygon(board.areas[name].outline).area)
    token_layout = TokenLayout(board)
    token_layout.arrange(crowd(widest, 2))
    before = dict(token_layout.places)
    token_layout.arrange(crowd(widest, 3))
    assert {name: token_layout.places[name] for name in before} == before
    token_layout.arrange(crowd(widest, 3)[2:])
    assert token_layout.places["m1"] == before["m1"]


def test_zoom_holds_the_point_under_the_pointer_and_picking_follows(driver, sit):
    view = sit().board
    area = view.area_at(view.box.centre)
    position = driver.position(f"area:{area}")
    under = view.to_board(driver.app.to_logical(position))
    driver.wheel(f"area:{area}", 4)
    assert view.zoom == 4
    assert math.dist(view.to_board(driver.app.to_logical(position)), under) < 60
    driver.drag((400, 250), (300, 200))
    for name, area in view.board.areas.items():
        assert view.area_at(view.to_screen(area.centre)) == name
    driver.key("home")
    assert all(view.box.holds(view.to_screen(a.centre)) for a in view.board.areas.values())


def test_a_route_goes_through_the_passage(sit):
    view = sit().board
    (one, other), kinds = next(item for item in view.board.passages.items() if "flap" in item[1])
    assert view.route([one, other], ["flap"])[1] == kinds["flap"].middle


@pytest.mark.parametrize("key", ["v", "f2", "f3", "f4"])
def test_an_overlay_comes_and_goes_with_its_key(driver, sit, key):
    sit()
    driver.hover(driver.names("area:")[8])
    driver.key("home")  # Any key puts the area's tip away.

    def picture():
        driver.app.toasts.clear()
        driver.settle()
        return driver.ui.surface.subsurface(0, 60, 700, 480).copy().get_buffer().raw

    plain = picture()
    driver.key(key)
    assert picture() != plain
    driver.key(key)
    assert picture() == plain


def test_what_is_drawn_under_a_token_follows_it_in_the_first_frame_after_a_zoom(driver, sit):
    class Watchful(Table):
        def draw_under(self, ui):
            self.under = self.context.board.token_box("yogah")

    scene = sit(table=Watchful)
    driver.key("page up")
    assert scene.table.under == driver.spot("token:yogah").box


def test_the_picture_is_sharp_again_after_a_drag(driver, sit):
    board = sit().board
    driver.key("page up")
    driver.post(pygame.MOUSEBUTTONDOWN, pos=(300, 200), button=1)
    driver.post(pygame.MOUSEMOTION, pos=(300, 230))
    driver.settle()
    assert board.rough
    driver.post(pygame.MOUSEBUTTONUP, pos=(300, 230), button=1)
    driver.settle()
    assert not board.rough


def test_a_vast_board_is_shown_from_a_smaller_picture_in_the_same_place(driver, monkeypatch):
    board = board_of("village")

    def shown():
        view = BoardView(board, None)
        view.zoom_by(2, (300, 200))
        view.draw(driver.ui, driver.ui.box)
        return pygame.surfarray.array3d(pygame.transform.smoothscale(driver.ui.surface, (64, 36)))

    driver.menu()
    whole = shown().astype(int)
    monkeypatch.setattr(picture, "_MOST_PIXELS", board.width * board.height / 9)
    assert picture.picture_of(board, None).width == round(board.width / 3)
    assert abs(shown() - whole).mean() < 3
