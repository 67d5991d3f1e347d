"""A Lion Among Panthers: its set-up, each special rule, and both endings."""

import pytest

from tests.conan.language.staging import assert_sound
from tests.conan.test_leaflet import holding

TREASURE, FETISH, HEART = "sacred-treasure", "pictish-fetish", "heart-of-ahriman"
PAIRS = [("amra", "lion", "slasher"), ("balthus", "slasher", "lion")]
CAGE, CENTRE = "12", "16"
LYING = {TREASURE: (14, 18, 22), "axe": (11,), "zingaran-bow": (11,), "life-potion": (11,)}
PLACES = {
    "overlord.river.hunters.at": [7, 15, 17, 26],
    "overlord.river.archers.at": [5, 13, 17],
    "overlord.river.warriors.at": [13, 15],
    "objects": [
        {"item": item, "at": area}
        for item, areas in (LYING | {"stone": (6, 21)}).items()
        for area in areas
    ],
}
"""The placements are ours, and move as the scenario is balanced. These stay."""


@pytest.fixture
def t(shipped):
    return shipped("lion-among-panthers", **PLACES).stances()


@pytest.fixture
def uncaged(t):
    t.edit("place zogar-sag 2", f"place amra {CENTRE}")
    return t.do("pick amra cage gems=1", dice=[2])


def test_it_is_set_up_as_printed(shipped):
    t = shipped("lion-among-panthers")
    assert (t.game.seat, t.view["turns"], t.view["chests"]) == ("heroes", 7, [])
    assert t.view["overlord"] | {"reserve": 5, "fatigue": 5, "recovery": 5} == t.view["overlord"]
    river = ["hunters", "archers", "demon", "warriors", "zogar-sag", "demon-again", "event"]
    assert (t.view["river"], t["demon"]["life"], t["zogar-sag"]["life"]) == (river, 4, 4)
    assert [spell.id for spell in t.game.rules.defs.sheets["zogar-sag"].spells] == ["sets-bite"]
    for hero in ("amra", "balthus"):
        assert (t[hero]["carries"], t[hero]["fatigue"]) == (["leather-armor"], 0)
    lying = {item: {area for area, each in t.floor if each == item} for _, item in t.floor}
    assert (lying["stone"], len(lying[TREASURE] | lying["axe"])) == ({"6", "21"}, 4)
    assert lying["axe"] == lying["zingaran-bow"] == lying["life-potion"]


def test_the_event_reinforces_with_three_points(t):
    t.edit(*(f"set hunters-{n} life 0" for n in range(1, 5))).activate("event")
    while arrivals := [c for c in t.legal if c.startswith("reinforce")]:
        t.play(arrivals[0])
    assert len(t.all("Reinforced")) == 3


def test_either_tile_activates_the_demon_and_both_die_with_it(t):
    t.activate("demon-again").do("move demon 8", "end")
    assert t.activate("demon").do("move demon 7", "end")["demon"]["area"] == "7"
    assert sorted(t.edit("set demon life 0").view["dead_tiles"]) == ["demon", "demon-again"]


@pytest.mark.parametrize(("keeper", "treasure"), [("zogar-sag", FETISH), ("demon", HEART)])
def test_a_keeper_leaves_its_treasure_where_it_dies(t, keeper, treasure):
    t.edit(f"place {keeper} 21").do(f"melee amra {keeper} gems=3", dice=[3, 3, 3])
    assert ("21", treasure) in t.floor


def test_a_stone_ends_its_bearers_unarmed_penalty(t):
    t.edit("place demon 21", "place balthus 21")
    assert t.do("melee amra demon gems=2", dice=[2, 2])["demon"]["life"] == 4
    t.do("take amra stone")
    assert t.do("melee balthus demon gems=2", dice=[2, 2])["demon"]["life"] == 4
    assert t.do("melee amra demon gems=2", dice=[2, 2])["demon"]["life"] == 2


def test_nobody_passes_the_door_or_sees_through_it(t):
    t.edit(f"place amra {CENTRE}").refuses(f"move amra {CAGE}", "locked")
    t.activate("zogar-sag")
    assert not [c for c in t.legal if {CAGE, "cage", "lion", "slasher"} & set(c.split())]


