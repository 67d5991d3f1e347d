"""``check`` warns of whatever can never happen, and of nothing that can."""

import random

import pytest
import yaml

import game
from game import library
from game.script.triggers import RuleRan
from tests.conan.table import board_file
from tests.files.conftest import ROOT

SKIRMISH = """\
game: conan
title: Skirmish
map: board.tmx
turns: 5
heroes: [{hero: belit, at: square, carries: [kris, life-potion]}]
overlord:
  reserve: 8
  recovery: 3
  river: [{unit: captain, life: 3, at: field}, {unit: hyenas, at: [market, market]}]
  waiting: []
exits: [porch]
victory: {heroes: {dead: captain}}
"""
CASE = """\
game: hellboy
title: A Night
map: drowned-manor
team: [hellboy, abe]
start: porch
slots: {a: bog-whelp, b: marsh-wisp, c: fen-hound, d: fen-hound}
doom: 8
case: [{id: begin, name: Begin, goal: Go.}]
confrontation: {lair: black-pool, found: end, late: end}
confrontations: {end: {name: End, boss: sexton}}
"""
SAY = "do: {say: Hi}"
DOOM = "do: {doom: 1}"
WAITING = "overlord: {waiting: {unit: thak, at: hut}}\n"
SEALED = "doors: {between: [alley, porch], id: gate, locked: true}\n"


@pytest.fixture
def check(tmp_path):
    """Of a base scenario with some more lines, whose mappings are merged into its own."""

    def run(base, more):
        data = yaml.safe_load(base)
        for key, value in yaml.safe_load(more).items():
            merges = isinstance(value, dict) and isinstance(data.get(key), dict)
            data[key] = data[key] | value if merges else value
        (tmp_path / "board.tmx").write_text(board_file())
        (tmp_path / "it.yaml").write_text(yaml.safe_dump(data, sort_keys=False))
        return library.check(tmp_path / "it.yaml")

    return run


def rule(text, then=SAY):
    return f"rules: [{{{text}, {then}}}]"


def modifier(text):
    return f"rules: [{{modify: {text}}}]"


def assert_warned(report, words):
    assert not report.problems
    assert len([each for each in report.warnings if words in each.message]) == 1, report.warnings


