"""Heroes, units, items, spells, skills and dice."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from game.conan.schema.references import Dice, DieId, SkillId
from game.core.schema import Count, Id, Origin, Positive, Several, Slugged, Spec

Few = Annotated[int, Field(ge=0, le=20)]
Effect = Literal[
    "attack",
    "area-attack",
    "self-destruct",
    "swarm",
    "possess",
    "control",
    "teleport",
    "heal",
    "gift",
    "drain",
    "halo",
    "fly",
    "dizzy",
    "fetch",
]
_ROLLED = ("attack", "area-attack", "self-destruct", "swarm", "heal")


class Component(Spec):
    name: str = ""
    text: str = Field("", description="Shown in tooltips and the rules reference.")
    source: Origin = "house"
    ruling: str = Field("", description="The part that is a house ruling.")


class DieSpec(Component):
    faces: list[Few] = Field(min_length=1, max_length=20)


class SkillSpec(Component):
    dice: Dice = ""


class ArticleSpec(Component):
    """A general rule, with its dice if it has any."""

    section: str = "Rules"
    dice: Dice = ""


class ItemSpec(Component):
    load: Count = 0
    melee: Dice = ""
    ranged: Dice = ""
    thrown: bool = Field(False, description="A ranged attack leaves it in the target's area.")
    guard: Dice = ""
    shield: bool = Field(False, description="It also parries ranged attacks and spells.")
    armor: Dice = ""
    heals: Few = Field(0, description="One use: this many gems from Wound or Fatigue to Reserve.")
    explodes: Dice = Field("", description="An area attack where it is thrown or dropped.")
    binds_gem: bool = False
    forbids: Several[Annotated[Literal["throw", "drop", "give", "leap", "fall"], Slugged]] = Field(
        []
    )
    life: Count = Field(0, description="If it has life, it can be killed.")


class SpellSpec(Component):
    effect: Annotated[Effect, Slugged]
    cost: Annotated[int, Field(ge=1, le=20)]
    limit: Few | None = Field(None, description="The most gems that may lie on the card.")
    reaction: bool = False
    dice: Dice = ""
    range: Few = 0
    amount: Few = 0

    @model_validator(mode="after")
    def _fits_its_effect(self) -> Self:
        if self.reaction and self.effect not in ("halo", "swarm", "self-destruct", "fly"):
            raise ValueError("only a spell that needs no target can be a reaction")
        if self.effect in _ROLLED and not self.dice:
            raise ValueError(f'a spell with the effect "{self.effect}" needs "dice"')
        if self.range and self.effect != "possess":
            raise ValueError('only the effect "possess" has a range')
        return self


class ActionSpec(Spec):
    die: DieId
    limit: Few


class MoveSpec(Spec):
    base: Few
    limit: Few


def _without_loads(value: Any) -> Any:
    return dict.fromkeys(map(str, value)) if isinstance(value, list) else value


class HeroSheetSpec(Component):
    gems: Annotated[int, Field(ge=1, le=30)]
    melee: ActionSpec
    ranged: ActionSpec
    manipulation: ActionSpec
    guard: DieId
    move: MoveSpec
    max_load: Count
    slowed_at: Several[Count] = Field([], description="Each load that costs a point of movement.")
    skills: Annotated[dict[SkillId, Count | None], BeforeValidator(_without_loads)] = Field(
        {}, description="Each skill, with the load that turns it off."
    )


class UnitSpec(Component):
    one: str = Field("", description="What one of its models is called.")
    move: Few
    armor: Few = 0
    melee: Dice = ""
    ranged: Dice = ""
    skills: Several[SkillId] = Field([])
    cost: Positive | None = Field(None, description="Reinforcement points to bring one back.")
    monster: bool = Field(False, description="It fills two places in an area.")
    opens_doors: bool = True


class Components(Spec):
    dice: dict[Id, DieSpec] = Field({})
    articles: dict[Id, ArticleSpec] = Field({})
    skills: dict[Id, SkillSpec] = Field({})
    items: dict[Id, ItemSpec] = Field({})
    spells: dict[Id, SpellSpec] = Field({})
    sheets: dict[Id, HeroSheetSpec] = Field({}, description="Heroes' sheets.")
    units: dict[Id, UnitSpec] = Field({})