@pytest.mark.parametrize(("hero", "animal", "_"), PAIRS)
def test_there_is_no_leadership_while_the_door_stands(t, hero, animal, _):
    assert "leadership" not in t[hero]["skills"]
    t.refuses(f"lead {hero} {animal}", "Leadership|Caged")


def test_a_manipulation_of_2_removes_the_door(t, tmp_path):
    assert not [c for c in t.legal if c.startswith("pick")]
    t.edit("place zogar-sag 2", f"place amra {CENTRE}")
    assert "cage" in t.do("pick amra cage gems=1", dice=[1]).view["doors"]
    assert_sound(t, tmp_path)
    assert t.do("pick amra cage gems=1", dice=[2]).view["doors"] == {}
    assert t.do("lead amra lion", f"move lion {CENTRE}")["lion"]["area"] == CENTRE


@pytest.mark.parametrize(("hero", "own", "other"), PAIRS)
def test_each_hero_leads_only_his_own_animal(uncaged, hero, own, other):
    assert f"lead {hero} {own}" in uncaged.legal
    uncaged.refuses(f"lead {hero} {other}", "only")


@pytest.mark.parametrize("cage", ["t", "uncaged"])
@pytest.mark.parametrize("fate", ["dies", "flees"])
@pytest.mark.parametrize(("hero", "own", "other"), PAIRS)
def test_an_animal_leaves_with_its_hero(request, cage, fate, hero, own, other):
    t = request.getfixturevalue(cage).edit(f"place {hero} 1")
    t.do(f"flee {hero}") if fate == "flees" else t.edit(f"set {hero} life 0")
    assert (t[own]["area"], t[other]["area"], t.game.outcome) == (None, CAGE, None)


@pytest.mark.parametrize("gate", ["1", "19", "27"])
def test_any_model_may_flee_by_the_three_entrances(uncaged, gate):
    t = uncaged.edit(*(f"place {model} {gate}" for model in ("balthus", "lion", "hunters-1")))
    t.do("flee balthus", "lead amra lion", "flee lion", "end")
    t.activate("hunters").do("flee hunters-1")
    assert [fled.model for fled in t.all("Fled")] == ["balthus", "lion", "hunters-1"]


@pytest.mark.parametrize(
    ("loot", "wins"),
    [
        ([TREASURE] * 3, True),
        ([TREASURE, TREASURE, HEART], True),
        ([TREASURE, FETISH, HEART], True),
        ([TREASURE, FETISH, "stone"], False),
    ],
)
def test_any_three_treasures_win(t, loot, wins):
    holding(t.edit("place amra 1"), "amra", *loot).do("flee amra")
    assert (t.game.outcome and t.game.outcome.winner) == ("heroes" if wins else None)


def test_two_heroes_cannot_pool_their_treasures(t):
    t.edit("place amra 1", "place balthus 1")
    holding(holding(t, "amra", TREASURE, HEART), "balthus", TREASURE, FETISH)
    assert t.do("flee amra", "flee balthus").game.outcome.winner == "overlord"


def test_amra_fights_his_way_out_with_three_treasures(t):
    turns = [
        ["move 25", "move 26", "move 16", "melee zogar-sag gems=3", f"take {FETISH}"],
        ["move 8", "move 9", "melee demon gems=3", f"take {HEART}"],
        ["move 13", "melee warriors-1 gems=2"],
        ["move 18", f"take {TREASURE}"],
        ["move 13", "move 19", "flee"],
    ]
    for turn in turns:
        for verb, *rest in map(str.split, turn):
            t.do(" ".join([verb, "amra", *rest]), dice=[3, 3, 3] if verb == "melee" else None)
        if not t.game.outcome:
            t.next_turn()
    assert (t.game.outcome.winner, t.view["turn"]) == ("heroes", 5)


def test_the_overlord_wins_when_both_heroes_are_dead(t):
    assert t.edit("set amra life 0", "set balthus life 0").game.outcome.winner == "overlord"


def test_the_overlord_wins_when_turn_7_ends(t):
    for _ in range(6):
        t.next_turn()
    assert t.do("end").game.outcome is None
    assert (t.do("end").game.outcome.winner, t.view["turn"]) == ("overlord", 7)
