"""Fills an outline with rules and steps, each drawn again until the compiler takes it."""

from contextlib import suppress

from pydantic import ValidationError

from game.conan.language import LANGUAGE, ConditionSpec
from game.conan.schema.components import Components
from game.conan.schema.scenario import EventSpec
from tests.conan.generator.forms import NoSuchName, fields_of
from tests.conan.generator.outline import Drawn


def add_rules(drawer, outline, compiler):
    """``compiler`` is the bare cast's, so the whole file may still be refused for some of them."""

    def drawn(hint, count, accepts=lambda value: True):
        found = []
        while len(found) < count:
            with suppress(NoSuchName, ValidationError):
                if accepts(value := drawer.draw(hint)):
                    found.append(Drawn(value))
        return found

    def compiling(schema, count, compile_, **context):
        def accepts(value):
            compiler.faults.clear()
            with compiler.within("drawn", **context):
                compile_(schema.model_validate(value))
            return not compiler.faults

        return drawn(schema, count, accepts)

    def rules(count, **context):
        schema = LANGUAGE.schemas.rule
        return compiling(schema, count, lambda spec: compiler.rule(spec, "drawn", ""), **context)

    def steps(count, **context):
        return compiling(LANGUAGE.schemas.step, count, compiler.step, **context)

    outline["rules"] += rules(12)
    outline["overlord"]["events"] += drawn(EventSpec, 5)
    outline["decks"]["fate"]["cards"][-1]["do"] += steps(1)
    outline["spells"]["hex"]["do"] += steps(2, ability="spells/hex", figures={"cost": 1})
    for section in fields_of(Components):
        for key, component in outline.get(section, {}).items():
            if isinstance(component.get("rules"), list):
                component["rules"] += rules(2, ability=f"{section}/{key}")
    if drawer.chance(0.5):
        # Most conditions hold at once, and there would be no game.
        late, (test,) = {"turn": {"at-least": 3}}, drawn(ConditionSpec, 1)
        winner = drawer.rng.choice(("heroes", "overlord", "nobody"))
        outline["victory"][winner] = (
            Drawn({"all": [test.value, late]}) if drawer.chance(0.8) else test
        )
