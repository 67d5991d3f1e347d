"""Turns validated specs into the plain objects that play reads, and notes what makes no sense."""

from collections import ChainMap
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from types import MappingProxyType
from typing import Any, NamedTuple, cast, get_args, get_origin

from game.core.dice import Die, Pool, parse_pool
from game.core.errors import Fault, Trail
from game.core.names import listed, titled, unknown
from game.core.references import OWN_DICE
from game.core.schema import Spec, key_of
from game.script.conditions import All, Reasoned
from game.script.effects import Block, Do, Step
from game.script.language import Language
from game.script.modifiers import OPERATIONS, ModifierRule, Operation, Repeated, StatKind
from game.script.rulebook import Ability
from game.script.schemas import attribute, flat_words, given, hints, optional_of, written
from game.script.selectors import SELF, Role, Selector
from game.script.triggers import Action, Pattern, Replacement, Rule, Trigger
from game.script.values import NEVER, Amount, Number
from game.script.verbs import Condition, Verb


class Context(NamedTuple):
    """Where the compiler is, and what a rule has to go on there."""

    trail: Trail = ()
    id: str = ""
    title: str = ""
    name: str = ""
    """The rule's own, if the designer gave it one."""
    ability: str = ""
    figures: Mapping[str, Any] = MappingProxyType({})
    """What ``own`` may name."""
    personal: bool = True
    """Whether there is a ``them`` and a ``here``."""
    lingers: bool = False
    """See ``Block.lingers``."""
    modifies: bool = False
    """Whether it is a modifier, for which ``them`` counts as standing ``here``."""
    strict: bool = False
    """Whether this is a place in which not even a tolerated key may be ignored."""
    explains: bool = False
    """Whether a condition's ``reason`` is told to the players."""
    acted: bool = False
    """Whether it is an action, whose model is its owner even in a scenario's own rule."""
    in_step: bool = False


