"""The makings of a plan: a trip to somewhere, and a deed to do there."""

from typing import NamedTuple

from game.conan.ai.trips import Trip
from game.conan.commands import END, Command
from game.conan.state import Model, State
from game.core.tactics import Plan

SLIGHT = 0.05
"""A gain too small to act for."""


class Option(NamedTuple):
    commands: tuple[Command, ...]
    gems: int
    benefit: float
    """Before the gems are paid for."""
    text: str
    stake: float | None = None
    """The part of the benefit that rides on dice or a card."""
    chance: float | None = None
    """Of what the text ends with."""

    @property
    def spell(self) -> str:
        return self.commands[0].spell


class Candidate(NamedTuple):
    gain: float
    cost: float
    trip: Trip
    option: Option | None
    purpose: str
    price: float = 0.0
    """Of the deed's gems."""

    @property
    def commands(self) -> tuple[Command, ...]:
        return self.trip.commands + (self.option.commands if self.option else ())

    def plan(self, state: State, model: Model) -> Plan:
        trip, option = self.trip, self.option
        steps, stake = [], None
        if trip.commands:
            verb = "go" if trip.commands[-1].verb == "move" else "teleport"
            steps.append(f"{'leap down' if trip.fall else verb} to {state.defs.label(trip.area)}")
        if option:
            steps.append(
                option.text if option.chance is None else option.text.format(option.chance)
            )
            stake = None if option.stake is None else option.stake - self.price
        elif trip.fall:
            stake = -trip.fall
        text = " and ".join(steps) + ("" if option else f", to {self.purpose}")
        return Plan(
            self.commands,
            f"{model.sheet.name}: {text}.",
            self.gain,
            self.cost,
            stake,
            actor=model.id,
        )


def best_few(ideas: list[Candidate], most: int) -> list[Candidate]:
    """The best, and the one that a player careless of the cost would like best."""
    ideas = sorted(ideas, key=lambda idea: -idea.gain)
    rash = max(ideas, key=lambda idea: idea.gain + idea.cost, default=None)
    kept: dict[tuple[str, ...], Candidate] = {}
    for idea in ideas:
        if len(kept) == most:
            break
        option = idea.option.commands[0] if idea.option else END
        weapon = option.item if option.verb == "melee" else ""
        deed = (option.verb, option.spell, option.action, option.target, weapon)
        kept.setdefault((idea.trip.area, *deed), idea)
    few = list(kept.values())
    return [*few, rash] if rash and not any(idea is rash for idea in few) else few
