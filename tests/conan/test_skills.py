import pytest

AXE = {"at": "square", "carries": ["battle-axe"]}


def brute(*skills, **figures):
    return {"units": {"brute": {"move": 2, "melee": "o o", "skills": list(skills)} | figures}}


def gifted(hero, *skills):
    return {"sheets": {hero: {"skills": dict.fromkeys(skills)}}}


def test_attack_from_beyond(table):
    t = (
        table(yogah="square", conan="porch", thak="square")
        .edit("set yogah life 1")
        .activate("thak")
    )
    t.play("melee thak yogah", "accept", "accept", dice=[3, 3, 2, 2, 2])
    assert (t.game.seat, t.legal) == ("heroes", ["accept", "melee yogah thak"])
    t.do("melee yogah thak")
    assert (t.dice, t["thak"]["life"]) == ("r r r", 1)


def test_circular_strike_chains_and_each_victim_defends(table):
    t = table(conan=AXE, pict_hunters=["square"] * 4)
    t.play("melee conan pict-hunters-1 gems=1 with=battle-axe", "accept", "accept", dice=[3, 2])
    t.play("cleave pict-hunters-2", "accept", "cleave pict-hunters-3", "accept")
    assert [event.power for event in t.all("Defended")] == [5, 3, 1]
    assert len(t.all("Died")) == 2


def test_circular_strike_needs_two_hands(table):
    t = table(conan={"at": "square", "carries": ["sword"]}, hyenas=["square"] * 2)
    t.play("melee conan hyenas-1 gems=1 with=sword", "accept", "accept", dice=[3, 2])
    assert "cleave hyenas-2" not in t.legal


def test_counterattack_is_automatic_precise_and_not_countered(table):
    t = table(
        gifted("conan", "counterattack"),
        conan={"at": "square", "carries": ["chain-mail"]},
        afari="square",
    )
    t.do("melee conan afari gems=1", dice=[0, 3, 2])
    assert [event.model for event in t.all("Attacked")] == ["conan", "afari"]
    assert t["conan"]["wound"] == 3 - (2 - 1)


def test_there_is_no_counterattack_against_a_shot(table):
    t = table(conan={"at": "square", "carries": ["crossbow"]}, afari="square")
    assert len(t.do("shoot conan afari gems=1 with=crossbow", dice=[0, 0]).all("Attacked")) == 1


def test_precision_strike_never_takes_defence_below_zero(table):
    t = table(conan="square", afari="square").activate("afari").do("melee afari conan", dice=[1, 1])
    assert t["conan"]["wound"] == 2


def test_concentration_ignores_hindering_on_rolls(table):
    chest = {"chests": {"at": ["square"], "deck": ["sword"]}}
    t = table(chest, yogah="square", guards=["square"] * 2).play(
        "unlock yogah gems=1", "accept", dice=[2]
    )
    assert t.view["chests"] == []


def test_elite_shooters_ignore_hindering_and_protected(table):
    t = table(gifted("conan", "protected"), conan="square", yogah="square", archers=["square"])
    t.activate("archers").do("shoot archers conan", dice=[1, 1])
    assert t["conan"]["wound"] == 2


def test_support_gives_friends_one_free_reroll_but_not_its_owner(table):
    t = table(conan="square", guards=["square"], captain="square").activate("guards")
    assert t.play("melee guards conan", "reroll 2").spent("overlord") == 0
    assert t.play("reroll 1").spent("overlord") == 1
    t.settle().do("end").activate("captain").play("melee captain conan", "reroll 1")
    assert t.spent("overlord") == 2


def test_ambidextrous_rolls_two_one_handed_weapons(table):
    carries = {"at": "square", "carries": ["sword", "kris", "halberd"]}
    t = table(gifted("conan", "ambidextrous"), conan=carries, thak="square")
    t.refuses("melee conan thak gems=1 with=sword and=halberd", "one-handed")
    assert t.do("melee conan thak gems=1 with=sword and=kris").dice == "r y o"


def test_a_bodyguard_parries_for_a_friend_who_adds_armor_and_takes_the_damage(table):
    t = table(
        gifted("conan", "bodyguard"),
        conan={"at": "square", "carries": ["shield"]},
        belit={"at": "square", "carries": ["leather-armor"]},
        thak="square",
    )
    t.activate("thak").play("melee thak belit", "accept", dice=[3, 3, 1, 1, 1])
    t.refuses("guard gems=1 by=conan", "only by parrying")
    t.do("guard gems=1 with=shield by=conan")
    assert (t.dice, t.spent("conan"), t["belit"]["wound"], t["conan"]["wound"]) == (
        "o o y",
        1,
        3,
        0,
    )


@pytest.mark.parametrize(("dice", "area"), [([2, 0], "market"), ([1, 1], "square")])
def test_constriction_pulls_and_holds_on_a_two(table, dice, area):
    t = table(brute("constriction", "reach"), conan="square", brute="market").activate("brute")
    assert t.do("melee brute conan", dice=dice)["conan"]["area"] == area
    assert ("move conan porch" in t.next_turn().legal) == (area == "square")
    if area == "market":
        t.refuses("move conan field", "blocks")


