"""The Agent phase."""

import pytest

from game.core.events import Damaged, Died, Moved
from game.hellboy.dice import BADGE, PLUS_ONE, PLUS_TWO, SKULL
from game.hellboy.events import CardDrawn, InsightGained, Recovered
from game.hellboy.queries.actions import left_behind
from tests.hellboy.support import areas, dice, next_round, of, refusal, roll, stack_deck


def test_agents_spend_three_cubes_each_in_any_order(table):
    g = table()
    for command in ("abe jetty", "hellboy jetty", "abe porch", "hellboy porch", "abe jetty"):
        g.play(f"move {command}")
    assert refusal(g, "move abe porch") == "that takes 1 cube, and Abe Sapien has none left"
    g.play("move hellboy jetty")
    assert g.legal() == ["end"]


def test_a_move_is_up_to_two_areas_through_doors_and_not_walls(table):
    g = table(hellboy="altar", abe="porch")
    moves = {c.area for c in g.legal() if c.startswith("move hellboy")}
    assert moves == {"nave", "reading-bay", "west-gallery"}
    assert refusal(g, "move hellboy stacks") == "Stacks is 3 areas away, and a move is 2"
    assert [e.area for e in of(Moved, g.play("move hellboy reading-bay"))] == [
        "nave",
        "reading-bay",
    ]


def test_nobody_enters_an_unexplored_room_or_a_full_area(table):
    g = table(hellboy="altar", abe="porch", a=["nave"] * 6, closed=["great-hall"])
    assert "unexplored" in refusal(g, "move abe vestibule")
    assert refusal(g, "move hellboy nave") == "Nave is full"
    assert refusal(g, "move hellboy reading-bay") == "the way to Reading Bay is full"


def test_each_enemy_left_deals_damage_follows_or_is_distracted(table):
    g = table(hellboy="nave", abe="nave", a=["nave"] * 3)
    assert len(left_behind(g.state, g.rules.parse(g.state, "move hellboy altar"))) == 3
    g.play("move hellboy altar")
    for answer in ("suffer", "lure", "distract abe"):
        g.play(answer)
    assert areas(g, "bog-whelp") == ["nave", "altar", "nave"]
    assert (g.state.agents["hellboy"].wounds, g.state.agents["abe"].cubes) == (1, 2)


def test_a_follower_must_be_dealt_with_again_in_the_next_area(table):
    g = table(hellboy="altar", abe="porch", a=["altar"])
    g.play("move hellboy reading-bay")
    assert g.legal() == ["suffer", "lure"]
    g.play("lure")
    g.play("suffer")
    assert (areas(g, "bog-whelp"), g.state.agents["hellboy"].area) == (["nave"], "reading-bay")


def test_an_enemy_with_no_room_to_follow_deals_its_damage(table):
    g = table(hellboy="altar", abe="porch", c=["altar"], a=["nave"] * 5)
    assert of(Damaged, g.play("move hellboy nave"))


def test_an_agent_knocked_out_on_the_way_goes_no_further(table):
    g = table(hellboy="altar", abe="porch", a=["altar"] * 2)
    g.edit("set hellboy life 1")
    g.play("move hellboy reading-bay")
    g.play("suffer")
    assert (g.state.agents["hellboy"].area, g.state.agents["hellboy"].out) == ("nave", True)
    assert refusal(g, "move hellboy altar") == "Hellboy is knocked out"


def test_bosses_and_stunned_enemies_let_an_agent_go(table):
    g = table(hellboy="porch", johann="porch", doom=["counting-fingers"])
    next_round(g)
    g.edit("place baba-yaga porch")
    g.edit("place bog-whelp-1 porch")
    g.play("use johann possess bog-whelp-1")
    assert not of(Damaged, g.play("move hellboy jetty"))
    assert "end" in g.legal()


def test_fight_deals_the_score_less_resilience_and_damage_adds_up(table):
    g = table(hellboy="nave", abe="altar", d=["nave"])
    assert not of(Damaged, roll(g, "fight hellboy drowned-butler-1", 1, 1, 0, PLUS_ONE))
    assert not of(Died, roll(g, "fight hellboy drowned-butler-1", 3, 3, 0, PLUS_ONE))
    assert of(Died, roll(g, "fight hellboy drowned-butler-1", 1, 1, 1, PLUS_ONE))


def test_fight_needs_the_same_area_and_shoot_another_in_sight(table):
    g = table(hellboy="altar", abe="nave", a=["nave", "west-gallery", "east-gallery"])
    assert refusal(g, "fight hellboy bog-whelp-1") == "Fight needs an enemy in the same area"
    assert [c.target for c in g.legal() if c.startswith("shoot abe")] == ["bog-whelp-2"]
    assert "in sight" in refusal(g, "shoot hellboy bog-whelp-2")


