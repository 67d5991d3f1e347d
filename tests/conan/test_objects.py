import pytest

CHEST = {"chests": {"at": ["square"], "deck": ["halberd"]}}


def test_a_chests_card_is_taken_free_or_left_on_the_floor(table):
    t = table(CHEST, conan="square").play("unlock conan gems=1", "accept", dice=[2])
    assert t.legal == ["take conan halberd", "leave"]
    left = t.game.copy()
    t.play("take conan halberd")
    assert (t["conan"]["carries"], t.spent("conan"), t.floor) == (["halberd"], 1, [])
    left.play("leave")
    assert left.view("overlord")["floor"] == [{"area": "square", "item": "halberd"}]


def test_a_hero_cannot_pass_the_maximum_load(table):
    t = table(CHEST, hadrathus={"at": "square", "carries": ["chain-mail", "crossbow"]})
    t.play("unlock hadrathus gems=1", "accept", dice=[2]).play("leave")
    t.refuses("take hadrathus halberd", "past a load of 8")


def test_giving_and_taking_cost_the_one_who_acts_a_gem_and_dropping_nothing(table):
    t = table(conan={"at": "square", "carries": ["sword"]}, yogah="square", belit="porch")
    t.refuses("give conan belit sword", "not another hero in")
    t.do("give conan yogah sword", "take conan sword", "drop conan sword", "take yogah sword")
    assert (t.spent("conan"), t.spent("yogah"), t["yogah"]["carries"]) == (2, 1, ["sword"])


@pytest.mark.parametrize(("dice", "area"), [([2], "field"), ([1], "market"), ([0], "alley")])
def test_a_throw_goes_as_far_as_its_successes(table, dice, area):
    t = table(conan={"at": "alley", "carries": ["sword"]})
    assert t.do("throw conan sword field gems=1", dice=dice).floor == [(area, "sword")]


def test_an_aggressive_hero_may_catch_for_a_gem(table):
    t = table(conan={"at": "alley", "carries": ["sword"]}, yogah="market", belit="market")
    t.next_turn(belit="cautious").play("throw conan sword market gems=1", "accept", dice=[1])
    assert t.legal == ["accept", "catch yogah"]
    t.play("catch yogah")
    assert (t["yogah"]["carries"], t.spent("yogah"), t.floor) == (["sword"], 1, [])


def test_a_throw_needs_sight(table):
    table(conan={"at": "square", "carries": ["sword"]}).refuses(
        "throw conan sword hut gems=1", "sight"
    )


@pytest.mark.parametrize(
    ("command", "wound", "fatigue"), [("", 1, 3), (" fatigue=1", 2, 2), (" fatigue=2", 3, 1)]
)
def test_a_potion_is_free_and_takes_any_mix(table, command, wound, fatigue):
    t = table(conan={"at": "square", "wounds": 3, "fatigue": 5, "carries": ["life-potion"]})
    conan = t.do("use conan life-potion" + command)["conan"]
    assert (conan["wound"], conan["fatigue"], conan["reserve"]) == (wound, fatigue, 7)
    assert conan["carries"] == []


def test_an_explosive_orb_goes_off_where_it_lands_or_is_dropped(table):
    t = table(conan={"at": "square", "carries": ["explosive-orb"] * 2}, guards=["market"] * 2)
    t.do("throw conan explosive-orb market gems=1", dice=[1, 2, 1])
    assert (len(t.all("Died")), t.floor) == (2, [])
    assert t.do("drop conan explosive-orb", dice=[1, 1])["conan"]["wound"] == 2


WEAPONS = {
    "halberd": ("r r", None, "y"),
    "sword": ("o", None, "y"),
    "parrying-dagger": ("y", "y", "y"),
    "ornamental-spear": ("o", "o", None),
    "tribal-mace": ("o", "o", None),
    "battle-axe": ("r", "r", None),
    "kris": ("y", "y", None),
    "dagger": ("y", "y", None),
    "javelin": (None, "r", None),
    "bossonian-bow": (None, "o", None),
    "crossbow": (None, "r", None),
    "throwing-knives": (None, "y", None),
    "shield": (None, None, "o"),
    "buckler": (None, None, "y"),
}
KEPT = ("bossonian-bow", "crossbow", "throwing-knives")


@pytest.mark.parametrize("item", WEAPONS)
def test_each_item_adds_its_dice(table, item):
    def attempt(command, *before):
        t = table(conan={"at": "square", "carries": [item]}, thak="square").play(*before)
        return t.play(command) if command in t.legal else None

    melee, ranged, guard = WEAPONS[item]
    blow = attempt(f"melee conan thak gems=1 with={item}")
    shot = attempt(f"shoot conan thak gems=1 with={item}")
    parry = attempt(f"guard gems=1 with={item}", "end", "activate 1", "melee thak conan", "accept")
    assert [t and t.dice[2:] for t in (blow, shot, parry)] == [melee, ranged, guard]
    if shot:
        assert bool(shot["conan"]["carries"]) == (item in KEPT)


UNITS = {
    "bossonian-guards": (2, 2, "o y"),
    "bossonian-archers": (2, 1, "y y"),
    "captain": (3, 3, "r o"),
    "thak": (3, 3, "r r"),
    "hyenas": (5, 0, "o"),
    "afari": (2, 3, "r r"),
    "ghayoor": (2, 3, "o o"),
    "shafiah": (2, 3, "o o"),
    "shubba": (2, 1, "y y"),
    "pict-hunters": (2, 1, "y y"),
    "pict-warriors": (2, 2, "r"),
    "zogar-sag": (3, 3, "o o"),
    "giant-snake": (3, 3, "o o o"),
}


@pytest.mark.parametrize("unit", UNITS)
def test_each_unit_moves_resists_and_attacks_by_its_tile(table, unit):
    t = table(conan="square", **{unit: "square"}).do(f"melee conan {unit} gems=1", dice=[0])
    armor = t.all("Defended")[0].defence
    move = t.activate(unit)[unit]["free_movement"]
    t.play(next(command for command in t.legal if command.startswith(("melee", "shoot"))))
    assert (move, armor, t.dice) == UNITS[unit]


HEROES = {
    "yogah": (12, 2, "r r r r r", "y y y"),
    "conan": (11, 2, "r r r r r", "o o o"),
    "hadrathus": (10, 2, "y y y y y", "o o o"),
    "shevatas": (10, 3, "o o o o", "r r r r"),
    "belit": (9, 2, "o o o o", "o o o o o"),
}


@pytest.mark.parametrize("hero", HEROES)
def test_each_hero_exerts_up_to_the_sheets_limits(table, hero):
    def utmost(verb):
        t = table(CHEST, thak="square", **{hero: "square"})
        return t.play([command for command in t.legal if command.startswith(verb)][-1]).dice

    fresh = table(**{hero: "square"})[hero]
    assert (fresh["life"], fresh["free_movement"], utmost("melee"), utmost("unlock")) == HEROES[
        hero
    ]
