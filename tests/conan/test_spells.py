def caster(*spells, at="square", **more):
    return {"at": at, "spells": list(spells), **more}


def test_possession_reaches_two_areas_unseen_and_roots_one_activation(table):
    t = table(yogah=caster("sets-possession"), captain="tower", guards=["crag"])
    t.refuses("cast yogah sets-possession guards", "within 2 areas")
    t.do("cast yogah sets-possession captain").activate("captain")
    t.refuses("move captain rampart", "possessed")
    assert "move captain rampart" in t.do("end").activate("captain").legal


def test_possession_waits_for_a_hero_to_be_aggressive(table):
    t = table(conan="square", shubba=caster("sets-possession", at="market")).activate("shubba")
    t.do("cast shubba sets-possession conan").next_turn("cautious").next_turn()
    t.refuses("move conan porch", "possessed")
    assert "move conan porch" in t.next_turn().legal


def test_possession_takes_blocking_instead_until_its_sides_turn(table):
    t = table(yogah=caster("sets-possession"), thak="square")
    t.do("cast yogah sets-possession thak", "move yogah porch").activate("thak")
    assert t.do("move thak porch")["thak"]["skills"] == ["blocking"]


def test_a_card_holds_no_more_than_its_limit(table):
    t = table(yogah=caster("sets-possession"), guards=["market"] * 3)
    t.do("cast yogah sets-possession guards-1", "cast yogah sets-possession guards-2")
    t.refuses("cast yogah sets-possession guards-3", "limit of 4")


def test_healing_moves_wounds_to_reserve_with_a_free_reroll(table):
    t = table(yogah=caster("mitras-healing"), conan={"at": "square", "wounds": 3}, belit="porch")
    t.refuses("cast yogah mitras-healing belit", "caster's area")
    t.play("cast yogah mitras-healing conan", "reroll 1", "accept", dice=[0, 2])
    assert (t["conan"]["wound"], t["conan"]["reserve"], t.spent("yogah")) == (1, 10, 2)


def test_an_attack_spell_has_no_hindering_or_elevation(table):
    more = {"sheets": {"conan": {"skills": {"spell-caster": None}}}}
    t = table(more, conan=caster("boris-rage", at="rampart"), hyenas=["rampart"], shubba="field")
    t.do("cast conan boris-rage shubba", dice=[2, 1])
    assert (t.dice, t["shubba"]["life"]) == ("o o", 2)


def test_mind_control_costs_a_gem_a_border_whatever_the_terrain(table):
    t = table(hadrathus=caster("mind-control", at="tower"), conan="field", guards=["field"])
    t.refuses("cast hadrathus mind-control guards to=hut gems=2", "exactly 3 gems")
    t.do("cast hadrathus mind-control guards to=hut gems=3")
    assert (t["guards"]["area"], t.spent("hadrathus")) == ("hut", 3)


def test_mind_control_causes_no_fall_and_respects_blocking(table):
    t = table(hadrathus=caster("mind-control"), guards=["rampart"])
    t.refuses("cast hadrathus mind-control guards to=field gems=1", "unhurt")
    blocker = {"sheets": {"hadrathus": {"skills": {"blocking": None}}}}
    t = table(blocker, hadrathus=caster("mind-control"), guards=["square"])
    assert not any(command.startswith("cast") for command in t.legal)


def test_gift_of_life_moves_gems_for_good(table):
    t = table(yogah=caster("gift-of-life"), conan="market", belit="hut")
    t.refuses("cast yogah gift-of-life belit gems=1", "in sight")
    t.do("cast yogah gift-of-life conan gems=2")
    assert (t["yogah"]["life"], t["yogah"]["reserve"], t["conan"]["life"]) == (10, 8, 13)


def test_teleportation_passes_walls_and_blockers_but_not_crowds(table):
    t = table(hadrathus=caster("teleportation"), thak="square", guards=["nook"] * 2)
    t.refuses("cast hadrathus teleportation nook gems=2", "with room")
    t.do("cast hadrathus teleportation tower gems=2")
    assert (t["hadrathus"]["area"], t.spent("hadrathus")) == ("tower", 2)


def test_lightning_is_one_roll_against_both_sides_with_no_sacrifice(table):
    t = table(conan="market", yogah="market", captain="market", shubba=caster("lightning-storm"))
    t.activate("shubba").play("cast shubba lightning-storm market", "accept", dice=[3, 2, 2])
    t.play("guard gems=1", "accept", "accept", "accept")
    assert (t["conan"]["wound"], t["yogah"]["wound"], t["captain"]["life"]) == (3, 5, 2)


