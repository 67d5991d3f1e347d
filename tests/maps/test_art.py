"""The game draws a map's art as Tiled does, and paints a board when there is none."""

import io
from xml.etree import ElementTree

import numpy as np
import pygame
import pytest
from PIL import Image

from game.content.maps import read_art, shipped_maps
from game.ui.scenery import board_picture, board_png
from game.ui.scenery.layers import BACKDROP
from tests.maps.drawing import (
    CAMP,
    area,
    board_of,
    layer,
    line,
    needs_tiled,
    polygon,
    row,
    run_tiled,
    sheet,
    tag,
    tile_layer,
    tmx,
)

H, V, D = 1 << 31, 1 << 30, 1 << 29
FLIPS = [0, H, V, H | V, D, D | H, D | V, D | H | V]
TURNS = [0, 30, 90, 140, 180, 200, 270, -41.5]
RULES = layer(*row(0), name="Rules")


def floor(trans="", **attributes):
    return tag("imagelayer", tag("image", source="floor.png", trans=trans), **attributes)


def trees(firstgid=1, body="", **attributes):
    """An image collection whose only tile has the id 4."""
    tile = tag("tile", tag("image", source="tree.png", width=36, height=52), id=4)
    size = {"tilewidth": 36, "tileheight": 52, "columns": 0}
    return tag("tileset", body + tile, firstgid=firstgid, name="trees", **size | attributes)


def tree(x, y, gid=5, width=36, height=52, **attributes):
    return tag("object", gid=gid, x=x, y=y, width=width, height=height, **attributes)


def chunk(x, y):
    return tag(
        "chunk", ",".join("123456"[i % 6] for i in range(256)), x=x, y=y, width=16, height=16
    )


SCENES = {
    "tiles flipped": [sheet(), tile_layer([gid | f for f in FLIPS for gid in range(1, 7)])],
    "margin and spacing": [
        sheet(tilewidth=16, tileheight=15, margin=2, spacing=3),
        tile_layer(list(range(1, 7)) * 20),
    ],
    "tall tiles with an offset": [
        trees(body=tag("tileoffset", x=5, y=-7)),
        tile_layer([0] * 80 + [gid for f in FLIPS for gid in (5 | f, 0)] + [5] * 30),
    ],
    "layers in order": [
        sheet(),
        trees(7),
        tile_layer([1, 2, 3] * 60),
        floor(offsetx=30, offsety=20),
        "<imagelayer/>",
        layer(tree(100, 100, 11), tree(20, 70, 2)),
        tile_layer([0] * 84 + [5] * 5),
    ],
    "groups": [
        sheet(),
        floor(),
        tag(
            "group",
            tag("group", floor(opacity=0.8) + tile_layer([4] * 9), offsetx=40, tintcolor="#80ff80"),
            offsetx=20.4,
            offsety=50,
            opacity=0.7,
            tintcolor="#ffc040",
        ),
    ],
    "hidden": [
        trees(),
        floor(),
        floor(offsetx=200, visible=0),
        tag("group", floor(offsety=150), visible=0),
        layer(tree(200, 200, visible=0)),
    ],
    "colour key": [sheet(), tile_layer([3] * 99), floor("ff00ff")],
    "repeats": [floor(repeatx=1, offsetx=70, offsety=30), floor(repeaty=1, offsetx=20)],
    "objects flipped and scaled": [
        trees(body=tag("tileoffset", x=4, y=6)),
        layer(*(tree(20 + 90 * i, 120, 5 | f, 72, 90) for i, f in enumerate(FLIPS[:4]))),
        layer(tree(30, 250, 5 | H, 27, 30), tree(380, 330, 5, 90, 90)),
    ],
    "objects turned": [
        trees(),
        layer(
            *(tree(70 + 40 * i, 150, 5 | H, rotation=turn) for i, turn in enumerate(TURNS)),
            offsetx=9,
        ),
        layer(tree(150, 250, width=80, rotation=-20), tintcolor="#80a0ff", opacity=0.6),
    ],
    "objects aligned": [
        *(
            trees(1 + 10 * i, objectalignment=align)
            for i, align in enumerate(["topleft", "center", "bottom", "right", "topright"])
        ),
        layer(*(tree(60 + 70 * i, 80, 5 + 10 * i) for i in range(5))),
        layer(*(tree(60 + 70 * i, 200, 5 + 10 * i, rotation=30) for i in range(5))),
    ],
    "objects from the top down or in order": [
        trees(),
        layer(tree(50, 100), tree(60, 80)),
        layer(tree(150, 100), tree(160, 80), draworder="index"),
    ],
}
SETTINGS = {
    "right to left": ([trees(), tile_layer([0] * 80 + [5] * 50)], {"renderorder": "left-up"}),
    "infinite": (
        [sheet(), tag("layer", tag("data", chunk(-16, -16) + chunk(0, 0), encoding="csv"))],
        {"infinite": 1},
    ),
    **{name: (parts, {}) for name, parts in SCENES.items()},
}


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(np.int16)


