"""Writes small Tiled maps, the way a designer would draw them."""

import base64
import os
import shutil
import struct
import subprocess
from xml.sax.saxutils import quoteattr

import pytest

from game.content.maps import board_json, compile_board, read_map
from game.core.errors import ContentError

needs_tiled = pytest.mark.skipif(
    not (shutil.which("tiled") and shutil.which("tmxrasterizer")),
    reason="Tiled is not installed (Debian: apt install tiled)",
)


def run_tiled(*command):
    home = os.environ["YOGAH_HOME"]
    folders = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"), home)
    environment = os.environ | folders | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(command, env=environment, check=True, capture_output=True, timeout=60)


def tag(element, body="", /, **attributes):
    listed = "".join(f" {key}={quoteattr(str(value))}" for key, value in attributes.items())
    return f"<{element}{listed}>{body}</{element}>"


def props(**values):
    each = (tag("property", name=name, value=value) for name, value in values.items())
    return tag("properties", "".join(each)) if values else ""


def corners(form, points):
    return tag(form, points=" ".join(f"{x},{y}" for x, y in points))


def area(name, x, y, width=100, height=100, **values):
    box = {"x": x, "y": y, "width": width, "height": height}
    return tag("object", props(**values), name=name, type="area", **box)


def polygon(name, *points, role="area", **values):
    return tag("object", props(**values) + corners("polygon", points), name=name, type=role)


def line(role, *points, **values):
    return tag("object", props(**values) + corners("polyline", points), type=role)


def sight_point(x, y):
    return tag("object", "<point/>", type="sight-point", x=x, y=y)


def row(*levels):
    """Areas a, b, c... side by side."""
    return [area(chr(97 + at), 100 * at, 0, level=level) for at, level in enumerate(levels)]


def layer(*objects, **attributes):
    return tag("objectgroup", "\n" + "\n".join(objects) + "\n", **attributes)


def tmx(*parts, **attributes):
    """A map of 400 x 300 px. The first object of its first layer is on line 3."""
    usual = {"version": "1.8", "orientation": "orthogonal", "width": 20, "height": 15}
    grid = {"tilewidth": 20, "tileheight": 20}
    return tag("map", "\n" + "\n".join(parts) + "\n", **usual | grid | attributes)


def packed(gids, squeeze=bytes):
    return base64.b64encode(squeeze(struct.pack(f"<{len(gids)}I", *gids))).decode()


def tile_layer(gids, width=20, height=15, **attributes):
    cells = ",".join(map(str, [*gids, *[0] * (width * height - len(gids))]))
    return tag(
        "layer", tag("data", cells, encoding="csv"), width=width, height=height, **attributes
    )


def sheet(firstgid=1, body="", **attributes):
    """The tileset of sheet.png: three by two tiles of 20 px."""
    image = tag("image", source="sheet.png", width=60, height=40)
    usual = {"name": "sheet", "tilewidth": 20, "tileheight": 20}
    return tag("tileset", image + body, firstgid=firstgid, **usual | attributes)


CAMP = (
    area("Old Well", 0, 0, 200, 100),
    area("tent", 200, 0, kind="hut", capacity=3),
    polygon("field", (0, 100), (300, 100), (300, 200), (0, 200)),
    area("bank", 300, 0, 100, 200, kind="wall", level=2),
    sight_point(60, 150),
    line("flap", (200, 30), (200, 70)),
    line("wooden-wall", (200, 0), (200, 30)),
    line("wooden-wall", (200, 70), (200, 100), (300, 100)),
    line("wall", (300, 0), (300, 100)),
    line("parapet", (300, 100), (300, 200)),
)
CAMP_BOARD = {
    "old-well": {
        "kind": "ground",
        "level": 0,
        "capacity": 8,
        "centre": [100, 50],
        "sees": ["field"],
        "borders": {"tent": ["flap", "wooden-wall"], "field": ["open"]},
    },
    "tent": {
        "kind": "hut",
        "level": 0,
        "capacity": 3,
        "centre": [250, 50],
        "sees": [],
        "borders": {
            "old-well": ["flap", "wooden-wall"],
            "field": ["wooden-wall"],
            "bank": ["wall"],
        },
    },
    "field": {
        "kind": "ground",
        "level": 0,
        "capacity": 8,
        "centre": [60, 150],
        "sees": ["bank", "old-well"],
        "borders": {"old-well": ["open"], "tent": ["wooden-wall"], "bank": ["parapet"]},
    },
    "bank": {
        "kind": "wall",
        "level": 2,
        "capacity": 8,
        "centre": [350, 100],
        "sees": ["field"],
        "borders": {"tent": ["wall"], "field": ["parapet"]},
    },
}


def board_of(path):
    return compile_board(read_map(path).shapes, str(path))


def areas_of(path):
    return board_json(board_of(path))["areas"]


def problems_of(path):
    with pytest.raises(ContentError) as caught:
        read_map(path)
    return caught.value.problems
