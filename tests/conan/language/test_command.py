"""Who leads whom, models that change side or sheet, and orders out of turn."""

import pytest

from game import ai
from game.conan.queries.threats import threats
from tests.conan.language.staging import refused, reloaded, stage

BAND = {"id": "band", "unit": "belits-guards", "at": ["field", "field", "rampart"]}
PET = {"id": "pet", "unit": "hyenas", "at": "field"}
SURE = {"parapet": {"set": "never"}}
CROWD_CONTROL = {
    "allies": [BAND],
    "statuses": {"wary": {"rules": [{"modify": SURE}]}},
    "overlord": {
        "events": [{"command": {"who": "band", "by": "overlord", "most": 2, "status": "wary"}}]
    },
}


def on_entering(*steps, **more):
    rule = {"when": {"enters": "alley", "who": "heroes"}, "once": True, "do": list(steps)}
    return {"rules": [rule], **more}


def verbs(table):
    return {command.split()[0] for command in table.legal}


def test_only_its_leader_leads_an_ally_and_pays_for_it(tmp_path):
    more = {"allies": [PET | {"leader": "conan"}]}
    t = stage(tmp_path, more, belit="market", conan="market", captain="field")
    t.refuses("lead belit pet", "only Conan leads")
    assert "Only Conan leads it." in [entry.text for entry in t.game.rules.reference()]
    t.activate("captain").play("melee captain pet")
    while "guard gems=1" not in t.legal:
        t.play("accept")
    t = reloaded(t, tmp_path).play("guard gems=1")
    assert (t.spent("conan"), t.spent("belit")) == (1, 0)


def test_a_named_leader_who_has_leadership_needs_it_in_force(tmp_path):
    off = {"modify": {"skills": {"remove": "leadership"}}, "who": "belit", "if": {"turn": 1}}
    t = stage(tmp_path, {"allies": [PET | {"leader": "belit"}], "rules": [off]}, belit="market")
    t.refuses("lead belit pet", "no Leadership")
    assert "lead belit pet" in t.next_turn().legal


@pytest.mark.parametrize("leaves", [True, False])
@pytest.mark.parametrize("fate", ["dies", "flees"])
def test_an_ally_may_leave_with_its_leader(tmp_path, fate, leaves):
    more = {"allies": [PET | {"leader": "conan", "leaves-with-leader": leaves}, BAND]}
    t = stage(tmp_path, more, conan="porch", belit="market")
    t.do("flee conan") if fate == "flees" else t.edit("set conan life 0")
    assert (t["pet"]["area"], t["band-1"]["area"]) == (None if leaves else "field", "field")


def test_sleepers_cannot_act_until_they_wake(tmp_path):
    sleep = {"modify": {"asleep": True}, "who": ["pet", "conan", "guards-1"], "if": {"turn": 1}}
    more = {"allies": [PET], "rules": [sleep | {"name": "Lotus"}]}
    t = stage(tmp_path, more, conan="porch", belit="market", guards=["crag", "crag"])
    t.refuses("lead belit pet", r"cannot act \(Lotus\)")
    t.refuses("move conan square", "Conan cannot act")
    t = reloaded(t, tmp_path).activate("guards")
    assert {command.split()[1] for command in t.legal[1:]} == {"guards-2"}
    assert {"lead belit pet", "move conan square"} <= set(t.next_turn().legal)


def test_a_neutral_model_neither_hinders_nor_blocks_and_is_fair_game(tmp_path):
    more = {"rules": [{"modify": {"neutral": True}, "who": "guards"}]}
    t = stage(tmp_path, more, conan="market", guards=["market", "market"], captain="crag")
    assert "melee conan guards-1 gems=1" in t.legal
    t = reloaded(t, tmp_path)
    assert t.do("move conan alley").spent("conan") == 0
    t.edit("place captain market").activate("captain")
    assert "melee captain guards-1" in t.legal


def test_either_side_leads_an_escort(tmp_path):
    more = {"allies": [PET], "overlord": {"river": [{"id": "lure", "models-of": "pet"}]}}
    t = stage(tmp_path, more, belit="market")
    t.do("lead belit pet", "move pet market", "end").activate("lure")
    t = reloaded(t, tmp_path)
    assert (t["pet"]["side"], "melee pet belit" in t.legal) == ("overlord", True)
    assert t.do("move pet alley", "end")["pet"]["side"] == "heroes"


