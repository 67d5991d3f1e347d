"""Moving, fleeing and falling."""

from dataclasses import dataclass
from functools import lru_cache

from game.conan import constants as w
from game.conan.commands import Command, make_command
from game.conan.events import Affected, Fled, WallWrecked
from game.conan.rules.costs import funds_refusal, limit_refusal, pay
from game.conan.rules.damage import hurt
from game.conan.rules.doors import open_gap, remove_door
from game.conan.rules.rolls import roll
from game.conan.state import HORROR_LIMIT, Frame, Model, ModelId, State
from game.conan.terrain import FALLS, OPENS, WRECKS, Way, Ways
from game.core.board import pair
from game.core.dice import Pool
from game.core.events import Moved
from game.core.names import counted

WEB_POINTS = 4


def hindering(state: State, model: Model, area: str = "") -> int:
    """By how many the enemies in an area outnumber the model's friends there."""
    area = area or model.area
    enemies = state.heads[w.OPPONENT[model.side]][area]
    friends = state.heads[model.side][area] - (area == model.area)
    return enemies - friends if enemies > friends else 0


def roll_penalty(state: State, model: Model) -> int:
    """The successes lost to hindering by a shot or a complex manipulation."""
    return 0 if w.CONCENTRATION in model.kit.skills else hindering(state, model)


def hindering_cost(state: State, model: Model, area: str = "") -> int:
    """The movement points that hindering adds to leaving an area."""
    points = hindering(state, model, area)
    if not points or not w.SLIPPERY.isdisjoint(model.kit.skills):
        return 0
    return points - (w.FELINE_GRACE in model.kit.skills)


def blocker(state: State, model: Model, area: str = "") -> Model | None:
    """The enemy, if any, that keeps a model from leaving an area."""
    area = area or model.area
    for enemy in captors(state, model):
        if enemy.area == area:
            return enemy
    return None


def captors(state: State, model: Model) -> list[Model]:
    """The enemies, wherever they are, whose area it could not leave."""
    keys = state.defs.blockers[w.OPPONENT[model.side]]
    if not (keys or model.held_by) or not w.SLIPPERY.isdisjoint(model.kit.skills):
        return []
    enemies = [state.models[key] for key in keys if w.BLOCKING in state.models[key].kit.skills]
    return [*enemies, state.models[model.held_by]] if model.held_by else enemies


def immobility(model: Model) -> str | None:
    if w.ROOTED in model.effects:
        return f"{model.sheet.name} is possessed and cannot move"
    if w.WEBBED in model.effects:
        return f"{model.sheet.name} is caught in a web, and must struggle free"
    return None


def free_points(model: Model) -> int:
    points = model.kit.pace - model.walked
    return points if points > 0 and not model.halted else 0


def buyable_points(state: State, model: Model) -> int:
    if model.sheet.hero:
        return state.spendable(model, w.MOVE)
    most, funds = model.sheet.move, state.funds(model)
    if funds and state.faces(model, w.HORROR):
        most = min(most, HORROR_LIMIT)
    left = most - model.bought
    return funds if funds < left else left if left > 0 else 0


def flee_cost(state: State, model: Model, area: str = "") -> int:
    """The movement points that it takes to flee, hindering included."""
    wading = state.terrain.wading(area or model.area, model.kit.gait)
    return 1 + sum(points for _, points in wading) + hindering_cost(state, model, area)


def fall_dice(state: State, model: Model) -> Pool:
    return state.defs.leap_dice if w.LEAP in model.kit.skills else state.defs.fall_dice


def step_command(model: Model, way: Way) -> Command:
    return _step(model.id, way)


def _step(model: str, way: Way) -> Command:
    if way.cheapest:
        return make_command("move", model, way.area)
    return make_command("move", model, way.area, via=way.via)


@lru_cache(maxsize=1 << 15)
def _steps(model: str, ways: Ways, points: int, full: frozenset[str]) -> tuple[Command, ...]:
    return tuple([_step(model, way) for way in ways if way.cost <= points and way.area not in full])


def way_of(state: State, command: Command) -> Way | None:
    """The way that a ``move`` means."""
    model = state.models[command.model]
    for way in state.terrain.ways(model.area, model.kit.gait):
        if way.area == command.area and command.via in ("", way.via):
            return way
    return None


