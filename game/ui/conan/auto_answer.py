"""What the table does unasked: answering prompts with no real choice, and picking a model."""

from game.conan import constants as w
from game.conan.commands import ACCEPT, END, Command, make_command
from game.conan.rules.activation import Activation
from game.conan.rules.damage import life_of
from game.conan.rules.defence import Defence
from game.conan.rules.inventory import Catch, Loot
from game.conan.rules.river import EventChoice, Marching, Reinforcing
from game.conan.rules.rolls import Roll
from game.conan.rules.strikes import Attack, Cleave, LastBlow, martyrs
from game.conan.rules.turns import OverlordsTurn, Stances, recovery
from game.conan.state import Frame, Model, State
from game.ui.conan import roll_outcomes
from game.ui.conan.action_preview import rehearsed
from game.ui.conan.offers import can_attack, has_to_walk

SKIP_POINTLESS = "conan-skip-pointless"
_DELEGABLE: dict[str, tuple[str, tuple[type[Frame], ...]]] = {
    "conan-veteran-stances": ("stances", (Stances,)),
    "conan-veteran-rerolls": ("rerolls", (Roll,)),
    "conan-veteran-guards": ("guards", (Defence,)),
    "conan-veteran-blows": ("sacrifices and extra blows", (Attack, Cleave, LastBlow)),
    "conan-veteran-finds": ("finds and catches", (Loot, Catch)),
    "conan-veteran-events": ("events and reinforcements", (EventChoice, Reinforcing, Marching)),
}
SWITCHES = (
    (SKIP_POINTLESS, "Skip prompts with no real choice", True),
    *((name, f"The veteran decides {what}", False) for name, (what, _) in _DELEGABLE.items()),
)


def delegation(frame: Frame) -> tuple[str, str] | None:
    """The switch that leaves this kind of prompt to the veteran, and the kind's name."""
    kinds = ((name, what) for name, (what, types) in _DELEGABLE.items() if isinstance(frame, types))
    return next(kinds, None)


def obvious(state: State) -> Command | None:
    """The answer to a prompt that holds no real choice."""
    frame = state.stack[-1]
    if isinstance(frame, Stances):
        fresh = [hero for hero in frame.undecided if not _gains_by_resting(state, hero)]
        return make_command("stance", fresh[0], w.AGGRESSIVE) if fresh else None
    if isinstance(frame, Roll):
        index = roll_outcomes.obvious_reroll(state, frame)
        if not roll_outcomes.worth_rerolling(state, frame):
            return ACCEPT
        return None if index is None else make_command("reroll", index + 1)
    if isinstance(frame, Defence) and not roll_outcomes.worth_guarding(state, frame):
        return ACCEPT
    if isinstance(frame, Attack):
        target = state.models[frame.target].sheet
        friends = [friend.sheet for friend in martyrs(state, target.id)]
        if all(each.kind == target.kind and each.life == target.life == 1 for each in friends):
            return ACCEPT
    if isinstance(frame, Loot) and _is_pure_gain(state, frame):
        return make_command("take", frame.model, frame.item)
    if isinstance(frame, Activation) and frame.options(state) == [END]:
        return END
    return None


def _gains_by_resting(state: State, hero: str) -> bool:
    tired = state.purses[hero].fatigue > recovery(state, w.AGGRESSIVE)
    return tired or bool(state.models[hero].halo)


def _is_pure_gain(state: State, loot: Loot) -> bool:
    """A find that slows nobody, turns nothing off, and has no strings attached."""
    item, was = state.defs.items[loot.item], state.models[loot.model].kit
    now = rehearsed(state, make_command("take", loot.model, loot.item)).models[loot.model].kit
    watched = any(rule.when.takes is not None for rule in state.defs.scenario.rules)
    strings = item.binds_gem or item.forbids or watched
    return not strings and (now.pace, now.skills) == (was.pace, was.skills)


def most_urgent(state: State, ready: list[Model]) -> list[str]:
    """Who is best taken in hand. A tile's first attack halts it, so its models walk first."""
    legal = state.stack[-1].options(state)
    busy = {each.model for each in legal}

    def rank(model: Model) -> tuple[bool, ...]:
        idle = model.id not in busy, model.attacked or model.stance == w.CAUTIOUS
        if model.sheet.hero:
            return idle
        return *idle, not has_to_walk(model, legal), not can_attack(model, legal)

    best = min(map(rank, ready))
    return [model.id for model in ready if rank(model) == best]


def spell_of_play(state: State) -> tuple[object, ...]:
    """The same throughout one of the Overlord's activations, or one turn of the heroes."""
    left = [frame.activations for frame in state.stack if isinstance(frame, OverlordsTurn)]
    return state.turn, state.side, state.seat, *left


def waivable(state: State) -> bool:
    """Whether "no guard" answers this prompt. It never lets a hero die unasked."""
    frame = state.stack[-1]
    if isinstance(frame, Roll):
        waived = frame.purpose == w.GUARD and not frame.stars and not frame.wild
        frame = state.stack[-2] if waived else frame
    if not isinstance(frame, Defence):
        return False
    odds = roll_outcomes.wound_odds(state, frame, ACCEPT)
    return not (state.models[frame.target].sheet.hero and odds[life_of(state, frame.target) :])
