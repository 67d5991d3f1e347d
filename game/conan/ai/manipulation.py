"""Chests, tokens and locks: the odds when a hero goes on paying for rerolls."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from math import prod

from game.conan import constants as w
from game.conan import stats
from game.conan.ai.analysis import Analysis
from game.conan.ai.attack_value import bars_the_way
from game.conan.ai.candidates import Option
from game.conan.ai.distances import forcing
from game.conan.ai.errands import ATTEMPT
from game.conan.ai.values import FULL_HORIZON
from game.conan.commands import Command, make_command
from game.conan.rules.manipulation import attempt_for, pickable_doors, workable_tokens
from game.conan.state import Model
from game.core.dice import Die, unstarred
from game.core.names import counted, percent
from game.core.odds import at_least, totals

_LOOT = 2.2
_MOST_DICE = 4
_MOST_REROLLS = 5
_MOST_HANDS = 1300
"""Dice that fall in more ways than this are estimated."""

Faces = tuple[int, ...]
Hand = tuple[tuple[Faces, int], ...]
"""Each die's faces and the one that it shows, sorted."""


def weakest(hand: Hand) -> int:
    """The die that a reroll would improve most."""
    return max(range(len(hand)), key=lambda n: sum(hand[n][0]) / len(hand[n][0]) - hand[n][1])


def _too_many(dice: Iterable[Faces]) -> bool:
    return prod([len(set(faces)) for faces in dice]) > _MOST_HANDS


def _estimate(dice: Iterable[Faces], needed: int, rerolls: int) -> tuple[float, float]:
    """Throw the dice, then reroll poor ones, but none twice."""
    pool = tuple([Die(str(faces), faces, n < rerolls) for n, faces in enumerate(dice)])
    at_once = at_least(totals(unstarred(pool)), needed)
    return at_least(totals(pool), needed), (1 - at_once) * min(rerolls, len(pool))


@lru_cache(maxsize=16384)
def persisting(hand: Hand, needed: int, rerolls: int) -> tuple[float, float]:
    """The chance of reaching a total by rerolling the weakest die, and the rerolls it takes."""
    if sum([shown for _, shown in hand]) >= needed:
        return 1.0, 0.0
    if not rerolls or sum([max(faces) for faces, _ in hand]) < needed:
        return 0.0, 0.0
    index = weakest(hand)
    faces, others = hand[index][0], hand[:index] + hand[index + 1 :]
    if _too_many(faces for faces, _ in hand):
        poor = sorted(hand, key=lambda die: die[1] - sum(die[0]) / len(die[0]))[:rerolls]
        short = needed - sum([shown for _, shown in hand]) + sum([shown for _, shown in poor])
        return _estimate([faces for faces, _ in poor], short, 0)[0], len(poor)
    after = [persisting(tuple(sorted((*others, (faces, f)))), needed, rerolls - 1) for f in faces]
    return sum([p for p, _ in after]) / len(faces), 1 + sum([n for _, n in after]) / len(faces)


@lru_cache(maxsize=2048)
def _from_scratch(dice: tuple[Faces, ...], needed: int, rerolls: int) -> tuple[float, float]:
    if _too_many(dice):
        return _estimate(dice, needed, rerolls)
    chance = spent = 0.0
    for picks in product(*(Counter(faces).items() for faces in dice)):
        share = 1.0
        for faces, (_, times) in zip(dice, picks, strict=True):
            share *= times / len(faces)
        hand = tuple(sorted(zip(dice, (face for face, _ in picks), strict=True)))
        success, used = persisting(hand, needed, rerolls)
        chance, spent = chance + share * success, spent + share * used
    return chance, spent


def prize(analysis: Analysis, hero: Model, purpose: str, subject: str) -> float:
    """What success at a chest in an area, a token or a lock is worth."""
    state = analysis.state
    errands = analysis.needs_of(hero.side).errands()
    if any(e.verb == "do" and e.subject == subject for e in errands):
        return ATTEMPT + 1
    if purpose in ("lock", "door"):
        door = state.defs.doors[subject]
        wanted = bars_the_way(analysis, subject)
        return forcing(state.terrain, door) * analysis.haste(hero) * wanted
    verb = "unlock" if purpose == "chest" else "work"
    if any(each.verb == verb and each.subject == subject for each in analysis.needs.errands()):
        return ATTEMPT * analysis.haste(hero) + 1
    return (
        _LOOT * analysis.horizon / FULL_HORIZON
        if purpose == "chest" and (state.deck or state.defs.chest_decks)
        else 0.0
    )


def attempts(analysis: Analysis, hero: Model) -> Iterator[Option]:
    state = analysis.state
    if hero.area in state.chests:
        value = prize(analysis, hero, "chest", hero.area)
        yield from _tries(analysis, hero, ("unlock", hero.id), value, "open the chest")
    for token in workable_tokens(state, hero) if state.tokens else ():
        value = prize(analysis, hero, "token", token)
        yield from _tries(
            analysis, hero, ("work", hero.id, token), value, f"work {state.name(token)}"
        )
    for door in pickable_doors(state, hero):
        value = prize(analysis, hero, "lock", door)
        yield from _tries(
            analysis, hero, ("pick", hero.id, door), value, f"pick {state.name(door)}"
        )


def _tries(
    analysis: Analysis, hero: Model, words: tuple[str, ...], value: float, text: str
) -> Iterator[Option]:
    state, prices = analysis.state, analysis.prices(hero)
    free = int(state.stat(hero, stats.FREE_REROLL))
    most = min(_MOST_DICE, state.spendable(hero, w.MANIPULATION)) if value else 0
    for gems in range(1, most + 1):
        command: Command = make_command(*words, gems=gems)
        attempt = attempt_for(state, command)
        if not attempt.dice:
            yield Option((command,), gems, value, text)
            return
        paid = min(_MOST_REROLLS, len(prices) - 1 - gems)
        rerolls = paid + free if state.stat(hero, stats.REROLLS) else 0
        dice = tuple([die.faces for die in attempt.dice])
        chance, used = _from_scratch(dice, attempt.difficulty + attempt.penalty, rerolls)
        each = (prices[gems + paid] - prices[gems]) / paid if paid else 0.0
        benefit = chance * value - max(0.0, used - free * min(1.0, used) / 2) * each
        odds = percent(chance) + (" with rerolls" if rerolls else "")
        how = f"{text} with {counted(gems, 'gem')} ({odds})"
        yield Option((command,), gems, benefit, how, benefit)
