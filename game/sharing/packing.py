"""Gathers a scenario's files, wherever they lie, side by side in a pack."""

from collections.abc import Iterable
from itertools import count
from pathlib import Path

from game import library
from game.content import packs
from game.content.data_folders import shipped
from game.content.images import open_image
from game.content.includes import INCLUDE
from game.content.links import Link, Role, links_in, relinked
from game.content.scenarios import find_scenario, house_file
from game.core.errors import ContentError, Problem
from game.core.names import slug
from game.core.storage import PathLike, is_file, read_bounded

_USUAL_SUFFIXES = {
    Role.YAML: ".yaml",
    Role.MAP: ".tmx",
    Role.TILESET: ".tsx",
    Role.TEMPLATE: ".tx",
    Role.PICTURE: ".png",
}
_LONGEST_NAME = 60


def packed(name_or_path: PathLike) -> bytes:
    """The pack of a scenario that plays in every layout. Raises ContentError."""
    if problems := library.check(name_or_path).problems:
        raise ContentError(*problems)
    source, path = library.open_source(name_or_path), find_scenario(name_or_path)
    scenario, theirs = packs.unpacked(path)
    gathering = _Gathering(path)
    name = gathering.add(scenario, Role.YAML)
    houses = [
        each for each in (house_file(slug(source.scenario["game"])), *theirs) if is_file(each)
    ]
    house = gathering.add_layers(houses) if houses else None
    return packs.archive(gathering.files, name, house)


class _Gathering:
    def __init__(self, scenario: Path) -> None:
        self.files: dict[str, bytes] = {}
        self._names: dict[tuple[Path, Role], str] = {}
        self._scenario = scenario
        self._size = 0

    def add(self, path: Path, role: Role) -> str:
        """With all that it names. Returns its name in the pack."""
        key = path.resolve(), role
        if key not in self._names:
            name = self._names[key] = self._free_name(path, role)
            # A picture that is both hidden and shown is kept.
            links = sorted(links_in(path, role), key=lambda link: not link.hidden)
            paths = {link: self._new_path(link) for link in links}
            if any(new != link.written for link, new in paths.items()):
                self._keep(name, relinked(path, role, paths))
            else:
                self._keep(name, read_bounded(path, packs.MAX_SIZE))
        return self._names[key]

    def add_layers(self, layers: Iterable[Path]) -> str:
        """One file that includes these, lowest first."""
        names = [self.add(layer, Role.YAML) for layer in layers]
        name = self._free_name(Path("house.yaml"), Role.YAML)
        self._keep(name, f"{INCLUDE}: [{', '.join(names)}]\n".encode())
        return name

    def _new_path(self, link: Link) -> str:
        """What is not handed on loses its link, unless that may be the id of a shipped picture."""
        target = link.target()
        if target and link.role is Role.MAP and target.parent == shipped("maps"):
            return target.stem
        if target and not link.hidden and (link.role is not Role.PICTURE or _is_picture(target)):
            return self.add(target, link.role)
        is_path = Path(link.written).suffix or packs.leaves(link.written)
        return "" if is_path else link.written

    def _free_name(self, path: Path, role: Role) -> str:
        """One that every system takes, and tells from the others."""
        stem, suffix = slug(path.stem)[:_LONGEST_NAME] or role.value, path.suffix.lower()
        suffix = suffix if suffix in packs.DATA_SUFFIXES else _USUAL_SUFFIXES[role]
        names = (f"{stem}-{n}{suffix}" if n > 1 else stem + suffix for n in count(1))
        name = next(each for each in names if each not in self.files and each != packs.MANIFEST)
        self.files[name] = b""
        return name

    def _keep(self, name: str, data: bytes) -> None:
        self.files[name] = data
        self._size += len(data)
        if self._size >= packs.MAX_SIZE:
            message = f"it cannot be packed: {packs.TOO_LARGE}"
        elif len(self.files) >= packs.MOST_FILES:
            message = f"it cannot be packed: a pack holds {packs.MOST_FILES:,} files at most"
        else:
            return
        raise ContentError(Problem(str(self._scenario), None, message))


def _is_picture(path: Path) -> bool:
    """A scenario may name any file as its art, and only pictures should leave this computer."""
    try:
        with open_image(path):
            return True
    except OSError:
        return False
