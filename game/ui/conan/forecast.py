"""What an offer would cost and bring, in words, before it is taken."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial

from game.conan import constants as w
from game.conan import events as e
from game.conan.commands import Command
from game.conan.queries.decision import GuardChoice, TargetChoice
from game.conan.queries.previews import Harm, Preview, Strike, consequences, is_certain
from game.conan.queries.sheet_facts import attack_power, blocker_name, is_thing, status, target
from game.conan.state import Model, State
from game.conan.text import causes, labels
from game.conan.text.reference import token_rules
from game.core import events as core
from game.core.names import counted, listed, percent, sentence
from game.core.odds import mean
from game.engine.outcomes import Branch
from game.ui.conan.offers import Offer
from game.ui.kit import Box, Tip, Ui, game_pieces

_WIDTH = 310
_DICE_ROW = 32
_HEADLINE = 32
_MOST_POSSIBILITIES = 4
_SHOWN_OTHERWISE = (
    *(core.Attacked, core.Damaged, core.Died, core.Ended, core.TurnBegan, e.Activated),
    *(e.AreaAttacked, e.Battered, e.Cast, e.ChestOpened, e.Destroyed, e.EventChosen, e.Fled),
    *(e.GemBound, e.Led, e.Sacrificed, e.TileDied, e.Used, e.Worked, e.Acted, e.DamageChanged),
)
"""By the title, or by a figure."""


@dataclass
class Forecast:
    title: str
    dice: tuple[str, ...] = ()
    caption: str = ""
    """Beside the dice."""
    headline: str = ""
    lines: list[str] = field(default_factory=list)
    may_be_guarded: bool = False
    """Whether the target can make the headline's chance smaller."""

    def gist(self, gems: int) -> str:
        """The headline, for where it stands alone."""
        price = f" with {counted(gems, 'gem')}" if gems else ""
        proviso = ", if unguarded" if self.may_be_guarded else ""
        return self.headline and f"{self.headline}{price}{proviso}"

    def tip(self, note: str = "", instant: bool = True) -> Tip:
        height = (_DICE_ROW if self.dice else 0) + (_HEADLINE if self.headline else 0)
        draw = self._draw if height else None
        text = "\n".join(self.lines)
        return Tip(self.title, text, note, draw=draw, height=height, width=_WIDTH, instant=instant)

    def _draw(self, ui: Ui, box: Box) -> None:
        if self.dice:
            row, box = box.cut_top(_DICE_ROW)
            room = max(120, row.w - ui.width_of(self.caption, 15) - 10)
            used = game_pieces.dice(ui, Box(row.x, row.y + 2, room, 26), self.dice)
            ui.text(self.caption, row.cut_left(used, 8)[1], 15)
        ui.text(self.headline, box, 22, face="heavy")


def forecast(offer: Offer) -> Forecast:
    state, command, preview = offer.state, offer.command, offer.preview
    result, planned = Forecast(labels.title(state, command)), offer.previews.of(*offer.plan)
    if planned.strike:
        _strike(result, planned, planned.strike)
    elif attempt := planned.attempt:
        hindering = f" + {attempt.penalty} hindering" if attempt.penalty else ""
        result.dice, result.caption = attempt.dice, f"needs {attempt.difficulty}{hindering}"
        result.headline = f"{chance_text(planned, planned.success or 0)} to succeed"
    elif dice := preview.dice("attack"):
        blast = next(preview.events(e.AreaAttacked), None)
        result.dice, result.caption = dice, "on everyone there" if blast else ""
        if not preview.harms:
            result.lines.append("Nobody is there.")
    elif dice := preview.dice("fall"):
        result.dice, result.caption = dice, "of damage from the leap"
    if command.spell:
        result.lines += causes.of_spell(state, state.models[command.model], command.spell)
    if command.verb not in ("melee", "shoot"):
        result.lines += _victims_causes(planned)
    if command.verb == "lead":
        result.lines.append("The ally may then move, and attack once.")
    if command.partner in state.defs.heroes and (share := preview.price(command.partner)):
        result.lines.append(f"{state.name(command.partner)} pays {counted(share, 'gem')}.")
    if command.verb == "work":
        result.lines += token_rules(state.defs, command.target)
    if offer.waits:
        result.title = f"Close in on {state.name(command.target)}"
        result.lines.append("It strikes later, once its tile has moved.")
    if offer.route:
        _walk(result, offer)
    if is_certain(preview.win(state.seat)):
        result.headline = "This wins"
    result.lines += side_effects(preview)
    if model := state.models.get(command.model):
        result.lines += _aftermath(offer, model)
    return result


