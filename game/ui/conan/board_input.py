"""The board: what lies on it, and what can be done there."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.conan import constants as w
from game.conan.commands import ACCEPT
from game.conan.definitions import Door
from game.conan.queries.decision import (
    LootChoice,
    RerollChoice,
    active_models,
    decision,
    under_attack,
)
from game.conan.queries.sheet_facts import conditions, target, tile_price
from game.conan.state import Model
from game.conan.text import labels
from game.conan.view import hidden_secrets
from game.ui.board import Token
from game.ui.conan.cards import draw_badge, draw_face
from game.ui.conan.context import ConanContext
from game.ui.conan.forecast import forecast
from game.ui.conan.offer_marks import MAGIC, colour_of, draw_tag, emphasis
from game.ui.conan.offers import Offer, Offers
from game.ui.conan.terrain import draw_terrain
from game.ui.kit import (
    WHITE,
    Action,
    Behaviour,
    Box,
    Tip,
    Ui,
    clamp,
)
from game.ui.kit.hot_spots import Spot

_MOST_BADGES = 3


class BoardInput:
    def __init__(self, context: ConanContext) -> None:
        self.context = context
        self.view = context.board
        self.offers = Offers(context.previews, ())
        """As of the frame being drawn."""
        self._still = True
        self._area_spots: dict[str, Spot] = {}
        self._prices: list[Box] = []
        self._previewed: tuple[Offer, Tip, str] | None = None

    def draw_ground(self, ui: Ui) -> None:
        """The areas' tints, and what lies under the tokens."""
        context, view = self.context, self.view
        self.offers = offers = context.offers
        self._still = not context.animator.playing
        state = context.state
        terrain = state.marks, state.gaps, state.rebuilt, state.doors
        view.coat(ui, partial(draw_terrain, ui, view, state), terrain)
        if context.live:
            self._draw_areas(ui)
        else:
            view.strip(ui, 1)
            if self._still and not context.scene.busy:
                self._register_areas(ui)
        offer = offers.current(ui.hot)
        if offer and (area := offer.route.ways[-1].area if offer.route else view.hot_area(ui)):
            view.highlight(ui, area, colour_of(ui, offer), 0.18, 2.6)
        for token in view.tokens.values():
            if token.id.startswith(("chest/", "fixture/")) and token.id not in view.poses:
                # The scenery has furniture of its own, from which these must stand out.
                box = view.token_box(token.id)
                ui.disc(box.centre, box.w * 0.6, (14, 10, 6, 215), ui.theme.accent, 1.4)
        for one, other in context.state.gaps:
            box = view.border_box(one, other, "wooden-wall")
            ui.spot(f"gap:{one}:{other}", box, tip=partial(context.tooltips.tip, "gap", "Terrain"))
        for one, other, kind in context.state.rebuilt:
            self._draw_border(ui, one, other, kind)
        for door in context.state.doors:
            self._draw_door(ui, context.state.defs.doors[door])
        if actor := offers.actor:
            view.halo(ui, actor.id, (*ui.theme.side(actor.side), 255))

    def draw_offers(self, ui: Ui) -> None:
        """The walk that is pointed at, and the rings of targets."""
        offers, view = self.offers, self.view
        if (offer := offers.current(ui.hot)) and offer.route:
            self._draw_route(ui, offer)
        if self.context.live and (victim := under_attack(self.context.state)):
            view.reticle(ui, victim, ui.theme.bad)
        for spot in offers.by_spot:
            kind, _, name = spot.partition(":")
            if name in view.tokens and kind == "token":
                self._mark(ui, name, offers.by_spot[spot])

    def draw_tokens(self, ui: Ui) -> None:
        context = self.context
        for token in self.view.tokens.values():
            if model := context.state.models.get(token.id):
                self._draw_model(ui, model)
            elif token.id.startswith("suspect/"):
                self._draw_suspect(ui, token, token.id.split("/")[1])
            else:
                self._draw_marker(ui, token)
        kind, _, name = (ui.hot or "").partition(":")
        if kind == "token" and name in self.view.tokens:
            self._draw_headline(ui, self.view.tokens[name])
        if kind == "tile" and self._still:
            for key in context.state.defs.tiles[name].models:
                self.view.reticle(ui, key)

    def _draw_headline(self, ui: Ui, token: Token) -> None:
        """The gist of the preview in the dock, where the eye is."""
        words, colour = "", ui.theme.accent
        if self._preview(f"token:{token.id}") and self._previewed:
            words = self._previewed[2]
        elif self._awaits_roll(token.id):
            words = "Click to keep the roll"
        elif self.offers.shortfall(token.id, token.area):
            words, colour = "Only walks there", ui.theme.bad
        if words:
            box = self.view.token_box(token.id)
            self.view.tag(ui, (box.centre[0], box.y - 22), words, colour, 16)

    def _draw_areas(self, ui: Ui) -> None:
        """Their tints, prices and spots are dear, so they are kept while the offers are."""
        view = self.view

        def paint(ui: Ui) -> None:
            self._register_areas(ui)
            areas = [area for area in view.board.areas if f"area:{area}" in self.offers.by_spot]
            for area in areas:
                if offer := self.offers.current(f"area:{area}"):
                    view.highlight(ui, area, colour_of(ui, offer), *emphasis(offer))
            for area in areas:
                self._draw_price(ui, area)

        def record() -> None:
            self._area_spots = ui.record(paint)
            self._prices = view.tags.placed.copy()

        if not view.coat(ui, record, self.offers, self.context.revision, layer=1):
            view.tags.placed += self._prices
        ui.spots.update(self._area_spots)

    def _register_areas(self, ui: Ui) -> None:
        for area in self.view.board.areas:
            click, behaviour = self._behaviour(f"area:{area}", partial(self._area_tip, area))
            self.view.area_spot(ui, area, click, **behaviour)

    def _behaviour(self, spot: str, tip: Callable[[], Tip]) -> tuple[Action | None, Behaviour]:
        """A click, the wheel and the menu for what is offered there, or else why nothing is."""
        offers = self.offers
        if spot not in offers.by_spot:
            cancel = partial(self.context.take_aim, None) if offers.aim else None
            return None, {"tip": tip, "refusal": offers.refusal(spot), "context": cancel}
        is_in_dock = isinstance(decision(self.context.state), LootChoice)
        behaviour: Behaviour = {
            "tip": None if is_in_dock else partial(self._preview, spot),
            "context": partial(self._list, spot),
        }
        if any(offer.command.gems > 1 for offer in offers.by_spot[spot]):
            behaviour["wheel"] = partial(offers.change_gems, spot)
        return partial(self._click, spot), behaviour

    def _click(self, spot: str) -> None:
        if offer := self.offers.current(spot):
            self.context.take(offer)

    def _list(self, spot: str) -> None:
        ranked = self.offers.ranked(spot)
        families = [offer.family for offer in ranked]
        ordered = sorted(ranked, key=lambda offer: families.index(offer.family))
        if ordered:
            options = [self.context.option(offer) for offer in ordered]
            self.context.choose_among(options, "Every way")

    def _preview(self, spot: str) -> Tip | None:
        offers = self.offers
        offer = offers.current(spot)
        if offer is None:
            return None
        if self._previewed is None or self._previewed[0] is not offer:
            amounts = len(offers.gem_options(spot))
            notes = ["Wheel or + −: gems"] if amounts > 1 else []
            if len(offers.by_spot[spot]) > amounts:
                notes.append("Right click: other ways")
            told = forecast(offer)
            self._previewed = (offer, told.tip(" · ".join(notes)), told.gist(offer.command.gems))
        return self._previewed[1]

    def _area_tip(self, area: str) -> Tip:
        tip = self.context.tooltips.area(self.context.state, area)
        # In full, it would hide the sight lines that the pointer is there to show.
        return Tip(tip.title) if "sight" in self.context.scene.overlays.shown else tip

    def _draw_route(self, ui: Ui, offer: Offer) -> None:
        assert offer.route
        model, ways = offer.state.models[offer.command.model], offer.route.ways
        areas = [model.area, *(way.area for way in ways)]
        points = self.view.route(areas, [way.via for way in ways], model.id)
        self.view.path(ui, points, colour_of(ui, offer))

    def _draw_price(self, ui: Ui, area: str) -> None:
        offers, view = self.offers, self.view
        x, y = view.to_screen(view.token_layout.free_point(area))
        offer = offers.current(f"area:{area}")
        if offer and (not offer.route or offer.walk_price or offer.risky):
            draw_tag(ui, view, (x, y), offer)
        if shortcut := offers.current(spot := f"shortcut:{area}"):
            click, behaviour = self._behaviour(spot, Tip)
            ui.spot(spot, draw_tag(ui, view, (x, y), shortcut), click, **behaviour)

    def _draw_border(self, ui: Ui, one: str, other: str, kind: str) -> None:
        """One that a rule has changed, so that the painted board no longer tells the truth."""
        view = self.view
        box = view.border_box(one, other)
        if kind != "open":
            view.tag(ui, box.centre, kind.replace("-", " "), ui.theme.accent, 12)
        ui.spot(
            f"border:{one}:{other}", box, tip=partial(self.context.tooltips.tip, kind, "Terrain")
        )

    def _draw_door(self, ui: Ui, door: Door) -> None:
        state, view, spot = self.context.state, self.view, f"door:{door.id}"
        box = view.border_box(*door.areas)
        life = target(state, door.id).life
        if door.barricade:
            view.tag(ui, box.centre, f"barricade {life}", ui.theme.accent, 12)
        elif (door.locked or door.id in state.locked) and door.id not in state.unlocked:
            ui.picture("pieces/lock", box.centred(box.w * 0.8))
        if life and not door.barricade:
            draw_badge(ui, (box.right - 4, box.bottom - 4), str(life))
        click, behaviour = self._behaviour(
            spot, partial(self.context.tooltips.door, state, door.id)
        )
        actor = self.offers.actor
        if not click and actor and actor.area in door.areas and not self.context.aim:
            through = f"area:{door.beyond(actor.area)}"
            if through in self.offers.by_spot:
                click, behaviour = self._behaviour(through, Tip)
        ui.spot(spot, box, click, **behaviour)

    def _draw_model(self, ui: Ui, model: Model) -> None:
        context, view, spot = self.context, self.view, f"token:{model.id}"
        offers, box = self.offers, view.token_box(model.id)
        for number, condition in enumerate(conditions(context.state, model)):
            size = min(10, round(box.w / 4))
            centre = (box.right - size / 3, box.y + size * (0.4 + 1.5 * number))
            ui.disc(
                centre,
                size,
                ui.theme.sunken,
                ui.theme.text if condition.id == w.CAUTIOUS else MAGIC,
                1.4,
            )
            ui.picture(condition.glyph, Box.around(centre, size * 1.3), cover=True)
        self._draw_prizes(ui, box, model)
        if not self._still:
            return
        describe = partial(context.tooltips.model, context.state, model)
        click, behaviour = self._behaviour(spot, describe)
        if answer := self._answer_on(model):
            click, behaviour = answer
        elif offers.aim and model.id in offers.victims:
            click = partial(context.take_aim, offers.aim._replace(victim=model.id))
            behaviour = {"tip": describe}
            view.reticle(ui, model.id, MAGIC)
        elif not click and offers.aim and f"area:{model.area}" in offers.by_spot:
            click, behaviour = self._behaviour(f"area:{model.area}", describe)
        elif not click and model.sheet.hero and not behaviour.get("refusal"):
            click = partial(context.select, model.id)
        if context.live and not click and not offers.aim and model in active_models(context.state):
            click = partial(context.select, model.id)
            if model.id != context.actor and not model.attacked:
                ui.disc(box.centre, box.w / 2 + 4, None, ui.theme.accent, 2)
        view.token_spot(ui, model.id, click, **behaviour)

    def _draw_prizes(self, ui: Ui, token: Box, model: Model) -> None:
        """A badge for each thing that it carries on which victory hangs."""
        items = self.context.state.defs.items
        held = [items[key].base for key in model.carries if items[key].base in self.context.prizes]
        size = clamp(round(token.w * 0.42), 14, 26)
        for number, item in enumerate(held[:_MOST_BADGES]):
            box = Box.around(
                (token.x + size * 0.35, token.bottom - size * (0.4 + 0.6 * number)), size
            )
            ui.glow(box.centre, size, (*ui.theme.accent, 200))
            ui.picture(f"cards/{item}", box, cover=True)
            ui.rounded(box.inset(-1), None, ui.theme.accent, 4, 1.8)

    def _answer_on(self, model: Model) -> tuple[Action, Behaviour] | None:
        """What saves a trip to a panel: playing a model's tile, or letting a blow at it stand."""
        context, state = self.context, self.context.state
        for activation in self.offers.of("activate"):
            if (tile := state.river[activation.number - 1]) in model.sheet.tiles:
                note = f"Click to play its tile, for {labels.price(tile_price(state, tile))}."
                describe = partial(context.tooltips.model, state, model, note)
                return partial(context.activate, model.id, activation), {"tip": describe}
        if self._awaits_roll(model.id):
            return partial(context.play, ACCEPT), {"tip": None}
        return None

    def _awaits_roll(self, target: str) -> bool:
        asked = decision(self.context.state)
        is_attack = isinstance(asked, RerollChoice) and asked.purpose == "attack"
        return self.context.live and is_attack and under_attack(self.context.state) == target

    def _draw_marker(self, ui: Ui, token: Token) -> None:
        context = self.context
        kind, *names = token.id.split("/")
        box = self.view.token_box(token.id)
        if kind == "item":
            draw_face(ui, box.centred(box.w * 0.8), context.state.defs.items[names[1]].base)
        copies = {
            "item": context.state.floor.count((token.area, names[-1])),
            "chest": context.state.chests.count(token.area),
        }.get(kind, 1)
        if copies > 1:
            draw_badge(ui, (box.right, box.bottom), f"×{copies}")
        section = {"fixture": "Scenario", "mark": "Marks"}.get(kind, "")
        tip = partial(context.tooltips.tip, names[-1] if section else kind, section)
        if kind == "item":
            tip = partial(context.tooltips.item, context.state, names[1])
        self._marker_spot(ui, token, tip)

    def _marker_spot(self, ui: Ui, token: Token, tip: Callable[[], Tip]) -> None:
        """With nothing of its own to offer, a marker stands for its area."""
        if not self._still:
            return
        spot = f"token:{token.id}"
        click, behaviour = self._behaviour(spot, tip)
        if not click and f"area:{token.area}" in self.offers.by_spot:
            click, behaviour = self._behaviour(f"area:{token.area}", tip)
            behaviour["focusable"] = False
            behaviour["tip"] = partial(self._walk_only, token)
        self.view.token_spot(ui, token.id, click, **behaviour)

    def _walk_only(self, token: Token) -> Tip | None:
        tip = self._preview(f"area:{token.area}")
        if tip and (reason := self.offers.shortfall(token.id, token.area)):
            return replace(
                tip, text=f"{tip.text}\nThis only walks there. As for using it, {reason}."
            )
        return tip

    def _mark(self, ui: Ui, name: str, offers: list[Offer]) -> None:
        """Ring a target; one that takes a walk first, only when it is pointed at."""
        view, hot = self.view, ui.hot == f"token:{name}"
        offer = min(offers, key=lambda offer: (offer.throws_weapon, bool(offer.route)))
        if not hot and (offer.route or offer.command.verb == "flee"):
            return
        colour = ui.theme.accent if hot else MAGIC if offer.command.verb == "cast" else WHITE
        box = view.token_box(name)
        if (
            view.token_layout.places[name].radius
            < view.token_layout.radius * view.tokens[name].size * 0.9
        ):
            # A crowd leaves no room for dashes.
            ui.disc(box.centre, box.w / 2 + 3, None, colour, 2.5)
        else:
            view.reticle(ui, name, colour)

    def _draw_suspect(self, ui: Ui, token: Token, secret: str) -> None:
        """A place where a secret may be. Only a seat that knows is shown which it is."""
        state, viewer = self.context.state, self.context.session.viewer or w.HEROES
        known = (
            secret not in hidden_secrets(state, viewer) and state.secrets.get(secret) == token.area
        )
        box = self.view.token_box(token.id)
        ui.disc(box.centre, box.w * 0.58, MAGIC if known else ui.theme.sunken, MAGIC, 1.4)
        ink = ui.theme.ink if known else MAGIC
        ui.text("!" if known else "?", box, box.h * 0.8, ink, "heavy", "centre")
        words = "It is here, as only you know." if known else "It may be here."
        self._marker_spot(ui, token, partial(Tip, labels.secret_name(state, secret), words))
