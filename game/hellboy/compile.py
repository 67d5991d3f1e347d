"""From a validated case, its components and its board to ``Definitions``."""

from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any

from game.core.board import Board
from game.core.errors import Fault, FaultyData
from game.core.references import Known, besides, broken_references
from game.core.schema import key_of
from game.hellboy import checks
from game.hellboy import definitions as plain
from game.hellboy.constants import BASIC_ACTIONS, SKILLS, SLOTS, TOKENS
from game.hellboy.effects.board import PLACES
from game.hellboy.effects.conditions import InPlay
from game.hellboy.ignored_keys import ignored_keys
from game.hellboy.language import LANGUAGE
from game.hellboy.rooms import Layout
from game.hellboy.rules.targeting import GROUPS
from game.hellboy.schema import components as specs
from game.hellboy.schema.case import Case, Room
from game.script.compiler import Compiler
from game.script.conditions import All
from game.script.rulebook import Ability, Rulebook
from game.script.selectors import Selector
from game.script.triggers import Rule

_SECTIONS = {
    "actions": plain.Action,
    "items": plain.Item,
    "agents": plain.AgentCard,
    "minions": plain.EnemyCard,
    "bosses": plain.Boss,
    "behaviours": plain.Behaviour,
    "doom_cards": plain.DoomCard,
    "threats": plain.Threat,
    "encounters": plain.EffectCard,
    "confrontations": plain.Confrontation,
}
_BLOCKS = ("do", "then", "badge", "each_round", "doom_phase")


def compile_case(
    case: Case, parts: specs.Components, board: Board
) -> tuple[plain.Definitions, list[Fault]]:
    """With the compiler's warnings. Raises FaultyData with everything that is wrong."""
    compiler = _Compiler(case, parts, board)
    defs, known = compiler.definitions(), compiler.known()
    faults = broken_references("scenario", case, known)
    faults += broken_references("components", parts, known)
    if faults := [*besides(faults, compiler.faults), *checks.faults(defs)]:
        raise FaultyData(faults)
    return defs, [*compiler.warnings, *ignored_keys(case, parts, defs)]


