"""The checks have teeth: each fails a rule set that is broken in the way that it looks for."""

import pytest

import game
from tests.conformance import checks
from tests.playthroughs.transcript import FOLDER


class Wrapped:
    def __init__(self, rules):
        self.real = rules

    def __getattr__(self, name):
        return getattr(self.real, name)


class Deaf(Wrapped):
    def parse(self, state, notation):
        return self.legal(state)[0]


class Clumsy(Wrapped):
    def parse(self, state, notation):
        state.turn += 1
        return self.real.parse(state, notation)


class Forgetful(Wrapped):
    def restore(self, snapshot):
        state = self.real.restore(snapshot)
        state.turn = 1
        return state


class Indiscreet(Wrapped):
    def view(self, state, seat):
        return self.real.view(state, seat) | {"all": self.snapshot(state)}


class Clairvoyant(Wrapped):
    def resample(self, state, seat, seed):
        guess = self.real.resample(state, seat, seed)
        guess.chance = state.chance.copy()
        return guess


class Nosy(Wrapped):
    """Gives the heroes a guess that keeps the Overlord's secret."""

    def resample(self, state, seat, seed):
        return self.real.resample(state, "overlord", seed)


class Lenient(Wrapped):
    def apply(self, state, command):
        events = self.real.apply(state, command)
        state.chance.revealed = False
        return events


class Restless(Wrapped):
    def prompt(self, state):
        state.turn += 1
        return self.real.prompt(state)


@pytest.mark.parametrize(
    ("broken", "check"),
    [
        (Deaf, checks.legal_commands_work),
        (Clumsy, checks.other_commands_change_nothing),
        (Forgetful, checks.snapshots_round_trip),
        (Indiscreet, checks.views_keep_secrets),
        (Clairvoyant, checks.resampling_forgets_secrets),
        (Nosy, checks.resampling_forgets_secrets),
        (Lenient, checks.undo_never_passes_anything_seen),
        (Restless, checks.planning_leaves_the_state_alone),
    ],
)
def test_a_broken_rule_set_fails(broken, check):
    sound = game.new(FOLDER / "scenarios" / "special-rules.yaml", seed=1)
    positions = checks.walk(game.Game(broken(sound.rules), sound.source, seed=1))
    with pytest.raises(AssertionError):
        check(positions)


def test_a_sound_rule_set_passes_them_all():
    checks.conform(game.new("conan-heroes", seed=1))
