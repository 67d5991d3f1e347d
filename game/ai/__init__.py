"""Computer players. They know a game only through its ``Ruleset`` and ``Tactics``."""

from game.ai.bots import Bot, Master, Novice, Random, Veteran
from game.core.names import unknown

__all__ = ["BOTS", "Bot", "bot"]

_KINDS: dict[str, type[Bot]] = {
    "random": Random,
    "novice": Novice,
    "veteran": Veteran,
    "master": Master,
}
BOTS = tuple(_KINDS)
"""Their names, weakest first."""


def bot(name: str, seed: int = 0) -> Bot:
    """Raises ValueError for an unknown name."""
    if name not in _KINDS:
        raise ValueError(unknown("bot", name, BOTS))
    return _KINDS[name](seed)
