"""What things are worth to the team. The unit is one wound."""

from collections.abc import Sequence
from statistics import fmean

from game.core.odds import Odds, certain, mean, surplus
from game.hellboy.compile import Definitions
from game.hellboy.dice import score_odds
from game.hellboy.rules.case_file import asked, is_goal
from game.hellboy.rules.conditions import holds
from game.hellboy.rules.targeting import group
from game.hellboy.schema.effects import SLOTS, Effect
from game.hellboy.state import Agent, Enemy, State

VICTORY = 1000.0
CUBE = 1.2
WOUND = 1.0
INJURY = 1.8
KNOCK_OUT = 18.0
BOSS_DAMAGE = 1.9
"""For each point of it, in the Confrontation."""
THREAT = 24.0
"""Driving off an Unexpected Threat."""
INFORMATION = 2.5
GOAL = 12.0
"""A step that the case card asks for."""
ITEM = 2.5
TRACK_STEP = 0.7
ROOM = 4.0
_WEAKENED = 0.65
"""The share of an enemy's burden that damage short of a kill can lift."""
_FRAILTY = 0.2
_RESCUE = 4.0
"""Added for a minion that stands over an agent whom one blow could fell."""
_ROUNDS_PER_CARD = 2.2


class Values:
    def __init__(self, defs: Definitions) -> None:
        self.defs = defs
        defences = [score_odds(defs.pool(a, "defence", 0), defs.effect_die) for a in defs.case.team]
        self.bite = {
            kind: fmean(mean(surplus(certain(max(card.melee, card.ranged)), d)) for d in defences)
            for kind, card in defs.enemies.items()
        }
        """The damage that one attack of each enemy can be expected to do."""
        self.menace = {kind: 3 + 2 * bite for kind, bite in self.bite.items()}
        """What it is worth to be rid of an unhurt minion."""

    def position(self, state: State) -> float:
        """Everything but where the agents stand."""
        value = sum(
            CUBE * a.cubes - self.harm(a, 0, a.damage + a.out) for a in state.agents.values()
        )
        value -= sum(self.burden(state, enemy) for enemy in state.enemies.values())
        value += ITEM * sum(len(agent.carries) for agent in state.agents.values())
        value += INFORMATION * min(state.information, max(self.defs.case.insight, default=0))
        # Progress is credited with the enemies that it brings, or no search would make any.
        value += GOAL * (state.chapter + len(state.used))
        value += (ROOM + 3 * len(state.agents)) * len(state.explored)
        if state.confrontation == self.defs.case.confrontation.found:
            value += 10 * GOAL
        return value - ROOM * state.doom - len(state.tokens["swarm"]) - len(state.unloaded)

    def harm(self, agent: Agent, start: int, end: int) -> float:
        """The cost of going from one total of damage to another."""
        slots = self.defs.parts.agents[agent.id].slots

        def total(damage: int) -> float:
            injuries = min(max(damage - slots, 0), slots)
            return WOUND * min(damage, slots) + INJURY * injuries + KNOCK_OUT * (damage > 2 * slots)

        return total(end) - total(start)

    def hurt(self, agent: Agent, amount: int) -> float:
        return self.harm(agent, agent.damage, agent.damage + amount)

    def healing(self, agent: Agent, amount: int) -> float:
        return self.harm(agent, max(0, agent.damage - amount), agent.damage)

    def burden(self, state: State, enemy: Enemy) -> float:
        """What it is worth to be rid of it, as it is now."""
        left = state.health(enemy) - enemy.damage
        if enemy.id == state.boss and state.confrontation:
            return BOSS_DAMAGE * left
        share = 1 - _WEAKENED * enemy.damage / state.health(enemy)
        return self._unhurt(state, enemy) * share - self.stun(enemy) * enemy.stunned

    def _unhurt(self, state: State, enemy: Enemy) -> float:
        """A minion matters more to a team that is already injured."""
        if enemy.id == state.boss:
            return THREAT
        injuries = sum(len(agent.injuries) for agent in state.agents.values())
        blow = self.defs.enemies[enemy.kind].melee
        cornered = any(state.endurance(agent) < blow for agent in state.agents_in(enemy.area))
        frailty = 1 + _FRAILTY * injuries / len(state.agents)
        return self.menace[enemy.kind] * frailty + _RESCUE * cornered

    def stun(self, enemy: Enemy) -> float:
        return 0.3 + self.bite[enemy.kind]

    def damage(self, state: State, enemy: Enemy, dealt: Odds) -> float:
        health, burden = state.health(enemy), self.burden(state, enemy)
        left = health - enemy.damage
        if enemy.id == state.boss and state.confrontation:
            each, burden = BOSS_DAMAGE, burden + 10 * GOAL
        else:
            each = _WEAKENED * self._unhurt(state, enemy) / health
        return sum(chance * (burden if n >= left else each * n) for n, chance in enumerate(dealt))

    def slack(self, state: State) -> float:
        """Rounds to spare before doom reaches its marker, at an ordinary pace."""
        case = self.defs.case
        return case.doom - state.doom - 2 - _ROUNDS_PER_CARD * (len(case.case) - 1 - state.chapter)

    def doom(self, state: State) -> float:
        """The cost of one step."""
        return 0.0 if state.confrontation else min(max(5.5 - 1.5 * self.slack(state), 2.0), 7.0)

    def information(self, state: State) -> float:
        """The worth of one step."""
        if any(test.information > state.information for test in asked(state)):
            return 1.5 * INFORMATION
        return INFORMATION if state.information < max(self.defs.case.insight, default=0) else 0.0

    def point(self, state: State, point: str, agent: Agent) -> float:
        effects = self.effects(state, self.defs.case.points[point].do, agent)
        if is_goal(state, point):
            return GOAL + max(effects, 0)
        return effects

    def effects(self, state: State, effects: Sequence[Effect], agent: Agent, at: str = "") -> float:
        """A rough price for a card's text. It borrows the agent's track, so give it a copy."""
        start, total = agent.track, 0.0
        for effect in effects:
            if effect.if_ and not holds(state, effect.if_, agent.id):
                total += self.effects(state, effect.else_, agent, at)
            else:
                total += self._effect(state, effect, agent, at)
                agent.track += effect.track or 0
        agent.track = start
        return total

    def _effect(self, state: State, effect: Effect, agent: Agent, at: str) -> float:
        match effect.verb:
            case "do":
                return self.effects(state, effect.do or [], agent, at)
            case "doom" | "draw":
                return -self.doom(state) * max(effect.doom or effect.draw or 0, -state.doom)
            case "information":
                return self.information(state) * (effect.information or 0)
            case "set_up" if effect.set_up in SLOTS:
                return -self.menace[self.defs.slots[effect.set_up]] * effect.count
            case "set_up" if effect.set_up == "inferno" and at:
                return 0.3 * len(state.enemies_in(at)) - WOUND * len(state.agents_in(at))
            case "hurt" if effect.who != "boss":
                return -sum(
                    self.hurt(a, effect.hurt or 0) for a in group(state, effect.who, agent.id)
                )
            case "heal" if effect.who != "boss":
                healed = group(state, effect.who, agent.id)
                return sum(self.healing(other, effect.heal or 0) for other in healed)
            case "give":
                return ITEM
            case "lose":
                return -VICTORY
        return 0.0
