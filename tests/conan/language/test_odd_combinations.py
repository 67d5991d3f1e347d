"""Rules that make sense one by one, in combinations that a designer would seldom think of."""

import pytest

import game
from game.conan.queries.attack_sum import pending_sum
from game.conan.queries.routes import routes
from tests.conan.language.staging import refused, reloaded, stage


@pytest.mark.parametrize("absentee", ["event", "belit"])
def test_an_answer_may_name_a_tile_without_models_or_a_hero_who_stays_at_home(tmp_path, absentee):
    shout = {"action": "shout", "during": "enters", "who": absentee, "do": {"say": "Halt!"}}
    more = {"party": 1, "rules": [shout], "overlord": {"events": [{"recover": 1}]}}
    table = stage(tmp_path, more, conan="porch", belit="porch", captain="field")
    table.play("move conan alley")
    assert "end" in reloaded(table, tmp_path).legal


def test_a_value_cannot_be_switched_off(tmp_path):
    more = {"rules": [{"modify": {"armor": {"turn": False}}}]}
    refused(tmp_path, '"turn: false" is no value', more, conan="porch", captain="field")


def test_no_game_ends_before_its_secrets_are_chosen(tmp_path):
    secrets = dict.fromkeys(("lair", "hoard"), ("hut", "pond"))
    more = {"secrets": secrets, "victory": {"heroes": {"stands": {"who": "conan", "at": "porch"}}}}
    table = stage(tmp_path, more, conan="porch", captain="field").play("choose hut", "choose hut")
    assert reloaded(table, tmp_path).game.outcome.winner == "heroes"


def test_a_hero_never_gives_away_its_last_gem(tmp_path):
    gift = {"action": "give", "who": "conan", "cost": 0}
    more = {"rules": [gift | {"do": {"give-gems": {"amount": 30, "who": "belit"}}}]}
    table = stage(tmp_path, more, conan="porch", belit="porch", captain="field")
    assert reloaded(table.play("act conan give"), tmp_path)["conan"]["reserve"] == 1


def test_an_attack_that_sets_itself_off_is_stopped_by_name(tmp_path):
    again = {"name": "Again", "when": "defends", "do": {"attack": {"dice": "y", "who": "self"}}}
    more = {"units": {"captain": {"armor": 9, "rules": [again]}}, "overlord": {"reserve": 0}}
    table = stage(tmp_path, more, conan="porch", captain="porch")
    with pytest.raises(game.ContentError, match='"Again" sets itself off for ever'):
        table.do("melee conan captain gems=1")


def test_the_view_shows_what_was_bought_for_a_move_that_was_replaced(tmp_path):
    mire = {"instead-of": "enters", "do": {"say": "Stuck."}}
    more = {"rules": [mire, {"modify": {"move": {"set": 0}}}]}
    table = stage(tmp_path, more, conan="porch", guards=["field", "field"]).activate("guards")
    table.play("move guards-2 market")
    assert [table[f"guards-{n}"]["bought_movement"] for n in (1, 2)] == [0, 1]


def test_a_choice_that_must_be_made_cannot_be_declined(tmp_path):
    more = {"rules": [{"when": "setup", "do": {"choose": ["hut", "pond"]}}]}
    stage(tmp_path, more, conan="porch", captain="field").refuses("accept", "Choose an area")


@pytest.mark.parametrize(
    "goal",
    [
        {"fled": {"hero": "belit"}},
        {"carries": {"who": "belit", "item": "sword"}},
        {"stands": {"who": "belit", "at": "hut"}},
        {"dead": "belit", "turn": 3},
    ],
)
def test_a_bot_plays_on_when_victory_names_a_hero_who_stays_at_home(tmp_path, goal):
    more = {"party": 1, "objects": [{"item": "sword", "at": "alley"}], "victory": {"heroes": goal}}
    table = stage(tmp_path, more, conan="porch", belit="porch", captain="field")
    assert game.bot("veteran").choose(table.game) in table.legal


