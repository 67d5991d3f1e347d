"""Bots find their way through special rules, on either side, with no code for any of them."""

import pytest
import yaml

from tests.ai.playing import play_unopposed

HEROES = {
    "bells in an order that starts afar": """
        tokens: [{id: near, at: market, difficulty: 0, once: false},
                 {id: far, at: slide, difficulty: 0, once: false}]
        counters: {rung: {max: 2}}
        rules:
          - {when: {works: far}, if: {counter: {rung: 0}}, do: {set: {rung: 1}}}
          - when: {works: near}
            do: {if: {counter: {rung: 1}}, set: {rung: 2}, else: {set: {rung: 0}}}
        goal: {counter: {rung: 2}}""",
    "a hard action, three times": """
        counters: {peals: {max: 3}}
        rules: [{action: ring, who: heroes, at: field, difficulty: 2, do: {add: {peals: 1}}}]
        goal: {counter: {peals: 3}}""",
    "a foe that only one weapon hurts": """
        objects: [{item: kris, at: alley}]
        rules:
          - {modify: {armor: 30}, who: captain}
          - {modify: {armor: {set: 0}}, who: captain, if: {attack: {with: kris}}}
        goal: {dead: captain}""",
    "a foe that comes back until its jar is broken": """
        items: {jar: {name: Jar, load: 99, life: 1}}
        objects: [{item: jar, at: porch}]
        rules: [{instead-of: {dies: captain}, if: {not: {dead: jar}}, do: {heal: {amount: 4}}}]
        goal: {dead: captain}""",
    "a foe that heals, and takes one wound from any blow": """
        rules:
          - {modify: {damage: {at-most: 1}}, who: captain}
          - {modify: {power: 6}, who: conan}
          - {when: {turn-starts: overlord}, do: {heal: {who: captain, amount: 9}}}
        goal: {dead: captain}""",
    "an ally behind a wall that must be wrecked": """
        doors: [{id: bars, between: [square, hut], locked: true, sturdy: true}]
        allies: [{id: captive, unit: belits-guards, at: [hut], leader: conan}]
        goal: {stands: {who: captive, at: field}}""",
    "being rid of something": """
        goal: {all: [{stands: field}, {not: {carries: sword}}]}""",
    "holding an area": """
        counters: {held: {max: 2}}
        rules: [{when: {turn-ends: heroes}, if: {stands: field}, do: {add: {held: 1}}}]
        goal: {counter: {held: 2}}""",
    "waiting for a door": """
        doors: [{id: gate, between: [square, hut], locked: true, sturdy: true}]
        rules:
          - {when: {turn-starts: heroes}, if: {turn: 3}, do: {open: gate}}
          - {modify: {wooden-wall: never}, who: heroes}
        goal: {stands: hut}""",
    "two on two plates": """
        second: belit
        goal: {all: [{stands: {who: conan, at: slide}}, {stands: {who: belit, at: porch}}]}""",
    "an action for two": """
        second: belit
        rules: [{action: heave, who: heroes, with: heroes, at: field, do: {win: heroes}}]""",
    "one bearer for scattered things": """
        second: belit
        items: {ruby: {name: Ruby, load: 1}, pearl: {name: Pearl, load: 1}}
        objects: [{item: ruby, at: field}, {item: pearl, at: alley}]
        goal: {fled: {with: [ruby, pearl]}}""",
    "any two of three": """
        items: {ruby: {load: 1}, pearl: {load: 1}, anvil: {load: 99}}
        objects: [{item: anvil, at: market}, {item: ruby, at: field}, {item: pearl, at: alley}]
        goal: {fled: {with: [anvil, ruby, pearl], at-least: 2}}""",
    "a pit on the short way": """
        rules: [{when: {enters: market, who: heroes}, do: {kill: them}}]
        goal: {stands: alley}""",
    "an alarm on the short way": """
        counters: {alarm: {max: 1}}
        rules: [{when: {enters: porch, who: heroes}, do: {set: {alarm: 1}}},
                {when: {enters: market, who: heroes}, do: {say: Nothing stirs.}}]
        goal: {all: [{stands: alley}, {counter: {alarm: 0}}]}""",
    "marking three areas": """
        marks: {fire: {name: Fire}}
        rules: [{action: burn, who: heroes, at: [porch, field, alley], do: {mark: fire}}]
        goal: {compare: {value: {marks: fire}, at-least: 3}}""",
    "an offering that is used up": """
        items: {idol: {load: 1}}
        chests: {at: [alley, field], deck: [idol, dagger]}
        rules: [{action: offer, who: heroes, at: porch, uses-up: idol, do: {win: heroes}}]""",
    "the right option": """
        tokens: [{id: oracle, at: market, difficulty: 0}]
        counters: {wisdom: {max: 1}}
        rules:
          - when: {works: oracle}
            do:
              choose:
                by: heroes
                options: [{name: Gold, do: {give: dagger}}, {name: Truth, do: {add: {wisdom: 1}}}]
        goal: {counter: {wisdom: 1}}""",
    "sparing the wrong lever": """
        tokens: [{id: first, at: market, difficulty: 0}, {id: second, at: slide, difficulty: 0}]
        rules: [{when: {works: first}, do: {remove: second}}]
        goal: {worked: [first, second]}""",
    "an antidote before time runs out": """
        tokens: [{id: spring, at: field, difficulty: 0}]
        rules:
          - {when: {turn-ends: heroes}, if: {turn: 4, not: {worked: spring}}, do: {win: overlord}}
        outlast: true""",
    "an escort out of the gate": """
        second: belit
        allies: [{id: witness, unit: belits-guards, at: [field], life: 2}]
        rules: [{modify: {flees: true}, who: witness}]
        goal: {escaped: witness}""",
    "a counter inside another condition": """
        counters: {seals: 2}
        rules: [{action: break, who: heroes, at: field, do: {add: {seals: -1}}}]
        goal: {not: {counter: {seals: {at-least: 1}}}}""",
    "an exit that is shut to the laden": """
        rules: [{modify: {flees: false}, who: heroes, if: {carries: {item: sword, who: them}}}]
        goal: {fled: conan}""",
    "a thing to make before leaving": """
        items: {blade: {load: 1}}
        rules: [{action: forge, who: heroes, at: field, do: {give: blade}}]
        goal: {fled: {hero: conan, with: blade}}""",
    "a load that takes a girdle": """
        items: {anvil: {load: 13}, girdle: {load: 0, rules: [{modify: {max-load: 3}}]}}
        objects: [{item: anvil, at: field}, {item: girdle, at: alley}]
        goal: {carries: anvil}""",
    "a thing to leave behind in a place": """
        goal: {all: [{lies: {item: sword, at: field}}, {not: {stands: field}}]}""",
    "a far lever that cannot wait": """
        tokens: [{id: near, at: porch, difficulty: 0}, {id: far, at: field, difficulty: 0}]
        rules: [{when: {turn-starts: heroes}, if: {turn: 2}, do: {remove: far}}]
        goal: {worked: [near, far]}""",
    "a foe to shove into a pit": """
        rules:
          - {modify: {damage: {set: 0}}, who: captain}
          - action: shove
            who: heroes
            target: {model: enemies-here}
            do: [{choose: {areas: {next-to: self}}}, {move: {who: them, to: here}}]
          - {when: {enters: market, who: captain}, do: {kill: them}}
        goal: {dead: captain}""",
}
OVERLORD = {
    "a rite in two places": """
        counters: {rites: {max: 2}}
        rules:
          - {action: chant, who: captain, at: alley, once: true, do: {add: {rites: 1}}}
          - {action: pray, who: captain, at: porch, once: true, do: {add: {rites: 1}}}
        goal: {counter: {rites: 2}}""",
    "a thief who gets away": """
        items: {ruby: {load: 1}}
        objects: [{item: ruby, at: alley}]
        rules: [{modify: {manipulates: true, flees: true, max-load: 5}, who: captain}]
        goal: {escaped: {who: captain, with: ruby}}""",
    "a beast that must first be summoned": """
        overlord:
          waiting: [{unit: thak, life: 5, at: [slide]}]
          events: [{name: Rest, do: {recover: 3}}, {name: Summon, do: {add-tile: thak}}]
        goal: {stands: {who: thak, at: alley}}""",
    "three of a pack in one place": """
        pack: [alley, porch, field]
        goal: {compare: {value: {count: {among: hyenas, at: market}}, at-least: 3}}""",
    "killing a captive": """
        allies: [{id: captive, unit: belits-guards, at: [porch], life: 2, leader: conan}]
        goal: {dead: captive}""",
    "an event that needs a model in place": """
        overlord:
          events: [{name: Rest, do: {recover: 1}},
                   {name: Signal, if: {stands: {who: captain, at: alley}}, do: {win: overlord}}]""",
    "a thief who must search the chests": """
        chests: {at: [alley, market], deck: [dagger, kris], difficulty: 1}
        rules: [{modify: {manipulates: true, max-load: 5}, who: captain}]
        goal: {carries: {item: kris, who: captain}}""",
    "a hero who is safe while an idol stands": """
        hero: {at: market, wounds: 9}
        items: {idol: {fixed: true, life: 1}}
        objects: [{item: idol, at: alley}]
        rules: [{modify: {damage: {set: 0}}, who: conan, if: {not: {dead: idol}}}]
        goal: {dead: conan}""",
    "a hero who is safe until he is outnumbered": """
        hero: {at: market, wounds: 9}
        pack: [alley, porch]
        rules:
          - modify: {damage: {set: 0}}
            who: conan
            if: {compare: {value: {count: {among: overlord, within: 0, of: conan}}, less-than: 3}}
        goal: {dead: conan}""",
    "an errand for one tile, while another could strike in vain": """
        hero: {at: field, wounds: 9}
        pack: [nook]
        counters: {howls: {max: 2}}
        overlord: {reserve: 2, recovery: 2}
        rules:
          - {instead-of: {dies: conan}, do: {heal: {amount: 4}}}
          - {action: howl, who: hyenas, at: alley, per-turn: 1, do: {add: {howls: 1}}}
        goal: {any: [{counter: {howls: 2}}, {dead: conan}]}""",
    "an idol that only a blast can break": """
        spells: {kiss-of-death: {dice: r r r r r r}}
        units: {shubba: {melee: ""}}
        caster: {at: porch, spells: kiss-of-death}
        items: {idol: {fixed: true, life: 1, attacks: area}}
        objects: [{item: idol, at: alley}]
        goal: {dead: idol}""",
    "a totem that cannot walk to its place": """
        units: {totems: {move: 0, armor: 2, cost: 1}}
        overlord:
          river: [{unit: captain, life: 5, at: field}, event, {unit: totems, pool: 2}]
          events: [{name: Raise, reinforce: {points: 1, who: totems, beside: captain}}]
        goal: {stands: {who: totems, at: alley}}""",
    "a hero who must be spared": """
        hero: {at: field, wounds: 10}
        loss: {dead: conan}
        items: {idol: {fixed: true, life: 6}}
        objects: [{item: idol, at: field}]
        goal: {dead: idol}""",
    "a rite that costs more than a turn's gems": """
        overlord: {reserve: 0, fatigue: 9, recovery: 2}
        hero: {at: field}
        rules: [{action: summon, who: captain, at: field, cost: 5, do: {win: overlord}}]""",
}


