"""What each scenario asks of the heroes, and how far they have got with it."""

from collections import Counter
from typing import NamedTuple

from benchmarks.rivals.position import Position


class Mission(NamedTuple):
    prizes: tuple[str, ...]
    """The items to carry off."""
    bearer: str = ""
    """The hero who must flee with them all, if it matters."""
    quarry: str = ""
    """The model to kill."""
    trophy: str = ""
    """The prize that the quarry drops."""

    def sites(self, now: Position) -> list[str]:
        """Where a prize may still be hidden."""
        seen = [item for model in now.view["models"].values() for item in model.get("carries", ())]
        seen += [lying["item"] for lying in now.view["floor"]]
        if not Counter(self.prizes) - Counter([*seen, self.trophy]):
            return []
        suspects = [area for areas in now.view["suspects"].values() for area in areas]
        return list(dict.fromkeys(suspects or now.view["chests"]))

    def lying(self, now: Position) -> list[tuple[str, str]]:
        """Each prize on the ground, and its area."""
        return [(e["item"], e["area"]) for e in now.view["floor"] if e["item"] in self.prizes]

    def held(self, now: Position, hero: str) -> list[str]:
        return [item for item in now[hero]["carries"] if item in self.prizes]

    def may_leave(self, now: Position, hero: str) -> bool:
        """Whether it has what it came for, and leaves somebody to do the rest."""
        held = self.held(now, hero)
        if self.bearer and (hero != self.bearer or len(held) < len(self.prizes)):
            return False
        others = [self.held(now, key) for key in now.heroes if key != hero]
        is_done = not (self.sites(now) or self.lying(now) or self.is_at_large(now))
        return bool(held) and (is_done or [] in others)

    def is_at_large(self, now: Position) -> bool:
        return bool(self.quarry and now[self.quarry]["area"])


MISSIONS = {
    "yaras-trap": Mission(("xuthals-crown", "xuthals-crown"), "yogah"),
    "yogahs-rebirth": Mission(("stygian-artifact",), "yogah", "shubba"),
    "clutches-of-the-picts": Mission(
        ("yselda", "zogar-sags-head"), quarry="zogar-sag", trophy="zogar-sags-head"
    ),
}
