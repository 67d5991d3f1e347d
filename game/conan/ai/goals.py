"""Reads a side's victory as errands, as far as the printed rules alone can meet it.

What only a special rule can bring about is counted as a gap, which the planner has to close.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from game.conan import constants as w
from game.conan.ai.errands import ATTEMPT, FETCH, LOOK, Errand, Needs, Quest, search_chances
from game.conan.compile import Definitions
from game.conan.effects.carrying import CarriedOff, Carries, HasFled, Lies
from game.conan.effects.counters import CountersAre
from game.conan.effects.field_types import Condition, present
from game.conan.effects.life import Dead, Killed, victims
from game.conan.effects.marks import IsMarked
from game.conan.effects.movement import HeroesLeft, Stands
from game.conan.effects.story import Turn
from game.conan.effects.tokens import Worked
from game.conan.queries.objectives import clauses_of_victory, tally
from game.conan.rules.damage import area_of, is_open_to, life_of, thing_of
from game.conan.rules.inventory import max_load
from game.conan.scope import Scope
from game.conan.state import Model, State
from game.script.arithmetic import Compare
from game.script.conditions import AnyOf, Not, SomeOf, clauses
from game.script.effects import Block
from game.script.triggers import Scripted
from game.script.values import Range, evaluate
from game.script.verbs import Fact, Verb

Clause = Condition | Scripted | Block
"""Something that must hold, or a rule, event or card that declares the winner."""
Way = Sequence[Clause]
_NOWHERE = Scope()
_UNTIDY = 0.25
"""The gap for a thing that is in its place but still in hand, and would leave with its bearer."""


def ways_to_win(defs: Definitions, side: str) -> list[Way]:
    """All but those that are the enemy's own doing."""
    own = [(way, clause) for whose, way, clause in clauses_of_victory(defs) if whose == side]
    ways: list[Way]
    ways = [[clause for _, clause in group] for _, group in groupby(own, lambda each: each[0])]
    rules = [rule for rule, _ in defs.rulebook.in_play if isinstance(rule, Scripted)]
    blocks: dict[str, Clause] = {card.block.id: card.block for card in defs.cards.values()}
    blocks |= {rule.id: rule for rule in rules if all(rule is not each for each in defs.rules)}
    ways += [[each] for each in blocks.values() if _declares_winner(each, side)]
    return [way for way in ways if not any(is_enemys_doing(clause, side) for clause in way)]


def has_taboo(defs: Definitions, side: str) -> bool:
    """Whether the enemy could win by the death of one of its own."""
    enemy = w.OPPONENT[side]
    verbs = [verb for whose, test in defs.victory if whose == enemy for verb in test.walk()]
    return any(is_own_death(defs, verb, enemy) for verb in verbs)


def is_own_death(defs: Definitions, verb: Verb, side: str) -> bool:
    """Whether it asks for the death of one of the side's models."""
    if not isinstance(verb, Dead | Killed):
        return False
    own = {key for key, sheet in defs.sheets.items() if sheet.side == side}
    mortals = verb.mortals if isinstance(verb, Dead) else [verb.what]
    return any(each.members & own for each in mortals)


def _declares_winner(verb: Clause, side: str) -> bool:
    return any(Fact("winner", side) in each.changes() for each in verb.walk())


def is_enemys_doing(clause: Clause, side: str) -> bool:
    if isinstance(clause, Killed):
        return clause.by not in (None, side)
    return side == w.OVERLORD and isinstance(clause, HasFled | CarriedOff)


def can_lapse(clause: Clause) -> bool:
    """Whether it may cease to hold, with no errand to mend that."""
    return any(isinstance(verb, Not | Compare | Lies) for verb in clause.walk())


def is_a_fight(defs: Definitions, clause: Clause, side: str) -> bool:
    """Whether the Overlord meets it by killing heroes, which he is always trying to do."""
    match clause:
        case Dead(mortals) if side == w.OVERLORD:
            return all(each.members and each.members <= set(defs.heroes) for each in mortals)
        case Killed(what) if side == w.OVERLORD:
            return bool(what.members) and what.members <= set(defs.heroes)
    return side == w.OVERLORD and isinstance(clause, HeroesLeft)


