"""A faulty map gets a ContentError that says where and why, and nothing else."""

import base64
import copy
import io
import json
import os
import random
import re
import zlib
from contextlib import suppress

import pytest
import zstandard
from PIL import Image

from game.content.maps import compile_board, read_map
from game.core.errors import ContentError
from game.ui.scenery import board_picture
from tests.maps.drawing import (
    CAMP,
    CAMP_BOARD,
    area,
    areas_of,
    layer,
    line,
    polygon,
    problems_of,
    row,
    sheet,
    sight_point,
    tag,
    tile_layer,
    tmx,
)

FAULTS = [
    (
        area("b", 50, 0).replace("name", 'id="7" name'),
        'area "b" (id 7, at 50, 0): it overlaps area "a" around (75, 50)',
    ),
    (polygon("bow", (200, 0), (300, 100), (300, 0), (200, 100)), "crosses itself at (250, 50)"),
    (area("", 200, 0), "it has no name"),
    (area("A", 200, 0), "the area at (0, 0) has the same name"),
    (area("dot", 200, 0, 0, 0), "with some size"),
    (line("area", (200, 0), (300, 0), (300, 90)), "join the ends"),
    (area("b", 200, 0, kind="hutt"), 'did you mean "hut"'),
    (area("b", 200, 0, level="high"), 'level must be a number from -99 to 99, not "high"'),
    (area("b", 200, 0, level=1.5), "level must be a whole number"),
    (area("b", 200, 0, capacity=0), "capacity must be a number from 1 to 99"),
    (area("barn", 200, 0, unseen="brn"), 'unseen: there is no area "brn"; did you mean "barn"'),
    (area("b", 200, 0, sees="a", unseen="a"), "both seen and unseen"),
    (area("b", "nan", 0), "x must be a number"),
    (line("wodden-wall", (0, 0), (9, 9)), 'did you mean "wooden-wall"'),
    (line("wall", (5, 5), (5, 5)), "with some size"),
    (sight_point(350, 250), "it is in no area"),
    (sight_point(9, 9) + sight_point(20, 20), 'area "a" already has one, at (9, 9)'),
    (tag("object", template="gone.tx"), 'cannot find the template "gone.tx"'),
    (tag("object", gid=3), "a tile that is in no tileset"),
]


@pytest.mark.parametrize(("fault", "words"), FAULTS)
def test_a_faulty_object_is_named_with_its_line(save, fault, words):
    path = save(tmx(layer(*row(0), fault)))
    (problem,) = problems_of(path)
    assert (problem.file, problem.line) == (str(path), 4)
    assert words in problem.message


def test_every_problem_is_reported_at_once(save):
    lost = tag("imagelayer", tag("image", source="lost.png"), name="Floor")
    faults = [FAULTS[index][0] for index in (0, 1, 13, 15)]
    problems = problems_of(save(tmx(layer(*row(0), *faults), lost, sheet(), tile_layer([1]))))
    assert [problem.line for problem in problems] == [4, 5, 6, 7, 9, 10]
    assert 'imagelayer "Floor": cannot find the image "lost.png"' in problems[4].message


def test_a_json_map_has_line_numbers_too(save):
    objects = [{"name": "a{", "type": "area", "width": 9, "height": 9}, {"type": "aera"}]
    text = json.dumps({"layers": [{"type": "objectgroup", "objects": objects}]}, indent=1)
    (problem,) = problems_of(save(text, "map.tmj"))
    assert "aera" in text.splitlines()[problem.line]


def test_a_fault_in_a_tileset_is_laid_at_its_door_once(save):
    tileset = save("\n" + sheet(), "grass.tsx")
    link = tag("tileset", firstgid=1, source="grass.tsx")
    (problem,) = problems_of(save(tmx(link, tile_layer([1, 2]), layer(*CAMP))))
    assert (problem.file, problem.line) == (str(tileset), 2)


def test_a_hidden_sketch_may_be_missing(save):
    sketch = tag("imagelayer", tag("image", source="scan.png"), visible=0)
    (warning,) = read_map(save(tmx(sketch, layer(*CAMP)))).warnings
    assert "scan.png" in warning.message


def bomb(compression, squeeze):
    cells = base64.b64encode(squeeze(bytes(24_000_000))).decode()
    data = tag("data", cells, encoding="base64", compression=compression)
    return tmx(tag("layer", data, width=3000, height=2000), layer(*CAMP))