@pytest.mark.parametrize(
    ("more", "words"),
    [
        (rule("when: {uses: kris}"), 'can never fire: nobody can use "kris"'),
        (rule("when: {takes: sword}"), 'no "sword" ever comes into play'),
        (rule("when: {drops: kris, who: captain}"), "Captain carries nothing"),
        (rule("when: {flees: hyenas}"), "flee"),
        (rule("when: flees") + "\nexits: []", 'there are no "exits"'),
        (rule("when: {flees: belit, at: market}"), "only in area porch"),
        (rule("when: opens-chest"), "there is no chest"),
        (rule("when: works"), "there is no token"),
        (rule("when: {works: urn}") + "\ntokens: {id: urn, at: hut, needs: sword}", '"urn" needs'),
        (rule("when: {works: urn}") + "\ntokens: {id: urn, at: hut, hidden: true}",
         "no rule shows"),
        (SEALED + rule("when: {opens: gate}"), '"gate" is locked'),
        (rule("when: {opens: gate, who: hyenas}") + "\ndoors: {between: [alley, porch], id: gate}",
         "no way to open"),
        (WAITING + rule("when: {activates: thak}"), "no rule adds it to the River"),
        (WAITING + rule("when: {dies: thak}"), 'no "thak" ever comes into play'),
        (WAITING + rule("when: {dies: thak}", "do: {add-tile: thak}"), "can never fire"),
        (rule("when: {changes: alarm}") + "\ncounters: {alarm: 0}", "nothing changes"),
        (rule("when: {enters: crag, who: belit}"), "cannot reach area crag"),
        (rule("when: {enters: hut, at: field}"), "two places"),
        (rule("when: {enters: here}"), '"here" is no area'),
        (rule("when: {setup: false}"), "switches it off"),
        (rule("when: {dies: self}"), '"self" means nobody here'),
        (rule("when: {enters: hut, who: attacker}"), '"attacker" means nobody here'),
        (rule("instead-of: {pays: meele}"), 'did you mean "melee"'),
        (rule("when: enters, if: {attack: melee}"), "no attack in hand"),
        (rule("when: attacked, if: {attack: {with: sword}}"), 'no "sword"'),
        (rule("when: enters, if: {amount: 2}"), '"amount" is always 0'),
        (rule("when: turn-starts, if: {turn: 6}"), "ends with turn 5"),
        (rule("when: setup, if: {turn: 2}"), "set up in turn 1"),
        (rule("when: dies, if: {all: [{turn: 2}, {turn: 3}]}"), "rules out"),
        (rule("when: dies, if: {turn: {at-least: 3, at-most: 2}}"), "no number is"),
        (rule("when: dies, if: {not: {turn: {at-most: 5}}}"), "always so"),
        (rule("when: dies, if: {any: [{turn: 9}, {heroes-left: 2}]}"), "ends with turn 5"),
        (rule("when: dies, if: {counter: {n: 4}}", "do: {add: {n: 1}}")
         + "\ncounters: {n: {max: 3}}",
         "never has such a value"),
        (rule("when: dies, if: {has-skill: flying}"), 'nobody ever has "flying"'),
        (rule("when: dies, if: {has-status: webbed}"), 'nobody ever has "webbed"'),
        (rule("when: turn-starts, if: {has-skill: leadership}"), '"them" means nobody'),
        (rule("when: dies", "do: {if: {turn: 7}, say: Hi}"), '"if" of this step never holds'),
        (rule("when: dies", "do: {if: {turn: 2}}"), "this step does nothing"),
        (rule("when: enters", "do: {kill: attacker}"), '"kill" cannot do what it says'),
        (rule("when: enters", "do: {damage: amount}"), '"amount" is always 0'),
        ("overlord: {river: [{unit: captain, at: hut}, event], events: {if: {turn: 8}, say: Hi}}",
         "this event can never be chosen"),
        (WAITING + "rules: {action: dive, who: thak, during: attacked, do: redirect}",
         "this action can never be taken"),
        (rule("action: ring, who: heroes, with: heroes"), "its only partner"),
        (rule("action: ring, who: heroes, if: {attack: melee}"), "no attack in hand"),
        (rule("action: ring, who: heroes, difficulty: 1, else: {kill: attacker}"), '"attacker"'),
        (rule("when: acts"), "nobody can ever take an action"),
        (rule("when: {acts: ring, who: captain}", f"{SAY}}}, {{action: ring, who: belit, {SAY}"),
         "Captain has no such action"),
        (modifier("{armor: 0}"), "can never matter: it adds nothing"),
        (modifier("{armor: 1}, who: friends"), "belongs to no model"),
        (modifier("{armor: amount}"), '"amount" is always 0'),
        (modifier("{armor: 1}, who: belit, at: crag"), "cannot reach area crag"),
        (modifier("{move: 1}, if: {attack: melee}"), "no attack in hand"),
        (modifier("{recovery: 1}, who: hyenas"), 'only heroes have "recovery"'),
        (modifier("{price: 1}, who: heroes"), "only the Overlord's tiles"),
        (modifier("{door: 1}"), "the board has no door"),
        (modifier("{skills: {remove: flying}}"), 'nobody ever has "flying"'),
        ("items: {kris: {rules: {when: {uses: kris}, do: {say: Hi}}}}", "nobody can use"),
        ("skills: {tough: {rules: {modify: {armor: 1}}}}", 'never apply: nobody ever has "tough"'),
        ("skills: {luck: {name: Luck}}\nunits: {captain: {skills: luck}}", '"luck" does nothing'),
        ("units: {captain: {skills: poison}}", '"poison" does nothing'),
        (modifier("{skills: alchemy}"), '"alchemy" does nothing'),
        (WAITING, '"thak" never comes into play'),
        ("victory: {overlord: {worked: urn}}\ntokens: {id: urn, at: crag}", "cannot happen"),
    ],
)  # fmt: skip
def test_what_can_never_happen_is_warned_of(check, more, words):
    assert_warned(check(SKIRMISH, more), words)


@pytest.mark.parametrize(
    "more",
    [
        rule("when: {uses: life-potion}"),
        rule("when: {uses: kris}", f"{SAY}}}, {{action: snap, who: belit, uses-up: kris, {SAY}"),
        rule("when: {acts: ring}", f"{SAY}}}, {{action: ring, who: captain, {SAY}"),
        rule("when: {drops: sword, who: captain}")
        + "\noverlord: {river: {unit: captain, at: hut, drops: sword}}",
        "rules: [{when: {takes: sword}, do: {say: Hi}}, {when: dies, do: {place: sword}}]",
        WAITING
        + "rules: [{when: {dies: thak}, do: {say: Hi}}, {when: dies, do: {add-tile: thak}}]",
        SEALED + "rules: [{when: {opens: gate}, do: {say: Hi}}, {when: dies, do: {unlock: gate}}]",
        "rules: [{when: {enters: crag}, do: {say: Hi}}, {when: dies, do: {move: crag}}]",
        rule("when: {enters: crag, who: belit}")
        + "\nitems: {kris: {rules: {modify: {skills: climb}}}}",
        rule("when: wounded, if: {amount: {at-least: 2}}", "do: {kill: attacker}"),
        rule("when: dies, if: {turn: {at-least: {count: hyenas}}}"),
        rule("when: dies, if: {not: {turn: 6}}"),
        "units: {captain: {skills: poison}}\n" + rule("when: wounded, if: {has-skill: poison}"),
        modifier("{armor: 1, recovery: 1}, who: captain, if: {attack: {with: kris}}"),
        "party: 1\nheroes: [{hero: belit, at: square}, {hero: conan, at: hut, carries: sword}]\n"
        + rule("when: {drops: sword, who: conan}"),
    ],
)  # fmt: skip
def test_what_might_happen_is_not(check, more):
    assert check(SKIRMISH, more) == library.Report()


