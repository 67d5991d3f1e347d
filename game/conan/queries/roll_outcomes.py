"""What hangs on a roll or a guard, so that only real choices are asked about."""

from game.conan import events as e
from game.conan.commands import ACCEPT, Command
from game.conan.queries.decision import GuardChoice, RerollChoice, with_faces
from game.conan.queries.previews import Preview, Previews
from game.conan.queries.sheet_facts import is_thing
from game.conan.state import State
from game.core.names import counted

_AMPLE = 99
"""A total that achieves all that any could."""


def verdict(previews: Previews, roll: RerollChoice) -> str:
    """What the roll does as it lies."""
    kept = previews.of(ACCEPT)
    if roll.purpose in ("guard", "fall"):
        harm = kept.harm(roll.target or roll.model)
        if harm.death:
            return "A killing blow" if roll.purpose == "guard" else "A deadly fall"
        return _wounds("Takes ", harm.most) or _stopped(kept, roll.target, "Takes 0 wounds")
    if roll.target:
        harm, guarded = kept.harm(roll.target), kept.guarded(roll.target)
        fatal = "It breaks" if is_thing(previews.state.defs, roll.target) else "A kill"
        result = fatal if harm.death else _wounds("", harm.most)
        unsure = len(kept.results) > 1 or guarded.results != kept.results
        result = result or _stopped(kept, roll.target, "No damage")
        return f"{result}, unless blocked" if unsure and kept.gets_through(roll.target) else result
    for tried in kept.events(e.Tried):
        short = tried.difficulty - tried.successes
        if short <= 0:
            return "Success"
        ample = _showing(previews, (_AMPLE,))
        need = tried.difficulty + _AMPLE - next(ample.events(e.Tried)).successes
        return f"{need - sum(roll.faces)} short of the {need} needed"
    if roll.purpose == "attack":
        return f"An attack of {sum(roll.faces)}"
    healed = next(kept.events(e.Healed), None)
    return f"Heals {healed.wounds}" if healed else f"A roll of {sum(roll.faces)}"


def _wounds(prefix: str, wounds: int) -> str:
    return prefix + counted(wounds, "wound") if wounds else ""


def _stopped(kept: Preview, target: str, words: str) -> str:
    """An attack that deals no wound may still do something else, as a web does."""
    return "A hit" if kept.gets_through(target) else words


def rerollable(previews: Previews) -> list[int]:
    return [command.number - 1 for command in previews.legal if command.verb == "reroll"]


def reroll_odds(state: State, roll: RerollChoice, index: int) -> tuple[float, float]:
    """The chances that one reroll of a die does better, and worse."""
    faces, sign = state.defs.dice[roll.dice[index]].faces, _sign(roll)
    gains = [sign * (face - roll.faces[index]) for face in faces]
    return sum(g > 0 for g in gains) / len(faces), sum(g < 0 for g in gains) / len(faces)


def next_result(previews: Previews, roll: RerollChoice) -> tuple[int, str] | None:
    """The nearest total that would do better than the roll as it lies, and what it would do."""
    kept, sign = previews.of(ACCEPT), _sign(roll)
    now, best = sum(roll.faces), sum(_best_faces(previews, roll))
    for total in range(now + sign, best + sign, sign):
        better = _showing(previews, (total,))
        if better.results != kept.results:
            return total, _gain(kept, better, roll)
    return None


def _gain(kept: Preview, better: Preview, roll: RerollChoice) -> str:
    victim = roll.target or roll.model
    was, now = kept.harm(victim), better.harm(victim)
    if roll.purpose in ("guard", "fall"):
        return "survive" if was.death > now.death else "take less" if now.most else "be unhurt"
    if roll.target and now.death > was.death:
        return "break it" if is_thing(kept.state.defs, roll.target) else "kill"
    if roll.target and not kept.gets_through(victim):
        return "wound" if now.most else "hit"
    return "succeed" if any(better.events(e.Tried)) else "do more"