REFUSED = {
    "it is empty": lambda: " ",
    "not a Tiled file, or it is damaged": lambda: tmx(layer(*CAMP))[:300],
    "or it is damaged: Expecting": lambda: '{"layers": [',
    "JSON, but not a Tiled map": lambda: '{"name": "package"}',
    "not a Tiled map, but": sheet,
    "Orientation to Orthogonal": lambda: tmx(layer(*CAMP), orientation="isometric"),
    "it has no areas": tmx,
    "its size is 20 x 15": lambda: tmx(layer(*CAMP), tile_layer([0] * 301)),
    "the limit is 20 MB": lambda: tmx(" " * 20_000_000),
    "20 MB, unpacked": lambda: bomb("zlib", zlib.compress),
    "too large": lambda: bomb("zstd", zstandard.compress),
    "1,001 areas": lambda: tmx(layer(*[area("a", 0, 0)] * 1001)),
    "too many corners": lambda: tmx(layer(line("wall", *[(x, 0) for x in range(2001)]))),
    "30,000 contacts": lambda: tmx(layer(*row(0), *[line("wall", (0, 0), (9, 9))] * 300)),
    "the limit is 16,384 px": lambda: tmx(layer(*CAMP), width=1000),
    "entities": lambda: '<!DOCTYPE map [<!ENTITY a "ha"><!ENTITY b "&a;&a;">]><map>&b;</map>',
    "nested too deeply": lambda: tmx("<group>" * 5000 + "</group>" * 5000),
    "the limit is 100 levels": lambda: '{"layers":' + "[" * 5000 + "]" * 5000 + "}",
    "fix these first": lambda: tmx(layer(*[area(n, 0, 0) for n in range(50)])),
}


@pytest.mark.parametrize("words", REFUSED)
def test_what_is_no_map_or_too_much_is_refused(save, words):
    assert words in problems_of(save(REFUSED[words]()))[-1].message


def image_bytes(form, size):
    stream = io.BytesIO()
    Image.frombytes("L", size, random.Random(1).randbytes(size[0] * size[1])).save(stream, form)
    return stream.getvalue()


def with_art(save, content, **attributes):
    save(content, "art")
    floor = tag("imagelayer", tag("image", source="art", width=9, height=9), **attributes)
    return save(tmx(floor, layer(*CAMP)))


@pytest.mark.parametrize("form", ["PNG", "JPEG", "GIF", "BMP"])
def test_an_image_is_measured_whatever_the_map_says(save, form):
    (problem,) = problems_of(with_art(save, image_bytes(form, (9, 16_385))))
    assert "9 x 16,385 px" in problem.message


@pytest.mark.parametrize("content", [b"", b"\x89PNG", b"<svg/>", image_bytes("TIFF", (9, 9))])
def test_what_is_no_image_is_refused(save, content):
    (problem,) = problems_of(with_art(save, content))
    assert "is damaged, or is not a PNG" in problem.message


