"""Everything needed to set a game up on any machine, as plain data."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from game.core.errors import Trail

Json = dict[str, Any]
Changes = Mapping[str, Any]
"""New values by dotted path: text, numbers, lists or mappings."""


@dataclass(frozen=True)
class Source:
    """A scenario with its components and map shapes, normalised but not compiled.

    Saves embed it and lab workers receive it, so neither needs the designer's files.
    """

    name: str
    scenario: Json
    components: Json
    map: Json
    art: str | None = field(default=None, compare=False)
    """Where the map's pictures were: a shipped map's name or a path. It may be gone."""
    lines: Mapping[Trail, tuple[str, int | None]] = field(default_factory=dict, compare=False)
    """The file and line of each part of the scenario, for errors in play. Saves leave it out."""
    art_folders: Mapping[str, str] = field(default_factory=dict, compare=False)
    """For each thing with a picture of its own, the folder that its path is relative to."""
    layout: str = field(default="", compare=False)
    """The name of the set-up in play, whose changes are already made. An older save has none."""

    @cached_property
    def digest(self) -> str:
        """Identifies the content, wherever it came from."""
        text = json.dumps([self.scenario, self.components, self.map])
        return hashlib.sha256(text.encode()).hexdigest()
