"""However Tiled saved a map, it is the same board."""

import gzip
import json
import math
import subprocess
import sys
import zlib
from unicodedata import normalize

import pytest
import shapely
import zstandard

from game.content.maps import find_map, read_art, read_map, shipped_maps
from game.core.errors import ContentError
from game.core.names import slug
from tests.maps.drawing import (
    CAMP,
    CAMP_BOARD,
    area,
    areas_of,
    board_of,
    layer,
    line,
    needs_tiled,
    packed,
    props,
    row,
    run_tiled,
    sheet,
    tag,
    tile_layer,
    tmx,
)

PLAIN = tmx(layer(*CAMP))
ODD_PROPERTIES = """<properties>
 <property name="name" value="x"/><property name="id" value="A7"/><property name="type" value="y"/>
 <property name="closed" type="bool" value="true"/>
 <property name="loot" type="class" propertytype="Loot">
  <properties><property name="level" type="int" value="3"/></properties></property>
 <property name="hoard" type="list"><item value="1"/></property>"""


def first_as(well):
    return tmx(layer(well, *CAMP[1:]))


SAVED = {
    "groups with offsets": tmx(
        tag(
            "group",
            tag("group", layer(*CAMP, offsetx=-10.5, offsety=7), offsetx=8, offsety=-0.25),
            offsetx=2.5,
            offsety=-6.75,
        )
    ),
    "several layers": tmx(*map(layer, reversed(CAMP))),
    "hidden": tmx(tag("group", layer(*CAMP, visible=0), visible=0)).replace(
        "<object ", '<object visible="0" '
    ),
    "rotated": first_as(
        tag("object", name="old-well", type="area", x=200, width=100, height=200, rotation=90)
    ),
    "a closed polyline": first_as(
        line("area", (0, 0), (200, 0), (200, 100), (0, 100), (0, 0)).replace(
            "type", 'name="old well" type'
        )
    ),
    "Tiled 1.9": PLAIN.replace(" type=", " class="),
    "typed names": PLAIN.replace("wooden-wall", "Wooden Wall")
    .replace("sight-point", "SightPoint")
    .replace('"hut"', '" Hut"')
    .replace('"capacity" value="3"', '"Capacity" value="3.0 "'),
    "own properties": PLAIN.replace("<properties>", ODD_PROPERTIES),
    "empty properties": first_as(area("Old Well", 0, 0, 200, 100, kind="", level="", sees=" ")),
    "empty layers": tmx("<imagelayer/>", tag("imagelayer", '<image source=""/>'), layer(*CAMP)),
    "infinite": tmx(layer(*CAMP), infinite=1),
    "Notepad": f'\ufeff\n<?xml version="1.0"?>\n{PLAIN}'.replace("\n", "\r\n"),
    "UTF-16": f'<?xml version="1.0" encoding="UTF-8"?>\n{PLAIN}'.encode("utf-16"),
    "Windows-1252": PLAIN.replace("Old Well", "Old Wéll").encode("cp1252"),
    "an old doctype": f'<!DOCTYPE map SYSTEM "map.dtd">\n{PLAIN}',
}


@pytest.mark.parametrize("way", SAVED)
def test_the_board_is_the_same(save, way):
    assert areas_of(save(SAVED[way])) == CAMP_BOARD


def test_an_ellipse_is_an_ellipse(draw):
    pond = tag("object", "<ellipse/>", name="pond", type="area", width=200, height=100)
    board = draw(pond, area("corner", 0, 0, 15, 15))
    outline = shapely.Polygon(board.areas["pond"].outline)
    assert outline.area == pytest.approx(math.pi * 100 * 50, rel=0.005)
    assert board.areas["pond"].centre == (100, 50)


@pytest.mark.parametrize("name", ["parts/hut.tx", "parts/hut.tj"])
def test_a_template_gives_shape_class_and_properties(save, name):
    size = {"type": "area", "width": 100, "height": 100}
    values = [{"name": "kind", "value": "hut"}, {"name": "capacity", "value": 5}]
    template = save(
        tag("template", tag("object", props(kind="hut", capacity=5), **size))
        if name.endswith("tx")
        else json.dumps({"type": "template", "object": size | {"properties": values}}),
        name,
    )
    tent = tag("object", props(capacity=3), template=name, name="tent", x=200, y=0)
    path = save(tmx(layer(CAMP[0], tent, *CAMP[2:])))
    assert areas_of(path) == CAMP_BOARD
    assert read_map(path).files == (path, template)


