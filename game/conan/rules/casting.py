"""Casting a spell. What it is cast on and what it does are the spell's own data."""

from collections.abc import Sequence
from dataclasses import replace

from game.conan import stats
from game.conan.commands import Command, make_command
from game.conan.constants import SPELL
from game.conan.definitions import Spell
from game.conan.events import Cast, Tired
from game.conan.rules.costs import funds_refusal, pay_for_action
from game.conan.rules.immunity import is_immune
from game.conan.rules.refusals import forbidden
from game.conan.scope import Scope
from game.conan.state import Frame, Model, State
from game.core.names import counted

_PRICES = frozenset({stats.SPELL_COST, stats.SPELL_LIMIT})


def surcharge(state: State, caster: Model) -> int:
    gems: int = state.stat(caster, stats.SURCHARGE)
    return gems


def priced(state: State, caster: Model, key: str) -> Spell:
    """A spell, with the cost and limit that it has for this caster now."""
    spell = state.defs.spells[key]
    if _PRICES.isdisjoint(state.rulebook.modified):
        return spell
    cost = state.for_task(caster, stats.SPELL_COST, spell.cost, SPELL, key)
    limit = state.for_task(caster, stats.SPELL_LIMIT, spell.limit, SPELL, key)
    if (cost, limit) == (spell.cost, spell.limit):
        return spell
    return replace(spell, cost=cost, limit=limit, use=spell.use._replace(cost=cost))


def spells_of(state: State, caster: Model) -> Sequence[Spell]:
    if _PRICES.isdisjoint(state.rulebook.modified):
        return caster.sheet.spells
    return [priced(state, caster, spell.id) for spell in caster.sheet.spells]


def budget(state: State, caster: Model, spell: Spell) -> int:
    """The most gems that could go on the spell's card now."""
    return min(_spell_funds(state, caster, state.funds(caster)), _room(state, caster, spell))


def price(spell: Spell, command: Command) -> int:
    """The gems that go on the card."""
    by_the_area = spell.target and spell.target.by_the_area
    return max(command.gems, spell.cost) if by_the_area else spell.cost


def castings(state: State, caster: Model, spell: Spell, most: int) -> list[Command]:
    """Each way to cast it, with so many gems to put on its card."""
    rule = spell.rule
    if rule.condition and not rule.is_open(state, Scope(caster.id, caster.area, owner=caster.id)):
        return []
    if spell.target is None:
        return [make_command("cast", caster.id, spell.id)]
    found: list[Command] = spell.target.options(state, caster, spell.use, most)
    if stats.IMMUNE in state.rulebook.modified and spell.target.picks_a_model:
        return [each for each in found if not is_immune(state, state.models[each.target], spell.id)]
    return found


def offer(state: State, caster: Model, options: list[Command], reactions: bool = False) -> None:
    """Add its ways to cast. With ``reactions``, only those of reaction spells."""
    purse = state.purse_of(caster)
    if means := purse.reserve and _spell_funds(state, caster, purse.reserve):
        sheet, spent = caster.sheet, purse.spent
        for spell in spells_of(state, caster):
            if means >= spell.cost and (spell.reaction or not reactions):
                room = spell.limit - spent.get(sheet.card(spell.id), 0) if spent else spell.limit
                if room >= spell.cost:
                    options += castings(state, caster, spell, means if means < room else room)


def cast(state: State, command: Command) -> None:
    caster = state.models[command.model]
    spell = priced(state, caster, command.spell)
    if spell.target:
        scope = spell.target.scope(state, spell.use, command)
    else:
        scope = Scope(caster.id, caster.area)
    scope.owner = caster.id
    extra = surcharge(state, caster)
    pay_for_action(state, caster, caster.sheet.card(spell.id), price(spell, command))
    if extra:  # The card's limit leaves no room for it.
        payer = state.payer(caster)
        state.events.append(Tired(payer, state.purses[payer].tire(extra)))
    aimed = spell.target and spell.target.picks_a_model
    area = state.models[scope.them].area if aimed else scope.here
    state.events.append(Cast(caster.id, spell.id, scope.them if aimed else None, area))
    if isinstance(frame := state.stack[-1], Frame):
        frame.spell_cast(state)
    state.run_now(spell.rule.block, scope)


def cast_refusal(state: State, command: Command) -> str | None:
    caster = state.models[command.model]
    spell = priced(state, caster, command.spell)
    name, gems = caster.sheet.name, price(spell, command)
    if state.defs.spells[spell.id] not in caster.sheet.spells:
        return f"{name} does not know {spell.name}"
    if not (casts := state.explain(caster, stats.CASTS)).value:
        printed = caster.sheet.skills.keys() & state.defs.skills_with(stats.CASTS)
        laden = printed and not casts.causes
        usual = "{model} carries too much to cast" if laden else "{model} is no spell caster"
        return forbidden(state, caster, casts, usual)
    if gems > (most := budget(state, caster, spell)):
        return funds_refusal(state, caster, gems + surcharge(state, caster)) or (
            f"{spell.name} has a limit of {spell.limit}, and that would pass it"
        )
    if (target := state.models.get(command.target)) and is_immune(state, target, spell.id):
        return f"{target.sheet.name} is immune to {spell.name}"
    offers = castings(state, caster, spell, most)
    if spell.target is None:
        if offers or not spell.rule.condition:
            return f"{spell.name} takes no target"
        return f"{spell.name} is cast only if {spell.rule.condition.describe(state.defs)}"
    for each in offers if spell.target.by_the_area else ():
        if (each.target, each.area) == (command.target, command.area):
            return f"that takes exactly {counted(each.gems, 'gem')}"
    reason: str | None = spell.target.refusal(state, caster)
    return reason or f"{spell.name} is cast on {spell.target.describe(state.defs)}"


def _spell_funds(state: State, caster: Model, funds: int) -> int:
    """How many of these gems it could put on a card: none if it cannot cast."""
    fixed = caster.kit.fixed
    if not (fixed.get(stats.CASTS) or state.stat(caster, stats.CASTS)):
        return 0
    return funds if fixed.get(stats.SURCHARGE) == 0 else max(0, funds - surcharge(state, caster))


def _room(state: State, caster: Model, spell: Spell) -> int:
    """How many more gems the card's limit allows."""
    purse = state.purses.get(state.payer(caster))
    return spell.limit - purse.spent.get(caster.sheet.card(spell.id), 0) if purse else 0
