"""Draws a whole scenario: a cast, then any keys that the schemas have for it, then rules."""

from contextlib import suppress
from typing import get_args, get_origin

import game
from game.conan.abilities import Abilities
from game.conan.checks import known_names
from game.conan.schema.components import Components
from game.conan.schema.scenario import Scenario
from tests.conan.generator.cast import draw_cast, draw_map
from tests.conan.generator.forms import Drawer, NoSuchName, fields_of, is_spec, unwrapped
from tests.conan.generator.outline import Drawn, blamed, lines_of, plain
from tests.conan.generator.rules import add_rules

NOT_DRAWN = ("format", "art", "effect", "victory")
"""Keys of the set-up that are about files, or that are drawn with the rules."""


class Refused(Exception):
    """It was refused, and the error points at nothing that can be dropped."""


def draw_scenario(rng, folder):
    """Writes it in the folder. Returns its path and its data. Raises Refused."""
    board, areas, borders = draw_map(rng)
    (folder / "board.tmx").write_text(board)
    path, outline = folder / "scenario.yaml", draw_cast(rng, areas, borders)
    for section, field in fields_of(Components).items():
        if section not in outline and "rules" in fields_of(get_args(field.annotation)[1]):
            outline[section] = {f"{section}-1": {"rules": []}}
    cast = _pruned(outline, path).rules._abilities
    favoured = {"them", "here", "heroes", "overlord", *areas, *_strings(outline)}
    drawer = Drawer(rng, known_names(cast), favoured)
    _embellish(drawer, Scenario, outline, odds=0.6)
    _embellish(drawer, Components, outline, odds=0)
    add_rules(drawer, outline, Abilities(cast.scenario, cast.components, cast.board))
    _pruned(outline, path)
    return path, plain(outline)


def _embellish(drawer, hint, node, odds=0.2):
    """Gives each mapping in the outline some of the keys that it lacks."""
    hint, _ = unwrapped(hint)
    if is_spec(hint) and isinstance(node, dict):
        for key, field in fields_of(hint).items():
            if key in NOT_DRAWN:
                continue
            if key in node:
                _embellish(drawer, field, node[key])
            elif drawer.chance(odds):
                with suppress(NoSuchName):
                    node[key] = Drawn(drawer.draw(field, key))
    elif get_origin(hint) in (list, dict):
        for each in node.values() if isinstance(node, dict) else node:
            _embellish(drawer, get_args(hint)[-1], each)


def _pruned(outline, path):
    """Drops what is refused until the file opens, and returns its game."""
    while True:
        lines = lines_of(outline)
        path.write_text("\n".join(text for text, _ in lines).removesuffix(","))
        try:
            return game.new(path, seed=0)
        except game.ContentError as error:
            for problem in error.problems:
                is_ours = problem.line and problem.file == str(path)
                assert is_ours, f"an error has no line in the scenario: {problem}"
                if not (parts := blamed(lines, problem)):
                    raise Refused(problem) from error
                for part in parts:
                    part.dropped = True


def _strings(data):
    if isinstance(data, dict):
        data = [*data, *data.values()]
    if isinstance(data, list):
        return [text for each in data for text in _strings(each)]
    return [data] if isinstance(data, str) else []
