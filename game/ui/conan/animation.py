"""Animation and sound for each event. Each nudges the shown state, so panels keep in step."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise
from random import Random

from game.conan import constants as w
from game.conan import events as e
from game.conan.text.log import narrate
from game.core import events as core
from game.core.board import pair
from game.engine.records import without
from game.ui.conan.cards import gem_kind
from game.ui.conan.context import ConanContext
from game.ui.conan.offer_marks import MAGIC
from game.ui.conan.pieces import (
    fixture_token,
    item_token,
    mark_token,
    marker,
    model_token,
    token_of,
)
from game.ui.conan.sums import Sums
from game.ui.conan.terrain import door_place
from game.ui.kit import WHITE, Box, Colour, Point, Ui, between, game_pieces
from game.ui.play import Animation, Clip

_DUST: Colour = (170, 146, 110)
_FIRE: Colour = (255, 170, 70)
_BOLT: Colour = (150, 190, 255)
_MOST_GEMS = 7


class EventAnimations:
    def __init__(self, context: ConanContext, anchors: Mapping[tuple[str, str], Point]) -> None:
        self.anchors = anchors
        """Where each purse's zones are on the screen, for gems to fly between."""
        self.context = context
        self.animator = context.animator
        self.view = context.board
        self.sums = Sums(context)

    def of(self, event: core.Event, usual: Animation) -> Animation:
        """``usual`` is how any game shows the event."""
        self.sums.note(event)
        yield from self._gems(event)
        yield from self._river(event)
        yield from self._things(event)
        yield from self._scenery(event)
        yield from self._models(event, usual)

    def _models(self, event: core.Event, usual: Animation) -> Animation:
        context, animator, view = self.context, self.animator, self.view
        state, theme = context.state, context.scene.theme
        match event:
            case core.Moved(model=model, area=area, via="teleport") if model in view.tokens:
                token = view.tokens[model]
                animator.burst(view.place(model), MAGIC)
                yield from animator.vanish(model)
                yield from animator.appear(replace(token, area=area))
                animator.burst(view.place(model), MAGIC)
                state.place(state.models[model], area)
            case core.Moved(model=model, area=area, via=via):
                yield from usual
                state.place(state.models[model], area)
                if via == "parapet":
                    animator.burst(view.place(model), _DUST, "smoke", 8)
            case core.Appeared(model=key, area=area):
                arrival = state.models[key]
                arrival.damage = 0
                state.place(arrival, area)
                animator.sound("step")
                yield from animator.appear(model_token(state, arrival, context.looks[key]))
            case core.Attacked():
                yield from self._attack(event)
            case e.AreaAttacked(area=area, means=means):
                animator.sound("wall")
                if means in state.defs.spells:
                    yield Clip(0.6, draw=lambda ui, t: self._storm(ui, area, t))
                else:
                    animator.burst(view.place(area), _FIRE, number=26)
                    animator.burst(view.place(area), _DUST, "smoke", 10)
                    yield Clip(0.5, draw=lambda ui, t: self._flash(ui, area, t))
            case e.Cast(model=model, spell=spell, target=target, area=area):
                context.tray.rolls.clear()
                animator.sound("spell")
                animator.burst(view.place(model), MAGIC, "glow", 8)
                yield from self._flourish(view.place(model), spell)
                if target != model:
                    end = view.place(target or area)
                    yield from animator.missile(view.place(model), end, "pieces/glow", MAGIC)
                    animator.burst(end, MAGIC)
            case e.Sacrificed(model=model, friend=friend):
                self._say(model, "Takes the blow", theme.accent)
                yield from animator.lunge(model, view.place(friend))
            case e.Defended(target=target, power=power, defence=defence) if defence >= power:
                animator.sound("block")
                animator.burst(self._place(target), theme.text, number=7)
                animator.float_text(
                    self._place(target), "Blocked" if power else "Miss", theme.text, 22
                )
                yield 0.4
            case e.Affected(model=model, effect=effect):
                kind = state.defs.statuses.get(effect)
                self._say(model, kind.name if kind else effect.capitalize(), MAGIC)
                yield 0.45
            case e.Led(model=model, ally=ally):
                self._say(ally, "Forward!", theme.heroes)
                yield 0.25
            case e.Ordered(side=side, models=models):
                for model in models:
                    self._say(model, "Commanded", theme.side(side))
                yield 0.45
            case e.ChangedSide(model=model, side=side):
                self._say(model, "Changes sides", theme.side(side))
                yield 0.6
            case e.Became(model=model, kind=kind):
                animator.sound("spell")
                animator.burst(view.place(model), MAGIC)
                self._say(model, state.defs.kind_name(kind), MAGIC)
                yield 0.6
            case e.Fled(model=model):
                animator.sound("leap")
                self._say(model, "Fled", theme.good)
                yield from animator.vanish(model)
            case e.Withdrew(model=model):
                yield from animator.vanish(model)
                state.place(state.models[model], "")
                state.models[model].absence = w.WAITING
            case e.Deserted(model=model):
                self._say(model, "Leaves", theme.bad)
                yield from animator.vanish(model)
            case core.Died(model=model):
                state.place(state.models[model], "")
                state.models[model].absence = w.DEAD
                yield from usual
            case _:
                yield from usual

    def _attack(self, event: core.Attacked) -> Animation:
        animator, state = self.animator, self.context.state
        start, end = self.view.place(event.model), self._place(event.target)
        self.context.tray.rolls.clear()
        if event.target in state.defs.heroes and state.side == w.OVERLORD:
            self.context.view(event.target)
        weapon = state.defs.items.get(event.means or "")
        if event.kind == w.MELEE:
            animator.sound("swing")
            yield from animator.lunge(event.model, end)
            animator.effect(0.3, lambda ui, t: self._slash(ui, end, t))
        elif event.kind == w.WEB:
            yield from animator.missile(start, end, "pieces/glow", self.context.scene.theme.text)
            animator.burst(end, self.context.scene.theme.text)
        elif event.kind == w.RANGED and not (weapon and weapon.thrown):
            animator.sound("arrow")
            yield from animator.missile(start, end)

    def _gems(self, event: core.Event) -> Animation:
        context, purses = self.context, self.context.state.purses
        match event:
            case e.Paid(whose=whose, space=space, gems=gems):
                if whose != w.OVERLORD:
                    context.view(whose)
                goal = space if (whose, space) in self.anchors else "spent"
                purses[whose].spend(space, gems)
                yield from self._fly(whose, "reserve", goal, gems)
            case e.Tired(whose=whose, gems=gems):
                purses[whose].tire(gems)
                yield from self._fly(whose, "reserve", "fatigue", gems)
            case e.Recovered(whose=whose, gems=gems) | e.StanceTaken(model=whose, recovered=gems):
                purses[whose].recover(gems)
                yield from self._fly(whose, "fatigue", "reserve", gems)
            case e.Healed(model=model, wounds=wounds, fatigue=fatigue):
                self.animator.sound("heal")
                self.animator.burst(self.view.place(model), context.scene.theme.good, "glow", 8)
                self._say(model, f"+{wounds + fatigue}", context.scene.theme.good)
                yield from self._fly(model, "wound", "reserve", wounds)
                yield from self._fly(model, "fatigue", "reserve", fatigue)
                yield 0.3
            case core.Damaged(model=model, amount=amount) if model in context.state.defs.heroes:
                context.view(model)
                purses[model].wound += purses[model].take(amount)
                yield from self._fly(model, "fatigue", "wound", amount, "wound")
            case core.Damaged(model=model, amount=amount):
                context.state.models[model].damage += amount
            case e.GemBound(model=model):
                purses[model].bound += purses[model].take(1)
                self._say(model, "A gem is bound", MAGIC)
                yield from self._fly(model, "fatigue", "wound", 1, "bound")
            case e.GemsGiven(model=model, target=target, gems=gems):
                start, end = (self.view.to_screen(self.view.place(key)) for key in (model, target))
                yield from self._stream("hero", start, end, gems)
            case e.TurnEnded(seat=seat) | core.TurnBegan(seat=seat):
                for whose, purse in purses.items():
                    if (whose == w.OVERLORD) == (seat == w.OVERLORD):
                        purse.clear_spaces()

    def _river(self, event: core.Event) -> Animation:
        context, animator, state = self.context, self.animator, self.context.state
        match event:
            case e.Activated(tile=tile, price=price):
                context.tray.rolls.clear()
                context.lifted_tile = tile
                state.purses[w.OVERLORD].tire(price)
                yield from self._fly(w.OVERLORD, "reserve", "fatigue", price)
                for model in state.defs.tiles[tile].models:
                    if model in self.view.tokens:
                        animator.burst(
                            self.view.place(model), context.looks[tile].colour, "glow", 5
                        )
                yield 0.25
                yield from self._slide(tile, to_the_end=True)
                context.lifted_tile = ""
            case e.TileDied(tile=tile) | e.TileAdded(tile=tile):
                yield from self._slide(tile, to_the_end=True)
            case e.TileMoved(tile=tile, place=place):
                others = tuple(other for other in state.river if other != tile)
                state.river = (*others[: place - 1], tile, *others[place - 1 :])
                animator.sound("river")
                yield 0.45
            case e.Dredged(tile=tile) | e.TileRemoved(tile=tile):
                yield from self._slide(tile, to_the_end=False)
            case e.EventChosen(number=number):
                animator.sound("doom")
                animator.announce(state.defs.event_name(number), context.scene.theme.overlord)
                yield 0.8

    def _slide(self, tile: str, to_the_end: bool) -> Animation:
        state = self.context.state
        others = tuple(other for other in state.river if other != tile)
        state.river = (*others, tile) if to_the_end else others
        self.animator.sound("river")
        yield 0.45

    def _things(self, event: core.Event) -> Animation:
        context, animator, view = self.context, self.animator, self.view
        match event:
            case e.Tried(model=model, successes=successes, difficulty=difficulty):
                if successes < difficulty:
                    animator.sound("block")
                    self._say(model, "Failed", context.scene.theme.bad)
                    yield 0.4
            case e.ChestOpened(area=area, item=item):
                chest = marker("chest", area)
                place = view.place(chest)
                animator.sound("chest")
                animator.burst(place, context.scene.theme.accent)
                yield from animator.vanish(chest)
                if item:
                    yield from self._flourish(place, item)
            case e.Worked(token=token):
                animator.sound("chest")
                animator.burst(view.place(marker("fixture", token)), _FIRE, number=20)
                yield 0.5
            case e.Took(model=model, item=item, area=area, giver=giver):
                lying = marker("item", area, item)
                start = view.place(giver or (lying if lying in view.tokens else area))
                yield from self._toss(item, start, view.place(model))
            case e.Threw(model=model, item=item, area=area):
                animator.sound("swing")
                yield from self._toss(item, view.place(model), view.token_layout.free_point(area))
            case e.Dropped(item=item, area=area) | e.Placed(item=item, area=area):
                animator.sound("card")
                yield from animator.appear(item_token(area, item))
            case e.Used(model=model, item=item):
                animator.sound("card")
                yield from self._flourish(view.place(model), item)
            case e.TokenShown(token=token):
                animator.sound("card")
                yield from animator.appear(fixture_token(context.state.defs, token))
            case e.Removed(thing=thing):
                for token in [key for key in view.tokens if key.endswith(f"/{thing}")]:
                    yield from animator.vanish(token)

    def _scenery(self, event: core.Event) -> Animation:
        context, animator, view, state = self.context, self.animator, self.view, self.context.state
        match event:
            case e.WallWrecked(model=model, origin=origin, area=area):
                place = view.crossing(origin, area, "wooden-wall") or view.place(area)
                yield from animator.lunge(model, place)
                state.gaps += (pair(origin, area),)
                animator.sound("wall")
                animator.burst(place, None, "splinter", 22)
                animator.burst(place, _DUST, "smoke", 8)
                yield 0.2
            case e.DoorRemoved(door=door) if door in state.doors:
                state.doors = without(state.doors, door)
                animator.sound("door")
                animator.burst(self._place(door), _DUST, "smoke", 6)
                yield 0.25
            case e.Marked(mark=mark, area=area):
                state.marks += ((area, mark),)
                yield from animator.appear(mark_token(area, mark))
            case e.Unmarked(mark=mark, area=area):
                state.marks = tuple(each for each in state.marks if each != (area, mark))
                yield from animator.vanish(mark_token(area, mark).id)
            case e.DoorClosed(door=door):
                state.doors += (door,)
                animator.sound("door")
                yield 0.25
            case e.DoorUnlocked(door=door):
                state.unlocked += (door,)
                animator.sound("chest")
                animator.float_text(self._place(door), "Unlocked", context.scene.theme.good, 22)
                yield 0.4
            case e.Battered(target=target, amount=amount):
                animator.sound("hit")
                animator.float_text(self._place(target), f"−{amount}", context.scene.theme.bad)
                yield 0.4
            case e.Destroyed(target=target):
                animator.sound("wall" if target in state.defs.doors else "death")
                animator.burst(self._place(target), None, "splinter", 18)
                yield 0.3
            case e.Counted(counter=counter, value=value) if not state.defs.counters[counter].hidden:
                state.counters = {**state.counters, counter: value}
                animator.sound("gem")
                animator.announce(
                    f"{state.defs.counter_name(counter)}: {value}", context.scene.theme.accent
                )
                yield 1.0
            case e.Said(text=text) if not animator.skipping:
                context.app.toast(text)
                yield 0.8
            case e.CardDrawn() | e.Unveiled() | e.RuledOut() if not animator.skipping:
                context.app.toast(narrate(context.state.defs, event) or "")
                yield 0.8
            case e.SecretRevealed(area=area):
                animator.sound("spell")
                yield Clip(0.7, draw=lambda ui, t: self._flash(ui, area, t))

    def _place(self, target: str) -> Point:
        state = self.context.state
        if target in state.defs.doors:
            return door_place(self.view, state.defs.doors[target])
        return self.view.place(token_of(state, target))

    def _say(self, model: str, words: str, colour: Colour) -> None:
        self.animator.float_text(self.view.place(model), words, colour, 22)

    def _fly(self, whose: str, origin: str, goal: str, gems: int, kind: str = "") -> Animation:
        """Between two zones of a purse, if it is in view."""
        context = self.context
        start, end = (self.anchors.get((whose, zone)) for zone in (origin, goal))
        if start and end and whose in (w.OVERLORD, context.viewed):
            yield from self._stream(kind or gem_kind(whose), start, end, gems)

    def _stream(self, kind: str, start: Point, end: Point, gems: int) -> Animation:
        for _ in range(min(gems, _MOST_GEMS)):
            self.animator.sound("gem")
            self.animator.fly(f"pieces/gem-{kind}", start, end)
            yield 0.06

    def _toss(self, item: str, start: Point, end: Point) -> Animation:
        self.animator.sound("card")
        card = f"cards/{self.context.state.defs.items[item].base}"
        self.animator.fly(card, self.view.to_screen(start), self.view.to_screen(end), 44)
        yield 0.45

    def _flourish(self, place: Point, card: str) -> Animation:
        """Hold a card up over a place."""

        def draw(ui: Ui, t: float) -> None:
            x, y = self.view.to_screen(place)
            centre = between((x, y - 70), (x, y - 100), 1 if ui.calm else min(1, 4 * t))
            box = Box.around(centre, 104, 132).kept_in(self.view.box)
            defs = self.context.state.defs
            face = defs.items[card].base if card in defs.items else card
            game_pieces.card(ui, box, face, defs.name(card), lit=True)

        yield Clip(0.7, draw=draw)

    def _flash(self, ui: Ui, area: str, t: float, colour: Colour = _FIRE) -> None:
        with ui.clipped(self.view.box):
            self.view.highlight(ui, area, colour, 0.2 if ui.calm or t > 0.5 else 0.4)

    def _storm(self, ui: Ui, area: str, t: float) -> None:
        """A bolt on each thing in the area, forking anew a few times."""
        view, jitter = self.view, Random(int(t * 5))
        self._flash(ui, area, t, _BOLT)
        struck = [key for key, token in view.tokens.items() if token.area == area] or [area]
        with ui.clipped(view.box):
            for key in () if ui.calm else struck:
                x, y = view.to_screen(view.place(key))
                ui.glow((x, y), 46, (*_BOLT, 220))
                bends = [(x + jitter.uniform(-16, 16) + 5 * n, y - 26 * n) for n in range(1, 8)]
                for (x1, y1), (x2, y2) in pairwise([(x, y), *bends]):
                    for offset, colour in ((-2, _BOLT), (2, _BOLT), (-0.7, WHITE), (0.7, WHITE)):
                        ui.hairline((x1 + offset, y1), (x2 + offset, y2), colour)

    def _slash(self, ui: Ui, place: Point, t: float) -> None:
        if not ui.calm:
            ui.picture("pieces/slash", Box.around(self.view.to_screen(place), 72), opacity=1 - t)
