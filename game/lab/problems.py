"""Problems with a designer's files, as the lab words them."""

from collections.abc import Sequence
from pathlib import Path

from game.core.errors import Problem


def described(problems: Sequence[Problem]) -> str:
    """Without their folders, which are long on screen and private in a report."""
    return "\n".join(str(Problem(Path(p.file).name, p.line, p.message)) for p in problems)
