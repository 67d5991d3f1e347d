"""Which place on the screen gives which legal command, for the model in hand."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from game.conan import constants as w
from game.conan.commands import END, Command, make_command
from game.conan.queries.decision import TileChoice, active_models, active_tile, decision
from game.conan.queries.previews import Preview, Previews
from game.conan.queries.refusals import refusal
from game.conan.queries.routes import Route, routes, single_steps
from game.conan.queries.sheet_facts import status
from game.conan.state import Model, State
from game.ui.conan.aim import Aim
from game.ui.conan.pieces import marker, token_of
from game.ui.conan.refusals import marker_use, why_not
from game.ui.play import offers

GOOD_CHANCE = 0.6
"""An offer starts with the fewest gems that give it this."""
SPACE_VERBS = {
    w.MELEE: ("melee",),
    w.RANGED: ("shoot", "web"),
    w.MOVE: ("move", "flee", "struggle"),
    w.MANIPULATION: ("unlock", "pick", "work", "take"),
}
_ON_ARRIVAL = ("melee", "unlock", "work", "take", "flee")
UNIT_ATTACKS = ("melee", "shoot", "web")
_HANDLING = ("unlock", "pick", "work", "throw", "take")
_PLACED = {
    *(verb for verbs in SPACE_VERBS.values() for verb in verbs),
    *("cast", "throw", "use", "give", "drop", "lead", "activate", "dredge", "end"),
}
"""The verbs of a turn that have a place on the board, a card or a tile."""


@dataclass(frozen=True, eq=False)
class Offer(offers.Offer[Command]):
    """What one click does: a command, a walk, or a walk and then a command."""

    previews: Previews
    route: Route | None = None
    """The walk that it is, or starts with."""
    waits: bool = False
    """Whether only the walk is made, so that the attack does not yet halt the rest of the tile."""

    @property
    def state(self) -> State:
        return self.previews.state

    @property
    def commands(self) -> tuple[Command, ...]:
        return self.walk if self.waits else self.plan

    @property
    def preview(self) -> Preview:
        return self.previews.of(*self.commands)

    @property
    def chance(self) -> float | None:
        """To succeed, or to kill a target that does not guard."""
        return self.previews.of(*self.plan).success

    @property
    def throws_weapon(self) -> bool:
        item = self.state.defs.items.get(self.command.item)
        return self.command.verb == "shoot" and item is not None and item.thrown

    @cached_property
    def family(self) -> tuple[object, ...]:
        """The same for offers that differ only in their gems."""
        words = [word for word in self.command.split() if "gems=" not in word]
        return self.walk, words, self.waits

    @property
    def route_preview(self) -> Preview:
        return self.previews.of(*self.plan[: len(self.route.ways) if self.route else 0])

    @cached_property
    def walk_price(self) -> int:
        """The gems that its route takes."""
        state = self.state
        return self.route.gems(state, state.models[self.command.model]) if self.route else 0

    @cached_property
    def risky(self) -> bool:
        """Whether its walk breaks something, or may hurt the walker."""
        if self.route is None:
            return False
        return not self.route.harmless or self.route_preview.hurts(self.command.model)

    def rank(self) -> tuple[object, ...]:
        """Keep hold of weapons, break nothing, walk little, and hit hard."""
        last, route = self.command, self.route
        return (
            self.throws_weapon,
            self.risky,
            route.points if route else 0,
            last.verb not in _HANDLING,
            last.gems,
            bool(last.skill),
            -self.previews.of(*self.plan).power
            if last.verb in UNIT_ATTACKS and last.gems <= 1
            else 0,
        )


def can_attack(unit: Model, legal: Sequence[Command]) -> bool:
    return any(each.model == unit.id and each.verb in UNIT_ATTACKS for each in legal)


def has_to_walk(state: State, unit: Model, legal: Sequence[Command]) -> bool:
    """Whether its free movement is untouched, and it has nobody to attack from where it is."""
    return bool(status(state, unit).free_move) and not (unit.walked or can_attack(unit, legal))


def target_spot(state: State, target: str) -> str:
    return f"door:{target}" if target in state.defs.doors else f"token:{token_of(state, target)}"


def spot_of(state: State, command: Command) -> str | None:
    """The place on the board that a command is about, if it has one."""
    here = state.models[command.model].area if command.model else ""
    match command.verb:
        case "melee" | "shoot" | "web" | "cleave" | "pick" | "lead" | "select":
            return target_spot(state, command.target)
        case "unlock":
            return f"token:{marker('chest', here)}"
        case "flee":
            return f"token:{marker('exit', here)}"
        case "work":
            return f"token:{marker('fixture', command.target)}"
        case "take" if not command.target:
            return f"token:{marker('item', here, command.item)}"
        case "struggle" | "sacrifice" | "catch" | "command":
            return f"token:{command.model}"
        case "cast" | "act" if command.item:
            return f"token:{marker('item', command.target, command.item)}"
        case "cast" | "act" if _picks_an_area(state, command):
            return f"area:{command.target}"
        case "cast" | "act" | "throw" | "reinforce" | "choose" if command.area:
            return f"area:{command.area}"
        case "cast" | "act" if command.target in state.models:
            return f"token:{command.target}"
    return None


def _picks_an_area(state: State, command: Command) -> bool:
    return command.target in state.defs.board.areas and command.target not in state.models


class Offers(offers.Offers[Offer]):
    """Worked out once for each position, model in hand and aim."""

    def __init__(
        self, previews: Previews, legal: Sequence[Command], actor: str = "", aim: Aim | None = None
    ) -> None:
        super().__init__()
        self.previews = previews
        self.state = state = previews.state
        self.legal = legal
        self.actor = next((model for model in active_models(state) if model.id == actor), None)
        self.aim = aim
        self.victims: list[str] = []
        """Those among whom a spell that moves a model must choose first."""
        self._chosen: dict[str, Offer] = {}
        own = [each for each in legal if each.model in ("", actor) or not active_models(state)]
        for each in own:
            self._offer(each, actor)
        if self.actor and any(each.verb == "move" for each in own):
            self._offer_walks(self.actor)
        if self.actor and not (aim or self.actor.sheet.hero):
            self._offer_comrades()

    def holds(self, model: Model) -> bool:
        """Whether it is the model in hand."""
        return self.actor is not None and self.actor.id == model.id

    def of(self, *verbs: str) -> list[Command]:
        return [each for each in self.legal if each.verb in verbs]

    def current(self, spot: str | None) -> Offer | None:
        """What a click there does."""
        if spot is None or spot not in self.by_spot:
            return None
        if spot not in self._chosen:
            family = self._family(spot, self.ranked(spot)[0])
            likely = (
                offer for offer in family if family[1:] and (offer.chance or 0) >= GOOD_CHANCE
            )
            self._chosen[spot] = next(likely, family[(len(family) - 1) // 2])
        return self._chosen[spot]

    def gem_options(self, spot: str) -> list[Offer]:
        """What the wheel turns through: the current offer with each number of gems."""
        offer = self.current(spot)
        return self._family(spot, offer) if offer else []

    def change_gems(self, spot: str, steps: int) -> None:
        family = self.gem_options(spot)
        index = family.index(self._chosen[spot]) + steps
        self._chosen[spot] = family[max(0, min(len(family) - 1, index))]

    @cached_property
    def unplaced(self) -> list[Command]:
        """The legal commands of verbs that the table has no place for, as a scenario's own."""
        return [each for each in self.legal if each.verb not in _PLACED]

    @cached_property
    def between_activations(self) -> Previews | None:
        """The Overlord's turn, with the present activation ended if nothing else comes of that."""
        turn: Previews | None = self.previews
        if END in self.legal and active_tile(self.state):
            quiet = not self.previews.of(END).outcomes.reveals
            turn = self.previews.after(END) if quiet else None
        if self.legal and turn and isinstance(decision(turn.state), TileChoice):
            return turn if turn.state.river == self.state.river else None
        return None

    def _family(self, spot: str, offer: Offer) -> list[Offer]:
        family = [other for other in self.by_spot[spot] if other.family == offer.family]
        return sorted(family, key=lambda other: other.command.gems)

    def _wanted(self, each: Command) -> bool:
        return self.aim.admits(each) if self.aim else each.verb not in ("cast", "act", "throw")

    def _offer(self, each: Command, actor: str) -> None:
        if not self._wanted(each) or (each.verb == "reinforce" and each.model != actor):
            return
        if each.verb in ("cast", "act") and each.area and self.aim and not self.aim.victim:
            self.victims = list(dict.fromkeys([*self.victims, each.target]))
        elif spot := spot_of(self.state, each):
            self.add(spot, Offer((each,), self.previews))

    def _offer_comrades(self) -> None:
        """A target that the model in hand cannot reach is left to one of its tile that can."""
        for each in self.of(*UNIT_ATTACKS):
            if (spot := target_spot(self.state, each.target)) not in self.by_spot:
                self.add(spot, Offer((each,), self.previews))

    def _offer_walks(self, model: Model) -> None:
        if self._wanted(make_command("move", model.id, model.area)):
            for route in dict.fromkeys(self._routes(model)):
                self._offer_walk(route.ways[-1].area, Offer(route.commands, self.previews, route))
        # What lies beyond a door or a leap is offered too, if no harmless walk gets there.
        for area, route in {**routes(self.state, model), **self._harmless}.items():
            if route.ways and area in self._busy:
                for spot, offer in self._arrivals(model, route):
                    target = self.state.models.get(offer.command.target)
                    # What merely borders the end of a walk is reached by several.
                    if target is None or target.area == area:
                        self._offer_arrival(spot, offer)
        self._offer_blows_from_beside(model)

    def _offer_blows_from_beside(self, model: Model) -> None:
        """An enemy that no walk joins, as in a full area, is struck from the nearest neighbour."""
        state = self.state
        apart = {key for key in state.sides[w.OPPONENT[model.side]] if not self._can_strike(key)}
        for area, route in sorted(self._harmless.items(), key=lambda pair: pair[1].points):
            beside = {key for key in apart if state.area_of(key) in state.terrain.adjoining(area)}
            for spot, offer in self._arrivals(model, route) if beside and route.ways else ():
                if offer.command.target in beside:
                    self._offer_arrival(spot, offer)
                    apart.discard(offer.command.target)

    def _can_strike(self, enemy: str) -> bool:
        return any(each.command.verb == "melee" for each in self.by_spot.get(f"token:{enemy}", ()))

    def _arrivals(self, model: Model, route: Route) -> Iterator[tuple[str, Offer]]:
        """What it could do to a token at the end of a walk."""
        there = self.previews.after(*route.commands)
        if there is None or decision(there.state) != decision(self.state):
            return
        for each in there.legal:
            if each.model == model.id and each.verb in _ON_ARRIVAL and self._wanted(each):
                spot = spot_of(there.state, each) or ""
                if spot.startswith("token:"):
                    yield spot, Offer((*route.commands, each), self.previews, route)

    def _offer_walk(self, area: str, offer: Offer) -> None:
        self.add(f"area:{area}", offer)
        assert offer.route
        usual = self._harmless.get(area)
        # One tag where the shortcut comes out is enough; the areas beyond list it in their menus.
        if usual and offer.route.points < usual.points and offer.route.ways[-1].effect:
            self.add(f"shortcut:{area}", offer)

    def _offer_arrival(self, spot: str, offer: Offer) -> None:
        if offer.command.verb in UNIT_ATTACKS and self._others_must_walk:
            self.add(spot, replace(offer, waits=True))
        self.add(spot, offer)

    def _routes(self, model: Model) -> Iterator[Route]:
        """The cheapest harmless walks, the cheapest of all, and every single step."""
        state = self.state
        for route in (*self._harmless.values(), *routes(state, model).values()):
            # The dice of a fall end a walk, so nothing is promised beyond one.
            if route.ways and not route.leaps_midway:
                yield route
        for route in single_steps(state, model):
            if route.commands[0] in self.legal:
                yield route

    @cached_property
    def _harmless(self) -> Mapping[str, Route]:
        """The usual walk to each area: round a scenario's traps, where there is a way round."""
        if self.actor is None:
            return {}
        model, traps = self.actor, set[str]()
        usual = safe = routes(self.state, model, shortcuts=False)
        while fresh := {area for area, route in safe.items() if self._ends_in_trap(model, route)}:
            traps |= fresh
            safe = routes(self.state, model, shortcuts=False, avoid=traps)
            usual = {**usual, **safe}
        return usual

    def _ends_in_trap(self, model: Model, route: Route) -> bool:
        """Whether its last step is the first that may do harm."""
        steps = route.commands
        return bool(steps) and self._hurts(model, steps) and not self._hurts(model, steps[:-1])

    def _hurts(self, model: Model, steps: tuple[Command, ...]) -> bool:
        return bool(steps) and self.previews.of(*steps).hurts(model.id)

    @cached_property
    def _others_must_walk(self) -> bool:
        """Whether another model of the tile has yet to take its free walk."""
        others = [model for model in active_models(self.state) if model is not self.actor]
        return any(
            not model.sheet.hero and has_to_walk(self.state, model, self.legal) for model in others
        )

    @cached_property
    def _busy(self) -> set[str]:
        """The areas that hold anything to act on."""
        state, defs = self.state, self.state.defs
        return {
            *(model.area for model in state.models.values()),
            *(area for area, _ in state.floor),
            *(defs.tokens[token].at for token in state.tokens),
            *state.chests,
            *defs.exits,
        }

    def shortfall(self, token: str, area: str) -> str | None:
        """Why the walk to a marker's area would not be followed by its use."""
        walk = self.current(f"area:{area}")
        if not (self.actor and walk and walk.route and (use := marker_use(self.actor, token))):
            return None
        there = walk.preview.completed
        return refusal(there, use) if there else None

    def _explain(self, spot: str) -> str | None:
        return why_not(self.state, self.actor, self.aim, spot, self.by_spot) if self.actor else None
