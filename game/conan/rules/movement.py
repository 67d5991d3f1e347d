"""Moving, fleeing and falling."""

from dataclasses import astuple, dataclass, replace
from functools import lru_cache

from game.conan import constants as w
from game.conan import stats
from game.conan.commands import Command, make_command
from game.conan.definitions import gait_of
from game.conan.events import Affected, Fled, WallWrecked
from game.conan.rules.costs import funds_refusal, limit_refusal, pay
from game.conan.rules.damage import dismiss_allies, hurt
from game.conan.rules.doors import open_gap, remove_door
from game.conan.rules.reactions import offer_reactions
from game.conan.rules.refusals import forbidden, forbidder
from game.conan.rules.rolls import Rolling, roll
from game.conan.rules.statuses import expire, relocate
from game.conan.scope import Scope
from game.conan.state import Model, State
from game.conan.terrain import FALLS, OPENS, WRECKS, Barred, Way, Ways
from game.core.board import pair
from game.core.dice import Pool
from game.core.events import Moved
from game.core.names import counted
from game.engine.proposals import Proposal
from game.engine.records import ModelId
from game.script.scope import Happening
from game.script.values import NEVER

_MOVE_LIMIT = stats.LIMITS[w.MOVE]
_NOWHERE: frozenset[str] = frozenset()


def hindering(state: State, model: Model, area: str = "") -> int:
    """By how many the enemies in an area outnumber the model's friends there."""
    area = area or model.area
    if stats.NEUTRAL in state.rulebook.modified:
        comrades, foes = state.company(model, area)
        return max(0, len(foes) - len(comrades))
    enemies = state.heads[w.OPPONENT[model.side]][area]
    friends = state.heads[model.side][area] - (area == model.area)
    return enemies - friends if enemies > friends else 0


def roll_penalty(state: State, model: Model) -> int:
    """The successes lost to hindering by a shot or a complex manipulation."""
    points: int = state.modified(model, stats.ROLL_HINDERING, hindering(state, model))
    return points


def hindering_cost(state: State, model: Model, area: str = "") -> int:
    """The movement points that hindering adds to leaving an area."""
    points = hindering(state, model, area)
    if (points or state.defs.adds_hindering) and stats.MOVE_HINDERING in model.kit.stats.modifiers:
        points = state.modified(model, stats.MOVE_HINDERING, points, area)
    return points


def is_blocked(state: State, model: Model, area: str = "") -> bool:
    """Whether it could not leave its area, or another, on foot."""
    return not model.kit.footloose and bool(state.stat(model, stats.BLOCKED, area))


def traps(state: State, model: Model, steps: int) -> tuple[str, ...]:
    """The areas within so many steps in which it would be blocked."""
    if model.kit.footloose:
        return ()
    near = state.defs.board.distances(model.area).items()
    return tuple([area for area, away in near if away < steps and is_blocked(state, model, area)])


def blocker(state: State, model: Model) -> Model | None:
    """The enemy, if any, that keeps a model in its area."""
    modifier = forbidder(state.explain(model, stats.BLOCKED)) if is_blocked(state, model) else None
    if modifier is None:
        return None
    return state.models.get(modifier.grant.source if modifier.grant else modifier.owner)


def is_immobile(state: State, model: Model) -> bool:
    if model.kit.footloose:
        return False
    return bool(state.stat(model, stats.IMMOBILE) or state.stat(model, stats.SNARE))


def stuck_refusal(state: State, model: Model, *keys: str) -> str | None:
    """Why one of these stats holds it in place; by default, any that stops it walking."""
    for key in keys or stats.HOLDS:
        if (stat := state.explain(model, key)).value:
            return forbidden(state, model, stat, "{model} cannot move")
    return None


def free_points(state: State, model: Model) -> int:
    if model.halted:
        return 0
    kit = model.kit
    pace = kit.pace if stats.MOVE in kit.fixed else state.stat(model, stats.MOVE)
    points: int = pace - model.walked
    return points if points > 0 else 0


def buyable_points(state: State, model: Model) -> int:
    if model.sheet.hero:
        return state.spendable(model, w.MOVE)
    funds = state.funds(model)
    left: int = funds and state.stat(model, _MOVE_LIMIT) - model.bought
    return funds if funds < left else left if left > 0 else 0


def may_flee(state: State, model: Model) -> bool:
    return bool(state.stat(model, stats.FLEES))


def flee_cost(state: State, model: Model, area: str = "") -> int:
    """The movement points that it takes to flee, hindering included."""
    wading = state.terrain.wading(area or model.area, state.gait(model, area))
    return 1 + wading + hindering_cost(state, model, area)


