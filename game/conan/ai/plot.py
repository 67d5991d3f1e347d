"""The part of a scenario's special rules that bears on one side's victory.

It says which models, things and areas matter, so that the planner can overlook all others. If that
leaves no way to win, a wide plot overlooks much less, at the price of a larger search.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import fields
from typing import Any, NamedTuple, TypeGuard

from game.conan import constants as w
from game.conan import stats
from game.conan.action_terms import Terms
from game.conan.ai.goals import Way, gap
from game.conan.commands import Command
from game.conan.compile import Definitions
from game.conan.effects.facts import RIVER, WOUNDS
from game.conan.effects.gems import Recover, SetRecovery
from game.conan.effects.life import Heal
from game.conan.effects.places import Vicinity
from game.conan.effects.reinforcements import Reinforce
from game.conan.effects.river import AddTile, March
from game.conan.effects.story import Say
from game.conan.scope import Scope
from game.conan.state import Model, State
from game.script.arithmetic import Compare
from game.script.conditions import Not, clauses
from game.script.effects import Block
from game.script.modifiers import ModifierRule
from game.script.selectors import Selector
from game.script.triggers import Action, Pattern, Replacement, Rule, Scripted
from game.script.verbs import Condition, Effect, Fact, Verb

_PROSE = ("name", "text", "title", "trail", "reason", "purpose", "refusal")
_COMMON = ("skills", "spells", "statuses")
"""The sections whose abilities are mostly for fighting."""
_LASTING = ("mark", "token", "door", "border", "item", "winner", "guise", "side")
_HARMLESS = (Say, Recover, SetRecovery, Reinforce, March, AddTile)
_FIGHTING = ("dies", "wounded", "attacked", "attacks", "kills", "defends", "attack-rolled")
_FETTERS = (stats.ASLEEP, stats.IMMOBILE)
_NOWHERE = Scope()
_TURN = Fact("turn")


class Stage(NamedTuple):
    """How far the plot has come. Positions that differ in nothing that matters have the same."""

    facts: frozenset[Hashable]
    posts: frozenset[Hashable]
    """Who stands where that matters. A step away undoes it."""


class Plot:
    def __init__(
        self, defs: Definitions, side: str, ways: Sequence[Way], is_wide: bool = False
    ) -> None:
        self._defs, self.side, self.is_wide = defs, side, is_wide
        conditions = [each for way in ways for each in way if isinstance(each, Condition)]
        self.rules = self._relevant(conditions)
        ruled = [verb for rule in self.rules for verb in rule.walk()]
        verbs = [*ruled, *(verb for each in conditions for verb in each.walk())]
        self._counts_the_river = any(RIVER in verb.reads() for verb in verbs)
        self.can_heal = any(isinstance(verb, Heal) for verb in ruled)
        self.has_a_deadline = any(map(_is_timed, self.rules))
        self.watched = self._watched(conditions, ruled)
        """What a rule waits for or asks about, so that an errand there may not be what it seems."""
        self._fetters = [key for key in _FETTERS if self._modifiers(key)]
        self.named = self._with_means(_names(verbs) | self.watched, ruled)
        """Every id that matters."""
        self._foes = [key for key, s in defs.sheets.items() if s.side != side and key in self.named]
        self._asked = _names(verb for each in conditions for verb in each.walk())
        self._counters = [key for key in defs.counters if key in self.watched | self._asked]
        self._doors = {
            d.id for d in defs.doors.values() if is_wide or d.locked or d.life or d.id in self.named
        }
        self.posts = _names(filter(_asks_who_stands, verbs)) & defs.board.areas.keys()
        """The areas in which it matters who stands there."""
        self._vicinities = list(filter(_asks_who_is_near, verbs)) if is_wide else []
        if is_wide:
            self.posts = self.named & defs.board.areas.keys()
            self.named |= {*defs.items, *defs.sheets, *defs.spells, *defs.statuses}
        self._counts_turns = is_wide and defs.out_of_time == side
        self._clauses = [
            *(inner for each in conditions for inner in _leaves(each)),
            *(verb for verb in ruled if isinstance(verb, Condition) and _TURN in verb.reads()),
        ]
        self._gauges = [c for c in self._clauses if isinstance(c, Compare) and WOUNDS in c.reads()]
        """Clauses that are met bit by bit, though nothing else in a stage would show it."""
        self._watches_marks = any(_section(rule) == "marks" for rule in self.rules)

    def _relevant(self, conditions: list[Any]) -> list[Verb]:
        defs = self._defs
        events = {id(event) for event in defs.events} if self.side == w.HEROES else set()
        spells = [spell.rule for sheet in defs.sheets.values() for spell in sheet.spells]
        every: list[Verb] = [*(rule for rule, _ in defs.rulebook.in_play), *spells]
        every += [card.block for card in defs.cards.values()]
        left = list({id(each): each for each in every if id(each) not in events}.values())
        asked = _names(verb for each in conditions for verb in each.walk())
        found: list[Verb] = []
        if self.is_wide:
            return [each for each in left if _section(each) not in _COMMON or _matters(each, asked)]
        while fresh := [each for each in left if _matters(each, asked)]:
            left = [each for each in left if all(each is not other for other in fresh)]
            found += fresh
            asked |= _names(v for each in fresh for v in each.walk() if not _only_counts(v))
        return found

    def _watched(self, conditions: list[Any], ruled: list[Verb]) -> set[str]:
        """Ids, and the words of the happenings that a rule waits for from anyone."""
        names = _names(verb for verb in ruled if not isinstance(verb, Effect))
        for verb in ruled:
            if isinstance(verb, Pattern) and not (verb.subjects or verb.places or verb.victims):
                names.add(verb.kind.word)
        for rule in self.rules:
            if isinstance(rule, Scripted):
                names.add(rule.ability.partition("/")[2])
            if _is_timed(rule):
                names |= _names(rule.walk()) & self._defs.tokens.keys()
        for ban in [verb for each in conditions for verb in each.walk() if isinstance(verb, Not)]:
            names |= _names(ban.walk())
        if any(map(self._is_for_heroes, self._modifiers(stats.FLEES))):
            names.add("flees")
        return names

    def _modifiers(self, stat: str) -> list[ModifierRule]:
        return [r for r in self.rules if isinstance(r, ModifierRule) and r.changes_stat(stat)]

    def _is_for_heroes(self, rule: ModifierRule) -> bool:
        who, defs = rule.who, self._defs
        return who is None or any(who.possible(defs, "", hero) for hero in defs.heroes)

    def _with_means(self, named: set[str], verbs: list[Verb]) -> set[str]:
        """With the keys, tools and victims that lead to those."""
        defs = self._defs
        named = named | {door.key for door in defs.doors.values() if door.key}
        named |= {token.needs for token in defs.tokens.values() if token.needs}
        named |= {key for key, item in defs.items.items() if item.base in named}
        named |= {key for key, sheet in defs.sheets.items() if named & {*sheet.drops, sheet.kind}}
        return named | set(defs.sheets) if any(map(_takes_anyone, verbs)) else named

    def foremost(self, commands: Sequence[Command], most: int) -> list[Command]:
        """So many of them at most: any that name what matters, and a spread of the others."""
        if len(commands) <= most:
            return list(commands)
        found = [commands[0]]  # It may be the one that declines.
        for names in (self._asked, self.named):
            found += [c for c in commands if not names.isdisjoint((c.area, c.target, c.model))]
        return list(dict.fromkeys([*found, *commands[:: -(-len(commands) // most)]]))[:most]

    def stage(self, state: State) -> Stage:
        named = self.named
        facts: list[Hashable] = [(key, state.counters[key]) for key in self._counters]
        facts += [("token", key) for key in state.tokens]
        facts += [("worked", key) for key in state.worked]
        facts += [("chest", area) for area in state.chests]
        facts += [("door", key) for key in state.doors if key in self._doors]
        facts += [("lock", door.id) for door in state.terrain.locks]
        facts += _counted([each for each in state.floor if each[1] in named])
        facts += [("slain", key) for key in state.slain if key in named]
        facts += (*state.rebuilt, *state.marks, *state.spent_rules, *state.decks.items())
        facts += state.suspects.items()
        facts += [each for each in state.secrets.items() if each[0] not in state.suspects]
        facts += [state.river] if self._counts_the_river else []
        facts += [("gap", n, gap(state, each)) for n, each in enumerate(self._gauges)]
        facts += self._details(state) if self.is_wide else []
        places = self.posts | {at for at, _ in state.marks} if self._watches_marks else self.posts
        asked = state.copy() if state.suspects and self._clauses else state  # It may reveal one.
        posts: list[Hashable] = [n for n, c in enumerate(self._clauses) if c.holds(asked, _NOWHERE)]
        for key, model in state.models.items():
            if key in named or (model.side == self.side and model.area):
                facts += [(key, model.absence, model.guise)] if key in named else []
                facts += _counted([(key, item) for item in model.carries])
                facts += [(key, each) for each in model.statuses if each.id in named]
                if self._fetters and model.area:
                    facts += [(key, model.area, f) for f in self._fetters if state.stat(model, f)]
                is_posted = model.area in places or self._is_near(state, model)
                posts += [(key, model.area)] if is_posted else []
        return Stage(frozenset(facts), frozenset(posts))

    def _is_near(self, state: State, model: Model) -> bool:
        """Whether it is one of the side's own, in a vicinity that a rule asks about."""
        is_own = model.side == self.side and bool(model.area)
        return is_own and any(v.covers(state, _NOWHERE, model.area) for v in self._vicinities)

    def _details(self, state: State) -> list[Hashable]:
        """What only a wide plot tells apart."""
        foes = [state.models[key] for key in self._foes]
        facts: list[Hashable] = [(each.id, each.area, state.life(each)) for each in foes]
        facts += [("battered", *each) for each in state.battered.items()]
        facts += [("breach", *each) for each in state.gaps]
        return [*facts, ("turn", state.turn)] if self._counts_turns else facts


