"""The side panel: a tab for each hero, and the sheet of one hero or unit."""

from functools import partial
from typing import NamedTuple

from game.conan import constants as w
from game.conan import stats
from game.conan.queries.decision import HeroActions, StanceChoice, active_models, decision
from game.conan.queries.previews import Preview
from game.conan.queries.refusals import space_refusal
from game.conan.queries.sheet_facts import gem_limit, status
from game.conan.state import Model
from game.core.names import listed
from game.ui.conan import cards
from game.ui.conan.aim import Aim
from game.ui.conan.context import ConanContext
from game.ui.conan.offers import SPACE_VERBS, Offers
from game.ui.conan.pieces import short_name
from game.ui.kit import Box, Point, Ui, game_pieces, widgets
from game.ui.kit.canvas import Canvas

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
_ROOMY = 490
_LEAST = 430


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


class _Space(NamedTuple):
    """All that an action space shows."""

    title: str
    die: str
    free_move: int | None
    sockets: int
    lying: int
    coming: int
    lit: bool
    aimed: bool

    def socket(self, box: Box, number: int) -> Box:
        row = box.inset(8, 2.5).rows(2)[1].cut_right(20 if self.die else 0)[1]
        size = min(17, row.h)
        step = min(size + 3, (row.w - size) / max(1, self.sockets - 1))
        return Box.around((row.x + size / 2 + number * step, row.centre[1]), size)

    def draw(self, ui: Canvas, box: Box) -> None:
        theme, (head, row) = ui.theme, box.inset(8, 2.5).rows(2)
        edge = theme.accent if self.lit else theme.edge
        ui.panel(box, theme.raised, edge, 2.2 if self.aimed else 1.2)
        ui.heading(self.title, head.cut_right(22)[1], 15, theme.text)
        if self.die:
            game_pieces.die(ui, Box(box.right - 28, box.y + 5, 22, 22), self.die)
        elif self.free_move is not None:
            colour = theme.heroes if self.free_move else theme.faint
            ui.text(f"{self.free_move} free", head.cut_right(60)[0], 14, colour, align="right")
        for number in range(self.sockets):
            socket = self.socket(box, number)
            ui.picture("pieces/gem-empty", socket)
            if number < self.lying + self.coming:
                ui.picture("pieces/gem-hero", socket, opacity=1 if number < self.lying else 0.55)
        if not self.sockets:
            ui.text("no limit", row, 13, theme.faint, "italic")


def _draw_skill(skill: str, name: str, on: bool, ui: Canvas, chip: Box) -> None:
    theme = ui.theme
    ui.rounded(chip, theme.sunken, theme.edge if on else theme.panel, 6)
    icon, words = chip.inset(3, 2).cut_left(16, 3)
    ui.picture(f"skills/{skill}", icon, opacity=1 if on else 0.35)
    ui.text(name, words, 13, theme.text if on else theme.faint)
    if not on:
        ui.fill(words.centred(words.w, 1.2), theme.bad)


