"""Finds the rules and steps that can never do anything, from what their verbs declare."""

from collections.abc import Callable, Iterable, Iterator, Set
from dataclasses import replace
from typing import Any, Generic

from game.core.errors import Circumstantial, Fault, Unused
from game.core.names import listed
from game.script.effects import Block, Do, Step, Together
from game.script.modifiers import ModifierRule
from game.script.rulebook import Rulebook
from game.script.selectors import Selector
from game.script.survey import ABSENCES, S, Setting, unless_any
from game.script.triggers import Action, Pattern, Replacement, Rule, Scripted, Trigger
from game.script.values import Amount
from game.script.verbs import Effect, Fact, Verb

_CIRCUMSTANCES = frozenset({"attacker", "amount", "attack"})
"""What only some happenings bring."""
UNPROMPTED = frozenset(ABSENCES)
"""All that is absent where nothing sets a rule off, as in an event or a victory."""


class Lint(Generic[S]):
    def __init__(
        self, rulebook: Rulebook, verbs: Iterable[Verb], surveyor: Callable[[Set[Fact]], S]
    ) -> None:
        """``verbs`` are all that may come into play, in the rulebook's rules or anywhere else.

        A rule's changes count only once it is seen that it can fire, so a rule that waits for its
        own doing never does.
        """
        self.rules = rulebook.every_rule
        self._owners: dict[int, list[str]] = {}
        for rule, owner in rulebook.in_play:
            self._owners.setdefault(id(rule), []).append(owner)
        judged = {id(verb) for rule in self.rules for verb in rule.walk()}
        changes = _changes(verb for verb in verbs if id(verb) not in judged)
        waiting = {id(rule): (rule, _changes(rule.walk())) for rule in self.rules}
        while True:
            self.survey = surveyor(frozenset(changes))
            for key, (rule, more) in list(waiting.items()):
                if more <= changes or not (self._unused(rule) or self._obstacle(rule)):
                    changes |= waiting.pop(key)[1]
            if changes == self.survey.changes:
                return

    def warnings(self) -> Iterator[Fault]:
        for rule in self.rules:
            if reason := self._unused(rule):
                yield Unused(rule.trail[:3], f"its rules never apply: {reason}")
            elif reason := self._obstacle(rule):
                yield Circumstantial(rule.trail, f"{_complaint(rule)}: {reason}")
            elif isinstance(rule, Scripted):
                for block in (part for part in rule.parts() if isinstance(part, Block)):
                    yield from idle_steps(block, self._setting(rule))
            elif isinstance(rule, ModifierRule) and _uses_amount(*rule.operations):
                reasons = filter(None, [self._setting(rule).without("amount")])
                yield from (Circumstantial(rule.trail, reason) for reason in reasons)

    def _unused(self, rule: Rule) -> str | None:
        return self.survey.component(rule.trail)

    def _setting(self, rule: Rule) -> Setting[S]:
        survey, word = self.survey, ""
        owners = self._owners.get(id(rule)) or list(survey.models)
        innate = not rule.ability or rule.ability.partition("/")[0] in survey.innate
        absent = {"source"} if innate else set()
        if isinstance(rule, ModifierRule):
            absent |= {"amount"} if innate else set()
            lacks = [survey.stat_lacks(each.stat.key) for each in rule.operations]
            absent |= {key for key in ABSENCES if all(key in each for each in lacks)}
        elif isinstance(rule, Scripted) and rule.pattern:
            word, brings = rule.pattern.kind.word, rule.pattern.kind.brings
            # What is replaced has not happened yet, so any attack is still in hand.
            brings = None if isinstance(rule, Replacement) and rule.pattern.kind.dealt else brings
            absent |= set() if brings is None else _CIRCUMSTANCES.difference(brings)
            absent |= set() if rule.pattern.kind.personal or any(owners) else {"them"}
        elif isinstance(rule, Action):
            absent |= {"attacker", "attack"}
        elif not any(owners):
            absent |= UNPROMPTED
        return Setting(survey, owners, frozenset(absent), word)

    def _obstacle(self, rule: Rule) -> str | None:
        setting, reason = self._setting(rule), None
        if isinstance(rule, ModifierRule):
            reason = _never_matters(rule, setting)
        elif isinstance(rule, Action) and (nobody := setting.nobody(rule.who)):
            reason = nobody
        elif isinstance(rule, Action) and rule.terms:
            reason = rule.terms.obstacle(setting)
            reason = reason or setting.out_of_reach(setting.picks(rule.who), rule.at)
        elif isinstance(rule, Scripted) and rule.pattern:
            reason = _never_happens(rule.pattern, setting)
        elif isinstance(rule, Trigger | Replacement):
            reason = '"false" switches it off'
        if not reason and (never := setting.obstacle(rule.condition)):
            reason = f'its "if" never holds, as {never}'
        return reason