class _Compiler(Compiler):
    def __init__(self, case: Case, parts: specs.Components, board: Board) -> None:
        self.case, self.parts, self.board, self.rooms = case, parts, board, Layout(board).rooms
        self.figures = {
            kind: [f"{kind}-{n + 1}" for n in range(card.figures)]
            for kind, card in parts.minions.items()
        }
        self.abilities: list[Ability] = []
        self.holders: dict[str, list[str]] = {}
        self.card_rules: list[Rule] = []
        """Of the cards that no model holds."""
        super().__init__(LANGUAGE, self._groups(), {})

    def known(self) -> Known:
        case, parts = self.case, self.parts
        return {
            "area": self.board.areas,
            "room": self.rooms,
            "point": case.points,
            "place": [*GROUPS, *PLACES, *self.board.areas],
            "thing": [*SLOTS, *TOKENS, *case.points],
            "who": [*LANGUAGE.roles, *self.groups],
            "die": parts.dice,
            "action": [action for action in parts.actions if action not in BASIC_ACTIONS],
            "item": parts.items,
            "means": [*parts.actions, *parts.items],
            "agent": parts.agents,
            "minion": parts.minions,
            "boss": parts.bosses,
            "behaviour": parts.behaviours,
            "Doom card": parts.doom_cards,
            "Encounter": parts.encounters,
            "Confrontation": parts.confrontations,
        }

    def definitions(self) -> plain.Definitions:
        spec, blank = self.case, Room.model_validate({})
        with self.within("components"):
            sections = {
                name: self._cards(kind, key_of(name), getattr(self.parts, name))
                for name, kind in _SECTIONS.items()
            }
        numbers = self._record(plain.Numbers, self.parts.numbers)
        dice = {name: self._record(plain.Colour, die) for name, die in self.parts.dice.items()}
        parts = plain.Components(numbers, dice, **sections)
        with self.within("scenario"):
            points = self._cards(plain.Point, "points", spec.points)
            rooms, cards = {}, []
            for name in self.rooms:
                with self.within("rooms", name, id=f"rooms/{name}", title=name):
                    rooms[name] = self._record(plain.Room, spec.rooms.get(name, blank))
            for number, card in enumerate(spec.case):
                with self.within("case", number):
                    cards.append(self._card(plain.CaseCard, "case", card.id, card))
        case = self._record(
            plain.Case,
            spec,
            slots=dict(spec.slots),
            rooms=rooms,
            points=points,
            case=tuple(cards),
            confrontation=self._record(plain.Finale, spec.confrontation),
            rules=tuple(self.scenario_rules(spec.rules)),
        )
        rules = [*self.card_rules, *case.rules]
        rulebook = Rulebook(LANGUAGE, self.blocks, rules, self.abilities, self.holders)
        return plain.Definitions(case, parts, self.board, self.figures, rulebook)

    def rule(self, spec: Any, key: str, title: str, *trail: str | int, number: int = 0) -> Rule:
        with self.within(strict=True):
            rule = super().rule(spec, key, title, *trail, number=number)
        selectors = [part for part in rule.walk() if isinstance(part, Selector)]
        if spec.modify and spec.modify.range and any(s.has_role("in-range") for s in selectors):
            self.fault('"range" cannot depend on who is "in-range"', *trail)
        if spec.refusal:
            self.fault('"refusal" is ignored here: no stat forbids anything', *trail, "refusal")
        return rule

    def _groups(self) -> dict[str, list[str]]:
        """A kind of minion counts as one of its figures, so that its card shows their stats."""
        parts = self.parts
        kinds = {kind: [kind, *figures] for kind, figures in self.figures.items()}
        minions = [model for models in kinds.values() for model in models]
        groups = {name: [name] for name in (*parts.agents, *parts.bosses)} | kinds
        groups |= {slot: kinds.get(kind, []) for slot, kind in self.case.slots}
        groups |= {"agents": [*parts.agents], "minions": minions, "boss": [*parts.bosses]}
        groups["enemies"] = [*minions, *parts.bosses]
        return {name: models for name, models in groups.items() if name not in LANGUAGE.roles}

    def _cards(self, kind: type, section: str, cards: Mapping[str, Any]) -> dict[str, Any]:
        found = {}
        for key, spec in cards.items():
            with self.within(section, key):
                found[key] = self._card(kind, section, key, spec)
        return found

    def _card(self, kind: type, section: str, key: str, spec: Any) -> Any:
        with self.within(id=f"{section}/{key}", title=spec.name, figures=dict(spec)):
            given: dict[str, Any] = {"rules": self._rules(section, key, spec)}
            if isinstance(spec, specs.AgentCard):
                track = spec.track and self._record(plain.Track, spec.track)
                given |= {"skills": dict(spec.skills), "track": track}
            elif isinstance(spec, specs.Item) and spec.use:
                face = {name: getattr(spec, name) for name in ("name", "text", "source", "ruling")}
                with self.within("use"):
                    given["use"] = self._record(plain.Action, spec.use, **face, rules=())
            elif section == "case" and spec.until:
                with self.within("until"):
                    given["until"] = self.condition(spec.until)
            return self._record(kind, spec, **given)

    def _record(self, kind: Any, spec: Any, **given: Any) -> Any:
        """The plain twin of a spec: field for field the same, but for these."""
        names = getattr(kind, "_fields", None) or [each.name for each in fields(kind)]
        for name in (name for name in names if name not in given):
            value = getattr(spec, name)
            if name in _BLOCKS:
                with self.within(id=f"{self.context.id}/{key_of(name)}"):
                    value = self.block(value, key_of(name))
            given[name] = tuple(value) if isinstance(value, list) else value
        return kind(**given)

    def _rules(self, section: str, key: str, spec: Any) -> tuple[Rule, ...]:
        """Those written on a card. They are its holder's or, while it is in play, the case's."""
        name, holders = self.context.id, self._holders(section, key, spec)
        with self.within(ability="" if holders is None else name):
            written = tuple(
                self.rule(rule, f"{name}/rules/{n}", spec.name, "rules", n)
                for n, rule in enumerate(spec.rules)
            )
            implied = [
                self.rule(LANGUAGE.schemas.rule.model_validate(rule), name, spec.name)
                for rule in _implied_rules(key, spec, len(self.case.team))
            ]
        if holders is not None:
            self.abilities.append(Ability(name, spec.name, (*implied, *written)))
            self.holders[name] = holders
            return written
        for rule in written:
            condition = All((InPlay(section, key), *filter(None, [rule.condition])))
            self.card_rules.append(replace(rule, name=rule.name or spec.name, condition=condition))
        return written

    def _holders(self, section: str, key: str, spec: Any) -> list[str] | None:
        match section:
            case "agents" | "bosses":
                return [key]
            case "items" | "actions":
                return self.case.team
            case "minions":
                return self.figures[key]
            case "threats" | "confrontations":
                return [spec.boss]
        return None


def _implied_rules(key: str, spec: specs.Card, team: int) -> list[dict[str, Any]]:
    """The modifiers that a card's figures stand for."""

    def add(changes: Mapping[Any, int], condition: Any = None) -> list[dict[str, Any]]:
        changes = {stat: amount for stat, amount in changes.items() if amount}
        return [{"modify": changes, "if": condition}] if changes else []

    match spec:
        case specs.Item():
            shots = {"damage": spec.damage} | {str(skill): spec.aim for skill in SKILLS}
            return add(spec.upgrades) + add(shots if spec.gun else {}, {"with": key})
        case specs.Threat():
            return [{"modify": {"health": {"set": spec.withdraws_at}}}]
        case specs.Confrontation():
            for_each_agent = add({"health": spec.health}) * team
            return add({"melee": spec.fury, "ranged": spec.fury}) + for_each_agent
    return []
