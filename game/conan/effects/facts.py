"""The parts of a position, as verbs name them in ``reads`` and ``changes``.

Some kinds take a name: ``position`` (an area), ``item``, ``status``, ``counter``, ``token``,
``door``, ``mark``, ``deck`` and ``secret``. A ``stat`` or a model's ``skills`` follow from its
sheet, items and statuses and from whatever their modifiers read, so no step changes those directly.
A secret that a step names as its place comes out, which the step does not declare.
"""

from game.script.verbs import Altered, Fact

FATE = Fact("fate")
"""Who has died, fled or has yet to come. Few events change that, so it is seldom judged."""
POSITIONS = Fact("position")
MOVES = Fact("moves")
"""How far each model has moved in its turn."""
WOUNDS = Fact("wounds")
"""The damage on models, doors and objects, and so the life that they have left."""
GEMS = Fact("gems")
ITEMS = Fact("item")
STATUSES = Fact("status")
SIDE = Fact("side")
"""Whose a model is, and who leads it."""
RIVER = Fact("river")
TERRAIN = (Fact("door"), Fact("border"), Fact("mark"))
"""What decides the ways and the sight between areas."""


def altered(*facts: Fact) -> list[Fact]:
    return [Altered(*fact) for fact in facts]


STATUS_CHANGE = altered(STATUSES, SIDE)
"""One status may turn into another as it ends, and any may have a side."""
MOVING = [*altered(POSITIONS, MOVES), *STATUS_CHANGE]
"""All that a move changes. Some statuses end when two models part."""
HANDLING = altered(ITEMS, GEMS, WOUNDS)
"""An item may bind one of its bearer's gems."""
LEAVING = [*MOVING, *HANDLING, *altered(FATE, RIVER, Fact("provoked"))]
"""All that changes when a model leaves the board, as any that is harmed may."""
