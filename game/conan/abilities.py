"""Compiles all that is written in the rule language: abilities, special rules, events, victory."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

from game.conan import constants as w
from game.conan import stats
from game.conan.action_terms import Use
from game.conan.definitions import NO_LIMIT, Card, Deck, Secret, Sheet, Spell, StatusKind
from game.conan.item_variants import twins_of
from game.conan.language import LANGUAGE, TARGETS
from game.conan.marks import confined
from game.conan.schema.components import Components, ItemSpec, SpellSpec, dice_of, name_of
from game.conan.schema.scenario import (
    DeckSpec,
    Scenario,
    SecretSpec,
    all_tiles,
    model_ids,
    nicknames,
)
from game.conan.scope import Script
from game.core.board import Board
from game.core.dice import Pool
from game.core.names import titled
from game.core.references import OWN_DICE
from game.core.schema import Spec
from game.script.compiler import Compiler
from game.script.modifiers import ModifierRule
from game.script.rulebook import Ability, Rulebook
from game.script.schemas import attribute, given
from game.script.selectors import Role, Selector
from game.script.triggers import Action, Pattern, Rule, Scripted
from game.script.values import Number
from game.script.verbs import Fact, Verb

HERE = "here"
_SECTIONS = ("skills", "items", "statuses", "spells", "sheets", "units", "marks")
_PICTURES = {"items": "cards", "spells": "cards", "skills": "skills", "statuses": "statuses"}


def _side(phrase: str, side: str) -> Role:
    def is_unit(defs: Any, owner: str, model: str) -> bool:
        return model in defs.sheets and not defs.sheets[model].hero

    def includes(state: Any, scope: Any, model: str) -> bool:
        return is_unit(state.defs, "", model) and side == (
            state.models[model].guise.side or state.defs.sheets[model].side
        )

    return Role(phrase, includes, is_unit, reads=(Fact("side"),))


_SIDES = {
    w.OVERLORD: _side("a model of the Overlord's", w.OVERLORD),
    w.ALLIES: _side("an ally", w.HEROES),
}
_CAMPS = (w.HEROES, *_SIDES)


class Abilities(Compiler):
    """Its ``faults`` must be looked at before anything else is used."""

    def __init__(self, scenario: Scenario, components: Components, board: Board) -> None:
        self.twins = twins_of(scenario, components)
        super().__init__(LANGUAGE, self.twins | _groups(scenario), dice_of(components))
        self.scenario, self.components, self.board = scenario, components, board
        self.figures_used: set[tuple[str, str]] = set()
        """Each ability with each of its own figures that its rules ask for."""
        self.secrets = {key: self._secret(key, spec) for key, spec in scenario.secrets.items()}
        for key, secret in self.secrets.items():
            if secret.kind == "model":
                self.roles[key] = _once_revealed(key, secret)
        self._unnamed: dict[str, tuple[Ability, StatusKind]] = {}
        """The statuses that steps make for themselves."""
        self.abilities = {
            ability.id: ability
            for section in _SECTIONS
            for key, spec in getattr(components, section).items()
            for ability in [self.ability(section, key, name_of(key, spec), _spelt_out(key, spec))]
        }
        for key in components.marks:
            self.abilities[f"marks/{key}"] = confined(self.abilities[f"marks/{key}"], key)
        self.statuses = {key: self._status(key) for key in components.statuses}
        self.spells = {key: self._spell(key, spec) for key, spec in components.spells.items()}
        self.rules = self.scenario_rules(scenario.rules)
        self.events = [self._event(n, spec) for n, spec in enumerate(scenario.overlord.events)]
        self.cards: dict[str, Card] = {}
        self.decks = {key: self._deck(key, spec) for key, spec in scenario.decks.items()}
        self.victory = []
        for winner, spec in scenario.victory.entries:
            with self.within("scenario", "victory", winner, explains=True):
                self.victory.append((winner, self.condition(spec)))
        for key, (made, kind) in self._unnamed.items():
            self.abilities[made.id], self.statuses[key] = made, kind

    @property
    def every_rule(self) -> list[Rule]:
        """The scenario's, and those of all components, in play or not."""
        return [*self.rules, *(rule for each in self.abilities.values() for rule in each.rules)]

    @property
    def action_ids(self) -> list[str]:
        actions = (rule.action for rule in self.every_rule if isinstance(rule, Action))
        return list(dict.fromkeys(actions))

    @cached_property
    def units_carry(self) -> bool:
        """Whether an item can ever be in a unit's hands."""
        starts_laden = any(tile.carries for tile in all_tiles(self.scenario))
        return starts_laden or bool(self.modifiers_of(stats.MAX_LOAD))

    def modifiers_of(self, stat: str) -> list[ModifierRule]:
        modifiers = (rule for rule in self.every_rule if isinstance(rule, ModifierRule))
        return [rule for rule in modifiers if rule.changes_stat(stat)]

    def skills_with(self, stat: str) -> list[str]:
        """The skills that change this stat for whoever has them."""
        return [
            key
            for key in self.components.skills
            for rule in self.abilities[f"skills/{key}"].rules
            if isinstance(rule, ModifierRule) and rule.who is None
            if rule.changes_stat(stat)
        ]

    def rulebook(self, sheets: Mapping[str, Sheet]) -> tuple[Rulebook, list[Verb]]:
        """The rulebook for these models, and every verb that can come into play."""
        holders: dict[str, list[str]] = defaultdict(list)
        for key, sheet in sheets.items():
            for ability in self._abilities_for(sheet):
                holders[ability].append(key)
        spells = [self.spells[key] for key in self.spells if f"spells/{key}" in holders]
        roots: list[Verb] = [*self.rules, *self.events, *(test for _, test in self.victory)]
        roots += [card.block for card in self.cards.values()]
        roots += [verb for spell in spells for verb in (spell.rule, spell.target) if verb]
        roots += [rule for ability in holders for rule in self.abilities[ability].rules]
        verbs: list[Verb] = []
        for root in roots:  # it grows, as rules turn out to grant further abilities
            verbs += (found := list(root.walk()))
            for ability in [each for verb in found for each in self._granted_by(verb)]:
                roots += () if ability in holders else self.abilities[ability].rules
                holders[ability] = list(sheets)
        scripts = [*self.rules, *self.events]
        absent = {entry.hero for entry in self.scenario.heroes} - sheets.keys()
        rulebook = Rulebook(
            LANGUAGE, self.blocks, scripts, self.abilities.values(), holders, Script, absent
        )
        return rulebook, verbs

    def uses(self, *words: str) -> bool:
        """Whether one of these keys is written anywhere, compiled yet or not."""
        return not self._keys_written.isdisjoint(map(attribute, words))

    @cached_property
    def _keys_written(self) -> set[str]:
        return _keys_in([self.scenario, self.components])

    def selector(self, names: Any) -> Selector | None:
        """Where models change sides for good, "overlord" and "allies" follow them."""
        if (found := super().selector(names)) is None:
            return None
        several = [n for n in found.names if n in _CAMPS or len(self.groups.get(n, ())) > 1]
        found = replace(found, groups=frozenset(n for n in several if not found.has_role(n)))
        sides = [name for name in found.names if name in _SIDES]
        if not (sides and self.uses("change-side")):
            return found
        rest = [name for name in found.names if name not in sides]
        members = found.members & {m for name in rest for m in self.groups.get(name, [name])}
        roles = (*found.roles, *((name, _SIDES[name]) for name in sides))
        return replace(found, members=members, roles=roles)

    def place(self, name: str) -> str:
        """Empty for ``here``, unless the scenario's board has an area of that name."""
        is_area = name in self.board.areas and not self.context.ability
        return "" if name == HERE and not is_area else name

    def rule(self, spec: Any, key: str, title: str, *trail: str | int, number: int = 0) -> Rule:
        rule = super().rule(spec, key, title, *trail, number=number)
        if isinstance(rule, ModifierRule) and rule.refusal:
            kinds = [each.stat for each in rule.operations]
            if not any(kind.type == "flag" or kind.key in stats.BARS for kind in kinds):
                self.fault('"refusal" is ignored here: this forbids nothing', *trail, "refusal")
        return rule

    def pattern(self, spec: Any, who: list[str], at: list[str]) -> Pattern | None:
        """Unless a rule says otherwise, the Overlord's own models do not stumble on a secret."""
        pattern = super().pattern(spec, who, at)
        places = [place for each in pattern.places for place in each] if pattern else []
        if pattern and not pattern.who and any(place in self.scenario.secrets for place in places):
            return replace(pattern, who=self.selector([w.HEROES]))
        return pattern

    def own_status(
        self, name: str, modify: Any, condition: Any, until: Iterable[str], adds_up: bool
    ) -> tuple[str, ModifierRule]:
        """Make a status of one modifier for the step in hand. Returns its id and that rule."""
        key, (section, _, card) = self.context.id, self.context.ability.partition("/")
        name, ability = name or self.context.title.replace("rule ", "Rule "), f"statuses/{key}"
        spec = LANGUAGE.schemas.rule.model_construct(modify=modify, if_=condition)
        with self.within(ability=ability, strict=True):
            rule = self.modifier(spec, f"{ability}/rules/0")
        self.figures_used |= {
            (f"{section}/{card}", n) for a, n in self.figures_used if a == ability
        }
        moments = frozenset(until)
        picture = f"{_PICTURES[section]}/{card}" if section in _PICTURES else "emblems/event"
        sourced = _is_sourced([rule], moments)
        kind = StatusKind(
            key, name, moments, None, sourced, False, picture=picture, adds_up=adds_up
        )
        self._unnamed[key] = Ability(ability, name, (rule,)), kind
        return key, rule

    def pool(self, text: str) -> Pool:
        self.figures_used.add((self.context.ability, "dice" if text == OWN_DICE else ""))
        return super().pool(text)

    def value(self, spec: Any) -> Number:
        self.figures_used.add((self.context.ability, getattr(spec, "own", "")))
        return super().value(spec)

    def _abilities_for(self, sheet: Sheet) -> Iterator[str]:
        yield f"{'sheets' if sheet.hero else 'units'}/{sheet.kind}"
        yield from (f"skills/{key}" for key in sheet.skills)
        yield from (f"spells/{spell.id}" for spell in sheet.spells)
        yield from (f"marks/{key}" for key, mark in self.components.marks.items() if mark.at)
        if sheet.hero or self.units_carry:
            yield from (f"items/{key}" for key in self.components.items)

    def _granted_by(self, verb: Verb) -> Iterator[str]:
        for kind, name in verb.brings():
            if kind == "mark":
                yield f"marks/{name}"
            if kind in ("skills", "units", "sheets"):
                yield f"{kind}/{name}"
            seen: list[str] = []
            while kind == "status" and name and name not in seen:
                yield f"statuses/{name}"
                seen, name = [*seen, name], self.statuses[name].becomes or ""

    def _status(self, key: str) -> StatusKind:
        spec, ability = self.components.statuses[key], self.abilities[f"statuses/{key}"]
        until = frozenset(spec.until)
        if spec.becomes and not until:
            message = '"becomes" is ignored here: with no "until", the status never ends'
            self.fault(message, "components", "statuses", key, "becomes")
        sourced, side = _is_sourced(ability.rules, until), spec.side or ""
        shown = (spec.text, spec.news, ability.id)
        return StatusKind(
            key, ability.name, until, spec.becomes, sourced, spec.stacks, side, *shown
        )

    def _spell(self, key: str, spec: SpellSpec) -> Spell:
        ability, name = f"spells/{key}", name_of(key, spec)
        body = spec if spec.do else self.components.spell_effects.get(spec.effect or "", spec)
        context = {"id": ability, "ability": ability, "title": name, "figures": dict(spec)}
        with self.within("components", "spells", key, **context, strict=True):
            if spec.do and spec.effect:
                self.fault('with "do", its "effect" is ignored; write "effect: null"', "do")
            for word in given(spec, ("target", "if")) if not spec.do else ():
                self.fault(f'its "effect" has its own "{word}"; this one needs a "do"', word)
            target = self.one_of(body.target, TARGETS) if body.target else None
            condition = self.condition(body.if_) if body.if_ else None
            rule = Scripted(ability, name, spec.text, ability, condition, self.block(body.do, "do"))
            if spec.reaction and target:
                self.fault("only a spell that needs no target can be a reaction")
            if (ability, "dice") in self.figures_used and not spec.dice:
                asker = (
                    f'with the effect "{spec.effect}"' if spec.effect else 'that rolls its "own"'
                )
                self.fault(f'a spell {asker} needs "dice"')
            if spec.range and body.do and (ability, "range") not in self.figures_used:
                self.fault('this spell has no use for a range; the effect "possess" has one')
            dice = self.pool(spec.dice)
        return Spell(
            id=key,
            name=name,
            effect="" if spec.do else spec.effect or "",
            cost=spec.cost,
            limit=NO_LIMIT if spec.limit is None else spec.limit,
            reaction=spec.reaction,
            dice=dice,
            range=spec.range,
            amount=spec.amount,
            target=target,
            rule=rule,
            use=Use("cast", key, spec.cost),
        )

    def _secret(self, key: str, spec: SecretSpec) -> Secret:
        models = [model for name in spec.models for model in self.groups.get(name, ())]
        if spec.models and not models:
            self.fault("this names no model of the scenario", "scenario", "secrets", key, "models")
        if spec.prompt and spec.by == w.CHANCE:
            self.fault("chance picks it, so nobody is asked", "scenario", "secrets", key, "prompt")
        answers = tuple(dict.fromkeys(spec.areas or spec.cards or models))
        name, random = spec.name or titled(key), spec.by == w.CHANCE
        kind: Any = "area" if spec.areas else "card" if spec.cards else "model"
        return Secret(name, spec.prompt, kind, answers, random)

    def _deck(self, key: str, spec: DeckSpec) -> Deck:
        for number, card in enumerate(spec.cards):
            if card.item:
                continue
            trail = ("scenario", "decks", key, "cards", number)
            names = {"id": f"card-{card.key}", "title": card.name, "name": card.name}
            # It lingers so that a reshuffle can tell that the card is still out.
            with self.within(*trail, **names, personal=True, lingers=True):
                if card.key in self.cards or card.key in self.components.items:
                    self.fault(f'"{card.name}" is already in use; for several, give "copies"')
                self.cards[card.key] = Card(card.name, card.text, self.block(card.do, "do"))
        cards = sorted(card.key for card in spec.cards for _ in range(card.copies))
        return Deck(spec.name or titled(key), tuple(cards), spec.reshuffle)

    def _event(self, index: int, spec: Any) -> Scripted:
        """An event is written as a step, which may have further steps under ``do``."""
        key, title = f"event-{index + 1}", spec.name or f"event {index + 1}"
        trail = ("scenario", "overlord", "events", index)
        with self.within(*trail, id=key, title=title, name=spec.name, personal=False):
            condition = self.condition(spec.if_) if spec.if_ else None
            with self.within(id=f"{key}/0"):
                first = self.step(spec, besides=("if", "do"))
            block = self.block(spec.do or (), "do", first=[first])
            if spec.else_:
                self.fault('an event whose "if" fails is not offered, so it has no "else"', "else")
        usual = "Reinforcement" if spec.reinforce else "Forced March" if spec.march else ""
        name = spec.name or usual or f"Event {index + 1}"
        return Scripted(key, name, spec.text, "", condition, block, spec.once)