def test_the_overlord_plays_two_allies_like_a_tile(tmp_path):
    t = stage(tmp_path, CROWD_CONTROL, belit="market", captain="crag").activate("event")
    t = reloaded(t.play("command band-1"), tmp_path)
    assert t.legal == ["accept", "command band-2", "command band-3"]
    t = reloaded(t.play("command band-3"), tmp_path)
    assert [t[f"band-{n}"]["side"] for n in (1, 2, 3)] == ["overlord", "heroes", "overlord"]
    t.refuses("move band-3 field", "Wary")
    t.do("melee band-1 band-2", dice=[0] * 4)
    assert t["band-3"]["free_movement"] == 0
    assert t.do("move band-3 slide").spent("overlord") == 3
    t.do("end")
    assert (t["band-3"]["side"], t["band-3"]["statuses"]) == ("heroes", [])
    assert "lead belit band-1" in t.next_turn().legal


def test_threats_count_an_ally_that_could_be_commanded(tmp_path):
    match = stage(tmp_path, CROWD_CONTROL, belit="field").game
    found = threats(match.rules, match.state, "belit").found
    assert {"band-1", "band-2"} <= {threat.model for threat in found}


def test_a_commanded_model_that_dies_is_its_own_sides_loss(tmp_path):
    t = stage(tmp_path, CROWD_CONTROL, belit="market", captain="crag").activate("event")
    t.play("command band-1", "accept").edit("set band-1 life 0")
    assert t["band-1"]["side"] == "heroes"
    assert "activate 1" in t.legal


def test_auras_and_spells_follow_a_change_of_side(tmp_path):
    more = on_entering({"change-side": {"who": "guards-1", "to": "heroes", "leader": "them"}})
    more["units"] = {"bossonian-guards": {"skills": ["blocking"]}}
    cast = {"hadrathus": {"at": "market", "spells": ["lightning-storm", "sets-bite"]}}
    t = stage(tmp_path, more, **cast, guards=["alley", "porch"], captain="alley")
    assert "cast hadrathus sets-bite guards-1" in t.legal
    t = reloaded(t.do("move hadrathus alley"), tmp_path)
    assert "cast hadrathus sets-bite guards-1" not in t.legal
    assert "move hadrathus market" in t.legal  # the Guard no longer blocks him
    assert "melee guards-1 captain" in t.play("lead hadrathus guards-1").legal
    t.do("end").activate("guards").refuses("move guards-1 porch", "not active")
    t.do("end").activate("captain").refuses("move captain porch", "blocks")


def test_the_name_of_a_side_follows_a_change_for_good(tmp_path):
    more = on_entering({"change-side": {"who": "captain", "to": "heroes"}})
    more["rules"].append({"modify": {"armor": 1}, "who": "allies"})
    more["rules"].append({"when": {"changes-side": "captain"}, "do": {"move": "pond"}})
    more["victory"] = {"heroes": {"dead": "overlord"}}
    t = stage(tmp_path, more, conan="market", captain="crag", hyenas=["tower"])
    t.edit("set hyenas life 0")
    assert (t["captain"]["armor"], t.game.outcome) == (3, None)
    assert (t.do("move conan alley")["captain"]["armor"], t.game.outcome.winner) == (4, "heroes")
    assert t["captain"]["area"] == "pond"


def test_an_action_for_a_side_follows_a_change_for_good(tmp_path):
    more = on_entering({"change-side": {"who": "guards-1", "to": "heroes"}})
    more["rules"].append({"action": "howl", "who": "overlord", "do": {"recover": 1}})
    t = stage(tmp_path, more, belit="market", guards=["crag", "crag"]).do("move belit alley")
    assert "act" not in verbs(t.play("lead belit guards-1"))
    assert "act guards-2 howl" in t.do("end").activate("guards").legal


def test_whoever_stands_by_an_escort_may_march_it(tmp_path):
    march = {"command": {"who": "pet", "by": "self", "may": "move", "points": 1}}
    drag = {"action": "drag", "who": ["conan", "captain"], "at": "field", "do": march}
    more = {"allies": [PET | {"leader": "nobody"}], "rules": [drag]}
    t = stage(tmp_path, more, conan="field", captain="field")
    t.do("act conan drag", "move pet market").activate("captain").do("act captain drag")
    t = reloaded(t, tmp_path)
    assert (t.game.seat, t["pet"]["side"]) == ("overlord", "overlord")


