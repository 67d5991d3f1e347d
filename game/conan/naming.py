"""What players call the things of a scenario."""

from collections import Counter as Tally

from game.conan import constants as w
from game.conan.definitions import Card, Counter, Door, Item, Secret, Sheet, Spell, Tile, Token
from game.conan.language import LANGUAGE
from game.conan.schema.components import Components, name_of
from game.conan.schema.references import ONE_MODEL
from game.core.board import Board
from game.core.dice import Pool
from game.core.names import counted, listed, titled
from game.script.selectors import Form
from game.script.triggers import Scripted

_SIDES = {
    w.HEROES: {"one": "a hero", "each": "each hero", "all": "the heroes"},
    w.ALLIES: {"one": "an ally", "each": "each ally", "all": "the allies"},
    w.OVERLORD: {
        "one": "a model of the Overlord's",
        "each": "each of the Overlord's models",
        "all": "the Overlord's models",
    },
}


class Names:
    """The part of ``Definitions`` that verbs word themselves with."""

    board: Board
    components: Components
    sheets: dict[str, Sheet]
    tiles: dict[str, Tile]
    items: dict[str, Item]
    twins: dict[str, list[str]]
    spells: dict[str, Spell]
    doors: dict[str, Door]
    tokens: dict[str, Token]
    secrets: dict[str, Secret]
    cards: dict[str, Card]
    counters: dict[str, Counter]
    events: list[Scripted]

    def name(self, key: str) -> str:
        """What players call a model, tile, item, spell, skill, door or token."""
        for table in (self.sheets, self.tiles, self.items, self.spells, self.doors, self.secrets):
            if key in table:
                return table[key].name
        for named in (self.cards, self.tokens, self.components.skills, self.components.sheets):
            if key in named:
                return named[key].name or titled(key)
        return "the Overlord" if key == w.OVERLORD else titled(key)

    def side_name(self, side: str) -> str:
        return "the heroes" if side == w.HEROES else "the Overlord"

    def kind_name(self, kind: str) -> str:
        """What one model of a unit, or a hero's sheet, is called."""
        unit = self.components.units.get(kind)
        return (unit.one or name_of(kind, unit)) if unit else self.name(kind)

    def model_name(self, name: str) -> str:
        """What a model, or a role that picks one, is called."""
        return LANGUAGE.roles[name].phrase if name in ONE_MODEL else self.name(name)

    def group(self, name: str, form: Form) -> str:
        """Such as ``one of the Hyenas``, for a name that picks several."""
        if name in _SIDES:
            return _SIDES[name][form]
        plural = f"{self.name(name)}s" if name in self.twins else self.name(name)
        the = f"the {plural.removeprefix('The ')}"
        return the if form == "all" else f"{form} of {the}"

    def is_place(self, name: str) -> bool:
        """Whether it is an area or a secret one, rather than a model that stands somewhere."""
        return name in self.board.areas or (
            name in self.secrets and self.secrets[name].kind == "area"
        )

    def label(self, area: str) -> str:
        known = self.board.areas.get(area)
        return (known and known.label) or (self.name(area) if area else "that area")

    def where(self, *places: str) -> str:
        """Such as ``at Well or Gate``. An empty place is a rule's own."""
        said = [
            f"at {self.label(place)}"
            if self.is_place(place)
            else f"beside {self.model_name(place)}"
            for place in places
            if place
        ]
        return listed(["there", *said] if "" in places else said, "or")

    def dice_text(self, pool: Pool) -> str:
        """``2 red and 1 orange (1 free reroll)``."""
        colours, dice = Tally(die.id for die in pool), self.components.dice
        counts = [f"{n} {name_of(key, dice[key]).lower()}" for key, n in colours.items()]
        stars = sum(die.starred for die in pool)
        return (listed(counts) or "no dice") + (
            f" ({counted(stars, 'free reroll')})" if stars else ""
        )

    def counter_name(self, counter: str) -> str:
        return self.counters[counter].name

    def event_name(self, number: int) -> str:
        return self.events[number - 1].name
