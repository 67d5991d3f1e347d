"""The Book of Skelos: the Overlord's gems, spells and River."""

from functools import partial

from game.conan import constants as w
from game.conan import stats
from game.conan.commands import END, Command, make_command
from game.conan.definitions import Tile
from game.conan.queries.decision import active_tile
from game.conan.queries.previews import Preview, Previews
from game.conan.queries.refusals import refusal
from game.conan.queries.sheet_facts import dead_tiles, overlords_recovery, tile_figures, tile_price
from game.conan.text import causes
from game.core.names import counted
from game.ui.conan import cards
from game.ui.conan.context import ConanContext
from game.ui.conan.sheet_panel import draw_gems
from game.ui.dialogs import Option
from game.ui.kit import Action, Box, Point, Ui, game_pieces, mix, widgets

_WIDEST_TILE = 180
_LIFT = 7
_SPELL = 54


class OverlordPanel:
    def __init__(self, context: ConanContext) -> None:
        self.context = context
        self.anchors: dict[tuple[str, str], Point] = {}
        """Where the Overlord's zones and spells were last drawn."""

    def draw(self, ui: Ui, box: Box, pointed: Preview | None) -> None:
        context, state = self.context, self.context.state
        ui.panel(box)
        purse, rest = box.inset(12, 8).cut_left(204 if box.w > 1100 else 160, 10)
        self._draw_purse(ui, purse, pointed.price(w.OVERLORD) if pointed else 0)
        spells = [
            (model, spell)
            for model in state.models.values()
            if model.side == w.OVERLORD and model.area
            for spell in model.sheet.spells
        ]
        if spells:
            columns = -(-len(spells) // 2)
            shelf, rest = rest.cut_right(min(rest.w / 4, columns * (_SPELL + 4)), 8)
            cells = [cell for column in shelf.columns(columns, 4) for cell in column.rows(2, 4)]
            for cell, (caster, spell) in zip(cells, spells, strict=False):
                cards.draw_spell(ui, context, cell, caster, spell, small=True)
                self.anchors[w.OVERLORD, caster.sheet.card(spell.id)] = cell.centre
        self._draw_river(ui, rest.cut_top(3)[1])

    def cache_key(self, pointed: Preview | None) -> object:
        """All that can change here without a new revision."""
        state = self.context.state
        fates = [(model.absence, model.damage, model.sheet) for model in state.models.values()]
        purses = repr(state.purses[w.OVERLORD]), pointed.price(w.OVERLORD) if pointed else 0
        tiles = [tile for tile in state.river if state.defs.tiles[tile].models]
        figures = [overlords_recovery(state).value, *(tile_figures(state, tile) for tile in tiles)]
        return tuple(state.river), self._active(), figures, fates, purses

    def _active(self) -> str:
        return self.context.lifted_tile or active_tile(self.context.state)

    def _draw_purse(self, ui: Ui, box: Box, leaving: int) -> None:
        context, state = self.context, self.context.state
        purse = state.purses[w.OVERLORD]
        head, rest = box.cut_top(26)
        ui.heading("Book of Skelos", head, 19)
        ui.spot("book", box.inset(-3, 0), tip=partial(context.tooltips.tip, "river"))
        pointed = (ui.hot or "").removeprefix("tile:")
        if pointed in state.river and context.live and state.seat == state.side == w.OVERLORD:
            place, turn = state.river.index(pointed) + 1, context.offers.between_activations
            is_playable = turn and make_command("activate", place) in turn.legal
            leaving = tile_price(state, pointed) if is_playable else 0
        zones = {
            "reserve": ("Reserve", ["overlord"] * purse.reserve),
            "fatigue": ("Fatigue", ["fatigue"] * purse.fatigue),
            "spent": ("Spent", ["fatigue"] * sum(purse.spent.values())),
        }
        *rows, foot = rest.rows(4)
        for row, (zone, (label, kinds)) in zip(rows, zones.items(), strict=True):
            end = draw_gems(ui, row, label, kinds, leaving if zone == "reserve" else 0)
            self.anchors[w.OVERLORD, zone] = end
        recovery = overlords_recovery(state)
        ui.text(f"Recovers {recovery.value} a turn", foot, 14, ui.theme.dim)
        if lines := causes.of_stat(state, stats.OVERLORD_RECOVERY, recovery):
            ui.spot("recovery", foot, tip="\n".join(lines))

    def _draw_river(self, ui: Ui, box: Box) -> None:
        context, state = self.context, self.context.state
        step = min(_WIDEST_TILE, (box.w + 6) / max(1, len(state.river)))
        active = self._active()
        turn = context.offers.between_activations
        for tile in sorted(state.river, key=lambda tile: tile == active):
            place = state.river.index(tile)
            across = ui.ease((self, tile, "place"), place, 0.5) * step
            lift = ui.ease((self, tile, "lift"), tile == active) * _LIFT
            cell = Box(box.x + across, box.y - lift, step - 6, box.h)
            usable = self._offer(ui, cell, tile, place + 1, turn)
            self._draw_tile(ui, cell, state.defs.tiles[tile], tile == active, usable)

    def _offer(self, ui: Ui, box: Box, tile: str, place: int, turn: Previews | None) -> bool:
        """Give a tile its spot. Returns whether it can be played."""
        context, state, offers = self.context, self.context.state, self.context.offers
        activate, dredge, march = (
            make_command("activate", place),
            make_command("dredge", tile),
            make_command("march", tile),
        )
        commands: tuple[Command, ...] = ()
        reason, note = None, f"Costs {counted(tile_price(state, tile), 'gem')} here."
        if march in offers.legal:
            commands, note = (march,), "Click to activate it for nothing."
        elif turn and activate in turn.legal:
            ends = turn is not offers.previews
            commands = (END, activate) if ends else (activate,)
            note += " Click to end this activation and play it." if ends else " Click to play it."
        elif turn:
            reason = refusal(turn.state, activate)
        click: Action | None = partial(context.give, *commands) if commands else None
        if dredge in offers.legal:
            options = [
                Option(
                    f"do:{dredge}", "Dredge it", partial(context.give, dredge), "2 gems, for good"
                ),
                Option("activate", "Activate it, to no effect", click, refusal=reason),
            ]
            click, reason = partial(context.app.popup, options, state.name(tile)), None
        tip = partial(context.tooltips.tile, state, tile, note)
        key = str(place) if click and place < 10 else ""
        ui.spot(f"tile:{tile}", box, click, tip=tip, refusal=reason, key=key)
        return click is not None

    def _draw_tile(self, ui: Ui, box: Box, tile: Tile, active: bool, usable: bool) -> None:
        context, state, theme = self.context, self.context.state, ui.theme
        look, dead = context.looks[tile.id], tile.id in dead_tiles(state)
        hot = usable and ui.hot == f"tile:{tile.id}"
        if active or hot:
            ui.shadow(box, 6, (*theme.accent, 230))
        fill = theme.sunken if dead else mix(theme.raised, look.colour, 0.2 if usable else 0.04)
        ui.panel(box, fill, theme.edge if dead else look.colour, 2.2 if usable or active else 1.3)
        wide = box.w >= 140
        head, body = box.inset(8 if wide else 5, 5).cut_top(26, 2)
        gem, title = head.cut_left(25 if wide else 22, 5 if wide else 2)
        game_pieces.gem(ui, gem.centre, gem.w + 2, "overlord")
        ui.text(str(tile_price(state, tile.id)), gem, 16, None, "heavy", "centre", outline=True)
        name = tile.name
        if ui.width_of(name, 13) > title.w + 4:
            name = name.split()[-1]
        ui.text(name, title, 16 if wide else 15, theme.faint if dead else None)
        foot, body = body.cut_bottom(16, 2)
        if dead or not tile.models:
            self._draw_blank(ui, body, foot, tile, dead)
            return
        emblem = context.look(tile.models[0]).emblem
        face, facts = body.cut_left(min(body.h, body.w * 0.46), 7 if wide else 3)
        game_pieces.token(ui, face.centre, face.w / 2 - 1, *look._replace(emblem=emblem))
        move, armor, pool = tile_figures(state, tile.id)
        *rows, dice = facts.rows(3)
        figures = (("move", "Move", move), ("guard", "Armor", armor))
        for row, (glyph, word, value) in zip(rows, figures, strict=True):
            if row.w < 54:
                icon, row = row.cut_left(16, 3)
                ui.picture(f"skills/{glyph}", icon.centred(16))
            ui.text(f"{word} {value}" if row.w >= 54 else str(value), row, 14)
        game_pieces.dice(ui, dice.centred(dice.w, 18), [str(die) for die in pool])
        self._draw_life(ui, foot, tile)

    def _draw_blank(self, ui: Ui, body: Box, foot: Box, tile: Tile, dead: bool) -> None:
        defs = self.context.state.defs
        if dead:
            ui.picture("pieces/skull", body.centred(min(body.w, body.h)), opacity=0.6)
        else:
            game_pieces.token(
                ui, body.centre, min(body.w, body.h) / 2 - 1, *self.context.looks[tile.id]
            )
        names = [defs.event_name(number) for number in tile.events]
        words = names[0] if len(names) == 1 else counted(len(names), "event")
        ui.text("Dead" if dead else words, foot, 13, ui.theme.dim, align="centre")

    def _draw_life(self, ui: Ui, box: Box, tile: Tile) -> None:
        """A bar with a segment for each life: of a leader, or of all the tile's minions."""
        state, colour = self.context.state, self.context.looks[tile.id].colour
        models = [state.models[key] for key in tile.models]
        life = sum(state.life(model) for model in models if model.absence != w.WAITING)
        most = sum(map(state.full_life, models))
        figure, bar = box.cut_right(30, 3)
        ui.text(f"{life}/{most}", figure, 13, ui.theme.dim, align="right")
        bar = bar.centred(bar.w, 6)
        if most > 10:
            widgets.progress(ui, bar, life / most, colour)
            return
        for number, cell in enumerate(bar.columns(most, 2)):
            ui.fill(cell, colour if number < life else ui.theme.sunken)
