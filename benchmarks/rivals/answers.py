"""The questions that come up along the way: guards, rerolls and finds."""

from collections.abc import Sequence

from benchmarks.rivals.missions import Mission
from benchmarks.rivals.position import Position
from game.conan.commands import ACCEPT, Command
from game.conan.events import Tried
from game.conan.queries import decision as asked
from game.conan.queries.previews import Preview
from game.core.odds import mean

DEATH = 10
MOST_GUARD = 5


def answer(now: Position, mission: Mission, gem: float) -> Command:
    """``gem`` is what one in Reserve is worth, in wounds."""
    match question := asked.decision(now.state):
        case asked.GuardChoice(target):
            guards = [each for each in now.legal("guard", model="") if each.gems <= MOST_GUARD]
            parries = [each for each in guards if each.item == guards[-1].item]
            return _safest(now, target, [ACCEPT, *parries], gem)
        case asked.RerollChoice():
            return _reroll(now, question, gem)
        case asked.LootChoice(_, item) if item in mission.prizes or now.printed.items[item].heals:
            return now.legal("take")[0]
        case asked.LootChoice():
            return now.legal("leave")[0]
    return min(now.legal(), key=lambda each: each.item in mission.prizes)


def _safest(now: Position, target: str, options: Sequence[Command], gem: float) -> Command:
    def cost(command: Command) -> float:
        preview = Preview(now.match.rules, now.state, [command])
        harm = preview.harm(target)
        return mean(harm.wounds) + DEATH * harm.death + gem * preview.price(target)

    return min(options, key=cost)


def _reroll(now: Position, roll: asked.RerollChoice, gem: float) -> Command:
    """The die that stands to gain most: if that is free, or the roll is worth a gem."""
    sign = -1 if roll.purpose == "fall" else 1
    gains = {}
    for each in now.legal("reroll"):
        faces = now.printed.dice[roll.dice[each.number - 1]].faces
        gains[each] = sign * (sum(faces) / len(faces) - roll.faces[each.number - 1])
    if free := [each for each in gains if roll.free[each.number - 1] and gains[each] > 0]:
        return max(free, key=gains.__getitem__)
    best = max(gains, key=gains.__getitem__, default=ACCEPT)
    if gains.get(best, 0) <= 0:
        return ACCEPT
    if roll.purpose in ("guard", "fall"):
        return _safest(now, roll.target or roll.model, [ACCEPT, best], gem)
    if roll.purpose == "attack":
        spare = now[roll.model]["reserve"] - now.spendable(roll.model, "melee")
        return best if gains[best] >= 1 and spare > 0 else ACCEPT
    tried = Preview(now.match.rules, now.state, [ACCEPT]).events(Tried)
    return best if any(each.successes < each.difficulty for each in tried) else ACCEPT