class SheetPanel:
    def __init__(self, context: ConanContext) -> None:
        self.context = context
        self.anchors: dict[tuple[str, str], Point] = {}
        """Where each hero's zones, spaces and spells were last drawn."""

    def draw(self, ui: Ui, box: Box, pointed: Preview | None) -> None:
        context, state = self.context, self.context.state
        ui.panel(box)
        roomy = box.h >= _ROOMY
        rest, model = box.inset(11, 8), state.models[context.viewed]
        if len(state.defs.heroes) > 1 or not model.sheet.hero:
            tabs, rest = rest.cut_top(44, 5)
            self._draw_tabs(ui, tabs)
        else:
            roomy = True
        head, rest = rest.cut_top(54 if roomy else 46, 3)
        self._draw_head(ui, head, model)
        if model.sheet.hero:
            zones, rest = rest.cut_top(63 if roomy else 57, 4)
            self._draw_zones(ui, zones, model, pointed.price(model.id) if pointed else 0)
            spaces, rest = rest.cut_top(140 if roomy else 125, 6)
            self._draw_spaces(ui, spaces, model, pointed)
        else:
            if len(comrades := active_models(state)) > 1 and model in comrades:
                roster, rest = rest.cut_top(40, 6)
                self._draw_roster(ui, roster, comrades)
            facts, rest = rest.cut_top(132, 8)
            self._draw_unit(ui, facts, model)
        if model.sheet.hero or model.sheet.spells or model.carries:
            self._draw_cards(ui, self._draw_skills(ui, rest, model), model)
        else:
            self._spell_out_skills(ui, rest, model)

    def least_height(self) -> float:
        return _LEAST

    def cache_key(self, pointed: Preview | None) -> object:
        """All that can change here without a new revision."""
        context, state = self.context, self.context.state
        shown = [state.models[key] for key in (*state.defs.heroes, context.viewed)]
        purses = [state.purses[key] for key in state.defs.heroes]
        coming = [pointed.placed(context.viewed, space) if pointed else 0 for space in _SPACES]
        price = pointed.price(context.viewed) if pointed else 0
        fates = [(model.id, model.absence, model.damage) for model in shown]
        return fates, repr(purses), coming, price, self._details(shown[-1])

    def _details(self, model: Model) -> object:
        state = self.context.state
        gear = status(state, model), model.carries
        if model.sheet.hero:
            limits = [gem_limit(state, model, space) for space in _SPACES]
            return gear, self._stance(model), limits, state.side
        roster = [
            (each.id, status(state, each).free_move, each.attacked) for each in active_models(state)
        ]
        return gear, roster, self.context.actor

    def _stance(self, hero: Model) -> str:
        """Empty while the last turn's is still to be replaced."""
        asked = decision(self.context.state)
        return "" if isinstance(asked, StanceChoice) and hero.id in asked.heroes else hero.stance

    def _draw_tabs(self, ui: Ui, box: Box) -> None:
        context, state = self.context, self.context.state
        heroes = state.defs.heroes
        keyed = context.live and isinstance(decision(state), HeroActions)
        for number, (key, cell) in enumerate(zip(heroes, box.columns(len(heroes), 4), strict=True)):
            hero = state.models[key]
            widgets.tile(
                ui, f"hero:{key}", cell, partial(context.select, key), key == context.viewed,
                tip=partial(context.tooltips.model, state, hero),
                key=str(number + 1) if keyed else "",
            )  # fmt: skip
            self._draw_tab(ui, cell, hero)

    def _draw_tab(self, ui: Ui, box: Box, hero: Model) -> None:
        """A narrow one has room for the Reserve alone, on a gem."""
        context, purse = self.context, self.context.state.purses[hero.id]
        narrow = box.w < 72
        face, rest = box.inset(3).cut_left(box.w - 6 if narrow else 38, 2)
        life, opacity = str(context.state.life(hero)), 1 if hero.area else 0.35
        emblem, colour, _ = context.look(hero.id)
        game_pieces.token(ui, face.centre, 16, emblem, colour, None, life, opacity)
        if narrow:
            if hero.area:
                gem = Box(box.x + 1, box.y + 1, 20, 20)
                game_pieces.gem(ui, gem.centre, 21, "hero")
                ui.text(str(purse.reserve), gem, 13, None, "heavy", "centre", outline=True)
            return
        if not hero.area:
            ui.text(hero.absence, rest, 14, ui.theme.faint, align="centre")
            return
        if rest.w > 100:
            rest, name = rest.cut_left(38)
            ui.text(short_name(context.state, hero.id), name, 16)
        zones = (("hero", purse.reserve), ("fatigue", purse.life - purse.reserve))
        for line, (kind, gems) in zip(rest.rows(2), zones, strict=True):
            icon, line = line.cut_left(16, 1)
            game_pieces.gem(ui, icon.centre, 15, kind)
            ui.text(str(gems), line, 15, None if kind == "hero" else ui.theme.dim)

    def _draw_head(self, ui: Ui, box: Box, model: Model) -> None:
        context, sheet, now = self.context, model.sheet, status(self.context.state, model)
        face, rest = box.cut_left(box.h, 10)
        game_pieces.token(ui, face.centre, box.h / 2 - 1, *context.look(model.id))
        section = "Heroes" if sheet.hero else "Units"
        ui.spot("portrait", face, tip=partial(context.tooltips.tip, sheet.kind, section))
        name, line = rest.cut_top(rest.h * 0.56)
        ui.heading(sheet.name, name, 22)
        posture = model.absence or self._stance(model) or "ready"
        if not sheet.hero:
            ui.text(
                f"Life {context.state.life(model)} of {context.state.full_life(model)}", line, 15
            )
            return
        stance, load = line.cut_left(ui.text(f"{posture.capitalize()}  ·  ", line, 15))
        ui.spot("stance", stance, tip=partial(context.tooltips.tip, model.stance or "gems"))
        slowed = now.pace < sheet.move
        words = f"load {now.load} of {sheet.max_load}" + (", slowed" if slowed else "")
        ui.text(words, load, 15, ui.theme.bad if slowed else None)
        note = f"{sheet.name} is slowed at {listed([str(each) for each in sheet.slowed_at])}."
        ui.spot(
            "load",
            load,
            tip=partial(context.tooltips.tip, "load", "", note if sheet.slowed_at else ""),
        )

    def _draw_zones(self, ui: Ui, box: Box, hero: Model, leaving: int) -> None:
        context, purse = self.context, self.context.state.purses[hero.id]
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
                game_pieces.gems(ui, gems.centred(gems.w, 18), ["bound"] * purse.bound)
                ui.spot(
                    "zone:bound",
                    bound,
                    tip=_BOUND,
                )
            end = draw_gems(ui, row, label, kinds, leaving if zone == "reserve" else 0)
            self.anchors[hero.id, zone] = end
            ui.spot(f"zone:{zone}", row, tip=partial(context.tooltips.tip, article))

    def _draw_spaces(self, ui: Ui, box: Box, hero: Model, pointed: Preview | None) -> None:
        cells = [cell for row in box.rows(3, 4) for cell in row.columns(2, 4)]
        for cell, space in zip(cells, _SPACES, strict=True):
            self._draw_space(
                ui, cell, hero, space, pointed.placed(hero.id, space) if pointed else 0
            )

    def _draw_space(self, ui: Ui, box: Box, hero: Model, space: str, coming: int) -> None:
        context, state = self.context, self.context.state
        lying = state.purses[hero.id].spent.get(space, 0)
        in_hand = context.offers.holds(hero) and space in SPACE_VERBS
        aimed = in_hand and context.aim == Aim(SPACE_VERBS[space])
        click = partial(self._aim, hero, space) if in_hand else None
        tip = partial(
            context.tooltips.figure, state, hero, space, space, stats.LIMITS.get(space, "")
        )
        hot = ui.spot(f"space:{space}", box, click, tip=tip)
        dice, free = hero.sheet.dice.get(space), None
        if space == w.MOVE and not dice:
            now = status(state, hero)
            is_under_way = state.side == w.HEROES and self._stance(hero)
            free = now.free_move * (hero.stance == w.AGGRESSIVE) if is_under_way else now.pace
        sockets = max(lying + coming, gem_limit(state, hero, space) or 0)
        lit = bool(aimed or coming or (hot and in_hand))
        die = str(dice[0]) if dice else ""
        face = _Space(_SPACES[space], die, free, sockets, lying, coming, lit, bool(aimed))
        ui.piece(box, face.draw, face)
        self.anchors[hero.id, space] = face.socket(box, lying).centre

    def _aim(self, hero: Model, space: str) -> None:
        """Show only what this space pays for, or say why there is nothing."""
        context, state, aim = self.context, self.context.state, Aim(SPACE_VERBS[space])
        if Offers(context.previews, context.offers.legal, hero.id, aim).by_spot:
            context.take_aim(aim)
        else:
            context.app.refuse(space_refusal(state, hero, space) or _NOTHING_TO[space])

    def _draw_roster(self, ui: Ui, box: Box, models: list[Model]) -> None:
        """The models of the active tile, and what each has left."""
        context = self.context
        for model, cell in zip(models, box.columns(len(models), 4), strict=True):
            pick, tip = partial(context.select, model.id), model.sheet.name
            widgets.tile(ui, f"model:{model.id}", cell, pick, model.id == context.actor, tip=tip)
            face, rest = cell.inset(5, 2).cut_left(26, 5)
            game_pieces.token(ui, face.centre, 13, *context.look(model.id))
            if rest.w > 40:
                moves, attack = rest.rows(2)
                ui.text(f"{status(context.state, model).free_move} free", moves, 13, ui.theme.dim)
                ui.text("done" if model.attacked else "ready", attack, 13)

    def _spell_out_skills(self, ui: Ui, box: Box, model: Model) -> None:
        """In full where there is room for that, or else as chips."""
        skills = status(self.context.state, model).skills
        tips = [self.context.tooltips.tip(skill.id, "Skills") for skill in skills]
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
        context, sheet = self.context, model.sheet
        active = context.offers.holds(model)
        now = status(context.state, model)
        spare = f", {now.extra_move} more at a gem each" if now.extra_move else ""
        moves = f"{now.free_move} free{spare}"
        attack = w.MELEE if sheet.dice[w.MELEE] else w.RANGED
        rows = [
            ("Move", moves if active else str(now.pace), (), "unit-movement"),
            (
                attack.capitalize(),
                "used" if active and model.attacked else "",
                context.state.stat(model, attack),
                attack,
            ),
            ("Armor", str(now.armor), (), "overlord-guard"),
            ("Guard", "for each gem", sheet.dice[w.GUARD], "overlord-guard"),
        ]
        for row, (label, words, dice, article) in zip(box.rows(4, 4), rows, strict=True):
            ui.panel(row, ui.theme.raised)
            tip = partial(context.tooltips.figure, context.state, model, article, label.lower())
            ui.spot(f"fact:{label.lower()}", row, tip=tip)
            head, row = row.inset(9, 5).cut_left(78)
            ui.heading(label, head, 15, ui.theme.text)
            used = game_pieces.dice(ui, row, [str(die) for die in dice])
            ui.text(words, row.cut_left(used + (6 if dice else 0))[1], 15)

    def _draw_skills(self, ui: Ui, box: Box, model: Model) -> Box:
        """Chips that wrap. Returns the room that is left."""
        context = self.context
        x, y = box.x, box.y
        for skill, on, off_at in status(context.state, model).skills:
            name = context.state.name(skill)
            width = ui.width_of(name, 13) + 27
            if x + width > box.right:
                x, y = box.x, y + 23
            chip = Box(x, y, width, 20)
            note = f"{'Turns off' if on else 'Off'} at load {off_at}." if off_at else ""
            ui.spot(
                f"skill:{skill}", chip, tip=partial(context.tooltips.tip, skill, "Skills", note)
            )
            glyph = ui.gallery.find(f"skills/{skill}")
            ui.piece(chip, partial(_draw_skill, skill, name, on), glyph, name, on)
            x += width + 3
        return box.cut_top(y - box.y + (27 if model.sheet.skills else 0))[1]

    def _draw_cards(self, ui: Ui, box: Box, model: Model) -> None:
        items, spells = list(dict.fromkeys(model.carries)), model.sheet.spells
        held = len(items) + len(spells)
        lines = 1 if held <= 4 and box.h >= cards.FULL_HEIGHT else 2 if held <= 8 else 3
        across = max(3, -(-held // lines))
        box = box._replace(h=min(box.h, 140 if lines == 1 else 88 * lines))
        step = (box.w + 5) / across
        cells = [
            Box(row.x + column * step, row.y, step - 5, row.h)
            for row in box.rows(lines, 4)
            for column in range(across)
        ]
        for cell, item in zip(cells, items, strict=False):
            cards.draw_item(ui, self.context, cell, model, item)
        for cell, spell in zip(cells[len(items) :], spells, strict=False):
            cards.draw_spell(ui, self.context, cell, model, spell)
            self.anchors[self.context.state.payer(model), model.sheet.card(spell.id)] = cell.centre
