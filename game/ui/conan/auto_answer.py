"""What the table answers unasked, and its switches."""

from game.conan import constants as w
from game.conan.commands import ACCEPT, END, Command, make_command
from game.conan.queries import decision as d
from game.conan.queries import roll_outcomes
from game.conan.queries.previews import Previews, consequences
from game.conan.queries.sheet_facts import status
from game.conan.state import State
from game.ui.conan.context import TOPICS, ConanContext, veteran_switch
from game.ui.play import AutoAnswer, Switch

SKIP_POINTLESS = "conan-skip-pointless"
END_SPENT = "conan-end-spent"
SWITCHES = (
    Switch(SKIP_POINTLESS, "Skip prompts with no real choice", True),
    Switch(END_SPENT, "End an activation once all its models have attacked", True),
    *(
        Switch(veteran_switch(topic), f"The veteran decides {what}", False)
        for topic, what in TOPICS.items()
    ),
)


def _obvious(context: ConanContext) -> Command | None:
    """The answer to a prompt that holds no real choice."""
    previews = context.previews
    state, legal = previews.state, previews.legal
    match asked := d.decision(state):
        case d.StanceChoice():
            fresh = (hero for hero in asked.heroes if not _gains_by_resting(previews, hero))
            return next((make_command("stance", hero, w.AGGRESSIVE) for hero in fresh), None)
        case d.RerollChoice():
            if not roll_outcomes.worth_rerolling(previews, asked):
                return ACCEPT
            index = roll_outcomes.obvious_reroll(state, asked)
            return None if index is None else make_command("reroll", index + 1)
        case d.GuardChoice() if not roll_outcomes.worth_guarding(previews, asked):
            return ACCEPT
        case d.ReactionChoice() if not _reactions(previews):
            return ACCEPT
        case d.TargetChoice() if all(_swaps_twins(state, asked, c) for c in _reactions(previews)):
            return ACCEPT
        case d.LootChoice():
            take = make_command("take", asked.model, asked.item)
            return take if _is_pure_gain(previews, take) else None
        case d.UnitActions() if list(legal) == [END]:
            return END
    return None


def _spent_activation(context: ConanContext) -> Command | None:
    """All that is left is to dredge, which can wait, or to pay for steps after an attack."""
    state = context.state
    if not isinstance(d.decision(state), d.UnitActions):
        return None
    left = [each for each in context.previews.legal if each.verb not in ("end", "dredge")]
    movers = (state.models[each.model] for each in left)
    only_steps = all(each.verb == "move" for each in left)
    spent = only_steps and all(m.attacked and not status(state, m).free_move for m in movers)
    return END if spent else None


def _reactions(previews: Previews) -> list[Command]:
    """Those that could matter."""
    answers = [each for each in previews.legal if each != ACCEPT]
    return [each for each in answers if roll_outcomes.worth_reacting(previews, each)]


def _swaps_twins(state: State, asked: d.TargetChoice, answer: Command) -> bool:
    """Whether it only puts one minion in the place of another like it."""
    if answer.verb == "cast" or asked.target not in state.models:
        return False
    target, friend = (state.models[key].sheet for key in (asked.target, answer.model))
    return target.kind == friend.kind and target.life == friend.life == 1


def _gains_by_resting(previews: Previews, hero: str) -> bool:
    def strength(stance: str) -> tuple[int, int]:
        after = previews.of(make_command("stance", hero, stance)).likeliest.state
        return after.purses[hero].reserve, status(after, after.models[hero]).armor

    return strength(w.CAUTIOUS) != strength(w.AGGRESSIVE)


def _is_pure_gain(previews: Previews, take: Command) -> bool:
    """A find that slows nobody, turns nothing off, and sets nothing off."""
    before, preview = previews.state, previews.of(take)
    after = preview.likeliest.state
    was, now = (status(each, each.models[take.model]) for each in (before, after))
    eventful = preview.outcomes.reveals or len(consequences(preview.likeliest.events)) > 1
    overloads = isinstance(d.decision(after), d.DropChoice)
    strings = eventful or overloads or before.defs.items[take.item].forbids
    return not strings and (now.pace, now.skills) == (was.pace, was.skills)


def waivable(previews: Previews) -> bool:
    """Whether "no guard" answers this prompt. It never lets a hero die unasked."""
    match d.decision(previews.state):
        case d.GuardChoice(target) | d.RerollChoice(purpose=w.GUARD, free_rerolls=0, target=target):
            hero = target in previews.state.defs.heroes
            return not (hero and previews.of(ACCEPT).harm(target).death)
    return False


def _waived_guard(context: ConanContext) -> Command | None:
    return ACCEPT if context.waived and waivable(context.previews) else None


def _left_to_the_veteran(context: ConanContext) -> None:
    """The bot's command arrives later, once it has thought."""
    if (kind := context.delegation()) and context.switch(kind[0]):
        context.scene.delegate()


AUTO_ANSWERS = (
    AutoAnswer(_obvious, when=SKIP_POINTLESS),
    AutoAnswer(_spent_activation, when=END_SPENT),
    AutoAnswer(_waived_guard),
    AutoAnswer(_left_to_the_veteran),
)
