"""What it takes to cast a spell, whatever it does."""

from game.conan.commands import Command, make_command
from game.conan.constants import DIZZY, SPELL_CASTER
from game.conan.definitions import Spell
from game.conan.events import Tired
from game.conan.rules.costs import funds_refusal, pay_for_action
from game.conan.state import Model, State


def surcharge(caster: Model) -> int:
    return int(DIZZY in caster.effects)


def budget(state: State, caster: Model, spell: Spell) -> int:
    """The most gems that could go on the spell's card now."""
    funds = state.funds(caster) - (surcharge(caster) if caster.effects else 0)
    if funds <= 0 or SPELL_CASTER not in caster.kit.skills:
        return 0
    return min(
        funds,
        spell.limit - state.purses[caster.sheet.payer].spent.get(caster.sheet.card(spell.id), 0),
    )


def pay_for(state: State, caster: Model, spell: Spell, gems: int) -> None:
    pay_for_action(state, caster, caster.sheet.card(spell.id), gems)
    if extra := surcharge(caster):
        # The card's limit leaves no room for it.
        payer = caster.sheet.payer
        state.events.append(Tired(payer, state.purses[payer].tire(extra)))


def is_running(caster: Model, spell: Spell) -> bool:
    return spell.effect == "halo" and caster.halo >= spell.amount


def reactions(state: State, caster: Model) -> list[Command]:
    return [
        make_command("cast", caster.id, spell.id)
        for spell in caster.sheet.spells
        if spell.reaction
        and budget(state, caster, spell) >= spell.cost
        and not is_running(caster, spell)
    ]


def refusal(state: State, caster: Model, spell: Spell, gems: int) -> str | None:
    """Why this many gems cannot go on the spell."""
    name = caster.sheet.name
    if spell not in caster.sheet.spells:
        return f"{name} does not know {spell.name}"
    if SPELL_CASTER not in caster.kit.skills:
        laden = SPELL_CASTER in caster.sheet.skills
        return f"{name} carries too much to cast" if laden else f"{name} is no spell caster"
    if gems <= budget(state, caster, spell):
        return None
    return funds_refusal(state, caster, gems + surcharge(caster)) or (
        f"{spell.name} has a limit of {spell.limit}, and that would pass it"
    )
