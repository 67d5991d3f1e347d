"""What things are worth to the team. The unit is one wound."""

from collections.abc import Callable
from functools import cache
from itertools import accumulate
from statistics import fmean
from typing import Any

from game.core.odds import certain, mean, surplus
from game.engine.machine import Machine
from game.hellboy.ai.rehearsal import rehearse
from game.hellboy.constants import HEROES, SLOTS
from game.hellboy.definitions import Definitions
from game.hellboy.dice import score_odds
from game.hellboy.rules import case_file, dice_pools, doom, placement
from game.hellboy.rules.enemies import SlotTurn
from game.hellboy.rules.rounds import begin_phase
from game.hellboy.rules.skill_tests import SkillTest
from game.hellboy.setup import set_up
from game.hellboy.state import Agent, Enemy, State
from game.script.scope import Scope
from game.script.verbs import Fact

VICTORY = 1000.0
CUBE = 1.2
WOUND = 1.0
INJURY = 1.8
KNOCK_OUT = 18.0
BOSS_DAMAGE = 2.6
"""For each point of it, in the Confrontation."""
LAST_BLOW = 120.0
"""Winning, as one action's prize. VICTORY would have every cube spent on the slimmest chance."""
INFORMATION = 3.0
TASK = 22.0
"""One thing that the case card asks for, shared among the steps that it takes."""
ITEM = 2.5
TRACK_STEP = 0.7
ROOM = 4.0
CURSE = 7.0
"""A Doom card that stays in play."""
_WEAKENED = 0.65
"""The share of an enemy's burden that damage short of a kill can lift."""
_FRAILTY = 0.2
_RESCUE = 4.0
"""Added for a minion that stands over an agent whom one blow could fell."""
_FIGURE = 4.0
"""Any minion: it bars rest, and gets in the way."""
_ROUNDS_ALIVE = 3.0
_KEPT_CUBE, _KEPT_CUBE_AT_THE_END = 3.6, 5.2
_SMALL_STEP = 2.0
_GRUDGE = 0.3
"""How much the price counts, of a step that the case asks for."""
_ROUNDS_PER_CARD = 2.2
_LUCKS = (1 / 8, 3 / 8, 5 / 8, 7 / 8)