def forecast_tip(offer: Offer, instant: bool = True) -> Callable[[], Tip]:
    """Worked out only when it is first shown."""
    return cache(lambda: forecast(offer).tip(instant=instant))


def side_effects(preview: Preview) -> list[str]:
    """Harm to any but the target of an attack, whatever else may happen, and the game's end."""
    struck = preview.strike.target if preview.strike else ""
    harms = [_harm(preview, key, harm) for key, harm in preview.harms.items() if key != struck]
    return [*harms, *_happenings(preview), *_endings(preview)]


def menu_line(offer: Offer) -> tuple[str, str]:
    """A label and a detail that tell an offer from the others at the same place."""
    state, command, route = offer.state, offer.command, offer.route
    label = labels.title(state, command)
    if command.verb == "move" and route:
        shortcuts = "" if route.harmless else f" ({labels.shortcuts(route)})"
        label = f"Walk: {labels.route_sum(route)}{shortcuts}"
    elif command.verb in ("melee", "shoot") and state.models[command.model].sheet.hero:
        label = f"{label.split()[0]}: {labels.weapons(state, command) or 'unarmed'}"
        label += labels.skill_note(state, command)
    if offer.waits:
        label = "Walk there, and wait"
    elif route and command.verb != "move":
        label = f"Walk, then {label[0].lower()}{label[1:]}"
    detail = []
    if command.model and (payer := state.payer(state.models[command.model])):
        detail.append(_cost(offer, offer.preview.price(payer)))
    if offer.chance is not None:
        planned = offer.previews.of(*offer.plan)
        strike, chance = planned.strike, chance_text(planned, offer.chance)
        deadly = strike and strike.kind != w.WEB
        detail.append(f"{chance} to {_kill(state, strike.target)}" if strike and deadly else chance)
    return label, " · ".join(detail)


def chance_text(preview: Preview, chance: float) -> str:
    return percent(chance) if preview.outcomes.exact else f"about {percent(chance)}"


def walk_harm(offer: Offer) -> str:
    """What a walk takes from the walker besides gems, such as ``4 wounds``."""
    if offer.route is None:
        return ""
    harm = offer.route_preview.harm(offer.command.model)
    if harm.death and (is_certain(harm.death) or not harm.most):
        return "death" if is_certain(harm.death) else "maybe death"
    return wounds_text(harm) if harm.most else ""


def wounds_text(harm: Harm) -> str:
    wounds = counted(harm.most, "wound")
    return wounds if is_certain(harm.wounds[-1]) else f"up to {wounds}"


def _cost(offer: Offer, gems: int) -> str:
    if wounds := walk_harm(offer):
        return f"{labels.price(gems)} and {wounds}" if gems else wounds
    return labels.price(gems)


