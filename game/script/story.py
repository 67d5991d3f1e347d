"""A scenario's story: its epilogues and its feat, whose conditions judge the final position."""

from collections.abc import Iterable, Iterator
from typing import Any

from game.core.errors import Circumstantial, Fault, Trail
from game.core.ruleset import TIME_UP, Ending, Feat, Story
from game.core.schema import key_of
from game.script.compiler import Compiler
from game.script.conditions import All
from game.script.lint import UNPROMPTED
from game.script.survey import Setting, Survey
from game.script.verbs import Condition

_OUT_OF_TIME, _NOBODY = "out-of-time", "nobody"
_FEAT = ("scenario", "feat")


class CompiledStory:
    def __init__(self, compiler: Compiler, scenario: Any) -> None:
        """Faults go to the compiler."""
        self._compiler, self._scenario = compiler, scenario
        self._conditions: dict[Trail, Condition[Any, Any]] = {}
        """Of the feat and of each epilogue, by its place in the file."""
        self._epilogues: dict[str, list[tuple[Trail, str]]] = {}
        self._strays: list[Fault] = []
        for name, specs in scenario.epilogues or ():
            ending = key_of(name)
            for number, spec in enumerate(specs):
                trail = ("scenario", "epilogues", ending, number)
                if number and not specs[number - 1].if_:
                    compiler.fault('this is never told, as the one before it has no "if"', *trail)
                self._compile(spec.if_, trail)
                self._epilogues.setdefault(ending, []).append((trail, spec.text))
        if scenario.feat:
            self._compile(scenario.feat.if_, _FEAT)

    @property
    def about(self) -> Story:
        scenario, spec = self._scenario, self._scenario.feat
        feat = Feat(spec.name, spec.text, spec.side) if _FEAT in self._conditions else None
        return Story(scenario.prologue, scenario.leads_to, scenario.music, feat)

    def without_strays(self, faults: Iterable[Fault]) -> list[Fault]:
        """Leaves out each part that names something absent, and returns the other faults.

        Such a name is only a warning, so that taking a model out of a scenario, as ``changes``
        may, never stops the game for the story's sake.
        """
        parts, others = list(self._conditions), []
        for fault in faults:
            part = next((each for each in parts if fault.trail[: len(each)] == each), None)
            if part is None or fault in self._compiler.faults:
                others.append(fault)
            else:
                self._conditions.pop(part, None)
                self._strays.append(Circumstantial(fault.trail, fault.message))
        return others

    def warnings(self, survey: Survey) -> Iterator[Fault]:
        yield from self._strays
        for trail, condition in self._conditions.items():
            if reason := Setting(survey, absent=UNPROMPTED).obstacle(condition):
                yield Circumstantial((*trail, "if"), f"this can never hold: {reason}")

    def ending(self, state: Any, scope: Any) -> Ending:
        outcome, feat = state.outcome, self.about.feat
        if outcome is None:
            return Ending()
        trial = state.copy()  # asking about a secret reveals it

        def holds(part: Trail) -> bool:
            return part in self._conditions and self._conditions[part].holds(trial, scope)

        timed = self._epilogues.get(_OUT_OF_TIME, []) if outcome.reason == TIME_UP else []
        epilogues = [*timed, *self._epilogues.get(outcome.winner or _NOBODY, [])]
        told = next((text for part, text in epilogues if holds(part)), "")
        return Ending(told, feat is not None and feat.side == outcome.winner and holds(_FEAT))

    def _compile(self, spec: Any, trail: Trail) -> None:
        with self._compiler.within(*trail, "if", strict=True):
            self._conditions[trail] = self._compiler.condition(spec) if spec else All(())
