"""Who makes a playthrough's decisions: a bot, or a random player who is eager for action."""

import random

import game

USUAL_WEIGHT = 6
WEIGHTS = {
    **dict.fromkeys(("flee", "end", "dredge", "drop"), 1),
    **dict.fromkeys(("throw", "give", "trade", "take-time"), 2),
    **dict.fromkeys(("melee", "shoot", "fight", "web", "cast", "activate", "lead"), 16),
    **dict.fromkeys(("unlock", "pick", "work", "explore", "examine", "interact"), 16),
}


class Eager:
    """A random verb, then a random command of it: unlike a uniform pick, this gets things done."""

    def __init__(self, seed):
        self.random = random.Random(seed)

    def choose(self, match):
        by_verb = {}
        for command in sorted(match.legal()):
            by_verb.setdefault(command.split()[0], []).append(command)
        weights = [WEIGHTS.get(verb, USUAL_WEIGHT) for verb in by_verb]
        (commands,) = self.random.choices(list(by_verb.values()), weights)
        # Of two picks the first in order, which spends fewer gems and so lasts longer.
        return min(self.random.choices(commands, k=2 if "gems=" in commands[-1] else 1))


def player(name, seed):
    return Eager(seed) if name == "eager" else game.bot(name, seed)