def goal_on(table, text, side):
    more = yaml.safe_load(text)
    other = "overlord" if side == "heroes" else "heroes"
    more["victory"] = {"out-of-time": side if more.pop("outlast", False) else other}
    more["victory"] |= {side: more.pop("goal")} if "goal" in more else {}
    more["victory"] |= {other: more.pop("loss")} if "loss" in more else {}
    more["overlord"] = {"recovery": 4} | more.get("overlord", {})
    cast = {"conan": {"at": "square" if side == "heroes" else "tower", "carries": "sword"}}
    cast["conan"] |= more.pop("hero", {})
    cast |= {more.pop("second"): "market"} if "second" in more else {}
    cast |= {"hyenas": more.pop("pack")} if "pack" in more else {}
    cast |= {"shubba": more.pop("caster")} if "caster" in more else {}
    return table(more | {"turns": 7}, **cast, captain="nook" if side == "heroes" else "field").game


@pytest.mark.parametrize(
    ("side", "name"), [*(("heroes", n) for n in HEROES), *(("overlord", n) for n in OVERLORD)]
)
def test_a_veteran_meets_the_goal_against_a_side_that_does_nothing(table, side, name):
    match = goal_on(table, (HEROES | OVERLORD)[name], side)
    assert all(match.rules.tactics.planned(match.state))
    chosen = play_unopposed(match, side)
    assert match.outcome.winner == side, "; ".join(chosen)