@pytest.mark.parametrize(
    ("more", "words"),
    [
        (rule("when: {dies: drowned-butler}", DOOM), 'no "drowned-butler" ever comes into play'),
        (rule("when: withdraws", DOOM), 'no "unexpected-threat"'),
        (rule("when: interacts", DOOM), 'no "points"'),
        (rule("when: {explores: crypt, who: minions}", DOOM), "only agents explore"),
        (rule("when: {explores: crypt}", DOOM) + "\nrooms: {crypt: {hidden: true}}", "never fire"),
        (rule("when: dies, if: {with: shotgun}", DOOM), "no attack in hand"),
        (rule("when: appears", "do: {hurt: 1, who: attacker}"), '"attacker" means nobody'),
        (rule("when: dies, if: {agents: 5}", DOOM), "two to four"),
        (modifier("{cubes: 1}, who: minions"), 'only agents have "cubes"'),
        (modifier("{resilience: 1}, who: agents"), 'only enemies have "resilience"'),
        ("doom-cards: {fog: {name: Fog, do: {doom: 1}}}", 'add it to "deck-of-doom"'),
        ("case: [{id: a, name: A, goal: Go, do: {doom: amount}}]", '"amount" is always 0'),
        ("case: [{id: a, name: A, goal: Go, do: {reveal: crypt}}]", 'is not "hidden"'),
        ("case: [{id: a, name: A, goal: Go, until: {explored: crypt, at-least: 2}}]",
         "2 of only 1"),
    ],
)  # fmt: skip
def test_a_case_is_warned_of_likewise(check, more, words):
    assert_warned(check(CASE, more), words)


def card(step):
    return f"case: [{{id: a, name: A, goal: Go, do: {step}}}]"


@pytest.mark.parametrize(
    ("base", "more", "key"),
    [
        (SKIRMISH, "spells: {teleportation: {dice: r}}", "dice"),
        (SKIRMISH, "spells: {gust: {effect: fly, cost: 1, amount: 2}}", "amount"),
        (SKIRMISH, "spells: {teleportation: {cost: 3, limit: 2}}", "limit"),
        (SKIRMISH, "skills: {climb: {dice: r}}", "dice"),
        (SKIRMISH, "articles: {capacity: {dice: r}}", "dice"),
        (SKIRMISH, "items: {sword: {ranged: '', thrown: true}}", "thrown"),
        (SKIRMISH, "items: {life-potion: {shield: true}}", "shield"),
        (SKIRMISH, "doors: {between: [alley, porch], armor: 2}", "armor"),
        (SKIRMISH, "doors: {between: [alley, porch], locked: false, difficulty: 2}", "locked"),
        (SKIRMISH, "chests: {difficulty: 3}", "difficulty"),
        (SKIRMISH, "overlord: {reinforce-at: hut}", "reinforce-at"),
        (SKIRMISH, "overlord: {river: {unit: captain, at: hut, spells: boris-rage}}", "spells"),
        (SKIRMISH, "heroes: {hero: belit, at: hut, spells: boris-rage}", "spells"),
        (SKIRMISH, "overlord: {river: [{unit: captain, at: hut}, {unit: event, life: 2}],"
                   " events: {say: Hi}}", "life"),
        (SKIRMISH, "overlord: {river: [{unit: captain, at: hut},"
                   " {id: again, models-of: captain, drops: kris}]}", "drops"),
        (SKIRMISH, rule("when: dies, if: {turn: 2, reason: Why}"), "reason"),
        (SKIRMISH, "victory: {overlord: {not: {turn: 1, reason: Why}}}", "reason"),
        (CASE, card("{hurt: 1, at: scullery}"), "at"),
        (CASE, card("{doom: 1, if: {doom: 2, at-least: 1}}"), "at-least"),
        (CASE, card("{set-up: clue, bonus: 2}"), "bonus"),
        (CASE, card("{set-up: a, at: scullery, only-one: true}"), "only-one"),
        (CASE, card("{hurt: 1, who: boss, only-one: true}"), "only-one"),
        (CASE, card("{set-up: urn, at: porch}") + "\npoints: {urn: {name: Urn, at: scullery}}",
         "at"),
        (CASE, card("{set-up: urn}") + "\npoints: {urn: {name: U, at: porch, score: 3}}", "score"),
        (CASE, "confrontations: {end: {name: End, boss: sexton, too-late: Alas}}", "too-late"),
        (CASE, "items: {shotgun: {gun: false, aim: 1}}", "aim"),
        (CASE, "actions: {pray: {name: Pray, stuns: true}}", "stuns"),
        (CASE, "actions: {pray: {name: Pray, reach: here, damage: 2}}", "damage"),
        (CASE, "minions: {fen-hound: {ranged: 3, range: 0, rules: []}}", "ranged"),
    ],
)  # fmt: skip
def test_a_key_that_always_loaded_and_does_nothing_is_warned_of(check, base, more, key):
    assert_warned(check(base, more), f'"{key}"')