def test_fascination_lasts_until_it_attacks(table):
    t = table(brute("fascination"), conan="square", yogah="square", brute="square")
    t.refuses("melee conan brute gems=1", "fascinates")
    t.activate("brute").do("melee brute conan").next_turn()
    assert "melee conan brute gems=1" in t.legal
    t.refuses("melee yogah brute gems=1", "fascinates")


def test_feline_grace_takes_one_off_hindering(table):
    t = table(gifted("conan", "feline-grace"), conan="square", guards=["square"] * 3)
    assert t.do("move conan market").spent("conan") == 1


def test_flying_ignores_terrain_and_enemies_but_not_walls(table):
    t = table(gifted("hadrathus", "flying"), hadrathus="field", thak="field")
    t.refuses("move hadrathus hut", "Wall Wrecker")
    t.do("move hadrathus rampart", "move hadrathus field")
    assert (t.spent("hadrathus"), t.all("Rolled")) == (0, [])


def test_intangible_passes_walls_and_doors_and_leaves_them(table):
    more = gifted("conan", "intangible") | {"doors": [["tower", "rampart"]]}
    t = table(more, conan="hut", thak="hut").do("move conan tower", "move conan rampart")
    assert (t.spent("conan"), len(t.view["doors"]), t.view["gaps"]) == (0, 1, [])


def test_horror_lowers_limits_to_two(table):
    t = table(brute("horror"), conan="square", brute="square")
    assert "melee conan brute gems=2" in t.legal
    t.refuses("melee conan brute gems=3", "limit is 2")


def test_jinx_forbids_even_free_rerolls(table):
    t = table(brute("jinx"), conan=AXE, brute="square")
    assert t.play("melee conan brute gems=1 with=battle-axe").game.seat == "overlord"


def test_a_leader_activates_each_ally_once_and_pays_for_it(table):
    allies = {"allies": [{"id": "crew", "unit": "belits-guards", "at": ["porch", "porch"]}]}
    slow = {"units": {"belits-guards": {"move": 2, "melee": "o y"}}}
    t = table(allies | slow, belit="alley", thak="field")
    t.refuses("move crew-1 square", "must be led")
    t.do("lead belit crew-1", "move crew-1 square", "move crew-1 market", "move crew-1 field")
    t.play("melee crew-1 thak", "reroll 1").settle().do("end")
    assert t["belit"]["spent"] == {"crew tile": 3}
    t.refuses("lead belit crew-1", "already acted")
    assert "lead belit crew-2" in t.legal
    t.activate("thak").play("melee thak crew-1", "accept", "guard gems=2")
    assert (t.dice, t.spent("belit")) == ("o o", 2)


def test_lock_picking_adds_a_red_die(table):
    t = table({"chests": {"at": ["square"], "deck": ["sword"]}}, shevatas="square")
    assert t.play("unlock shevatas gems=1").dice == "r r"


@pytest.mark.parametrize(("skills", "wounds"), [((), 3), (("precision-shot",), 4)])
def test_untouchable_adds_one_against_shots_and_precision_shot_takes_one_off(table, skills, wounds):
    t = table(brute(*skills, ranged="o o"), shevatas="square", brute="market").activate("brute")
    assert t.do("shoot brute shevatas", dice=[2, 2])["shevatas"]["wound"] == wounds


def test_protected_needs_an_unprotected_friend(table):
    t = table(brute("protected"), conan="square", brute="square", hyenas=["square"])
    t.refuses("melee conan brute gems=1", "protected")
    assert "melee conan brute gems=1" in t.edit("set hyenas life 0").legal


@pytest.mark.parametrize(
    ("area", "reaches"), [("market", True), ("hut", False), ("rampart", False)]
)
def test_reach_needs_a_clear_level_border(table, area, reaches):
    t = table(brute("reach"), conan=area, brute="field").activate("brute")
    assert ("melee brute conan" in t.legal) == reaches


def test_a_web_holds_until_four_points_are_spent(table):
    t = table(brute("web-projection"), conan="square", brute="market").activate("brute")
    t.do("web brute conan", dice=[1, 0, 0])
    t.refuses("melee brute conan", "already attacked")
    t.next_turn().refuses("move conan porch", "web")
    assert (t["conan"]["wound"], t.do("struggle conan").spent("conan")) == (0, 2)
    assert "move conan porch" in t.legal


@pytest.mark.parametrize("skill", ["alchemy", "poison"])
def test_a_scenario_gives_its_own_skills_their_meaning(table, skill):
    rule = {"when": {"enters": "market"}, "if": {"has-skill": skill}, "do": [{"give": "dagger"}]}
    t = table(gifted("conan", skill) | {"rules": [rule]}, conan="square", yogah="square")
    t.do("move conan market", "move yogah market")
    assert (t["conan"]["carries"], t["yogah"]["carries"]) == (["dagger"], [])


def test_a_constrictor_that_leaves_lets_go(table):
    t = table(brute("constriction"), conan="square", brute="square").activate("brute")
    t.do("melee brute conan", "end", dice=[2, 0]).activate("brute")
    assert "move conan porch" in t.do("move brute market", "move brute square").next_turn().legal