@pytest.mark.parametrize("form", ["PNG", "JPEG", "GIF", "BMP"])
def test_an_image_that_is_cut_short_is_named(save, form):
    whole = image_bytes(form, (90, 90))
    assert read_map(with_art(save, whole)).warnings == ()
    (warning,) = read_map(with_art(save, whole[: len(whole) // 2])).warnings
    assert warning.line == 2
    assert '"art" is damaged' in warning.message


def test_a_damaged_tileset_image_is_named(save, pictures):
    whole = (pictures / "sheet.png").read_bytes()
    save(whole[:80] + bytes(200) + whole[280:], "sheet.png")
    (warning,) = read_map(save(tmx(sheet(), tile_layer([1]), layer(*CAMP)))).warnings
    assert '"sheet.png" is damaged' in warning.message


def collection(*sources):
    tiles = (tag("tile", tag("image", source=name), id=i) for i, name in enumerate(sources))
    return tag("tileset", "".join(tiles), firstgid=7)


@pytest.mark.parametrize(
    "tileset",
    [
        tag("tileset", firstgid=8, source="gone.tsx"),
        sheet(8).replace("sheet.png", "gone.png"),
        collection("tree.png", "gone.png"),
    ],
    ids=["its file", "its sheet", "one of its images"],
)
def test_what_a_tileset_has_lost_is_an_error_only_if_it_shows(save, pictures, tileset):
    def using(*parts):
        return save(tmx(sheet(), tileset, tile_layer([6]), *parts, layer(*CAMP)))

    for unseen in ("", tile_layer([8], visible=0)):
        (warning,) = read_map(using(unseen)).warnings
        assert (warning.line, "gone" in warning.message) == (3, True)
        assert areas_of(using(unseen)) == CAMP_BOARD
    for shown in (tile_layer([8]), layer(tag("object", gid=8))):
        (problem,) = problems_of(using(shown))
        assert (problem.line, "gone" in problem.message) == (3, True)


ROUNDS = int(os.environ.get("YOGAH_FUZZ_ROUNDS", "1"))
ODD = ["", "0", "-1", "0.001", "7.5", "300", "999999", "1e308", "nan", "x", "é", "0,0 1,1", "."]
ODD += ["area", "wall", "sheet.png", "map.tmx", "4294967295", "2147483649", "#12"]
ODD_DATA = [*ODD, None, True, -3, 0, 2.5, 40, 1e300, 10**400, "\ud800", [], [[]], {}, [{}], [1, 2]]


def mutated_text(text, rng):
    for _ in range(rng.randint(1, 3)):
        pattern = rng.choice(['(?<==")[^"]*'] * 5 + [r"(?<=[ ,])\d+", r' \w+="[^"]*"', "<[^>]*>"])
        found = rng.choice(list(re.finditer(pattern, text)))
        new = rng.choice(ODD) if pattern.startswith("(") else ""
        text = text[: found.start()] + new + text[found.end() :]
    return text


def mutated_data(data, rng):
    def slots(value):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            if isinstance(value[key], dict | list):
                yield from slots(value[key])

    data = copy.deepcopy(data)
    holder, key = rng.choice(list(slots(data)))
    if rng.random() < 0.2:
        del holder[key]
    else:
        holder[key] = rng.choice(ODD_DATA)
    return data


def survivors(attempt, count):
    """How many seeded attempts gave a result. Any error but ContentError fails the test."""
    results = 0
    for seed in range(count * ROUNDS):
        with suppress(ContentError):
            attempt(random.Random(seed))
            results += 1
    return results / ROUNDS


def play_with(path, rng):
    board = compile_board(json.loads(json.dumps(read_map(path).shapes)))
    dict(board.crossings)
    if rng.random() < 0.3 and board.width * board.height < 10**6:
        picture = board_picture(board, rng.choice([str(path), None]))
        assert picture.size == (board.width, board.height)


def test_a_mutated_map_gives_a_board_or_a_content_error(save, pictures):
    text = tmx(
        sheet(body=tag("tileoffset", x=1, y=2), margin=0, spacing=0),
        tag("group", tile_layer([1, 2, 3, 4], 2, 2, opacity=0.5), offsetx=3, tintcolor="#ff8080"),
        tag("imagelayer", tag("image", source="floor.png", trans="ff00ff"), repeatx=1),
        layer(*CAMP, tag("object", gid=2, x=50, y=50, width=30, height=30, rotation=10)),
    )
    assert 15 < survivors(lambda rng: play_with(save(mutated_text(text, rng)), rng), 150) < 135


def test_a_mutated_json_map_gives_a_board_or_a_content_error(save, pictures):
    wedge = [{"x": 0, "y": 0}, {"x": 90, "y": 0}, {"x": 0, "y": 90}]
    objects = [
        {"name": "a", "type": "area", "polygon": wedge},
        {"name": "b", "class": "area", "x": 90, "width": 50, "height": 50, "ellipse": True},
        {"type": "wall", "polyline": wedge[:2], "properties": [{"name": "height", "value": 1}]},
        {"gid": 1, "x": 9, "y": 40},
    ]
    grid = {"width": 2, "height": 1, "tilewidth": 20, "tileheight": 20}
    data = grid | {
        "tilesets": [grid | {"firstgid": 1, "image": "sheet.png", "tiles": [{"id": 0}]}],
        "layers": [
            grid | {"type": "tilelayer", "data": [1, 2]},
            {"type": "objectgroup", "objects": objects},
        ],
    }

    def attempt(rng):
        play_with(save(json.dumps(mutated_data(data, rng)), "map.tmj"), rng)

    assert 10 < survivors(attempt, 100) < 90


def test_mangled_shapes_in_a_save_give_a_board_or_a_content_error(save):
    shapes = read_map(save(tmx(layer(*CAMP)))).shapes
    assert 10 < survivors(lambda rng: compile_board(mutated_data(shapes, rng)), 300) < 200
    for nonsense in (None, [], "map", {"areas": {1, 2}}):
        with pytest.raises(ContentError, match=r"^old\.save: "):
            compile_board(nonsense, "old.save")


def test_equal_shapes_are_compiled_once(save):
    one, other = (read_map(save(tmx(layer(*CAMP)), name)).shapes for name in ("a.tmx", "b.tmx"))
    assert compile_board(one, "a.tmx") is compile_board(json.loads(json.dumps(other)), "b.tmx")
