"""The Book of Skelos: the Overlord's gems, spells and River."""

from collections.abc import Hashable
from functools import partial

from game.conan import constants as w
from game.conan import stats
from game.conan.commands import END, Command, make_command
from game.conan.definitions import Spell, Tile
from game.conan.queries.decision import active_tile
from game.conan.queries.previews import Preview, Previews
from game.conan.queries.refusals import refusal
from game.conan.queries.sheet_facts import dead_tiles, overlords_recovery, tile_figures, tile_price
from game.conan.state import Model
from game.conan.text import causes
from game.core.names import counted
from game.ui.conan import cards
from game.ui.conan.context import ConanContext
from game.ui.conan.sheet_panel import draw_gems
from game.ui.dialogs import Option
from game.ui.kit import Action, Box, Point, Ui, game_pieces, mix, widgets
from game.ui.kit.canvas import Canvas

_TALLEST_TILE, _LOWEST_TILE = 64, 32
_LIFT = 5
_PURSE = 100
_SPELL = 44
_SPELLS_ACROSS = 5
_MARGINS = 20


class OverlordPanel:
    def __init__(self, context: ConanContext) -> None:
        self.context = context
        self.anchors: dict[tuple[str, str], Point] = {}
        """Where the Overlord's zones and spells were last drawn."""
        self._identity = object()
        """In the keys of its pictures, which must not keep the table alive."""

    def height(self, tile: float = _TALLEST_TILE) -> float:
        return _MARGINS + _PURSE + self._shelf_height() + tile * len(self.context.state.river)

    def least_height(self) -> float:
        return self.height(_LOWEST_TILE)

    def draw(self, ui: Ui, box: Box, pointed: Preview | None) -> None:
        ui.panel(box)
        purse, rest = box.inset(10, 7).cut_top(_PURSE, 4)
        self._draw_purse(ui, purse, pointed.price(w.OVERLORD) if pointed else 0)
        shelf, rest = rest.cut_top(self._shelf_height())
        across = shelf._replace(h=_SPELL - 4).columns(_SPELLS_ACROSS, 3)
        for number, (caster, spell) in enumerate(self._spells()):
            line, column = divmod(number, _SPELLS_ACROSS)
            cell = across[column].moved(0, line * _SPELL)
            cards.draw_spell(ui, self.context, cell, caster, spell, small=True)
            self.anchors[w.OVERLORD, caster.sheet.card(spell.id)] = cell.centre
        self._draw_river(ui, rest)

    def _spells(self) -> list[tuple[Model, Spell]]:
        casters = (m for m in self.context.state.models.values() if m.side == w.OVERLORD and m.area)
        return [(caster, spell) for caster in casters for spell in caster.sheet.spells]

    def _shelf_height(self) -> float:
        return -(-len(self._spells()) // _SPELLS_ACROSS) * _SPELL

    def cache_key(self, pointed: Preview | None) -> object:
        """All that can change here without a new revision."""
        state = self.context.state
        fates = [(model.absence, model.damage, model.sheet) for model in state.models.values()]
        purses = repr(state.purses[w.OVERLORD]), pointed.price(w.OVERLORD) if pointed else 0
        tiles = [tile for tile in state.river if state.defs.tiles[tile].models]
        figures = [overlords_recovery(state).value, *(tile_figures(state, tile) for tile in tiles)]
        return tuple(state.river), self._active(), figures, fates, purses

    def _face(self, key: str) -> Hashable:
        """All that a tile shows and that can change."""
        context, state = self.context, self.context.state
        models = [state.models[each] for each in state.defs.tiles[key].models]
        lives = tuple((each.absence, state.life(each), state.full_life(each)) for each in models)
        unit = (context.look(models[0].id), str(tile_figures(state, key))) if models else ()
        return key, tile_price(state, key), key in dead_tiles(state), lives, unit

    def _active(self) -> str:
        return self.context.lifted_tile or active_tile(self.context.state)

    def _draw_purse(self, ui: Ui, box: Box, leaving: int) -> None:
        context, state = self.context, self.context.state
        purse = state.purses[w.OVERLORD]
        head, rest = box.cut_top(24)
        ui.heading("Book of Skelos", head, 18)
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
        step = min(_TALLEST_TILE, (box.h + 4) / max(1, len(state.river)))
        active = self._active()
        turn = context.offers.between_activations
        for tile in sorted(state.river, key=lambda tile: tile == active):
            place = state.river.index(tile)
            down = ui.ease((self, tile, "place"), place, 0.3) * step
            lift = ui.ease((self, tile, "lift"), tile == active) * _LIFT
            cell = Box(box.x + lift, box.y + down, box.w, step - 4)
            usable = self._offer(ui, cell, tile, place + 1, turn)
            if tile == active or (usable and ui.hot == f"tile:{tile}"):
                ui.shadow(cell, 6, (*ui.theme.accent, 230))
            lit = tile == active, usable
            draw = partial(self._draw_tile, state.defs.tiles[tile], *lit)
            ui.piece(cell, draw, self._identity, lit, self._face(tile))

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
            click, reason = partial(context.choose_among, options, state.name(tile)), None
        tip = partial(context.tooltips.tile, state, tile, note)
        key = str(place) if click and place < 10 else ""
        ui.spot(f"tile:{tile}", box, click, tip=tip, refusal=reason, key=key)
        return click is not None

    def _draw_tile(self, tile: Tile, active: bool, usable: bool, ui: Canvas, box: Box) -> None:
        context, state, theme = self.context, self.context.state, ui.theme
        look, dead = context.looks[tile.id], tile.id in dead_tiles(state)
        fill = theme.sunken if dead else mix(theme.raised, look.colour, 0.2 if usable else 0.04)
        ui.panel(box, fill, theme.edge if dead else look.colour, 2.2 if usable or active else 1.3)
        gem, rest = box.inset(5, 3).cut_left(24, 4)
        game_pieces.gem(ui, gem.centre, 26, "overlord")
        ui.text(str(tile_price(state, tile.id)), gem, 16, None, "heavy", "centre", outline=True)
        face, rest = rest.cut_left(min(44, rest.h), 7)
        if dead:
            ui.picture("pieces/skull", face.centred(face.w), opacity=0.6)
        else:
            emblem = context.look(tile.models[0]).emblem if tile.models else look.emblem
            game_pieces.token(ui, face.centre, face.w / 2 - 1, *look._replace(emblem=emblem))
        rest, has_life = rest.cut_right(3)[1], bool(tile.models) and not dead
        if has_life:
            bar, rest = rest.cut_bottom(7 if rest.h > 44 else 4)
        title, facts = rest.rows(2) if rest.h >= 32 else (rest, None)
        if has_life:
            title = self._draw_life(ui, bar.inset(0, 1 if bar.h > 4 else 0), title, tile)
        ui.text(tile.name, title, 15, theme.faint if dead else None)
        if facts and has_life:
            self._draw_figures(ui, facts, tile)
        elif facts:
            names = [state.defs.event_name(number) for number in tile.events]
            words = names[0] if len(names) == 1 else counted(len(names), "event")
            ui.text("Dead" if dead else words, facts, 13.5, theme.dim, "body")

    def _draw_figures(self, ui: Canvas, box: Box, tile: Tile) -> None:
        move, armor, pool = tile_figures(self.context.state, tile.id)
        for glyph, value in (("move", move), ("guard", armor)):
            icon, box = box.cut_left(15, 3)
            ui.picture(f"skills/{glyph}", icon.centred(15))
            figure, box = box.cut_left(16, 3)
            ui.text(str(value), figure, 14)
        game_pieces.dice(ui, box.centred(box.w, 17), [str(die) for die in pool])

    def _draw_life(self, ui: Canvas, bar: Box, title: Box, tile: Tile) -> Box:
        """A segment for each life, of a leader or of all its minions. Returns the title's room."""
        state, colour = self.context.state, self.context.looks[tile.id].colour
        models = [state.models[key] for key in tile.models]
        life = sum(state.life(model) for model in models if model.absence != w.WAITING)
        most = sum(map(state.full_life, models))
        used = ui.text(f"{life}/{most}", title, 13, ui.theme.dim, align="right")
        if most > 10:
            widgets.progress(ui, bar, life / most, colour)
        else:
            for number, cell in enumerate(bar.columns(most, 2)):
                ui.fill(cell, colour if number < life else ui.theme.sunken)
        return title.cut_right(used, 4)[1]
