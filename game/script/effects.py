"""Lists of steps, and the frame that runs one."""

from dataclasses import dataclass, replace
from typing import Annotated, Any

from game.core.errors import Fault, Trail
from game.core.names import listed
from game.core.references import refers
from game.core.schema import several
from game.engine.frames import Frame
from game.engine.records import Amount
from game.script.conditions import provided
from game.script.scope import Scope
from game.script.verbs import Condition, Effect, Fact, Verb, Written

NOTHING = "nothing happens"


@dataclass(frozen=True, slots=True)
class Step(Verb):
    condition: Condition[Any, Any] | None
    effects: tuple[Effect[Any, Any], ...]
    otherwise: "Block | None" = None
    trail: Trail = ()

    def describe(self, names: Any) -> str:
        """Empty if it changes nothing in the game."""
        text = listed([said for effect in self.effects if (said := effect.describe(names))])
        otherwise = self.otherwise.describe(names) if self.otherwise else ""
        if self.condition and (text or otherwise):
            text = f"{provided(self.condition, names)}, {text or NOTHING}"
        return f"{text}, or else {otherwise}" if otherwise else text


@dataclass(frozen=True, slots=True)
class Block(Verb):
    """A list of steps."""

    id: str
    """What a save calls it. One inside another is ``OUTER/STEP/KEY``."""
    title: str
    trail: Trail
    steps: tuple[Step, ...]
    lingers: bool = False
    """Whether its frame stays until all that its last effect began is over."""

    def describe(self, names: Any) -> str:
        return "; ".join(said for step in self.steps if (said := step.describe(names)))

    def effects(self) -> list[Effect[Any, Any]]:
        """At any depth."""
        return [verb for verb in self.walk() if isinstance(verb, Effect)]

    def changes(self) -> list[Fact]:
        return [fact for effect in self.effects() for fact in effect.changes()]


Steps = Annotated[
    Block,
    Written(lambda language: several(language.step_spec), lambda c, specs: c.inner_block(specs)),
]


@dataclass(frozen=True, slots=True)
class Do(Effect[Any, Any]):
    """Several steps under one "if"."""

    block: Steps

    def run(self, state: Any, scope: Any) -> None:
        state.start(self.block, scope)

    def describe(self, names: Any) -> str:
        return self.block.describe(names)


@dataclass(frozen=True, slots=True)
class Together(Effect[Any, Any]):
    """Steps that all happen before anything that one of them begins, such as a roll."""

    block: Steps

    @property
    def answers_script(self) -> bool:
        return any(effect.answers_script for effect in self.block.effects())

    def run(self, state: Any, scope: Any) -> None:
        for step in self.block.steps:
            if step.condition is None or step.condition.holds(state, scope):
                for effect in step.effects:
                    effect.run(state, scope)
            elif step.otherwise:
                Together(step.otherwise).run(state, scope)

    def describe(self, names: Any) -> str:
        return self.block.describe(names)


@dataclass(slots=True)
class Script(Frame[Any, Any]):
    """A block that is running. It waits beneath whatever its effects begin."""

    tag = "script"
    scripted = True

    script: Annotated[str, refers("script")]
    scope: Scope
    begun: bool = True
    """False until its rule's ``if`` and ``once`` have been tested."""
    step: Amount = 0
    effect: Amount = 0

    def block(self, state: Any) -> Block:
        block: Block = state.rulebook.blocks[self.script]
        return block

    def advance(self, state: Any) -> None:
        block = state.rulebook.blocks[self.script]
        # Decided only now, so that a rule sees what the rules before it did.
        self.begun = self.begun or state.rulebook.by_id[self.script].begin(state, self.scope)
        if not self.begun or self.step >= len(block.steps):
            state.stack.pop()
            return
        step = block.steps[self.step]
        met = self.effect or step.condition is None or step.condition.holds(state, self.scope)
        effect = step.effects[self.effect] if met and step.effects else None
        self.effect += 1
        if not met or self.effect >= len(step.effects):
            self.step, self.effect = self.step + 1, 0
        is_over = self.step >= len(block.steps) and not block.lingers
        if is_over and not (effect and effect.answers_script):
            state.stack.pop()
        if effect:
            effect.run(state, self.scope)
        elif not met and step.otherwise:
            state.start(step.otherwise, self.scope)

    def fits(self, state: Any) -> bool:
        if self.script not in (state.rulebook.blocks if self.begun else state.rulebook.by_id):
            return False
        steps = self.block(state).steps
        if self.step < len(steps):
            return self.effect < max(1, len(steps[self.step].effects))
        return self.step == len(steps)

    def runaway(self, state: Any) -> Fault:
        block = self.block(state)
        return Fault(
            block.trail,
            f'"{block.title}" sets itself off for ever; give it "once: true",'
            ' or an "if" that stops it',
        )


def answer_script(state: Any, **changes: Any) -> None:
    """Change the scope of the script on top, and of those that it runs inside."""
    inner = ""
    for frame in reversed(state.stack):
        if not isinstance(frame, Script) or (inner and not inner.startswith(f"{frame.script}/")):
            return
        if frame.begun:
            frame.scope, inner = replace(frame.scope, **changes), frame.script
