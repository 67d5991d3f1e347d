"""The stats that rules can bend, for good or for a while, and the rules that wait on attacks."""

import pytest

from game.conan.queries.previews import Preview
from tests.conan.language.staging import assert_sound, refused, stage

DUEL = {"conan": {"at": "market", "carries": ["sword"]}, "captain": {"at": "market", "life": 9}}
WIZARD = {"at": "square", "spells": ["withering", "eel-skin", "boris-rage", "lightning-storm"]}


def rules(*entries, **more):
    return {"rules": list(entries), **more}


def at_setup(*steps):
    return {"when": "setup", "do": list(steps)}


def preview(t, command):
    return Preview(t.game.rules, t.game.state, [t.game.rules.parse(t.game.state, command)])


@pytest.mark.parametrize(
    ("change", "dice"),
    [
        ({"remove": "r*", "times": {"counter": "poison"}}, "r r"),
        ({"remove": "r o"}, "r r r"),
        ({"add": "y", "times": {"count": "heroes"}}, "r r r r y"),
        ({"set": "o", "times": 3}, "o o o"),
    ],
)
def test_dice_are_removed_and_repeated(tmp_path, change, dice):
    more = rules({"modify": {"melee": change}, "who": "captain"}, counters={"poison": 2})
    t = stage(tmp_path, more | {"units": {"captain": {"melee": "r* r* r* r*"}}}, **DUEL)
    assert t.activate("captain").play("melee captain conan").dice == dice
    assert "melee roll" in t.game.rules.defs.rules[0].describe(t.game.rules.defs)


def test_power_against_one_target_shows_in_the_preview(tmp_path):
    bane = {"modify": {"power": 3}, "who": "conan", "if": {"attack": {"against": "captain"}}}
    t = stage(tmp_path, rules(bane), **DUEL, hyenas=["market"])
    assert preview(t, "melee conan captain gems=1 with=sword").strike.penalty == -3
    assert preview(t, "melee conan hyenas gems=1 with=sword").strike.penalty == 0
    t.play("melee conan captain gems=1 with=sword", dice=[1, 1])
    assert_sound(t, tmp_path)
    assert t.settle()["captain"]["life"] == 7


@pytest.mark.parametrize(
    ("change", "life"), [({"set": 0}, 9), (-1, 7), ({"at-most": 1}, 8), ({"times": 2}, 3)]
)
def test_damage_taken(tmp_path, change, life):
    count = {"when": {"defends": "captain"}, "do": {"set": {"felt": "amount"}}}
    more = rules({"modify": {"damage": change}, "who": "captain"}, count, counters={"felt": 0})
    t = stage(tmp_path, more, **DUEL).do("melee conan captain gems=2 with=sword", dice=[2, 2, 2])
    assert (t["captain"]["life"], t.view["counters"]["felt"]) == (life, 9 - life)


def test_a_weapon_that_ignores_armor_still_meets_bought_guard(tmp_path):
    keen = {"modify": {"ignores-armor": True}, "if": {"attack": {"with": "sword"}}}
    t = stage(tmp_path, rules(keen), **DUEL)
    t.play("melee conan captain gems=1 with=sword", "accept", "guard gems=1", dice=[2, 2, 1])
    assert t.settle()["captain"]["life"] == 6


def test_a_model_that_may_not_guard(tmp_path):
    t = stage(tmp_path, rules({"modify": {"guards": False}, "who": "captain"}), **DUEL)
    t.play("melee conan captain gems=2 with=sword", "accept", dice=[2, 2, 2])
    assert (t["captain"]["life"], t.game.seat) == (6, "heroes")


def test_immunity_to_spells_and_statuses(tmp_path):
    ward = {"modify": {"immune": ["spells", "webbed"]}, "who": "captain"}
    web = at_setup({"status": {"id": "webbed", "who": "overlord"}})
    t = stage(tmp_path, rules(ward, web), hadrathus=WIZARD, captain="market", hyenas=["market"])
    assert (t["captain"]["statuses"], t["hyenas"]["statuses"]) == ([], ["webbed"])
    t.refuses("cast hadrathus boris-rage captain", "Captain is immune to Bori's Rage")
    assert_sound(t, tmp_path)
    t.do("cast hadrathus lightning-storm market", dice=[3, 3])
    assert (t["captain"]["life"], t["hyenas"]["life"]) == (4, 0)