def test_the_overlords_spell_limit_spans_both_activations(table):
    t = table(conan="market", shubba=caster("energy-drain")).activate("shubba")
    t.do("cast shubba energy-drain conan", "end").activate("shubba")
    t.refuses("cast shubba energy-drain conan", "limit of 1")


def test_energy_drain_needs_an_adjacent_area_and_keeps_free_movement(table):
    t = table(conan="market", yogah="square", shubba=caster("energy-drain")).activate("shubba")
    t.refuses("cast shubba energy-drain yogah", "adjacent")
    t.do("cast shubba energy-drain conan")
    assert (t["conan"]["fatigue"], t.view["overlord"]["reserve"]) == (1, 8 - 1 - 1 + 3)
    assert t["shubba"]["free_movement"] == 2


def test_a_halo_answers_an_attack_and_lasts_until_caution_ends(table):
    t = table(hadrathus=caster("mitras-halo"), thak="square").activate("thak")
    t.play("melee thak hadrathus", "accept", "cast hadrathus mitras-halo", "accept", dice=[2, 1])
    assert t["hadrathus"]["wound"] == 1
    assert t.next_turn().next_turn("cautious")["hadrathus"]["armor"] == 2
    assert t.next_turn()["hadrathus"]["armor"] == 0


def test_a_units_halo_needs_no_activation_and_ends_with_one(table):
    t = table(conan="square", zogar_sag=caster("sets-halo"))
    t.play("melee conan zogar-sag gems=3", "accept", "cast zogar-sag sets-halo", dice=[3, 3, 1])
    assert t.settle()["zogar-sag"]["life"] == 3
    assert t.activate("zogar-sag")["zogar-sag"]["armor"] == 3


def test_sets_bite_tires_its_victim_too(table):
    t = table(hadrathus=caster("sets-bite"), shubba="market")
    t.do("cast hadrathus sets-bite shubba", dice=[2, 0])
    assert (t["shubba"]["life"], t.view["overlord"]["reserve"]) == (3, 7)


def test_the_swarm_allows_no_defence_and_the_attack_still_lands(table):
    t = table(hadrathus=caster("pestilential-swarm"), guards=["square"], captain="square")
    t.activate("guards").play("melee guards hadrathus", "accept", dice=[1, 1, 1, 1, 0])
    t.do("cast hadrathus pestilential-swarm")
    assert (t["guards"]["area"], t["captain"]["life"], t["hadrathus"]["wound"]) == (None, 2, 2)


def test_the_kiss_of_death_takes_its_caster(table):
    t = table(conan="square", shubba=caster("kiss-of-death")).activate("shubba")
    t.do("cast shubba kiss-of-death", dice=[1, 1, 2])
    assert (t.dice, t["conan"]["wound"], t["shubba"]["area"]) == ("r r r", 4, None)


def test_borne_by_the_wind_lasts_a_turn(table):
    t = table(hadrathus=caster("borne-by-the-wind", at="field"))
    t.do("cast hadrathus borne-by-the-wind", "move hadrathus rampart")
    assert "flying" not in t.next_turn()["hadrathus"]["skills"]


def test_dizziness_costs_a_gem_a_spell_until_the_casters_next_turn(table):
    t = table(hadrathus=caster("magical-dizziness"), shubba=caster("boris-rage", at="market"))
    t.do("cast hadrathus magical-dizziness shubba").activate("shubba")
    assert t.do("cast shubba boris-rage hadrathus").view["overlord"]["reserve"] == 8 - 1 - 3
    assert t.next_turn()["shubba"]["statuses"] == []


def test_telekinesis_fetches_a_light_object_in_sight(table):
    objects = [{"item": "sword", "at": "market"}, {"item": "kris", "at": "hut"}]
    t = table({"objects": objects}, hadrathus=caster("telekinesis"))
    t.refuses("cast hadrathus telekinesis hut item=kris", "in sight")
    assert t.do("cast hadrathus telekinesis market item=sword")["hadrathus"]["carries"] == ["sword"]


def test_a_halo_outlasts_the_skill(table):
    mail = {"objects": [{"item": "chain-mail", "at": "square"}]}
    hadrathus = caster("mitras-halo", "boris-rage", carries=["sword"]) | {
        "already-cast": "mitras-halo"
    }
    t = table(mail, hadrathus=hadrathus, thak="market").do("take hadrathus chain-mail")
    t.refuses("cast hadrathus boris-rage thak", "carries too much")
    assert t["hadrathus"]["armor"] == 2


def test_each_of_the_overlords_casters_has_a_card_of_its_own(table):
    t = table(conan="market", shubba=caster("boris-rage"), zogar_sag=caster("boris-rage"))
    t.activate("shubba").do("cast shubba boris-rage conan", "end").activate("zogar-sag")
    assert "cast zogar-sag boris-rage conan" in t.legal
