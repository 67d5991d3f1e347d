"""Printed rules that are easy to get wrong."""

from collections import Counter
from itertools import product
from math import prod

import pytest

import game
from game.core.odds import mean, totals
from tests.conan.test_skills import AXE, brute, gifted


def veteran(t):
    return game.bot("veteran").choose(t.game)


def test_clutches_of_the_picts_has_the_printed_set_up(shipped):
    t = shipped("clutches-of-the-picts")
    places = {}
    for key, model in t.view["models"].items():
        places.setdefault(key.rstrip("-12345"), []).append(int(model["area"]))
    assert places == {
        "conan": [1],
        "shevatas": [19],
        "hadrathus": [27],
        "blue-hunters": [14, 14, 14, 22],
        "green-hunters": [21, 21, 21, 22],
        "red-hunters": [11, 11, 11, 22],
        "zogar-sag": [6],
        "warriors": [8, 16, 17],
        "hyenas": [10, 10, 10, 18, 18],
        "giant-snake": [12],
    }
    defs = t.game.state.defs
    assert sorted(map(int, defs.exits)) == [1, 4, 19, 20, 24, 27, 28]
    assert (defs.entrances, t.game.rules.about.house) == (("1", "19", "27"), ())


def test_two_stars_cannot_reroll_the_same_die_but_support_can(table):
    t = table(conan="square", thak="square").activate("thak")
    t.play("melee thak conan", "reroll 1", dice=[0, 0, 0, 0, 0])
    assert veteran(t) == "reroll 2"
    assert t.play("reroll 1").spent("overlord") == 1
    assert t.play("reroll 2").spent("overlord") == 1
    t = table(conan="square", thak="square", captain="square").activate("thak")
    assert t.play("melee thak conan", "reroll 1", "reroll 1", "reroll 2").spent("overlord") == 0


def test_free_rerolls_well_played_give_the_promised_odds(table):
    start = table({"overlord": {"reserve": 1}}, conan="square", thak="square").activate("thak").game
    pool = start.state.models["thak"].sheet.dice["melee"]
    faces, played = Counter(pool[0].faces), [0.0] * 7
    for dice in product(faces, repeat=4):
        match, shown = start.copy(), list(dice[:2])
        match.rig(dice)
        match.play("melee thak conan")
        while poor := [n for n in (0, 1) if shown[n] < 2 and f"reroll {n + 1}" in match.legal()]:
            shown[poor[0]] = match.play(f"reroll {poor[0] + 1}")[0].face
        played[sum(shown)] += prod(faces[face] / 6 for face in dice)
    assert played == pytest.approx(totals(pool))
    assert mean(played) == pytest.approx(3.83, abs=0.005)


@pytest.mark.parametrize(
    ("scenario", "origin", "aim", "successes", "landing"),
    [
        ("yaras-trap", "7", "9", 0, "7"),
        ("yaras-trap", "7", "9", 1, "8"),
        ("yaras-trap", "7", "9", 2, "9"),
        ("yogahs-rebirth", "11", "13", 1, "15"),
        ("yogahs-rebirth", "11", "13", 2, "16"),
    ],
)
def test_a_short_throw_lands_on_the_line_of_sight(
    shipped, scenario, origin, aim, successes, landing
):
    t = shipped(scenario).stances().edit(f"place yogah {origin}", f"place kris {origin}")
    t.do("take yogah kris").do(f"throw yogah kris {aim} gems=1", dice=[successes])
    assert (landing, "kris") in t.floor


def test_nobody_strikes_out_of_a_full_area_even_into_another(table):
    t = table(conan="hut", yogah="hut", belit="hut", guards=["square"] * 2, hyenas=["porch"] * 6)
    for number in range(1, 7):
        if t.game.state.has_room("square", t.game.state.models["conan"]):
            t.edit(f"place hyenas-{number} square")
    t.refuses("melee conan guards-1 gems=1", "out of a full one")
    assert "melee conan guards-1 gems=1" in t.edit("place belit field").legal


@pytest.mark.parametrize("places", [("crag", "slide"), ("slide", "crag"), ("rampart", "slide")])
def test_reach_works_to_and_from_a_rock_slide(table, places):
    t = table(gifted("conan", "reach"), conan=places[0], thak=places[1])
    assert "melee conan thak gems=1" in t.legal


def test_attack_from_beyond_reaches_a_full_area_next_door(table):
    t = table(yogah="market", conan="porch", guards=["nook"] * 2, hyenas=["field"])
    assert t.edit("set yogah life 0").legal == [
        "accept",
        "melee yogah guards-1",
        "melee yogah guards-2",
    ]
    assert t.do("melee yogah guards-2", dice=[1, 1, 1])["guards-2"]["life"] == 0