def test_life_that_comes_and_goes_never_kills_by_going(tmp_path):
    pack = {"modify": {"life": {"add": 3, "times": {"count": "hyenas"}}}, "who": "captain"}
    cast = DUEL | {"captain": {"at": "market", "life": 1}, "hyenas": ["market"]}
    t = stage(tmp_path, rules(pack), **cast)
    assert t.do("melee conan captain gems=1 with=sword", dice=[3, 2])["captain"]["life"] == 2
    assert_sound(t, tmp_path)
    assert t.do("melee conan hyenas gems=1 with=sword", dice=[3, 2])["captain"]["life"] == 1
    assert t.do("melee conan captain gems=1 with=sword", dice=[3, 1])["captain"]["life"] == 0


def test_an_area_that_shrinks(tmp_path):
    flood = {"modify": {"capacity": {"set": 0}}, "at": "alley", "if": {"turn": 2}}
    t = stage(tmp_path, rules(flood), conan="market", captain="crag")
    assert "move conan alley" in t.legal
    assert_sound(t.next_turn(), tmp_path)
    assert "move conan alley" not in t.legal
    assert "move conan alley" in t.next_turn().legal


def test_the_overlord_is_stronger_while_a_leader_lives(tmp_path):
    own = [{"modify": {"overlord-recovery": 2, "activations": 1}}]
    t = stage(tmp_path, {"units": {"captain": {"rules": own}}}, **DUEL, hyenas=["crag"])
    t.do("end", "activate 1", "end", "activate 1", "end")
    assert (t.last("Recovered").gems, "activate 1" in t.legal) == (2, True)
    assert t.edit("set captain life 0").view["overlord"]["recovery"] == 0


def test_a_difficulty_for_one_kind_of_task(tmp_path):
    rust = {"modify": {"difficulty": 2}, "if": {"doing": "chest"}}
    things = {"chests": {"at": "market"}, "tokens": {"id": "gong", "at": "market", "difficulty": 1}}
    t = stage(tmp_path, rules(rust, **things), conan="market", captain="crag")
    assert preview(t, "unlock conan gems=1").attempt.difficulty == 4
    assert preview(t, "work conan gong gems=1").attempt.difficulty == 1


def test_a_spell_that_costs_less_in_one_place(tmp_path):
    ley = {"modify": {"spell-cost": -1}, "at": "square", "if": {"doing": "boris-rage"}}
    t = stage(tmp_path, rules(ley), hadrathus=WIZARD, captain={"at": "market", "life": 9})
    assert_sound(t, tmp_path)
    t.do("cast hadrathus boris-rage captain", "cast hadrathus boris-rage captain")
    t.do("cast hadrathus withering captain")
    assert t["hadrathus"]["spent"] == {"boris-rage": 2, "withering": 2}


def test_an_aura_is_judged_where_a_model_would_stand(tmp_path):
    near = {"among": "friends", "within": 1, "of": "self"}
    more = {"units": {"captain": {"rules": [{"modify": {"armor": 2}, "who": near}]}}}
    t = stage(tmp_path, more, conan="porch", captain="field", hyenas=["market", "alley"])
    state = t.game.state
    assert (t["hyenas-1"]["armor"] - t["hyenas-2"]["armor"], t["captain"]["armor"]) == (2, 3)
    assert state.stat(state.models["hyenas-2"], "armor", "crag") == t["hyenas-1"]["armor"]


@pytest.mark.parametrize(
    ("until", "armors"),
    [([], [2, 2, 2]), ("turn-ends", [2, 0, 0]), ("round-ends", [2, 2, 0])],
)
def test_affect_lasts_until(tmp_path, until, armors):
    bless = {"affect": {"modify": {"armor": 2}, "until": until, "name": "Blessed"}}
    t = stage(tmp_path, rules({"when": "enters", "do": bless}), conan="market", captain="crag")
    t.do("move conan alley", "move conan porch")
    news = t.game.rules.narrate(t.last("Affected"))
    assert news.startswith("Blessed: for Conan, armor gains 2" + (", until" if until else "."))
    assert_sound(t, tmp_path)
    assert [t["conan"]["armor"], *(t.do("end")["conan"]["armor"] for _ in "12")] == armors


