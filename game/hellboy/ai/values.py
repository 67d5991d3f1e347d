"""What things are worth to the team. The unit is one wound."""

from statistics import fmean
from typing import Any

from game.core.odds import Odds, certain, mean, surplus
from game.hellboy.definitions import Definitions
from game.hellboy.dice import score_odds
from game.hellboy.effects.board import SetUp
from game.hellboy.effects.case import Draw, Inform, Lose, MoveDoom
from game.hellboy.effects.conditions import Information
from game.hellboy.effects.models import Give, Heal, Hurt, MoveTrack
from game.hellboy.rules.case_file import asked, is_goal
from game.hellboy.rules.targeting import picked_agents
from game.hellboy.state import Agent, Enemy, State
from game.script.effects import Block, Do
from game.script.scope import Scope
from game.script.values import evaluate
from game.script.verbs import Effect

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
        self._stats = {kind: defs.kit(kind).stats.usual for kind in defs.enemies}
        attacks = {kind: max(own["melee"], own["ranged"]) for kind, own in self._stats.items()}
        self.bite = {
            kind: fmean(mean(surplus(certain(attack), scores)) for scores in defences)
            for kind, attack in attacks.items()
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
        if enemy.id == state.boss and state.confrontation:
            return BOSS_DAMAGE * state.life(enemy)
        return self._weakened(enemy, self._unhurt(state, enemy), state.health(enemy))

    def _weakened(self, enemy: Enemy, unhurt: float, health: int) -> float:
        burden = unhurt * (1 - _WEAKENED * enemy.damage / health)
        return burden - self.stun(enemy) if enemy.stunned else burden

    def _unhurt(self, state: State, enemy: Enemy) -> float:
        """A minion matters more to a team that is already injured."""
        if enemy.id == state.boss:
            return THREAT
        blow, injuries, cornered = self._stats[enemy.kind]["melee"], 0, False
        for agent in state.agents.values():
            injuries += len(agent.injuries)
            if agent.area == enemy.area and 0 < state.endurance(agent) < blow:
                cornered = True
        frailty = 1 + _FRAILTY * injuries / len(state.agents)
        return self.menace[enemy.kind] * frailty + _RESCUE * cornered

    def stun(self, enemy: Enemy) -> float:
        return 0.3 + self.bite[enemy.kind]

    def damage(self, state: State, enemy: Enemy, dealt: Odds) -> float:
        health = state.health(enemy)
        left = health - enemy.damage
        if enemy.id == state.boss and state.confrontation:
            each, burden = BOSS_DAMAGE, BOSS_DAMAGE * left + 10 * GOAL
        else:
            unhurt = self._unhurt(state, enemy)
            each, burden = _WEAKENED * unhurt / health, self._weakened(enemy, unhurt, health)
        return sum([chance * (burden if n >= left else each * n) for n, chance in enumerate(dealt)])

    def slack(self, state: State) -> float:
        """Rounds to spare before doom reaches its marker, at an ordinary pace."""
        case = self.defs.case
        return case.doom - state.doom - 2 - _ROUNDS_PER_CARD * (len(case.case) - 1 - state.chapter)

    def doom(self, state: State) -> float:
        """The cost of one step."""
        return 0.0 if state.confrontation else min(max(5.5 - 1.5 * self.slack(state), 2.0), 7.0)

    def information(self, state: State) -> float:
        """The worth of one step."""
        if any(isinstance(t, Information) and t.least > state.information for t in asked(state)):
            return 1.5 * INFORMATION
        return INFORMATION if state.information < max(self.defs.case.insight, default=0) else 0.0

    def point(self, state: State, point: str, agent: Agent) -> float:
        effects = self.effects(state, self.defs.case.points[point].do, agent)
        if is_goal(state, point):
            return GOAL + max(effects, 0)
        return effects

    def effects(self, state: State, block: Block, agent: Agent, at: str = "") -> float:
        """A rough price for a card's text. It borrows the agent's track, so give it a copy."""
        start, total, scope = agent.track, 0.0, Scope(agent.id, at)
        for step in block.steps:
            if not step.condition or step.condition.holds(state, scope):
                total += sum(self._effect(state, each, agent, scope) for each in step.effects)
            elif step.otherwise:
                total += self.effects(state, step.otherwise, agent, at)
        agent.track = start
        return total

    def _effect(self, state: State, effect: Effect[Any, Any], agent: Agent, scope: Scope) -> float:
        match effect:
            case Do(block):
                return self.effects(state, block, agent, scope.here)
            case MoveDoom(amount) | Draw(amount):
                return -self.doom(state) * max(evaluate(amount, state, scope), -state.doom)
            case Inform(amount):
                return self.information(state) * evaluate(amount, state, scope)
            case SetUp(thing) if thing in self.defs.slots:
                return -self.menace[self.defs.slots[thing]] * effect.count
            case SetUp("inferno") if at := scope.here:
                return 0.3 * len(state.enemies_in(at)) - WOUND * len(state.agents_in(at))
            case Hurt(amount, who):
                damage = evaluate(amount, state, scope)
                return -sum(self.hurt(each, damage) for each in picked_agents(state, who, scope))
            case Heal(amount, who):
                healed = evaluate(amount, state, scope)
                return sum(self.healing(each, healed) for each in picked_agents(state, who, scope))
            case MoveTrack(amount):
                agent.track += evaluate(amount, state, scope)
            case Give():
                return ITEM
            case Lose():
                return -VICTORY
        return 0.0