def chance_to_reach(state: State, roll: RerollChoice, index: int, total: int) -> float:
    """That one reroll of a die brings the roll to that total, or better."""
    faces, others = state.defs.dice[roll.dice[index]].faces, sum(roll.faces) - roll.faces[index]
    return sum(_sign(roll) * (others + face - total) >= 0 for face in faces) / len(faces)


def obvious_reroll(state: State, roll: RerollChoice) -> int | None:
    """A die whose free reroll cannot make things worse, strongest colour first."""
    blanks = [n for n, free in enumerate(roll.free) if free and not reroll_odds(state, roll, n)[1]]
    return max(blanks, key=lambda n: state.defs.dice[roll.dice[n]].mean, default=None)


def worth_rerolling(previews: Previews, roll: RerollChoice) -> bool:
    """Whether rerolls could change the result, and the dice or the stakes invite one."""
    state, indexes = previews.state, rerollable(previews)
    kept, best = previews.of(ACCEPT), _showing(previews, _best_faces(previews, roll))
    if _same(kept, best, roll):
        return False
    if _sign(roll) < 0 or any(roll.faces[n] < state.defs.dice[roll.dice[n]].mean for n in indexes):
        return True
    if kept.results == _showing(previews, (0,)).results:
        return True
    deaths = [{key: round(h.death, 9) for key, h in each.harms.items()} for each in (kept, best)]
    complete = kept.results != best.results == _showing(previews, (_AMPLE,)).results
    return complete or deaths[0] != deaths[1]


def worth_guarding(previews: Previews, blow: GuardChoice) -> bool:
    """Whether the attack may get through, and some answer could change the result."""
    unguarded = previews.of(ACCEPT)
    answers = sorted(previews.legal, key=lambda answer: -answer.gems)
    return bool(unguarded.gets_through(blow.target)) and any(
        previews.of(answer).results != unguarded.results for answer in answers
    )


def worth_reacting(previews: Previews, answer: Command) -> bool:
    """False for a halo, which can wait for the caster's guard, and for harming only friends."""
    state = previews.state
    if answer.verb != "cast":
        return True
    if state.defs.spells[answer.spell].only_affects_caster:
        return False
    cast, passed = previews.of(answer), previews.of(ACCEPT)
    harmed = [key for key in cast.harms if cast.harm(key).chance > passed.harm(key).chance + 1e-9]
    friends = state.sides[state.models[answer.model].side]
    return not harmed or any(key in state.models and key not in friends for key in harmed)


def _sign(roll: RerollChoice) -> int:
    """1 if a higher total is better, and otherwise -1."""
    return -1 if roll.purpose == "fall" else 1


def _showing(previews: Previews, faces: tuple[int, ...]) -> Preview:
    return Preview(previews.rules, with_faces(previews.state, faces), [ACCEPT])


def _best_faces(previews: Previews, roll: RerollChoice) -> tuple[int, ...]:
    """If every reroll that can be had came up as well as it could."""
    state, faces = previews.state, list(roll.faces)
    choose = max if _sign(roll) > 0 else min
    best = {n: choose(state.defs.dice[roll.dice[n]].faces) for n in rerollable(previews)}
    tries = state.funds(state.models[roll.model]) + roll.free_rerolls
    for n in sorted(best, key=lambda n: -abs(best[n] - faces[n]))[:tries]:
        faces[n] = best[n]
    return tuple(faces)


def _same(one: Preview, other: Preview, roll: RerollChoice) -> bool:
    """Whether two totals lead to the same results and offers, however they are guarded against."""
    offers = [
        {offer.prompt for offer in each.declined if not isinstance(offer.decision, GuardChoice)}
        for each in (one, other)
    ]
    if one.results != other.results or offers[0] != offers[1]:
        return False
    targets = one.harms if roll.purpose == "attack" else {}
    return all(one.guarded(key).results == other.guarded(key).results for key in targets)
