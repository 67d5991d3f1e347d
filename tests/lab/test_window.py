"""The lab as a designer uses it."""

import pygame
import pytest

import game
from game.lab import Workers, simulate
from game.ui.lab import LabScene, balance_dialog, open_sandbox
from tests.lab.conftest import RANDOM, SCENARIO, until
from tests.lab.test_balancing import Odds, by_thaks_life
from tests.ui.driver import Driver


@pytest.fixture
def d():
    with Driver((960, 540)) as driver:
        yield driver


@pytest.fixture
def open_lab(d, design):
    """Its games are played in a thread, which starts sooner than a process."""

    def opened(scenario=design.path, games=12):
        return d.open(LabScene(d.app, scenario, RANDOM, games, workers=Workers()))

    return opened


def wait(d, condition):
    def met():
        d.ui.now += 1
        d.scene.update(1)
        return condition()

    until(met)
    d.settle()


def finish(d, lab):
    wait(d, lambda: not lab.playtest.running)
    wait(d, lambda: lab.shown.played == lab.run_bar.games)
    return lab


def test_saving_the_file_replays_the_same_seeds_beside_the_last_result(d, design):
    lab = finish(d, d.open(LabScene(d.app, design.path, RANDOM, games=12, jobs=1)))
    first = lab.shown.results
    design.edit("victory:\n", "victory:\n  out-of-time: heroes\n")
    wait(d, lambda: lab.shown.results is not first)
    second = finish(d, lab).shown.results
    assert second.rows == simulate(design.batch(12)).rows
    assert [row.seed for row in second.rows] == [row.seed for row in first.rows]
    gained = round(100 * (second.count("heroes") - first.count("heroes")) / 12)
    assert d.tip("shift:heroes").title == f"Heroes: +{gained} points"
    assert "95% interval" in d.tip("shift:heroes").text
    assert d.tip("changes").text == "victory.out-of-time heroes"


def test_swapping_two_lines_plays_again(d, design, open_lab):
    heroes, overlord = "  heroes: {turn: 2}\n", "  overlord: {turn: 2}\n"
    design.edit(SCENARIO.partition("victory:\n")[2], heroes + overlord)
    lab = finish(d, open_lab(games=3))
    design.edit(heroes + overlord, overlord + heroes)
    wait(d, lambda: lab.shown.comparison)
    assert [row.result for row in finish(d, lab).shown.results.rows] == ["overlord"] * 3
    assert d.tip("changes").text == "the order of some lines"


def test_a_run_that_a_save_cut_short_is_finished_for_the_comparison(d, design, open_lab):
    lab = finish(d, open_lab(games=10))
    lab.run_bar.games = 14
    design.edit("turns: 4", "turns: 1")
    wait(d, lambda: lab.shown.comparison)
    assert finish(d, lab).shown.comparison.pairs == 14
    wins = lab.shown.wins
    assert lab.baseline.before(wins, wins.bars[1]).detail.count("of 14 games") == 1


def test_a_broken_file_shows_its_errors_and_keeps_the_last_good_version(d, design, open_lab):
    lab = finish(d, open_lab())
    good = lab.shown.results
    design.edit("at: gate", "at: gaet")
    wait(d, lambda: lab.draft.problems)
    assert "problems" in d.names()
    assert [(p.line, "gaet" in p.message) for p in lab.draft.problems] == [(8, True)]
    assert lab.shown.results is good
    design.edit("at: gaet", "at: gate")
    wait(d, lambda: not lab.draft.problems)
    assert "problems" not in d.names()
    assert lab.shown.results is good


def test_a_file_that_is_broken_from_the_start_is_played_once_mended(d, design, open_lab):
    design.edit("ford.tmx", "[ford.tmx")
    lab = open_lab()
    assert "problems" in d.names()
    design.edit("[ford.tmx", "ford.tmx")
    wait(d, lambda: lab.shown and lab.shown.played)


