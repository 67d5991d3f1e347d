"""The rivals: each is the same scripts, with a nerve of its own."""

from typing import NamedTuple

NEVER = 99


class Style(NamedTuple):
    escorts: bool = False
    """Whether friends see the bearer out before they turn to the quarry."""
    sure: float = 3
    """The share of the quarry's life that a strike must promise, to come before all else."""
    worthwhile: float = 0.3
    """The same for heroes who have nothing else to do."""
    keep: int = 1
    """The gems that a hero keeps when it cannot get where it is going in this turn."""
    run_up: int = 3
    """The movement points from fleeing at which a bearer waits for its next turn."""
    gem: float = 0.45
    """The wounds that a gem must save, to be spent on a guard."""
    brawl: int = NEVER
    """The gems that a hero keeps when it fights whoever is at hand."""
    presses_on: bool = True
    """Whether a hero who has searched one site sets out for the next at once."""
    winded: int = 4
    """With fewer gems than this to start a turn, a hero rests instead."""


RIVALS = {
    "yaras-trap": {"chests": Style(presses_on=False, brawl=0, gem=0.75, winded=6, keep=3)},
    "yogahs-rebirth": {
        "dash": Style(escorts=True),
        "ambush": Style(escorts=True, sure=0.7, winded=2),
        "chests": Style(escorts=True, run_up=1),
    },
    "clutches-of-the-picts": {"chests": Style()},
}
