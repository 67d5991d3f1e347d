"""A small board for rules tests, and a few words for playing on it.

porch   square  hut     tower        hut: a flap to the square, wooden walls to it and the field
alley   market  field   rampart      rampart: level 2, with a parapet over the field
pond    nook    crag    slide        crag: boulders to the field; nook: room for two
"""

import json
from unittest.mock import patch

import pytest

import game
from game.conan.ai import agenda

AREAS = [
    ["porch", "square", "hut", "tower"],
    ["alley", "market", "field", "rampart"],
    ["pond", "nook", "crag", "slide"],
]
PROPERTIES = {
    "hut": {"kind": "hut", "capacity": 3},
    "tower": {"kind": "tower"},
    "rampart": {"kind": "wall", "level": 2},
    "pond": {"kind": "water"},
    "nook": {"capacity": 2},
    "slide": {"kind": "rock-slide", "level": 1},
}
BARRIERS = [
    ("wooden-wall", 400, 0, 400, 60),
    ("flap", 400, 60, 400, 140),
    ("wooden-wall", 400, 140, 400, 200),
    ("wooden-wall", 400, 200, 600, 200),
    ("wall", 600, 0, 600, 200),
    ("parapet", 600, 200, 600, 400),
    ("boulders", 400, 400, 600, 400),
    ("wall", 400, 400, 400, 600),
]
HEROES = ("conan", "yogah", "hadrathus", "shevatas", "belit")
NICKNAMES = {"guards": "bossonian-guards", "archers": "bossonian-archers"}
LEADER_LIFE = 4


def short_searches():
    """For tests that ask only that bots be legal: they give up soon on a goal out of reach."""
    return patch.object(agenda, "POSITIONS", 250)


def board_file(areas=AREAS, properties=PROPERTIES, barriers=BARRIERS):
    shapes = []
    for row, names in enumerate(areas):
        for column, name in enumerate(names):
            figures = properties.get(name, {}).items()
            tags = "".join(f'<property name="{k}" value="{v}"/>' for k, v in figures)
            shapes.append(
                f'type="area" name="{name}" x="{column * 200}" y="{row * 200}" width="200"'
                f' height="200"><properties>{tags}</properties>'
            )
    for kind, x0, y0, x1, y1 in barriers:
        shapes.append(f'type="{kind}" x="0" y="0"><polyline points="{x0},{y0} {x1},{y1}"/>')
    objects = "\n".join(f'<object id="{n}" {shape}</object>' for n, shape in enumerate(shapes, 1))
    return (
        '<map version="1.10" orientation="orthogonal" width="4" height="3" tilewidth="200"'
        f' tileheight="200"><objectgroup id="1" name="Rules">\n{objects}\n</objectgroup></map>'
    )


def scenario(more=None, **cast):
    """Each keyword places a hero or a tile: an area, a list of them, or its whole entry."""
    heroes, river = [], []
    for name, entry in cast.items():
        key = name.replace("_", "-")
        fields = entry if isinstance(entry, dict) else {"at": entry}
        if key in HEROES:
            heroes.append({"hero": key, **fields})
        else:
            life = {} if isinstance(fields.get("at"), list) else {"life": LEADER_LIFE}
            river.append({"id": key, "unit": NICKNAMES.get(key, key), **life, **fields})
    more = dict(more or {})
    overlord = {"reserve": 8, "fatigue": 2, "recovery": 0, "river": river}
    overlord |= more.pop("overlord", {})
    if overlord.get("events") and "event" not in overlord["river"]:
        overlord["river"] = [*overlord["river"], "event"]
    return {
        "game": "conan",
        "title": "Test",
        "map": "board.tmx",
        "turns": 5,
        "heroes": heroes,
        "overlord": overlord,
        "exits": ["porch"],
        "victory": {"out-of-time": "overlord"},
    } | more


def write(folder, data):
    (folder / "board.tmx").write_text(board_file())
    path = folder / "scenario.yaml"
    path.write_text(data if isinstance(data, str) else json.dumps(data, indent=1))
    return path


class Table:
    def __init__(self, match):
        self.game = match
        self.events = list(match.opening)

    def __getitem__(self, model):
        return self.view["models"][model]

    @property
    def view(self):
        return self.game.view("heroes")

    @property
    def legal(self):
        return [str(command) for command in self.game.legal()]

    def play(self, *commands, dice=None):
        if dice is not None:
            self.game.rig(dice)
        for command in commands:
            self.events += self.game.play(command)
        return self

    def do(self, *commands, dice=None):
        """Play, accepting every roll and reaction that follows each command."""
        self.play(dice=dice)
        for command in commands:
            self.play(command).settle()
        return self

    def settle(self):
        while "accept" in self.legal:
            self.play("accept")
        return self

    def stances(self, stance="aggressive", **exceptions):
        while self.legal and self.game.legal()[0].startswith("stance"):
            hero = self.legal[0].split()[1]
            self.play(f"stance {hero} {exceptions.get(hero, stance)}")
        return self

    def next_turn(self, stance="aggressive", **exceptions):
        while not any(command.startswith("stance") for command in self.legal):
            self.do("end")
        return self.stances(stance, **exceptions)

    def activate(self, tile):
        if self.view["side"] == "heroes":
            self.do("end")
        return self.play(f"activate {self.view['river'].index(tile) + 1}")

    def edit(self, *edits):
        for edit in edits:
            self.events += self.game.edit(edit)
        return self

    def refuses(self, command, reason):
        before = self.game.rules.snapshot(self.game.state)
        with pytest.raises(game.IllegalCommand, match=reason):
            self.game.play(command)
        assert self.game.rules.snapshot(self.game.state) == before

    def spent(self, whose):
        purse = self.view["overlord"] if whose == "overlord" else self[whose]
        return sum(purse["spent"].values())

    def all(self, kind):
        return [event for event in self.events if type(event).__name__ == kind]

    def last(self, kind):
        return self.all(kind)[-1]

    @property
    def dice(self):
        return " ".join(self.last("Rolled").dice)

    @property
    def floor(self):
        return [(lying["area"], lying["item"]) for lying in self.view["floor"]]
