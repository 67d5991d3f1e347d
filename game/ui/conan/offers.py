"""Which place on the screen gives which legal command, for the model in hand."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from game.conan import constants as w
from game.conan.commands import Command, make_command
from game.conan.machine import ACTIONS
from game.conan.queries.previews import power_odds
from game.conan.queries.routes import Route, routes
from game.conan.rules import movement
from game.conan.rules.activation import Activation
from game.conan.rules.strikes import Attack
from game.conan.rules.turns import HeroesTurn
from game.conan.state import Model, State
from game.conan.terrain import FALLS
from game.core.names import counted
from game.core.odds import mean
from game.ui.conan.action_preview import MANIPULATIONS, UNIT_ATTACKS, Deed, rehearsed
from game.ui.conan.pieces import marker, token_of

GOOD_CHANCE = 0.6
"""A deed starts with the fewest gems that give it this."""
SPACE_VERBS = {
    w.MELEE: ("melee",),
    w.RANGED: ("shoot", "web"),
    w.MOVE: ("move", "flee", "struggle"),
    w.MANIPULATION: ("unlock", "pick", "work", "take"),
}
_ON_ARRIVAL = ("melee", "unlock", "work", "take", "flee")
_FAR = 99


class Aim(NamedTuple):
    """Narrows what the board offers. Spells and throws are offered only when aimed."""

    verbs: tuple[str, ...]
    means: str = ""
    """A spell or an item."""
    victim: str = ""
    """Whom Mind Control is to move."""

    def admits(self, command: Command) -> bool:
        means = self.means in ("", command.spell or command.item, command.second)
        return command.verb in self.verbs and means and self.victim in ("", command.target)


def in_charge(state: State) -> list[Model]:
    """The models that may be taken in hand now."""
    frame = state.stack[-1]
    if isinstance(frame, Activation):
        return [state.models[key] for key in frame.models if state.models[key].area]
    return state.heroes() if isinstance(frame, HeroesTurn) else []


def can_attack(unit: Model, legal: Sequence[Command]) -> bool:
    return any(each.model == unit.id and each.verb in UNIT_ATTACKS for each in legal)


def has_to_walk(unit: Model, legal: Sequence[Command]) -> bool:
    """Whether its free movement is untouched, and it has nobody to attack from where it is."""
    return bool(movement.free_points(unit)) and not (unit.walked or can_attack(unit, legal))


def target_spot(state: State, target: str) -> str:
    return f"door:{target}" if target in state.defs.doors else f"token:{token_of(state, target)}"


def spot_of(state: State, command: Command) -> str | None:
    """The place on the board that a command is about, if it has one."""
    here = state.models[command.model].area if command.model else ""
    match command.verb:
        case "melee" | "shoot" | "web" | "cleave" | "pick" | "lead":
            return target_spot(state, command.target)
        case "unlock":
            return f"token:{marker('chest', here)}"
        case "flee":
            return f"token:{marker('exit', here)}"
        case "work":
            return f"token:{marker('fixture', command.target)}"
        case "take" if not command.target:
            return f"token:{marker('item', here, command.item)}"
        case "struggle" | "sacrifice" | "catch":
            return f"token:{command.model}"
        case "cast" if command.item:
            return f"token:{marker('item', command.target, command.item)}"
        case "cast" if state.defs.spells[command.spell].effect in ("area-attack", "teleport"):
            return f"area:{command.target}"
        case "cast" | "throw" | "reinforce" | "choose" if command.area:
            return f"area:{command.area}"
        case "cast" if command.target:
            return f"token:{command.target}"
    return None


class Offers:
    """Worked out once for each position, model in hand and aim."""

    def __init__(
        self, state: State, legal: Sequence[Command], actor: str = "", aim: Aim | None = None
    ) -> None:
        self.state = state
        self.legal = legal
        self.actor = next((model for model in in_charge(state) if model.id == actor), None)
        self.aim = aim
        self.victims: list[str] = []
        """Those among whom Mind Control must choose first."""
        self.deeds: dict[str, list[Deed]] = defaultdict(list)
        """By spot, the most natural first."""
        self._chosen: dict[str, Deed] = {}
        self._refusals: dict[str, str | None] = {}
        own = [each for each in legal if each.model in ("", actor) or not in_charge(state)]
        for each in own:
            self._offer(each, actor)
        if self.actor and any(each.verb == "move" for each in own):
            self._offer_walks(self.actor)
        if self.actor and not (aim or self.actor.sheet.hero):
            self._offer_comrades()
        self.deeds = {spot: sorted(deeds, key=_rank) for spot, deeds in self.deeds.items()}

    def of(self, *verbs: str) -> list[Command]:
        return [each for each in self.legal if each.verb in verbs]

    def current(self, spot: str | None) -> Deed | None:
        """What a click there does."""
        if spot is None or spot not in self.deeds:
            return None
        if spot not in self._chosen:
            family = self._family(spot, self.deeds[spot][0])
            likely = (deed for deed in family if (deed.chance or 0) >= GOOD_CHANCE)
            self._chosen[spot] = next(likely, family[(len(family) - 1) // 2])
        return self._chosen[spot]

    def range(self, spot: str) -> list[Deed]:
        """What the wheel turns through: the current deed with each number of gems."""
        deed = self.current(spot)
        return self._family(spot, deed) if deed else []

    def dial(self, spot: str, steps: int) -> None:
        family = self.range(spot)
        index = family.index(self._chosen[spot]) + steps
        self._chosen[spot] = family[max(0, min(len(family) - 1, index))]

    def refusal(self, spot: str) -> str | None:
        """Why the model in hand can do nothing there."""
        if spot not in self._refusals:
            self._refusals[spot] = self._explain(self.actor, spot) if self.actor else None
        return self._refusals[spot]

    def command_refusal(self, asked: Command) -> str | None:
        """Why a command that is not legal is not."""
        state, frame = self.state, self.state.stack[-1]
        if asked.verb not in frame.actions:
            return f"first: {frame.prompt(state)}"
        model = state.models.get(asked.model)
        if model and not model.area:
            return f"{model.sheet.name} is not on the board"
        unable = frame.may_act(state, model, asked) if model else None
        return unable or ACTIONS[asked.verb].refusal(state, asked)

    def attack_on(self, model: Model, target: str, verb: str = "") -> Command:
        """The attack that is most likely meant, to ask why it cannot be made."""
        kit, other = model.kit, self.state.models.get(target)
        can_shoot = kit.missiles if model.sheet.hero else model.sheet.dice[w.RANGED]
        apart = other is not None and other.area != model.area
        unarmed = not (model.sheet.hero or model.sheet.dice[w.MELEE])
        verb = verb or ("shoot" if can_shoot and (apart or unarmed) else "melee")
        if not model.sheet.hero:
            return make_command(verb, model.id, target)
        weapon = next(iter(kit.missiles), "") if verb == "shoot" else kit.grips[0][0]
        return make_command(verb, model.id, target, gems=1, item=weapon)

    def _family(self, spot: str, deed: Deed) -> list[Deed]:
        return [other for other in self.deeds[spot] if other.family == deed.family]

    def _wanted(self, each: Command) -> bool:
        return self.aim.admits(each) if self.aim else each.verb not in ("cast", "throw")

    def _offer(self, each: Command, actor: str) -> None:
        if not self._wanted(each) or (each.verb == "reinforce" and each.model != actor):
            return
        if each.verb == "cast" and each.area and self.aim and not self.aim.victim:
            self.victims += [each.target] * (each.target not in self.victims)
        elif spot := spot_of(self.state, each):
            self.deeds[spot].append(Deed(self.state, (each,)))

    def _offer_comrades(self) -> None:
        """A target that the model in hand cannot reach is left to one of its tile that can."""
        for each in self.of(*UNIT_ATTACKS):
            if (spot := target_spot(self.state, each.target)) not in self.deeds:
                self.deeds[spot].append(Deed(self.state, (each,)))

    def _offer_walks(self, model: Model) -> None:
        walking = self._wanted(make_command("move", model.id, model.area))
        for route in dict.fromkeys(self._routes(model)):
            area, steps = route.ways[-1].area, route.commands(model)
            if walking:
                self._offer_walk(area, Deed(self.state, steps, route))
            if route.harmless and route == self._harmless[area] and area in self._busy:
                there = rehearsed(self.state, *steps)
                for each in there.stack[-1].options(there):
                    mine = each.model == model.id and each.verb in _ON_ARRIVAL
                    if mine and self._wanted(each) and (spot := spot_of(there, each)):
                        self._offer_arrival(spot, area, Deed(self.state, (*steps, each), route))

    def _offer_walk(self, area: str, deed: Deed) -> None:
        self.deeds[f"area:{area}"].append(deed)
        assert deed.route
        usual = self._harmless.get(area)
        # One tag where the shortcut comes out is enough; the areas beyond list it in their menus.
        if usual and deed.route.points < usual.points and deed.route.ways[-1].effect:
            self.deeds[f"shortcut:{area}"].append(deed)

    def _offer_arrival(self, spot: str, area: str, deed: Deed) -> None:
        """Not for what merely borders the end of the walk, which several walks would reach."""
        target = self.state.models.get(deed.command.target)
        if spot.startswith("token:") and (target is None or target.area == area):
            if deed.attack and self._stragglers:
                self.deeds[spot].append(replace(deed, waits=True))
            self.deeds[spot].append(deed)

    def _routes(self, model: Model) -> Iterator[Route]:
        """The cheapest harmless walks, the cheapest of all, and every single step."""
        state = self.state
        for route in (*self._harmless.values(), *routes(state, model).values()):
            # The dice of a fall end a walk, so nothing is promised beyond one.
            if route.ways and all(way.effect != FALLS for way in route.ways[:-1]):
                yield route
        hindering_cost = movement.hindering_cost(state, model)
        for way in state.terrain.ways(model.area, model.kit.gait):
            if movement.step_command(model, way) in self.legal:
                yield Route(way.cost + hindering_cost, (way,), hindering_cost)

    @cached_property
    def _harmless(self) -> dict[str, Route]:
        return routes(self.state, self.actor, shortcuts=False) if self.actor else {}

    @cached_property
    def _stragglers(self) -> bool:
        """Whether another model of the tile has yet to take its free walk."""
        others = [model for model in in_charge(self.state) if model is not self.actor]
        return any(not model.sheet.hero and has_to_walk(model, self.legal) for model in others)

    @cached_property
    def _distant(self) -> dict[str, Route]:
        return routes(self.state, self.actor, points=_FAR) if self.actor else {}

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

    def _explain(self, model: Model, spot: str) -> str | None:
        kind, _, name = spot.partition(":")
        aim, state = self.aim, self.state
        if aim and aim.verbs == ("cast",):
            return self.command_refusal(make_command("cast", model.id, aim.means))
        if aim and aim.verbs == ("throw",):
            area = name if kind == "area" else model.area
            return self.command_refusal(make_command("throw", model.id, aim.means, area, gems=1))
        if kind == "area":
            return None if aim or name == model.area else self._explain_walk(model, name)
        if kind == "door":
            door = state.defs.doors[name]
            if model.area not in door.areas:
                return f"{model.sheet.name} must stand beside it"
            return self._explain_walk(model, door.beyond(model.area))
        if other := state.models.get(name):
            if other.side == model.side:
                return None
            verb = aim.verbs[0] if aim and aim.verbs[0] in ("melee", "shoot") else ""
            return self.command_refusal(self.attack_on(model, name, verb))
        thing, *names = name.split("/")
        match thing:
            case "chest" if model.sheet.hero:
                asked = make_command("unlock", model.id, gems=1)
            case "exit" if model.sheet.hero:
                asked = make_command("flee", model.id)
            case "item" if model.sheet.hero:
                asked = make_command("take", model.id, names[1])
            case "fixture" if model.sheet.hero:
                return self.command_refusal(make_command("work", model.id, names[0], gems=1))
            case _:
                return None
        return (
            self.command_refusal(asked)
            if names[0] == model.area
            else self._get_there(model, names[0])
        )

    def _get_there(self, model: Model, area: str) -> str | None:
        if f"area:{area}" in self.deeds or self.aim:
            return f"{model.sheet.name} must go there first"
        return self._explain_walk(model, area)

    def _explain_walk(self, model: Model, area: str) -> str | None:
        state, name = self.state, model.sheet.name
        step = make_command("move", model.id, area)
        if reason := state.stack[-1].may_act(state, model, step) or movement.immobility(model):
            return reason
        if state.terrain.borders(model.area, area):
            return None if step in self.legal else self.command_refusal(step)
        if enemy := movement.blocker(state, model):
            return f"{enemy.sheet.name} blocks this area"
        if not state.has_room(area, model):
            return f"{state.defs.label(area)} is full"
        if (route := self._distant.get(area)) is None:
            return f"{name} has no way there"
        points = movement.free_points(model) + movement.buyable_points(state, model)
        if route.points <= points:
            return "the way there starts with a leap: make that first"
        return f"that takes {counted(route.points, 'movement point')}, and {name} has {points}"


def _rank(deed: Deed) -> tuple[object, ...]:
    """Keep hold of weapons, break nothing, walk little, and hit hard."""
    last, route = deed.command, deed.route
    items = deed.state.defs.items
    thrown = last.verb == "shoot" and bool(last.item) and items[last.item].thrown
    return (
        thrown,
        bool(route and not route.harmless),
        route.points if route else 0,
        last.verb not in (*MANIPULATIONS, "take"),
        last.gems,
        -_strength(deed.poised, deed.attack) if deed.attack and last.gems <= 1 else 0,
    )


def _strength(state: State, attack: Attack) -> float:
    return mean(power_odds(state, attack))