def _once_revealed(key: str, secret: Secret) -> Role:
    """A secret model's name picks nobody until it is revealed, so no rule can give it away."""
    return Role(
        secret.name,
        lambda state, _, model: key not in state.suspects and state.secrets[key] == model,
        lambda names, owner, model: model in secret.answers,
        reads=(Fact("secret", key),),
    )


def _is_sourced(rules: Iterable[Rule], until: frozenset[str]) -> bool:
    """Whether a status must remember who gave it."""
    verbs = [verb for rule in rules for verb in rule.walk()]
    named = any(isinstance(verb, Selector) and verb.has_role("source") for verb in verbs)
    return named or not until.isdisjoint(("parts", "source-starts"))


def _keys_in(values: list[Any]) -> set[str]:
    """The names of the fields that are filled in, at any depth."""
    keys: set[str] = set()
    for value in values:  # it grows
        if isinstance(value, Spec):
            filled = {name: getattr(value, name) for name in value.model_fields_set}
            keys.update(name for name, each in filled.items() if each is not None)
            values += filled.values()
        elif isinstance(value, dict):
            values += value.values()
        elif isinstance(value, list):
            values += value
    return keys


def _spelt_out(key: str, spec: Any) -> Any:
    """What an item ``forbids`` its bearer is short for some rules."""
    if not isinstance(spec, ItemSpec):
        return spec
    refusal = f"the bearer of {name_of(key, spec)} cannot leap"
    meanings = {
        "leap": {"modify": {"skills": {"remove": "leap"}}},
        "fall": {"modify": {"parapet": {"set": "never"}}, "refusal": refusal},
    }
    rules = [meanings[word] for word in spec.forbids if word in meanings]
    more = map(LANGUAGE.schemas.rule.model_validate, rules)
    return spec.model_copy(update={"rules": [*spec.rules, *more]})


def _groups(scenario: Scenario) -> dict[str, list[str]]:
    """The models that each name picks: an id, a tile, a unit, a tag or a side."""
    groups: dict[str, list[str]] = {w.HEROES: [], w.ALLIES: [], w.OVERLORD: []}
    for entry in scenario.heroes:
        groups[entry.hero] = [entry.hero]
    groups[w.HEROES] = [entry.hero for entry in scenario.heroes[: scenario.party]]
    tiles = scenario.overlord.tiles
    for side, specs in ((w.ALLIES, scenario.allies), (w.OVERLORD, tiles)):
        for spec in specs:
            seconds = [other.key for other in tiles if other.models_of == spec.key]
            for name in (spec.unit or spec.key, *nicknames(spec)):
                groups.setdefault(name, [])  # a tile may have no models
            for model in model_ids(spec):
                for name in {model, side, spec.unit or "", *nicknames(spec), *seconds}:
                    groups.setdefault(name, []).append(model)
    return groups