@pytest.mark.parametrize(
    ("friend", "attackers"), [("square", ["conan"]), ("porch", ["conan", "afari"])]
)
def test_counterattack_spares_a_protected_model(table, friend, attackers):
    t = table(gifted("conan", "protected"), conan="square", belit=friend, afari="square")
    t.do("melee conan afari gems=1", dice=[0])
    assert [event.model for event in t.all("Attacked")] == attackers


def test_someone_who_is_carried_suffers_the_carriers_fall(table):
    more = {
        "items": {"envoy": {"load": 1, "life": 2}},
        "victory": {"overlord": {"killed": {"what": "envoy", "by": "heroes"}}},
    }
    t = table(more, conan={"at": "rampart", "carries": ["envoy"]}, thak="porch")
    assert t.do("move conan field", dice=[1]).view["battered"] == {"envoy": 1}
    t.edit("place conan rampart").do("move conan field", dice=[1])
    assert (t["conan"]["wound"], t.game.outcome.winner) == (2, "overlord")


CREW = {"allies": [{"id": "crew", "unit": "belits-guards", "at": ["square", "square"]}]}


def test_belits_guards_have_their_cards_figures(table):
    t = table(CREW, belit="alley", thak="square").do("lead belit crew-1")
    guard = t["crew-1"]
    assert (guard["free_movement"], guard["armor"], guard["skills"]) == (
        3,
        1,
        ["leap", "sacrifice"],
    )
    assert t.play("melee crew-1 thak", "reroll 1").dice == "o"
    assert t.spent("belit") == 1


def test_only_what_no_source_settles_is_marked_as_a_ruling(table):
    components = table(conan="square", thak="porch").game.state.defs.components
    skills, spells, articles = components.skills, components.spells, components.articles
    printed = (skills["precision-strike"], skills["precision-shot"], spells["teleportation"])
    assert [each.ruling for each in printed] == ["", "", ""]
    assert "fall" not in articles["move"].ruling
    assert "once a turn" not in skills["leadership"].ruling
    assert "never declined" in skills["counterattack"].ruling
    assert "fixed order" in articles["area-attack"].ruling
    assert "one area a gem" in spells["mind-control"].ruling


def test_many_rules_that_watch_a_crowd_move_are_no_runaway(table):
    stampede = {"when": {"turn-starts": "overlord"}, "once": True}
    stampede["do"] = {"move": {"who": "hyenas", "to": "porch"}}
    watchers = [{"when": {"enters": []}, "do": {"add": {"noise": 1}}}] * 40
    herd = ["crag", "slide", "tower", "rampart"] * 4
    t = table({"rules": [stampede, *watchers], "counters": {"noise": 0}}, conan="hut", hyenas=herd)
    assert t.do("end").game.seat == "overlord"
    assert t.view["counters"]["noise"] == 40 * len(t.all("Moved")) > 400


def test_a_full_huts_wall_cannot_be_wrecked_from_inside(table):
    t = table(conan="hut", belit="hut", hyenas=["hut"])
    t.refuses("move conan field", "full hut")
    assert "move conan square" in t.legal
    assert "move conan field" in t.edit("place belit porch").legal


def test_mind_control_wrecks_no_wall_of_a_full_hut_either(table):
    t = table(hadrathus={"at": "hut", "spells": ["mind-control"]}, giant_snake="hut")
    through = "cast hadrathus mind-control giant-snake to=field gems=1"
    assert through not in t.legal
    assert through in t.edit("place hadrathus porch").legal


@pytest.mark.parametrize(("limit", "gems"), [(4, 2), (1, 1)])
def test_a_webbed_hero_pays_four_points_or_up_to_the_move_limit(table, limit, gems):
    more = brute("web-projection") | {"sheets": {"conan": {"move": {"base": 2, "limit": limit}}}}
    t = table(more, conan="square", brute="market").activate("brute")
    t.do("web brute conan", dice=[1, 0, 0]).next_turn()
    t.edit("set conan fatigue 5", f"set conan reserve {gems - 1}").refuses(
        "struggle conan", "in Reserve"
    )
    assert veteran(t) in t.legal
    assert t.edit("set conan reserve 5").do("struggle conan").spent("conan") == gems