def picture_of(path):
    return board_picture(board_of(path), str(path))


def as_tiled_draws(path, folder):
    """Without rule objects, which Tiled outlines, and cut to the board, which Tiled may pad."""
    document = ElementTree.parse(path)
    for group in document.iter("objectgroup"):
        group[:] = [each for each in group if each.get("gid")]
    for link in document.iterfind(".//*[@source]"):
        link.set("source", str(path.parent / link.get("source")))
    # With the backdrop as a layer, Tiled can write a BMP, which is far quicker than a PNG.
    art, backdrop = read_art(path), pygame.Surface((256, 256), depth=24)
    backdrop.fill(art.background or BACKDROP)
    pygame.image.save(backdrop, folder / "backdrop.bmp")
    lowest = tag("imagelayer", tag("image", source="backdrop.bmp"), repeatx=1, repeaty=1)
    document.getroot().insert(0, ElementTree.fromstring(lowest))
    document.write(folder / "art.tmx")
    run_tiled("tmxrasterizer", folder / "art.tmx", folder / "tiled.bmp")
    return pygame.image.load(folder / "tiled.bmp").subsurface((0, 0), art.size)


def assert_drawn_as_tiled_draws(path, folder):
    theirs = pixels(as_tiled_draws(path, folder))
    error = np.maximum.reduce([*np.abs(pixels(picture_of(path)) - theirs).T])
    painted = np.count_nonzero(theirs != BACKDROP) / 3
    assert error.sum() / painted < 3
    assert (error > 16).sum() / painted < 0.01


@needs_tiled
@pytest.mark.parametrize("scene", SETTINGS)
def test_art_is_drawn_as_tiled_draws_it(save, pictures, scene):
    parts, settings = SETTINGS[scene]
    assert_drawn_as_tiled_draws(save(tmx(*parts, RULES, **settings)), pictures)


@needs_tiled
@pytest.mark.parametrize("name", shipped_maps())
def test_every_shipped_map_is_drawn_as_tiled_draws_it(tmp_path, name):
    if not read_art(shipped_maps()[name]).layers:
        pytest.skip(f"{name} has no art, so the game paints it")
    assert_drawn_as_tiled_draws(shipped_maps()[name], tmp_path)


def same_picture(save, one, other):
    first, second = (picture_of(save(tmx(*parts, RULES))) for parts in (one, other))
    return (pixels(first) == pixels(second)).all()


def test_a_tile_object_may_come_from_a_template(save, pictures):
    save(trees(), "trees.tsx")
    link = tag("tileset", firstgid=1, source="../trees.tsx")
    save(tag("template", link + tree(0, 0, rotation=15)), "parts/tree.tx")
    instance = tag("object", template="parts/tree.tx", x=90, y=90)
    assert same_picture(
        save, [sheet(), layer(instance)], [trees(), layer(tree(90, 90, rotation=15))]
    )


def test_an_animated_tile_shows_its_first_frame_however_it_is_flipped(save, pictures):
    def animated(number, frame):
        return tag("tile", tag("animation", tag("frame", tileid=frame, duration=90)), id=number)

    assert same_picture(
        save,
        [sheet(body=animated(0, 4) + animated(1, 2)), tile_layer([1 | H, 2, 5 | V, 4 | 1 << 28])],
        [sheet(), tile_layer([5 | H, 3, 5 | V, 4])],
    )


def test_a_tileset_that_has_grown_does_not_take_the_next_ones_tiles(save, pictures):
    tiles = tile_layer([3, 5])
    assert same_picture(save, [trees(), sheet(3), tiles], [sheet(3), tiles])


def test_a_sheets_margin_makes_no_extra_column(save, pictures):
    sliced = sheet(tilewidth=18, tileheight=15, margin=8)
    (layer,) = read_art(save(tmx(sliced, tile_layer([3]), RULES))).layers
    assert (layer.stamps[0].picture.left, layer.stamps[0].picture.top) == (8, 23)