def test_a_status_changes_a_side_for_a_while(tmp_path):
    charm = {"charmed": {"side": "heroes", "until": "next-turn"}}
    more = on_entering({"status": {"id": "charmed", "who": "captain"}}, statuses=charm)
    more["rules"].append(
        {"modify": {"armor": 1}, "who": "captain", "if": {"on-side": "heroes"}},
    )
    t = stage(tmp_path, more, belit="market", captain="crag").do("move belit alley")
    t = reloaded(t, tmp_path)
    assert (t["captain"]["armor"], "lead belit captain" in t.legal) == (4, True)
    assert t.do("end")["captain"]["side"] == "overlord"


def test_a_free_move_leaves_a_heros_own_movement_alone(tmp_path):
    more = on_entering({"command": {"may": "move", "points": 1}})
    t = stage(tmp_path, more, conan="market", captain="crag").do("move conan alley")
    t = reloaded(t, tmp_path)
    assert sorted(t.legal) == ["end", *(f"move conan {to}" for to in ("market", "pond", "porch"))]
    t.do("move conan porch")
    assert (t["conan"]["free_movement"], t.spent("conan"), t["conan"]["statuses"]) == (1, 0, [])


def test_a_volley_allows_only_shots(tmp_path):
    more = on_entering({"command": {"who": "archers", "may": "shoot"}})
    t = stage(tmp_path, more, conan="market", archers=["porch", "market"]).do("move conan alley")
    assert (t.game.seat, verbs(t)) == ("overlord", {"end", "shoot"})
    t.refuses("move archers-1 square", "may only shoot")
    t = reloaded(t, tmp_path).do("shoot archers-1 conan", "shoot archers-2 conan")
    assert t.game.seat == "heroes"


def test_the_overlord_turns_a_hero_on_a_friend_for_one_blow(tmp_path):
    more = {"overlord": {"events": [{"command": {"who": "conan", "by": "overlord"}}]}}
    t = stage(tmp_path, more, conan="market", shevatas="market", captain="crag").activate("event")
    t = reloaded(t, tmp_path).do("melee conan shevatas gems=1")
    assert (t.game.seat, "melee" in verbs(t), t.spent("conan")) == ("overlord", False, 1)
    assert t.do("end")["conan"]["side"] == "heroes"


def test_a_model_becomes_another_unit_in_place_of_dying(tmp_path):
    change = {"become": {"as": "giant-snake", "life": 9}}
    more = {"rules": [{"instead-of": {"dies": "captain"}, "once": True, "do": change}]}
    t = stage(tmp_path, more, conan="market", captain="market").edit("set captain life 0")
    snake = t.game.rules.defs.components.units["giant-snake"]
    assert (t["captain"]["life"], t["captain"]["armor"]) == (9, snake.armor)
    t = reloaded(t.edit("set captain life 2"), tmp_path)
    assert (t["captain"]["life"], t["captain"]["skills"]) == (2, sorted(snake.skills))


def test_a_hero_takes_another_sheet_and_keeps_the_gems(tmp_path):
    t = stage(tmp_path, on_entering({"become": "shevatas"}), conan="market", captain="crag")
    life = t["conan"]["life"]
    t = reloaded(t.do("move conan alley"), tmp_path)
    assert (t["conan"]["life"], "evasive" in t["conan"]["skills"]) == (life, True)


def test_bots_play_commanded_models_lawfully(tmp_path):
    events = [
        *CROWD_CONTROL["overlord"]["events"],
        {"command": {"who": "conan", "by": "overlord", "may": ["move", "melee"], "points": 1}},
    ]
    march = {"when": {"turn-ends": "heroes"}, "do": {"command": {"who": "overlord", "may": "move"}}}
    more = CROWD_CONTROL | {"turns": 2, "overlord": {"events": events}, "rules": [march]}
    match = stage(tmp_path, more, conan="market", belit="market", captain="crag").game
    bot = ai.bot("veteran", 1)
    while match.seat:
        match.play(bot.choose(match))
    assert match.outcome.reason == "Time ran out"


@pytest.mark.parametrize(
    ("more", "reason"),
    [
        (on_entering({"change-side": {"who": "conan", "to": "overlord"}}), "only for a while"),
        (on_entering({"command": {"may": "attack", "points": 2}}), "are for moving"),
        (on_entering({"become": {"who": "conan", "as": "hyenas"}}), "not a unit"),
        (on_entering({"become": {"who": "captain", "as": "belit"}}), "only a hero"),
        ({"allies": [PET | {"leader": "belit"}]}, "belit"),
        ({"rules": [{"modify": {"neutral": True}, "who": "enemies"}]}, "no friends or enemies"),
    ],
)
def test_what_cannot_work_is_refused(tmp_path, more, reason):
    refused(tmp_path, reason, more, conan="market", captain="crag")
