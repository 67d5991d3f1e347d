"""The commands that several frames offer: how each is carried out, and why it may be refused."""

from game.conan.rules import (
    activation,
    attacks,
    casting,
    inventory,
    manipulation,
    movement,
    special_actions,
)
from game.engine.machine import Action

_ATTACK = Action(attacks.attack, attacks.attack_refusal)
_MANIPULATE = Action(manipulation.manipulate, manipulation.manipulation_refusal)

ACTIONS = {
    "move": Action(movement.move, movement.move_refusal),
    "flee": Action(movement.flee, movement.flee_refusal),
    "struggle": Action(movement.struggle, movement.struggle_refusal),
    **dict.fromkeys(("melee", "shoot", "web"), _ATTACK),
    **dict.fromkeys(("unlock", "pick", "work", "throw"), _MANIPULATE),
    "take": Action(inventory.take, inventory.take_refusal),
    "give": Action(inventory.give, inventory.give_refusal),
    "drop": Action(inventory.drop, inventory.drop_refusal),
    "use": Action(inventory.use, inventory.use_refusal),
    "cast": Action(casting.cast, casting.cast_refusal),
    "act": Action(special_actions.act, special_actions.act_refusal),
    "lead": Action(activation.lead, activation.lead_refusal),
    "dredge": Action(activation.dredge, activation.dredge_refusal),
}