def test_a_bonus_for_the_next_attack_is_earned_by_each_kill(tmp_path):
    frenzy = {"modify": {"power": "amount"}, "until": "attacks"}
    more = rules({"when": {"kills": "conan"}, "do": {"affect": frenzy}})
    t = stage(tmp_path, more, **DUEL, hyenas=["market", "market"])
    for target in ("hyenas-1", "hyenas-2", "captain", "captain"):
        t.do(f"melee conan {target} gems=1 with=sword", dice=[1, 1])
    armor = t["hyenas-1"]["armor"]
    assert [each.power for each in t.all("Defended")] == [2, 4 - armor, 6 - 2 * armor, 2]


def test_an_affect_that_adds_up_and_a_status_that_is_ended(tmp_path):
    harden = {"affect": {"modify": {"armor": 1}, "adds-up": True, "who": "target"}}
    webs = at_setup({"status": {"id": "webbed", "who": "conan"}})
    more = rules({"when": {"attacks": "conan"}, "do": [harden, {"end-status": "webbed"}]}, webs)
    t = stage(tmp_path, more, **DUEL).do(*["melee conan captain gems=1"] * 2)
    assert (t["captain"]["armor"], t["conan"]["statuses"]) == (5, [])


@pytest.mark.parametrize("weapon", ["kris", "sword"])
def test_both_weapons_of_a_blow_count(tmp_path, weapon):
    cut = {"when": "defends", "if": {"attack": {"with": weapon}}, "do": {"add": {"cuts": 1}}}
    more = rules(cut, counters={"cuts": 0}, sheets={"conan": {"skills": ["ambidextrous"]}})
    cast = DUEL | {"conan": {"at": "market", "carries": ["sword", "kris"]}}
    t = stage(tmp_path, more, **cast).do("melee conan captain gems=1 with=kris and=sword")
    assert t.view["counters"]["cuts"] == 1


def test_withering_meets_no_armor_and_no_guard(tmp_path):
    t = stage(tmp_path, {}, hadrathus=WIZARD, captain="market")
    t.play("cast hadrathus withering captain", "accept", dice=[2])
    assert (t["captain"]["life"], t.game.seat) == (2, "heroes")


def test_eel_skin_makes_a_model_evasive_for_this_turn(tmp_path):
    more = {"units": {"captain": {"skills": ["blocking"]}}}
    t = stage(tmp_path, more, hadrathus=WIZARD, conan="market", captain="market")
    assert "move conan alley" not in t.legal
    assert "move conan alley" in t.do("cast hadrathus eel-skin conan").legal
    assert_sound(t, tmp_path)
    assert "evasive" not in t.do("end")["conan"]["skills"]


@pytest.mark.parametrize(
    ("rule", "reason"),
    [
        ({"modify": {"armor": {"stat": "move"}, "move": {"stat": "armor"}}}, "depend on itself"),
        ({"modify": {"life": {"life": "conan"}}}, "depend on itself"),
        ({"modify": {"activations": 1}, "who": "overlord"}, 'takes no "who"'),
        ({"modify": {"activations": 1}, "at": "hut"}, 'takes no "at"'),
        ({"modify": {"immune": "webed"}}, "webbed"),
        ({"when": "enters", "if": {"doing": "chest"}, "do": {"say": "x"}}, "is for a modifier"),
        (at_setup({"affect": {"modify": {"armor": 1}}}), 'needs a "who"'),
        (
            {"when": "enters", "do": {"affect": {"modify": {"armor": 1}, "until": "turn-end"}}},
            "turn-ends",
        ),
    ],
)
def test_slips_are_refused(tmp_path, rule, reason):
    refused(tmp_path, reason, rules(rule), **DUEL)