def _strike(result: Forecast, preview: Preview, strike: Strike) -> None:
    state, command = preview.state, preview.commands[-1]
    life, harm = target(state, strike.target).life, preview.harm(strike.target)
    webs = strike.kind == w.WEB
    lethal = not webs and (life == 1 or harm.death >= 0.25)

    def chance(case: Preview) -> str:
        hurt = case.harm(strike.target)
        return chance_text(case, (case.success or 0) if webs or lethal else hurt.chance)

    armor = f"against armor {strike.armor}" if strike.armor else ""
    result.dice, result.caption = (
        strike.dice,
        ", ".join(filter(None, (_means(state, command), armor))),
    )
    kill = _kill(state, strike.target)
    hurt = "wound" if kill == "kill" else "damage"
    result.headline = f"{chance(preview)} to {'web' if webs else kill if lethal else hurt}"
    bonus, changes = 0, list[str]()
    is_usual = command.verb in ("melee", "shoot") and state.area_of(command.model)
    if is_usual and (start := preview.before_last):
        bonus, changes = attack_power(start, command), causes.of_attack(start, command)
    if (penalty := strike.penalty + bonus) > 0:
        cause = "unarmed" if strike.kind == w.MELEE else "hindering"
        result.lines.append(f"Counting −{penalty} for {cause}.")
    result.lines += changes
    if life > 1 and not webs:
        odds = (
            f"; {chance_text(preview, harm.death)} to {kill}" if harm.death and not lethal else ""
        )
        result.lines.append(f"About {mean(harm.wounds):.1f} wounds of {life} life{odds}.")
    if most := max((guard.gems for guard in preview.guards(strike.target)), default=0):
        cases = [f"{chance(preview.guarded(strike.target, 1))} against 1 gem"]
        if most > 1:
            cases.append(f"{chance(preview.guarded(strike.target, most))} against {most}")
        result.lines.append(f"If guarded: {', '.join(cases)}.")
        result.may_be_guarded = True
    elif (defender := state.models.get(strike.target)) and state.payer(defender):
        result.lines.append(
            f"{sentence(state.name(state.payer(defender)))} has no gems to guard with."
        )
    result.lines += dict.fromkeys(_replies(preview, strike))


def _victims_causes(preview: Preview) -> list[str]:
    """Of a spell or an area attack: why those struck defend as they do."""
    state = preview.state
    struck = dict.fromkeys(each.target for each in preview.events(e.Defended))
    victims = [state.models[key] for key in struck if key in state.models]
    return [f"{m.sheet.name}, {line}" for m in victims for line in causes.of_victim(state, m)]


def _kill(state: State, key: str) -> str:
    return "break" if is_thing(state.defs, key) else "kill"


def _means(state: State, command: Command) -> str:
    attacker = state.models.get(command.model)
    if attacker and not attacker.sheet.hero:
        return attacker.sheet.name
    unarmed = command.verb == "melee" and command.gems
    return labels.weapons(state, command) or ("unarmed" if unarmed else "")


def _replies(preview: Preview, strike: Strike) -> Iterator[str]:
    """What the other side may do about an attack, besides guarding."""
    name = preview.state.name
    for offer in preview.declined:
        if offer.seat == preview.state.seat or isinstance(offer.decision, GuardChoice):
            continue
        if isinstance(offer.decision, TargetChoice):
            friends = [name(option.model) for option in offer.options if not option.spell]
            yield f"{listed(friends, 'or')} may take the blow instead."
        else:
            yield f"May be answered by {offer.decision.title or 'the other side'}."
    if any(attack.model == strike.target for attack in preview.events(core.Attacked)):
        yield f"{name(strike.target)} strikes back if still alive."


def _harm(preview: Preview, key: str, harm: Harm) -> str:
    name, death = sentence(preview.state.name(key)), chance_text(preview, harm.death)
    if is_certain(harm.death) and key in preview.state.models:
        return f"{name} dies."
    end = "break" if is_thing(preview.state.defs, key) else "die"
    if target(preview.state, key).life == 1 or (harm.death and not harm.most):
        return f"{name}: {death} to {end}."
    if harm.most and is_certain(harm.wounds[-1]):
        wounds = f"{name} suffers {counted(harm.most, 'wound')}"
    else:
        wounds = f"{name}: about {mean(harm.wounds):.1f} wounds"
    return f"{wounds}; {death} to {end}." if harm.death else f"{wounds}."


def _happenings(preview: Preview) -> Iterator[str]:
    """All that has no figure, in the log's words: what is certain, and then the likeliest."""

    def sentences(branch: Branch[State]) -> Iterator[str]:
        news = [each for each in consequences(branch.events) if not _is_shown(preview, each)]
        return filter(None, map(preview.rules.narrate, news))

    chances = preview.chances(sentences)
    yield from (text for text, chance in chances.items() if is_certain(chance))
    possible = [text for text, chance in chances.items() if not is_certain(chance)]
    possible.sort(key=lambda text: -chances[text])
    for text in possible[:_MOST_POSSIBILITIES]:
        yield f"{sentence(chance_text(preview, chances[text]))}: {text}"
    if possible[_MOST_POSSIBILITIES:]:
        yield "Less likely things may happen too."


