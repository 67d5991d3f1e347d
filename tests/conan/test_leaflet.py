"""The leaflet's set-ups, special rules and endings, on the shipped scenarios and boards."""

import pytest

CROWN, ORB = "xuthals-crown", "stygian-artifact"


@pytest.fixture
def trap(shipped):
    return shipped("yaras-trap").stances()


@pytest.fixture
def rebirth(shipped):
    return shipped("yogahs-rebirth").stances()


def alone(t, hero, area):
    """Puts a hero in an area with nobody to hinder them."""
    for model, seen in t.view["models"].items():
        if seen["side"] == "overlord" and seen["area"] not in (None, "2"):
            t.edit(f"set {model} life 0" if model != "shubba" else "place shubba 2")
    return t.edit(f"place {hero} {area}")


def holding(t, hero, *items):
    for item in items:
        t.edit(f"place {item} {t[hero]['area']}").do(f"take {hero} {item}")
    return t


def test_yaras_trap_is_set_up_as_printed(shipped):
    t = shipped("yaras-trap")
    assert (t.game.seat, t.view["turns"], len(t.view["chests"])) == ("heroes", 10, 4)
    assert t.view["overlord"] | {"reserve": 5, "fatigue": 3, "recovery": 3} == t.view["overlord"]
    units = [t.game.rules.defs.tiles[tile].unit for tile in t.view["river"]]
    guards, archers = "bossonian-guards", "bossonian-archers"
    assert units == [guards, archers, guards, "captain", "event", "thak"]
    assert (t["captain"]["life"], t["thak"]["life"], t["yogah"]["reserve"]) == (4, 6, 12)
    assert t["yogah"]["carries"] == ["halberd"]
    assert t["yogah"]["spells"] == ["sets-possession", "mitras-healing"]
    assert sorted(t.game.state.deck) == ["life-potion", "life-potion", CROWN, CROWN]


@pytest.mark.parametrize(("stance", "gems"), [("aggressive", 3), ("cautious", 6)])
def test_yogah_recovers_as_if_a_hero_had_died(trap, stance, gems):
    assert trap.edit("set yogah fatigue 8").next_turn(stance)["yogah"]["fatigue"] == 8 - gems


def test_the_trap_reinforces_with_two_points(trap):
    alone(trap, "yogah", "16").edit("set overlord reserve 8").activate("event")
    for _ in range(2):
        trap.play(trap.legal[1])
    assert len(trap.all("Reinforced")) == 2
    assert not any(command.startswith("reinforce") for command in trap.legal)


def test_a_crown_binds_from_fatigue_then_spaces_and_frees_its_gem_when_dropped(trap):
    holding(trap.edit("set yogah reserve 11", "set yogah fatigue 1"), "yogah", CROWN)
    assert (trap["yogah"]["fatigue"], trap.spent("yogah"), trap["yogah"]["life"]) == (0, 1, 11)
    holding(trap, "yogah", CROWN)
    assert (trap.spent("yogah"), trap["yogah"]["bound"], trap["yogah"]["life"]) == (1, 2, 10)
    trap.do(f"drop yogah {CROWN}")
    assert (trap["yogah"]["fatigue"], trap["yogah"]["life"]) == (1, 11)


def test_a_crown_carried_at_setup_binds_from_reserve(shipped):
    yogah = shipped("yaras-trap", **{"heroes.0.carries": [CROWN]})["yogah"]
    assert (yogah["reserve"], yogah["life"]) == (11, 11)


def test_binding_the_last_gem_kills(trap):
    holding(trap.edit("set yogah life 1"), "yogah", CROWN)
    assert trap.game.outcome.winner == "overlord"


def test_village_huts_have_flaps_and_only_wooden_ones_can_be_wrecked(trap):
    alone(trap, "yogah", "16")
    assert "12" not in trap.game.state.terrain.sight("16")
    assert trap.do("move yogah 12")["yogah"]["free_movement"] == 0
    assert trap.do("move yogah 8").spent("yogah") == 3
    trap.next_turn().refuses("move yogah 6", "wall")


def test_village_boulders_need_climb(shipped):
    t = alone(shipped("clutches-of-the-picts").play("choose 6").stances(), "conan", "23")
    t.edit("place hadrathus 23").refuses("move hadrathus 26", "Climb")
    assert t.do("move conan 26").spent("conan") == 1


@pytest.mark.parametrize("area", ["1", "19", "27"])
def test_yogah_wins_by_fleeing_with_both_crowns(trap, area):
    holding(alone(trap, "yogah", area), "yogah", CROWN, CROWN).do("flee yogah")
    assert trap.game.outcome.winner == "heroes"