class Values:
    threat = 30.0
    """Driving off an Unexpected Threat."""

    def __init__(self, rules: Machine[State, Any], defs: Definitions) -> None:
        self.rules, self.defs = rules, defs
        defences = [score_odds(defs.pool(a, "defence", 0), defs.effect_die) for a in defs.case.team]
        self._stats = {kind: defs.kit(kind).stats.usual for kind in defs.enemies}
        attacks = {kind: max(own["melee"], own["ranged"]) for kind, own in self._stats.items()}
        self.bite = {
            kind: fmean(mean(surplus(certain(attack), scores)) for scores in defences)
            for kind, attack in attacks.items()
        }
        """The damage that one attack of each enemy can be expected to do."""
        self._asked = [case_file.asked(defs.case, card) for card in defs.case.case]
        self._done_before = list(accumulate(map(len, self._asked), initial=0))
        self._most_information = max(defs.case.insight, default=0)
        self.menace = cache(self._menace)

    def change(self, state: State, begin: Callable[[State], object]) -> float:
        """What it would gain to begin that, with all that the rules would then do."""
        after = rehearse(self.rules, state, begin)
        if after.outcome:
            return LAST_BLOW if after.outcome.winner == HEROES else -VICTORY
        gain = self.position(after) - self.position(state)
        gain += (ROOM - self.doom(state)) * (after.doom - state.doom)
        headway = self._headway(after) - self._headway(state)
        if headway > max(gain, 0):  # A step that the case asks for is worth taking at any price.
            return headway**2 / (headway + _GRUDGE * (headway - gain))
        return gain

    def position(self, state: State) -> float:
        """Everything but what the agents stand near."""
        item, burning = self.item(state), state.tokens["inferno"]
        value = self._headway(state) + INFORMATION * min(state.information, self._most_information)
        for agent in state.agents.values():
            value += CUBE * agent.cubes + TRACK_STEP * agent.track + item * len(agent.carries)
            value -= self.harm(agent, 0, agent.damage + agent.out) + WOUND * (agent.area in burning)
        for enemy in state.enemies.values():
            value += 0.3 * (enemy.area in burning) - self.burden(state, enemy)
        # Progress is credited with the enemies that it brings, or no search would make any.
        value += (ROOM + 3 * len(state.agents)) * len(state.explored)
        if state.confrontation and state.confrontation == self.defs.finales()[0]:
            value += LAST_BLOW
        value -= ROOM * state.doom + CURSE * len(doom.in_play(state))
        return value - len(state.tokens["swarm"]) - len(state.unloaded)

    def _headway(self, state: State) -> float:
        counts = (case_file.progress(state, test) for test in self._asked[state.chapter])
        return TASK * self._done_before[state.chapter] + sum(
            have * _step(need) for have, need in counts
        )

    def harm(self, agent: Agent, start: int, end: int) -> float:
        """The cost of going from one total of damage to another."""
        slots = self.defs.parts.agents[agent.id].slots
        return _cost_of_damage(slots, end) - _cost_of_damage(slots, start)

    def hurt(self, agent: Agent, amount: int) -> float:
        return self.harm(agent, agent.damage, agent.damage + amount)

    def healing(self, agent: Agent, amount: int) -> float:
        return self.harm(agent, max(0, agent.damage - amount), agent.damage)

    def item(self, state: State) -> float:
        """The Confrontation is what it was being kept for."""
        return ITEM * (0.3 if state.confrontation else 1)

    def spare_cube(self, state: State) -> float:
        """What one is likely to earn in the coming Agent phase."""
        return _KEPT_CUBE_AT_THE_END if state.confrontation else _KEPT_CUBE

    def payers(self, state: State, test: SkillTest) -> list[Agent]:
        """Whose cubes it would consider spending on a test."""
        return dice_pools.helpers(state, test)

    def burden(self, state: State, enemy: Enemy) -> float:
        """What it is worth to be rid of it, as it is now."""
        if enemy.id == state.boss and state.confrontation:
            return BOSS_DAMAGE * (state.life(enemy) + state.health(enemy) * _lives(state, enemy))
        return self._weakened(state, enemy, self._unhurt(state, enemy), state.health(enemy))

    def damage(self, state: State, enemy: Enemy) -> list[float]:
        """What each amount of it is worth, from 0 up to a kill."""
        if enemy.id == state.boss and state.confrontation:
            each = BOSS_DAMAGE
            kill = each * state.life(enemy) if _lives(state, enemy) else LAST_BLOW
        else:
            unhurt, health = self._unhurt(state, enemy), state.health(enemy)
            each, kill = _WEAKENED * unhurt / health, self._weakened(state, enemy, unhurt, health)
        return [*(each * amount for amount in range(state.life(enemy))), kill]

    def stun(self, state: State, enemy: Enemy) -> float:
        return 0.3 + self.bite[enemy.kind]

    def _weakened(self, state: State, enemy: Enemy, unhurt: float, health: int) -> float:
        burden = unhurt * (1 - _WEAKENED * enemy.damage / health)
        return burden - self.stun(state, enemy) if enemy.stunned else burden

    def _unhurt(self, state: State, enemy: Enemy) -> float:
        """A minion matters more to a team that is already injured."""
        if enemy.id == state.boss:
            return self.threat
        blow, injuries, cornered = self._stats[enemy.kind]["melee"], 0, False
        for agent in state.agents.values():
            injuries += len(agent.injuries)
            if agent.area == enemy.area and 0 < state.endurance(agent) < blow:
                cornered = True
        frailty = 1 + _FRAILTY * injuries / len(state.agents)
        menace = self.menace(enemy.kind, state.confrontation, state.roads)
        return menace * frailty + _RESCUE * cornered

    def _menace(self, kind: str, confrontation: str | None, roads: tuple[str, ...]) -> float:
        """What it is worth to be rid of an unhurt minion: its figure, and some rounds of its harm.

        That is measured on a staged position, with it and without it, so its rules count too.
        """
        defs = self.defs
        stage = set_up(defs, 0)
        stage.confrontation, stage.roads, area = confrontation, roads, defs.case.start
        if confrontation:
            boss = stage.boss = defs.parts.confrontations[confrontation].boss
            stage.enemies[boss] = Enemy(boss, boss, area)
            stage.enemies[boss].damage = stage.health(stage.enemies[boss]) // 2
        without = self._round(stage, kind)
        placement.enter(stage, Enemy(defs.figures[kind][0], kind, area))
        return _FIGURE + _ROUNDS_ALIVE * max(0.0, without - self._round(stage, kind))

    def _round(self, stage: State, kind: str) -> float:
        """How the team stands after that kind's turn, an End phase and a blow each at any boss."""
        slot = next(slot for slot in SLOTS if self.defs.slots[slot] == kind)

        def standing(luck: float) -> float:
            ended = rehearse(self.rules, stage, lambda there: begin_phase(there, "end"), luck)
            ended.enemies = {name: e for name, e in ended.enemies.items() if name in stage.enemies}
            after = rehearse(self.rules, ended, lambda there: there.push(SlotTurn(slot)), luck)
            value = sum(CUBE * a.cubes - self.harm(a, 0, a.damage) for a in after.agents.values())
            boss = after.enemies.get(stage.boss or "")
            return value + BOSS_DAMAGE * (boss.damage if boss else 0)

        blows = 0.0
        for name in stage.agents if stage.boss else ():
            test = SkillTest(name, "fight", "attack", stage.boss or "", "fight")
            margin = dice_pools.margin(stage, test, stage.enemies[test.target])
            blows += mean(dice_pools.odds(stage, test)) + margin
        return fmean(map(standing, _LUCKS)) + 0.6 * BOSS_DAMAGE * blows

    def slack(self, state: State) -> float:
        """Rounds to spare before doom reaches its marker, at an ordinary pace."""
        case = self.defs.case
        return case.doom - state.doom - 2 - _ROUNDS_PER_CARD * (len(case.case) - 1 - state.chapter)

    def doom(self, state: State) -> float:
        """The cost of one step."""
        return 0.0 if state.confrontation else min(max(5.5 - 1.5 * self.slack(state), 2.0), 7.0)

    def information(self, state: State) -> float:
        """The worth of one step."""
        worth = INFORMATION if state.information < self._most_information else 0.0
        for test in () if state.confrontation else self._asked[state.chapter]:
            if Fact("information") in test.reads():
                have, need = case_file.progress(state, test)
                worth += _step(need) if have < need else 0.0
        return worth

    def choosiness(self, state: State, point: str) -> float:
        """How much the price of failing there counts: little, if there is no other way on."""
        alone = not self.defs.case.case[state.chapter].roads
        return _GRUDGE if alone and case_file.is_goal(state, point) else 1.0

    def sees_a_way(self) -> bool:
        """Whether it can tell its progress with every case card."""
        tests = [test for asked in self._asked for test in asked]
        return all(self._asked) and all(isinstance(test, case_file.Measured) for test in tests)

    def wanted_rooms(self, state: State) -> list[str]:
        """Those that the case card asks the team to explore."""
        tests = () if state.confrontation else self._asked[state.chapter]
        rooms = (fact.name for test in tests for fact in test.reads() if fact.kind == "explored")
        return [room for room in rooms if room not in state.explored]


@cache
def _cost_of_damage(slots: int, damage: int) -> float:
    injuries = min(max(damage - slots, 0), slots)
    return WOUND * min(damage, slots) + INJURY * injuries + KNOCK_OUT * (damage > 2 * slots)


def _lives(state: State, boss: Enemy) -> int:
    """The falls that rules will yet spare it. Without them, using one up would seem a loss."""
    scope = Scope(boss.id, boss.area)
    return sum(
        rule.once and rule.awaits(state, boss.id, scope, owner) and rule.is_open(state, scope)
        for rule, owner in state.rulebook.replacements.get("dies", ())
    )


def _step(need: int) -> float:
    """One of so many steps of a task. Many small ones can wait for a quiet moment."""
    return TASK / need if need in (1, 2) else _SMALL_STEP