IMPOSSIBLE = {
    "a counter that nothing changes": "{counters: {luck: 0}, goal: {counter: {luck: 1}}}",
    "a foe that nothing hurts": """
        rules: [{modify: {damage: {set: 0}}, who: captain}]
        goal: {dead: captain}""",
    "a load that nobody can lift": """
        items: {anvil: {load: 99}}
        objects: [{item: anvil, at: market}]
        goal: {carries: anvil}""",
    "an area that nobody can enter": """
        marks: {rubble: {at: alley, blocks-entry: true}}
        goal: {stands: alley}""",
}


@pytest.mark.parametrize("name", IMPOSSIBLE)
def test_a_clause_that_nothing_can_meet_has_no_plan(table, name):
    match = goal_on(table, IMPOSSIBLE[name], "heroes")
    assert match.rules.tactics.planned(match.state) == [False]


def test_a_spell_that_no_bot_has_heard_of_is_cast_where_it_helps(table):
    wither = {
        "name": "Unmaking",
        "cost": 1,
        "limit": 1,
        "target": {"model": {"side": "any", "in-sight": True}},
        "do": {"kill": "them"},
    }
    wizard = {"at": "square", "spells": "unmaking"}
    t = table({"spells": {"unmaking": wither}}, hadrathus=wizard, conan="square", thak="market")
    casts = [each for each in play_unopposed(t.game, "heroes") if each.startswith("cast")]
    assert casts == ["cast hadrathus unmaking thak"]
