"""The side panel: a tab for each hero, and the sheet of one hero or unit."""

from functools import partial
from typing import TYPE_CHECKING

from game.conan import constants as w
from game.conan.queries.decision import HeroActions, StanceChoice, active_models, decision
from game.conan.queries.refusals import space_refusal
from game.conan.queries.status import gem_limit, status
from game.conan.state import Model
from game.core.names import listed
from game.ui.conan import cards
from game.ui.conan.offers import SPACE_VERBS, Aim, Offers
from game.ui.kit import Box, Point, Ui, props, widgets

if TYPE_CHECKING:
    from game.ui.conan.table import ConanTable

_SPACES = {
    w.MELEE: "Melee",
    w.RANGED: "Ranged",
    w.GUARD: "Guard",
    w.MOVE: "Move",
    w.MANIPULATION: "Manipulate",
    w.REROLL: "Reroll",
}
_NOTHING_TO = {
    w.MELEE: "no enemy is within reach",
    w.RANGED: "no enemy is in sight",
    w.MOVE: "there is nowhere to go",
    w.MANIPULATION: "nothing to open, work or pick up is within reach",
}
_BOUND = "A bound gem cannot be spent, and no longer counts as life."
_ROOMY = 540


def draw_gems(ui: Ui, box: Box, label: str, kinds: list[str], leaving: int = 0) -> Point:
    """A labelled row, whose last few may be about to be spent. Returns where it ends."""
    words, row = box.cut_left(62, 2)
    ui.text(label, words, 15, ui.theme.dim)
    count, row = row.cut_left(20, 4)
    ui.text(str(len(kinds)), count, 15, None if kinds else ui.theme.faint, align="right")
    size = min(20, box.h - 1)
    step = min(size + 1, (row.w - size) / max(1, len(kinds) - 1))
    centre = (row.x + size / 2, row.centre[1])
    for number, kind in enumerate(kinds):
        centre = (row.x + size / 2 + number * step, row.centre[1])
        faint = number >= len(kinds) - leaving
        ui.picture(f"pieces/gem-{kind}", Box.around(centre, size), opacity=0.3 if faint else 1)
    return centre