@pytest.mark.parametrize(
    ("compression", "squeeze"),
    [("", bytes), ("zlib", zlib.compress), ("gzip", gzip.compress), ("zstd", zstandard.compress)],
)
def test_tiles_load_however_they_are_packed(save, pictures, compression, squeeze):
    data = tag("data", packed([0, 5, 2, 0], squeeze), encoding="base64", compression=compression)
    art = read_art(save(tmx(sheet(), tag("layer", data, width=2, height=2), layer(*CAMP))))
    (tiles,) = art.layers
    slices = [(tiles.stamps[i].picture.left, tiles.stamps[i].picture.top) for i in tiles.choices]
    assert slices == [(20, 20), (20, 0)]
    assert tiles.places.tolist() == [[20, 0], [0, 20]]


def test_an_infinite_json_map_loads_with_its_json_tileset(save, pictures):
    tiles = {"type": "tileset", "image": "../sheet.png", "tilewidth": 20, "tileheight": 20}
    tileset = save(json.dumps(tiles), "sets/grass.tsj")
    chunk = {"x": -2, "y": -1, "width": 2, "height": 1, "data": [1, 6]}
    triangle = [{"x": 0, "y": 0}, {"x": 90, "y": 0}, {"x": 0, "y": 90}]
    values = [{"name": "level", "type": "int", "value": 1}]
    objects = [{"name": "a", "type": "area", "polygon": triangle, "properties": values}]
    document = {
        "infinite": True,
        "tilewidth": 20,
        "tileheight": 20,
        "tilesets": [{"firstgid": 1, "source": "sets/grass.tsj"}],
        "layers": [
            {"type": "tilelayer", "chunks": [chunk]},
            {"type": "group", "layers": [{"type": "objectgroup", "objects": objects}]},
        ],
    }
    path = save(json.dumps(document), "map.tmj")
    board = board_of(path)
    assert (board.width, board.height) == (130, 110)
    assert (board.areas["a"].level, board.areas["a"].centre) == (1, (70, 50))
    assert areas_of(path)["a"]["centre"] == [30, 30]
    assert read_map(path).files == (path, tileset, pictures / "sheet.png")


def test_the_board_grows_to_hold_areas_drawn_off_the_map(draw):
    board = draw(area("a", -100, 0), area("b", 0, 0, 500, 100))
    assert (board.width, board.height) == (600, 300)
    assert board.areas["a"].outline[0] == (0, 0)
    assert board.areas["a"].borders == {"b": ("open",)}


def test_names_become_ids_and_labels(draw):
    board = draw(area("Yara's Hall", 0, 0, room="Great Hall"), area("7", 100, 0, label="Pit"))
    assert [(it.id, it.label, it.room) for it in board.areas.values()] == [
        ("yaras-hall", "Yara's Hall", "great-hall"),
        ("7", "Pit", None),
    ]


@pytest.mark.parametrize(
    ("marked", "other"), [("ばし", "はし"), ("Мой", "Мои"), ("má", "mà"), ("कीम", "काम")]
)
def test_names_that_differ_only_in_their_marks_are_different_areas(save, marked, other):
    shapes = [area(marked, 0, 0), area(other, 100, 0), area("c", 200, 0, unseen=other)]
    for order in (shapes, shapes[::-1]):
        path = save(tmx(layer(*order)))
        board = board_of(path)
        ids = {each.label: each.id for each in board.areas.values()}
        assert (ids[marked], ids[other]) == (f"{slug(marked)}-2", f"{slug(marked)}-1")
        assert board.areas["c"].sees == (ids[marked],)
        assert len(read_map(path).warnings) == 2
    assert list(board_of(save(tmx(layer(shapes[0])))).areas) == [slug(marked)]


def hiding(value):
    """Four areas in a row. The first has this property."""
    own = tag("properties", value)
    first = tag("object", own, name="a", type="area", width=100, height=100)
    third = area("Hall, East", 200, 0).replace("name", 'id="31" name', 1)
    return tmx(layer(first, area("b", 100, 0), third, area("d", 300, 0)))