class Goals:
    def __init__(self, defs: Definitions, side: str, ways: Sequence[Way]) -> None:
        self._defs, self.side, self.ways = defs, side, ways

    def needs(self, state: State) -> Needs:
        """Of the way that looks easiest."""
        if len(self.ways) < 2:
            return self.needs_of(state, self.ways[0]) if self.ways else Needs()
        return min([self.needs_of(state, way) for way in self.ways], key=Needs.size)

    def needs_of(self, state: State, way: Way) -> Needs:
        needs = Needs()
        for clause in way:
            self._meet(state, clause, needs)
        return needs

    def _meet(self, state: State, clause: Clause, needs: Needs) -> None:
        by_heroes = self.side == w.HEROES
        match clause:
            case AnyOf(ways) | SomeOf(ways, at_most=None) if ways:
                least = clause.at_least or 0 if isinstance(clause, SomeOf) else 1
                ranked = sorted(
                    map(clauses, ways), key=lambda way: self.needs_of(state, way).size()
                )
                for way in ranked[: evaluate(least, state, _NOWHERE)]:
                    for each in way:
                        self._meet(state, each, needs)
            case Block():
                needs.gaps += 1
            case Scripted():
                needs.gaps += 1
                for each in clauses(clause.condition):
                    if isinstance(each, CountersAre | Dead | Worked):
                        self._meet(state, each, needs)
            case Dead(mortals):
                doomed = [key for each in mortals for key in victims(state, _NOWHERE, each)]
                errands = slayings(state, doomed, self.side)
                needs.add(errands)
                needs.gaps += sum([key not in state.slain for key in doomed]) - len(errands)
            case Killed(what) if not is_enemys_doing(clause, self.side) and not holds(
                state, clause
            ):
                errands = slayings(state, victims(state, _NOWHERE, what), self.side)
                needs.add(errands, 1)
                needs.gaps += not errands
            case HeroesLeft(Range(at_most=int(most))) if not by_heroes:
                if (spare := len(heroes := state.heroes()) - most) > 0:
                    needs.add(slayings(state, [hero.id for hero in heroes], self.side), spare)
            case HasFled(hero, items, without, least) if by_heroes:
                who = hero or self._bearer(state, items, self._defs.heroes)
                if without and who in state.models and not holds(state, clause):
                    needs.gaps += Counter(without) <= Counter(state.models[who].carries)
                self._carry_off(state, self._easiest(state, items, least, who), who, needs)
            case CarriedOff(items, least) if by_heroes:
                self._carry_off(state, self._easiest(state, items, least, ""), "", needs)
            case Carries(items, bearers, least, alone) if by_heroes and self._are_heroes(clause):
                able = [model.id for model in present(state, _NOWHERE, bearers)]
                alone = alone or len(able) < len(state.heroes())
                who = self._bearer(state, items, able) if alone else ""
                self._obtain(state, self._easiest(state, items, least, who), who, needs)
            case Stands(areas, who) if all(area in self._defs.board.areas for area in areas):
                models = [m for m in present(state, _NOWHERE, who) if self._is_led(m)]
                there = [model for model in models if model.area in areas]
                doers = tuple([model.id for model in there[:1] or models])
                errands = [standing(state, area, doers, bool(there)) for area in areas]
                needs.add(errands if doers else [], 1)
                needs.gaps += not (doers or holds(state, clause))
            case Lies(item, areas) if by_heroes and all(areas) and not holds(state, clause):
                self._obtain(state, [item], "", needs)
                bearers_ = tuple([hero.id for hero in state.heroes() if item in hero.carries])
                needs.add([visit(state, area, bearers_) for area in areas if bearers_], 1)
                needs.later += 0 if bearers_ else 2 * FETCH
            case Lies(item, _) if holds(state, clause):
                own = [state.models[key] for key in state.sides[self.side]]
                is_held = any(model.area and item in model.carries for model in own)
                needs.gaps += (
                    _UNTIDY if is_held and "drop" not in self._defs.items[item].forbids else 0
                )
            case Worked(tokens) if by_heroes:
                left = [token for token in tokens if token not in state.worked]
                needs.add(errands := workings(state, left))
                needs.gaps += len(left) - len(errands)
                tools = [self._defs.tokens[token].needs for token in left]
                self._obtain(state, list(dict.fromkeys(filter(None, tools))), "", needs)
            case Turn(Range(int(first))) if state.turn < first <= self._defs.turns:
                pass  # It comes by itself.
            case _:
                needs.gaps += gap(state, clause)

    def _is_led(self, model: Model) -> bool:
        """Whether this side can move it."""
        return model.side == self.side or (self.side == w.OVERLORD and bool(model.sheet.tiles))

    def _are_heroes(self, clause: Carries) -> bool:
        return any(clause.who.possible(self._defs, "", hero) for hero in self._defs.heroes)

    def _bearer(self, state: State, items: Sequence[str], keys: Iterable[str]) -> str:
        """Who should carry them all: the one with most of them, or else with the strongest back."""

        def fitness(hero: Model) -> tuple[int, int]:
            held = (Counter(hero.carries) & Counter(items)).total()
            return held, hero.sheet.max_load if items else hero.sheet.move

        heroes = [state.models[key] for key in keys]
        able = [hero for hero in heroes if hero.area] or heroes
        return max(able, key=fitness).id if able else ""

    def _easiest(
        self, state: State, items: Sequence[str], least: int | None, who: str
    ) -> list[str]:
        """So many of these, where not all are wanted."""
        if not least:
            return list(items)
        heroes = [state.models[key] for key in self._defs.heroes]
        sources = (
            [item for hero in heroes if who in ("", hero.id) for item in hero.carries],
            [item for hero in heroes if who not in ("", hero.id) for item in hero.carries],
            [item for _, item in state.floor],
            list(state.deck),
            [item for model in state.models.values() if model.area for item in model.sheet.drops],
            list(items),
        )
        things, most = state.defs.items, max([max_load(state, hero) for hero in heroes])
        light = [item for item in items if things[item].load <= most and not things[item].fixed]
        left, found = Counter(light if len(light) >= least else items), list[str]()
        for source in sources:
            at_hand = left & Counter(source)
            found += sorted(at_hand.elements(), key=lambda item: things[item].load)
            left -= at_hand
        return found[:least]

    def _carry_off(self, state: State, items: list[str], who: str, needs: Needs) -> None:
        if who and who not in state.models:  # a hero who is not in this party
            needs.give_up()
            return
        left = list(items)
        for hero in [state.models[key] for key in self._defs.heroes if who in ("", key)]:
            if hero.absence == w.FLED:
                left = list((Counter(left) - Counter(hero.carries)).elements())
        if who and not state.models[who].area:
            if left or state.models[who].absence == w.DEAD:
                needs.give_up()
            return
        needs.cargo += [(item, who) for item in left]
        needs.leavers += [who] if who else []
        if who:
            load = sum([state.defs.items[item].load for item in left])
            needs.gaps += load > max_load(state, state.models[who])
        self._obtain(state, left, who, needs)

    def _obtain(self, state: State, items: list[str], who: str, needs: Needs) -> None:
        heroes, doers = state.heroes(), (who,) if who else ()
        needs.kept += items
        hidden, sought = 0, ""
        own_decks = self._defs.chest_decks
        chests = [a for a in state.chests if a not in own_decks] if own_decks else state.chests
        for item in dict.fromkeys(items):
            short = items.count(item)
            short -= sum([hero.carries.count(item) for hero in heroes if who in ("", hero.id)])
            if short <= 0:
                continue
            places = [area for area, lying in state.floor if lying == item]
            if "give" not in state.defs.items[item].forbids:
                places += [h.area for h in heroes if who and h.id != who and item in h.carries]
            takes = [taking(state, item, area, doers) for area in places]
            needs.add(takes, min(short, len(places)))
            if (short := short - len(places)) <= 0:
                continue
            needs.later += FETCH * short
            if item in state.deck and chests:
                hidden, sought = hidden + short, item
                continue
            bearers = [m.id for m in state.models.values() if m.area and item in m.sheet.drops]
            needs.add(slayings(state, bearers, self.side), 1)
            needs.gaps += 0 if bearers else short
        if hidden:
            purpose = f"search for {state.name(sought)}"
            searches = tuple([unlocking(area, purpose) for area in chests])
            needs.quests.append(Quest(searches, search_chances(hidden, len(chests))))


