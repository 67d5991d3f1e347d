"""From a validated case, its components and its board to ``Definitions``."""

from collections.abc import Mapping, Sequence
from dataclasses import is_dataclass, replace
from typing import Annotated, Any, get_args, get_origin

from game.core.board import Board
from game.core.errors import Fault, FaultyData
from game.core.references import Known, besides, broken_references
from game.core.schema import key_of
from game.hellboy import checks
from game.hellboy.constants import BASIC_ACTIONS, SKILLS, SLOTS, TOKENS, USUAL_DIFFICULTY
from game.hellboy.definitions import Definitions
from game.hellboy.effects.board import PLACES
from game.hellboy.effects.conditions import InPlay
from game.hellboy.ignored_keys import ignored_keys
from game.hellboy.language import LANGUAGE
from game.hellboy.rooms import Layout
from game.hellboy.rules.scripts import Script
from game.hellboy.rules.targeting import GROUPS
from game.hellboy.schema.case import Case, CaseCard, Room
from game.hellboy.schema.components import Action, Components, Difficulty
from game.script.compiler import Compiler
from game.script.conditions import All
from game.script.rulebook import Ability, Rulebook
from game.script.schemas import hints, written
from game.script.selectors import Selector
from game.script.story import CompiledStory
from game.script.triggers import Rule


def compile_case(
    case: Any, parts: Any, board: Board
) -> tuple[Definitions, CompiledStory, list[Fault]]:
    """With the compiler's warnings. Raises FaultyData with everything that is wrong."""
    compiler = _Compiler(case, parts, board)
    defs, known = compiler.definitions(), compiler.known()
    story = CompiledStory(compiler, case)
    faults = story.without_strays(broken_references("scenario", case, known))
    faults += broken_references("components", parts, known)
    if faults := [*besides(faults, compiler.faults), *checks.faults(defs)]:
        raise FaultyData(faults)
    return defs, story, [*compiler.warnings, *ignored_keys(case, parts, defs)]


