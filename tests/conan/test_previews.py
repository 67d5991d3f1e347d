"""What a preview promises is what then happens, whatever rules a scenario adds."""

import random
from collections import Counter
from math import sqrt
from pathlib import Path

import pytest

from game import library
from game.conan.commands import ACCEPT, make_command
from game.conan.events import (
    Counted,
    GemBound,
    GemsGiven,
    Healed,
    Paid,
    Recovered,
    SecretRevealed,
    StanceTaken,
)
from game.conan.queries.decision import RerollChoice, decision
from game.conan.queries.previews import Preview, consequences, gems_paid, is_certain
from game.conan.queries.routes import routes
from game.core.events import Damaged, Died, Rolled

TRAPS = Path(__file__).with_name("traps.yaml")


def free_reroll(state):
    """Previews count on free rerolls going to the die that is furthest under its average."""
    roll = decision(state)
    if not isinstance(roll, RerollChoice) or roll.purpose == "fall":
        return None
    dice = [n for n, free in enumerate(roll.free) if free]
    gains = {n: state.defs.dice[roll.dice[n]].mean - roll.faces[n] for n in dice}
    best = max(gains, key=gains.get, default=None)
    return make_command("reroll", best + 1) if gains and gains[best] > 0 else None


def play_out(rules, state, commands):
    """Really play the commands, declining every offer. Returns the events and what was left."""
    events, waiting = [], list(commands)
    while legal := rules.legal(state):
        reroll = free_reroll(state) if any(isinstance(each, Rolled) for each in events) else None
        if reroll:
            command = reroll
        elif waiting and waiting[0] in legal:
            command = waiting.pop(0)
        elif ACCEPT in legal:
            command = ACCEPT
        else:
            break
        events += rules.apply(state, command)
    return events, waiting


def random_plan(game, chance):
    """A whole walk, or one command of a verb picked at random."""
    verbs = {}
    for command in game.legal():
        verbs.setdefault(command.verb, []).append(command)
    if "move" in verbs and chance.random() < 0.4:
        model = game.state.models[chance.choice(verbs["move"]).model]
        route = chance.choice([each for each in routes(game.state, model).values() if each.ways])
        return route.commands
    return (chance.choice(chance.choice(list(verbs.values()))),)


def trials(scenario, games, steps):
    """Previews met in random games, each with the position and events that really followed."""
    for seed in range(games):
        game, chance = library.new(scenario, seed), random.Random(seed)
        while not game.outcome and len(game.history) < steps:
            plan, after = random_plan(game, chance), game.state.copy()
            preview = Preview(game.rules, game.state.copy(), plan)
            events, unplayed = play_out(game.rules, after, plan)
            yield preview, after, [each for each in events if each.visible_to(game.seat)], unplayed
            game.play(plan[0])


@pytest.mark.parametrize(
    ("scenario", "games"), [(TRAPS, 10), ("yaras-trap", 2), ("yogahs-rebirth", 2)]
)
def test_what_happens_was_foreseen_and_what_is_certain_happens(scenario, games):
    seen = Counter()
    for preview, after, events, unplayed in trials(scenario, games, 60):
        before, where = preview.state, preview.commands
        seen.update(type(event) for event in events)
        if not preview.outcomes.exact:
            continue
        assert preview.results.get(repr(consequences(events)), 0) > 0, where
        assert all(each in events for each in consequences(preview.outcomes.certain())), where
        assert after.outcome in preview.endings or not is_certain(sum(preview.endings.values()))
        assert after.outcome is None or preview.endings[after.outcome] > 0, where

        refilled = any(isinstance(each, Healed | Recovered | StanceTaken) for each in events)
        given_up = any(isinstance(each, GemBound | GemsGiven) for each in events)
        for key, model in before.models.items():
            harm, died = preview.harm(key), model.area and after.models[key].absence == "dead"
            assert harm.death > 0 if died else not is_certain(harm.death), where
            lost = before.life(model) - after.life(after.models[key])
            if lost > 0 and not (died or refilled or given_up):
                assert harm.wounds[lost] > 0, where
        for payer, purse in before.purses.items():
            paid = gems_paid(events, payer)
            assert paid <= preview.price(payer) if unplayed else paid == preview.price(payer), where
            if not (refilled or preview.harm(payer).chance or where[0].verb in ("dredge", "take")):
                gifts = [each for each in events if isinstance(each, GemsGiven)]
                got = sum(gift.gems for gift in gifts if gift.target == payer)
                assert after.purses[payer].reserve == purse.reserve - paid + got, where
    assert seen[Paid] and seen[Rolled]
    if scenario is TRAPS:
        assert all(seen[kind] for kind in (Damaged, Died, Counted, SecretRevealed))


@pytest.mark.parametrize(
    "plan",
    [
        ["move conan 25"],
        ["move conan 14"],
        ["melee conan guards-1 gems=2 with=battle-axe"],
        ["unlock conan gems=2"],
        ["cast hadrathus lightning-storm 15"],
    ],
)
def test_over_many_rolls_the_frequencies_fit_the_odds(plan):
    game, rolls = library.new(TRAPS, 1), 600
    for command in ("choose 13", "stance conan aggressive", "stance hadrathus aggressive"):
        game.play(command)
    commands = [game.rules.parse(game.state, each) for each in plan]
    preview, results, wounds = Preview(game.rules, game.state, commands), Counter(), Counter()
    for seed in range(rolls):
        state = game.rules.resample(game.state, "heroes", seed)
        events, _ = play_out(game.rules, state, commands)
        results[repr(consequences(each for each in events if each.visible_to("heroes")))] += 1
        wounds[state.purses["conan"].wound] += 1

    assert preview.outcomes.exact and len(preview.results) > 1
    assert results.keys() <= preview.results.keys()
    for counts, odds in (
        (results, preview.results),
        (wounds, dict(enumerate(preview.harm("conan").wounds))),
    ):
        for result, chance in odds.items():
            spread = sqrt(max(0, chance * (1 - chance)) / rolls)
            assert abs(counts[result] / rolls - chance) <= 4 * spread + 2 / rolls, result
