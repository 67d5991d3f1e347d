"""Every rule that can come into play in one scenario, indexed so that the others cost nothing."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from game.core.errors import RunawayRule
from game.core.events import Event
from game.engine import stats
from game.engine.records import shallow_copy
from game.script.effects import Block, Script
from game.script.language import Language
from game.script.modifiers import ModifierRule, bind
from game.script.scope import Grant, Happening
from game.script.triggers import Action, Replacement, Rule, Scripted, Trigger
from game.script.verbs import Fact

R = TypeVar("R", bound=Scripted)

_MOST_EVENTS = 10_000
"""In one command. Rules that run at once bypass the machine's own check for runaways."""


@dataclass(frozen=True, slots=True)
class Ability:
    """A skill, spell, item, status, sheet or card, with the rules that hold while it does."""

    id: str
    """Its section of the files and its key there, as in ``skills/blocking``."""
    name: str
    rules: tuple[Rule, ...] = ()


class Rulebook:
    def __init__(
        self,
        language: Language,
        blocks: Mapping[str, Block],
        rules: Sequence[Rule],
        abilities: Iterable[Ability],
        holders: Mapping[str, Sequence[str]],
        script: type[Script] = Script,
        absent: Collection[str] = (),
    ) -> None:
        """``rules`` are the scenario's. ``holders`` has who could ever have each ability.

        Rules may name the ``absent``, who are not in this game.
        """
        self.language, self.blocks, self.rules, self.script = language, blocks, rules, script
        self.abilities = {each.id: each for each in sorted(abilities, key=lambda each: each.id)}
        self.every_rule = every = [
            *rules,
            *(rule for each in self.abilities.values() for rule in each.rules),
        ]
        self.by_id = {rule.id: rule for rule in every if isinstance(rule, Scripted)}
        self.in_play = [
            (rule, owner)
            for rule in every
            for owner in _owners(rule, holders)
            if owner not in absent
        ]
        """Each rule with each model that could own it; with no owner if it is the scenario's."""
        self.reads: dict[str, set[Fact]] = defaultdict(set)
        """What each ability's rules read. The scenario's own are under an empty id."""
        for rule in every:
            self.reads[rule.ability].update(rule.reads())
        self.modified = {
            each.stat.key
            for rule, _ in self.in_play
            if isinstance(rule, ModifierRule)
            for each in rule.operations
        }
        """The stats that any rule in play changes."""
        self.triggers = self._index(Trigger)
        self.replacements = self._index(Replacement)
        self.actions = self._index(Action)
        self.watched = {
            kind for kind, (word, _) in language.observers.items() if word in self.triggers
        }

    def happening(self, state: Any, event: Event) -> Happening:
        word, observe = self.language.observers[type(event)]
        return Happening(word, *observe(state, event))

    def react(self, state: Any, events: list[Event]) -> None:
        """Stack up the rules that these set off, in the order written: the scenario's first."""
        if not self.triggers:
            return
        scripts = [
            self.script(rule.id, scope, False)
            for event in events
            if type(event) in self.watched
            for rule, scope in _matching(self.triggers, state, self.happening(state, event))
        ]
        if scripts:
            state.push(*sorted(scripts, key=lambda script: bool(script.scope.owner)))

    def fire(self, state: Any, happening: Happening) -> None:
        """Run at once the rules that wait for a moment inside another piece of work."""
        for rule, scope in _matching(self.triggers, state, happening):
            if rule.begin(state, scope):
                if len(state.events) > _MOST_EVENTS:
                    raise RunawayRule([self.script(rule.id, scope).runaway(state)])
                state.run_now(rule.block, scope)

    def replace(self, state: Any, proposal: Any) -> bool:
        """The first replacement that fits takes the happening's place.

        It does not apply again to what it does itself.
        """
        scripts = [frame for frame in state.stack if isinstance(frame, Script) and frame.begun]
        running = {script.script for script in scripts}
        for rule, scope in _matching(self.replacements, state, proposal.happening(state)):
            if rule.id not in running and rule.begin(state, scope):
                state.urgent += (self.script(rule.id, scope),)
                return True
        return False

    def offers(self, state: Any, happening: Happening) -> list[tuple[Action, Any]]:
        """The actions that may answer a happening, each in its scope."""
        return [
            (rule, scope)
            for rule, scope in _matching(self.actions, state, happening)
            if rule.ability or rule.who is None or rule.who.includes(state, scope, scope.owner)
            if rule.is_open(state, scope) and rule.is_here(state, scope)
        ]

    def turn_actions(
        self, names: Any, model: str, abilities: Collection[str]
    ) -> tuple[tuple[Action, str], ...]:
        """The actions that a model with these abilities might take, each with its owner."""
        scenario = [(rule, model) for rule in self.rules]
        components = [
            (rule, owner)
            for rule, owner in self.in_play
            if isinstance(rule, Action) and rule.ability
            if (rule.ability in abilities if owner == model else rule.who)
        ]
        return tuple(
            (rule, owner)
            for rule, owner in (*scenario, *components)
            if isinstance(rule, Action) and rule.terms is not None
            if rule.who is None or rule.who.possible(names, owner, model)
        )

    def modifiers(
        self, names: Any, model: str, grants: Iterable[Grant]
    ) -> dict[str, list[stats.Modifier]]:
        """A model's modifiers by stat: from others' abilities, then its own, then the scenario."""
        others, own, scenario = [], [], []
        for rule, owner in self.in_play:
            if not isinstance(rule, ModifierRule) or owner == model:
                continue
            if not owner and (rule.who is None or rule.who.possible(names, "", model)):
                scenario.append(bind(rule, model, rule.name or self._cause(rule)))
            elif rule.who and rule.who.possible(names, owner, model):
                others.append(bind(rule, model, rule.name or self._cause(rule), owner))
        for grant in grants:
            own += [
                bind(rule, model, rule.name or grant.name, model, grant)
                for rule in self.abilities[grant.ability].rules
                if isinstance(rule, ModifierRule)
                and (rule.who is None or rule.who.possible(names, model, model))
            ]
        return self._by_stat([*others, *own, *scenario])

    @cached_property
    def impersonal(self) -> stats.Stats:
        """The stats of areas, and of the game itself. Each must be given its base."""
        bound = [
            bind(rule, "", rule.name or self._cause(rule), owner)
            for rule, owner in self.in_play
            if isinstance(rule, ModifierRule)
            and any(each.stat.of != "model" for each in rule.operations)
        ]
        return stats.Stats({}, self._by_stat(bound))

    def _cause(self, rule: Rule) -> str:
        return self.abilities[rule.ability].name if rule.ability else "Special rule"

    def _by_stat(
        self, rules: Iterable[Mapping[str, Sequence[stats.Modifier]]]
    ) -> dict[str, list[stats.Modifier]]:
        found: dict[str, list[stats.Modifier]] = defaultdict(list)
        for bound in rules:
            for key, modifiers in bound.items():
                found[key] += modifiers
        for key, each in found.items():
            kind = self.language.stats[key]
            if kind.type == "number" and kind.least is not None:
                each.append(stats.Floor(kind.least))
        return dict(found)

    def _index(self, kind: type[R]) -> dict[str, list[tuple[R, str]]]:
        index: dict[str, list[tuple[R, str]]] = {}
        for rule, owner in self.in_play:
            if isinstance(rule, kind) and rule.pattern:
                index.setdefault(rule.pattern.kind.word, []).append((rule, owner))
        return index


def _owners(rule: Rule, holders: Mapping[str, Sequence[str]]) -> Sequence[str]:
    if rule.ability:
        return holders.get(rule.ability, ())
    if not (isinstance(rule, Action) and rule.who):
        return ("",)
    everyone = {model for models in holders.values() for model in models}
    return sorted(everyone if rule.who.roles else rule.who.members)


def _matching(
    index: Mapping[str, list[tuple[R, str]]], state: Any, happening: Happening
) -> Iterator[tuple[R, Any]]:
    """The rules that wait for this. An owned one gets its own copy of the scope."""
    scope = happening.scope
    for rule, owner in index.get(happening.word, ()):
        if owner and scope is happening.scope:
            scope = shallow_copy(scope)
        trial = scope if owner else happening.scope
        if rule.awaits(state, happening.subject, trial, owner):
            yield rule, trial
            scope = happening.scope