def test_cancel_keeps_the_games_so_far_and_resume_goes_on(d, open_lab):
    lab = open_lab(games=100_000)
    wait(d, lambda: lab.shown.played)
    d.click("cancel")
    kept = list(lab.shown.results.rows)
    assert not lab.playtest.running
    d.click("resume")
    wait(d, lambda: lab.shown.played > len(kept))
    assert lab.shown.results.rows[: len(kept)] == kept


def test_every_tab_and_heat_map_can_be_shown(d, open_lab):
    lab = finish(d, open_lab())
    for name in d.names("tab:") + d.names("measure:") + d.names("side:") + d.names("winner:"):
        d.click(name)
    assert (lab.heat.map.measure, lab.heat.side, lab.heat.winner) == ("deaths", *["overlord"] * 2)
    for key in ("f2", "f3", "f4", "v"):
        d.key(key)
    d.hover("area:yard")
    assert len(lab.overlays.shown) == 4


def test_a_bar_leads_to_a_game_that_can_be_taken_over(d, open_lab):
    lab = finish(d, open_lab())
    d.click("bar:Who wins:Overlord")
    watched = d.scene.replayed
    assert watched.outcome.winner == "overlord"
    d.click("another")
    assert d.scene.replayed.seed != watched.seed
    d.click("turn-on")
    history = list(d.scene.session.game.history)
    d.click("take-over")
    d.click("take:overlord")
    assert d.scene.session.players == {"heroes": "random", "overlord": "human"}
    assert d.scene.session.game.history[: len(history)] == history
    assert lab.shown.played == 12


def test_an_area_leads_to_the_moment_that_somebody_enters_it(d, open_lab):
    finish(d, open_lab())
    d.click("side:heroes")
    d.click("area:north-hut")
    assert d.scene.session.game.view("heroes")["models"]["conan"]["area"] == "north-hut"


def test_a_rules_bar_leads_to_the_moment_that_it_runs(d, design, open_lab):
    rule = "{name: Dusk, when: {turn-starts: overlord}, do: {say: Night falls}}"
    design.edit("exits:", f"rules: {rule}\nexits:")
    finish(d, open_lab())
    d.click("tab:Use")
    d.click("bar:Rules:Dusk")
    assert d.scene.session.game.seat == "overlord"


@pytest.fixture
def suggesting(d, design, monkeypatch):
    """A lab whose games the heroes win only if Thak is weak, with its suggestions on show."""
    monkeypatch.setattr(balance_dialog, "USUAL_BUDGET", 400)

    def opened(scenario=design.path):
        design.edit("life: 6", "life: 40")
        lab = finish(d, d.open(LabScene(d.app, scenario, RANDOM, 12, workers=Odds(by_thaks_life))))
        d.click("balance")
        wait(d, lambda: d.scene.search.is_done)
        return lab

    return opened


def test_a_suggestion_is_applied_to_the_file_played_and_undone(d, design, suggesting):
    lab = suggesting()
    life = d.scene.search.suggestions[0].changes["overlord.river.1.life"]
    d.click("apply:0")
    assert design.text == SCENARIO.replace("life: 6", f"life: {life}")
    assert finish(d, lab).shown.changes == [f"overlord.river.thak.life 40 → {life}"]
    d.key("ctrl+z")
    d.key("escape")
    d.click("cancel")
    d.click("save")
    assert (d.scene, design.text) == (lab, SCENARIO.replace("life: 6", "life: 40"))


def test_suggestions_are_kept_until_the_question_changes(d, suggesting):
    suggesting()
    found = d.scene.search
    d.click("cancel")
    d.click("balance")
    assert d.scene.search is found
    d.click("target:0.3")
    assert d.scene.search.target == 0.3


def test_a_layout_is_picked_and_the_editors_changes_are_played(d, design, open_lab):
    design.edit("victory:", "layouts: {short: {changes: {turns: 2}}}\nvictory:")
    lab = finish(d, open_lab(games=2))
    d.click("layout")
    d.click("layout:short")
    assert finish(d, lab).shown.results.rules.about.turns == 2
    d.click("edit")
    lab.draft.edit("turns", 3)
    d.key("escape")
    assert finish(d, lab).shown.results.rules.about.turns == 3


