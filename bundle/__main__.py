"""``python3 -m bundle`` builds ``dist/Yogah``: the game for this system, with no need of Python."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "build" / "bundle"
FOLDER = ROOT / "dist" / "Yogah"

_WITH_DEBUG_SYMBOLS = ("libpython*", "python*/lib-dynload/*", "yaml/*.so", "zstandard/*.so")
"""Only these are stripped, since ``strip`` can break a library that was patched for its wheel."""
_TRIALS = (
    "new case --game hellboy",
    "pack case -o case.yogah",
    "sheet case.yogah",
    "simulate yaras-trap -n 2 --jobs 2 --report report.html",
)
"""Between them they need both games, the map reader, the fonts, the art and worker processes."""


def install() -> Path:
    """Into an environment of its own, so that nothing else is bundled. Returns its Python."""
    python = WORK / "venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not python.exists():
        run(sys.executable, "-m", "venv", WORK / "venv")
    options = "--quiet", "--no-compile", "--disable-pip-version-check"
    run(python, "-m", "pip", "install", *options, f"{ROOT}[bundle]")
    return python


def freeze(python: Path) -> None:
    options = "--noconfirm", "--clean", "--log-level=ERROR", f"--distpath={FOLDER.parent}"
    run(python, "-m", "PyInstaller", *options, ROOT / "bundle" / "yogah.spec")
    if sys.platform == "linux":
        libraries = FOLDER / "_internal"
        run("strip", *(file for name in _WITH_DEBUG_SYMBOLS for file in libraries.glob(name)))


def try_out() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        for command in _TRIALS:
            subprocess.run(
                [FOLDER / "yogah", *command.split()],
                cwd=scratch,
                env=os.environ | {"YOGAH_HOME": scratch},
                stdout=subprocess.DEVNULL,
                check=True,
            )


def run(*command: str | Path) -> None:
    # In the checkout, Python would import its ``game`` rather than the installed one.
    subprocess.run(command, cwd=WORK, check=True)


def megabytes() -> int:
    return round(sum(path.lstat().st_size for path in FOLDER.rglob("*")) / 1e6)


def main() -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    print(f"Installing the game and PyInstaller into {WORK}", flush=True)
    python = install()
    print("Building", flush=True)
    freeze(python)
    print("Trying it out", flush=True)
    try_out()
    print(f"Built {FOLDER} ({megabytes()} MB)")


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError:
        sys.exit(f"The build failed; the reason is above. To start afresh, delete {WORK}.")
    except KeyboardInterrupt:
        sys.exit(130)
