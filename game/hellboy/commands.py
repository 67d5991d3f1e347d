"""Hellboy's commands and their notation."""

from game.engine import commands


class Command(commands.Command):
    __slots__ = ("action", "area", "dice", "item", "model", "target")
    model: str
    area: str
    target: str
    """An enemy, area, room, point of interest, kind of token or friend."""
    item: str
    action: str
    """After ``use``: an agent's own action, or an item that has one. After ``act``: a rule's."""
    dice: tuple[int, ...]

    @property
    def means(self) -> str:
        return self.item or self.action

    @property
    def action_id(self) -> str:
        """For an attack or a ``use``: its key in ``actions_by_id``."""
        return self.action or self.verb


GRAMMAR = commands.Grammar(
    Command,
    {
        "move": "model area",
        "fight": "model target",
        "shoot": "model target with=item",
        "throw": "model target",
        "use": "model action [target]",
        "act": "model action",
        "examine": "model",
        "explore": "model target",
        "interact": "model target",
        "reload": "model item",
        "clear": "model target",
        "trade": "model target item",
        "end": "",
        "boost": "model",
        "roll": "",
        "reroll": "dice",
        "accept": "",
        "suffer": "",
        "lure": "",
        "distract": "model",
        "choose": "area",
        "take-time": "",
        "press-on": "",
        "rest": "model area",
        "search": "model area",
    },
    abbreviated=True,
)
make_command = GRAMMAR.make

END = make_command("end")
ROLL = make_command("roll")
ACCEPT = make_command("accept")
SUFFER = make_command("suffer")
LURE = make_command("lure")
TAKE_TIME = make_command("take-time")
PRESS_ON = make_command("press-on")
