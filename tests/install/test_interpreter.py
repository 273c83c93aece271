"""`make run` on a Python that does not fit."""

import runpy
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.specifiers import SpecifierSet

ROOT = Path(__file__).parents[2]
AS_IF = """
import platform, runpy, sys
platform.python_version = lambda: {version!r}
platform.python_version_tuple = lambda: {version!r}.split(".")
platform.mac_ver, platform.machine = lambda: [{macos!r}], lambda: {machine!r}
sys.path.insert(0, "scripts")
sys.argv = ["scripts/tasks.py", "no-such-task"]
runpy.run_path("scripts/tasks.py", run_name="__main__")
"""


def tasks(version, macos="", machine="x86_64"):
    script = AS_IF.format(version=version, macos=macos, machine=machine)
    return subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)


def test_the_tasks_and_the_package_admit_the_same_versions():
    admitted = SpecifierSet(
        tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["requires-python"]
    )
    versions = runpy.run_path(ROOT / "scripts/interpreter.py")["VERSIONS"]
    assert set(versions) == set(admitted.filter(f"3.{minor}" for minor in range(30)))


@pytest.mark.parametrize(
    ("computer", "fits"),
    [
        (["3.9.6"], False),
        (["3.15.0"], False),
        (["3.14.2"], True),
        (["3.14.2", "15.1", "arm64"], True),
        (["3.14.2", "13.7", "arm64"], False),
        (["3.14.2", "15.1", "x86_64"], False),
        (["3.13.5", "13.7", "x86_64"], True),
    ],
)
def test_with_no_other_python_the_one_command_is_named(computer, fits):
    said = tasks(*computer).stderr
    assert ("The project's tasks" in said, "uv/install.sh | sh" in said) == (fits, not fits)


def test_an_installed_python_that_fits_takes_over(stand_in):
    stand_in("python3.13", "exit 127")  # As a pyenv shim does for a version that is not selected.
    stand_in("python3.12", 'echo "3.12 runs $*"')
    stand_in("uv")
    assert tasks("3.15.0").stdout == "3.12 runs scripts/tasks.py no-such-task\n"


def test_uv_fetches_one_otherwise(stand_in):
    stand_in("uv")
    tasks("3.15.0")
    assert stand_in.calls() == ["run --no-project --python 3.13 scripts/tasks.py no-such-task"]
