import pytest

ARMED = {"at": "square", "carries": ["sword", "shield", "leather-armor"]}


def test_unarmed_heroes_lose_two_and_units_do_not(table):
    t = table(conan="square", thak="square").do("melee conan thak gems=2", dice=[3, 3])
    assert t["thak"]["life"] == 4 - (6 - 2 - 3)
    assert t.activate("thak").do("melee thak conan", dice=[1, 1])["conan"]["wound"] == 2


def test_guard_dice_come_in_order_and_armor_is_free(table):
    t = table(conan=ARMED, thak="square").activate("thak")
    t.play("melee thak conan", "accept", "guard gems=2 with=shield", dice=[3, 3, 1, 1, 1, 1])
    assert t.dice == "o o o y"
    t.do("accept", "end").activate("thak").do("melee thak conan", dice=[3, 3, 2])
    assert (t.dice, t["conan"]["wound"]) == ("y", 2 + 4)


def test_only_the_best_armor_counts(table):
    t = table(conan={"at": "square", "carries": ["leather-armor", "chain-mail"]}, thak="square")
    assert t.activate("thak").do("melee thak conan").dice == "o"


def test_only_a_shield_parries_a_shot_and_a_parry_needs_a_gem(table):
    t = table(conan=ARMED, archers=["market"]).activate("archers")
    t.play("shoot archers conan", "accept")
    t.refuses("guard gems=1 with=sword", "only a shield")
    t.refuses("guard gems=0 with=shield", "at least 1 gem")
    assert "guard gems=1 with=shield" in t.legal


def test_the_overlord_guards_with_orange_dice_on_top_of_armor(table):
    t = table(conan=ARMED, thak="square")
    t.play("melee conan thak gems=2 with=sword", "accept", dice=[3, 3, 1, 2, 1])
    assert t.game.seat == "overlord"
    t.play("guard gems=2", "accept")
    assert (t.dice, t["thak"]["life"]) == ("o o", 3)


def test_a_star_rerolls_its_own_colour_free_and_other_rerolls_are_paid(table):
    t = table(conan=ARMED, thak="square").play("melee conan thak gems=1 with=sword")
    assert t.play("reroll 1").spent("conan") == 2
    assert t.play("reroll 2").spent("conan") == 2
    assert t.play("reroll 2").spent("conan") == 3
    t.refuses("reroll 3", "2 dice")


def test_a_roll_with_nothing_to_choose_resolves_itself(table):
    t = table({"overlord": {"reserve": 0}}, conan="square", thak="square").edit(
        "set conan reserve 1"
    )
    t.play("melee conan thak gems=1")
    assert (t.game.seat, t.legal[0]) == ("heroes", "end")


def test_wounds_come_from_fatigue_then_spaces_then_reserve(table):
    t = table(conan={"at": "square", "fatigue": 3}, thak="square").activate("thak")
    t.play("melee thak conan", "accept", "guard gems=2", "accept", dice=[2, 2, 0, 0])
    assert (t["conan"]["fatigue"], t.spent("conan"), t["conan"]["reserve"]) == (0, 0, 7)


def test_a_dead_hero_drops_everything(table):
    t = table(conan=ARMED, yogah="porch", thak="square").edit("set conan life 1").activate("thak")
    t.do("melee thak conan", dice=[3, 3, 0])
    assert (t["conan"]["area"], t["conan"]["life"], t["conan"]["wound"]) == (None, 0, 11)
    assert t.floor == [("square", item) for item in ARMED["carries"]]


@pytest.mark.parametrize(
    ("origin", "target", "dice"),
    [("rampart", "field", "o r y"), ("field", "rampart", "o r"), ("rampart", "tower", "o r")],
)
def test_shooting_down_adds_a_yellow_die_except_into_a_tower(table, origin, target, dice):
    t = table(conan={"at": origin, "carries": ["crossbow"]}, thak=target)
    assert t.do("shoot conan thak gems=1 with=crossbow").dice == dice


def test_a_shot_needs_a_weapon_and_loses_to_hindering(table):
    t = table(conan={"at": "square", "carries": ["crossbow"]}, guards=["square"] * 2, thak="market")
    t.refuses("shoot conan thak gems=1", "needs a weapon")
    assert t.do("shoot conan thak gems=1 with=crossbow", dice=[2, 3]).last("Defended").power == 3


def test_a_star_on_a_sheet_goes_with_every_die_bought(table):
    sheets = {"conan": {"melee": {"die": "Orange*"}}}
    t = table({"sheets": sheets}, conan="square", thak="square")
    t.play("melee conan thak gems=2", dice=[0, 0, 2, 2])
    t.play("reroll 1").play("reroll 2")
    assert [each.free for each in t.all("Rerolled")] == [True, True]


def test_friends_are_not_targets(table):
    table(conan="square", yogah="square").refuses("melee conan yogah gems=1", "not an enemy")


def test_sacrifice_comes_before_the_dice_and_forgoes_guard(table):
    t = table(conan=ARMED, shubba="square", guards=["square"])
    t.play("melee conan shubba gems=1 with=sword", dice=[3, 0])
    assert (t.all("Rolled"), t.legal) == ([], ["accept", "sacrifice guards"])
    t.play("sacrifice guards", "accept")
    assert (t["guards"]["area"], t["shubba"]["life"], t.game.seat) == (None, 4, "heroes")


def test_yogah_may_sacrifice_himself_with_his_armor(table):
    t = table(conan="square", yogah={"at": "square", "carries": ["leather-armor"]}, thak="square")
    t.activate("thak").play("melee thak conan", "sacrifice yogah", dice=[2, 2, 1]).settle()
    assert (t["conan"]["wound"], t["yogah"]["wound"]) == (0, 3)