def offer(state: State, model: Model, options: list[Command]) -> None:
    points = free_points(model) + buyable_points(state, model)
    if not points:
        return
    if model.effects and immobility(model):
        if w.ROOTED not in model.effects:
            options.append(make_command("struggle", model.id))
        return
    area, sheet, spare = model.area, model.sheet, points
    if state.heads[w.OPPONENT[model.side]][area]:
        if blocker(state, model):
            return
        spare -= hindering_cost(state, model)
    ways = state.terrain.ways(area, model.kit.gait)
    options += _steps(model.id, ways, spare, state.full[sheet.size])
    if sheet.hero and area in state.defs.exits and flee_cost(state, model) <= points:
        options.append(make_command("flee", model.id))


def move(state: State, command: Command) -> None:
    model, way = state.models[command.model], way_of(state, command)
    assert way is not None
    _spend_points(state, model, way.cost + hindering_cost(state, model))
    cross(state, model, way)


def cross(state: State, model: Model, way: Way) -> None:
    """Take a model over a border, with all that this does to both."""
    origin = model.area
    if way.effect == OPENS:
        remove_door(state, state.terrain.doors[pair(origin, way.area)].id, model.id)
    elif way.effect == WRECKS:
        open_gap(state, pair(origin, way.area))
        state.events.append(WallWrecked(model.id, origin, way.area))
    elif way.effect == FALLS:
        state.stack.append(Fall(model.id))
    transport(state, model, way.area, way.via)


def transport(state: State, model: Model, area: str, via: str) -> None:
    state.events.append(Moved(model.id, model.area, area, via))
    state.place(model, area)


def flee(state: State, command: Command) -> None:
    hero = state.models[command.model]
    _spend_points(state, hero, flee_cost(state, hero))
    state.events.append(Fled(hero.id, hero.area))
    state.place(hero, "")
    hero.absence = w.FLED


def struggle(state: State, command: Command) -> None:
    model = state.models[command.model]
    _spend_points(state, model, min(WEB_POINTS, free_points(model) + buyable_points(state, model)))
    state.relieve(model, w.WEBBED)
    state.events.append(Affected(model.id, "freed"))


def _spend_points(state: State, model: Model, points: int) -> None:
    free = min(points, free_points(model))
    model.walked += free
    if points > free:
        model.bought += points - free
        pay(state, model, w.MOVE, points - free)


@dataclass(slots=True)
class Fall(Frame):
    model: ModelId

    def advance(self, state: State) -> None:
        model = state.models[self.model]
        if model.area:
            roll(state, model, fall_dice(state, model), "fall")
        else:
            state.stack.pop()

    def rolled(self, state: State, faces: tuple[int, ...]) -> None:
        state.stack.pop()
        hurt(state, self.model, sum(faces))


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
        reason = state.terrain.way(
            model.area, command.area, command.via or kinds[0], model.kit.gait
        )
        burden = next((item.name for item in model.kit.items if "fall" in item.forbids), "")
        return str(reason).format(model=model.sheet.name, burden=burden)
    if not state.has_room(command.area, model):
        return f"{label(command.area)} is full"
    return _leaving_refusal(state, model, way.cost + hindering_cost(state, model))


def flee_refusal(state: State, command: Command) -> str | None:
    model = state.models[command.model]
    if not model.sheet.hero:
        return "only heroes flee"
    if model.area not in state.defs.exits:
        return f"{state.defs.label(model.area)} is not an exit"
    return _leaving_refusal(state, model, flee_cost(state, model))


def struggle_refusal(state: State, command: Command) -> str | None:
    model = state.models[command.model]
    if w.WEBBED not in model.effects:
        return f"{model.sheet.name} is not in a web"
    return f"{model.sheet.name} has no movement to spend"


def _leaving_refusal(state: State, model: Model, points: int) -> str | None:
    if enemy := blocker(state, model):
        return f"{enemy.sheet.name} blocks this area"
    if reason := immobility(model):
        return reason
    gems = points - free_points(model)
    if model.sheet.hero:
        return limit_refusal(state, model, w.MOVE, gems)
    return funds_refusal(state, model, gems) or (
        f"that takes {counted(gems, 'more movement point')}, and {model.sheet.name} can buy"
        f" {buyable_points(state, model) or 'no'} more in this activation"
    )
