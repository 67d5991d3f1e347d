"""What a rule set tells the bots: what could be done, and how good a position is."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol, TypeVar, runtime_checkable

from game.core.commands import Command

S_contra = TypeVar("S_contra", contravariant=True)


@dataclass(slots=True)
class Plan:
    """A few commands with one purpose, such as walking somewhere and striking."""

    commands: tuple[Command, ...]
    """The first is legal now; only the last may roll dice or reveal anything."""
    reason: str
    gain: float
    """By how much the deciding seat's evaluation is expected to rise, by exact odds."""
    cost: float = 0.0
    """What was taken off the gain for gems spent and risks run. A beginner overlooks it."""
    stake: float | None = None
    """If the last command is a gamble, what it alone is expected to add to the evaluation.

    A search counts this in place of what its own dice happened to show.
    """
    actor: str = ""
    """Who carries it out. Plans with different actors can all be had; others are rivals."""
    answer: bool = False
    """Whether it only settles something begun earlier, as a reroll does."""
    defends: bool = False
    """Whether it spends something to ward off a blow."""
    searched: bool = False
    """Whether it took a search through the turn to find it. A beginner does not."""
    decisive: bool = False
    """Whether it wins, or staves off a loss, so that there is no more to think about."""


def greediest(plans: Iterable[Plan]) -> Plan:
    return max(plans, key=lambda plan: plan.gain)


def rivals(plans: list[Plan]) -> list[Plan]:
    """The best, and in order those that could be had only in its place."""
    ranked = sorted(plans, key=lambda plan: -plan.gain)
    best, distinct = ranked[0], dict[tuple[str, ...], Plan]()
    for plan in ranked:
        if "" in (plan.actor, best.actor) or plan.actor == best.actor:
            distinct.setdefault(plan.commands, plan)
    return [best] if best.answer or best.decisive else list(distinct.values())


class Tactics(Protocol[S_contra]):
    """It may keep a plan from one position to the next, so each player holds its own."""

    def plans(self, state: S_contra) -> list[Plan]:
        """At least one plan for the seat that must decide."""

    def planned(self, state: S_contra) -> list[bool]:
        """For each of the rule set's ``objectives``: whether the bots see a way to meet it."""

    def evaluate(self, state: S_contra, seat: str) -> float:
        """How good the position is for that seat, in the terms that stakes predict."""

    def prospects(self, state: S_contra, seat: str) -> float:
        """What the coming turns promise besides. It is asked only where a search stops."""


@runtime_checkable
class Foresight(Protocol[S_contra]):
    """What the tactics of a game add, if a turn can be played so that it is sure to win."""

    def deliberate(self, state: S_contra) -> list[Plan]:
        """As ``plans``, after a thorough search for either side's wins."""

    def winning_line(
        self, state: S_contra, seat: str, positions: int
    ) -> tuple[Command, ...] | None:
        """What is sure to win: in this turn if it is the seat's, and otherwise in its next."""