def idle_steps(block: Block, setting: Setting[Any]) -> Iterator[Fault]:
    for step in block.steps:
        if reason := setting.obstacle(step.condition):
            yield Circumstantial(step.trail, f'the "if" of this step never holds, as {reason}')
        else:
            yield from _idle_effects(step, setting)
        if not (step.effects or step.otherwise or step.trail == block.trail):
            yield Fault(step.trail, "this step does nothing; say what happens")
        if step.otherwise:
            yield from idle_steps(step.otherwise, setting)
        if any(isinstance(verb, Effect) and verb.answers_script for verb in step.walk()):
            setting = replace(setting, absent=frozenset())


def _idle_effects(step: Step, setting: Setting[Any]) -> Iterator[Fault]:
    for effect in step.effects:
        parts = list(effect.parts())
        if isinstance(effect, Do | Together):
            yield from idle_steps(effect.block, setting)
        elif effect.answers_script:
            setting = replace(setting, absent=frozenset())
        elif not any(isinstance(part, Block) for part in parts):
            # It may well bring the models that it names into play, but a role must mean someone.
            roles = [part for part in parts if isinstance(part, Selector) and not part.members]
            reasons = [effect.obstacle(setting), *map(setting.nobody, roles)]
            reasons.append(setting.without("amount") if _uses_amount(effect) else None)
            if reason := next(filter(None, reasons), None):
                message = f'"{effect.word}" cannot do what it says: {reason}'
                yield Circumstantial((*step.trail, effect.word), message)


def _changes(verbs: Iterable[Verb]) -> set[Fact]:
    return {fact for verb in verbs for fact in verb.brings()}


def _uses_amount(*verbs: Verb) -> bool:
    return any(isinstance(part, Amount) for verb in verbs for part in verb.parts())


def _complaint(rule: Rule) -> str:
    if isinstance(rule, ModifierRule):
        return "this modifier can never matter"
    if isinstance(rule, Action):
        return "this action can never be taken"
    if isinstance(rule, Trigger | Replacement):
        return "this rule can never fire"
    return "this event can never be chosen"


def _never_matters(rule: ModifierRule, setting: Setting[Any]) -> str | None:
    if reason := setting.nobody(rule.who):
        return reason
    survey = setting.survey
    models = setting.owners if rule.ability and not rule.who else setting.picks(rule.who)
    return setting.out_of_reach(models, rule.at) or unless_any(
        "it adds nothing" if each.is_idle else survey.futility(each, models)
        for each in rule.operations
    )


def _never_happens(pattern: Pattern, setting: Setting[Any]) -> str | None:
    """Why nothing that the pattern waits for ever happens."""
    happenings = [Fact(pattern.kind.word, subject) for subject in pattern.subjects or [""]]
    selectors = (pattern.victims, pattern.who, pattern.by)
    return next(filter(None, map(setting.nobody, selectors)), None) or unless_any(
        setting.survey.lack(happening) or _wrong_model_or_place(pattern, happening, setting)
        for happening in happenings
    )


def _wrong_model_or_place(pattern: Pattern, happening: Fact, setting: Setting[Any]) -> str | None:
    """Why it never happens to the models, or in the places, that the pattern wants."""
    survey, actor = setting.survey, pattern.victims or pattern.who
    if not pattern.kind.personal:
        return None
    models = setting.picks(actor)
    if pattern.victims and pattern.who and set(models).isdisjoint(setting.picks(pattern.who)):
        return f'its "who" is none of those after "{happening.kind}"'
    if actor and (reason := unless_any(survey.inability(model, happening) for model in models)):
        return reason
    models = [model for model in models if not survey.inability(model, happening)] or models
    groups = [{area for place in each for area in survey.areas(place)} for each in pattern.places]
    if not all(groups):
        return '"here" is no area in what a rule waits for; name one, or leave it out'
    if groups and not (groups := [set.intersection(*groups)])[0]:
        return "it names two places, and both must fit; keep one"
    if (sites := survey.sites(happening)) is None:
        return setting.out_of_reach(models, groups[0]) if groups else None
    if not (areas := set(sites).intersection(*groups)):
        return f"it can happen only in area {listed(sorted(sites), 'or')}"
    return setting.out_of_reach(models, areas) if actor or groups else None
