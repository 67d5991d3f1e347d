"""A Dragon on the Marches: its set-up, each special rule, and both endings."""

import pytest

from tests.conan.language.staging import assert_sound
from tests.conan.test_leaflet import holding

CONAN, BELIT, FETISH = "conan-warlord", "savage-belit", "pictish-fetish"
LAIR, LANE = "16", "15"
CHOP = f"melee {CONAN} dragon gems=1 with=coated-battle-axe"


@pytest.fixture
def t(shipped):
    """The Dragon is alone with Conan and Belit, and the lane beside it is empty."""
    t = shipped("dragon-on-the-marches").stances()
    for model, seen in t.view["models"].items():
        if seen["area"] == LANE:
            t.edit(f"place {model} 2")
    return t.edit(f"place {CONAN} {LAIR}", f"place {BELIT} {LAIR}", f"set {CONAN} reserve 11")


def poison(t):
    return t.view["counters"]["poison"]


def coat(t, hero, weapon):
    return holding(t, hero, "elixir").do(f"act {hero} coat {weapon}").edit("set counter poison 1")


def javelin(t):
    return holding(t.edit(f"place {CONAN} {LANE}"), CONAN, "javelin")


def test_it_is_set_up_as_printed(shipped):
    t = shipped("dragon-on-the-marches")
    defs = t.game.rules.defs
    assert (t.game.seat, t.view["turns"], len(t.view["chests"])) == ("heroes", 7, 4)
    assert t.view["overlord"] | {"reserve": 8, "fatigue": 3, "recovery": 5} == t.view["overlord"]
    picts = ["pict-hunters", "pict-hunters", "pict-archers"]
    units = [defs.tiles[tile].unit for tile in t.view["river"]]
    assert units == [*picts, "dragon", "pict-warriors", "zogar-sag", "event"]
    assert (t["dragon"]["life"], t["zogar-sag"]["life"], poison(t)) == (15, 4, 3)
    spells = [spell.id for spell in defs.sheets["zogar-sag"].spells]
    assert spells == ["sets-bite", "magical-dizziness"]
    assert [(t[hero]["carries"], t[hero]["fatigue"]) for hero in (CONAN, BELIT, "pelias")] == [
        (["battle-axe", "leather-armor"], 5),
        (["pirate-saber", "parrying-dagger"], 5),
        (["black-staff", "sacrificial-dagger"], 5),
    ]
    assert t["pelias"]["spells"] == ["teleportation", "withering", "eel-skin"]
    assert sorted(t.game.state.deck) == ["elixir", "javelin", "javelin", FETISH]


def test_the_event_reinforces_with_four_points(t):
    t.edit(*(f"set {tile}-hunters-{n} life 0" for tile in ("blue", "green") for n in (1, 2, 3)))
    t.activate("event")
    while arrivals := [c for c in t.legal if c.startswith("reinforce")]:
        t.play(arrivals[0])
    assert len(t.all("Reinforced")) == 4


def test_the_dragon_hinders_as_one_model_and_fills_two_places(t):
    t.edit(f"place {BELIT} 1", f"place {CONAN} 1", "place dragon 11", f"place {BELIT} 11")
    assert t.do(f"unlock {BELIT} gems=1", dice=[2]).all("ChestOpened") == []
    assert t.do(f"unlock {BELIT} gems=2", dice=[2, 1]).all("ChestOpened")
    assert t.game.rules.defs.sheets["dragon"].size == 2


def test_the_poison_wears_off_in_turns_2_4_and_6(t):
    rolled = []
    for turn in range(1, 8):
        t.activate("dragon").do(f"melee dragon {CONAN}", dice=[0] * 5)
        rolled.append([r.dice for r in t.all("Rolled") if r.model == "dragon"][-1])
        if turn < 7:
            t.next_turn().edit("set overlord reserve 8")
    assert rolled == [("r",) * dice for dice in (1, 2, 2, 3, 3, 4, 4)]


def test_no_token_goes_when_there_is_none(t):
    t.edit("set counter poison 0").next_turn().do("end")
    assert poison(t) == 0


@pytest.mark.parametrize(("dice", "life"), [([1, 2], 12), ([0, 0], 15)])
def test_a_javelin_ignores_the_dragons_armor_and_is_spent_hit_or_miss(t, dice, life):
    javelin(t).do(f"shoot {CONAN} dragon gems=1 with=javelin", dice=dice)
    assert (t["dragon"]["life"], t.floor, "javelin" in t[CONAN]["carries"]) == (life, [], False)


def test_guard_dice_still_count_against_a_javelin(t, tmp_path):
    javelin(t).play(f"shoot {CONAN} dragon gems=1 with=javelin", "accept", dice=[1, 2])
    assert_sound(t, tmp_path)
    assert t.do("guard gems=1", dice=[2])["dragon"]["life"] == 14


