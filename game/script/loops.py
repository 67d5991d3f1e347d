"""Running the same steps several times."""

from dataclasses import dataclass
from typing import Annotated, Any

from game.core.errors import Fault
from game.core.references import refers
from game.core.schema import several
from game.engine.frames import Frame
from game.script.effects import Block, Steps
from game.script.scope import Scope
from game.script.values import Quantity, in_words, quantity
from game.script.verbs import Effect, Written


def _about_a_model(compiler: Any, specs: Any) -> Block:
    with compiler.about_a_model():
        block: Block = compiler.inner_block(specs)
    return block


PersonalSteps = Annotated[
    Block, Written(lambda language: several(language.step_spec), _about_a_model)
]
"""Steps that have a ``them`` and a ``here``, whether or not their rule has."""


@dataclass(slots=True)
class Loop(Frame[Any, Any]):
    """Runs a block once in each scope. What is chosen in one round stays in that round."""

    tag = "loop"
    scripted = True

    script: Annotated[str, refers("script")]
    scopes: tuple[Scope, ...]

    def advance(self, state: Any) -> None:
        if not self.scopes:
            state.stack.pop()
            return
        scope, self.scopes = self.scopes[0], self.scopes[1:]
        state.start(state.rulebook.blocks[self.script], scope)

    def runaway(self, state: Any) -> Fault:
        fault: Fault = state.rulebook.script(self.script, Scope()).runaway(state)
        return fault


@dataclass(frozen=True, slots=True)
class Repeat(Effect[Any, Any]):
    """Runs the steps under "do" so many "times"."""

    times: Quantity
    do: Steps

    def run(self, state: Any, scope: Any) -> None:
        state.loop(self.do, (scope,) * quantity(self.times, state, scope))

    def describe(self, names: Any) -> str:
        return f"{self.do.describe(names)} (as many times as {in_words(self.times, names)})"