def test_a_shot_is_downgraded_by_others_near_the_target_and_enemies_near_the_shooter(table):
    g = table(hellboy="altar", abe="nave", a=["altar", "altar", "nave"])
    assert dice(g, "shoot abe bog-whelp-1") == "orange orange orange"


def test_a_skull_empties_the_gun_until_it_is_reloaded(table):
    g = table(hellboy="nave", abe="porch", d=["altar"])
    events = roll(g, "shoot hellboy drowned-butler-1", 1, 1, 1, SKULL)
    assert of(Damaged, events)[0].amount == 2 + 2 - 3  # The Hand Cannon adds 2.
    assert refusal(g, "shoot hellboy drowned-butler-1") == "Hellboy must reload first"
    g.play("reload hellboy")
    assert "shoot hellboy drowned-butler-1 with=hand-cannon" in g.legal()


@pytest.mark.parametrize(("die", "effect", "gained"), [(0, 2, 0), (1, 2, 1), (3, 2, 1), (3, 3, 2)])
def test_examining_gives_1_information_at_3_and_2_at_6(table, die, effect, gained):
    g = table(johann="nave", abe="porch", tokens={"clue": ["nave"]})
    roll(g, "examine johann", die, 0, 0, effect)
    assert g.state.information == gained
    assert g.state.tokens["clue"] == (() if gained else ("nave",))


def test_enemies_downgrade_examining(table):
    g = table(johann="nave", abe="porch", a=["nave"] * 2, tokens={"clue": ["nave"]})
    assert dice(g, "examine johann") == "red orange orange"
    assert refusal(g, "examine abe") == "there is no clue in Porch"


def test_reaching_an_insight_marker_gains_insight(table):
    g = table(johann="nave", abe="porch", tokens={"clue": ["nave"]})
    g.edit("set case information 2")
    assert InsightGained(1) in roll(g, "examine johann", 3, 3, 3, PLUS_ONE)


@pytest.mark.parametrize(("team", "whelps"), [(2, 2), (3, 3), (4, 4)])
def test_exploring_resolves_an_encounter_scaled_by_the_team(table, team, whelps):
    places = dict.fromkeys(["hellboy", "abe", "liz", "johann"][:team], "porch")
    g = table(**places, closed=["great-hall"])
    stack_deck(g, "encounter", "the-nest")
    assert CardDrawn("encounters", "the-nest") in g.play("explore hellboy great-hall")
    assert len(areas(g, "bog-whelp")) == whelps
    assert {*areas(g, "bog-whelp"), *g.state.tokens["clue"]} <= set(
        g.state.defs.layout.rooms["great-hall"]
    )
    assert not g.can_undo


def test_a_room_is_explored_only_from_its_door(table):
    g = table(hellboy="jetty", abe="west-gallery", closed=["great-hall"])
    assert refusal(g, "explore hellboy great-hall") == "Jetty has no door to Great Hall"
    assert refusal(g, "explore abe chapel") == "Chapel is already explored"
    assert 'no room "crypt"' in refusal(g, "explore abe crypt")


def test_furniture_is_thrown_once(table):
    g = table(hellboy="nave", abe="porch", d=["altar"], tokens={"furniture": ["nave"]})
    events = roll(g, "throw hellboy drowned-butler-1", 1, 1, 1, PLUS_ONE)
    assert of(Damaged, events)[0].amount == 4 + 2 - 3
    assert refusal(g, "throw hellboy drowned-butler-1") == "there is no furniture in Nave"


@pytest.mark.parametrize("token", ["swarm", "inferno"])
def test_clearing_needs_an_area_with_no_enemy(table, token):
    g = table(hellboy="nave", abe="porch", a=["nave"], tokens={token: ["nave", "porch"]})
    assert "with an enemy" in refusal(g, f"clear hellboy {token}")
    g.play(f"clear abe {token}")
    assert g.state.tokens[token] == ("nave",)


def test_trading_passes_an_item_within_the_area(table):
    g = table(hellboy="nave", abe="nave", liz="altar")
    assert "same area" in refusal(g, "trade hellboy liz hand-cannon")
    g.play("trade hellboy abe hand-cannon")
    assert g.state.agents["abe"].carries == ("service-pistol", "hand-cannon")
    assert g.state.agents["hellboy"].carries == ()


def test_a_one_use_item_is_used_up(table):
    g = table()
    g.state.agents["abe"].carries += ("field-dressing",)
    g.edit("set abe life 5")
    g.play("use abe field-dressing")
    assert g.state.endurance(g.state.agents["abe"]) == 9
    assert "no action or item" in refusal(g, "use abe field-dressing")


