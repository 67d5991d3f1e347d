"""Heroes, units, items, spells, skills and dice."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from game.conan.language import ConditionSpec, RuleSpec, StepSpec, TargetSpec
from game.conan.schema.references import AreaId, Side, SkillId, StatusId, WhoId
from game.core.dice import Die
from game.core.names import slug, titled
from game.core.references import DiceText, DieText, refers
from game.core.schema import ArtName, Count, Id, Late, Origin, Positive, Several, Slugged, Spec

Few = Annotated[int, Field(ge=0, le=20)]
MOMENTS = {
    "turn-ends": "this side's turn ends",
    "next-turn": "either side's next turn starts",
    "own-turn": "its side's next turn starts",
    "enemy-turn": "the other side's next turn starts",
    "round-ends": "both sides have had this turn",
    "acts": "it next starts to act",
    "has-acted": "it has next acted",
    "stirs": "it turns aggressive or is activated",
    "attacks": "it has made an attack",
    "defends": "it has faced an attack",
    "parts": "it or whoever caused this moves",
    "struggles": "it struggles free",
    "source-starts": "whoever caused this next starts",
}
"""What can end a status, and how to say so after "until"."""
Moment = Annotated[Any, Late(lambda: Literal[tuple(MOMENTS)])]


class Component(Spec):
    name: str = ""
    text: str = Field("", description="Shown in tooltips and the rules reference.")
    source: Origin = "house"
    ruling: str = Field("", description="The part that is a house ruling.")


class AbilitySpec(Component):
    rules: Several[RuleSpec] = Field([], description="In force for whoever has it.")
    art: ArtName = ""


class DieSpec(Component):
    faces: list[Few] = Field(min_length=1, max_length=20)


class SkillSpec(AbilitySpec):
    dice: DiceText = ""
    excludes: Several[SkillId] = Field(
        [], description='Their modifiers are off in a melee that names this one with "skill=".'
    )


class ArticleSpec(Component):
    """A general rule, with its dice if it has any."""

    section: str = "Rules"
    dice: DiceText = ""


class ItemSpec(AbilitySpec):
    load: Count = 0
    melee: DiceText = ""
    ranged: DiceText = ""
    thrown: bool = Field(False, description="A ranged attack leaves it in the target's area.")
    guard: DiceText = ""
    shield: bool = Field(False, description="It also parries ranged attacks and spells.")
    armor: DiceText = ""
    heals: Few = Field(0, description="One use: this many gems from Wound or Fatigue to Reserve.")
    explodes: DiceText = Field("", description="An area attack where it is thrown or dropped.")
    binds_gem: bool = False
    forbids: Several[Annotated[Literal["throw", "drop", "give", "leap", "fall"], Slugged]] = Field(
        []
    )
    life: Count = Field(0, description="If it has life, it can be killed.")
    strength: Few = Field(0, description="A blow that deals it less than this does nothing.")
    toughness: Few = Field(0, description="Its own armor, against attacks on it.")
    attackers: Several[WhoId] = Field([], description="Only these models can attack it.")
    attacks: Several[Annotated[Literal["melee", "ranged", "area"], Slugged]] = Field(
        [], description="Only these kinds of attack can harm it."
    )
    side: Side | None = Field(None, description="That side spares it, and may Sacrifice for it.")
    fixed: bool = Field(False, description="Nobody can pick it up.")

    @property
    def whole_life(self) -> int:
        return self.life or self.strength

    @model_validator(mode="after")
    def _can_be_attacked(self) -> Self:
        for key in ("toughness", "attackers", "attacks", "side"):
            if getattr(self, key) and not self.whole_life:
                raise ValueError(f'"{key}" is for an object with "life" or "strength"')
        return self


class StatusSpec(AbilitySpec):
    """Something that is true of a model for a while."""

    news: str = Field("", description="What the log says of a model that gets it.")
    until: Several[Annotated[Moment, Slugged]] = Field([], description="Any of these ends it.")
    side: Side | None = Field(None, description="Whoever has it is on that side.")
    becomes: StatusId | None = Field(None, description="What then takes its place.")
    stacks: bool = Field(False, description="A model may have it once from each card.")


class MarkSpec(AbilitySpec):
    """A state of an area. Its rules hold for the models that are there, or enter."""

    at: Several[AreaId] = Field([], description="The areas that start with it.")
    entry_cost: Few = Field(0, description="More movement points to enter on foot.")
    blocks_entry: bool = False
    shut_to: Several[WhoId] = Field([], description="These models cannot enter.")
    blocks_sight: bool = Field(False, description="Nobody sees into, out of or across the area.")

    @model_validator(mode="after")
    def _is_entered(self) -> Self:
        if self.blocks_entry and (self.entry_cost or self.shut_to):
            raise ValueError('with "blocks-entry", there is no "entry-cost" or "shut-to"')
        return self


class SpellEffectSpec(Spec):
    """What a spell is cast on, and what it does."""

    target: TargetSpec | None = None
    if_: ConditionSpec | None = Field(None, description="It can be cast only while this holds.")
    do: Several[StepSpec] = Field([])


class SpellSpec(AbilitySpec, SpellEffectSpec):
    effect: Annotated[Id, refers("spell-effect", "spell effect")] | None = Field(
        None, description='One of "spell-effects", in place of "target", "if" and "do".'
    )
    cost: Annotated[int, Field(ge=1, le=20)]
    limit: Few | None = Field(None, description="The most gems that may lie on the card.")
    reaction: bool = False
    dice: DiceText = ""
    range: Few = 0
    amount: Few = 0

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not (self.effect or self.do):
            raise ValueError('a spell needs an "effect", or steps of its own under "do"')
        return self


class ActionSpec(Spec):
    die: DieText
    limit: Few


class MoveSpec(Spec):
    base: Few
    limit: Few


def _without_loads(value: Any) -> Any:
    return dict.fromkeys(map(str, value)) if isinstance(value, list) else value


class HeroSheetSpec(AbilitySpec):
    gems: Annotated[int, Field(ge=1, le=30)]
    melee: ActionSpec
    ranged: ActionSpec
    manipulation: ActionSpec
    guard: DieText
    move: MoveSpec
    max_load: Count
    slowed_at: Several[Count] = Field([], description="Each load that costs a point of movement.")
    skills: Annotated[dict[SkillId, Count | None], BeforeValidator(_without_loads)] = Field(
        {}, description="Each skill, with the load that turns it off."
    )


class UnitSpec(AbilitySpec):
    one: str = Field("", description="What one of its models is called.")
    move: Few
    armor: Few = 0
    melee: DiceText = ""
    ranged: DiceText = ""
    skills: Several[SkillId] = Field([])
    cost: Positive | None = Field(None, description="Reinforcement points to bring one back.")
    monster: bool = Field(False, description="It fills two places in an area.")
    opens_doors: bool = True


class Components(Spec):
    dice: dict[Id, DieSpec] = Field({})
    articles: dict[Id, ArticleSpec] = Field({})
    skills: dict[Id, SkillSpec] = Field({})
    items: dict[Id, ItemSpec] = Field({})
    statuses: dict[Id, StatusSpec] = Field({})
    marks: dict[Id, MarkSpec] = Field({})
    spell_effects: dict[Id, SpellEffectSpec] = Field({})
    spells: dict[Id, SpellSpec] = Field({})
    sheets: dict[Id, HeroSheetSpec] = Field({}, description="Heroes' sheets.")
    units: dict[Id, UnitSpec] = Field({})


def name_of(key: str, component: Component) -> str:
    return component.name or titled(key)


def dice_of(components: Components) -> dict[str, Die]:
    """Each die by its letter, and by its name."""
    dice = {key: Die(key, tuple(die.faces)) for key, die in components.dice.items()}
    return {slug(die.name): dice[key] for key, die in components.dice.items() if die.name} | dice
