"""Which place on the screen gives which legal command, for the agent in hand."""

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
from game.ui.play import offers

_ON_THE_SHEET = ("use", "act", "reload", "trade")


@dataclass(frozen=True, eq=False)
class Offer(offers.Offer[Command]):
    rules: Ruleset[State]
    there: State
    """The position in which the command is given, after the walk."""
    trail: tuple[str, ...] = ()
    """The areas entered on the way, by the command too if it is a move."""
    _previews: dict[int, Preview] = field(default_factory=dict)

    @cached_property
    def cubes(self) -> int:
        return len(self.walk) + actions.price(self.there, self.command)

    @cached_property
    def left_behind(self) -> tuple[str, ...]:
        return actions.left_behind(self.there, self.command) if self.command.verb == "move" else ()

    @cached_property
    def test(self) -> PendingTest | None:
        return called_for(self.there, self.command)

    @property
    def payers(self) -> tuple[str, ...]:
        """Whose cubes the wheel can spend. A resting agent is asked afterwards."""
        return self.test.payers if self.test and self.command.verb != "search" else ()

    @cached_property
    def spots(self) -> tuple[str, ...]:
        """What is clicked for it. ``room:ID`` stands for a closed room's areas and doors."""
        command = self.command
        match command.verb:
            case "search":
                return (f"token:clue:{command.area}",)
            case "examine" | "clear":
                area = self.there.agents[command.model].area
                return (f"token:{command.target or 'clue'}:{area}",)
            case "explore":
                return (f"room:{command.target}",)
            case "interact":
                return (f"token:point:{command.target}",)
            case _ if command.area:
                return (f"area:{command.area}",)
        return tuple(f"token:{enemy}" for enemy in actions.targets(self.there, command))

    @cached_property
    def after(self) -> State | None:
        """The position after a move that asks nothing."""
        plain = self.command.verb == "move" and not self.left_behind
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
        if boosts is None or not self.payers:
            return self.plan
        return (*self.walk, *with_roll(self.there, self.command, boosts))

    def rank(self) -> tuple[bool, float, bool]:
        """Use nothing up, and do most for a cube, be it plain, upgraded or after a walk."""
        command = self.command
        spends = command.verb == "throw" or (
            command.verb == "use" and command.means in self.there.defs.parts.items
        )
        return spends, -max(map(self._yield, {0, min(len(self.payers), 2)})), bool(self.walk)

    def _yield(self, boosts: int) -> float:
        forecast = self.forecast(boosts)
        worth = sum(each.useful for each in forecast.targets) if forecast else 0
        return worth / max(1, self.cubes + boosts)


class Offers(offers.Offers[Offer]):
    """For one agent in the Agent phase, or else for the pending question.

    ``aim`` is an action that waits for its target, and narrows what the board offers.
    """

    def __init__(self, rules: Ruleset[State], state: State, agent: str, aim: str = "") -> None:
        super().__init__()
        self.state, self.agent, self.aim = state, agent, aim
        self.acting = decision(state) == ChooseAction()
        if self.acting:
            self.all = _within_reach(rules, state, agent)
        else:
            self.all = [Offer((cast(Command, each),), rules, state) for each in rules.legal(state)]
        for offer in self.of(aim) if aim else self.all:
            for spot in offer.spots:
                self.add(spot, offer)

    def of(self, action: str) -> list[Offer]:
        return [offer for offer in self.all if offer.command.action_id == action]

    def only(self, action: str) -> Offer | None:
        """The one way to do it, if there is just one and it needs no walk."""
        found = self.of(action)
        return found[0] if len(found) == 1 and not found[0].walk else None

    @cached_property
    def unplaced(self) -> list[Offer]:
        """The actions that neither the board nor the sheet has a place for."""
        found = (offer for offer in self.all if not (offer.spots or offer.walk))
        return [offer for offer in found if self.acting and offer.command.verb not in _ON_THE_SHEET]

    def _explain(self, spot: str) -> str | None:
        state, defs, here = self.state, self.state.defs, self.state.agents[self.agent].area

        def refusal(action: str, target: str = "") -> str | None:
            return actions.refusal(state, self.agent, action, target)

        match spot.split(":") if self.acting else None:
            case ["action", action]:
                return refusal(action)
            case ["token", name] if enemy := state.enemies.get(name):
                return refusal(self.aim or ("fight" if enemy.area == here else "shoot"), name)
            case [*_] if self.aim:
                return f"{defs.gear_name(self.aim)} needs a target. Esc puts it away"
            case ["area", area] if area != here:
                return refusal("move", area)
            case ["room", room]:
                return refusal("explore", room)
            case ["token", "point", point]:
                return refusal("interact", point)
            case ["token", "clue" | "swarm" | "inferno", area] if area != here:
                return f"{defs.name(self.agent)} cannot get there with a cube to spare"
            case ["token", "clue", _]:
                return refusal("examine")
            case ["token", "swarm" | "inferno" as hazard, _]:
                return refusal("clear", hazard)
        return None


def _within_reach(rules: Ruleset[State], state: State, name: str) -> list[Offer]:
    """Each command once, by the fewest moves. A walk never leaves an enemy behind."""
    found: dict[tuple[str, tuple[str, ...]], Offer] = {}
    edge: list[tuple[State, tuple[Command, ...], tuple[str, ...]]] = [(state, (), ())]
    home = make_command("move", name, state.agents[name].area)
    while edge:
        beyond = []
        for there, walk, trail in edge:
            for command, path in actions.available(there, name).items():
                offer = Offer((*walk, command), rules, there, trail + path)
                if (command, offer.spots) in found or command == home:
                    continue
                found[command, offer.spots] = offer
                if offer.cubes < state.agents[name].cubes and offer.after:
                    beyond.append((offer.after, offer.plan, offer.trail))
        edge = sorted(beyond, key=lambda stop: len(state.enemies_in(stop[2][-1])))
    return list(found.values())