def _is_shown(preview: Preview, event: core.Event) -> bool:
    """Whether an event is only the command itself, or has a figure of its own."""
    last = preview.commands[-1]
    match event:
        case core.Moved(model=model, area=area) | e.Reinforced(model=model, area=area):
            return any(c.model == model and area in (c.area, c.target) for c in preview.commands)
        case e.Dropped(model=model):
            return model in preview.state.defs.heroes
        case e.Took(item=item) | e.Threw(item=item):
            return item == last.item
        case e.DoorUnlocked(door=door):
            return door == last.target
        case e.Affected(model=model):
            return last.verb == "web" and model == last.target
        case e.Chose(by=by):
            return by != w.CHANCE
        case e.Recovered():
            return last.verb == "end"
    return isinstance(event, _SHOWN_OTHERWISE)


def _endings(preview: Preview) -> Iterator[str]:
    for ending, chance in preview.endings.items():
        verb = "win" if ending.winner == preview.state.seat else "lose"
        if is_certain(chance):
            yield f"This {verb}s the game: {ending.reason}."
        else:
            yield f"{sentence(chance_text(preview, chance))} to {verb} the game: {ending.reason}."


def _walk(result: Forecast, offer: Offer) -> None:
    route, gems = offer.route, offer.walk_price
    assert route
    total = labels.route_sum(route)
    if route.points > len(route.ways):
        total = f"{total} = {counted(route.points, 'point')}"
    else:
        total = counted(route.points, "movement point")
    if offer.command.verb == "move":
        result.title += f": {_cost(offer, gems)}"
        free = route.points - gems
        result.lines.append(f"{total}, {free} free." if gems and free else f"{total}.")
    else:
        when = "there" if offer.waits else "first"
        result.lines.append(f"Walks {when}, {_cost(offer, gems)}: {total}.")
    result.lines += labels.breaches(route)
    if offer.command.verb != "move" and offer.route_preview.outcomes.reveals:
        result.lines.append("A roll on the way ends the walk: then click again.")


def _aftermath(offer: Offer, model: Model) -> Iterator[str]:
    """How the model and its side are left, where every way that it can go agrees."""
    preview, payer = offer.preview, offer.state.payer(model)
    standing = preview.outcomes.chance(lambda branch: branch.state.models[model.id].area)
    for line, chance in preview.chances(partial(_changes, offer, model)).items():
        if is_certain(chance / standing):
            yield line
    if payer and (price := preview.price(payer)):
        left = {branch.state.purses[payer].reserve for branch in preview.outcomes}
        reserve = f"at most {max(left)}" if len(left) > 1 else str(max(left))
        yield f"Costs {counted(price, 'gem')}, leaving {reserve} in Reserve."


def _changes(offer: Offer, model: Model, branch: Branch[State]) -> Iterator[str]:
    before, after = offer.state, branch.state
    changed = after.models[model.id]
    if not changed.area:
        return
    if offer.route and (enemy := blocker_name(after, changed)):
        yield f"{enemy} will block the way out."
    was, now = status(before, model), status(after, changed)
    if now.load != was.load:
        pace = f", movement {now.pace}" if now.pace != was.pace else ""
        yield f"Load {was.load} → {now.load}{pace}."
    switched = [skill for skill in now.skills if skill not in was.skills]
    for word, on in (("off", False), ("on", True)):
        if names := sorted(after.name(skill.id) for skill in switched if skill.on == on):
            yield f"Turns {word} {listed(names)}."
    walked = offer.route.points if offer.route else 0
    halted = [
        other.sheet.name
        for other in before.models.values()
        if after.models[other.id].halted and other.area
        if other.id != model.id or other.sheet.hero
        if status(before, other).free_move > (walked if other.id == model.id else 0)
    ]
    if halted:
        yield f"Ends the free movement of {listed(halted)}."
    if any(isinstance(each, e.GemBound) and each.model == model.id for each in branch.events):
        yield f"Binds a gem, leaving {model.sheet.name} {after.life(changed)} life."
