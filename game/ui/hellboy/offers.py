"""What one click can do: the engine's legal commands, each with any walk that must come first."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import cast

from game.core.ruleset import Ruleset
from game.hellboy.commands import Command, make_command
from game.hellboy.queries import actions
from game.hellboy.queries.decision import ChooseAction, decision
from game.hellboy.queries.previews import Forecast, Preview, after_move, preview, with_roll
from game.hellboy.queries.skill_tests import PendingTest, called_for
from game.hellboy.state import State


@dataclass(frozen=True)
class Offer:
    command: Command
    rules: Ruleset[State] = field(compare=False)
    there: State = field(compare=False)
    """The position in which the command is given, after the walk."""
    walk: tuple[Command, ...] = ()
    trail: tuple[str, ...] = ()
    """The areas entered on the way, by the command too if it is a move."""
    _previews: dict[int, Preview] = field(default_factory=dict, compare=False)

    @cached_property
    def cubes(self) -> int:
        return len(self.walk) + actions.price(self.there, self.command)

    @cached_property
    def clingers(self) -> tuple[str, ...]:
        return actions.left_behind(self.there, self.command) if self.command.verb == "move" else ()

    @cached_property
    def test(self) -> PendingTest | None:
        return called_for(self.there, self.command)

    @property
    def payers(self) -> tuple[str, ...]:
        return self.test.payers if self.test else ()

    @cached_property
    def subjects(self) -> tuple[str, ...]:
        """What is clicked for it: ``area:ID``, ``room:ID`` or the id of a token."""
        command = self.command
        match command.verb:
            case "move" | "choose" | "rest":
                return (f"area:{command.area}",)
            case "search":
                return (f"clue:{command.area}",)
            case "examine" | "clear":
                return (f"{command.target or 'clue'}:{self.there.agents[command.agent].area}",)
            case "explore":
                return (f"room:{command.target}",)
            case "interact":
                return (f"point:{command.target}",)
        return actions.targets(self.there, command)

    @cached_property
    def after(self) -> State | None:
        """The position after a move that asks nothing."""
        plain = self.command.verb == "move" and not self.clingers
        return after_move(self.rules, self.there, self.command) if plain else None

    def preview(self, boosts: int = 0) -> Preview:
        boosts = min(boosts, len(self.payers))
        if boosts not in self._previews:
            self._previews[boosts] = preview(self.rules, self.there, self.command, boosts)
        return self._previews[boosts]

    def forecast(self, boosts: int = 0) -> Forecast | None:
        return self.preview(boosts).forecast if self.test else None

    def commands(self, boosts: int | None) -> tuple[Command, ...]:
        """With no number of upgrades, its test is left to be asked about."""
        if boosts is None or self.command.verb == "search":
            return (*self.walk, self.command)
        return (*self.walk, *with_roll(self.there, self.command, boosts))

    def rank(self) -> tuple[bool, bool, float]:
        """The best comes first: it uses nothing up, needs no walk, and does most for a cube."""
        command, forecast = self.command, self.forecast()
        spends = command.verb == "throw" or (
            command.verb == "use" and command.means in self.there.defs.parts.items
        )
        worth = sum(each.useful for each in forecast.targets) if forecast else 0
        return spends, bool(self.walk), -worth / max(1, self.cubes)


class Offers:
    """Those of one position: for one agent in the Agent phase, or else for the pending question."""

    def __init__(self, rules: Ruleset[State], state: State, agent: str) -> None:
        self.state = state
        self.agent = agent
        self.acting = isinstance(decision(state), ChooseAction)
        if self.acting:
            self.all = _within_reach(rules, state, agent)
        else:
            self.all = [Offer(cast(Command, each), rules, state) for each in rules.legal(state)]
        self._about: dict[str, list[Offer]] = {}

    def about(self, subject: str, action: str = "") -> list[Offer]:
        """Best first. An action narrows them."""
        if subject not in self._about:
            found = [offer for offer in self.all if subject in offer.subjects]
            self._about[subject] = sorted(found, key=Offer.rank) if found[1:] else found
        return [o for o in self._about[subject] if action in ("", o.command.action)]

    def of(self, action: str) -> list[Offer]:
        return [offer for offer in self.all if offer.command.action == action]

    def refusal(self, action: str, target: str = "") -> str | None:
        """Why the agent cannot do this, at a target or at all, in the engine's words."""
        return actions.refusal(self.state, self.agent, action, target) if self.acting else None


def _within_reach(rules: Ruleset[State], state: State, name: str) -> list[Offer]:
    """Each command once, by the fewest moves. A walk never leaves an enemy behind."""
    found: dict[tuple[str, tuple[str, ...]], Offer] = {}
    edge: list[tuple[State, tuple[Command, ...], tuple[str, ...]]] = [(state, (), ())]
    home = make_command("move", name, state.agents[name].area)
    while edge:
        beyond = []
        for there, walk, trail in edge:
            for command, path in actions.available(there, name).items():
                offer = Offer(command, rules, there, walk, trail + path)
                key = (offer.command, offer.subjects)
                if key in found or offer.command == home:
                    continue
                found[key] = offer
                if offer.cubes < state.agents[name].cubes and offer.after:
                    beyond.append((offer.after, (*walk, offer.command), offer.trail))
        edge = sorted(beyond, key=lambda stop: len(state.enemies_in(stop[2][-1])))
    return list(found.values())