def slayings(state: State, keys: Iterable[str], side: str) -> list[Errand]:
    found = []
    for victim in dict.fromkeys(keys):
        model, door = state.models.get(victim), state.defs.doors.get(victim)
        if (area := area_of(state, victim)) and not (model and model.side == side):
            purpose = f"{'kill' if model else 'break'} {state.name(victim)}"
            areas = door.areas if door else (area,)
            own = [] if model else [m for key in state.sides[side] if (m := state.models[key]).area]
            able = [each.id for each in own if can_strike(state, each, victim)]
            doers = tuple(able) if len(able) < len(own) else ()
            found.append(Errand("slay", victim, areas, life_of(state, victim), purpose, doers))
    return found


def can_strike(state: State, model: Model, key: str) -> bool:
    """Whether it has a kind of attack that can fall on this door or object."""
    if model.sheet.hero:
        kinds = [w.MELEE, w.RANGED] if model.kit.missiles else [w.MELEE]
    else:
        kinds = [kind for kind in (w.MELEE, w.RANGED) if model.sheet.dice[kind]]
    return any(is_open_to(thing_of(state, key), model, kind) for kind in kinds)


def workings(state: State, tokens: Iterable[str]) -> list[Errand]:
    found = []
    for token in [state.defs.tokens[key] for key in tokens if key in state.tokens]:
        doers = tuple(hero.id for hero in state.heroes() if token.needs in hero.carries)
        if doers or not token.needs:
            purpose = f"work {state.name(token.id)}"
            found.append(Errand("work", token.id, (token.at,), ATTEMPT, purpose, doers))
    return found