@pytest.mark.parametrize(
    ("command", "gone"),
    [("throw conan sword alley gems=1", "sword"), ("work conan lever gems=1", "lever")],
)
def test_an_attempt_comes_to_nothing_if_a_rule_removes_its_subject(tmp_path, command, gone):
    more = {
        "tokens": [{"id": "lever", "at": "porch", "difficulty": 1}],
        "rules": [{"instead-of": "pays", "do": {"remove": gone}}],
    }
    table = stage(tmp_path, more, conan={"at": "porch", "carries": "sword"}, captain="field")
    table.do(command, dice=[2])
    assert (table.floor, table.view["worked"]) == ([], [])


def test_a_bot_commands_a_model_for_which_nobody_pays(tmp_path):
    orders = {"when": "setup", "do": {"command": {"who": "crew", "by": "heroes"}}}
    crew = {"id": "crew", "unit": "belits-guards", "at": "market", "leader": "nobody"}
    table = stage(tmp_path, {"allies": [crew], "rules": [orders]}, belit="porch", captain="field")
    assert "move crew field" in table.legal
    assert game.bot("veteran").choose(table.game) in table.legal


def test_a_route_counts_hindering_that_a_rule_adds_where_no_enemy_is(tmp_path):
    more = {"rules": [{"modify": {"move-hindering": 30}}]}
    state = stage(tmp_path, more, belit="porch", captain="field").game.state
    assert list(routes(state, state.models["belit"])) == ["porch"]


def test_no_route_wrecks_the_wall_of_a_hut_that_a_rule_has_made_full(tmp_path):
    more = {"rules": [{"modify": {"capacity": {"set": 1}}, "at": "hut"}]}
    table = stage(tmp_path, more, conan="hut", captain="porch")
    state = table.game.state
    assert "move conan field" not in table.legal
    assert routes(state, state.models["conan"])["field"].commands[0] in table.legal


def test_a_model_that_outgrows_a_narrowed_area_is_moved_out(tmp_path):
    narrow = {"modify": {"capacity": {"set": 1}}, "at": "field"}
    grow = {"when": "setup", "do": {"become": {"as": "thak", "who": "captain"}}}
    table = stage(tmp_path, {"rules": [narrow, grow]}, conan="porch", captain="field")
    assert table["captain"]["area"] != "field"


def test_a_model_that_picks_between_skills_keeps_the_rules_of_what_it_has_become(tmp_path):
    skills, rules = ["precision-strike", "circular-strike"], [{"modify": {"power": 3}}]
    more = {
        "sheets": {"belit": {"skills": skills, "rules": rules, "max-load": 12}},
        "rules": [{"when": "setup", "do": {"become": {"as": "belit", "who": "conan"}}}],
    }
    table = stage(tmp_path, more, conan={"at": "porch", "carries": "halberd"}, captain="porch")
    table.do("melee conan captain gems=1 with=halberd skill=precision-strike", dice=[0, 0, 0])
    assert table.last("Defended").power == 3


def test_a_rule_that_wins_meets_its_objective_however_its_name_begins(tmp_path):
    bell = {"name": "the bell rings", "when": "enters", "do": {"win": "heroes"}}
    match = stage(tmp_path, {"rules": [bell]}, conan="porch", captain="field").game
    match.play("move conan alley")
    assert [each.met for each in match.rules.objectives(match.state)] == [True]


def test_the_sum_of_an_attack_that_a_rule_deals_shows_no_penalty(tmp_path):
    kick = {"action": "kick", "who": "conan", "do": {"attack": {"dice": "r", "who": "captain"}}}
    table = stage(tmp_path, {"rules": [kick]}, conan="porch", captain="porch")
    table.play("act conan kick", dice=[3])
    assert pending_sum(table.game.state, 3).attack == [(3, "rolled")]
