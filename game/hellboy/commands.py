"""Hellboy's commands and their notation."""

from functools import cache

from game.core import commands as core

SYNTAX = {
    "move": ("agent", "area"),
    "fight": ("agent", "target"),
    "shoot": ("agent", "target", "means"),
    "throw": ("agent", "target"),
    "use": ("agent", "means", "target"),
    "examine": ("agent",),
    "explore": ("agent", "target"),
    "interact": ("agent", "target"),
    "reload": ("agent", "means"),
    "clear": ("agent", "target"),
    "trade": ("agent", "target", "means"),
    "end": (),
    "boost": ("agent",),
    "roll": (),
    "reroll": (),
    "accept": (),
    "suffer": (),
    "lure": (),
    "distract": ("agent",),
    "choose": ("area",),
    "take-time": (),
    "press-on": (),
    "rest": ("agent", "area"),
    "search": ("agent", "area"),
}
"""The parts that follow each verb. ``reroll`` is followed by the numbers of dice."""


class Command(core.Command):
    """A command with its parts. Those that its verb lacks are empty."""

    __slots__ = ("agent", "area", "dice", "means", "target", "verb")
    verb: str
    agent: str
    area: str
    target: str
    """An enemy, area, room, point of interest, kind of token or friend."""
    means: str
    """An action or an item."""
    dice: tuple[int, ...]

    @property
    def action(self) -> str:
        """The id of the deed, for an attack or a ``use``."""
        return self.means if self.verb == "use" else self.verb


def spelt(verb: str, *words: str) -> Command:
    """The command with these words, in its notation's order."""
    parts = dict(zip(SYNTAX[verb], words, strict=False))
    shown = [*words[:2], f"with={words[2]}"] if verb == "shoot" and words[2:] else words
    made = Command(" ".join([verb, *filter(None, shown)]))
    made.verb = verb
    made.dice = tuple(map(int, words)) if verb == "reroll" else ()
    for part in ("agent", "area", "target", "means"):
        setattr(made, part, parts.get(part, ""))
    return made


make_command = cache(spelt)
"""Makes each command only once. Typed text goes through ``spelt``, so as not to fill the cache."""

END = make_command("end")
ROLL = make_command("roll")
ACCEPT = make_command("accept")
SUFFER = make_command("suffer")
LURE = make_command("lure")
TAKE_TIME = make_command("take-time")
PRESS_ON = make_command("press-on")
