"""Every check of the project: ``python3 -m tests``. Any arguments go to pytest."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from subprocess import PIPE, STDOUT

import bootstrap

LINT_IMPORTS = "from importlinter.cli import lint_imports_command as lint; lint()"
PYTEST = ("-m", "pytest", "-n", "auto", "--dist", "worksteal")


def run_checks(pytest_arguments):
    """Runs them all, whatever fails, and returns the names of those that did."""
    checks = {
        "lint": ["-m", "ruff", "check", "."],
        "format": ["-m", "ruff", "format", "--check", "."],
        "types": ["-m", "mypy"],
        "imports": ["-c", LINT_IMPORTS],
        "dependencies": ["-m", "deptry", ".", "--optional-dependencies-dev-groups", "test"],
        "the tests' dependencies": ["-m", "deptry", ".", "--exclude", r"\.venv"],
    }
    # The others take turns beside the tests, since each of them uses only one core.
    with ThreadPoolExecutor(1) as aside:
        running = {name: aside.submit(run, checks[name], PIPE) for name in checks}
        results = {"tests": run([*PYTEST, *pytest_arguments], None)}
        results |= {name: each.result() for name, each in running.items()}
    for name, (done, seconds) in results.items():
        print(f"\n== {name} ({seconds:.0f} s)\n{done.stdout or ''}", end="")
    return [name for name, (done, _) in results.items() if done.returncode]


def run(arguments, output):
    # Tests read and write text as UTF-8, which is not the default on Windows.
    environment, began = os.environ | {"PYTHONUTF8": "1"}, time.monotonic()
    done = subprocess.run(
        [sys.executable, *arguments],
        cwd=bootstrap.ROOT,
        env=environment,
        stdout=output,
        stderr=STDOUT,
        encoding="utf-8",
    )
    return done, time.monotonic() - began


if __name__ == "__main__":
    bootstrap.prepare(["-m", "tests", *sys.argv[1:]], extras=("test",))
    try:
        failures = run_checks(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
    if failures:
        sys.exit(f"Failed: {', '.join(failures)}")
    print("\nAll checks passed.")
