"""What can come about in a case. Players pick the team, so any agent may be in it."""

from collections.abc import Collection, Set
from functools import cached_property

from game.hellboy.checks import TEAM_SIZES
from game.hellboy.constants import BASIC_ACTIONS, SKILLS
from game.hellboy.definitions import Definitions
from game.hellboy.requisition import on_offer
from game.script import survey
from game.script.modifiers import Operation
from game.script.survey import Values, unless_any
from game.script.verbs import Fact

_OF_AGENTS = (*SKILLS, "damage", "cubes")
_OF_ENEMIES = ("melee", "ranged", "range", "resilience", "health")
_IN_ATTACKS = (*SKILLS, "damage", "resilience", "melee", "ranged")
_AGENTS_ONLY = {"explores": "explore", "interacts": "interact", "pays": "pay cubes"}
_ADVICE = {
    "doom-cards": 'it is not in the Deck of Doom; add it to "deck-of-doom"',
    "encounters": 'it is not in the "encounter-deck"',
    "confrontations": '"confrontation" names it as neither "found" nor "late"',
    "threats": 'the case has no "unexpected-threat"',
    "behaviours": 'it is not "generic", nor among the "behaviours" of a boss in the case',
    "bosses": "no Confrontation or threat in the case brings it",
    "minions": 'it is in none of the "slots"',
    "items": "no agent carries it, no card gives it, and no budget can buy it",
    "actions": 'it is among the "actions" of no agent',
}
"""Why a component of each section is out of play."""


class Survey(survey.Survey):
    innate = (*_ADVICE, "agents", "difficulties")

    def __init__(self, defs: Definitions, changes: Set[Fact]) -> None:
        super().__init__(defs, changes)
        self.defs, self.case = defs, defs.case
        self.first_room = defs.layout.room_of[defs.case.start]

    @cached_property
    def in_play(self) -> dict[str, Collection[str]]:
        defs, case, parts = self.defs, self.case, self.defs.parts
        confrontations, threats = defs.finales(), parts.threats if case.unexpected_threat else {}
        bosses = [parts.confrontations[key].boss for key in confrontations]
        bosses += [threat.boss for threat in threats.values()]
        agents, given = parts.agents.values(), [f.name for f in self.changes if f.kind == "item"]
        given += on_offer(case, parts) if case.budget else []
        return {
            "doom-cards": [*defs.doom_deck(), *(k for k, c in parts.doom_cards.items() if c.agent)],
            "encounters": defs.encounter_deck(),
            "confrontations": confrontations,
            "threats": threats,
            "behaviours": [card for boss in bosses for card in defs.behaviour_deck(boss)],
            "bosses": bosses,
            "minions": list(case.slots.values()),
            "items": [*given, *(item for agent in agents for item in agent.carries)],
            "actions": [*BASIC_ACTIONS, *(action for agent in agents for action in agent.actions)],
        }

    @cached_property
    def models(self) -> list[str]:
        return [*self.defs.parts.agents, *self.in_play["bosses"], *self.defs.minions()]

    def unused(self, section: str, key: str) -> str | None:
        return None if key in self.in_play.get(section, [key]) else _ADVICE[section]

    def lack(self, fact: Fact) -> str | None:
        defs, (kind, name) = self.defs, fact
        match kind:
            case "interacts" if not name:
                reasons = [self.lack(Fact(kind, point)) for point in self.case.points]
                return unless_any(reasons) if reasons else 'the case has no "points"'
            case "interacts" if Fact("on-board", name) not in self.changes:
                return f'no card sets up "{name}"'
            case "explores" if name == self.first_room:
                return f'the team starts in "{name}", so nobody explores it'
            case "explores" if name and defs.rooms[name].hidden:
                return None if Fact("hidden", name) in self.changes else f'no card reveals "{name}"'
            case "counter" if fact not in self.changes:
                return f'nothing adds to "{name}"'
            case "withdraws" if not self.in_play["threats"]:
                return f"only a threat's boss withdraws, and {_ADVICE['threats']}"
            case "means" if all(self.unused(section, name) for section in ("items", "actions")):
                return f'no agent ever has "{name}"'
        return None

    def inability(self, model: str, happening: Fact) -> str | None:
        parts, word = self.defs.parts, happening.kind
        if word in _AGENTS_ONLY and model not in parts.agents:
            return f"only agents {_AGENTS_ONLY[word]}"
        if word == "withdraws" and all(threat.boss != model for threat in parts.threats.values()):
            return "only a threat's boss withdraws"
        finale = [parts.confrontations[key].boss for key in self.in_play["confrontations"]]
        if word == "dies" and model in parts.bosses and model not in finale:
            return None if self.defs.rulebook.replacements else 'a threat\'s boss only "withdraws"'
        return None

    def sites(self, happening: Fact) -> Collection[str] | None:
        word, subject = happening
        return [self.case.points[subject].at] if word == "interacts" and subject else None

    def values(self, fact: Fact, happening: str) -> Values | None:
        if fact.kind == "agents":
            return Values(TEAM_SIZES, "a team is two to four agents")
        if fact.kind == "track":
            tracks = [card.track.most for card in self.defs.parts.agents.values() if card.track]
            most = max(tracks, default=0)
            return Values(range(most + 1), f"no agent's track goes past {most}")
        return None

    def futility(self, operation: Operation, models: Collection[str]) -> str | None:
        key, agents = operation.stat.key, [model in self.defs.parts.agents for model in models]
        if key in _OF_AGENTS and not any(agents):
            return f'only agents have "{key}"'
        return f'only enemies have "{key}"' if key in _OF_ENEMIES and all(agents) else None

    def stat_lacks(self, stat: str) -> Collection[str]:
        return () if stat in _IN_ATTACKS else ("attack",)


Setting = survey.Setting[Survey]