def test_fleeing_with_one_crown_loses(trap):
    holding(alone(trap, "yogah", "1"), "yogah", CROWN).do("flee yogah")
    assert trap.game.outcome.winner == "overlord"


def test_the_trap_closes_after_ten_turns(trap):
    for _ in range(9):
        trap.next_turn()
    assert trap.do("end").game.outcome is None
    assert trap.do("end").game.outcome.winner == "overlord"


def test_yogahs_rebirth_is_set_up_as_printed(shipped):
    t = shipped("yogahs-rebirth")
    assert t.view["river"] == ["afari", "ghayoor", "hyenas", "event", "shafiah", "shubba"]
    assert [t[each]["life"] for each in ("afari", "ghayoor", "shafiah", "shubba")] == [6, 4, 4, 6]
    assert t.view["overlord"] | {"reserve": 7, "fatigue": 5, "recovery": 7} == t.view["overlord"]
    assert [t[hero]["fatigue"] for hero in ("conan", "hadrathus", "yogah")] == [6, 6, 6]
    assert sorted(t.game.state.deck) == ["bossonian-bow", "life-potion", ORB, "tribal-mace"]
    assert (t.view["turns"], len(t.view["chests"])) == (8, 4)


def test_forced_march_plays_a_kushite_free_behind_the_event_and_spares_an_activation(rebirth):
    rebirth.activate("event").play("event 2")
    assert rebirth.legal == [f"march {each}" for each in ("afari", "ghayoor", "shafiah", "shubba")]
    rebirth.play("march shubba")
    assert (rebirth.view["river"][-2:], rebirth.view["overlord"]["reserve"]) == (
        ["event", "shubba"],
        8,
    )
    assert any(command.startswith("cast shubba") for command in rebirth.legal)
    assert "activate 1" in rebirth.play("end").legal


def test_the_orb_is_neither_thrown_nor_carried_over_a_parapet(rebirth):
    holding(alone(rebirth, "conan", "6").do("drop conan sword"), "conan", ORB)
    assert rebirth["conan"]["load"] == 10
    rebirth.refuses(f"throw conan {ORB} 16 gems=1", "cannot be thrown")
    rebirth.refuses("move conan 16", "the bearer of Yag's Orb cannot leap")


def test_a_wall_sees_all_the_ground_inside_and_a_tower_only_its_neighbours(rebirth):
    board = rebirth.game.rules.board
    inside = {"11", "12", "15", "16", "21", "22", "23"}
    for area in board.areas.values():
        if area.kind == "wall":
            assert inside <= set(area.sees)
    for tower in ({"8", "9"}, {"26", "27"}, {"30", "31"}):
        near = {other for key in tower for other in board.areas[key].borders}
        assert all(set(board.areas[key].sees) <= near for key in tower)


def test_the_forts_rock_slides_cost_two_more_without_climb(rebirth):
    alone(rebirth, "conan", "12").edit("place yogah 12").do("move conan 17", "move yogah 17")
    assert (rebirth["conan"]["free_movement"], rebirth.spent("yogah")) == (1, 1)


@pytest.mark.parametrize("shubba_first", [True, False])
def test_the_heroes_need_shubba_dead_and_the_orb_gone_in_either_order(rebirth, shubba_first):
    holding(alone(rebirth, "yogah", rebirth.game.rules.defs.scenario.exits[0]), "yogah", ORB)
    steps = [lambda: rebirth.edit("set shubba life 0"), lambda: rebirth.do("flee yogah")]
    first, second = steps if shubba_first else reversed(steps)
    assert first().game.outcome is None
    assert second().game.outcome.winner == "heroes"


def test_yogahs_death_is_the_overlords_win(rebirth):
    assert rebirth.edit("set conan life 0").game.outcome is None
    assert rebirth.edit("set yogah life 0").game.outcome.winner == "overlord"


def test_both_sides_lose_when_yogah_leaves_without_the_orb(rebirth):
    alone(rebirth, "yogah", rebirth.game.rules.defs.scenario.exits[0]).do("flee yogah")
    assert (rebirth.game.seat, rebirth.game.outcome.winner) == (None, None)


def test_both_sides_lose_after_eight_turns(rebirth):
    for _ in range(7):
        rebirth.next_turn()
    assert rebirth.do("end").game.outcome is None
    assert (rebirth.do("end").game.seat, rebirth.game.outcome.winner) == (None, None)
