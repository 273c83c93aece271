"""The project's tasks, each of which sets up what it needs: python scripts/tasks.py TASK [ARGUMENTS]"""

import os
import shutil
import sys

from interpreter import hand_over, require_fitting_python

# The other modules need one to be imported.
# ruff: noqa: E402
require_fitting_python()

from browsers import install_chromium, install_firefox, install_screen
from environment import LOCK, PYTHON, ROOT, call, install_node_packages, install_python_packages, python
from wheels import TORCH_EXTRAS, check_wheels, this_computer

IN_CI = os.environ.get("CI") == "true"
ALL_EXTRAS = this_computer().extras
LIGHT_EXTRAS = [extra for extra in ALL_EXTRAS if extra not in TORCH_EXTRAS]
DATA = "../shared/data"


def run(*arguments: str) -> None:
    """Start the server, and a browser with the extension."""
    install_python_packages()
    hand_over(str(PYTHON), "-m", "winnow_server", "browse", *arguments)


def test(*arguments: str) -> None:
    """Run the tests. Those that need PyTorch or Firefox run where these are installed, as in CI."""
    install_python_packages(*(ALL_EXTRAS if IN_CI else LIGHT_EXTRAS))
    install_chromium()
    install_screen()
    if IN_CI:
        install_firefox()
    if not arguments and (IN_CI or shutil.which("npm")):
        call("npm", "test")
    python("pytest", *arguments)


def lint() -> None:
    """Check the style and types of the Python and the JavaScript."""
    install_python_packages(*(ALL_EXTRAS if IN_CI else LIGHT_EXTRAS))
    install_node_packages()
    python("ruff", "check")
    python("ruff", "format", "--check")
    python("mypy")
    call("npm", "run", "lint")
    call("npm", "run", "typecheck")


def models(data: str = DATA) -> None:
    """Check the data against model/lab/sources.toml, and train the shipped models again."""
    install_python_packages()
    python("lab.sources", data)
    install_python_packages(*ALL_EXTRAS)
    python("lab.spam", data)
    python("lab.reviews", data)
    python("lab.review_lists", data)


def bench(*arguments: str) -> None:
    """Time every feature beside its peer."""
    install_python_packages(*ALL_EXTRAS)
    install_chromium()
    python("benchmarks", *arguments)


def dist() -> None:
    """Build the wheel and the browser stores' zips in dist/."""
    install_python_packages("dev")
    install_node_packages()
    python("build")
    call("npm", "run", "dist")


def lock(*arguments: str) -> None:
    """Pin the dependencies for every system. Pins stay as they are without `--upgrade-package NAME`."""
    install_python_packages("dev", pinned=False)
    options = ["--universal", "--all-extras", "--python-version=3.11", "--no-header", "--no-annotate"]
    python("uv", "pip", "compile", "pyproject.toml", "--quiet", "-o", LOCK.name, *options, *arguments)


def wheels() -> None:
    """Check that the lock has wheels for every admitted system and Python."""
    install_python_packages("dev")
    check_wheels()


TASKS = {task.__name__: task for task in (run, test, lint, models, bench, dist, lock, wheels)}

if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in TASKS:
        sys.exit("\n".join([__doc__, *(f"  {name:<7} {task.__doc__}" for name, task in TASKS.items())]))
    os.chdir(ROOT)
    try:
        TASKS[sys.argv[1]](*sys.argv[2:])
    except KeyboardInterrupt:
        sys.exit(130)
