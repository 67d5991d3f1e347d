"""Why a step deserves a second thought."""

from collections.abc import Iterator, Sequence

from game.conan import constants as w
from game.conan.commands import Command
from game.conan.effects.secrets import SecretChoice, secret_name
from game.conan.events import AreaAttacked
from game.conan.queries.previews import fall_odds, roll_odds
from game.conan.rules.activation import Activation
from game.conan.rules.damage import is_dead_tile, life_of
from game.conan.rules.strikes import everyone_in
from game.conan.rules.turns import HeroesTurn, OverlordsTurn
from game.conan.state import State
from game.conan.terrain import FALLS
from game.core.names import counted, listed, percent
from game.core.odds import at_least
from game.core.ruleset import Ruleset
from game.ui.conan.action_preview import UNIT_ATTACKS, Deed


def cautions(rules: Ruleset[State], deed: Deed) -> list[str]:
    if isinstance(frame := deed.state.stack[-1], SecretChoice):
        # Answering this also takes the pointer off the place, before anyone else looks.
        secret, place = (
            secret_name(deed.state, frame.secret),
            deed.state.defs.label(deed.command.area),
        )
        return [f"{secret} will be {place}, for the whole game."]
    if loss := _forfeit(rules, deed):
        return [loss]
    return [*_dangers(deed), *_waste(rules, deed.state, deed.orders)]


def _forfeit(rules: Ruleset[State], deed: Deed) -> str | None:
    """Played out on a guess at the secrets, and only as far as no die or secret has a say."""
    seat = deed.state.seat or ""
    if len(rules.legal(deed.state)) == 1 or deed.command.verb in ("accept", "guard", "reroll"):
        return None
    trial = rules.resample(deed.state, seat, 0)
    for command in deed.commands:
        if command not in rules.legal(trial):
            return None
        rules.apply(trial, command)
        if trial.chance.revealed:
            return None
    if not trial.outcome or trial.outcome.winner == seat:
        return None
    verdict = "you lose" if trial.outcome.winner else "nobody wins"
    return f"This ends the game, and {verdict}: {trial.outcome.reason}."


def _dangers(deed: Deed) -> Iterator[str]:
    state, command = deed.state, deed.command
    model = state.models.get(command.model)
    if model is None or not model.area:
        return
    name, fate = model.sheet.name, deed.after.models[model.id].absence
    if fate == w.DEAD:
        yield f"This kills {name}."
    elif fate == w.FLED and len(state.heroes()) > 1:
        yield f"{name} leaves the board, and can never come back."
    for way in deed.route.ways if deed.route else ():
        odds = fall_odds(state, model, way.area) if way.effect == FALLS else ()
        if death := at_least(odds, state.life(model)):
            yield f"The fall kills {name} {percent(death)} of the time, before rerolls."
    if command.target in state.defs.items and deed.attack:
        yield f"This could kill {state.name(command.target)}."
    if command.verb in ("cast", "throw", "drop"):
        yield from _friendly_fire(deed)


def _friendly_fire(deed: Deed) -> Iterator[str]:
    state, command = deed.poised, deed.command
    model, spell = state.models[command.model], state.defs.spells.get(command.spell)
    dice = spell.dice if spell else state.defs.items[command.item].explodes
    areas = [event.area for event in deed.after.events if isinstance(event, AreaAttacked)]
    areas += [command.area] * (command.verb == "throw")
    most = len(roll_odds(state, model, dice)) - 1
    friends = [
        state.name(victim)
        for area in areas
        for victim in everyone_in(state, area)
        if (victim not in state.models or state.models[victim].side == model.side)
        and life_of(state, victim) <= most
        and not (victim == model.id and spell and spell.effect != "area-attack")
    ]
    if friends:
        yield f"This hits everyone there, and could kill {listed(friends)}."


def _waste(rules: Ruleset[State], state: State, orders: Sequence[Command]) -> Iterator[str]:
    frame, legal = state.stack[-1], state.stack[-1].options(state)
    if orders[0].verb == "activate" and is_dead_tile(state, state.river[orders[0].number - 1]):
        yield "That tile is dead: it costs its gems and an activation, and does nothing."
    if orders[0].verb != "end":
        return
    if isinstance(frame, OverlordsTurn):
        tiles = [state.river[command.number - 1] for command in legal if command.verb == "activate"]
        if tiles := [state.name(tile) for tile in tiles if not is_dead_tile(state, tile)]:
            yield (
                f"You have {counted(frame.activations, 'activation')} left,"
                f" and can afford {listed(tiles, 'or')}."
            )
    elif isinstance(frame, Activation):
        ready = {state.name(o.model): None for o in legal if o.verb in UNIT_ATTACKS}
        if ready:
            yield f"{listed(list(ready))} can still attack."
    elif isinstance(frame, HeroesTurn):
        movers = {command.model for command in legal if command.verb == "move"}
        idle = [
            hero.sheet.name
            for hero in state.heroes()
            if hero.id in movers and not (hero.walked or state.purses[hero.id].spent)
        ]
        if idle:
            yield f"{listed(idle)} {'have' if idle[1:] else 'has'} not acted in this turn."
        elif movers and state.turn == rules.about.turns:
            yield "This is the heroes' last turn, and they can still move."