class _Compiler(Compiler):
    def __init__(self, case: Any, parts: Any, board: Board) -> None:
        self.case, self.parts, self.board, self.rooms = case, parts, board, Layout(board).rooms
        self.figures = {
            kind: [f"{kind}-{n + 1}" for n in range(card.figures)]
            for kind, card in parts.minions.items()
        }
        self.abilities: list[Ability] = []
        self.holders: dict[str, list[str]] = {}
        self.card_rules: list[Rule] = []
        """Of the cards that no model holds."""
        self.difficulty = case.difficulty or USUAL_DIFFICULTY
        self.terms = parts.difficulties.get(self.difficulty) or Difficulty(name="")
        super().__init__(LANGUAGE, self._groups(), {})

    def known(self) -> Known:
        case, parts = self.case, self.parts
        return {
            "area": self.board.areas,
            "room": self.rooms,
            "point": case.points,
            "road": case.roads,
            "counter": case.counters,
            "marker": [*TOKENS, *case.points],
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
            "Unexpected Threat": parts.threats,
            "Encounter": parts.encounters,
            "difficulty": parts.difficulties,
            "Confrontation": parts.confrontations,
        }

    def definitions(self) -> Definitions:
        spec, terms = self.case, self.terms
        with self.within("components"):
            parts = self._read(Components, self.parts)
        with self.within("scenario"):
            case = self._read(Case, spec, rules=())
        case = replace(
            case,
            doom=max(1, case.doom + terms.doom),
            budget=case.budget and max(0, case.budget + terms.budget),
            difficulty=self.difficulty if self.difficulty in parts.difficulties else None,
            rooms={name: case.rooms.get(name, Room()) for name in self.rooms},
            rules=tuple(self.scenario_rules(spec.rules)),
        )
        rules = [*self.card_rules, *case.rules]
        rulebook = Rulebook(LANGUAGE, self.blocks, rules, self.abilities, self.holders, Script)
        return Definitions(case, parts, self.board, self.figures, rulebook)

    def field(self, hint: Any, value: Any) -> Any:
        """As for a verb, but a field may also be a record, or a section of cards."""
        origin, inner = get_origin(hint), get_args(hint)
        if value is None or written(hint):
            return value if value is None else super().field(hint, value)
        if origin is Annotated:
            return self.field(inner[0], value)
        if origin is dict and is_dataclass(inner[1]):
            return {key: self._card(inner[1], key, key, spec) for key, spec in value.items()}
        if origin is tuple and inner[0] is CaseCard:
            return tuple(self._card(CaseCard, n, spec.id, spec) for n, spec in enumerate(value))
        return self._read(hint, value) if is_dataclass(hint) else super().field(hint, value)

    def item_use(self, spec: Any) -> Action:
        """It has its item's face."""
        face = {key: self.context.figures[key] for key in ("name", "text", "source", "ruling")}
        use: Action = self._read(Action, spec, **face, art="", rules=())
        return use

    def rules(self, specs: Sequence[Any]) -> tuple[Rule, ...]:
        """Those written on a card. They are its holder's or, while it is in play, the case's."""
        name, title, card = self.context.id, self.context.title, self.context.figures
        section, _, key = name.partition("/")
        holders = self._holders(section, key, card)
        with self.within(ability="" if holders is None else name):
            own = tuple(
                self.rule(spec, f"{name}/rules/{n}", title, n) for n, spec in enumerate(specs)
            )
            implied = [
                self.rule(LANGUAGE.schemas.rule.model_validate(rule), name, title)
                for rule in self._implied_rules(section, key, card)
            ]
        if holders is not None:
            self.abilities.append(Ability(name, title, (*implied, *own)))
            self.holders[name] = holders
        elif section != "difficulties" or key == self.difficulty:
            for rule in own:
                condition = All((InPlay(section, key), *filter(None, [rule.condition])))
                self.card_rules.append(replace(rule, name=rule.name or title, condition=condition))
        return own

    def rule(self, spec: Any, key: str, title: str, *trail: str | int, number: int = 0) -> Rule:
        with self.within(strict=True):
            rule = super().rule(spec, key, title, *trail, number=number)
        selectors = [part for part in rule.walk() if isinstance(part, Selector)]
        if spec.modify and spec.modify.range and any(s.has_role("in-range") for s in selectors):
            self.fault('"range" cannot depend on who is "in-range"', *trail)
        if spec.action and not self._is_for_agents(rule):
            self.fault('only agents take actions; say which under "who"', *trail)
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

    def _is_for_agents(self, action: Any) -> bool:
        if action.who:
            return bool(action.who.roles or action.who.members.isdisjoint(self.groups["enemies"]))
        return not action.ability.startswith(("minions/", "bosses/", "threats/", "confrontations/"))

    def _card(self, record: Any, step: str | int, key: str, spec: Any) -> Any:
        section, title = self.context.trail[-1], getattr(spec, "name", "") or key
        with self.within(step, id=f"{section}/{key}", title=title, figures=dict(spec)):
            return self._read(record, spec)

    def _read(self, record: Any, spec: Any, **given: Any) -> Any:
        for name, hint in hints(record).items():
            if name not in given:
                with self.within(key_of(name)):
                    given[name] = self.field(hint, getattr(spec, name))
        return record(**given)

    def _holders(self, section: str, key: str, card: Mapping[str, Any]) -> list[str] | None:
        match section:
            case "agents" | "bosses":
                return [key]
            case "items" | "actions":
                return list(self.case.team)
            case "minions":
                return self.figures[key]
            case "threats" | "confrontations":
                return [card["boss"]]
        return None

    def _implied_rules(self, section: str, key: str, card: Mapping[str, Any]) -> list[Any]:
        """The modifiers that a card's figures stand for."""

        def add(changes: Mapping[Any, int], condition: Any = None) -> list[Any]:
            changes = {stat: amount for stat, amount in changes.items() if amount}
            return [{"modify": changes, "if": condition}] if changes else []

        match section:
            case "items":
                shots = {"damage": card["damage"]} | dict.fromkeys(map(str, SKILLS), card["aim"])
                return add(card["upgrades"]) + add(shots if card["gun"] else {}, {"with": key})
            case "threats":
                return [{"modify": {"health": {"set": card["withdraws_at"]}}}]
            case "confrontations":
                for_each_agent = add({"health": card["health"]}) + add(
                    {"health": self.terms.health}
                )
                fury = add({"melee": card["fury"], "ranged": card["fury"]})
                return fury + for_each_agent * len(self.case.team)
        return []


def known_names(case: Any, parts: Any, board: Board) -> Known:
    """What each kind of reference may name."""
    return _Compiler(case, parts, board).known()
