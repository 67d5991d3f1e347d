"""Short ways to say what happens at the table."""

import random

import pytest

from game import library
from game.core.errors import IllegalCommand
from game.hellboy.dice import PLUS_ONE
from game.hellboy.queries.skill_tests import called_for
from game.hellboy.rules.actions import AgentPhase
from game.hellboy.rules.skill_tests import SkillTest
from game.hellboy.state import Deck
from tests.playthroughs.transcript import first_release

CASES = ("drowned-manor", "hut-on-hens-legs")
EVERYONE = ["hellboy", "abe", "liz", "johann"]
QUIET = "quiet"
STILL = {"behaviours.still": {"name": "Still"}}
"""A change that adds a Behaviour card with no effect."""
SERVANTS = "servants-of-the-thrice-tenth-kingdom"
THRALL = "thrall-of-the-thrice-tenth-kingdom"


def classic(case="drowned-manor", seed=1, changes=None):
    """A game with the first release's cards and figures, which no retuning moves."""
    return library.start(library.changed(first_release(case), changes or {}), seed)


def of(kind, events):
    return [event for event in events if isinstance(event, kind)]


def roll(g, command, *faces):
    """Take an action with no upgrades, and have its dice, the effect die last, show these."""
    g.rig(faces)
    events = g.play(command)
    if "roll" in g.legal():
        events += g.play("roll")
    return events


def dice(g, command, boosts=0):
    """The pool of a legal command, as "red red orange"."""
    return " ".join(called_for(g.state, g.rules.parse(g.state, command), boosts).dice)


def refusal(g, command):
    before = g.rules.snapshot(g.state)
    with pytest.raises(IllegalCommand) as error:
        g.play(command)
    assert g.rules.snapshot(g.state) == before
    return str(error.value)


def go_on(g):
    """Up to the next Agent phase: no rest, the first of tied areas, and every Defence scoring 4."""
    events = []
    while not g.outcome and not isinstance(frame := g.state.stack[-1], AgentPhase):
        if isinstance(frame, SkillTest):
            g.rig([1] * len(dice(g, "roll").split()) + [PLUS_ONE])
        events += g.play(g.legal()[0])
    return events


def next_round(g):
    return g.play("end") + go_on(g)


def end_phase(g):
    """End the Agent phase and decline any rest, stopping at the next question."""
    events = g.play("end")
    return events + g.play("press-on") if "press-on" in g.legal() else events


def stack_deck(g, deck, *cards):
    g.state.decks[deck] = Deck(cards)


def areas(g, kind):
    return [enemy.area for enemy in g.state.enemies.values() if enemy.kind == kind]


def random_steps(g, seed):
    """Plays to the end, yielding each command's events."""
    chooser = random.Random(seed)
    while not g.outcome:
        yield g.play(chooser.choice(g.legal()))