def test_gems_spent_on_an_ally_lie_on_its_tile(table):
    t = table(CREW, belit="alley", thak="tower").do("lead belit crew-1")
    t.do(*["move crew-1 market", "move crew-1 square"] * 3, "end")
    assert t["belit"]["spent"] == {"crew tile": 4}
    t.do(*["move belit market", "move belit alley"] * 3)
    assert t["belit"]["spent"] == {"crew tile": 4, "move": 4}
    assert t.do("end")["belit"]["fatigue"] == 8


def test_any_hero_with_leadership_leads_any_ally_once_a_turn(table):
    t = table(CREW | gifted("conan", "leadership"), belit="alley", conan="porch", thak="square")
    t.do("lead conan crew-1").play("melee crew-1 thak", "reroll 1", "reroll 1").settle().do("end")
    assert (t.spent("conan"), t.spent("belit")) == (2, 0)
    t.refuses("lead belit crew-1", "already acted")
    assert "lead belit crew-2" in t.legal
    t.next_turn("cautious").activate("thak").play("melee thak crew-1", "accept", "accept")
    assert t.play("guard gems=1", "reroll 1").spent("conan") == 2


def test_allies_leave_when_the_last_hero_with_leadership_dies(table):
    more = CREW | gifted("conan", "leadership")
    t = table(more, belit="alley", conan="porch", yogah="pond", thak="tower")
    assert "lead conan crew-1" in t.edit("set belit life 0").legal
    t.edit("set conan life 0")
    assert [(t[key]["area"], t[key]["life"]) for key in ("crew-1", "crew-2")] == [(None, 1)] * 2
    assert veteran(t) in t.legal


SWARM = "cast hadrathus pestilential-swarm"
SWARMER = {"at": "square", "spells": ["pestilential-swarm"]}


def test_a_reaction_spell_is_offered_when_an_enemy_enters(table):
    t = table(hadrathus=SWARMER, conan="porch", hyenas=["market"] * 3)
    assert "accept" not in t.play("move conan square", "move conan porch").legal
    t.activate("hyenas").play("move hyenas-1 square")
    assert (t.game.seat, t.legal) == ("heroes", ["accept", SWARM])
    t.refuses("cast conan pestilential-swarm", "only Hadrathus")
    t.play("accept", "move hyenas-2 square", "accept", "move hyenas-3 square")
    assert veteran(t) == SWARM
    t.play(SWARM, "accept", dice=[1, 0, 0])
    assert (len(t.all("Died")), t.game.seat) == (3, "overlord")


def test_a_reaction_spell_is_offered_when_another_there_is_attacked(table):
    t = table(hadrathus=SWARMER, conan="square", hyenas=["square"] * 2).activate("hyenas")
    assert t.play("melee hyenas-1 hadrathus").game.seat == "overlord"
    assert {SWARM, "guard gems=1"} <= set(t.play("accept").legal)
    assert t.settle().play("melee hyenas-2 conan").legal == ["accept", SWARM]
    t.play(SWARM, "accept", dice=[1, 0, 0])
    assert (t["conan"]["wound"], len(t.all("Defended")), "end" in t.legal) == (1, 1, True)


@pytest.mark.parametrize(("friend", "seat"), [("square", "heroes"), ("porch", "overlord")])
def test_the_other_victims_of_an_area_attack_count(table, friend, seat):
    t = table(
        hadrathus=SWARMER, conan=friend, shubba={"at": "market", "spells": ["lightning-storm"]}
    )
    assert t.activate("shubba").play("cast shubba lightning-storm square").game.seat == seat
    assert ("answer with Pestilential Swarm" in t.game.rules.prompt(t.game.state)) == (
        seat == "heroes"
    )


def test_an_action_may_answer_an_enemy_who_enters(table):
    pounce = {
        "action": "pounce",
        "during": {"enters": [], "who": "enemies-here"},
        "do": {"attack": "r"},
    }
    t = table(
        brute("pounce") | {"skills": {"pounce": {"rules": pounce}}}, conan="porch", brute="square"
    )
    assert t.play("move conan square").legal == ["accept", "act brute pounce"]
    assert t.do("act brute pounce", dice=[2])["conan"]["wound"] == 2


@pytest.mark.parametrize("bot", ["novice", "veteran", "master"])
def test_a_bot_walks_on_past_a_caster_who_lets_it(table, bot):
    more = {"victory": {"heroes": {"fled": "conan"}}}
    t = table(more, conan="hut", shubba={"at": "square", "spells": ["sets-halo"]})
    player = game.bot(bot, seed=1)
    while t.game.seat and t.view["side"] == "heroes":
        t.play(player.choose(t.game) if t.game.seat == "heroes" else "accept")
    assert t.game.outcome.winner == "heroes"


