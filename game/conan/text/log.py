"""Events as sentences for the log."""

from game.conan import constants as w
from game.conan import events as e
from game.conan.compile import Definitions
from game.conan.queries.sheet_facts import is_thing
from game.conan.rules.activation import DREDGING_GEMS
from game.core import events as core
from game.core.names import counted, listed, sentence

_GOINGS = {
    "wooden-wall": "smashes through the wall to",
    "parapet": "leaps down to",
    "boulders": "climbs over the boulders to",
    "door": "goes through the door to",
    "teleport": "vanishes, and reappears at",
    "pulled": "is dragged to",
}
_BLOWS = {w.MELEE: "strikes", w.RANGED: "shoots at", w.WEB: "spits a web at"}
_TASKS = {
    "chest": "open the chest",
    "lock": "pick the lock",
    "door": "remove the door",
    "token": "work it",
    "action": "do it",
}


def narrate(defs: Definitions, event: core.Event) -> str | None:
    text = (
        _turns(defs, event)
        or _fighting(defs, event)
        or _objects(defs, event)
        or _magic(defs, event)
        or _world(defs, event)
    )
    if not text:
        return None
    return sentence(text) + ("" if text[-1] in '.!?…"”' else ".")


def _turns(defs: Definitions, event: core.Event) -> str | None:
    name = defs.name
    match event:
        case core.TurnBegan(turn, seat):
            return f"Turn {turn}: the {'heroes' if seat == w.HEROES else 'Overlord'}"
        case e.StanceTaken(model, stance, gems):
            gain = f": +{counted(gems, 'gem')}" if gems else ""
            return f"{name(model)} is {stance}{gain}"
        case e.Recovered(whose, gems) if gems:
            return f"{name(whose)} recovers {counted(gems, 'gem')}"
        case e.Activated(tile, 0):
            return f"Forced March: {name(tile)} at no cost"
        case e.Activated(tile, price):
            played = "the event" if defs.tiles[tile].unit == w.EVENT else name(tile)
            return f"the Overlord pays {counted(price, 'gem')} for {played}"
        case e.TileDied(tile):
            return f"{name(tile)}: the tile goes face down to the end of the River"
        case e.TileAdded(tile):
            return f"a new tile joins the River: {name(tile)}"
        case e.TileMoved(tile, place):
            return f"{name(tile)}: the tile goes to place {place} of the River"
        case e.TileRemoved(tile):
            return f"{name(tile)}: the tile leaves the River"
        case e.Withdrew(model):
            return f"{name(model)} leaves the board"
        case e.Dredged(tile):
            return (
                f"the Overlord gives up {DREDGING_GEMS} gems to dredge {name(tile)} from the River"
            )
        case e.EventChosen(number):
            return f"the event is {defs.event_name(number)}"
        case e.Ordered(side, models):
            verb = "take" if side == w.HEROES else "takes"
            return f"{defs.side_name(side)} {verb} command of {listed([*map(name, models)])}"
        case e.ChangedSide(model, side, leaders):
            leader = f", led by {listed([*map(name, leaders)], 'or')}" if leaders else ""
            return f"{name(model)} is now with {defs.side_name(side)}{leader}"
        case e.Became(model, kind):
            return f"{name(model)} becomes {defs.kind_name(kind)}"
        case e.Led(model, ally):
            return f"{name(model)} commands {name(ally)}"
        case core.Ended(winner, reason):
            verdict = {w.HEROES: "The heroes win", w.OVERLORD: "The Overlord wins"}
            return f"{reason.rstrip('.')}. {verdict.get(winner or '', 'Both sides lose')}"
    return None


def _fighting(defs: Definitions, event: core.Event) -> str | None:
    name = defs.name
    match event:
        case core.Attacked(model, target, kind, means) if kind != w.SPELL:
            tool = f" with {name(means)}" if means and kind != w.WEB else ""
            return f"{name(model)} {_BLOWS.get(kind, 'strikes')} {name(target)}{tool}"
        case e.AreaAttacked(_, area, means):
            return f"{name(means) if means else 'danger'} strikes everyone at {defs.label(area)}"
        case e.Sacrificed(model, friend):
            return f"{name(model)} takes the blow for {name(friend)}"
        case e.Guarded(model, gems, item):
            how = f"parries with {name(item)} and" if item else "guards with"
            return f"{name(model)} {how} {counted(gems, 'gem')}"
        case core.Rerolled(model, _, _, before, face, free) if model:
            price = "for free" if free else "for a gem"
            return f"{name(model)} rerolls {price}: {before} becomes {face}"
        case e.Defended(_, power, defence):
            harmless = ": no harm" if power <= defence else ""
            return f"Attack {power} against defence {defence}{harmless}"
        case core.Damaged(model, _, amount) if defs.sheets[model].life > 1:
            return f"{name(model)} suffers {counted(amount, 'wound')}"
        case core.Died(model):
            return f"{name(model)} dies"
        case e.Battered(target, amount):
            return f"{name(target)} takes {amount} damage"
        case e.Destroyed(target):
            return f"{name(target)} is {'broken' if is_thing(defs, target) else 'killed'}"
    return None


