"""A compiled case, as play reads it. All its games share one, and none changes it."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from game.core.board import Board
from game.core.dice import Die, Pool
from game.core.names import titled
from game.engine.stats import Stats
from game.hellboy.constants import BASIC_ACTIONS, GROUP_NAMES, SKILLS
from game.hellboy.dice import EFFECTS, shifted_pool
from game.hellboy.requisition import issued
from game.hellboy.rooms import Layout
from game.hellboy.schema.case import Case
from game.hellboy.schema.components import Boss, Card, Components, EnemyCard
from game.script.rulebook import Rulebook
from game.script.scope import Grant
from game.script.triggers import Action


class Kit(NamedTuple):
    """The abilities in force on a model, by id, and its stats under them."""

    grants: Mapping[str, Grant]
    stats: Stats
    actions: tuple[tuple[Action, str], ...]
    """Those that rules may give it, each with its owner."""


class Definitions:
    def __init__(
        self,
        case: Case,
        parts: Components,
        board: Board,
        figures: Mapping[str, list[str]],
        rulebook: Rulebook,
    ) -> None:
        self.case, self.parts, self.board, self.rulebook = case, parts, board, rulebook
        self.numbers, self.rooms, self.slots = parts.numbers, case.rooms, case.slots
        self.figures = figures
        """The ids of the models of each kind of minion."""
        self.layout = Layout(board)
        self.capacity = {
            name: min(area.capacity, self.numbers.capacity) for name, area in board.areas.items()
        }
        self.enemies: dict[str, EnemyCard] = {**parts.minions, **parts.bosses}
        self.actions_by_id = {name: item.use for name, item in parts.items.items() if item.use}
        self.actions_by_id |= parts.actions
        self.colours = tuple(Die(name, die.faces) for name, die in parts.dice.items())
        self.effect_die = Die("effect", tuple(map(EFFECTS.index, self.numbers.effect_die)))
        self.cards: dict[str, Mapping[str, Card]] = {
            "case": {card.id: card for card in case.case},
            "points": case.points,
            "roads": case.roads,
            "doom-cards": parts.doom_cards,
            "threats": parts.threats,
            "encounters": parts.encounters,
            "behaviours": parts.behaviours,
            "confrontations": parts.confrontations,
        }
        """By the section of the files that holds them."""
        self.requisition = issued(case, parts)
        """What each agent of the team takes out of the budget."""
        self.causes = self._causes()
        """By script: what to call it in the log, since no card is turned up for it."""
        self.pool = cache(self._pool)
        self.kit = cache(self._kit)

    @property
    def lair(self) -> str:
        """Where the boss appears. Empty in a case that has no Confrontation."""
        return self.case.confrontation.lair if self.case.confrontation else ""

    @property
    def lair_room(self) -> str:
        """Exploring it begins the Confrontation."""
        return self.layout.room_of.get(self.lair, "")

    def finales(self) -> list[str]:
        """The Confrontation cards that may come up."""
        finale = self.case.confrontation
        return [finale.found, finale.late] if finale else []

    def threats(self) -> list[str]:
        """The Unexpected Threats, of which the Deck of Doom holds one."""
        chosen = self.case.unexpected_threat
        return [chosen] if isinstance(chosen, str) else list(self.parts.threats if chosen else ())

    def doom_deck(self) -> list[str]:
        """The Deck of Doom, but for any Unexpected Threat."""
        cards = self.parts.doom_cards.items()
        fixed = [name for name, card in cards if card.base or card.agent in self.case.team]
        return [*fixed, *self.case.deck_of_doom]

    def encounter_deck(self) -> list[str]:
        return list(self.case.encounter_deck or self.parts.encounters)

    def behaviour_deck(self, boss: str) -> list[str]:
        card = self.parts.bosses[boss]
        every = [name for name, behaviour in self.parts.behaviours.items() if behaviour.generic]
        return [*card.behaviours, *(every if card.generic is None else card.generic)]

    def minions(self) -> list[str]:
        """Every figure of the four slots."""
        return [figure for kind in self.slots.values() for figure in self.figures[kind]]

    def kind_of(self, enemy: str) -> str:
        return enemy if enemy in self.enemies else enemy.rpartition("-")[0]

    def name(self, name: str) -> str:
        """What to call a model, a kind of minion, or whatever else a rule may name."""
        if card := self.parts.agents.get(name) or self.enemies.get(name):
            return card.name
        if name in self.slots:
            return self.enemies[self.slots[name]].name
        kind, _, number = name.rpartition("-")
        if name in self.figures.get(kind, ()):
            return f"{self.enemies[kind].name} {number}"
        if point := self.case.points.get(name):
            return point.name
        return self.room_name(name) if name in self.rooms else GROUP_NAMES.get(name, titled(name))

    def mention(self, model: str) -> str:
        """Its name inside a sentence."""
        name = self.name(model)
        return f"the {name[4:]}" if name.startswith("The ") else name

    def gear_name(self, means: str) -> str:
        """What to call an action or an item."""
        return (self.parts.actions.get(means) or self.parts.items[means]).name

    def area_name(self, area: str) -> str:
        return self.board.areas[area].label

    label = area_name  # as the kernel's rules ask for it

    def room_name(self, room: str) -> str:
        return self.rooms[room].name or titled(room).title()

    def _causes(self) -> dict[str, str]:
        parts, rulebook = self.parts, self.rulebook
        items = {f"items/{key}": item.name for key, item in parts.items.items()}
        rules = (rule for rule in rulebook.by_id.values() if not isinstance(rule, Action))
        return {
            **{rule.block.id: rule.name or items.get(rule.ability, "") for rule in rules},
            **{card.doom_phase.id: card.name for card in self.case.case},
            **{card.doom_phase.id: card.name for card in parts.threats.values()},
            **{card.each_round.id: card.name for card in parts.confrontations.values()},
            **{card.badge.id: "The badge" for card in parts.agents.values()},
        }

    def _pool(self, agent: str, skill: str, shift: int) -> Pool:
        """The coloured dice of an agent's test, after so many upgrades less downgrades."""
        colour = list(self.parts.dice).index(self.parts.agents[agent].skills[skill])
        return shifted_pool(self.colours, colour, self.numbers.test_dice, shift)

    def _kit(
        self,
        model: str,
        carries: tuple[str, ...] = (),
        confrontation: str | None = None,
        threat: str | None = None,
    ) -> Kit:
        """A boss holds the card that brought it."""
        bases: dict[str, int]
        if agent := self.parts.agents.get(model):
            held = [f"agents/{model}", *(f"items/{item}" for item in carries)]
            held += [f"actions/{action}" for action in (*BASIC_ACTIONS, *agent.actions)]
            bases = dict.fromkeys((*SKILLS, "damage"), 0)
            bases |= {"move": self.numbers.move, "cubes": self.numbers.cubes}
        else:
            card = self.enemies[kind := self.kind_of(model)]
            keys = ("move", "melee", "ranged", "range", "resilience", "health")
            held, bases = [f"minions/{kind}"], {key: getattr(card, key) for key in keys}
            if isinstance(card, Boss):
                held = [f"threats/{threat}", f"confrontations/{confrontation}", f"bosses/{kind}"]
                bases["health"] *= len(self.case.team)
        abilities = self.rulebook.abilities
        grants = {key: Grant(key, abilities[key].name) for key in held if key in abilities}
        stats = Stats(bases, self.rulebook.modifiers(self, model, grants.values()))
        return Kit(grants, stats, self.rulebook.turn_actions(self, model, grants) if agent else ())
