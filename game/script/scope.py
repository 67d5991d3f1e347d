"""What a rule is about while it runs."""

from dataclasses import dataclass
from typing import NamedTuple

from game.engine.records import Amount, AreaIdOrNone, ModelIdOrNone


@dataclass(slots=True)
class Scope:
    """A game may add fields. One that a frame holds is replaced, never changed."""

    them: ModelIdOrNone = ""
    """The model that set the rule off, or whose stat is wanted."""
    here: AreaIdOrNone = ""
    by: ModelIdOrNone = ""
    """Who dealt the blow."""
    amount: Amount = 0
    owner: ModelIdOrNone = ""
    """Whose ability the rule belongs to."""
    source: ModelIdOrNone = ""
    """Who gave the owner that ability."""


class Happening(NamedTuple):
    """Something that rules can wait for, replace or answer."""

    word: str
    subject: str
    """What the word is followed by in a rule: a model, an item, a side..."""
    scope: Scope


class Grant(NamedTuple):
    """An ability that is in force on a model."""

    ability: str
    name: str
    source: str = ""
    amount: int = 0