def test_a_step_leads_to_the_turn_on_which_it_is_reached(d, open_lab):
    lab = finish(d, open_lab())
    steps = [step for clause in lab.shown.explanation.clauses for step in clause.steps]
    step = max(steps, key=lambda step: step.games)
    d.click(f"step:{step.id[0]}:{step.label}")
    assert d.scene.session.game.state.turn == step.usual_turn


def test_another_file_is_replaced_only_after_a_second_question(d, design, open_lab):
    other = design.path.with_name("other.csv")
    other.write_text("mine")
    finish(d, open_lab(games=1))
    for answer, is_kept in (("cancel", True), ("confirm", False)):
        d.click("export")
        d.post(pygame.KEYDOWN, key=pygame.K_2, mod=0, unicode="2")
        d.type("2")
        assert d.scene.typed == "ford.csv"
        d.type("other")
        d.key("return")
        d.click(answer)
        assert (other.read_text(encoding="utf-8") == "mine") == is_kept


def test_results_are_exported_beside_the_scenario(d, design, open_lab):
    finish(d, open_lab())
    for kind in ("report", "spreadsheet"):
        d.click("export")
        d.click(kind)
        d.click("ok")
    assert "The Ford" in design.path.with_suffix(".html").read_text(encoding="utf-8")
    sheet = design.path.with_suffix(".csv").read_text(encoding="utf-8")
    assert (sheet[0], len(sheet.splitlines())) == ("\ufeff", 13)
    d.click("export")
    d.click("spreadsheet")
    d.type("Aux.2")
    assert "Windows" in d.spot("ok").refusal


@pytest.fixture
def bent(d, design):
    g = game.new(design.path, seed=1)
    g.play("stance conan aggressive")
    open_sandbox(d.app, g, {"heroes": "human", "overlord": "random"})
    d.settle()
    return g


def test_the_sandbox_moves_things_sets_gems_and_forces_dice(d, bent):
    d.drag("token:conan", "area:ford")
    d.drag("token:chest/yard", "area:gate")
    d.click("less:overlord reserve")
    d.click("more:thak life")
    assert d.toasts == ["6 is the most"]
    d.click("force:3")
    d.click("force:1")
    d.click("play-on")
    view = bent.view("overlord")
    assert (view["models"]["conan"]["area"], view["overlord"]["reserve"]) == ("ford", 3)
    assert bent.state.chests == ("gate",)
    d.scene.play("melee conan thak gems=2")
    assert next(step.rolled for step in bent.history if step.rolled)[:2] == (3, 1)
    bent.verify()


def test_the_sandbox_brings_back_the_dead_and_undoes(d, bent):
    d.click("less:guards-1 life")
    d.click("recall")
    d.click("recall:guards-1")
    d.click("area:cell")
    assert bent.view("heroes")["models"]["guards-1"]["area"] == "cell"
    d.drag("token:chest/yard", "area:gate")
    d.click("unbend")
    d.click("unbend")
    assert (bent.state.chests, bent.view("heroes")["models"]["guards-1"]["area"]) == (
        ("yard",),
        None,
    )


def test_a_face_that_the_die_lacks_is_refused_once(d, bent):
    d.drag("token:conan", "area:ford")
    d.click("play-on")
    bent.rig([9])
    d.scene.play("melee conan thak gems=1")
    assert "Cannot rig a 9" in d.toasts[-1]
    assert d.scene.forced == ()


def test_the_sandbox_bends_a_case(d):
    g = game.new("drowned-manor", seed=1)
    open_sandbox(d.app, g, {"heroes": "human"})
    d.settle()
    doom = g.state.doom
    d.click("more:case doom")
    assert g.state.doom == doom + 1
