"""Scenarios built in the window play like the files that were written by hand."""

import random

import game
from game import library
from game.ui.play.play_scene import PlayScene
from tests.lab.conftest import SCENARIO


def played(scenario, seed, steps=60):
    """All that can be done and all that happens, in a game of random commands."""
    match, chance, story = game.new(scenario, seed), random.Random(seed), []
    while len(story) < steps and (legal := match.legal()):
        moves = [command for command in legal if command.startswith("move")]
        story.append((legal, match.play(chance.choice([*legal, *moves * 9]))))
    return story


def test_yaras_trap_is_built_from_an_empty_board(d, home):
    d.start("Yara's Trap", "board:village")
    d.put("sheets.yogah", 27)
    for supply in ("items.halberd", "spells.sets-possession", "spells.mitras-healing"):
        d.put(supply, "token:heroes.0.at")
    for place, (unit, key, *areas) in enumerate([
        ("bossonian-guards", "Blue guards", 16, 23),
        ("bossonian-archers", "archers", 3, 3),
        ("bossonian-guards", "green-guards", 13, 19),
    ]):  # fmt: skip
        d.put(f"units.{unit}", *areas)
        d.answer(f"set:overlord.river.{place}.id", key)
    d.put("units.captain", 24)
    d.put("units.thak", 6)
    d.put("event", 1)
    d.put("reinforcement", 4, 24)
    d.put("chest", 11, 12, 14, 21)
    d.put("exit", 1, 19, 27)
    d.put("items.life-potion", "token:chests.at.0", "token:chests.at.0")
    d.put("items.xuthals-crown", "token:chests.at.0", "token:chests.at.0")
    d.click("page:Overlord")
    d.drag("card:overlord.river.5", "card:overlord.river.4")
    d.click("page:Story")
    d.answer("set:turns", 10)
    d.click("page:More")
    d.click("more:fallen")
    d.answer("add:items", "xuthals-crown")
    d.answer("more:items.xuthals-crown", "extra:items.xuthals-crown.binds-gem", "true")
    d.click("page:Victory")
    d.answer("add:victory.heroes", "fled", "yogah")
    d.answer("more:victory.heroes", "extra:victory.heroes.fled.with", "xuthals-crown")
    d.answer("more:victory.heroes", "extra:victory.heroes.fled.with.1", "xuthals-crown")
    d.answer("verb:victory.overlord.heroes-left", "dead", "yogah")
    d.answer("verb:victory.overlord.dead", "any", "fled", "yogah")
    d.key("ctrl+s")
    d.key("return")

    path = home / "scenarios" / "yaras-trap.yaml"
    built, printed = (game.new(each).rules.defs.scenario for each in (path, "yaras-trap"))
    for part in ("turns", "first", "fallen", "heroes", "overlord", "chests", "exits"):
        assert getattr(built, part) == getattr(printed, part)
    assert d.data["items"]["xuthals-crown"]["binds-gem"] == "true"
    assert list(d.data["victory"].items()) == [
        ("heroes", {"fled": {"hero": "yogah", "with": ["xuthals-crown", "xuthals-crown"]}}),
        ("overlord", {"any": [{"dead": ["yogah"]}, {"fled": "yogah"}]}),
    ]
    assert played(path, 1) == played("yaras-trap", 1)
    assert library.check(path) == library.Report()
    d.click("play")
    assert isinstance(d.app.scenes[-2], PlayScene)


BY_HAND = """
counters:
  alarm: {name: Alarm}
rules:
  - when: {enters: yard, who: heroes}
    do: {add: {alarm: 1}}
  - when: {changes: alarm}
    if: {counter: {alarm: {at-least: 2}}}
    do: {damage: {dice: r r, at: gate}}
"""


def test_a_special_rule_with_a_counter_is_built_from_menus(d, design):
    by_hand = design.path.with_name("by-hand.yaml")
    by_hand.write_text(SCENARIO + BY_HAND)
    d.edit(design.path)
    d.click("page:Rules")
    d.answer("add:rules", "when", "enters", "yard", "add", "Alarm", 1)
    d.answer("set:rules.0.when.who", "heroes")
    d.click("add:rules")
    for choice in ("when", "changes", "alarm", "damage"):
        d.click(f"choice:{choice}")
    for name in ("die:r", "die:r", "ok"):
        d.click(name)
    d.answer("more:rules.1.do.0", "extra:rules.1.do.0.damage.at", "gate")
    d.answer("add:rules.1.if", "counter", "alarm", "at-least", 2)
    d.key("ctrl+s")

    assert design.text.startswith(SCENARIO.partition("\nvictory:")[0])
    story = played(design.path, 3, 80)
    assert story == played(by_hand, 3, 80)
    counts = [e.value for _, events in story for e in events if type(e).__name__ == "Counted"]
    assert counts[:2] == [1, 2]
