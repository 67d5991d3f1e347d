"""The board with its pieces, which are selected, dragged about, and dropped from the palette."""

import math
from functools import partial
from itertools import pairwise

from game.core.board import Board, Pair, Passage
from game.editor.adapter import Piece, Supply, Target
from game.editor.problems import Remark
from game.ui.board import BoardView, Pose
from game.ui.dialogs import Option
from game.ui.editor.context import Context, Shown
from game.ui.editor.pictures import draw_picture, token_of
from game.ui.kit import WHITE, Behaviour, Box, Point, Tip, Ui, between, clamp, widgets


class BoardPanel:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.armed: Supply | Piece | None = None
        """What the next click on an area puts there."""
        self._carried: Supply | Piece | None = None
        self._arranged: tuple[Shown, BoardView] | None = None

    def draw(self, ui: Ui, box: Box, view: BoardView) -> None:
        context, shown = self.context, self.context.shown
        if self._arranged != (shown, view):
            self._arranged, self.armed = (shown, view), None
            standing = [piece for piece in shown.pieces.values() if len(piece.areas) == 1]
            view.set_tokens(token_of(piece, shown.looks[piece.band]) for piece in standing)
        if not ui.held:
            self._carried = None
            view.poses.clear()
        view.draw(ui, box)
        with ui.clipped(box):
            for area in view.board.areas:
                if self.armed:
                    view.area_spot(ui, area, partial(self._click, view, area), tip=None)
                else:
                    view.area_spot(ui, area, partial(context.select, None), focusable=False)
            for area in context.pointed:
                view.highlight(ui, area, ui.theme.accent, 0.22, 3)
            self._draw_target(ui, view)
            selected = context.piece
            for piece in shown.pieces.values():
                if selected and piece.entry == selected.entry:
                    view.halo(ui, piece.id, (*ui.theme.accent, 230))
                if (token := view.tokens.get(piece.id)) and token.picture:
                    seat = view.token_box(piece.id)
                    ui.disc(seat.centre, seat.w * 0.56, (12, 10, 8, 190), ui.theme.edge)
                if len(piece.areas) == 2:
                    self._draw_door(ui, view, piece, piece is selected)
            view.draw_tokens(ui)
            for name in view.tokens:
                self._draw_marks(ui, view, shown.pieces[name], shown.pieces[name] is selected)
            self._draw_prompt(ui, view)

    def draw_carried(self, ui: Ui) -> None:
        """Over every panel."""
        thing, view = self._carried, self.context.view
        if thing and view and not (thing.id in view.tokens and view.box.holds(ui.pointer)):
            ui.glow(ui.pointer, 44, (0, 0, 0, 200))
            draw_picture(ui, Box.around(ui.pointer, 54), thing.picture)
            if isinstance(thing, Piece) and not view.box.holds(ui.pointer):
                widgets.pill(ui, (ui.pointer[0], ui.pointer[1] + 46), "Remove", ui.theme.bad)

    def carry(self, thing: Supply | Piece, point: Point, _: Point) -> None:
        self._carried, self.armed = thing, None
        if (view := self.context.view) and thing.id in view.tokens:
            view.poses[thing.id] = Pose(view.to_board(point), lift=0.3)

    def drop(self, thing: Supply | Piece, point: Point) -> None:
        view = self.context.view
        if view and view.box.holds(point):
            if area := view.area_at(point):
                self._put(thing, self._target(view, area, point))
        elif isinstance(thing, Piece):
            self.context.remove(thing)

    def arm(self, thing: Supply | Piece) -> None:
        self.armed = None if self.armed == thing else thing

    def _click(self, view: BoardView, area: str, under: Piece | None = None) -> None:
        ui, thing, self.armed = self.context.app.ui, self.armed, None
        point = view.to_screen(view.place(area)) if ui.by_keyboard else ui.pointer
        target = self._target(view, area, point)._replace(under=under)
        if thing and ui.by_keyboard and _is_on_border(thing):
            names = self.context.form.names
            options = [
                Option(
                    other, names.place_name(other), partial(self._put, thing, Target(area, other))
                )
                for other in view.board.areas[area].borders
            ]
            self.context.app.popup(options, "On the border with")
        elif thing:
            self._put(thing, target)

    def _put(self, thing: Supply | Piece, target: Target) -> None:
        context = self.context
        if isinstance(thing, Supply):
            context.place(partial(thing.put, target))
        elif _is_on_border(thing) and not target.beside:
            context.app.refuse("this area touches no other")
        else:
            areas = [target.area, target.beside] if _is_on_border(thing) else [target.area]
            if sorted(areas) != sorted(thing.areas):
                value = areas if _is_on_border(thing) else target.area
                context.attempt(partial(context.form.set, thing.place or thing.path, value))
            context.select(thing.path)

    def _target(self, view: BoardView, area: str, point: Point) -> Target:
        context = self.context
        names = (name for name in view.tokens if name not in view.poses)
        under = next((name for name in names if view.token_box(name).holds(point)), "")
        border = _nearest_border(view.board, area, view.to_board(point))
        beside = next(end for end in border[0] if end != area) if border else ""
        return Target(area, beside, context.shown.pieces.get(under), context.piece)

    def _draw_target(self, ui: Ui, view: BoardView) -> None:
        thing = self._carried or self.armed
        pointed = view.area_at(ui.pointer) if view.box.holds(ui.pointer) else None
        area = view.hot_area(ui) if ui.by_keyboard else pointed
        if not (thing and area):
            return
        border = _nearest_border(view.board, area, view.to_board(ui.pointer))
        if _is_on_border(thing) and border and not ui.by_keyboard:
            ui.line([view.to_screen(point) for point in border[1].line], ui.theme.accent, 7)
        else:
            view.highlight(ui, area, ui.theme.accent, 0.18, 3)
            if isinstance(thing, Supply) and (under := self._target(view, area, ui.pointer).under):
                view.reticle(ui, under.id, ui.theme.accent)

    def _behaviour(self, piece: Piece) -> Behaviour:
        def tip() -> Tip:
            said = "\n".join(each.text for each in self._remarks(piece))
            return Tip(piece.name, said, "Drag to move it; right-click for more")

        return {
            "tip": tip,
            "context": partial(self._offer, piece),
            "drag": partial(self.carry, piece),
            "drop": partial(self.drop, piece),
        }

    def _remarks(self, piece: Piece) -> list[Remark]:
        """Its own, and those on its entry but for what is another model's."""
        context = self.context
        if not (found := [*context.remarks_on(piece.path), *context.remarks_on(piece.entry)]):
            return []
        others = {each.path for each in context.shown.pieces.values() if each is not piece}
        return [each for each in dict.fromkeys(found) if each.path not in others]

    def _draw_marks(self, ui: Ui, view: BoardView, piece: Piece, is_selected: bool) -> None:
        context, box = self.context, view.token_box(piece.id)
        if self.armed:
            click = partial(self._click, view, piece.areas[0], piece)
        else:
            click = partial(context.select, piece.path)
        if piece.picture.startswith("cards/"):
            draw_picture(ui, box.inset(box.w * 0.14), piece.picture)
        is_hot = view.token_spot(ui, piece.id, click, **self._behaviour(piece))
        if is_hot or is_selected:
            view.reticle(ui, piece.id, WHITE if is_selected else ui.theme.accent)
        self._draw_alarm(ui, piece, box)

    def _draw_door(self, ui: Ui, view: BoardView, piece: Piece, is_selected: bool) -> None:
        one, other = piece.areas
        if one in view.board.areas and other in view.board.areas[one].borders:
            box = view.border_piece(ui, one, other, piece.picture)
            select = partial(self.context.select, piece.path)
            if ui.spot(f"token:{piece.id}", box, select, **self._behaviour(piece)) or is_selected:
                ui.disc(
                    box.centre, box.w * 0.85, None, WHITE if is_selected else ui.theme.accent, 2.4
                )
            self._draw_alarm(ui, piece, box)

    def _draw_alarm(self, ui: Ui, piece: Piece, box: Box) -> None:
        if said := self._remarks(piece):
            corner = (box.right - 3, box.y + 3)
            colour = ui.theme.bad if said[0].is_error else ui.theme.accent
            ui.disc(corner, 10, colour, ui.theme.ink, 1.6)
            ui.text("!", Box.around(corner, 20), 16, ui.theme.ink, align="centre")

    def _draw_prompt(self, ui: Ui, view: BoardView) -> None:
        draft, top = self.context.draft, (view.box.centre[0], view.box.y + 28)
        if self.armed:
            where = "near a border" if _is_on_border(self.armed) else "an area"
            widgets.pill(ui, top, f"Click {where} to place {self.armed.name}", ui.theme.accent, 18)
        elif draft.layout.name != draft.layouts[0].name:
            words = f"Changes are for the layout “{draft.layout.title:.40}” alone"
            widgets.pill(ui, (top[0], view.box.bottom - 28), words, ui.theme.heroes, 17)

    def _offer(self, piece: Piece) -> None:
        context = self.context
        context.select(piece.path)
        options = [
            Option("move", "Move to…", partial(self.arm, piece)),
            *(Option(it.name, it.label, partial(context.place, it.act)) for it in piece.actions),
            Option("remove", "Remove", partial(context.remove, piece), "Delete"),
        ]
        context.app.popup(options, piece.name)


def _is_on_border(thing: Supply | Piece) -> bool:
    return thing.on_border if isinstance(thing, Supply) else len(thing.areas) == 2


def _nearest_border(board: Board, area: str, point: Point) -> tuple[Pair, Passage] | None:
    def distance(passage: Passage) -> float:
        return min(_distance(point, *ends) for ends in pairwise(passage.line))

    own = [
        (ends, it)
        for ends, kinds in board.passages.items()
        if area in ends
        for it in kinds.values()
    ]
    return min(own, key=lambda border: distance(border[1]), default=None)


def _distance(point: Point, start: Point, end: Point) -> float:
    (x, y), (across, down) = start, (end[0] - start[0], end[1] - start[1])
    along = ((point[0] - x) * across + (point[1] - y) * down) / (across**2 + down**2 or 1)
    return math.dist(point, between(start, end, clamp(along, 0, 1)))