def _counted(things: list[Any]) -> list[Hashable]:
    """Copies are numbered, since a set would hold just one."""
    return [(each, things[:number].count(each)) for number, each in enumerate(things)]


def _is_timed(rule: Verb) -> bool:
    return any(_TURN in verb.reads() for verb in rule.walk())


def _section(rule: Verb) -> str:
    """Of the component that it belongs to; empty if it is the scenario's own."""
    return rule.ability.partition("/")[0] if isinstance(rule, Rule) else ""


def _matters(rule: Verb, asked: set[str]) -> bool:
    if isinstance(rule, Replacement):
        return True
    is_common = _section(rule) in _COMMON
    if isinstance(rule, ModifierRule):
        return not rule.ability or (not is_common and bool(rule.condition or rule.at or rule.who))
    effects = [verb for verb in rule.walk() if isinstance(verb, Effect)]
    changes = [fact for effect in effects for fact in effect.brings()]
    if any(fact.name in asked for fact in changes if fact.kind in ("counter", "status", "tile")):
        return True
    if isinstance(rule, Rule) and is_common:
        is_given = rule.ability.startswith("statuses/") and rule.ability.partition("/")[2] in asked
        return is_given or any(fact.kind in _LASTING for fact in changes)
    return not all(
        isinstance(each, _HARMLESS)
        or _only_counts(each)
        or any(isinstance(part, Block) for part in each.parts())
        for each in effects
    )