class Compiler:
    """Unknown names are passed over here. The check of references reports them."""

    def __init__(
        self, language: Language, groups: Mapping[str, Collection[str]], dice: Mapping[str, Die]
    ) -> None:
        """``groups`` has the models that each name picks."""
        self.language, self.groups, self.dice = language, groups, dice
        self.roles = ChainMap[str, Role]({}, language.roles)
        """The language's, and any that the scenario adds."""
        self.blocks: dict[str, Block] = {}
        self.faults: list[Fault] = []
        self.warnings: list[Fault] = []
        self.context = Context()
        self.placed = True
        """Whether ``here`` means anything yet. An effect that picks a place says so."""
        self.peopled = True
        """The same for ``them``."""
        self._sources: dict[str, set[str]] = {}
        """The stats that the modifiers of each stat ask for."""

    @contextmanager
    def within(self, *steps: str | int, **changes: Any) -> Iterator[None]:
        outer = self.context
        self.context = outer._replace(trail=(*outer.trail, *steps), **changes)
        self.placed = changes.get("personal", self.placed)
        self.peopled = changes.get("personal", self.peopled)
        yield
        self.context = outer

    @contextmanager
    def about_a_model(self) -> Iterator[None]:
        """For steps that have a ``them`` and a ``here`` of their own."""
        outer = self.placed, self.peopled
        with self.within(personal=True):
            yield
        self.placed, self.peopled = outer

    @property
    def has_owner(self) -> bool:
        """Whether the rule belongs to a model."""
        return bool(self.context.ability or self.context.acted)

    def fault(self, message: str, *steps: str | int) -> None:
        self.faults.append(Fault((*self.context.trail, *steps), message))

    def ignore(self, key: str, message: str) -> None:
        tolerated = key in self.language.tolerated and not self.context.strict
        (self.warnings if tolerated else self.faults).append(
            Fault((*self.context.trail, key), message)
        )

    def ability(self, section: str, key: str, name: str, spec: Any) -> Ability:
        """A component's ``rules``."""
        ability = f"{section}/{key}"
        with self.within("components", section, key, ability=ability, figures=dict(spec)):
            rules = [
                self.rule(rule, f"{ability}/rules/{n}", name, "rules", n)
                for n, rule in enumerate(spec.rules)
            ]
        return Ability(ability, name, tuple(rules))

    def scenario_rules(self, specs: Sequence[Any]) -> list[Rule]:
        return [
            self.rule(spec, f"rule-{n + 1}", f"rule {n + 1}", "scenario", "rules", n, number=n + 1)
            for n, spec in enumerate(specs)
        ]

    def rule(self, spec: Any, key: str, title: str, *trail: str | int, number: int = 0) -> Rule:
        strict = self.context.strict or bool(self.context.ability) or not spec.when
        with self.within(*trail, id=key, title=spec.name or title, name=spec.name, strict=strict):
            if spec.action and not spec.during:
                return self._action(spec, key, number)
            if spec.modify:
                return self.modifier(spec, key)
            forks = bool(getattr(spec, "else_", None))
            condition = self.condition(spec.if_) if spec.if_ and not forks else None
            common = (key, spec.name, spec.text, self.context.ability, condition)
            word = "during" if spec.action else "when" if spec.when else "instead-of"
            with self.within(word):
                actors = [] if spec.action else spec.who
                pattern = self.pattern(getattr(spec, attribute(word)), actors, spec.at)
            personal = pattern is None or pattern.kind.personal or bool(self.context.ability)
            with self.within(personal=personal, lingers=word == "instead-of"):
                block = self._either_way(spec) if forks else self.block(spec.do, "do")
            scripted = (*common, block, spec.once, number, pattern)
            if spec.action:
                if not (spec.who or self.context.ability):
                    self.fault('say "who" may take this action')
                return Action(*scripted, spec.action, self.selector(spec.who))
            return Trigger(*scripted) if spec.when else Replacement(*scripted)

    def _either_way(self, spec: Any) -> Block:
        """With an ``else``, a rule always runs, and its ``if`` is that of its one step."""
        blocks, condition = {}, self.condition(spec.if_)
        for key, steps in (("do", spec.do), ("else", spec.else_)):
            with self.within(key, id=f"{self.context.id}/0", personal=self.context.personal):
                blocks[key] = self.inner_block(steps)
        step = Step(condition, (Do(blocks["do"]),), blocks["else"], self.context.trail)
        return self.block((), first=[step])

    def _action(self, spec: Any, key: str, number: int) -> Action:
        """An action that a model takes in its turn."""
        assert self.language.action_terms
        if not (spec.who or self.context.ability):
            self.fault('say "who" may take this action')
        title = spec.name or titled(spec.action)
        with self.within(personal=True, acted=True, title=title, name=title):
            condition = self.condition(spec.if_) if spec.if_ else None
            terms = self._verb(self.language.action_terms, given(spec))
            with self.within("else", personal=True):
                otherwise = self.inner_block(spec.else_) if spec.else_ else None
            common = (key, spec.name, spec.text, self.context.ability, condition)
            scripted = (*common, self.block(spec.do, "do"), spec.once, number, None)
        who = self.selector(spec.who)
        return Action(*scripted, spec.action, who, terms, tuple(spec.at), otherwise)

    def modifier(self, spec: Any, key: str) -> ModifierRule:
        with self.within(modifies=True, in_step=False):
            condition = self.condition(spec.if_) if spec.if_ else None
            operations, who = self._operations(spec.modify), self.selector(spec.who)
        common = (key, spec.name, spec.text, self.context.ability, condition)
        rule = ModifierRule(
            *common, operations, who, tuple(spec.at), spec.refusal, written_at=self.context.trail
        )
        for operation in operations:
            self._check_operation(operation, rule)
        return rule

    def _check_operation(self, operation: Operation, rule: ModifierRule) -> None:
        stat, trail = operation.stat, ("modify", operation.stat.key)
        verbs = [v for part in (operation, rule.condition, rule.who) if part for v in part.walk()]
        asked = {fact.name for verb in verbs for fact in verb.reads() if fact.kind == "stat"}
        self._sources.setdefault(stat.key, set()).update(asked)
        for _ in self._sources:
            asked |= {source for key in asked for source in self._sources.get(key, ())}
        if stat.key in asked:
            self.fault(f'this makes "{stat.key}" depend on itself', *trail)
        if rule.who and stat.of != "model":
            self.fault(f'"{stat.key}" belongs to no model, so this rule takes no "who"', *trail)
        if rule.at and stat.of == "game":
            self.fault(f'"{stat.key}" belongs to no area, so this rule takes no "at"', *trail)

    def pattern(self, spec: Any, who: list[str], at: list[str]) -> Pattern | None:
        """``who`` and ``at`` are the rule's own. None is for ``setup: false`` and its like."""
        ((word, subjects),) = given(spec, self.language.happenings).items()
        kind = self.language.happenings[word]
        if who and spec.who:
            self.fault('"who" is given twice')
        if not kind.personal and (who or at or spec.who or spec.at):
            self.fault(f'"{word}" has no model or place; test one with "if: {{stands: ...}}"')
        elif kind.about == "model" and spec.who:
            self.fault(f'name the model after "{word}", and its attacker under "by"')
        elif spec.by and not kind.dealt:
            dealt = [f'"{each.word}"' for each in self.language.happenings.values() if each.dealt]
            self.fault(f'only {listed(dealt)} take "by"; try "who"')
        if subjects is False:
            return None
        names = tuple(subjects) if kind.subject else ()
        places = (names if kind.about == "area" else (), tuple(spec.at), tuple(at))
        pattern = Pattern(
            kind,
            subjects=names if kind.about == "name" else (),
            victims=self.selector(names) if kind.about == "model" else None,
            who=self.selector(spec.who or who),
            by=self.selector(spec.by),
            places=tuple(filter(None, places)),
        )
        is_owners = self.context.ability and not (pattern.victims or pattern.who or pattern.by)
        return replace(pattern, who=SELF) if is_owners else pattern

    def block(self, specs: Sequence[Any], *trail: str | int, first: Sequence[Step] = ()) -> Block:
        """Steps under the context's id. They lie at this trail from the context's."""
        context, steps = self.context, list(first)
        for number, spec in enumerate(specs):
            with self.within(*trail, number, id=f"{context.id}/{len(steps)}", in_step=True):
                steps.append(self.step(spec))
        block = Block(context.id, context.title, context.trail, tuple(steps), context.lingers)
        self.blocks[block.id] = block
        return block

    def inner_block(self, specs: Sequence[Any]) -> Block:
        with self.within(id=f"{self.context.id}/{self.context.trail[-1]}", lingers=False):
            return self.block(specs)

    def step(self, spec: Any, besides: Collection[str] = ()) -> Step:
        condition = self.condition(spec.if_) if spec.if_ and "if" not in besides else None
        effects = self._verbs(spec, self.language.effects, besides)
        for effect in effects:
            if not self.peopled and any(map(_needs_a_model, effect.parts())):
                self.fault('no model sets this off, so the step needs a "who"')
        with self.within("else"):
            otherwise = self.inner_block(spec.else_) if spec.else_ else None
        return Step(condition, effects, otherwise, self.context.trail)

    def condition(self, spec: Any) -> Condition[Any, Any]:
        explains = self.context.explains and self.context.trail[-1] != "not"
        if spec.reason and not explains:
            why = 'it is told only when its condition is what wins, under "victory"'
            self.ignore("reason", f'"reason" is ignored here: {why}')
        with self.within(explains=explains and not spec.reason):
            parts = self._verbs(spec, self.language.conditions)
        condition: Condition[Any, Any] = parts[0] if len(parts) == 1 else All(parts)
        return Reasoned(condition, spec.reason) if spec.reason else condition

    def selector(self, entries: Iterable[Any]) -> Selector | None:
        """In a scenario's own rule, a model's name wins over a role of that name, except ``them``.

        A name that picks no model is taken for a door or an object.
        """
        entries, roles = tuple(entries), self.roles
        names = tuple(entry for entry in entries if isinstance(entry, str))
        mappings = [entry for entry in entries if not isinstance(entry, str)]
        narrowed = [self.record(self.language.narrowing, spec) for spec in mappings]
        own = () if self.context.ability else self.groups
        relative = [name for name in names if name == "them" or (name in roles and name not in own)]
        members = [m for n in names if n not in relative for m in self.groups.get(n, [n])]
        in_step = self.context.in_step
        meant = [(n, (in_step and roles[n].in_steps) or roles[n]) for n in relative]
        tests = (*meant, *((each.name, each) for each in narrowed))
        names += tuple(each.name for each in narrowed)
        return Selector(names, frozenset(members), tests) if names else None

    def record(self, kind: Any, spec: Spec) -> Any:
        """A verb that is written as a mapping of its fields, with no word before it."""
        return self._verb(kind, given(spec))

    def value(self, spec: Any) -> Number:
        if isinstance(spec, int):
            return spec
        if isinstance(spec, str) and spec in self.language.variables:
            return cast(Number, self._verb(self.language.variables[spec], {}))
        if isinstance(spec, str):
            return Amount() if spec == "amount" else NEVER
        if spec.own is None:
            variable: Number = self.one_of(spec, self.language.variables)
            return variable
        figures = {key_of(key): n for key, n in self.context.figures.items() if type(n) is int}
        if spec.own not in figures:
            self.fault(unknown("figure of its own called", spec.own, figures))
        return figures.get(spec.own, 0)

    def one_of(self, spec: Spec, verbs: Mapping[str, type[Verb]]) -> Any:
        return next(iter(self._verbs(spec, verbs, flat=False)), None)

    def pool(self, text: str) -> Pool:
        """``own`` means the dice of the skill or spell; elsewhere, a die of that name if any."""
        if text == OWN_DICE and "dice" in self.context.figures:
            text = self.context.figures["dice"]
        elif text == OWN_DICE and text not in self.dice:
            self.fault('only a skill or a spell has dice of its "own"')
        try:
            return parse_pool(text, self.dice)
        except ValueError:
            return ()

    def field(self, hint: Any, value: Any) -> Any:
        """A verb's field of this type, from how it was written."""
        if note := written(hint):
            return note.read(self, value)
        if inner := optional_of(hint):
            return self.field(inner, value)
        if get_origin(hint) is tuple:
            return tuple(self.field(get_args(hint)[0], each) for each in value)
        if get_origin(hint) is dict:
            return {key: self.field(get_args(hint)[1], each) for key, each in value.items()}
        return value

    def _verbs(
        self,
        spec: Spec,
        table: Mapping[str, type[Verb]],
        besides: Collection[str] = (),
        flat: bool = True,
    ) -> tuple[Any, ...]:
        keys, verbs = given(spec), []
        used = {*table, "if", "else", "reason"}
        own = flat_words(keys, table) if flat and self.language.flat else table
        for word, value in given(spec, set(own) - set(besides)).items():
            names = [key_of(name) for name in hints(table[word])]
            if len(names) > 1 and not (flat and (self.language.flat or table[word].flat)):
                values = given(value)
            else:
                values = {key: keys[key] for key in names[1:] if key in keys}
                values |= dict(zip(names[:1], [value], strict=False))
                used.update(names[1:])
            if names or value:
                with self.within(word):
                    verbs.append(self._verb(table[word], values))
        for key in sorted(keys.keys() - used) if flat and self.language.flat else ():
            words = listed([f'"{verb.word}"' for verb in verbs]) or "this"
            self.ignore(key, f'{words} ignores "{key}"')
        return tuple(verbs)

    def _verb(self, kind: type[Verb], values: Mapping[str, Any]) -> Verb:
        read = {
            name: self.field(hint, values[key_of(name)])
            for name, hint in hints(kind).items()
            if key_of(name) in values
        }
        verb = kind(**read).compiled(self)
        for message in verb.faults(self):
            self.fault(message)
        for key, why in verb.ignores(self):
            self.ignore(key, f'"{key}" is ignored here: {why}')
        return verb

    def _operations(self, spec: Spec) -> tuple[Operation, ...]:
        found = []
        for key, change in given(spec).items():
            stat = self.language.stats[key]
            if stat.type == "flag":
                found.append(Operation(stat, "set", change))
                continue
            with self.within("modify", key):
                found += [Operation(stat, *each) for each in self._operands(stat, change).items()]
        changed = {each.stat.key for each in found}
        for key in sorted(set(map(key_of, spec.model_fields_set)) - changed):
            self.fault(f'"{key}" is given no change, so this changes nothing', "modify", key)
        if not spec.model_fields_set:
            self.fault("this changes nothing; name a stat, such as armor", "modify")
        return tuple(found)

    def _operands(self, stat: StatKind, change: Spec) -> dict[str, Any]:
        """``times`` repeats what is added or removed. With neither, it multiplies the stat."""
        read: Any = {"number": self.value, "dice": self.pool, "names": frozenset}[stat.type]
        operands = {
            how: self.value(typed) if how == "times" else read(typed)
            for how in OPERATIONS
            if (typed := getattr(change, attribute(how), None)) is not None
        }
        repeated = operands.keys() & {"add", "remove"}
        if repeated and "times" in operands:
            times = operands.pop("times")
            operands |= {how: Repeated(operands[how], times) for how in repeated}
        return operands


def _needs_a_model(part: Verb) -> bool:
    return isinstance(part, Selector) and part.has_role("them")
