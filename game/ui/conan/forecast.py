"""What a deed would cost and bring, shown before it is done."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from game.conan import constants as w
from game.conan.events import AreaAttacked
from game.conan.queries import previews
from game.conan.rules import movement
from game.conan.rules.damage import life_of
from game.conan.rules.defence import Blow, flat_defence, parrying_items
from game.conan.rules.manipulation import attempt_for
from game.conan.rules.strikes import Attack, everyone_in, martyrs
from game.conan.state import Model, State
from game.conan.terrain import FALLS, OPENS, WRECKS
from game.conan.text.reference import token_rules
from game.core.dice import Pool
from game.core.names import counted, listed, percent
from game.core.odds import Odds, at_least, mean, surplus
from game.ui.conan import phrases
from game.ui.conan.action_preview import MANIPULATIONS, Deed
from game.ui.kit import Box, Tip, Ui, props
from game.ui.kit.tooltips import sentence

_WIDTH = 310
_DICE_ROW = 32
_HEADLINE = 32


@dataclass
class Forecast:
    title: str
    dice: Pool = ()
    caption: str = ""
    """Beside the dice."""
    headline: str = ""
    lines: list[str] = field(default_factory=list)

    def tip(self, note: str = "", instant: bool = True) -> Tip:
        height = _DICE_ROW * bool(self.dice) + _HEADLINE * bool(self.headline)
        draw = self._draw if height else None
        text = "\n".join(self.lines)
        return Tip(self.title, text, note, draw=draw, height=height, width=_WIDTH, instant=instant)

    def _draw(self, ui: Ui, box: Box) -> None:
        if self.dice:
            row, box = box.cut_top(_DICE_ROW)
            room = max(120, row.w - ui.width_of(self.caption, 15) - 10)
            used = props.dice(ui, Box(row.x, row.y + 2, room, 26), [str(d) for d in self.dice])
            ui.text(self.caption, row.cut_left(used, 8)[1], 15)
        ui.text(self.headline, box, 22, face="heavy")


def forecast(deed: Deed) -> Forecast:
    state, command = deed.poised, deed.command
    told = Forecast(phrases.title(state, command))
    if deed.attack:
        _attack(told, deed, deed.attack)
    elif command.verb in MANIPULATIONS:
        _attempt(told, deed)
    elif command.verb == "cleave":
        told.headline = f"{percent(deed.chance or 0)} to kill"
    elif command.verb == "lead":
        told.lines.append("The ally may then move, and attack once.")
    if command.verb == "work":
        told.lines += token_rules(state.defs, command.target)
    if deed.waits:
        told.title = f"Close in on {state.name(command.target)}"
        told.lines.append("It strikes later, once its tile has moved.")
    if command.verb in ("cast", "throw", "drop"):
        _blast(told, deed)
    if model := deed.state.models.get(command.model):
        if deed.route:
            _walk(told, deed, model)
        told.lines += _aftermath(deed, model)
    return told


def _attack(told: Forecast, deed: Deed, attack: Attack) -> None:
    state, command = deed.poised, deed.command
    life, odds = life_of(state, attack.target), previews.damage_odds(state, attack)
    lethal = command.verb != "web" and (life == 1 or at_least(odds, life) >= 0.25)
    needed = life if lethal else 1
    aim = "to web" if command.verb == "web" else "to kill" if lethal else "to wound"
    armor = flat_defence(state, attack.target, attack.blow)
    means = phrases.weapons(state, command) or "unarmed" * (
        command.verb == "melee" and command.gems > 0
    )
    attacker = state.models[command.model].sheet
    means = means or attacker.name * (not attacker.hero)
    told.dice = attack.dice
    told.caption = ", ".join(filter(None, (means, f"against armor {armor}" * (armor > 0))))
    told.headline = f"{percent(at_least(odds, needed))} {aim}"
    if attack.penalty:
        cause = "unarmed" if command.verb == "melee" else "hindering"
        told.lines.append(f"Counting −{attack.penalty} for {cause}.")
    if life > 1 and command.verb != "web":
        kill = "" if lethal or not odds[life:] else f"; {percent(at_least(odds, life))} to kill"
        told.lines.append(f"About {_wounds(odds, life):.1f} wounds of {life} life{kill}.")
    if defender := state.models.get(attack.target):
        told.lines.append(_guarded(state, attack, defender, needed))
        if friends := [friend.sheet.name for friend in martyrs(state, defender.id)]:
            told.lines.append(f"{listed(friends, 'or')} may take the blow instead.")
        if command.verb == "melee" and w.COUNTERATTACK in defender.kit.skills:
            told.lines.append(f"{defender.sheet.name} strikes back if still alive.")


def _wounds(odds: Odds, life: int) -> float:
    return sum(min(damage, life) * chance for damage, chance in enumerate(odds))


def _guarded(state: State, attack: Attack, defender: Model, needed: int) -> str:
    def chance(gems: int) -> str:
        items = ["", *parrying_items(defender, attack.blow.kind)]
        odds = min((previews.damage_odds(state, attack, gems, item) for item in items), key=mean)
        return percent(at_least(odds, needed))

    funds = state.funds(defender)
    if not funds:
        return f"{sentence(state.name(defender.sheet.payer))} has no gems to guard with."
    most = f", {chance(funds)} against {funds}" if funds > 1 else ""
    return f"If guarded: {chance(1)} against 1 gem{most}."


def _attempt(told: Forecast, deed: Deed) -> None:
    attempt = attempt_for(deed.poised, deed.command)
    if attempt.dice:
        told.dice, told.caption = attempt.dice, f"needs {attempt.difficulty}"
        told.caption += f" + {attempt.penalty} hindering" * bool(attempt.penalty)
        told.headline = f"{percent(deed.chance or 0)} to succeed"


def _blast(told: Forecast, deed: Deed) -> None:
    state, command = deed.poised, deed.command
    caster = state.models[command.model]
    blasts = [event.area for event in deed.after.events if isinstance(event, AreaAttacked)]
    spell = state.defs.spells.get(command.spell)
    dice = spell.dice if spell else state.defs.items[command.item].explodes
    if not (dice and (blasts or not spell)):
        return
    if not told.dice:
        told.dice, told.caption = dice, "on everyone there"
    power = previews.roll_odds(state, caster, dice)
    undefended = spell is not None and spell.effect == "swarm"
    victims = everyone_in(state, blasts[0] if blasts else command.area)
    for victim in victims:
        defence = previews.defence_odds(state, Blow(caster.id, w.AREA, caster.area), victim)
        odds, life = power if undefended else surplus(power, defence), life_of(state, victim)
        fate = f"{percent(at_least(odds, life))} to die"
        if not (undefended and victim == caster.id):
            fate = fate if life == 1 else f"about {_wounds(odds, life):.1f} wounds"
            told.lines.append(f"{state.name(victim)}: {fate}.")
    if not victims:
        told.lines.append("Nobody is there.")


def _walk(told: Forecast, deed: Deed, model: Model) -> None:
    state, route = deed.state, deed.route
    assert route
    gems, total = route.gems(model), phrases.route_sum(route)
    points = counted(route.points, "point" if "+" in total else "movement point")
    total = f"{total} = {points}" if "+" in total else points
    if deed.command.verb == "move":
        told.title += f": {phrases.price(gems)}"
        free = route.points - gems
        told.lines.append(total + f", {free} free" * bool(gems and free) + ".")
    else:
        when = "there" if deed.waits else "first"
        told.lines.append(f"Walks {when}, {phrases.price(gems)}: {total}.")
    for way in route.ways:
        if way.effect == FALLS:
            odds = previews.fall_odds(state, model, way.area)
            told.dice, told.caption = movement.fall_dice(state, model), "of damage from the leap"
            death = at_least(odds, state.life(model))
            told.lines.append(
                f"About {mean(odds):.1f} wounds" + f"; {percent(death)} to die" * (death > 0) + "."
            )
        elif way.effect == WRECKS:
            told.lines.append("Wrecks the wall, and leaves a gap that anyone can use.")
        elif way.effect == OPENS:
            told.lines.append("Opens the door, for good and for everyone.")
    arrived = deed.after.models[model.id]
    if arrived.area and (enemy := movement.blocker(deed.after, arrived)):
        told.lines.append(f"{enemy.sheet.name} will block the way out.")


def _aftermath(deed: Deed, model: Model) -> Iterator[str]:
    before, after, name = deed.poised, deed.after, model.sheet.name
    changed = after.models[model.id]
    if model.sheet.hero and model.area and changed.area:
        yield from _burden(after, model, changed)
    halted = [
        other.sheet.name
        for other in before.models.values()
        if after.models[other.id].halted
        and movement.free_points(other)
        and other.area
        and (other.id != model.id or other.sheet.hero)
    ]
    if halted:
        yield f"Ends the free movement of {listed(halted)}."
    if (payer := model.sheet.payer) and (cost := deed.cost(payer)):
        yield f"Costs {counted(cost, 'gem')}, leaving {after.purses[payer].reserve} in Reserve."
    if model.sheet.hero and after.purses[model.id].bound > before.purses[model.id].bound:
        yield f"Binds a gem, leaving {name} {after.life(changed)} life."


def _burden(state: State, model: Model, changed: Model) -> Iterator[str]:
    was, now = model.kit, changed.kit
    if now.load != was.load:
        yield (
            f"Load {was.load} → {now.load}"
            + f", movement {now.pace}" * (now.pace != was.pace)
            + "."
        )
    for verb, skills in (("off", was.skills - now.skills), ("on", now.skills - was.skills)):
        if skills:
            yield f"Turns {verb} {listed(sorted(map(state.name, skills)))}."
