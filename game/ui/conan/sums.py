"""Writes an attack's whole sum under its dice."""

from game.conan import constants as w
from game.conan.events import AreaAttacked, Defended
from game.conan.queries import attack_sum
from game.conan.queries.attack_sum import AttackSum, Term
from game.conan.scope import Blow
from game.core.events import Attacked, Event
from game.ui.conan.context import ConanContext


class Sums:
    def __init__(self, context: ConanContext) -> None:
        self.context = context
        self._blow: Blow | None = None

    def refresh(self) -> None:
        state = self.context.state
        self._blow = attack_sum.pending_blow(state) or self._blow
        rolled, guard = self._rolled()
        if rolled is not None and (found := attack_sum.pending_sum(state, rolled)):
            self._show(found, ", before any guard" if guard is None else "")

    def note(self, event: Event) -> None:
        state = self.context.state
        if isinstance(event, Attacked | AreaAttacked):
            self._blow = attack_sum.blow_of(state, event)
        elif isinstance(event, Defended) and self._blow:
            rolled, guard = self._rolled()
            if rolled is not None:
                self._show(attack_sum.finished_sum(state, self._blow, event, rolled, guard))

    def _rolled(self) -> tuple[int | None, int | None]:
        """What the attack's dice and the guard's show, if they are in the tray."""
        totals = {roll.event.purpose: sum(roll.faces) for roll in self.context.tray.rolls}
        return totals.get("attack"), totals.get(w.GUARD)

    def _show(self, found: AttackSum, note: str = "") -> None:
        lines = _line("Attack", found.attack), _line("Defence", found.defence) + note
        self.context.tray.rolls[-1].sum = lines


def _line(name: str, terms: list[Term]) -> str:
    parts = " ".join(f"{'−' if n < 0 else '+'} {abs(n)} {cause}" for n, cause in terms)
    head = f"{name} {attack_sum.total(terms)}"
    if all(amount < 0 for amount, _ in terms):  # There is nothing yet to take them from.
        return f"{head} ({parts})" if parts else head
    return (
        f"{head} ({terms[0].cause})" if len(terms) == 1 else f"{head} = {parts.removeprefix('+ ')}"
    )
