"""The Cursed Mirrors: its set-up, each special rule, and both endings."""

import pytest

import game
from tests.conan.language.staging import assert_sound

KUSHITES = ["afari", "ghayoor", "shafiah", "shubba"]
TOWER, RUIN, VAULT = "9", "22", "26"
PLACES = {
    "heroes.belit.at": 16,
    "heroes.hadrathus.at": 29,
    "allies.corsairs.at": [16, 26, 23, 13, 9],
    "objects": [{"item": "mirror", "at": area} for area in (TOWER, RUIN, VAULT)],
}
"""The placements are ours, and move as the scenario is balanced. These stay."""


@pytest.fixture
def t(shipped):
    return shipped("cursed-mirrors", **PLACES)


def standing(t):
    return [area for area, _ in t.floor]


def enthral(t, *guards):
    return t.activate("event").play(*(f"command {guard}" for guard in guards)).settle()


def test_it_is_set_up_as_printed(t):
    assert (t.game.seat, t.view["turns"], t.view["river"]) == ("overlord", 7, [*KUSHITES, "event"])
    assert t.view["overlord"] | {"reserve": 10, "fatigue": 0, "recovery": 3} == t.view["overlord"]
    assert [t[kushite]["life"] for kushite in KUSHITES] == [5] * 4
    spells = [spell.id for spell in t.game.rules.defs.sheets["shubba"].spells]
    assert spells == ["energy-drain", "mind-control", "teleportation"]
    assert [(t[hero]["carries"], t[hero]["fatigue"]) for hero in ("belit", "hadrathus")] == [
        (["halberd"], 3),
        (["sword"], 3),
    ]
    assert t["hadrathus"]["spells"] == ["borne-by-the-wind", "sets-possession", "lightning-storm"]
    assert sum(model.startswith("corsairs") for model in t.view["models"]) == 5
    assert (standing(t), t.view["chests"], t.view["doors"]) == ([TOWER, RUIN, VAULT], [], {})


def test_the_reference_credits_its_rules_and_marks_our_rulings(t):
    entries = {e.name: e for e in t.game.rules.reference() if e.section == "Scenario"}
    assert {entry.source for entry in entries.values()} == {"fan"}
    assert ("Crowd Control" in entries, "Precision" in entries["The mirrors"].ruling) == (
        True,
        True,
    )


@pytest.mark.parametrize("kushite", KUSHITES)
def test_any_kushite_shatters_a_mirror_with_a_2(t, kushite):
    t.edit(f"place {kushite} {RUIN}").activate(kushite)
    t.refuses(f"melee {kushite} mirror-1", "from here")
    assert standing(t.do(f"melee {kushite} mirror-2", dice=[1, 1])) == [TOWER, VAULT]


def test_lesser_blows_do_not_add_up_even_with_precision_strike(t):
    for kushite in ("afari", "ghayoor"):
        t.edit(f"place {kushite} {RUIN}").activate(kushite)
        assert "precision-strike" in t[kushite]["skills"]
        t.do(f"melee {kushite} mirror-2", "end", dice=[1, 0])
    assert (len(standing(t)), t.view["battered"]) == (3, {})


def test_a_guard_may_sacrifice_itself_for_a_mirror(t, tmp_path):
    t.edit(f"place afari {RUIN}", f"place ghayoor {RUIN}", f"place corsairs-1 {RUIN}")
    assert t.activate("afari").play("melee afari mirror-2").legal == [
        "accept",
        "sacrifice corsairs-1",
    ]
    assert_sound(t, tmp_path)
    t.do("sacrifice corsairs-1", dice=[2, 2])
    assert (t["corsairs-1"]["absence"], len(standing(t))) == ("dead", 3)


def test_nobody_guards_a_mirror(t):
    t.edit(f"place afari {RUIN}", f"place belit {RUIN}").activate("afari")
    t.play("melee afari mirror-2", dice=[1, 1])
    while "accept" in t.legal:
        assert t.game.seat == "overlord"
        t.play("accept")
    assert RUIN not in standing(t)


