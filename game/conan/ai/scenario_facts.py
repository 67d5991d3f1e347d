"""What holds for a whole scenario, and answers worth keeping. All its bots share one copy."""

from typing import Any

from game.conan import constants as w
from game.conan import stats
from game.conan.ai.agenda import Brief
from game.conan.ai.trials import Rules
from game.conan.effects.life import Damage, Kill
from game.conan.state import State
from game.script.conditions import clauses
from game.script.modifiers import ModifierRule
from game.script.triggers import Trigger

_MEMORY = 30_000


class ScenarioFacts:
    def __init__(self, rules: Rules, opening: State) -> None:
        self.rules, self.opening, defs = rules, opening, opening.defs
        self.briefs = {side: Brief(rules, opening, side) for side in w.OPPONENT}
        tiles = defs.tiles.values()
        groups = [fact.name for fact in defs.changes if fact.kind == "activation"]
        self.marchers = [tile.id for tile in tiles if not tile.groups.isdisjoint(groups)]
        """The tiles that an event can play a second time in one turn."""
        self.event_tiles = [tile.id for tile in tiles if tile.unit == w.EVENT]
        self.omens = [
            rule
            for rule in defs.rules
            if isinstance(rule, Trigger) and any(each.ranges() for each in clauses(rule.condition))
            if rule.pattern and not rule.pattern.kind.personal
        ]
        """The rules that wait for a number, and are about no model."""
        modifiers = [rule for rule in defs.rules if isinstance(rule, ModifierRule)]
        read = [fact for rule in modifiers for verb in rule.walk() for fact in verb.reads()]
        self.charms = {fact.name for fact in read if fact.kind == "item"}
        """The items that a special rule gives their worth."""
        self.has_sure_harm = (
            any(min(die.faces) for die in defs.dice.values())
            or stats.POWER in defs.rulebook.modified
            or any(isinstance(verb, Kill) for verb in defs.verbs)
            or any(isinstance(verb, Damage) and verb.amount for verb in defs.verbs)
        )
        """Whether anything could kill even with the worst dice."""
        self.recent: dict[Any, Any] = {}
        """A ``Mind``'s, for those that follow no plans."""
        self._memo: dict[Any, Any] = {}

    def memo(self) -> dict[Any, Any]:
        """A key must hold everything that its value depends on."""
        if len(self._memo) > _MEMORY:
            self._memo = {}
        return self._memo
