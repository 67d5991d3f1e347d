"""Every check of the project: ``python3 -m tests``. Any arguments go to pytest."""

import os
import subprocess
import sys
import time

import bootstrap

LINT_IMPORTS = "from importlinter.cli import lint_imports_command as lint; lint()"


def run_checks(pytest_arguments):
    """Runs them all, whatever fails, and returns the names of those that did."""
    checks = {
        "lint": ["-m", "ruff", "check", "."],
        "format": ["-m", "ruff", "format", "--check", "."],
        "types": ["-m", "mypy"],
        "imports": ["-c", LINT_IMPORTS],
        "dependencies": ["-m", "deptry", ".", "--optional-dependencies-dev-groups", "test"],
        "the tests' dependencies": ["-m", "deptry", ".", "--exclude", r"\.venv"],
        "tests": ["-m", "pytest", "-n", "auto", "--dist", "worksteal", *pytest_arguments],
    }
    # Tests read and write text as UTF-8, which is not the default on Windows.
    environment = os.environ | {"PYTHONUTF8": "1"}
    failed = []
    for name, arguments in checks.items():
        print(f"== {name}", flush=True)
        began = time.monotonic()
        if subprocess.call([sys.executable, *arguments], cwd=bootstrap.ROOT, env=environment):
            failed.append(name)
        print(f"({time.monotonic() - began:.0f} s)\n", flush=True)
    return failed


if __name__ == "__main__":
    bootstrap.prepare(["-m", "tests", *sys.argv[1:]], extras=("test",))
    try:
        failures = run_checks(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
    if failures:
        sys.exit(f"Failed: {', '.join(failures)}")
    print("All checks passed.")
