"""Taking a test: spending cubes, rolling, rerolling, and what the score then does."""

from dataclasses import dataclass
from itertools import combinations

from game.core.events import Rerolled, Rolled
from game.engine.outcomes import Explorer
from game.hellboy.commands import ACCEPT, ROLL, Command, make_command
from game.hellboy.dice import BADGE, EFFECTS, REROLL, SKULL, reroll_odds, result_odds, score
from game.hellboy.events import Boosted, Scored
from game.hellboy.rules import attacks, dice_pools, inventory, investigation, special_actions
from game.hellboy.rules.damage import hurt
from game.hellboy.rules.dice_pools import Test
from game.hellboy.rules.tracks import Payment
from game.hellboy.state import Question, State


@dataclass(slots=True)
class SkillTest(Test, Question):
    """Asks: spend a cube or roll? Then, if the effect die allows it: reroll which dice?"""

    tag = "test"
    answers = ("boost", "roll", "reroll", "accept")

    def options(self, state: State) -> list[Command]:
        if not self._stands(state):
            return []
        if self.faces is not None:
            numbers = range(1, len(self.faces) + 1)
            picks = (pick for n in numbers for pick in combinations(numbers, n))
            return [ACCEPT, *(make_command("reroll", pick) for pick in picks)]
        payers = [helper for helper in dice_pools.helpers(state, self) if helper.cubes]
        if not payers or dice_pools.at_best(state, self, dice_pools.net_shift(state, self)):
            return [ROLL]
        return [ROLL, *(make_command("boost", payer.id) for payer in payers)]

    def prompt(self, state: State) -> str:
        name = state.defs.mention
        if self.faces is not None:
            return f"{name(self.agent)} may reroll any of the dice, once."
        if self.purpose == "defend":
            attacker = f"{name(self.target)}'s attack" if self.target else "an attack"
            return f"{name(self.agent)} faces {attacker} of {self.strength}: spend a cube, or roll."
        return f"{name(self.agent)} tests {self.skill.title()}: spend a cube, or roll."

    def choose(self, state: State, command: Command) -> None:
        if command.verb == "boost":
            Payment(state.agents[command.model]).propose(state)
            state.emit(Boosted(self.agent, command.model))
            self.boosts += 1
        elif self.faces is None:
            _roll(state, self)
        else:
            _reroll(state, self, list(self.faces), command.dice)

    def refusal(self, state: State, command: Command) -> str | None:
        if command.verb != "boost" or self.faces is not None:
            return None
        if state.agents[command.model] in dice_pools.helpers(state, self):
            return f"{state.defs.name(command.model)} has no cubes left"
        if self.skill == "shoot":
            return "friends cannot assist a shot"
        return f"only a friend standing in {state.defs.name(self.agent)}'s area can assist"

    def fits(self, state: State) -> bool:
        defs = state.defs
        enemies = [*defs.parts.bosses, *defs.minions()]
        targets = {"attack": [*enemies, *defs.board.areas], "interact": [*defs.case.points]}
        targets["act"] = [rule.id for rule, _ in state.kit(state.agents[self.agent]).actions]
        if self.target not in targets.get(self.purpose, ["", *enemies]):
            return False
        dice = dice_pools.pool(state, self)
        faces = [die.faces[0] for die in dice] if self.faces is None else self.faces
        return (
            bool(self.action) == (self.purpose == "attack")
            and len(faces) == len(dice)
            and all(face in die.faces for face, die in zip(faces, dice, strict=True))
        )

    def _stands(self, state: State) -> bool:
        """A rule may have felled the agent, or taken the clue away."""
        area = state.area_of(self.agent)
        if self.purpose == "examine":
            return area in state.tokens["clue"]
        if self.purpose == "act":
            return bool(area and special_actions.resumed(state, self.agent, self.target))
        return bool(area) and (self.purpose != "interact" or self.target in state.points)


def against(state: State, test: Test) -> int:
    """What the score is measured against."""
    match test.purpose:
        case "defend":
            return test.strength
        case "examine":
            return min(state.defs.numbers.clue_scores)
        case "interact":
            return state.defs.case.points[test.target].score
        case "act" if opening := special_actions.resumed(state, test.agent, test.target):
            return opening.terms.difficulty or 0
    struck = dice_pools.victims(state, test.action, test.target)
    return min((dice_pools.resilience(state, test, enemy) for enemy in struck), default=0)


def bonus(state: State, test: Test) -> int:
    """The damage that is added to it."""
    struck = dice_pools.victims(state, test.action, test.target)
    return max((dice_pools.bonus(state, test, enemy) for enemy in struck), default=0)


def _roll(state: State, test: SkillTest) -> None:
    dice = (*dice_pools.pool(state, test), state.defs.effect_die)
    if isinstance(state.chance, Explorer):  # one fork for the test, and not one for each die
        total, effect = state.chance.fork(result_odds(dice[:-1], dice[-1]))
        state.emit(Rolled(test.agent, test.skill, tuple(die.id for die in dice), (total,)))
        _conclude(state, test, total, effect)
        return
    *faces, effect = rolled = tuple(state.chance.roll(die.faces) for die in dice)
    state.emit(Rolled(test.agent, test.skill, tuple(die.id for die in dice), rolled))
    if effect == REROLL:
        test.faces = tuple(faces)
    else:
        _conclude(state, test, score(faces, effect), effect)


def _reroll(state: State, test: SkillTest, faces: list[int], numbers: tuple[int, ...]) -> None:
    dice = dice_pools.pool(state, test)
    if numbers and isinstance(state.chance, Explorer):
        total = state.chance.result(reroll_odds(dice, tuple(faces), numbers))
        _conclude(state, test, total, REROLL)
        return
    for index in (number - 1 for number in numbers):
        before, faces[index] = faces[index], state.chance.roll(dice[index].faces)
        state.emit(Rerolled(test.agent, index, dice[index].id, before, faces[index], True))
    _conclude(state, test, score(faces, REROLL), REROLL)


def _conclude(state: State, test: SkillTest, rolled: int, effect: int) -> None:
    state.stack.pop()
    settle(state, test, rolled + dice_pools.effort(state, test), effect)


def settle(state: State, test: Test, total: int, effect: int) -> None:
    """Do what that score does."""
    agent = state.agents[test.agent]
    needed, added = against(state, test), bonus(state, test)
    state.emit(Scored(agent.id, test.skill, test.purpose, total, EFFECTS[effect], needed, added))
    if effect == SKULL and test.gun:
        inventory.empty(state, agent, test.gun)
    own_action = state.phase == "agent" and test.purpose != "defend"
    if effect == BADGE and own_action and not agent.badge_used:
        agent.badge_used = True
        state.resolve(state.defs.parts.agents[agent.id].badge, agent.id, agent.area)
    match test.purpose:
        case "defend":
            hurt(state, agent, needed - total, test.target or None)
        case "examine":
            investigation.read_clue(state, agent, total)
        case "interact" if total >= needed:
            investigation.use_point(state, agent, test.target)
        case "interact":
            state.resolve(state.defs.case.points[test.target].else_, agent.id, agent.area)
        case "act" if opening := special_actions.resumed(state, agent.id, test.target):
            special_actions.conclude(state, opening, total >= needed)
        case "attack":
            attacks.land(state, test, total)
