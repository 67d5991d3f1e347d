"""Why a step deserves a second thought."""

from collections.abc import Iterator

from game.core.names import counted, listed
from game.hellboy.commands import END, TAKE_TIME
from game.hellboy.events import DoomMoved, KnockedOut
from game.hellboy.queries.case import rounds_left
from game.hellboy.queries.threats import round_end
from game.hellboy.text.prompts import at_the_marker, lowered
from game.ui.hellboy.forecast import opens_lair, wording
from game.ui.hellboy.offers import Offer
from game.ui.play.prompts import Confirmation


def confirmation(offer: Offer, warn_of_cubes: bool) -> Confirmation:
    title = f"{wording(offer)}?"
    if offer.command == END:
        return Confirmation(title, list(_ending(offer, warn_of_cubes)), "End phase")
    return Confirmation(title, list(_dangers(offer)))


def _dangers(offer: Offer) -> Iterator[str]:
    state, defs, ahead = offer.there, offer.there.defs, offer.preview()
    if opens_lair(offer):
        yield (
            "This begins the Confrontation. There will be no more rest, and the team goes in "
            f"with {state.insight or 'no'} insight."
        )
    doom = [event.doom for event in ahead.certain if isinstance(event, DoomMoved)]
    if offer.command == TAKE_TIME and max([state.doom, *doom]) >= defs.case.doom:
        yield f"Doom reaches its marker: {at_the_marker(defs)}."
    if offer.left_behind and offer.command.model in ahead.knock_outs:
        name = defs.name(offer.command.model)
        yield f"Not every minion has space to follow: the rest may knock {name} out."
    elif fallen := [defs.name(e.model) for e in ahead.certain if isinstance(e, KnockedOut)]:
        yield f"This knocks {listed(fallen)} out."


def _ending(offer: Offer, warn_of_cubes: bool) -> Iterator[str]:
    state, name = offer.there, offer.there.defs.name
    fallen, defeat = round_end(offer.rules, state)
    if fallen:
        yield f"The End phase will knock {listed([name(agent) for agent in fallen])} out."
    if rounds_left(state) == 0:
        yield "This is the last round: if the boss still stands, the case is lost."
    elif defeat:
        yield f"The case will be lost: {lowered(defeat)}"
    idle = [
        f"{name(a.id)} has {counted(a.cubes, 'cube')}" for a in state.agents.values() if a.cubes
    ]
    if idle and warn_of_cubes:
        yield f"{listed(idle)} left. Cubes do not carry over to the next round."