def test_nothing_else_harms_or_moves_a_mirror(t):
    t.edit(f"place belit {RUIN}", f"place corsairs-1 {RUIN}")
    assert not [c for c in enthral(t, "corsairs-1").legal if "mirror" in c]
    t.next_turn().refuses("take belit mirror-2", "cannot be moved")
    assert not [c for c in t.legal if "mirror" in c]
    t.do(f"cast hadrathus lightning-storm {RUIN}", dice=[2, 2])
    assert (t["corsairs-1"]["absence"], len(standing(t))) == ("dead", 3)


def test_a_mirror_does_not_hinder(t):
    t.edit(f"place afari {RUIN}").activate("afari")
    assert t.do("move afari 23")["afari"]["free_movement"] == 1


def test_crowd_control_plays_two_guards_like_one_tile(t, tmp_path):
    t.edit("place corsairs-2 15", "place corsairs-3 16")
    t.activate("event").play("command corsairs-1", "command corsairs-2")
    assert {command.split()[1] for command in t.legal[1:]} == {"corsairs-1", "corsairs-2"}
    assert_sound(t, tmp_path)
    t.play("melee corsairs-1 corsairs-3").do("accept", dice=[2])
    assert (t["corsairs-3"]["absence"], t["corsairs-2"]["free_movement"]) == ("dead", 0)
    assert t.do("move corsairs-2 16").spent("overlord") == 1


def test_an_enthralled_guard_is_hindered_by_the_heroes(t):
    enthral(t, "corsairs-1").do("move corsairs-1 15")
    assert (t["corsairs-1"]["side"], t["corsairs-1"]["free_movement"]) == ("overlord", 1)


def test_an_enthralled_guard_keeps_to_the_wall_and_then_obeys_belit_again(t):
    enthral(t, "corsairs-4").refuses("move corsairs-4 18 via=parapet", "cannot be made to leap")
    t.next_turn().do("lead belit corsairs-4")
    assert [c for c in t.legal if c.startswith("move corsairs-4 18")]


def test_play_goes_on_without_heroes(t):
    t.edit("set belit life 0").settle().edit("set hadrathus life 0")
    assert (t.game.outcome, t["corsairs-1"]["area"]) == (None, None)
    while not t.game.outcome:
        t.do("end")
    assert (t.game.outcome.winner, t.view["turn"]) == ("heroes", 7)


def test_the_overlords_bot_walks_to_a_mirror_and_strikes_it(t):
    t.edit("place afari 23", "place corsairs-3 15").activate("afari")
    bot = game.bot("veteran")
    for _ in range(2):
        t.play(bot.choose(t.game))
    assert t.game.history[-1].command == "melee afari mirror-2"


def raid(t, *turns):
    """The Overlord plays each list of commands as a turn, and the heroes look on."""
    for commands in turns:
        for command in commands:
            if command in KUSHITES:
                t.activate(command)
            else:
                t.do(command, dice=[1, 1] if command.startswith("melee") else None)
        if not t.game.outcome:
            t.next_turn("cautious").do("end")
    return t


def jump(area, gems):
    return ["shubba", f"cast shubba teleportation {area} gems={gems}"]


TWO_MIRRORS = (
    [*jump(VAULT, 2), "melee shubba mirror-3"],
    [],
    [*jump(RUIN, 3), "melee shubba mirror-2"],
)


def test_the_overlord_wins_with_the_third_mirror(t):
    assert raid(t, *TWO_MIRRORS).game.outcome is None
    raid(t, [], [], [*jump(TOWER, 3), "melee shubba mirror-1"])
    assert t.game.outcome.winner == "overlord"


def test_the_heroes_win_if_one_mirror_outlasts_turn_7(t):
    assert raid(t, *TWO_MIRRORS, [], [], []).game.outcome is None
    assert (raid(t, []).game.outcome.winner, standing(t)) == ("heroes", [TOWER])