def test_a_finder_takes_even_too_heavy_a_card_free_and_then_drops_something(table):
    more = {"chests": {"at": ["square"], "deck": ["idol"]}, "items": {"idol": {"load": 8}}}
    more["victory"] = {"heroes": {"carried-off": "idol"}}
    carries = ["dagger", "life-potion"]
    t = table(more, hadrathus={"at": "square", "carries": carries}, thak="tower")
    t.play("unlock hadrathus gems=1", "accept", dice=[2])
    t.play(veteran(t))
    assert t.legal == ["drop hadrathus dagger", "drop hadrathus idol"]
    t.refuses("drop hadrathus life-potion", "has a load")
    t.play(veteran(t))
    assert (t["hadrathus"]["carries"], t.spent("hadrathus")) == (["life-potion", "idol"], 1)
    assert "end" in t.legal


@pytest.mark.parametrize(("dice", "area"), [([2, 0], "market"), ([1, 1], "square")])
def test_constriction_pulls_its_victim_from_a_bodyguard_before_the_defence(table, dice, area):
    more = brute("constriction", "reach") | gifted("conan", "bodyguard")
    t = table(more, conan={"at": "square", "carries": ["shield"]}, belit="square", brute="market")
    t.activate("brute").play("melee brute belit", "accept", dice=dice)
    assert (t["belit"]["area"], "guard gems=1" in t.legal) == (area, True)
    assert ("guard gems=1 with=shield by=conan" in t.legal) == (area == "square")


def test_two_halos_add_up_but_the_same_one_does_not(table):
    caster = {"at": "square", "spells": ["mitras-halo", "sets-halo"], "already-cast": "mitras-halo"}
    t = table(hadrathus=caster, thak="tower")
    t.refuses("cast hadrathus mitras-halo", "Halo from Mitra's Halo")
    assert t.do("cast hadrathus sets-halo")["hadrathus"]["armor"] == 3
    assert t.next_turn("cautious").next_turn()["hadrathus"]["armor"] == 0


def test_any_spell_that_gives_its_caster_a_status_may_be_already_cast(table):
    ward = {"spells": {"ward": {"cost": 1, "do": {"status": {"id": "halo", "amount": 4}}}}}
    t = table(ward, hadrathus={"at": "square", "already-cast": ["ward", "sets-halo"]}, thak="tower")
    assert t["hadrathus"]["armor"] == 5
    with pytest.raises(game.ContentError, match="does not keep running"):
        table(hadrathus={"at": "square", "already-cast": "pestilential-swarm"}, thak="tower")


def test_dizziness_ends_when_its_casters_next_turn_or_activation_begins(table):
    spell = {"spells": ["magical-dizziness"]}
    t = table(hadrathus={"at": "square"} | spell, shubba={"at": "market"} | spell, thak="tower")
    t.do("cast hadrathus magical-dizziness shubba").activate("shubba")
    t.do("cast shubba magical-dizziness hadrathus", "end")
    assert t["hadrathus"]["statuses"] == t["shubba"]["statuses"] == ["dizzy"]
    assert (t.activate("shubba")["hadrathus"]["statuses"], t["shubba"]["statuses"]) == (
        [],
        ["dizzy"],
    )
    assert t.next_turn()["shubba"]["statuses"] == []


@pytest.mark.parametrize(
    ("option", "defence", "cleaves"),
    [("", 1, True), (" skill=circular-strike", 1, True), (" skill=precision-strike", 0, False)],
)
def test_a_model_picks_precision_strike_or_circular_strike(table, option, defence, cleaves):
    t = table(gifted("conan", "precision-strike"), conan=AXE, pict_hunters=["square"] * 2)
    t.play(
        f"melee conan pict-hunters-1 gems=1 with=battle-axe{option}",
        "accept",
        "accept",
        dice=[3, 2],
    )
    assert (t.last("Defended").defence, "cleave pict-hunters-2" in t.legal) == (defence, cleaves)


def test_a_skill_is_offered_only_where_it_is_a_choice(table):
    t = table(gifted("conan", "precision-strike"), conan=AXE, belit="square", thak="square")
    assert [each for each in t.legal if "skill=" in each and "gems=1" in each] == [
        "melee conan thak gems=1 with=battle-axe skill=precision-strike"
    ]
    t.refuses("melee belit thak skill=precision-strike", "has no Precision Strike")
    assert veteran(t.edit("place belit tower")).endswith("skill=precision-strike")
