"""Gets a checkout running on a machine that has only Python.

This file uses only the standard library, and keeps to what Python 3.6 can read (hence the quoted
annotations), so that it can tell the owner of an old Python what is needed.
"""

import hashlib
import operator
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from subprocess import DEVNULL
from typing import NoReturn

ROOT = Path(__file__).resolve().parent
PROJECT = ROOT / "pyproject.toml"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "yogah-installed.txt"
"""The digest of the pyproject.toml that was installed from, then the extras."""

OLDEST_PYTHON = (3, 11)
_COMPARISONS = {">=": operator.ge, "==": operator.eq, "<": operator.lt}


def prepare(arguments: "list[str]", extras: "tuple[str, ...]" = ()) -> None:
    """Return if this Python has all that is needed. If not, start again in one that has.

    The arguments are those that would start this program again.
    """
    inside = Path(sys.prefix).resolve() == VENV.resolve()
    if sys.version_info < OLDEST_PYTHON:
        _become(_newer_python(inside), arguments)
    if inside and STAMP.exists():
        digest, *installed = STAMP.read_text("utf-8").splitlines() or [""]
        if digest == _digest() and set(extras) <= set(installed):
            return
        extras = tuple(sorted({*extras, *installed}))
    elif all(map(is_installed, requirements(extras))):
        return
    if inside:
        _install(extras)
    elif not (PYTHON.exists() and (VENV / "pyvenv.cfg").exists()):
        _create_venv()
    _become(str(PYTHON), arguments)


def requirements(extras: "tuple[str, ...]") -> "list[str]":
    import tomllib

    project = tomllib.loads(PROJECT.read_text(encoding="utf-8"))["project"]
    found = list(project["dependencies"])
    pending = list(extras)
    while pending:
        for requirement in project.get("optional-dependencies", {}).get(pending.pop(), []):
            name, _, inner = requirement.partition("[")
            if name == project["name"]:
                pending += re.findall(r"[\w-]+", inner)
            else:
                found.append(requirement)
    return found


def is_installed(requirement: str) -> bool:
    from importlib import metadata

    try:
        version = _numbers(metadata.version(re.split(r"[^\w.-]", requirement)[0]))
    except metadata.PackageNotFoundError:
        return False
    bounds = re.findall(r"(>=|==|<)\s*([\d.]+)", requirement)
    return all(_COMPARISONS[sign](version, _numbers(bound)) for sign, bound in bounds)


def _numbers(version: str) -> "list[int]":
    return [*map(int, re.findall(r"\d+", version)), 0, 0, 0][:3]


def _digest() -> str:
    return hashlib.sha256(PROJECT.read_bytes()).hexdigest()


def _newer_python(inside: bool) -> str:
    major, oldest = OLDEST_PYTHON
    needs = f"Yogah needs Python {major}.{oldest} or newer, and this is {sys.version.split()[0]}."
    if inside:
        raise _failure(needs, f"Delete {VENV}, and run this again with a newer Python.")
    for minor in range(oldest, oldest + 10):
        found = shutil.which(f"python{major}.{minor}")
        # A version manager leaves stand-ins for Pythons that it will not run.
        if found and subprocess.call([found, "-V"], stdout=DEVNULL, stderr=DEVNULL) == 0:
            return found
    raise _failure(needs, "Install one from https://www.python.org/downloads/ and run this again.")


def _create_venv() -> None:
    if os.path.lexists(VENV):
        raise _failure(f"{VENV} has no working Python.", "Delete that folder, and run this again.")
    _say(f"First run: making a private Python environment in {VENV}")
    made = False
    try:
        made = _succeeds([sys.executable, "-m", "venv", str(VENV)])
    finally:
        if not made:
            shutil.rmtree(VENV, ignore_errors=True)
    if not made:
        raise _failure(
            "The environment could not be made; the reason is above.",
            f"Check that you may write to {ROOT}. Debian and Ubuntu need: apt install python3-venv",
        )


def _install(extras: "tuple[str, ...]") -> None:
    needed = requirements(extras)
    _say(f"Installing what Yogah needs into {VENV}. This takes a minute or two, once.")
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    try:
        # Until the stamp is filled in, an interrupted installation is tried again.
        STAMP.write_bytes(b"")
        if _succeeds([*pip, *needed]):
            STAMP.write_text("\n".join([_digest(), *extras]), "utf-8")
            return
    except OSError as error:
        _say(str(error))
    raise _failure(
        "The installation failed; the reason is above.",
        "Check the internet connection and the free disk space, and run this again. "
        f"To start afresh, delete {VENV} first.",
    )


def _succeeds(command: "list[str]") -> bool:
    try:
        # Standard output is kept for the program's own answer, which may be JSON.
        return subprocess.call(command, stdout=sys.stderr) == 0
    except KeyboardInterrupt:
        _say("Stopped. Run this again to carry on.")
        raise SystemExit(130) from None


def _become(python: str, arguments: "list[str]") -> NoReturn:
    try:
        if os.name == "nt":  # There, exec returns to the prompt while the program runs on.
            raise SystemExit(subprocess.call([python, *arguments]))
        os.execv(python, [python, *arguments])
    except KeyboardInterrupt:
        raise SystemExit(130) from None
    except OSError as error:
        what = f"{python} does not start: {error.strerror}."
        raise _failure(what, f"Delete {VENV}, and run this again.") from None


def _say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def _failure(what: str, fix: str) -> SystemExit:
    return SystemExit(f"{what}\n{fix}")
