"""Item and spell cards, and what clicking one does."""

from functools import cache, partial

from game.conan import constants as w
from game.conan.commands import Command, make_command
from game.conan.definitions import NO_LIMIT, Item, Spell
from game.conan.queries.refusals import acting_refusal, refusal
from game.conan.queries.sheet_facts import spell_now
from game.conan.state import Model
from game.conan.text import causes
from game.ui.conan.aim import Aim
from game.ui.conan.context import ConanContext
from game.ui.conan.forecast import forecast
from game.ui.dialogs import Option
from game.ui.kit import Box, Point, Tip, Ui, game_pieces

_ATTACKS = ("melee", "shoot")
FULL_HEIGHT = 92


def gem_kind(payer: str) -> str:
    return "overlord" if payer == w.OVERLORD else "hero"


def draw_badge(ui: Ui, centre: Point, text: str) -> None:
    ui.disc(centre, 10.5, ui.theme.sunken, ui.theme.accent, 1.2)
    ui.text(text, Box.around(centre, 21), 14, align="centre")


def draw_face(
    ui: Ui, box: Box, card: str, name: str = "", lit: bool = False, dim: bool = False
) -> None:
    """A card of any size. A low one has its name, if it is given one, beside the picture."""
    if name and box.h >= FULL_HEIGHT:
        game_pieces.card(ui, box, card, name, lit, dim)
        return
    theme = ui.theme
    ui.rounded(box, theme.accent if lit else theme.paper, theme.ink, 4)
    art, caption = box.inset(2.5).cut_left(min(box.h - 5, box.w * 0.38) if name else box.w - 5, 2)
    ui.picture(f"cards/{card}", art, cover=True)
    first, _, second = name.rpartition(" ")
    lines = [first, second] if first and box.h > 30 else [name]
    for row, line in zip(
        caption.centred(caption.w, 15 * len(lines)).rows(len(lines)), lines, strict=True
    ):
        ui.text(line, row, 13, theme.ink, align="centre")
    if dim:
        ui.rounded(box, (*theme.ground, 140), radius=4)


def draw_item(ui: Ui, context: ConanContext, box: Box, hero: Model, item: str) -> None:
    aimed = context.aim is not None and context.aim.means == item and context.actor == hero.id
    thing = context.state.defs.items[item]
    menu = partial(_open_menu, context, hero, thing)
    usable = (
        context.offers.actor is not None and context.state.seat == hero.side and bool(hero.area)
    )
    tip = partial(
        context.tooltips.item,
        context.state,
        item,
        "Click for what can be done with it" if usable else "",
    )
    hot = ui.spot(f"card:{item}", box, menu if usable else None, tip=tip)
    draw_face(ui, box, thing.base, context.state.name(item), aimed or (hot and usable))
    if thing.status:
        ui.picture(f"statuses/{thing.status}", Box.around((box.x + 14, box.y + 14), 22))
    if (copies := hero.carries.count(item)) > 1:
        draw_badge(ui, (box.right - 13, box.y + 13), f"×{copies}")


def draw_spell(
    ui: Ui, context: ConanContext, box: Box, caster: Model, spell: Spell, small: bool = False
) -> None:
    """A small one is the picture alone, as in the Book of Skelos."""
    offers, payer = context.offers, context.state.payer(caster)
    printed, spell = spell, spell_now(context.state, caster, spell.id)
    casts = [
        each for each in offers.of("cast") if (each.model, each.spell) == (caster.id, spell.id)
    ]
    mine = context.live and context.state.seat == caster.side
    reason = (
        refusal(context.state, make_command("cast", caster.id, spell.id))
        if mine and not casts
        else None
    )
    hot = ui.spot(
        f"{'book-' if small else ''}spell:{caster.id}:{spell.id}",
        box,
        partial(context.pick_among, casts, spell.name) if casts else None,
        tip=cache(partial(_spell_tip, context, caster, spell, casts)),
        refusal=reason,
    )
    lit = bool(casts) and (hot or (context.aim is not None and context.aim.means == spell.id))
    draw_face(ui, box, spell.id, "" if small else spell.name, lit, bool(reason and offers.actor))
    corner = (box.x + 12, box.y + 12)
    game_pieces.gem(ui, corner, 22, gem_kind(payer))
    changed = None if spell.cost == printed.cost else ui.theme.accent
    ui.text(str(spell.cost), Box.around(corner, 20), 14, changed, "heavy", "centre", outline=True)
    card = caster.sheet.card(spell.id)
    if payer and (lying := context.state.purses[payer].spent.get(card, 0)):
        used = f"{lying}/{spell.limit}" if spell.limit < NO_LIMIT else str(lying)
        ui.text(used, Box(box.x, box.y + 2, box.w - 4, 20), 14, None, "heavy", "right", True)


def _spell_tip(context: ConanContext, caster: Model, spell: Spell, casts: list[Command]) -> Tip:
    at_once = casts and not casts[0].target
    if at_once:
        lines = forecast(context.offer(casts[0])).lines
    else:
        lines = causes.of_spell(context.state, caster, spell.id)
        lines += ["Click, then choose"] if casts else []
    return context.tooltips.tip(spell.id, "Spells", "\n".join(lines))


def _open_menu(context: ConanContext, hero: Model, item: Item) -> None:
    offers = context.offers
    about = [each for each in offers.legal if each.item == item.id]
    own = [each for each in about if each.model == hero.id and each.verb != "take"]
    taken = [each for each in about if each.verb == "take" and each.target == hero.id]
    options = [context.option(context.offer(each)) for each in own if each.verb == "use"]

    def aiming(name: str, label: str, verbs: tuple[str, ...], reason: str | None) -> None:
        aim = partial(context.aim_with, hero.id, Aim(verbs, item.id))
        options.append(Option(f"aim:{name}", label, aim, refusal=reason))

    if item.melee or item.ranged:
        aiming("attack", "Attack with it…", _ATTACKS, acting_refusal(context.state, hero))
    sight = context.state.terrain.sight(hero.area)
    throw = make_command("throw", hero.id, item.id, sight[-1], gems=1)
    label = "Throw it…" if item.explodes else "Toss it to another area…"
    reason = refusal(context.state, throw) if sight[1:] else "no other area is in sight"
    aiming("throw", label, ("throw",), None if throw in own else reason)
    handed = [each for each in own if each.verb == "give"] + taken
    options += [context.option(context.offer(each)) for each in handed]
    friends = [friend for friend in context.state.heroes() if friend is not hero]
    for friend in sorted(friends, key=lambda friend: friend.area != hero.area):
        give = make_command("give", hero.id, friend.id, item=item.id)
        if give not in own and not any(each.model == friend.id for each in taken):
            label = f"Give to {friend.sheet.name}"
            options.append(Option(f"do:{give}", label, refusal=refusal(context.state, give)))
    drop = make_command("drop", hero.id, item.id)
    options.append(
        context.option(context.offer(drop))
        if drop in own
        else Option("drop", f"Drop {item.name}", refusal=refusal(context.state, drop))
    )
    context.choose_among(options, item.name)
