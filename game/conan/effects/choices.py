"""Letting a side, or chance, pick an area, a model or one of several options."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal, Self

from game.conan import constants as w
from game.conan.commands import ACCEPT, Command, make_command
from game.conan.compile import Definitions
from game.conan.effects.field_types import (
    Effect,
    Whoever,
    needs_its_model,
    player,
    player_name,
    present,
)
from game.conan.effects.places import Region, area_name, locate_all, needs_a_place
from game.conan.events import Chose
from game.conan.language import effect
from game.conan.scope import Scope
from game.conan.state import Frame, Side, State
from game.core.names import listed
from game.core.references import refers
from game.core.schema import Slugged, several
from game.engine.records import AreaId, ModelId
from game.script.conditions import Test
from game.script.effects import NOTHING, Steps, answer_script
from game.script.verbs import UNWRITTEN, Verb, Written


@dataclass(frozen=True, slots=True)
class Option(Verb):
    name: str
    do: Steps
    if_: Test | None = None

    def describe(self, names: Definitions) -> str:
        proviso = f"if {self.if_.describe(names)}, " if self.if_ else ""
        return f"{self.name} ({proviso}{self.do.describe(names) or NOTHING})"


def _options(compiler: Any, specs: list[Any]) -> tuple[Option, ...]:
    found = []
    for number, spec in enumerate(specs):
        with compiler.within("options", number):
            found.append(compiler.record(Option, spec))
    return tuple(found)


Options = Annotated[
    tuple[Option, ...], Written(lambda language: several(language.schemas.record(Option)), _options)
]


@effect("choose")
@dataclass(frozen=True, slots=True)
class Choose(Effect):
    """Picks one of some "areas" as "here", a "model" as "them", or one of some "options".
    Nothing else changes. It is "by" the side of the rule's owner, or else the Overlord.
    """

    answers_script = True
    short = "areas"

    areas: tuple[Region, ...] = ()
    model: Whoever = None
    options: Options = ()
    by: (
        Annotated[Literal["heroes", "overlord", "chance", "them", "self", "attacker"], Slugged]
        | None
    ) = None
    optional: bool = False
    purpose: str = field(default="", metadata=UNWRITTEN)

    def compiled(self, compiler: Any) -> Self:
        for fault in (
            *needs_a_place(compiler, *self.areas),
            *needs_its_model(compiler, self.by or ""),
        ):
            compiler.fault(fault)  # before it has chosen
        compiler.placed = compiler.placed or bool(self.areas)
        compiler.peopled = compiler.peopled or bool(self.model)
        by: Any = self.by or ("self" if compiler.has_owner else w.OVERLORD)
        return replace(self, by=by, purpose=compiler.context.title)

    def run(self, state: State, scope: Scope) -> None:
        choice = self._choice(state, scope)
        choice.by = w.HEROES if player(state, scope, self.by or "") == w.HEROES else w.OVERLORD
        choice.optional = self.optional
        state.stack.append(choice)
        if not choice.picks():
            choice.decline(state)
        elif self.by == w.CHANCE:
            choice.settle(state, state.chance.pick(choice.picks()), w.CHANCE)

    def _choice(self, state: State, scope: Scope) -> "Choice":
        if self.model:
            models = tuple(model.id for model in present(state, scope, self.model))
            return ModelChoice(self.purpose, models=models)
        if not self.options:
            return AreaChoice(self.purpose, areas=tuple(locate_all(state, scope, self.areas)))
        offered = [each for each in self.options if not each.if_ or each.if_.holds(state, scope)]
        scripts = tuple((each.name, each.do.id) for each in offered)
        return OptionChoice(self.purpose, offered=scripts, scope=scope)

    def describe(self, names: Definitions) -> str:
        things = [
            area_name(names, each) if isinstance(each, str) else each.describe(names)
            for each in self.areas or self.options
        ]
        what = self.model.describe(names) if self.model else listed(things, "or")
        chooser = w.CHANCE if self.by == w.CHANCE else player_name(names, self.by or "")
        verb = "may pick" if self.optional else "pick" if self.by == w.HEROES else "picks"
        return f"{chooser} {verb} {what}"

    def faults(self, compiler: Any) -> Iterator[str]:
        if sum(map(bool, (self.areas, self.model, self.options))) != 1:
            yield '"choose" takes exactly one of "areas", "model" or "options"'
        if self.optional and self.by == w.CHANCE:
            yield 'chance never declines, so this cannot be "optional"'


@dataclass(slots=True)
class Choice(Frame):
    declines = ("accept",)

    purpose: str
    by: Side = "overlord"
    optional: bool = False

    def picks(self) -> list[Command]:
        raise NotImplementedError

    def settle(self, state: State, command: Command, by: str) -> None:
        raise NotImplementedError

    def advance(self, state: State) -> str:
        return self.by

    def options(self, state: State) -> list[Command]:
        return [ACCEPT, *self.picks()] if self.optional else self.picks()

    def choose(self, state: State, command: Command) -> None:
        self.settle(state, command, self.by)

    def fits(self, state: State) -> bool:
        return bool(self.picks())


@dataclass(slots=True)
class AreaChoice(Choice):
    tag = "area-choice"
    answers = ("choose",)

    areas: tuple[AreaId, ...] = ()

    def picks(self) -> list[Command]:
        return [make_command("choose", area) for area in self.areas]

    def prompt(self, state: State) -> str:
        return f"Choose an area for {self.purpose}"

    def settle(self, state: State, command: Command, by: str) -> None:
        state.stack.pop()
        if by == w.CHANCE:
            state.events.append(Chose(by, state.defs.label(command.area)))
        answer_script(state, here=command.area)

    def decline(self, state: State) -> None:
        state.stack.pop()
        answer_script(state, here="")


@dataclass(slots=True)
class ModelChoice(Choice):
    tag = "model-choice"
    answers = ("select",)

    models: tuple[ModelId, ...] = ()

    def picks(self) -> list[Command]:
        return [make_command("select", model) for model in self.models]

    def prompt(self, state: State) -> str:
        return f"Choose a model for {self.purpose}"

    def settle(self, state: State, command: Command, by: str) -> None:
        state.stack.pop()
        state.events.append(Chose(by, state.name(command.target)))
        answer_script(state, them=command.target)

    def decline(self, state: State) -> None:
        state.stack.pop()
        answer_script(state, them="")


@dataclass(slots=True)
class OptionChoice(Choice):
    tag = "option-choice"
    answers = ("option",)

    offered: tuple[tuple[str, Annotated[str, refers("script")]], ...] = ()
    """The name and the steps of each."""
    scope: Scope = field(default_factory=Scope)

    def picks(self) -> list[Command]:
        return [make_command("option", number + 1) for number in range(len(self.offered))]

    def prompt(self, state: State) -> str:
        names = [f"{name} ({number})" for number, (name, _) in enumerate(self.offered, 1)]
        return f"For {self.purpose}, choose {listed(names, 'or')}"

    def settle(self, state: State, command: Command, by: str) -> None:
        state.stack.pop()
        name, script = self.offered[command.number - 1]
        state.events.append(Chose(by, name))
        state.start(state.rulebook.blocks[script], self.scope)
