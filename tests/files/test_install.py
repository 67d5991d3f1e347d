"""The wheel, and the first run of a checkout. Neither test needs the network."""

import json
import os
import shutil
import subprocess
import sys
import venv
import zipfile

import pytest

import bootstrap
import game
from game import library
from tests.files.conftest import ROOT


def run(*command, cwd, **variables):
    environment = os.environ | {name: str(value) for name, value in variables.items()}
    return subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)


def test_the_wheel_holds_all_the_data_and_runs_outside_the_checkout(tmp_path):
    site = tmp_path / "mes jeux à moi"
    built = run(sys.executable, "-m", "build", "-wnx", "-o", tmp_path, cwd=ROOT)
    assert built.returncode == 0, built.stderr
    with zipfile.ZipFile(*tmp_path.glob("*.whl")) as wheel:
        wheel.extractall(site)

    data = {
        path.relative_to(ROOT)
        for folder in ("maps", "scenarios", "sprites")
        for path in (ROOT / folder).rglob("*")
        if path.suffix not in ("", ".py", ".pyc", ".tiled-session")
    }
    packed = site / "game" / "data"
    assert {path.relative_to(packed) for path in packed.rglob("*") if path.is_file()} == data
    assert {path.name for path in site.iterdir()} == {"game", f"yogah-{game.__version__}.dist-info"}

    # This is what an installer's "yogah" script does.
    script = (
        "import sys; from importlib.metadata import distribution\n"
        "(entry,) = distribution('yogah').entry_points\n"
        "main = entry.load()\n"
        "assert sys.modules['game'].__file__.startswith(sys.argv[1])\n"
        "sys.exit(main(['new', 'mine']) or main(['board', 'fort', '--png', 'fort.png'])"
        " or main(['check', 'mine', *sys.argv[2:]]))"
    )
    names = {listing.game: listing.name for listing in library.catalogue()}.values()
    done = run(sys.executable, "-c", script, site, *names, cwd=tmp_path, PYTHONPATH=site)
    assert done.returncode == 0, done.stderr
    assert done.stdout.count(": ok") == 1 + len(names)


@pytest.fixture
def checkout(tmp_path):
    """A small project with our bootstrap, whose program says where it is running."""
    folder = tmp_path / "mon dépôt"
    (folder / "game").mkdir(parents=True)
    for name in ("bootstrap.py", "main.py"):
        shutil.copy(ROOT / name, folder)
    (folder / "game" / "__init__.py").touch()
    (folder / "game" / "cli.py").write_text(
        "import json, sys\ndef main(): print(json.dumps([sys.prefix, *sys.argv[1:]]))\n"
    )
    return folder


def start(checkout, dependency):
    project = f'[project]\nname = "yogah"\ndependencies = ["{dependency}"]\n'
    (checkout / "pyproject.toml").write_text(project)
    command = [sys.executable, checkout / "main.py", "a b"]
    store = checkout.parent
    return run(*command, cwd=store, PIP_NO_INDEX=1, PIP_FIND_LINKS=store, PYTHONPATH=store)


def write_wheel(folder, name, version):
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        info = f"{name}-{version}.dist-info"
        wheel.writestr(
            f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}"
        )
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr(f"{info}/RECORD", "")


def test_a_python_that_has_the_dependencies_just_runs(checkout):
    done = start(checkout, "pytest>=1")
    assert (json.loads(done.stdout), done.stderr) == ([sys.prefix, "a b"], "")
    assert not (checkout / ".venv").exists()


def test_the_first_run_installs_once_and_a_changed_project_installs_again(checkout):
    # Borrowing pip saves seconds. CI's own first run makes an environment from nothing.
    venv.create(checkout / ".venv", symlinks=os.name != "nt")
    shutil.copytree(*pytest.importorskip("pip").__path__, checkout.parent / "pip")
    write_wheel(checkout.parent, "yogah_needs", "1.0")
    first, second = start(checkout, "yogah_needs>=1"), start(checkout, "yogah_needs>=1")
    assert "Installing what Yogah needs" in first.stderr
    assert json.loads(first.stdout) == [str(checkout / ".venv"), "a b"]
    assert (second.stdout, second.stderr) == (first.stdout, "")

    failed = start(checkout, "yogah_needs>=2")
    assert (failed.returncode, failed.stdout) == (1, "")
    assert "The installation failed" in failed.stderr
    assert "Traceback" not in failed.stderr


def test_an_old_python_is_told_what_is_needed(monkeypatch, tmp_path):
    monkeypatch.setattr(bootstrap, "OLDEST_PYTHON", (3, 90))
    monkeypatch.setattr(bootstrap, "VENV", tmp_path)
    with pytest.raises(SystemExit, match=r"needs Python 3\.90 or newer"):
        bootstrap.prepare([])


def test_an_extra_brings_the_extras_that_it_names():
    assert set(bootstrap.requirements(("art", "cluster"))) < set(bootstrap.requirements(("test",)))


def test_every_requirement_has_a_floor():
    needed = bootstrap.requirements(("benchmark", "bundle", "test"))
    assert [each for each in needed if ">=" not in each and "==" not in each] == []