@pytest.mark.parametrize(
    ("attributes", "items", "seen"),
    [
        ({"type": "list"}, '<item value="Hall, East"/><item value="D"/>', ["b"]),
        ({"type": "list"}, '<item type="object" value="31"/>', ["b", "d"]),
        ({"type": "list"}, "", ["b", "d", "hall-east"]),
        ({"type": "object", "value": 31}, "", ["b", "d"]),
        ({"type": "object", "value": 0}, "", ["b", "d", "hall-east"]),
    ],
)
def test_unseen_may_be_a_list_or_a_picked_object(save, attributes, items, seen):
    path = save(hiding(tag("property", items, name="Unseen", **attributes)))
    assert areas_of(path)["a"]["sees"] == seen


def test_a_json_map_has_lists_too(save):
    box = {"type": "area", "width": 50, "height": 50}
    unseen = {"name": "unseen", "type": "list", "value": [{"type": "string", "value": "b"}]}
    objects = [box | {"name": "a", "properties": [unseen]}, box | {"name": "b", "x": 50}]
    path = save(json.dumps({"layers": [{"type": "objectgroup", "objects": objects}]}), "map.tmj")
    assert areas_of(path)["a"]["sees"] == []


@pytest.mark.parametrize("kind", ["list", "class"])
def test_a_property_that_cannot_be_read_is_not_ignored_in_silence(save, kind):
    (warning,) = read_map(save(hiding(tag("property", name="level", type=kind)))).warnings
    assert f"level is ignored, as it is a {kind}" in warning.message


@pytest.mark.skipif(sys.platform != "linux", reason="other systems overlook case themselves")
def test_files_are_found_as_windows_and_macos_find_them(save, pictures):
    tileset = save(sheet().replace("sheet.png", "../SHEET.png"), "sets/grass.tsx")
    template = save(tag("template", CAMP[0]), normalize("NFD", "pré.tx"))
    link = tag("tileset", firstgid=1, source="Sets\\Grass.TSX")
    path = save(tmx(link, tile_layer([1]), layer(tag("object", template="pré.tx"), *CAMP[1:])))
    read = read_map(find_map("Map.TMX", pictures))
    assert set(read.files) == {path, tileset, template, pictures / "sheet.png"}
    assert len(read.warnings) == 3
    assert 'is saved as "sets/grass.tsx"' in read.warnings[0].message
    assert areas_of(path) == CAMP_BOARD


def test_a_map_beside_the_scenario_wins_over_a_shipped_one(save, tmp_path):
    scenario = tmp_path / "scenario.yaml"
    assert find_map("Village", scenario) == shipped_maps()["village"]
    own = save(tmx(layer(*row(0))), "village.tmx")
    assert find_map("village", scenario) == find_map("village.tmx", tmp_path) == own
    with pytest.raises(ContentError, match='did you mean "fort"'):
        find_map("frot", scenario)


@pytest.mark.parametrize("name", ["", "a\0b", "x" * 5000, "~nobody-at-all/x", "."])
def test_a_name_that_cannot_be_a_file_is_no_map(name):
    with pytest.raises(ContentError, match="there is no map"):
        find_map(name)


def test_reading_a_map_prints_nothing_and_changes_nothing(save, monkeypatch):
    monkeypatch.delenv("PYGAME_HIDE_SUPPORT_PROMPT", raising=False)
    path = save(PLAIN)
    script = "import sys, game.content.maps as maps; maps.read_map(sys.argv[1])"
    done = subprocess.run([sys.executable, "-c", script, path], capture_output=True, check=True)
    assert (done.stdout, done.stderr, path.read_text()) == (b"", b"", PLAIN)


@needs_tiled
@pytest.mark.parametrize(("form", "suffix"), [("tmx", "tmx"), ("json", "tmj")])
@pytest.mark.parametrize("name", shipped_maps())
def test_tiled_exports_every_shipped_map_as_the_same_board(tmp_path, name, form, suffix):
    original, export = shipped_maps()[name], tmp_path / f"export.{suffix}"
    run_tiled("tiled", "--export-map", form, original, export)
    assert areas_of(export) == areas_of(original)
    assert set(read_map(export).files[1:]) == set(read_map(original).files[1:])