def _objects(defs: Definitions, event: core.Event) -> str | None:
    name = defs.name
    match event:
        case e.Tried(model, purpose, got, needed) if got < needed:
            failure = "throws short" if purpose == "throw" else f"fails to {_TASKS[purpose]}"
            return f"{name(model)} {failure}: {got} of the {needed} needed"
        case e.ChestOpened(model, area) if area in defs.chest_decks:
            return f"{name(model)} opens a chest"
        case e.ChestOpened(model, _, item):
            return f"{name(model)} opens a chest and finds {name(item) if item else 'nothing'}"
        case e.Worked(model, token):
            return f"{name(model)} works {name(token)}"
        case e.Acted(model, _, action, target, partner):
            aim = f" ({defs.label(target)})" if target else ""
            return f"{listed([name(key) for key in (model, partner) if key])}: {action}{aim}"
        case e.Took(model, item, _, giver) if giver:
            return f"{name(giver)} gives {name(item)} to {name(model)}"
        case e.Took(model, item):
            return f"{name(model)} takes {name(item)}"
        case e.Dropped(model, item):
            return f"{name(model)} drops {name(item)}"
        case e.Threw(_, item, _, area):
            return f"{name(item)} lands at {defs.label(area)}"
        case e.Placed(item, area):
            return f"{name(item)} appears at {defs.label(area)}"
        case e.ItemChanged(before, item):
            return f"{name(before)} is now {name(item)}"
        case e.TokenShown(token):
            return f"{name(token)} appears at {defs.label(defs.tokens[token].at)}"
        case e.Removed(thing):
            return f"{name(thing)} is gone"
        case e.Used(model, item):
            return f"{name(model)} uses {name(item)}"
        case e.GemBound(model, item):
            return f"{name(item)} binds one of {name(model)}'s gems"
    return None


def _magic(defs: Definitions, event: core.Event) -> str | None:
    name = defs.name
    match event:
        case e.Cast(model, spell, target):
            aim = f" on {name(target)}" if target and target != model else ""
            return f"{name(model)} casts {name(spell)}{aim}"
        case e.Healed(model, wounds, fatigue):
            rest = f" and recovers {counted(fatigue, 'gem')}" if fatigue else ""
            return f"{name(model)} heals {counted(wounds, 'wound')}{rest}"
        case e.Tired(whose, gems) if gems:
            return f"{name(whose)} loses {counted(gems, 'gem')} to Fatigue"
        case e.GemsGiven(model, target, gems):
            return f"{name(model)} gives {name(target)} {counted(gems, 'gem')} for good"
        case e.Affected(model, effect) if effect not in defs.statuses:
            return f"{name(model)} tears free of the web"
        case e.Affected(model, effect):
            kind = defs.statuses[effect]
            if effect not in defs.components.statuses:
                return f"{kind.name}: for {name(model)}, {defs.status_text(effect)}"
            return f"{name(model)} {kind.news or 'is now ' + kind.name}"
        case e.Resisted(model, status):
            return f"{name(model)} is immune, and is not {defs.statuses[status].name}"
        case e.StatusEnded(model, status):
            return f"{name(model)} is no longer {defs.statuses[status].name}"
        case e.DamageChanged(model, dealt, suffered):
            return f"{name(model)} feels {suffered or 'none'} of the {dealt} damage"
    return None


def _world(defs: Definitions, event: core.Event) -> str | None:
    name, label = defs.name, defs.label
    match event:
        case core.Moved(model, _, area, via):
            return f"{name(model)} {_GOINGS.get(via, 'moves to')} {label(area)}"
        case core.Appeared(model, area):
            return f"{name(model)} arrives at {label(area)}"
        case e.Fled(model, area):
            return f"{name(model)} flees by {label(area)}"
        case e.Deserted(model):
            return f"{name(model)} leaves, with nobody left to follow"
        case e.DoorRemoved(door, None):
            return f"{name(door)} opens"
        case e.DoorUnlocked(door):
            return f"{name(door)} is unlocked"
        case e.DoorClosed(door):
            return f"{name(door)} closes"
        case e.DoorLocked(door):
            return f"{name(door)} is locked"
        case e.BorderChanged(one, other, kind):
            now = kind if kind in ("open", "boulders") else f"a {kind.replace('-', ' ')}"
            return f"the border of {label(one)} and {label(other)} is now {now}"
        case e.Marked(mark, area):
            return f"{defs.marks[mark].name} covers {label(area)}"
        case e.Unmarked(mark, area):
            return f"{label(area)} is clear of {defs.marks[mark].name}"
        case e.Counted(counter, value) if not defs.counters[counter].hidden:
            return f"{defs.counter_name(counter)} is now {value}"
        case e.Said(text):
            return text.strip()
        case e.SecretChosen(_, secret, area) | e.SecretRevealed(secret, area):
            return f"{defs.secrets[secret].name}: {label(area)}"
        case e.SecretNamed(_, secret, answer) | e.Unveiled(secret, answer):
            return f"{defs.secrets[secret].name}: {name(answer)}"
        case e.RuledOut(secret, answer):
            return f"{defs.secrets[secret].name} is not {label(answer)}"
        case e.Chose(by, choice):
            chooser = {w.HEROES: "the heroes choose", w.OVERLORD: "the Overlord chooses"}
            return f"{chooser.get(by, 'chance picks')} {choice}"
        case e.CardDrawn(deck, card, model):
            drawer = f"{name(model)} draws" if model else "the card is"
            text = f" {defs.cards[card].text}".rstrip() if card in defs.cards else ""
            found = f"{drawer} {name(card)}.{text}" if card else "no card is left"
            return f"{defs.decks[deck].name}: {found}"
    return None
