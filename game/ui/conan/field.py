"""The board: what lies on it, and what can be done there."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, cast

from game.conan import words as w
from game.conan.orders import Order
from game.conan.parts import Door
from game.conan.rules.wounds import life_of
from game.conan.script.secrets import secret_name
from game.conan.state import Model
from game.conan.telling.threats import Threat, next_reserve
from game.conan.telling.view import hidden_secrets
from game.core.errors import IllegalCommand
from game.core.names import counted, listed
from game.ui.board import Token
from game.ui.conan import phrases
from game.ui.conan.deeds import Deed, rehearsed
from game.ui.conan.forecast import forecast
from game.ui.conan.glossary import EFFECTS, conditions
from game.ui.conan.offers import in_charge, spot_of
from game.ui.kit import WHITE, Action, Behaviour, Box, Colour, Point, Tip, Ui, props, widgets

if TYPE_CHECKING:
    from game.ui.conan.table import ConanTable

MAGIC: Colour = (196, 150, 250)
_SHORTCUT: Colour = (246, 170, 60)


class Field:
    def __init__(self, table: "ConanTable") -> None:
        self.table = table
        self.view = table.board
        self._tips: dict[tuple[Deed, bool], Tip] = {}

    def draw_under(self, ui: Ui) -> None:
        table, view = self.table, self.view
        for area in view.board.areas:
            spot = f"area:{area}"
            click, behaviour = self._behaviour(spot, partial(self._area_tip, area))
            hot = view.area_spot(ui, area, click, **behaviour)
            if deed := table.offers.current(spot):
                hot = hot or ui.hot == f"shortcut:{area}"
                fill = 0.28 if hot else 0.14 if self._price(deed) == "free" else 0.06
                view.highlight(ui, area, self._colour(ui, deed), fill, 2.6 if hot else 1.1)
        for token in view.tokens.values():
            if token.id.startswith(("chest/", "fixture/", "item/")) and token.id not in view.poses:
                # The scenery has furniture of its own, from which these must stand out.
                box = view.token_box(token.id)
                ui.disc(box.centre, box.w * 0.6, (14, 10, 6, 215), ui.theme.accent, 1.4)
        for one, other in table.state.gaps:
            view.border_piece(ui, one, other, "pieces/gap", "wooden-wall")
        for door in table.state.doors:
            self._draw_door(ui, table.state.setup.doors[door])
        if actor := table.offers.actor:
            view.halo(ui, actor.id, (*ui.theme.side(actor.side), 255))
        if (deed := table.offers.current(ui.hot)) and deed.route:
            self._draw_route(ui, deed)

    def draw_over(self, ui: Ui) -> None:
        table = self.table
        self._draw_secrets(ui)
        for spot in table.offers.deeds:
            if spot.startswith("area:"):
                self._draw_price(ui, spot.removeprefix("area:"))
        for token in self.view.tokens.values():
            if model := table.state.models.get(token.id):
                self._draw_model(ui, model)
            else:
                self._draw_marker(ui, token)
        if danger := self._danger(ui):
            self._draw_threats(ui, *danger)

    def draw_hint(self, ui: Ui, commands: Sequence[str]) -> None:
        table, state = self.table, self.table.state
        with suppress(IllegalCommand):
            for command in commands:
                order = cast(Order, table.rules.parse(state, command))
                kind, _, name = (spot_of(state, order) or f"area:{order.area}").partition(":")
                if kind == "area" and name:
                    self.view.highlight(ui, name, ui.theme.accent, 0.2, 3)
                self.view.reticle(ui, order.model, ui.theme.accent)
                self.view.reticle(ui, name, ui.theme.accent)
                if order.verb != "move":
                    break
                state = rehearsed(state, order)

    def draw_notes(self, ui: Ui, board: Box) -> None:
        """The counters and the threats, at the top right."""
        state = self.table.state
        column = board.inset(10).cut_right(216)[0]
        for key, value in state.counters.items():
            box, column = column.cut_top(38, 6)
            spec, name = state.setup.scenario.counters[key], state.setup.counter_name(key)
            ui.panel(box, ui.theme.sunken, shadow=True)
            figure = f"{value} / {spec.max}" if spec.max < 100 else str(value)
            used = ui.text(figure, box.inset(12, 0), 19, ui.theme.accent, "heavy", "right")
            ui.text(name, box.inset(12, 0).cut_right(used, 8)[1], 16)
            rules = [rule.text for rule in state.setup.scenario.rules if rule.text]
            ui.spot(f"counter:{key}", box, tip=Tip(name, "\n".join(rules), width=340))
        if danger := self._danger(ui):
            self._list_threats(ui, column, danger[1])

    def door_place(self, door: str) -> Point:
        one, other = self.table.state.setup.doors[door].areas
        return self.view.crossing(one, other) or self.view.place(one)

    def _behaviour(self, spot: str, tip: Callable[[], Tip]) -> tuple[Action | None, Behaviour]:
        """A click, the wheel and the menu for what is offered there, or else why nothing is."""
        offers = self.table.offers
        if spot not in offers.deeds:
            cancel = self.table.cancel if offers.aim else None
            return None, {"tip": tip, "refusal": offers.refusal(spot), "context": cancel}
        behaviour: Behaviour = {
            "tip": partial(self._preview, spot),
            "context": partial(self._list, spot),
        }
        if offers.deeds[spot][0].order.gems and len(offers.range(spot)) > 1:
            behaviour["wheel"] = partial(offers.dial, spot)
        return partial(self._click, spot), behaviour

    def _click(self, spot: str) -> None:
        if deed := self.table.offers.current(spot):
            self.table.do(deed)

    def _list(self, spot: str) -> None:
        deeds = self.table.offers.deeds.get(spot, [])
        families = [deed.family for deed in deeds]
        ordered = sorted(deeds, key=lambda deed: families.index(deed.family))
        if ordered:
            self.table.app.popup([self.table.option(deed) for deed in ordered])

    def _preview(self, spot: str) -> Tip | None:
        table, offers = self.table, self.table.offers
        deed = offers.current(spot)
        if deed is None:
            return None
        key = (deed, table.showing_threats)
        if key not in self._tips:
            told, dialled = forecast(deed), len(offers.range(spot))
            if table.showing_threats and deed.route and deed.order.model == table.hero:
                told.lines.append(self._menace(table.threats(table.hero, deed.route.ways[-1].area)))
            notes = ["Wheel or + −: gems"] * (dialled > 1)
            notes += ["Right click: other ways"] * (len(offers.deeds[spot]) > dialled)
            self._tips = {key: told.tip(" · ".join(notes))}
        return self._tips[key]

    def _menace(self, threats: list[Threat]) -> str:
        names = [self.table.state.name(threat.model) for threat in threats]
        return f"In reach of {listed(names)}." if names else "Out of every enemy's reach."

    def _area_tip(self, area: str) -> Tip:
        return self.table.glossary.area(self.table.state, area)

    def _colour(self, ui: Ui, deed: Deed) -> Colour:
        if deed.route and not deed.route.harmless:
            return _SHORTCUT
        if deed.route:
            return ui.theme.heroes if deed.state.seat == w.HEROES else (255, 150, 130)
        return MAGIC if deed.order.verb == "cast" else ui.theme.accent

    def _draw_route(self, ui: Ui, deed: Deed) -> None:
        assert deed.route
        model, ways = deed.state.models[deed.order.model], deed.route.ways
        areas = [model.area, *(way.area for way in ways)]
        points = self.view.route(areas, [way.via for way in ways], model.id)
        self.view.path(ui, points, self._colour(ui, deed))

    def _draw_price(self, ui: Ui, area: str) -> None:
        offers = self.table.offers
        deed = offers.current(f"area:{area}")
        if deed is None:
            return
        box = self.view.label(ui, area, self._price(deed), self._colour(ui, deed), 14)
        if shortcut := offers.current(spot := f"shortcut:{area}"):
            below = (box.centre[0], box.centre[1] + box.h + 2)
            box = widgets.pill(ui, below, self._price(shortcut), _SHORTCUT, 13)
            click, behaviour = self._behaviour(spot, Tip)
            ui.spot(spot, box, click, **behaviour)

    def _price(self, deed: Deed) -> str:
        order, route = deed.order, deed.route
        if route:
            price = phrases.price(route.gems(deed.state.models[order.model]))
            return price if route.harmless else f"{phrases.exploits(route)} · {price}"
        if order.verb == "throw":
            return phrases.percent(deed.chance or 0)
        return phrases.price(order.gems) if order.gems else "here"

    def _draw_door(self, ui: Ui, door: Door) -> None:
        state, view, spot = self.table.state, self.view, f"door:{door.id}"
        box = view.border_piece(ui, *door.areas, "pieces/door")
        if door.barricade:
            ui.picture("pieces/splinter", box)
            ui.picture("pieces/splinter", box, turn=90)
        elif door.locked and door.id not in state.unlocked:
            ui.picture("pieces/lock", box.centred(box.w * 0.8))
        if door.life:
            _badge(ui, (box.right - 4, box.bottom - 4), str(life_of(state, door.id)))
        click, behaviour = self._behaviour(spot, partial(self.table.glossary.door, state, door.id))
        actor = self.table.offers.actor
        if not click and actor and actor.area in door.areas and not self.table.aim:
            through = f"area:{door.beyond(actor.area)}"
            if through in self.table.offers.deeds:
                click, behaviour = self._behaviour(through, Tip)
        ui.spot(spot, box, click, **behaviour)

    def _draw_model(self, ui: Ui, model: Model) -> None:
        table, view, spot = self.table, self.view, f"token:{model.id}"
        offers, box = table.offers, view.token_box(model.id)
        for number, key in enumerate(conditions(model)):
            centre = (box.right - 3, box.y + 4 + number * 15)
            ui.disc(centre, 10, ui.theme.sunken, ui.theme.text if key == w.CAUTIOUS else MAGIC, 1.4)
            ui.picture(EFFECTS[key][0], Box.around(centre, 13), cover=True)
        describe = partial(table.glossary.model, table.state, model)
        click, behaviour = self._behaviour(spot, describe)
        if offers.aim and model.id in offers.victims:
            click = partial(table.take_aim, offers.aim._replace(victim=model.id))
            behaviour = {"tip": describe}
            view.reticle(ui, model.id, MAGIC)
        elif deed := offers.current(spot):
            self._mark(ui, spot, deed)
        elif offers.aim and f"area:{model.area}" in offers.deeds:
            click, behaviour = self._behaviour(f"area:{model.area}", describe)
        elif model.sheet.hero and not behaviour.get("refusal"):
            click = partial(table.select, model.id)
        if table.live and not click and not offers.aim and model in in_charge(table.state):
            click = partial(table.select, model.id)
            if model.id != table.actor and not model.attacked:
                ui.disc(box.centre, box.w / 2 + 4, None, ui.theme.accent, 2)
        view.token_spot(ui, model.id, click, **behaviour)

    def _draw_marker(self, ui: Ui, token: Token) -> None:
        table, spot = self.table, f"token:{token.id}"
        kind, *names = token.id.split("/")
        box = self.view.token_box(token.id)
        if kind == "item":
            _small_card(ui, box, names[1])
        copies = {
            "item": table.state.floor.count((token.area, names[-1])),
            "chest": table.state.chests.count(token.area),
        }.get(kind, 1)
        if copies > 1:
            _badge(ui, (box.right, box.bottom), f"×{copies}")
        section = {"item": "Items", "fixture": "Scenario"}.get(kind, "")
        tip = partial(table.glossary.tip, names[-1] if section else kind, section)
        click, behaviour = self._behaviour(spot, tip)
        if deed := table.offers.current(spot):
            self._mark(ui, spot, deed)
        elif f"area:{token.area}" in table.offers.deeds:
            click, behaviour = self._behaviour(f"area:{token.area}", tip)
            behaviour["focusable"] = False
        self.view.token_spot(ui, token.id, click, **behaviour)

    def _mark(self, ui: Ui, spot: str, deed: Deed) -> None:
        """What takes a walk first is marked only when it is pointed at."""
        hot = ui.hot == spot
        if hot or not (deed.route or deed.order.verb == "flee"):
            colour = ui.theme.accent if hot else MAGIC if deed.order.verb == "cast" else WHITE
            self.view.reticle(ui, spot.removeprefix("token:"), colour)

    def _draw_secrets(self, ui: Ui) -> None:
        """Where each may still be; the place itself only for a seat that knows it."""
        table, state = self.table, self.table.state
        hidden = hidden_secrets(state, table.scene.session.viewer or w.HEROES)
        for secret, suspects in state.suspects.items():
            known = None if secret in hidden else state.secrets.get(secret)
            for area in suspects if secret in state.secrets else ():
                xs, ys = zip(*self.view.board.areas[area].outline, strict=True)
                x, y = self.view.to_screen(((min(xs) + max(xs)) / 2, min(ys)))
                name = secret_name(state, secret)
                box = widgets.pill(ui, (x, y + 8), name if area == known else "?", MAGIC, 13)
                words = "Only you know this." if area == known else "It may be here."
                ui.spot(f"suspect:{secret}:{area}", box, tip=Tip(name, words), focusable=False)

    def _danger(self, ui: Ui) -> tuple[Point, list[Threat]] | None:
        """Where the hero is, or would be after the walk pointed at, and the threats there."""
        table, view = self.table, self.view
        hero, deed = table.state.models[table.hero], table.offers.current(ui.hot)
        if not (table.showing_threats and hero.area) or table.stage.playing:
            return None
        area, place = hero.area, view.place(hero.id)
        if deed and deed.route and deed.order.model == hero.id:
            area = deed.route.ways[-1].area
            place = view.seating.free_point(area)
        return place, table.threats(hero.id, area)

    def _draw_threats(self, ui: Ui, place: Point, threats: list[Threat]) -> None:
        view = self.view
        for threat in threats:
            ui.hairline(view.token_box(threat.model).centre, view.to_screen(place), ui.theme.bad)
        for threat in threats:
            view.reticle(ui, threat.model, ui.theme.bad)
            box = view.token_box(threat.model)
            label = counted(threat.gems, "gem") + " · twice" * threat.twice
            widgets.pill(ui, (box.centre[0], box.y - 14), label, ui.theme.bad, 13)

    def _list_threats(self, ui: Ui, column: Box, threats: list[Threat]) -> None:
        table, shown = self.table, threats[:8]
        box, _ = column.cut_top(88 + 26 * len(shown))
        ui.panel(box, ui.theme.sunken, ui.theme.bad, shadow=True)
        head, rest = box.inset(12, 8).cut_top(26)
        ui.heading(f"Threats to {table.state.name(table.hero).split()[0]}", head, 16, ui.theme.bad)
        line, rest = rest.cut_top(22)
        reserve = counted(next_reserve(table.state), "gem")
        ui.text(f"The Overlord will have {reserve}", line, 14, ui.theme.dim, "body")
        line, rest = rest.cut_top(24)
        legend = "Price, and wounds unguarded:" if threats else "Nobody can reach and hit."
        ui.text(legend, line, 14, ui.theme.dim if threats else ui.theme.good, "body")
        for threat in shown:
            line, rest = rest.cut_top(26)
            icon, line = line.cut_left(22, 6)
            props.token(ui, icon.centre, 11, *table.looks[threat.model])
            used = ui.text(f"{threat.gems} · {threat.wounds:.1f}", line, 14, align="right")
            ui.text(table.state.name(threat.model), line.cut_right(used, 6)[1], 14, face="body")
        rule = "Each model is weighed by itself. Reinforcements are not counted."
        ui.spot("threat-list", box, tip=replace(table.glossary.tip("river"), note=rule))


def _small_card(ui: Ui, box: Box, item: str) -> None:
    ui.rounded(box.inset(-2), ui.theme.paper, ui.theme.ink, 4)
    if not ui.picture(f"cards/{item}", box.inset(1), cover=True):
        ui.picture("cards/unknown", box.inset(1), cover=True)


def _badge(ui: Ui, centre: Point, text: str) -> None:
    ui.disc(centre, 10, ui.theme.sunken, ui.theme.accent, 1.2)
    ui.text(text, Box.around(centre, 20), 13, align="centre")
