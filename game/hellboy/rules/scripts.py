"""Steps that run with no card turned up, such as a minion's rule, say whose they are."""

from dataclasses import dataclass

from game.hellboy.events import TookEffect
from game.hellboy.state import Frame, State
from game.script import effects
from game.script.triggers import RuleRan


@dataclass(slots=True)
class Script(effects.Script):
    kinds = Frame.kinds
    tag = "script"

    def advance(self, state: State) -> None:
        """One that changes nothing goes unmentioned."""
        events, before = state.events, len(state.events)
        effects.Script.advance(self, state)
        name = state.defs.causes.get(self.script)
        if name and any(not isinstance(event, RuleRan) for event in events[before:]):
            news = TookEffect(name, self.scope.owner)
            told = [event for event in events[:before] if isinstance(event, TookEffect)]
            if told[-1:] != [news]:
                events.insert(before, news)