@pytest.mark.parametrize(
    ("base", "more", "key"),
    [
        (SKIRMISH, modifier("{armor: 1}, if: {turn: 2, reason: Why}"), "reason"),
        (SKIRMISH, modifier("{armor: 1}, refusal: Stop"), "refusal"),
        (CASE, modifier("{move: -1}, refusal: Stop"), "refusal"),
        (SKIRMISH, "statuses: {numb: {becomes: held}}", "becomes"),
        (SKIRMISH, "spells: {boris-rage: {target: area}}", "target"),
        (SKIRMISH, "spells: {boris-rage: {do: {say: Hi}}}", "effect"),
        (CASE, rule("when: dies", "do: {hurt: 1, at: scullery}"), "at"),
        (CASE, card("{doom: 1, if: {doom: 2, reason: Why}}"), "reason"),
    ],
)
def test_any_other_key_that_would_do_nothing_is_refused(check, base, more, key):
    (problem,) = check(base, more).problems
    assert f'"{key}"' in problem.message


def test_a_pack_may_hold_more_than_one_scenario_needs(check, tmp_path):
    spare = (
        "skills: {tough: {rules: {modify: {armor: 1}}}}\nitems: {kris: {shield: true, guard: ''}}"
    )
    (tmp_path / "pack.yaml").write_text(spare)
    for report in (check(SKIRMISH, "include: pack.yaml"), library.check(tmp_path / "pack.yaml")):
        (warning,) = report.warnings
        assert (warning.file, warning.line) == (str(tmp_path / "pack.yaml"), 2)


def probes(language, sides, tests, step):
    """A rule for each happening, with each side for its model and with each test."""
    for word, kind in language.happenings.items():
        narrowed = [
            {word: side} if kind.about == "model" else {word: [], "who": side} for side in sides
        ]
        for when in [word, *(narrowed if kind.personal else ())] if "when" in kind.keys else ():
            for test in [{}, *tests]:
                yield {"when": when, "once": True, "do": step} | test


@pytest.mark.parametrize("name", ["doors", "special-rules", "monsters", "every-effect"])
def test_no_rule_that_fires_in_play_is_warned_of(name):
    path = ROOT / "tests" / "playthroughs" / "scenarios" / f"{name}.yaml"
    plain = game.new(path)
    language = plain.rules.defs.rulebook.language
    if plain.rules.about.game == "conan":
        someone = {"stands": {"who": "attacker", "at": list(plain.rules.board.areas)}}
        tests = [{"if": test} for test in ({"attack": {}}, {"amount": {"at-least": 1}}, someone)]
        added = probes(language, ["heroes", "overlord"], tests, {"say": "Hi"})
    else:
        tests = [{"if": {"anyone": "attacker"}}]
        added = probes(language, ["agents", "enemies"], tests, {"doom": 0})
    rules, fired = [*plain.source.scenario.get("rules", []), *added], set()
    for seed in range(3):
        match, chooser = game.new(path, seed, {"rules": rules}), random.Random(seed)
        for _ in range(250):
            events = match.play(chooser.choice(match.legal())) if match.seat else []
            fired |= {event.number - 1 for event in events if isinstance(event, RuleRan)}
    warned = {f.trail[2] for f in match.rules.warnings() if f.trail[:2] == ("scenario", "rules")}
    assert len(fired) > 10
    assert len(warned) > 10
    assert not [rules[number] for number in fired & warned]
