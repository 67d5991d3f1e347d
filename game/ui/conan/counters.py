"""The scenario's counters, as rows under the checklist."""

from functools import partial

from game.conan.state import State
from game.conan.text.reference import counter_rules
from game.ui.kit import Box, Tip, Ui
from game.ui.play.rows import Row

_FEW = 5
_SHORT_NAME = 9


def counter_rows(state: State) -> list[Row]:
    """Two abreast, if there are many and their names are short."""
    keys = [key for key in state.counters if not state.defs.counters[key].hidden]
    short = all(len(state.defs.counter_name(key)) <= _SHORT_NAME for key in keys)
    across = 2 if short and len(keys) > _FEW else 1

    def draw(ui: Ui, box: Box, first: int) -> None:
        for cell, key in zip(box.columns(across, 4), keys[first:], strict=False):
            _draw_counter(ui, cell, state, key)

    return [Row(24, partial(draw, first=n)) for n in range(0, len(keys), across)]


def _draw_counter(ui: Ui, box: Box, state: State, key: str) -> None:
    spec, value, inner = state.defs.counters[key], state.counters[key], box.inset(8, 0)
    ui.rounded(box, ui.theme.sunken, ui.theme.edge, 6)
    figure = f"{value} / {spec.max}" if spec.max < 100 else str(value)
    used = ui.text(figure, inner, 16, ui.theme.accent, "heavy", "right")
    ui.text(spec.name, inner.cut_right(used, 6)[1], 14.5)

    def tip() -> Tip:
        rules = counter_rules(state.defs, key) or ["A count that this scenario keeps."]
        return Tip(spec.name, "\n".join(rules))

    ui.spot(f"counter:{key}", box, tip=tip)
