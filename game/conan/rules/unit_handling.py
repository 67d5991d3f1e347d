"""Units that a rule lets manipulate. Each does so once in an activation, in place of its attack."""

from game.conan.commands import Command, make_command
from game.conan.rules import inventory, manipulation
from game.conan.state import Model, State

VERBS = ("take", "give", "drop", "unlock", "pick", "work")


def offer(state: State, unit: Model, options: list[Command]) -> None:
    options += inventory.drops(unit.id, unit.kit)
    if unit.attacked:
        return
    inventory.offer_transfers(state, unit, options)
    if unit.area in state.chests:
        options.append(make_command("unlock", unit.id))
    options += [
        make_command("pick", unit.id, key) for key in manipulation.pickable_doors(state, unit)
    ]
    options += [
        make_command("work", unit.id, key) for key in manipulation.workable_tokens(state, unit)
    ]
