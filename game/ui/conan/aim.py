"""What the player has picked to use, and has yet to choose a target for."""

from typing import NamedTuple

from game.conan.commands import Command


class Aim(NamedTuple):
    """Narrows what the board offers. Spells and throws are offered only when aimed."""

    verbs: tuple[str, ...]
    means: str = ""
    """A spell, a special action or an item."""
    victim: str = ""
    """Whom a spell is to move."""

    def admits(self, command: Command) -> bool:
        means = self.means in ("", command.spell or command.action or command.item, command.second)
        return command.verb in self.verbs and means and self.victim in ("", command.target)
