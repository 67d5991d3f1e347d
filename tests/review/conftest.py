import pytest

import game
from game import library
from game.review import Effort, review
from game.review.playouts import decline_until

LITTLE = Effort(chances=150, choices=400, rerolls=4)
_FIELD = """
game: conan
title: Field
map: map.tmx
exits: [ford]
overlord: {reserve: 0, recovery: 0, river: [{unit: captain, life: 3, at: [shrine]}]}
"""


def quick_review(g, *seats):
    return review(g, seats, LITTLE)


def played(g, *commands):
    """With every offer in between declined."""
    for command in commands:
        decline_until(g, command)
        g.play(command)
    return g


def passively(g):
    while g.seat:
        g.play(next(each for each in g.legal() if each.split()[0] in ("accept", "end", "stance")))
    return g


@pytest.fixture(scope="session")
def field(tmp_path_factory):
    """Starts a small scenario on the starter's map."""
    folder = tmp_path_factory.mktemp("field")
    library.write_starter(folder)

    def start(lines, seed=1):
        path = folder / f"{abs(hash(lines))}.yaml"
        path.write_text(_FIELD + lines)
        return played(game.new(path, seed), "stance conan aggressive")

    return start


@pytest.fixture
def pit(field):
    """Conan has only to wait, and walks into a pit that he knows of."""
    g = field("""
turns: 2
heroes: [{hero: conan, at: road}]
rules: [{text: It is a pit., when: {enters: green}, do: {damage: {amount: 30, who: them}}}]
victory: {overlord: {dead: conan}, out-of-time: heroes}
""")
    return passively(played(g, "move conan green"))