def test_the_big_right_hook_costs_two_adds_three_and_hurls_the_target_stunned(table):
    g = table(hellboy="nave", abe="porch", d=["nave"])
    events = roll(g, "use hellboy big-right-hook drowned-butler-1", 1, 0, 0, PLUS_ONE)
    assert of(Damaged, events)[0].amount == 2 + 3 - 3
    assert {command.area for command in g.legal()} == {"altar", "reading-bay", "west-gallery"}
    g.play("choose altar")
    assert g.state.agents["hellboy"].cubes == 1
    assert Recovered("drowned-butler-1") in next_round(g)
    assert areas(g, "drowned-butler") == ["altar"]


def test_the_harpoon_drags_a_minion_in(table):
    g = table(hellboy="porch", abe="nave", d=["altar"])
    roll(g, "use abe harpoon drowned-butler-1", 0, 0, 0, PLUS_ONE)
    assert areas(g, "drowned-butler") == ["nave"]
    assert g.state.enemies["drowned-butler-1"].stunned


def test_abes_badge_returns_a_cube_once_a_round(table):
    g = table(hellboy="porch", abe="nave", tokens={"clue": ["nave"]})
    left = []
    for _ in range(2):
        roll(g, "examine abe", 0, 0, 0, BADGE)
        left.append(g.state.agents["abe"].cubes)
    next_round(g)
    roll(g, "examine abe", 0, 0, 0, BADGE)
    assert [*left, g.state.agents["abe"].cubes] == [3, 2, 3]


def test_a_badge_in_defence_powers_nothing(table):
    g = table(hellboy="porch", abe="nave", a=["nave"])
    g.play("end")
    g.rig([2, 2, 2, BADGE])
    g.play("roll")
    assert g.state.agents["abe"].cubes == 3


def test_fire_strikes_a_whole_area_and_grows_until_it_starts_infernos(table):
    g = table(liz="nave", abe="porch", d=["altar", "altar"])
    events = roll(g, "use liz fire altar", 1, 0, 0, PLUS_TWO)
    assert [e.model for e in of(Damaged, events)] == ["drowned-butler-1", "drowned-butler-2"]
    assert dice(g, "use liz fire altar") == "red orange orange"
    roll(g, "use liz fire altar", 0, 0, 0, SKULL)
    assert g.state.tokens["inferno"] == ()
    roll(g, "use liz fire altar", 0, 0, 0, SKULL)
    assert g.state.tokens["inferno"] == ("altar",)


def test_johann_spends_ectoplasm_to_stun_or_remove_a_minion(table):
    g = table(johann="nave", abe="porch", d=["altar"], a=["nave"])
    g.play("use johann possess bog-whelp-1")
    assert "already stunned" in refusal(g, "use johann possess bog-whelp-1")
    assert refusal(g, "use johann cast-out drowned-butler-1") == "Cast Out costs 3 Ectoplasm"
    next_round(g)
    assert of(Died, g.play("use johann cast-out drowned-butler-1"))
    assert g.state.agents["johann"].track == 0


def test_a_boss_cannot_be_possessed_stunned_or_hurled(table):
    g = table(hellboy="porch", johann="porch", doom=["counting-fingers"])
    next_round(g)
    g.edit("place baba-yaga porch")
    assert refusal(g, "use johann cast-out baba-yaga") == "Cast Out does not work on a boss"
    roll(g, "use hellboy big-right-hook baba-yaga", 0, 0, 0, PLUS_ONE)
    boss = g.state.enemies["baba-yaga"]
    assert (boss.area, boss.stunned, boss.damage) == ("porch", False, 1)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "no command was given"),
        ("mvoe abe jetty", 'did you mean "move"?'),
        ("move abbe jetty", 'did you mean "abe"?'),
        ("move abe jety", 'did you mean "jetty"?'),
        ("move abe", "say which"),
        ("move abe jetty now", "that is written: move MODEL AREA"),
        ("fight liz bog-whelp-1", 'no agent in the team "liz"'),
        ("fight abe ghost", 'no enemy or area "ghost"'),
        ("use abe fire porch", 'no action or item "fire"'),
        ("reload abe service-pistol", "needs no reloading"),
        ("interact abe chapel-bell", "not on the board"),
        ("take-time", "not possible now"),
    ],
)
def test_an_illegal_command_explains_itself(table, typed, reason):
    assert reason in refusal(table(), typed)


def test_commands_may_be_typed_loosely(table):
    g = table()
    g.play("  Move  Abe  Hall_West ")
    assert g.history[-1].command == "move abe hall-west"
