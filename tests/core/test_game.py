import copy
import pickle

import pytest

import game
from game.core.game import CHECKPOINT_STEPS, ReplayMismatch, Step
from tests.conan.table import Table, scenario, write


@pytest.fixture
def t(tmp_path):
    data = scenario(conan={"at": "porch", "carries": "sword"}, thak="square")
    return Table(game.new(write(tmp_path, data), seed=3)).stances()


def test_undo_and_redo_step_through_free_choices(t):
    before = t.view
    after = t.play("drop conan sword", "move conan alley").view
    t.game.undo()
    t.game.undo()
    assert t.view == before
    t.game.redo()
    t.game.redo()
    assert (t.view, t.game.can_redo) == (after, False)


def test_a_new_command_forgets_what_was_undone(t):
    t.play("drop conan sword").game.undo()
    assert not t.play("move conan alley").game.can_redo


def test_undo_stops_at_a_roll_and_at_the_other_sides_decision(t):
    t.play("move conan square", "melee conan thak gems=1")
    assert not t.game.can_undo
    with pytest.raises(game.IllegalCommand):
        t.game.undo()
    t.settle().play("end", "activate 1").game.undo()
    assert (t.game.seat, t.game.can_undo) == ("overlord", False)


def test_undo_does_not_change_the_dice_to_come(t):
    twin = Table(t.game.copy())
    t.play("move conan alley").game.undo()
    attack = ("move conan square", "melee conan thak gems=5 with=sword")
    assert t.play(*attack).last("Rolled") == twin.play(*attack).last("Rolled")


def test_a_copy_in_the_middle_of_an_attack_goes_its_own_way(t):
    t.play("move conan square", "melee conan thak gems=3 with=sword", dice=[3, 3, 0, 0])
    before, twin = t.view, Table(t.game.copy())
    assert twin.play("reroll 3", dice=[3]).settle()["thak"]["area"] is None
    assert t.view == before
    assert t.settle()["thak"]["life"] == 1


@pytest.mark.parametrize("copied", [copy.copy, copy.deepcopy])
def test_the_standard_librarys_copies_are_independent_too(t, copied):
    copied(t.game).play("move conan alley")
    assert (t["conan"]["area"], len(t.game.history)) == ("porch", 1)


def test_a_game_prints_as_its_position(t):
    assert repr(t.game).endswith("seed 3, turn 1: heroes to decide>")


def test_a_save_in_the_middle_of_an_attack_plays_on_the_same(t, tmp_path):
    t.play("move conan square", "melee conan thak gems=3 with=sword", "accept")
    t.game.save(tmp_path / "save.json")
    loaded = game.load(tmp_path / "save.json")
    assert loaded.seat == "overlord"
    assert loaded.play("guard gems=4") == t.game.play("guard gems=4")


def test_a_rig_replaces_the_last_and_runs_out(t):
    t.game.rig([1, 1, 1])
    t.play("move conan square", "melee conan thak gems=2", dice=[3])
    assert t.last("Rolled").faces[0] == 3
    assert t.game.state.chance.rigged == ()


def test_rigging_a_face_that_the_die_lacks_changes_nothing(t):
    t.play("move conan square", dice=[3, 3])
    t.refuses("melee conan thak gems=1 with=sword", "cannot rig a 3")


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("", "no command"),
        ("mvoe conan alley", 'did you mean "move"'),
        ("move conan", "move MODEL AREA"),
        ("melee conan thak gems=lots", "not a number"),
        ("melee conan thak gems=0", "at least 1 gem"),
        ("melee conan thak gem=1", 'did you mean "gems"'),
        ("activate 1", "heroes' decision"),
        ("reroll 0", "counts from 1"),
        ("move thak porch", "no hero"),
    ],
)
def test_a_bad_command_explains_itself(t, command, reason):
    t.refuses(command, reason)


def test_notation_may_be_typed_loosely(t):
    t.play("  Move Conan SQUARE via=open ", "melee conan thak with=Sword")
    assert [step.command for step in t.game.history[-2:]] == [
        "move conan square",
        "melee conan thak gems=1 with=sword",
    ]


def test_sandbox_edits_replay_and_undo(t):
    t.edit("place conan field", "set overlord reserve 2").game.verify()
    t.game.undo()
    assert (t["conan"]["area"], t.view["overlord"]["reserve"]) == ("field", 8)


def test_a_history_that_no_longer_replays_says_where(t):
    t.play("move conan alley").game.history[1] = Step("heroes", "move conan field")
    with pytest.raises(ReplayMismatch, match="step 2") as caught:
        t.game.verify()
    from_a_worker = pickle.loads(pickle.dumps(caught.value))
    assert (from_a_worker.number, str(from_a_worker)) == (2, str(caught.value))


def wander(t, steps):
    """Steps that can all be undone, each to another position. Returns the view after each."""
    views = [t.view]
    for step in range(steps):
        place, reserve = f"place conan {('alley', 'pond')[step % 4 // 2]}", step // 2 % 9
        views.append(t.edit(f"set overlord reserve {reserve}" if step % 2 else place).view)
    return views


@pytest.mark.parametrize("how", ["played", "copied", "loaded"])
def test_a_long_game_is_undone_and_redone_step_by_step(t, how, tmp_path):
    views, steps = wander(t, 2 * CHECKPOINT_STEPS + 3), list(t.game.history)
    t.game.save(tmp_path / "save.json")
    g = {"played": t.game, "copied": t.game.copy(), "loaded": game.load(tmp_path / "save.json")}[
        how
    ]
    for view in reversed(views[:-1]):
        g.undo()
        assert g.view("heroes") == view
    assert g.history == steps[:1]
    while g.can_redo:
        g.redo()
    assert (g.view("heroes"), g.history) == (views[-1], steps)


def test_an_undo_replays_only_the_last_few_steps(t, monkeypatch):
    wander(t, 4 * CHECKPOINT_STEPS + 3)
    repeated, repeat = [], game.Game.repeat
    monkeypatch.setattr(game.Game, "repeat", lambda g, step: repeated.append(repeat(g, step)))
    t.game.undo()
    assert 0 < len(repeated) < CHECKPOINT_STEPS


def test_any_moment_of_a_long_game_can_be_played_on_from(t):
    views, steps = wander(t, 2 * CHECKPOINT_STEPS), list(t.game.history)
    for count in (1, CHECKPOINT_STEPS - 1, CHECKPOINT_STEPS, CHECKPOINT_STEPS + 1, len(steps)):
        then = t.game.at(count)
        assert then.view("heroes") == views[count - 1]
        then.play("drop conan sword")
        history = then.history
        then.play("end")
        assert history == [*steps[:count], *then.last_steps(2)]
        then.verify()
    assert (t.view, t.game.history) == (views[-1], steps)
