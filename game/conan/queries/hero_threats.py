"""What the heroes could do to the Overlord's models in their next turn.

Each hero is weighed alone, as aggressive, and spends all that it can on one attack. An attack is
sketched from the hero's routes and then played out, so a scenario's rules count.
"""

from collections.abc import Iterator, Sequence
from typing import cast

from game.conan import constants as w
from game.conan.commands import Command
from game.conan.queries.decision import HeroActions
from game.conan.queries.odds import attack_of, defence_odds, power_odds
from game.conan.queries.previews import Preview
from game.conan.queries.routes import routes
from game.conan.queries.threats import Threat, Threats, next_turn, threats
from game.conan.state import Model, State
from game.core.odds import mean
from game.core.ruleset import Ruleset

_Plan = tuple[Command, ...]


def threats_after(rules: Ruleset[State], state: State, hero: str, walk: list[str]) -> Threats:
    """To a hero or, with none, to the Overlord's models."""
    if walk:
        state = Preview(rules, state, cast(list[Command], walk)).likeliest.state
    return threats(rules, state, hero) if hero else hero_threats(rules, state)


def hero_threats(rules: Ruleset[State], state: State) -> Threats:
    """The worst for each model in danger, the likeliest to die first."""
    turn = next_turn(rules, state, HeroActions, w.OVERLORD)
    if turn is None:
        return Threats(0, [])
    found = [threat for hero in turn.heroes() for threat in _threats(rules, turn, hero)]
    worst: dict[str, Threat] = {}
    for threat in sorted(found, key=lambda each: (-round(each.death, 6), -each.wounds, each.gems)):
        worst.setdefault(threat.target, threat)
    return Threats(sum(turn.funds(hero) for hero in turn.heroes()), list(worst.values()))


def _threats(rules: Ruleset[State], turn: State, hero: Model) -> Iterator[Threat]:
    for plan in _plans(rules, turn, hero):
        preview = Preview(rules, turn, plan, seat=w.OVERLORD)
        for key, harm in preview.harms.items():
            if key in turn.sides[w.OVERLORD] and (harm.chance or harm.death):
                gems = preview.price(hero.id)
                yield Threat(hero.id, gems, mean(harm.wounds), False, key, harm.death)


def _plans(rules: Ruleset[State], turn: State, hero: Model) -> list[_Plan]:
    """The hardest blow at each model, and the cheapest way to cast each other spell at them."""
    best: dict[tuple[str, ...], tuple[float, _Plan]] = {}
    enemies = {key: area for key in turn.sides[w.OVERLORD] if (area := turn.area_of(key))}
    for area, route in routes(turn, hero).items():
        sketch, walk = turn.copy(), route.gems(turn, hero)
        sketch.place(sketch.models[hero.id], area)
        sketch.purses[hero.id].reserve -= walk
        for each in cast(Sequence[Command], rules.legal(sketch)):
            if each.model != hero.id or each.verb not in ("melee", "shoot", "cast"):
                continue
            if each.target in enemies and (attack := attack_of(sketch, each)):
                defence = defence_odds(sketch, attack.blow, each.target)
                aim, merit = ("", each.target), mean(power_odds(sketch, attack)) - mean(defence)
            elif each.spell and (each.target or area) in (*enemies, *enemies.values()):
                aim, merit = (each.spell, each.target or area), -walk
            else:
                continue
            if aim not in best or merit > best[aim][0]:
                best[aim] = merit, (*route.commands, each)
    return [plan for _, plan in best.values()]