def test_a_javelin_is_ordinary_against_others_and_so_is_a_thrown_axe(t):
    javelin(t).edit(f"place zogar-sag {LAIR}")
    t.do(f"shoot {CONAN} zogar-sag gems=1 with=javelin", dice=[2, 2])
    t.do(f"shoot {CONAN} dragon gems=1 with=battle-axe", dice=[2, 3])
    assert (t["zogar-sag"]["life"], t["dragon"]["life"]) == (3, 15)
    assert sorted(t.floor) == [(LAIR, "battle-axe"), (LAIR, "javelin")]


def test_burning_the_fetish_sends_the_dragons_tile_to_the_end(t):
    holding(t, CONAN, FETISH).refuses(f"act {BELIT} burn", "Fetish")
    t.edit(f"place {CONAN} {LANE}").refuses(f"act {CONAN} burn", "Dragon")
    t.edit(f"place {CONAN} {LAIR}").do(f"act {CONAN} burn")
    assert (t.view["river"][-1], t[CONAN]["spent"]) == ("dragon", {"manipulation": 2})
    assert (FETISH in t[CONAN]["carries"], t.floor) == (False, [])


def test_the_elixir_coats_one_of_its_bearers_own_weapons(t):
    holding(t, CONAN, "elixir")
    assert [c for c in t.legal if " coat " in c] == [f"act {CONAN} coat battle-axe"]
    t.do(f"act {CONAN} coat battle-axe")
    assert sorted(t[CONAN]["carries"]) == ["coated-battle-axe", "leather-armor"]
    assert t[CONAN]["spent"] == {"manipulation": 2}


def test_the_coating_stays_until_that_weapon_wounds_the_dragon(t, tmp_path):
    coat(t, CONAN, "battle-axe").edit(f"place zogar-sag {LAIR}")
    t.do(CHOP, dice=[3, 2])
    t.do(f"melee {CONAN} zogar-sag gems=1 with=coated-battle-axe", dice=[2, 2])
    t.do(f"melee {CONAN} dragon gems=3", dice=[3, 3, 3])
    assert (t["zogar-sag"]["life"], t["dragon"]["life"], poison(t)) == (3, 13, 1)
    assert_sound(t, tmp_path)
    assert (poison(t.do(CHOP, dice=[3, 3])), "battle-axe" in t[CONAN]["carries"]) == (2, True)


def test_the_elixir_is_used_up_but_adds_no_fourth_token(t):
    coat(t, CONAN, "battle-axe").edit("set counter poison 3").do(CHOP, dice=[3, 3])
    assert (poison(t), "battle-axe" in t[CONAN]["carries"]) == (3, True)


def test_the_coating_follows_the_weapon(t):
    coat(t, BELIT, "pirate-saber").do(f"give {BELIT} {CONAN} coated-pirate-saber")
    t.do(f"melee {CONAN} dragon gems=2 with=coated-pirate-saber", dice=[2, 2, 2])
    assert poison(t) == 2


@pytest.mark.parametrize("weapon", ["pirate-saber", "parrying-dagger"])
def test_the_coating_counts_in_either_hand(t, weapon):
    coat(t, BELIT, weapon)
    blow = next(c for c in t.legal if c.startswith(f"melee {BELIT} dragon gems=1") and "and=" in c)
    assert (poison(t.do(blow, dice=[2, 2, 2])), t["dragon"]["life"]) == (2, 14)


@pytest.mark.parametrize(("dice", "tokens"), [([1, 0], 2), ([0, 0], 1)])
def test_the_coating_is_lost_with_a_spent_javelin(t, dice, tokens):
    coat(javelin(t), CONAN, "javelin")
    t.do(f"shoot {CONAN} dragon gems=1 with=coated-javelin", dice=dice)
    assert (poison(t), t.floor, len(t[CONAN]["carries"])) == (tokens, [], 2)


def test_the_heroes_win_on_killing_the_dragon(shipped):
    t = shipped("dragon-on-the-marches").stances("cautious").next_turn()
    t.do(*(f"move {CONAN} {area}" for area in ("25", "26", LAIR)))
    assert t.do(f"melee {CONAN} dragon gems=6 with=battle-axe", dice=[3] * 7).game.outcome
    assert (t.game.outcome.winner, t["dragon"]["absence"]) == ("heroes", "dead")


def test_the_overlord_wins_if_it_outlives_turn_7(shipped):
    t = shipped("dragon-on-the-marches").stances()
    for _ in range(6):
        t.next_turn()
    assert t.do("end").game.outcome is None
    assert (t.do("end").game.outcome.winner, t.view["turn"]) == ("overlord", 7)
