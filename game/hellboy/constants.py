"""Names that the rules, the files, the bots and the client share."""

from typing import Literal, get_args

HEROES = "heroes"
OVERLORD = "overlord"

PhaseName = Literal["enemy", "agent", "rest", "doom", "end"]
PHASES: tuple[PhaseName, ...] = get_args(PhaseName)
SPENT_PHASES = ("rest", "doom")
"""Those in which a cube can buy no action before it is lost."""

Skill = Literal["fight", "shoot", "examine", "defence"]
SKILLS: tuple[Skill, ...] = get_args(Skill)
Token = Literal["clue", "swarm", "inferno", "furniture"]
TOKENS: tuple[str, ...] = get_args(Token)
TOKEN_NAMES = {
    "clue": "a clue",
    "swarm": "a frog swarm",
    "inferno": "an inferno",
    "furniture": "furniture",
}
SLOTS = ("a", "b", "c", "d")
BASIC_ACTIONS = ("fight", "shoot", "throw")
USUAL_DIFFICULTY = "normal"
GROUP_NAMES = {
    "agents": "each agent",
    "minions": "each minion",
    "boss": "the boss",
    "enemies": "each enemy",
}