class Sheets:
    def __init__(self, table: "ConanTable") -> None:
        self.table = table

    def draw(self, ui: Ui, box: Box) -> None:
        table, state = self.table, self.table.state
        ui.panel(box)
        roomy = box.h >= _ROOMY
        rest, model = box.inset(11, 9), state.models[table.viewed]
        if len(state.defs.heroes) > 1 or not model.sheet.hero:
            tabs, rest = rest.cut_top(48, 6)
            self._draw_tabs(ui, tabs)
        else:
            roomy = True
        head, rest = rest.cut_top(58 if roomy else 48, 4)
        self._draw_head(ui, head, model)
        if model.sheet.hero:
            zones, rest = rest.cut_top(69 if roomy else 60, 5)
            self._draw_zones(ui, zones, model)
            spaces, rest = rest.cut_top(160 if roomy else 140, 6)
            self._draw_spaces(ui, spaces, model)
        else:
            if len(comrades := active_models(state)) > 1 and model in comrades:
                roster, rest = rest.cut_top(40, 6)
                self._draw_roster(ui, roster, comrades)
            facts, rest = rest.cut_top(150, 8)
            self._draw_unit(ui, facts, model)
        if model.sheet.hero or model.sheet.spells:
            self._draw_cards(ui, self._draw_skills(ui, rest, model), model)
        else:
            self._spell_out_skills(ui, rest, model)

    def face(self) -> object:
        """All that can change here while nobody is asked to decide."""
        table, state = self.table, self.table.state
        shown = [state.models[key] for key in (*state.defs.heroes, table.viewed)]
        purses = [(state.purses[key], table.price(key)) for key in state.defs.heroes]
        return [(m.id, m.absence, m.damage) for m in shown], repr(purses), self._details(shown[-1])

    def _details(self, model: Model) -> object:
        state = self.table.state
        gear = status(state, model), model.carries
        if model.sheet.hero:
            limits = [
                (gem_limit(state, model, space), self.table.placed(model.id, space))
                for space in _SPACES
            ]
            return gear, self._stance(model), limits, state.side
        roster = [
            (each.id, status(state, each).free_move, each.attacked) for each in active_models(state)
        ]
        return gear, roster, self.table.actor

    def _stance(self, hero: Model) -> str:
        """Empty while the last turn's is still to be replaced."""
        asked = decision(self.table.state)
        return "" if isinstance(asked, StanceChoice) and hero.id in asked.heroes else hero.stance

    def _draw_tabs(self, ui: Ui, box: Box) -> None:
        table, state = self.table, self.table.state
        heroes = state.defs.heroes
        keyed = table.live and isinstance(decision(state), HeroActions)
        for number, (key, cell) in enumerate(zip(heroes, box.columns(len(heroes), 4), strict=True)):
            hero, purse = state.models[key], state.purses[key]
            widgets.tile(
                ui, f"hero:{key}", cell, partial(table.select, key), key == table.viewed,
                tip=partial(table.glossary.model, state, hero), key=str(number + 1) * keyed,
            )  # fmt: skip
            face, rest = cell.inset(4).cut_left(36, 1)
            life, opacity = str(state.life(hero)), 1 if hero.area else 0.35
            emblem, colour, _ = table.looks[key]
            props.token(ui, face.centre, 16, emblem, colour, None, life, opacity)
            if not hero.area:
                ui.text(hero.absence, rest, 14, ui.theme.faint, align="centre")
                continue
            if rest.w > 100:
                rest, name = rest.cut_left(38)
                ui.text(hero.sheet.name, name, 16)
            zones = (("hero", purse.reserve), ("fatigue", purse.life - purse.reserve))
            for line, (kind, gems) in zip(rest.rows(2), zones, strict=True):
                icon, line = line.cut_left(16, 1)
                props.gem(ui, icon.centre, 15, kind)
                ui.text(str(gems), line, 15, None if kind == "hero" else ui.theme.dim)

    def _draw_head(self, ui: Ui, box: Box, model: Model) -> None:
        table, sheet, now = self.table, model.sheet, status(self.table.state, model)
        face, rest = box.cut_left(box.h, 10)
        props.token(ui, face.centre, box.h / 2 - 1, *table.looks[model.id])
        section = "Heroes" if sheet.hero else "Units"
        ui.spot("portrait", face, tip=partial(table.glossary.tip, sheet.kind, section))
        name, line = rest.cut_top(rest.h * 0.56)
        ui.heading(sheet.name, name, 22)
        posture = model.absence or self._stance(model) or "ready"
        if not sheet.hero:
            ui.text(f"Life {table.state.life(model)} of {sheet.life}", line, 15)
            return
        stance, load = line.cut_left(ui.text(f"{posture.capitalize()}  ·  ", line, 15))
        ui.spot("stance", stance, tip=partial(table.glossary.tip, model.stance or "gems"))
        slowed = now.pace < sheet.move
        words = f"load {now.load} of {sheet.max_load}" + ", slowed" * slowed
        ui.text(words, load, 15, ui.theme.bad if slowed else None)
        note = f"{sheet.name} is slowed at {listed([str(each) for each in sheet.slowed_at])}."
        ui.spot(
            "load", load, tip=partial(table.glossary.tip, "load", "", note * any(sheet.slowed_at))
        )

    def _draw_zones(self, ui: Ui, box: Box, hero: Model) -> None:
        table, purse = self.table, self.table.state.purses[hero.id]
        leaving = table.price(hero.id)
        zones = {
            "reserve": ("Reserve", ["hero"] * purse.reserve, "gems"),
            "fatigue": ("Fatigue", ["fatigue"] * purse.fatigue, "gems"),
            "wound": ("Wounds", ["wound"] * purse.wound, "wounds"),
        }
        ui.spot("zones", box)
        for row, (zone, (label, kinds, article)) in zip(box.rows(3), zones.items(), strict=True):
            if zone == "wound" and purse.bound:
                bound, row = row.cut_right(54 + 18 * purse.bound)
                words, gems = bound.cut_left(48, 4)
                ui.text("Bound", words, 15, ui.theme.dim)
                props.gems(ui, gems.centred(gems.w, 18), ["bound"] * purse.bound)
                ui.spot(
                    "zone:bound",
                    bound,
                    tip=_BOUND,
                )
            end = draw_gems(ui, row, label, kinds, leaving * (zone == "reserve"))
            table.anchors[hero.id, zone] = end
            ui.spot(f"zone:{zone}", row, tip=partial(table.glossary.tip, article))

    def _draw_spaces(self, ui: Ui, box: Box, hero: Model) -> None:
        cells = [cell for row in box.rows(3, 5) for cell in row.columns(2, 5)]
        for cell, space in zip(cells, _SPACES, strict=True):
            self._draw_space(ui, cell, hero, space)

    def _draw_space(self, ui: Ui, box: Box, hero: Model, space: str) -> None:
        table, state, theme = self.table, self.table.state, ui.theme
        lying = state.purses[hero.id].spent.get(space, 0)
        coming = table.placed(hero.id, space)
        in_hand = table.offers.holds(hero) and space in SPACE_VERBS
        aimed = in_hand and table.aim == Aim(SPACE_VERBS[space])
        click = partial(self._aim, hero, space) if in_hand else None
        hot = ui.spot(f"space:{space}", box, click, tip=partial(table.glossary.tip, space))
        lit = aimed or coming or (hot and in_hand)
        ui.panel(box, theme.raised, theme.accent if lit else theme.edge, 2.2 if aimed else 1.2)
        head, row = box.inset(8, 3).rows(2)
        corner, head = head.cut_right(20, 2)
        ui.heading(_SPACES[space], head, 15, theme.text)
        if dice := hero.sheet.dice.get(space):
            props.die(ui, corner.centred(20).moved(2, 1), dice[0].id)
        elif space == w.MOVE:
            now = status(state, hero)
            free = now.free_move if hero.stance == w.AGGRESSIVE else 0
            points = free if state.side == w.HEROES and self._stance(hero) else now.pace
            colour = theme.heroes if points else theme.faint
            ui.text(
                f"{points} free",
                corner._replace(x=corner.right - 60, w=60),
                14,
                colour,
                align="right",
            )
        sockets = max(lying + coming, gem_limit(state, hero, space) or 0)
        size = min(18, row.h)
        step = min(size + 3, (row.w - size) / max(1, sockets - 1))
        for number in range(sockets):
            socket = Box.around((row.x + size / 2 + number * step, row.centre[1]), size)
            ui.picture("pieces/gem-empty", socket)
            if number < lying + coming:
                ui.picture("pieces/gem-hero", socket, opacity=1 if number < lying else 0.55)
        if not sockets:
            ui.text("no limit", row, 13, theme.faint, "italic")
        table.anchors[hero.id, space] = (row.x + size / 2 + lying * step, row.centre[1])

    def _aim(self, hero: Model, space: str) -> None:
        """Show only what this space pays for, or say why there is nothing."""
        table, state, aim = self.table, self.table.state, Aim(SPACE_VERBS[space])
        if Offers(table.previews, table.offers.legal, hero.id, aim).by_spot:
            table.take_aim(aim)
        else:
            table.app.refuse(space_refusal(state, hero, space) or _NOTHING_TO[space])

    def _draw_roster(self, ui: Ui, box: Box, models: list[Model]) -> None:
        """The models of the active tile, and what each has left."""
        table = self.table
        for model, cell in zip(models, box.columns(len(models), 4), strict=True):
            pick, tip = partial(table.select, model.id), model.sheet.name
            widgets.tile(ui, f"model:{model.id}", cell, pick, model.id == table.actor, tip=tip)
            face, rest = cell.inset(5, 2).cut_left(26, 5)
            props.token(ui, face.centre, 13, *table.looks[model.id])
            if rest.w > 40:
                moves, attack = rest.rows(2)
                ui.text(f"{status(table.state, model).free_move} free", moves, 13, ui.theme.dim)
                ui.text("done" if model.attacked else "ready", attack, 13)

    def _spell_out_skills(self, ui: Ui, box: Box, model: Model) -> None:
        """In full where there is room for that, or else as chips."""
        skills = status(self.table.state, model).skills
        tips = [self.table.glossary.tip(skill.id, "Skills") for skill in skills]
        heights = [26 + ui.height_of(tip.text, box.w, 14) for tip in tips]
        if sum(heights) > box.h:
            self._draw_skills(ui, box, model)
            return
        for skill, tip, height in zip(skills, tips, heights, strict=True):
            cell, box = box.cut_top(height)
            ui.spot(f"skill:{skill.id}", cell, tip=tip)
            head, words = cell.cut_top(22)
            icon, head = head.cut_left(18, 6)
            ui.picture(tip.picture, icon.centred(18))
            ui.text(tip.title, head, 15, None if skill.on else ui.theme.faint)
            ui.paragraph(tip.text, words, 14, ui.theme.dim)

    def _draw_unit(self, ui: Ui, box: Box, model: Model) -> None:
        table, sheet = self.table, model.sheet
        active = table.offers.holds(model)
        now = status(table.state, model)
        spare = f", {now.extra_move} more at a gem each" if now.extra_move else ""
        moves = f"{now.free_move} free{spare}"
        attack = w.MELEE if sheet.dice[w.MELEE] else w.RANGED
        rows = [
            ("Move", moves if active else str(sheet.move), (), "unit-movement"),
            (attack.capitalize(), "used" * (active and model.attacked), sheet.dice[attack], attack),
            ("Armor", str(now.armor), (), "overlord-guard"),
            ("Guard", "for each gem", sheet.dice[w.GUARD], "overlord-guard"),
        ]
        for row, (label, words, dice, article) in zip(box.rows(4, 4), rows, strict=True):
            ui.panel(row, ui.theme.raised)
            ui.spot(f"fact:{label.lower()}", row, tip=partial(table.glossary.tip, article))
            head, row = row.inset(9, 5).cut_left(78)
            ui.heading(label, head, 15, ui.theme.text)
            used = props.dice(ui, row, [str(die) for die in dice])
            ui.text(words, row.cut_left(used + 6 * bool(dice))[1], 15)

    def _draw_skills(self, ui: Ui, box: Box, model: Model) -> Box:
        """Chips that wrap. Returns the room that is left."""
        table, theme = self.table, ui.theme
        x, y = box.x, box.y
        for skill, on, off_at in status(table.state, model).skills:
            name = table.state.name(skill)
            width = ui.width_of(name, 13) + 27
            if x + width > box.right:
                x, y = box.x, y + 23
            chip, colour = Box(x, y, width, 20), theme.text if on else theme.faint
            note = f"{'Turns off' if on else 'Off'} at load {off_at}." if off_at else ""
            ui.spot(f"skill:{skill}", chip, tip=partial(table.glossary.tip, skill, "Skills", note))
            ui.rounded(chip, theme.sunken, theme.edge if on else theme.panel, 6)
            icon, words = chip.inset(3, 2).cut_left(16, 3)
            ui.picture(f"skills/{skill}", icon, opacity=1 if on else 0.35)
            ui.text(name, words, 13, colour)
            if not on:
                ui.fill(words.centred(words.w, 1.2), theme.bad)
            x += width + 3
        return box.cut_top(y - box.y + 27 * bool(model.sheet.skills))[1]

    def _draw_cards(self, ui: Ui, box: Box, model: Model) -> None:
        table = self.table
        hand = [
            *(partial(cards.draw_item, hero=model, item=i) for i in dict.fromkeys(model.carries)),
            *(partial(cards.draw_spell, caster=model, spell=s) for s in model.sheet.spells),
        ]
        lines = 1 if len(hand) <= 4 else 2 if len(hand) <= 10 else 3
        across = max(3, -(-len(hand) // lines))
        box = box._replace(h=min(box.h, 140 if lines == 1 else 88 * lines))
        step = (box.w + 5) / across
        for number, draw in enumerate(hand):
            row = box.rows(lines, 5)[number // across]
            draw(ui, table, Box(row.x + number % across * step, row.y, step - 5, row.h))
