"""The bare set-up of a scenario: a small map, who stands on it, and things for rules to name."""

from itertools import pairwise

from tests.conan.table import board_file

SIZE = 200
BARRIERS = ("wall", "wooden-wall", "flap", "boulders", "parapet")
GROUNDS = ({"kind": "hut"}, {"kind": "water"}, {"kind": "rock-slide"}, {"capacity": 3})
HEROES = ("conan", "shevatas", "hadrathus", "yogah", "balthus", "pelias")
MINIONS = ("bossonian-guards", "bossonian-archers", "hyenas", "pict-hunters")
LEADERS = ("captain", "thak", "zogar-sag", "giant-snake", "shubba", "forest-demon")
GEAR = ("sword", "kris", "shield", "crossbow", "life-potion", "explosive-orb", "javelin")


def draw_map(rng):
    """The text of its file, its areas, and the pairs of them that touch."""
    rows, columns = rng.choice(((1, 4), (2, 2), (2, 3), (2, 3)))
    grid = [[f"{'ab'[row]}{column + 1}" for column in range(columns)] for row in range(rows)]
    areas = [area for row in grid for area in row]
    lines = {}
    for row, names in enumerate(grid):
        for column, pair in enumerate(pairwise(names), 1):
            lines[pair] = (column, row, column, row + 1)
    for column, pair in enumerate(zip(*grid, strict=True) if rows > 1 else ()):
        lines[pair] = (column, 1, column + 1, 1)
    properties = {area: rng.choice(GROUNDS) for area in areas if rng.random() < 0.2}
    barriers = []
    for pair in rng.sample(list(lines), rng.randint(0, len(lines) // 3)):
        barriers.append((kind := rng.choice(BARRIERS), *(SIZE * n for n in lines[pair])))
        if kind == "parapet":
            properties[pair[0]] = {"kind": "wall", "level": 1 + len(barriers)}
    return board_file(grid, properties, barriers), areas, list(lines)


def draw_cast(rng, areas, borders):
    """Each of its own components is in somebody's hands, so that their rules come into play."""
    places = rng.sample(areas * 2, 8) + areas

    def tile(key, unit, models=1, **more):
        return {"id": key, "unit": unit, "at": [places.pop(0) for _ in range(models)], **more}

    def some(entries):
        return [entry for entry in entries if rng.random() < 0.6]

    names = rng.sample(HEROES, rng.randint(1, 2)) + some(["belit"])
    heroes = [{"hero": key, "at": places.pop(0), "carries": [rng.choice(GEAR)]} for key in names]
    heroes[0] |= {"carries": [*heroes[0]["carries"], "relic"], "spells": ["hex"]}
    river = [
        tile("mob", rng.choice(MINIONS), 2, tags=["foes"]),
        tile("chief", rng.choice(LEADERS), life=rng.randint(2, 6)),
        *some([tile("brute", "ogre", life=3, spells=["hex"]), {"unit": "event"}]),
        {"unit": "event"},
    ]
    if rng.random() < 0.2:
        river.append({"id": "mob-again", "models-of": "mob"})
    rng.shuffle(river)
    gate, fence = rng.sample(borders, 2)
    skills = dict.fromkeys(["knack", "spell-caster"])
    sheet = {"gems": rng.randint(6, 12), "max-load": 9, "skills": skills, "rules": []}
    secrets = {
        "lair": {"areas": rng.sample(areas, 2)},
        "traitor": {"models": rng.sample(["mob", "chief", "heroes"], 2)},
        "password": {"cards": ["sun", "moon"]},
    }
    return {
        "game": "conan",
        "title": "Drawn",
        "map": "board.tmx",
        "turns": rng.randint(3, 5),
        "heroes": heroes,
        "allies": some([tile("crew", "belits-guards")] if "belit" in names else []),
        "overlord": {
            "reserve": rng.randint(5, 12),
            "recovery": rng.randint(2, 6),
            "river": river,
            "waiting": [tile("late", rng.choice(MINIONS + LEADERS))],
            "reinforce-at": rng.sample(areas, 2),
            "events": [],
        },
        "objects": [{"item": key, "at": rng.choice(areas)} for key in some(["idol", "relic"])],
        "chests": {"at": rng.sample(areas, 2), "deck": rng.sample(GEAR, 2)},
        "doors": [{"id": "gate", "between": list(gate)}],
        "barricades": [{"id": "fence", "between": list(fence), "life": 2}][: rng.randint(0, 1)],
        "decks": {"fate": {"cards": [rng.choice(GEAR), {"name": "Omen", "do": []}]}},
        "tokens": [
            {"id": "lever", "at": rng.choice(areas)},
            *some([{"id": "urn", "at": rng.choice(areas), "deck": "fate"}]),
        ],
        "counters": {"alarm": {}, "luck": {"start": 2}},
        "secrets": dict(some(secrets.items())),
        "rules": [],
        "victory": {},
        "skills": {"knack": {"rules": []}},
        "statuses": {"hexed": {"rules": []}},
        "items": {"relic": {"rules": []}, "idol": {"life": 2, "rules": []}},
        "spells": {"hex": {"cost": 1, "do": [{"say": "Hex!"}]}},
        "sheets": {names[0]: sheet},
        "units": {
            "ogre": {"move": 2, "melee": "o o", "skills": ["knack", "spell-caster"], "rules": []}
        },
    }
