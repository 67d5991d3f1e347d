import pytest

from game.conan.queries.routes import routes

DOOR = {"doors": [["square", "market"]]}


def points(t, hero, base=2):
    return base - t[hero]["free_movement"] + t[hero]["spent"].get("move", 0)


@pytest.mark.parametrize(
    ("hero", "origin", "command", "cost"),
    [
        ("conan", "square", "move conan market", 1),
        ("conan", "square", "move conan hut", 2),
        ("conan", "hut", "move conan square", 2),
        ("conan", "square", "move conan hut via=wooden-wall", 3),
        ("conan", "field", "move conan crag", 3),
        ("conan", "crag", "move conan slide", 1),
        ("yogah", "crag", "move yogah slide", 3),
        ("conan", "alley", "move conan pond", 1),
        ("conan", "pond", "move conan alley", 2),
    ],
)
def test_what_a_border_costs(table, hero, origin, command, cost):
    assert points(table(**{hero: origin}).do(command), hero) == cost


@pytest.mark.parametrize(
    ("origin", "command", "reason"),
    [
        ("field", "move hadrathus crag", "Climb"),
        ("field", "move hadrathus hut", "Wall Wrecker"),
        ("field", "move hadrathus rampart", "only from above"),
        ("hut", "move hadrathus tower", "wall is in the way"),
        ("alley", "move hadrathus pond", "Swimming"),
        ("porch", "move hadrathus market", "does not border"),
        ("porch", "move hadrathus sqare", 'did you mean "square"'),
        ("square", "flee hadrathus", "not an exit"),
    ],
)
def test_what_cannot_be_crossed(table, origin, command, reason):
    table(hadrathus=origin).refuses(command, reason)


def test_bought_movement_has_a_limit(table):
    t = table(hadrathus="porch").do(*(f"move hadrathus {a}" for a in ("square", "hut")))
    t.refuses("move hadrathus square", "Move limit is 2")


def test_acting_on_the_move_forfeits_free_movement_but_acting_first_does_not(table):
    t = table(conan="porch", yogah="square", thak="field", guards=["square", "square"])
    t.do(
        "melee yogah guards-1 gems=1",
        "move conan square",
        "melee conan guards-1 gems=1",
        dice=[0, 0],
    )
    assert (t["yogah"]["free_movement"], t["conan"]["free_movement"]) == (2, 0)


def test_dropping_keeps_free_movement_and_a_lighter_load_adds_to_it(table):
    t = table(conan={"at": "porch", "carries": ["chain-mail", "halberd", "sword"]})
    t.do("move conan square")
    assert t["conan"]["free_movement"] == 0
    assert t.do("drop conan halberd")["conan"]["free_movement"] == 1


def test_hindering_slows_the_overlord_too(table):
    t = table(conan="square", yogah="square", guards=["square"]).activate("guards")
    assert t.do("move guards market").spent("overlord") == 1


def test_fleeing_is_hindered_and_blocked(table):
    assert table(conan="porch", guards=["porch"] * 2).do("flee conan").spent("conan") == 1
    table(conan="porch", thak="porch").refuses("flee conan", "Thak blocks this area")


def test_evasive_ignores_hindering_and_blocking(table):
    t = table(shevatas="square", thak="square", guards=["square"]).do("move shevatas market")
    assert points(t, "shevatas", base=3) == 1


def test_a_full_area_is_not_entered_but_is_fought_from_next_door(table):
    t = table(conan="market", thak="nook")
    t.refuses("move conan nook", "is full")
    assert "melee conan thak gems=1" in t.legal
    table(conan="market", captain="nook").refuses("melee conan captain gems=1", "not in the same")


def test_a_full_hut_is_fought_through_its_flap_but_not_its_wall(table):
    t = table(conan="square", yogah="field", guards=["hut"] * 3)
    assert "melee conan guards-1 gems=1" in t.legal
    t.refuses("melee yogah guards-1 gems=1", "not in the same area")
    t.refuses("move yogah hut", "is full")


def test_a_wrecked_wall_is_open_to_all_with_sight_between_those_two_areas_only(table):
    t = table(yogah="field", archers=["field", "market"]).do("move yogah hut").activate("archers")
    assert "shoot archers-1 yogah" in t.legal
    t.refuses("shoot archers-2 yogah", "out of sight")
    t.do("move archers-1 hut", "move archers-1 field")
    assert t.spent("overlord") == 1  # 1 in, and 1 out with 1 for hindering


def test_a_door_costs_a_point_blocks_sight_and_is_then_gone(table):
    t = table(
        DOOR, conan={"at": "square", "carries": ["crossbow"]}, yogah="square", guards=["market"]
    )
    t.refuses("shoot conan guards gems=1 with=crossbow", "out of sight")
    assert points(t.do("move yogah market"), "yogah") == 2
    assert t.view["doors"] == {}
    assert "shoot conan guards gems=1 with=crossbow" in t.legal


def test_hyenas_cannot_open_a_door(table):
    t = table(DOOR, conan="porch", hyenas=["market"]).activate("hyenas")
    t.refuses("move hyenas square", "cannot open doors")


@pytest.mark.parametrize(("hero", "dice", "wounds"), [("yogah", [3, 2], 5), ("conan", [2], 2)])
def test_a_fall_ignores_armor_and_leap_softens_it(table, hero, dice, wounds):
    t = table(**{hero: {"at": "rampart", "carries": ["leather-armor"]}})
    t.do(f"move {hero} field", dice=dice)
    assert (len(t.last("Rolled").dice), t[hero]["wound"]) == (len(dice), wounds)
    assert t[hero]["free_movement"] == 1


def test_a_faller_may_pay_to_reroll(table):
    t = table(conan="rampart").play("move conan field", "reroll 1", "accept", dice=[3, 0])
    assert (t["conan"]["wound"], t.spent("conan")) == (0, 1)


def test_a_fall_can_kill_a_minion(table):
    t = table(conan="porch", guards=["rampart"]).activate("guards")
    assert t.do("move guards field", dice=[0, 1])["guards"]["area"] is None


def test_a_route_is_priced_like_its_steps(table):
    t = table(conan="porch", guards=["square", "square", "alley"])
    state = t.game.state
    conan = state.models["conan"]
    route = routes(state, conan)["field"]
    gems = route.gems(state, conan)
    assert [way.area for way in route.ways] == ["alley", "market", "field"]
    assert t.do(*route.commands).spent("conan") == gems == 2