@pytest.mark.parametrize(
    ("name", "mode", "saved", "shown"),
    [
        ("print.jpg", "CMYK", (200, 100, 0, 0), (55, 155, 255)),
        ("ink.jpg", "CMYK", (0, 0, 0, 155), (100, 100, 100)),
        ("grey.jpg", "L", 90, (90, 90, 90)),
        ("deep.png", "I;16", 90 * 257, (90, 90, 90)),
        ("clear.png", "LA", (90, 0), BACKDROP),
        ("wide.bmp", "RGBA", (200, 100, 0, 40), (200, 100, 0)),
        ("small.gif", "RGB", (200, 100, 0), (200, 100, 0)),
        ("web.webp", "RGB", (200, 100, 0), (200, 100, 0)),
    ],
)
def test_every_colour_mode_shows_its_colour(save, tmp_path, name, mode, saved, shown):
    Image.new(mode, (40, 40), saved).save(tmp_path / name)
    picture = picture_of(save(tmx(tag("imagelayer", tag("image", source=name)), RULES)))
    assert picture.get_at((20, 20))[:3] == pytest.approx(shown, abs=3)


def test_newer_tilesets_may_crop_an_image_or_fit_it_to_the_grid(save, pictures):
    part = tag("tile", tag("image", source="sheet.png"), id=0, x=20, y=20, width=20, height=20)
    cropped = [tag("tileset", part, firstgid=1), tile_layer([1])]
    assert same_picture(save, cropped, [sheet(), tile_layer([5])])
    fitted = [trees(tilerendersize="grid"), tile_layer([5])]
    assert same_picture(save, fitted, [trees(), layer(tree(0, 20, width=20, height=20))])


@pytest.mark.parametrize("mishap", ["map gone", "image gone", "image cut short", "map resized"])
def test_a_game_whose_art_is_lost_gets_the_painted_board(save, pictures, mishap):
    path, image = save(tmx(floor(), layer(*CAMP))), pictures / "floor.png"
    board = board_of(path)
    painted = pixels(board_picture(board, None))
    assert (pixels(board_picture(board, str(path))) != painted).any()
    {
        "map gone": path.unlink,
        "image gone": image.unlink,
        "image cut short": lambda: image.write_bytes(image.read_bytes()[:60]),
        "map resized": lambda: save(tmx(floor(), layer(*CAMP), width=30)),
    }[mishap]()
    assert (pixels(board_picture(board, str(path))) == painted).all()


def test_each_kind_of_area_is_painted_differently(draw):
    kinds = ["ground", "hut", "wall", "tower", "rock-slide", "water"]
    looks = [
        pixels(board_picture(draw(area("a", 0, 0, 400, 300, kind=kind)), None)).mean(axis=(0, 1))
        for kind in kinds
    ]
    gaps = np.abs(np.array(looks)[:, None] - looks).sum(axis=2)
    assert gaps[~np.eye(len(kinds), dtype=bool)].min() > 15


@pytest.mark.parametrize("kind", ["wall", "wooden-wall", "flap", "boulders", "parapet", "ledge"])
def test_each_barrier_is_painted_where_it_was_drawn(draw, kind):
    field = area("a", 0, 0, 400, 300)
    bare = pixels(board_picture(draw(field), None))
    block = polygon("", (280, 40), (340, 40), (310, 99), role=kind)
    built = pixels(board_picture(draw(field, line(kind, (90, 50), (90, 250)), block), None))
    change = np.abs(built - bare).sum(axis=2)
    assert change[87:93, 60:240].mean() > 40
    assert change[290:330, 37:43].mean() > 40
    assert change[:40].max() < 10


def test_a_higher_wall_casts_a_longer_shadow(draw):
    def light_beside(level):
        board = draw(area("a", 0, 0, 200, 300, level=level), area("b", 200, 0, 200, 300))
        return pixels(board_picture(board, None))[225:245, 60:100].mean()

    assert light_beside(3) < 0.8 * light_beside(1)


def test_the_designers_png_marks_the_sight_points(draw):
    picture = pygame.image.load(io.BytesIO(board_png(draw(*CAMP), None)))
    assert picture.size == (400, 300)
    assert min(picture.get_at((60, 150))) > 200


@pytest.mark.parametrize("art", ["", floor()], ids=["painted", "with art"])
def test_the_png_of_a_vast_board_is_scaled_down(save, pictures, monkeypatch, art):
    monkeypatch.setattr("game.ui.scenery._MOST_PNG_PIXELS", 200 * 150)
    path = save(tmx(art, layer(*CAMP)))
    picture = pygame.image.load(io.BytesIO(board_png(board_of(path), str(path))))
    assert picture.size == (200, 150)
    assert min(picture.get_at((30, 75))) > 200
