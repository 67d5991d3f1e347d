"""How far a side is from finishing in this very turn, with the gems and movement that it has."""

from game.conan import constants as w
from game.conan import stats
from game.conan.ai import goals, traits
from game.conan.ai.analysis import Analysis
from game.conan.ai.distances import FAR, Areas, Tolls, through_crowds
from game.conan.ai.errands import HOPELESS, Errand
from game.conan.ai.values import bite, onslaught
from game.conan.rules import movement
from game.conan.rules.activation import Activation
from game.conan.rules.river import place_of, tile_price
from game.conan.rules.turns import OverlordsTurn
from game.conan.state import Model

OUT_OF_REACH = 1000.0

_MOST_ERRANDS = 6
_TASK = 3.0
_HELD = 4.0
"""What it takes to get a model out of a blocker's area, or free of a hold."""
_WALK = 0.1
"""For each point that is still to be walked, even if it can be paid."""
_GIFT = 2
"""The gems that some spell may be hoped to bring."""
_GUARD_GEM = 0.7
_UNSTRUCK = 0.6
"""How much of a blow that could still be struck counts as if it had been."""


class Shortfall:
    """With a runner, all that is wanted is for that hero to get away."""

    def __init__(self, analysis: Analysis, side: str, runner: str = "") -> None:
        self._analysis, self._state, self._side = analysis, analysis.state, side
        self._needs = needs = analysis.needs_of(side)
        self.leavers = [runner] if runner else list(needs.leavers)
        self.quests = [q for q in needs.quests if not runner or q.errands[0].doers == (runner,)]
        for item, who in () if runner else needs.cargo:
            holders = [hero.id for hero in analysis.heroes if item in hero.carries and not who]
            self.leavers += [key for key in holders[:1] if key not in self.leavers]
        self._is_whole = not runner
        self._is_aimless = not (runner or analysis.mind.agendas[side].goals.ways)

    def victims(self) -> list[Errand]:
        """The heroes whose death alone would win."""
        analysis = self._analysis
        vital = [h.id for h in analysis.heroes if self._side == w.OVERLORD and analysis.is_vital(h)]
        return goals.slayings(self._state, vital, self._side)

    def total(self) -> float:
        """0 would be done. Each errand counts a little, and so does each point that it lacks."""
        needs, value = self._needs, 0.0
        if self._is_whole:
            value = _TASK * (needs.steps or 0) + 2 * _TASK * needs.gaps
            value += 0.0 if needs.steps is not None else needs.later / 2
        for errands, chances in self.quests:
            value += sum(sorted(map(self._errand, errands))[: len(chances)])
        for key in self.leavers:
            lack, walk = self.excess(self._state.models[key], self._exits(), True)
            lack = min(lack, self._relay(self._state.models[key])) if lack > 0 else 0.0
            value += _TASK + lack + _WALK * walk
            held = self._state.models[key].carries
            value += _TASK * sum([who == key and item not in held for item, who in needs.cargo])
        loose = [item for item, who in needs.cargo if not who] if self._is_whole else []
        for errand in needs.errands() if loose else ():
            value += self._haul(errand) if errand.verb == "take" and errand.subject in loose else 0
        value = OUT_OF_REACH if self._is_aimless else value
        return min([value, *map(self._errand, self.victims())])

    def is_in_reach(self, slack: float, harm: float | None) -> bool:
        """Whether it is worth a search: all could be reached, were no enemy in the way.

        ``harm`` is the share of a kill that its blows must seem to make; None if it may not roll.
        """
        needs = self._needs
        if harm is not None and any(self._could_kill(each, harm) for each in self.victims()):
            return True
        if self._is_aimless or (self._is_whole and needs.steps is None and needs.later >= HOPELESS):
            return False
        if self._is_whole and (needs.steps or needs.gaps) > 2 + slack:
            return False
        if sum([len(quest.chances) for quest in self.quests]) > _MOST_ERRANDS:
            return False
        for errands, chances in self.quests:
            near = [each for each in errands if self._is_near(each, slack, harm)]
            if len(near) < (len(chances) if chances[-1] == 1.0 else len(errands) + 1):
                return False
        leavers = [self._state.models[key] for key in self.leavers]
        exits = self._exits()
        return all(
            self.least_lack(model, exits) + 1 <= slack and self._least_hindered(model) <= slack
            for model in leavers
        )

    def _least_hindered(self, model: Model) -> float:
        """What it lacks to flee, if its friends each cancel a hinderer or two."""
        state, exits = self._state, self._exits()
        friends = [state.models[key] for key in state.sides[model.side] if key != model.id]
        help_ = sum([4 if each.sheet.spells else 2 for each in friends if each.area])
        if model.kit.actions or any(map(traits.eases_a_walk, model.sheet.spells)):
            help_ += 4
        table = self._analysis.distances(model)
        crowded = through_crowds(table, exits, self._tolls(model, 0.0), True)[model.area]
        hindering = crowded - table.to(exits)[model.area]
        return self.least_lack(model, exits) + max(1.0, hindering - help_)

    def margin(self) -> float:
        """The points that the hardest walk lacks; less than none if there are some to spare."""
        lacks = [self.excess(self._state.models[k], self._exits(), True)[0] for k in self.leavers]
        for errands, _ in self.quests:
            able = [(model, each) for each in errands for model in self.doers(each)]
            lacks += [min([self.excess(model, each.areas)[0] for model, each in able], default=FAR)]
        return max(lacks, default=0.0)

    def doers(self, errand: Errand) -> list[Model]:
        state = self._state
        anyone = self._side == w.OVERLORD or errand.verb == "slay"
        keys = errand.doers or (state.sides[self._side] if anyone else state.defs.heroes)
        return [state.models[key] for key in keys if state.models[key].area]

    def excess(self, model: Model, areas: Areas, flees: bool = False) -> tuple[float, float]:
        """By how much the walk costs more than the model can pay, and what it costs."""
        state, points = self._state, self._points(model)
        if not model.area or points is None:
            return FAR, 0.0
        table = self._analysis.distances(model)
        walk = through_crowds(table, areas, self._tolls(model, _HELD), flees)[model.area]
        return walk - (-_HELD if walk and movement.is_immobile(state, model) else points), walk

    def _tolls(self, model: Model, hold: float) -> Tolls:
        state, tolls = self._state, []
        for area, heads in state.heads[w.OPPONENT[model.side]].items():
            if heads:
                is_full = area != model.area and not state.has_room(area, model)
                held = hold and hold * (is_full + movement.is_blocked(state, model, area))
                tolls.append((area, movement.hindering_cost(state, model, area) + held))
        return tuple(tolls)

    def _exits(self) -> Areas:
        return tuple(self._state.defs.scenario.exits)

    def _errand(self, errand: Errand) -> float:
        if errand.verb == "slay":
            life = self._toughness(errand)
            return _TASK + life - _UNSTRUCK * min(life, self.firepower(errand))
        if errand.verb == "stand" and not errand.work:
            return 0.0
        ways = [self.excess(model, errand.areas) for model in self.doers(errand)]
        return _TASK + min([max(0.0, lack) + _WALK * walk for lack, walk in ways], default=FAR)

    def _relay(self, bearer: Model) -> float:
        """What is lacking if it hands its cargo on to a friend."""
        if not self._is_whole or bearer.id in self._needs.leavers:
            return FAR
        lacks = [
            max(0.0, self.excess(bearer, (hero.area,))[0])
            + max(0.0, self.excess(hero, self._exits(), True)[0] + 1)
            for hero in self._analysis.heroes
            if hero is not bearer
        ]
        return min(lacks, default=FAR)

    def _haul(self, errand: Errand) -> float:
        """To get away with what nobody holds yet. Without this, to drop it would seem a gain."""
        lacks = [FAR]
        for hero in self.doers(errand):
            onward = 1 + self._analysis.distances(hero).to(self._exits())[errand.areas[0]]
            lacks.append(max(0.0, self.excess(hero, errand.areas)[0] + onward) + _WALK * onward)
        return _TASK + min(lacks)

    def _is_near(self, errand: Errand, slack: float, harm: float | None) -> bool:
        if errand.verb == "slay":
            return harm is not None and self._could_kill(errand, harm)
        if errand.verb == "unlock" and harm is None:
            return False
        return any(self.least_lack(model, errand.areas) <= slack for model in self.doers(errand))

    def least_lack(self, model: Model, areas: Areas) -> float:
        """Over an empty board, if it shed what slows it and got what gems it could."""
        points = self._points(model) if model.area else None
        if points is None:
            return 0.0 if model.area in areas else FAR
        if model.sheet.hero:
            state, kept = self._state, self._needs.kept
            if model.kit.pace < model.sheet.move and not model.halted:
                light = tuple([item for item in model.carries if item in kept])
                points += max(0, state.defs.kit(model.id, light, ()).pace - model.kit.pace)
            room = state.limit(model, w.MOVE) - state.purses[model.id].spent.get(w.MOVE, 0)
            gems = sum([item.heals for item in model.kit.items])
            friends = [hero for hero in self._analysis.heroes if hero is not model]
            gems += _GIFT if any(friend.sheet.spells for friend in friends) else 0
            points += max(0, min(gems, room - state.spendable(model, w.MOVE)))
        return self._analysis.distances(model).to(areas)[model.area] - points

    def _could_kill(self, errand: Errand, harm: float) -> bool:
        victim = self._state.models.get(errand.subject)
        pull = self._analysis.pull_on(victim) if victim else 0
        return self.firepower(errand, pull) >= harm * self._toughness(errand)

    def _toughness(self, errand: Errand) -> float:
        victim = self._state.models.get(errand.subject)
        return errand.work + (_GUARD_GEM * self._state.funds(victim) if victim else 0.0)

    def firepower(self, errand: Errand, nearer: int = 0) -> float:
        """Roughly the damage that could still be done to it in this turn."""
        state, victim = self._state, self._state.models.get(errand.subject)
        armor = state.stat(victim, stats.ARMOR) if victim else 0
        tiles: dict[tuple[str, ...], float] = {}
        for model in self.doers(errand):
            has_struck = model.attacked and self._is_active(model) and not model.sheet.hero
            if has_struck or self._points(model) is None:
                continue
            blow = self._blow(model, errand.areas, nearer, armor)
            key = () if self._is_active(model) else model.sheet.tiles
            tiles[key] = tiles.get(key, 0.0) + blow
        frames = [frame for frame in state.stack if isinstance(frame, OverlordsTurn)]
        left = frames[0].activations if frames else len(tiles)
        return tiles.pop((), 0.0) + sum(sorted(tiles.values(), reverse=True)[:left])

    def _blow(self, model: Model, areas: Areas, nearer: int, armor: int) -> float:
        state, table = self._state, self._analysis.distances(model)
        points = self._points(model) or 0
        walk = max(0.0, table.to(areas)[model.area] - nearer - state.stat(model, stats.REACH))
        view = max(0.0, table.to(state.terrain.sight(areas[0]))[model.area] - nearer)
        if not model.sheet.hero:
            far = model.sheet.dice[w.RANGED] or model.sheet.spells
            return max(0.0, bite(model.sheet) - armor) if (view if far else walk) <= points else 0.0
        free, best = movement.free_points(state, model), 0.0
        for is_near, away in ((True, walk), (False, view)):
            gems = round(state.funds(model) - max(0.0, away - free))
            if is_near:
                gems = min(gems, state.spendable(model, w.MELEE) + 2 * bool(model.sheet.spells))
            if away <= points:
                best = max(best, onslaught(model.sheet, model.kit, gems, armor, is_near))
        return best

    def _is_active(self, model: Model) -> bool:
        frames = [frame for frame in self._state.stack if isinstance(frame, Activation)]
        return model.sheet.hero or any(model.id in frame.models for frame in frames)

    def _points(self, model: Model) -> int | None:
        """All the movement that it can still get in this turn; None if it cannot act."""
        state = self._state
        if model.sheet.hero and model.stance != w.AGGRESSIVE:
            return None
        if self._is_active(model):
            return movement.free_points(state, model) + movement.buyable_points(state, model)
        funds = state.funds(model) - 1
        if self._side == w.OVERLORD:
            turn = next((each for each in state.stack if isinstance(each, OverlordsTurn)), None)
            places = [n for tile in model.sheet.tiles if (n := place_of(state, tile))]
            if not (turn and turn.activations and places):
                return None
            funds = state.purses[w.OVERLORD].reserve - tile_price(state, min(places))
        elif model.led:
            return None
        limit: int = state.stat(model, stats.LIMITS[w.MOVE])
        return None if funds < 0 else model.kit.pace + min(funds, limit)
