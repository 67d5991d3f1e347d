import time

import pytest

from game import library
from game.lab import Batch

RANDOM = {"heroes": "random", "overlord": "random"}
VETERANS = {"heroes": "veteran", "overlord": "veteran"}

# Three fields in a row, with a hut off the first and a cell, walled all round, off the last.
MAP = """\
<map version="1.8" orientation="orthogonal" width="6" height="4" tilewidth="100" tileheight="100">
 <objectgroup id="1" name="Rules">
  <object id="1" name="gate" type="area" x="0" y="200" width="200" height="200"/>
  <object id="2" name="yard" type="area" x="200" y="200" width="200" height="200"/>
  <object id="3" name="ford" type="area" x="400" y="200" width="200" height="200"/>
  <object id="4" name="North Hut" type="area" x="0" y="0" width="200" height="200">
   <properties><property name="kind" value="hut"/></properties>
  </object>
  <object id="5" name="cell" type="area" x="400" y="0" width="200" height="200"/>
  <object id="6" type="flap" x="0" y="200"><polyline points="0,0 200,0"/></object>
  <object id="7" type="wall" x="400" y="0"><polyline points="0,0 0,200 200,200"/></object>
 </objectgroup>
</map>
"""

SCENARIO = """\
# A short raid.
game: conan
title: The Ford
map: ford.tmx   # beside this file
turns: 4

heroes:
  - {hero: conan, at: gate, carries: [sword]}

overlord:
  reserve: 4    # enough for two tiles
  recovery: 3
  river:
    # They hold the yard.
    - {id: guards, unit: bossonian-guards, at: [yard, yard]}   # a pair
    - unit: thak
      life: 6   # do not go lower
      at: [ford]
    - event
  events:
    - reinforce: 1
  reinforce-at: [ford]

chests:
  at: [yard]
  deck: [xuthals-crown]
exits: [ford]

victory:
  heroes:
    fled: {hero: conan, with: [xuthals-crown]}
  overlord:
    any: [{dead: conan}, {fled: conan}]
"""


class Design:
    """A designer's folder."""

    def __init__(self, folder):
        self.path = folder / "ford.yaml"
        self.map = folder / "ford.tmx"
        self.path.write_text(SCENARIO, encoding="utf-8")
        self.map.write_text(MAP, encoding="utf-8")

    @property
    def text(self):
        return self.path.read_text(encoding="utf-8")

    def edit(self, old, new, file=None):
        """Saves as Tiled does, by putting a new file in the old one's place."""
        file = file or self.path
        text = file.read_text(encoding="utf-8")
        assert text.count(old) == 1, old
        draft = file.with_suffix(".new")
        draft.write_text(text.replace(old, new), encoding="utf-8")
        draft.replace(file)

    def batch(self, games=12, bots=RANDOM, seed=0, changes=None):
        return Batch(library.open_source(self.path, changes), bots, games, seed)


@pytest.fixture
def design(tmp_path):
    return Design(tmp_path)


def until(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