def visit(state: State, area: str, doers: tuple[str, ...]) -> Errand:
    return Errand("visit", area, (area,), LOOK, f"reach {state.defs.label(area)}", doers)


def standing(state: State, area: str, doers: tuple[str, ...], is_there: bool) -> Errand:
    purpose = f"{'hold' if is_there else 'reach'} {state.defs.label(area)}"
    return Errand("stand", area, (area,), 0.0 if is_there else LOOK, purpose, doers)


def taking(state: State, item: str, area: str, doers: tuple[str, ...]) -> Errand:
    return Errand("take", item, (area,), FETCH, f"fetch {state.name(item)}", doers)


def unlocking(area: str, purpose: str) -> Errand:
    return Errand("unlock", area, (area,), ATTEMPT, purpose)


def holds(state: State, condition: Condition) -> bool:
    """Asking about a secret may reveal it, so that is done on a copy."""
    return condition.holds(state.copy() if state.suspects else state, _NOWHERE)


def gap(state: State, condition: Condition) -> float:
    """How far it is from holding: by what it counts, or else 1."""
    if holds(state, condition):
        return 0.0
    match condition:
        case CountersAre(spans):
            return sum([_outside(state, state.counters[key], span) for key, span in spans.items()])
        case Compare(value):
            now = evaluate(value, state, _NOWHERE)
            bounds = [evaluate(bound, state, _NOWHERE) for _, _, bound in condition.tests()]
            return 0.5 + min([abs(now - bound) for bound in bounds])
        case IsMarked(mark, areas):
            return sum([(area, mark) not in state.marks for area in areas])
        case Not(Stands(areas, who)):
            return sum([model.area in areas for model in present(state, _NOWHERE, who)]) or 1
    have, need = tally(state, condition)
    return max(1, need - have)


def _outside(state: State, number: int, span: Range) -> int:
    bounds = [bound for bound in (span.at_least, span.at_most) if bound is not None]
    if span.holds(number, state, _NOWHERE):
        return 0
    return min([abs(evaluate(bound, state, _NOWHERE) - number) for bound in bounds])