def struggle_cost(state: State, model: Model) -> int:
    """The snare's points, or all up to the Move limit. An empty Reserve is no discount."""
    bought = state.purses[model.id].spent.get(w.MOVE, 0) if model.sheet.hero else model.bought
    most = free_points(state, model) + max(0, state.stat(model, _MOVE_LIMIT) - bought)
    points: int = min(state.stat(model, stats.SNARE), most)
    return points


def can_struggle(state: State, model: Model) -> bool:
    if not state.stat(model, stats.SNARE) or state.stat(model, stats.IMMOBILE):
        return False
    return (
        0 < struggle_cost(state, model) <= free_points(state, model) + buyable_points(state, model)
    )


def fall_dice(state: State, model: Model) -> Pool:
    defs = state.defs
    usual = defs.leap_dice if state.stat(model, stats.SOFT_LANDING) else defs.fall_dice
    dice: Pool = state.modified(model, stats.FALL, usual)
    return dice


def packed_huts(state: State, model: Model) -> tuple[str, ...]:
    """The huts that would be full with it inside, so that it could not wreck its way out."""
    if model.kit.steady and model.kit.gait.wooden_wall >= NEVER:
        return ()
    return tuple([area for area in state.defs.huts if _is_full_with(state, model, area)])


def _is_full_with(state: State, model: Model, area: str) -> bool:
    crowd = state.crowd[area] + (0 if area == model.area else model.sheet.size)
    return crowd >= state.capacity[area]


def ways_out(state: State, model: Model) -> Ways:
    """The ways out of its area, whether or not there is room beyond."""
    gait = model.kit.gait if model.kit.steady else state.gait(model)
    if model.area in state.full[1] and model.area in state.defs.huts:
        gait = gait_of(*astuple(replace(gait, wooden_wall=NEVER)))
    return state.terrain.ways(model.area, gait)


def step_command(model: str, way: Way) -> Command:
    if way.cheapest:
        return make_command("move", model, way.area)
    return make_command("move", model, way.area, via=way.via)


@lru_cache(maxsize=1 << 13)
def _steps(model: str, ways: Ways, points: int, full: frozenset[str]) -> list[Command]:
    return [step_command(model, way) for way in ways if way.cost <= points and way.area not in full]


def way_of(state: State, command: Command) -> Way | None:
    """The way that a ``move`` means."""
    model = state.models[command.model]
    for way in ways_out(state, model):
        if way.area == command.area and command.via in ("", way.via):
            return way
    return None


def offer(state: State, model: Model, options: list[Command]) -> None:
    points = free_points(state, model) + buyable_points(state, model)
    if not points:
        return
    area, sheet, kit = model.area, model.sheet, model.kit
    if not kit.footloose and (is_immobile(state, model) or is_blocked(state, model)):
        if can_struggle(state, model):
            options.append(make_command("struggle", model.id))
        return
    usual = kit.steady and area not in state.full[1]
    ways = state.terrain.ways(area, kit.gait) if usual else ways_out(state, model)
    spare = (
        points - hindering_cost(state, model)
        if state.heads[w.OPPONENT[model.side]][area] or state.defs.adds_hindering
        else points
    )
    # Listing the steps is the commonest work of all, so keep the cases to remember few.
    full = state.full[sheet.size] & ways.areas if state.full[sheet.size] else _NOWHERE
    options += _steps(model.id, ways, spare if spare < ways.dearest else ways.dearest, full)
    if area in state.defs.exits and may_flee(state, model) and flee_cost(state, model) <= points:
        options.append(make_command("flee", model.id))


def move(state: State, command: Command) -> None:
    model, way = state.models[command.model], way_of(state, command)
    assert way is not None
    _spend_points(state, model, way.cost + hindering_cost(state, model))
    cross(state, model, way)


def cross(state: State, model: Model, way: Way) -> None:
    """Take a model over a border, with all that this does to both."""
    Movement(model, way.area, way.via, way.effect).propose(state)


def transport(state: State, model: Model, area: str, via: str) -> None:
    Movement(model, area, via).propose(state)


