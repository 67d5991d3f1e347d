"""Tells PyInstaller what goes into the folder. It reads the installed game, not the checkout."""

import sys
from pathlib import Path
from typing import get_args

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from game.content.pictures import shipped_sprite
from game.ui.kit.theme import Face
from game.ui.kit.typefaces import file_of

# Libraries offer these, and the game never asks for them.
UNUSED = [
    *("PIL._avif", "PIL._imagingcms", "PIL._imagingft", "PIL._imagingtk", "PIL.ImageTk"),
    *("numpy.f2py", "numpy.testing", "pydantic.v1", "pygments", "zstandard.backend_cffi"),
    *("_distutils_hack", "markdown_it", "pkg_resources", "setuptools"),
    *("curses", "pydoc_data", "readline", "sqlite3", "tkinter"),
]
# A player's graphics driver may need a newer C++ library than the builder's.
LEFT_TO_THE_SYSTEM = ("libstdc++.so", "libgcc_s.so")

fonts = [Path(file_of(face)) for face in get_args(Face)]
analysis = Analysis(
    ["start.py"],
    # Commands, games and verbs are imported by name.
    hiddenimports=[*collect_submodules("game"), *(font.parts[-3] for font in fonts)],
    datas=[
        *collect_data_files("game"),
        *((str(font), "/".join(font.parts[-3:-1])) for font in fonts),
        # These two are for the licences.
        *copy_metadata("yogah", recursive=True),
        *collect_data_files("pygame", includes=["**/LGPL.txt"]),
    ],
    excludes=UNUSED,
)
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="yogah",
    console=False,
    icon=None if sys.platform == "linux" else str(shipped_sprite("icon").file),
)
libraries = [each for each in analysis.binaries if not each[0].startswith(LEFT_TO_THE_SYSTEM)]
COLLECT(program, libraries, analysis.datas, name="Yogah")
