"""A new skill, spell or special rule is one YAML entry; a new verb is one file."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import game
from game.conan import stats
from game.conan.queries.previews import Preview
from tests.conan.table import Table, scenario, write
from tests.conformance.checks import conform


@pytest.fixture
def start(tmp_path):
    def start(more, **cast):
        return Table(game.new(write(tmp_path, scenario(more, **cast)), seed=1)).stances()

    return start


def with_skill(*rules):
    """The Captain has it."""
    skills = {"knack": {"name": "Knack", "rules": list(rules)}}
    return {"skills": skills, "units": {"captain": {"skills": ["knack"]}}}


def test_a_skill_like_blocking(start):
    glare = {"modify": {"blocked": True}, "who": "enemies-here", "if": {"turn": 1}}
    t = start(with_skill(glare), conan="market", shevatas="market", captain="market")
    t.refuses("move conan alley", r"Conan cannot move \(Knack\)")
    assert "move shevatas alley" in t.legal  # Evasive knows nothing of it, and still slips away.
    assert "move conan alley" in t.next_turn().legal


def test_a_skill_like_sacrifice(start):
    decoy = {"action": "decoy", "during": {"attacked": "friends"}, "do": {"redirect": "self"}}
    t = start(with_skill(decoy), conan="market", hyenas=["market"], captain="crag")
    t.play("melee conan hyenas gems=5")
    assert t.legal == ["accept", "act captain decoy"]
    conform(t.game, steps=60)
    t.do("act captain decoy", dice=[3, 3, 0, 0, 0])
    assert (t["captain"]["life"], t["hyenas"]["life"]) == (3, 1)


def test_a_skill_that_adds_armor_names_itself_as_the_cause(start):
    t = start(with_skill({"modify": {"armor": 2}}), conan="market", captain="market")
    state = t.game.state
    armor = state.explain(state.models["captain"], stats.ARMOR)
    assert (armor.value, [cause.modifier.cause for cause in armor.causes]) == (5, ["Knack"])
    assert t.do("melee conan captain gems=3", dice=[3, 3, 2])["captain"]["life"] == 3


def test_a_modifier_for_one_weapon_shows_in_the_preview(start):
    rules = [
        {"modify": {"armor": 9}, "who": "captain"},
        {"modify": {"armor": {"set": 0}}, "who": "captain", "if": {"attack": {"with": "kris"}}},
    ]
    conan = {"at": "market", "carries": ["kris", "dagger"]}
    match = start({"rules": rules}, conan=conan, captain="market").game
    harms = [
        Preview(match.rules, match.state, [f"melee conan captain gems=1 with={item}"])
        .harm("captain")
        .chance
        for item in ("dagger", "kris")
    ]
    assert harms == [0, pytest.approx(1 - 1 / 6 / 4)]


def test_a_rule_adds_dice_in_one_area_and_a_skill_by_a_counter(start):
    rules = [
        {"modify": {"melee": "y"}, "who": "heroes", "at": "market"},
        {"modify": {"skills": {"add": "climb"}}, "who": "belit", "if": {"counter": {"rope": 1}}},
        {"when": {"enters": "market"}, "do": {"add": {"rope": 1}}},
    ]
    t = start(
        {"rules": rules, "counters": {"rope": 0}}, conan="alley", belit="field", captain="market"
    )
    assert "move belit crag" not in t.legal
    assert "move belit crag" in t.do("move conan market").legal
    assert t.do("melee conan captain gems=1").dice == "r y"


def test_a_replaced_death_leaves_one_life(start):
    rule = {"instead-of": {"dies": "captain"}, "once": True, "do": {"move": "square"}}
    t = start({"rules": [rule]}, conan="market", captain="market")
    t.do("melee conan captain gems=3", dice=[3, 3, 3])
    assert (t["captain"]["area"], t["captain"]["life"]) == ("square", 1)
    t.do("move conan square", "melee conan captain gems=2", dice=[3, 3])
    assert t["captain"]["area"] is None


def test_a_replacement_does_not_replace_what_it_does_itself(start):
    harm = {"damage": {"amount": 1, "who": "them", "defended": False}}
    rule = {"instead-of": {"wounded": "captain"}, "do": [harm, {"add": {"felt": "amount"}}]}
    t = start({"rules": [rule], "counters": {"felt": 0}}, conan="market", captain="market")
    t.do("melee conan captain gems=3", dice=[3, 3, 2])
    assert (t["captain"]["life"], t.view["counters"]) == (3, {"felt": 3})


def test_a_step_and_a_payment_can_be_replaced(start):
    rules = [
        {"instead-of": {"enters": "market"}, "do": {"move": "square"}},
        {"instead-of": {"pays": "melee"}, "who": "conan"},
    ]
    t = start({"rules": rules}, conan="alley", captain="square")
    t.do("move conan market", "melee conan captain gems=2")
    assert (t["conan"]["area"], t.spent("conan")) == ("square", 0)


def test_a_spell_written_in_steps(start):
    hex_ = {"cost": 1, "target": {"model": {"in-sight": True}}, "do": {"status": "brittle"}}
    brittle = {"until": "own-turn", "rules": {"modify": {"armor": {"set": 0}}}}
    more = {"spells": {"hex": hex_}, "statuses": {"brittle": brittle}}
    t = start(more, hadrathus={"at": "alley", "spells": "hex"}, captain="market")
    assert t.do("cast hadrathus hex captain")["captain"]["armor"] == 0
    assert t.do("end")["captain"]["armor"] == 3


VERB = '''
from dataclasses import dataclass

from game.conan.effects.field_types import Effect, Who, present
from game.conan.language import effect
from game.script.selectors import THEM


@effect("trip")
@dataclass(frozen=True, slots=True)
class Trip(Effect):
    """They lose what is left of their free movement."""

    who: Who = THEM

    def run(self, state, scope):
        for model in present(state, scope, self.who):
            model.halted = True

    def describe(self, names):
        return f"{self.who.describe(names)} trips"
'''
PLAY = """
import game, game.library, json
g = game.new("scenario.yaml", seed=1)
g.play("stance conan aggressive"), g.play("move conan market")
print(g.view("heroes")["models"]["conan"]["free_movement"])
print("They lose what is left" in json.dumps(game.library.scenario_schema("conan")))
"""


def test_a_new_verb_is_one_file(tmp_path):
    root = Path(game.__file__).parent.parent
    shutil.copytree(root / "game", tmp_path / "game", ignore=shutil.ignore_patterns("ui"))
    shutil.copytree(root / "scenarios", tmp_path / "scenarios")
    (tmp_path / "game/conan/effects/trip.py").write_text(VERB)
    rule = {"when": {"enters": "market"}, "do": {"trip": "them"}}
    write(tmp_path, scenario({"rules": [rule]}, conan="alley", captain="crag"))
    done = subprocess.run(
        [sys.executable, "-c", PLAY], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.stdout.split() == ["0", "True"], done.stderr