def _only_counts(verb: Verb) -> bool:
    changes = verb.brings() if isinstance(verb, Effect) else []
    return bool(changes) and all(fact.kind == "counter" for fact in changes)


def _asks_who_stands(verb: Verb) -> bool:
    if isinstance(verb, Action):
        return bool(verb.terms and verb.terms.with_)
    if isinstance(verb, Effect):
        return any(isinstance(part, Block) for part in verb.parts())
    return not isinstance(verb, Pattern | Rule | Block)


def _asks_who_is_near(verb: Verb) -> TypeGuard[Vicinity]:
    return isinstance(verb, Vicinity) and bool(verb.of or verb.next_to or verb.in_sight_of)


def _takes_anyone(verb: Verb) -> bool:
    """Whether a rule could be about any enemy, so that none may be overlooked."""
    if isinstance(verb, Pattern):
        return verb.kind.word in _FIGHTING and not verb.victims
    if isinstance(verb, Terms):
        return bool(verb.target and verb.target.picks_a_model)
    return isinstance(verb, Selector) and any(
        word not in ("them", "self", w.HEROES) for word, _ in verb.roles
    )


def _leaves(condition: Condition[Any, Any]) -> list[Condition[Any, Any]]:
    inner = [part for part in condition.parts() if isinstance(part, Condition)]
    if isinstance(condition, Not) or not inner:
        return clauses(condition)
    return [leaf for part in inner for leaf in _leaves(part)]


def _names(verbs: Iterable[Verb]) -> set[str]:
    """Every id that is written in these, not counting the verbs inside them."""
    found: set[str] = set()
    for verb in verbs:
        for field in fields(verb):  # type: ignore[arg-type]
            if field.name not in _PROSE:
                found.update(_strings(getattr(verb, field.name)))
    return found - {""}


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple | list | frozenset | dict):
        for each in value:
            yield from _strings(each)
