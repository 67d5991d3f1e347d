"""Who can be attacked."""

from game.conan import constants as w
from game.conan import stats
from game.conan.rules.damage import is_open_to, living_objects, thing_of
from game.conan.rules.refusals import forbidden
from game.conan.scope import Blow, Kind
from game.conan.state import Model, State
from game.conan.terrain import Terrain


def is_targetable(state: State, attacker: Model, target: Model, kind: Kind | None) -> bool:
    """By an attack of that kind or, with none, by a spell that is no attack."""
    if stats.TARGETABLE not in state.rulebook.modified:
        return True
    blow = Blow(attacker.id, kind, attacker.area) if kind else None
    return bool(state.stat(target, stats.TARGETABLE, blow=blow, by=attacker.id))


def melee_areas(state: State, model: Model, here: str) -> list[str]:
    """From an area: that one, a neighbour too full to enter, and with Reach any clear neighbour."""
    areas, terrain = [here], state.terrain
    full = () if here in state.full[1] else state.full[model.sheet.size]
    reaches = state.stat(model, stats.REACH, here)
    for area in terrain.adjoining(here) if full or reaches else ():
        if area in full or (reaches and _within_reach(terrain, here, area)):
            areas.append(area)
    return areas


def _within_reach(terrain: Terrain, origin: str, area: str) -> bool:
    here, there = terrain.board.areas[origin], terrain.board.areas[area]
    level = here.level == there.level or "rock-slide" in (here.kind, there.kind)
    return level and terrain.is_open(origin, area) and area in terrain.sight(origin)


def enemies_in(
    state: State, model: Model, areas: tuple[str, ...] | list[str], kind: Kind
) -> list[str]:
    """Those that the model may pick, in these areas."""
    models, enemy, found = state.models, w.OPPONENT[model.side], []
    if any(map(state.heads[enemy].get, areas)):
        found = [key for key in state.sides[enemy] if models[key].area in areas]
    if stats.NEUTRAL in state.rulebook.modified:
        near = [models[key] for key in state.sides[model.side] if models[key].area in areas]
        found += [m.id for m in near if state.may_attack(model, m)]
    if stats.TARGETABLE in state.rulebook.modified:
        return [key for key in found if is_targetable(state, model, models[key], kind)]
    return found


def melee_targets(state: State, model: Model) -> list[str]:
    here, full, modified = model.area, state.full[model.sheet.size], state.rulebook.modified
    could_meet = (
        state.heads[w.OPPONENT[model.side]][here]
        or (full and not full.isdisjoint(state.terrain.adjoining(here)))
        or stats.REACH in modified
        or stats.NEUTRAL in modified
    )
    targets = (
        enemies_in(state, model, melee_areas(state, model, here), w.MELEE) if could_meet else []
    )
    return targets + _things_at_hand(state, model) if state.defs.has_living_things else targets


def _things_at_hand(state: State, model: Model) -> list[str]:
    doors = state.terrain.doors.values()
    things = [door.id for door in doors if door.life and model.area in door.areas]
    things += living_objects(state, model.area)
    return [key for key in things if is_open_to(thing_of(state, key), model, w.MELEE)]


def ranged_targets(state: State, model: Model) -> list[str]:
    sight = state.terrain.sight(model.area)
    targets = enemies_in(state, model, sight, w.RANGED)
    if state.defs.has_living_things:
        items = state.defs.items
        things = {item: 0 for area, item in state.floor if items[item].life and area in sight}
        targets += [key for key in things if is_open_to(items[key], model, w.RANGED)]
    return targets


def out_of_reach(state: State, model: Model, target: str, kind: Kind) -> str | None:
    """Why this is not among the model's targets."""
    if target in (melee_targets if kind == w.MELEE else ranged_targets)(state, model):
        return None
    name, other = state.name(target), state.models.get(target)
    if other is None:
        thing = state.defs.doors.get(target) or state.defs.items.get(target)
        if thing and not is_open_to(thing, model, kind):
            return f"{name} is not open to a {kind} attack by {model.sheet.name}"
        return f"{name} cannot be attacked from here"
    if not state.may_attack(model, other):
        return f"{name} is not an enemy"
    if not other.area:
        return f"{name} is not on the board"
    far = "is not in the same area" if kind == w.MELEE else "is out of sight"
    if kind == w.MELEE and model.area in state.full[1]:
        far += ", and nobody strikes out of a full one"
    cover = state.explain(other, stats.TARGETABLE, blow=Blow(model.id, kind, model.area))
    if not cover.value:
        return forbidden(state, other, cover, "{model} cannot be targeted")
    return f"{name} {far}"
