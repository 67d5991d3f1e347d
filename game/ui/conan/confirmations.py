"""Why a step deserves a second thought."""

from collections.abc import Iterator

from game.conan.events import AreaAttacked, Fled
from game.conan.queries.decision import (
    HeroActions,
    HiddenChoice,
    TileChoice,
    UnitActions,
    decision,
    under_attack,
)
from game.conan.queries.previews import Preview, is_certain
from game.conan.queries.sheet_facts import dead_tiles
from game.conan.state import State
from game.core.names import counted, listed
from game.ui.conan.forecast import chance_text, wounds_text
from game.ui.conan.offers import UNIT_ATTACKS, Offer


def warnings(offer: Offer) -> list[str]:
    state, command = offer.state, offer.command
    if isinstance(asked := decision(state), HiddenChoice):
        # Answering this also takes the pointer off the place, before anyone else looks.
        return [f"{asked.secret} will be {state.defs.label(command.area)}, for the whole game."]
    if len(offer.previews.legal) == 1 or command.verb == "accept" or under_attack(state):
        return []  # The danger is there already, whatever the answer.
    preview = offer.preview
    if is_certain(preview.win(state.seat)):
        return []
    losses = {end: p for end, p in preview.endings.items() if end.winner != state.seat}
    for ending, chance in losses.items():
        if is_certain(chance):
            verdict = "you lose" if ending.winner else "nobody wins"
            return [f"This ends the game, and {verdict}: {ending.reason}."]
    dangers = list(_dangers(preview))
    if losses and not dangers and command.verb != "end":
        dangers = [f"This loses the game {chance_text(preview, sum(losses.values()))} of the time."]
    return [*dangers, *_waste(offer)]


def _dangers(preview: Preview) -> Iterator[str]:
    state, ending = preview.state, preview.commands[-1].verb == "end"
    at_risk = []
    for key, harm in preview.harms.items():
        name = state.name(key)
        # A turn must end some time, so only a hero's life is worth a warning then.
        if not _is_own(state, key) or (ending and not (harm.death and key in state.defs.heroes)):
            continue
        if is_certain(harm.death):
            yield f"This kills {name}."
        elif harm.death and preview.dice("fall"):
            chance = chance_text(preview, harm.death)
            yield f"The fall kills {name} {chance} of the time, before rerolls."
        elif harm.death:
            at_risk.append(name)
        elif key in preview.trapped:
            verb = "costs" if is_certain(harm.chance) else "could cost"
            yield f"This {verb} {name} {wounds_text(harm)}."
    if at_risk:
        blast = next(preview.events(AreaAttacked), None)
        yield f"This {'hits everyone there, and ' if blast else ''}could kill {listed(at_risk)}."
    if (fled := next(preview.events(Fled), None)) and len(state.heroes()) > 1:
        yield f"{state.name(fled.model)} leaves the board, and can never come back."


def _is_own(state: State, key: str) -> bool:
    """A model or object of the side that decides. Either side may need an object that has none."""
    if key in state.models:
        return state.models[key].side == state.seat
    return key in state.defs.items and (state.defs.items[key].side or state.seat) == state.seat


def _waste(offer: Offer) -> Iterator[str]:
    state, legal, first = offer.state, offer.previews.legal, offer.plan[0]
    asked, dead = decision(state), dead_tiles(state)
    if first.verb == "activate" and state.river[first.number - 1] in dead:
        yield "That tile is dead: it costs its gems and an activation, and does nothing."
    if first.verb != "end":
        return
    if isinstance(asked, TileChoice):
        tiles = [state.river[command.number - 1] for command in legal if command.verb == "activate"]
        if tiles := [state.name(tile) for tile in tiles if tile not in dead]:
            yield (
                f"You have {counted(asked.activations, 'activation')} left,"
                f" and can afford {listed(tiles, 'or')}."
            )
    elif isinstance(asked, UnitActions):
        ready = {state.name(each.model): None for each in legal if each.verb in UNIT_ATTACKS}
        if ready:
            yield f"{listed(list(ready))} can still attack."
    elif isinstance(asked, HeroActions):
        movers = {command.model for command in legal if command.verb == "move"}
        idle = [
            hero.sheet.name
            for hero in state.heroes()
            if hero.id in movers and not (hero.walked or state.purses[hero.id].spent)
        ]
        if idle:
            yield f"{listed(idle)} {'have' if idle[1:] else 'has'} not acted in this turn."
        elif movers and state.turn == state.defs.turns:
            yield "This is the heroes' last turn, and they can still move."