@dataclass(slots=True)
class Movement(Proposal[State]):
    word = "enters"

    model: Model
    area: str
    via: str
    effect: str = ""

    def happening(self, state: State) -> Happening:
        return Happening(self.word, "", Scope(self.model.id, self.area))

    def apply(self, state: State) -> None:
        model, origin, area = self.model, self.model.area, self.area
        if self.effect == OPENS:
            remove_door(state, state.terrain.doors[pair(origin, area)].id, model.id)
        elif self.effect == WRECKS:
            open_gap(state, pair(origin, area))
            state.events.append(WallWrecked(model.id, origin, area))
        state.events.append(Moved(model.id, origin, area, self.via))
        relocate(state, model, area)
        if state.defs.counts_moves:
            state.moves = {**state.moves, model.id: min(NEVER, state.moves.get(model.id, 0) + 1)}
        if state.defs.answers_entering:
            offer_reactions(state, self.happening(state))
        if self.effect == FALLS:
            state.stack.append(Fall(model.id))


def flee(state: State, command: Command) -> None:
    hero = state.models[command.model]
    _spend_points(state, hero, flee_cost(state, hero))
    state.events.append(Fled(hero.id, hero.area))
    relocate(state, hero, "")
    hero.absence = w.FLED
    if not hero.sheet.hero:
        state.escaped += (hero.id,)
    dismiss_allies(state, hero)


def struggle(state: State, command: Command) -> None:
    model = state.models[command.model]
    _spend_points(state, model, struggle_cost(state, model))
    expire(state, model, "struggles")
    state.events.append(Affected(model.id, "freed"))


def _spend_points(state: State, model: Model, points: int) -> None:
    free = free_points(state, model)
    if points <= free:
        model.walked += points
    else:
        model.walked += free
        model.bought += points - free
        pay(state, model, w.MOVE, points - free)


@dataclass(slots=True)
class Fall(Rolling):
    tag = "fall"

    model: ModelId

    def advance(self, state: State) -> None:
        model = state.models[self.model]
        if model.area:
            roll(state, model, fall_dice(state, model), "fall")
        else:
            state.stack.pop()

    def rolled(self, state: State, faces: tuple[int, ...]) -> None:
        state.stack.pop()
        items = state.defs.items
        carried = [item for item in state.models[self.model].carries if items[item].life]
        hurt(state, self.model, sum(faces))
        for item in carried:
            hurt(state, item, sum(faces), self.model)


def move_refusal(state: State, command: Command) -> str | None:
    model, label = state.models[command.model], state.defs.label
    if command.area == model.area:
        return f"{model.sheet.name} is already there"
    kinds = state.terrain.borders(model.area, command.area)
    if not kinds:
        return f"{label(command.area)} does not border {label(model.area)}"
    if command.via and command.via not in kinds:
        return f"there is no {command.via} on that border, only: {', '.join(kinds)}"
    way = way_of(state, command)
    if way is None:
        return _border_refusal(state, model, command.area, command.via or kinds[0])
    if not state.has_room(command.area, model):
        return f"{label(command.area)} is full"
    return _leaving_refusal(state, model, way.cost + hindering_cost(state, model))


def _border_refusal(state: State, model: Model, area: str, kind: str) -> str | None:
    barred = state.terrain.way(model.area, area, kind, state.gait(model))
    if not isinstance(barred, Barred):
        return "the wall of a full hut cannot be wrecked"
    reason = barred.reason.replace("{skills}", state.defs.skill_names(barred.stat))
    return (
        forbidden(state, model, state.explain(model, barred.stat), reason)
        if barred.stat
        else reason.replace("{model}", model.sheet.name)
    )


def flee_refusal(state: State, command: Command) -> str | None:
    model = state.models[command.model]
    if not may_flee(state, model):
        usual = "{model} cannot flee here" if model.sheet.hero else "only heroes flee"
        return forbidden(state, model, state.explain(model, stats.FLEES), usual)
    if model.area not in state.defs.exits:
        return f"{state.defs.label(model.area)} is not an exit"
    return _leaving_refusal(state, model, flee_cost(state, model))


def struggle_refusal(state: State, command: Command) -> str | None:
    model = state.models[command.model]
    if not state.stat(model, stats.SNARE):
        return f"{model.sheet.name} is not in a web"
    gems = struggle_cost(state, model) - free_points(state, model)
    return (
        stuck_refusal(state, model, stats.IMMOBILE)
        or funds_refusal(state, model, gems)
        or f"{model.sheet.name} has no movement to spend"
    )


def _leaving_refusal(state: State, model: Model, points: int) -> str | None:
    if reason := stuck_refusal(state, model):
        return reason
    gems = points - free_points(state, model)
    if model.sheet.hero:
        return limit_refusal(state, model, w.MOVE, gems)
    return funds_refusal(state, model, gems) or (
        f"that takes {counted(gems, 'more movement point')}, and {model.sheet.name} can buy"
        f" {buyable_points(state, model) or 'no'} more in this activation"
    )
