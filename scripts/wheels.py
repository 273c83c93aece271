"""Which systems have wheels of what, and a check that the lock installs on each without a compiler."""

import os
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from environment import LOCK, PYTHON
from interpreter import THIS_VERSION, VERSIONS, is_old_mac

EXTRAS = {"dask", "dev", "encoder", "gensim", "keras", "youtube"}
TORCH_EXTRAS = {"encoder", "keras"}


@dataclass(frozen=True)
class Computer:
    """docs/install.md lists the same gaps for users."""

    python: str
    old_mac: bool = False
    arm_windows: bool = False

    @property
    def extras(self) -> list[str]:
        extras = {"dev", "youtube"} if self.arm_windows else set(EXTRAS)
        if self.python == "3.14":
            extras -= {"gensim"}
        if self.old_mac:
            extras -= TORCH_EXTRAS
        return sorted(extras)


# uv's name for each system, and for a Mac its version of macOS.
SYSTEMS = [
    ("x86_64-manylinux_2_28", ""),
    ("aarch64-manylinux_2_28", ""),
    ("x86_64-pc-windows-msvc", ""),
    ("aarch64-pc-windows-msvc", ""),
    ("x86_64-apple-darwin", "13.0"),
    ("aarch64-apple-darwin", "13.0"),
    ("aarch64-apple-darwin", "14.0"),
]


def this_computer() -> Computer:
    return Computer(THIS_VERSION, is_old_mac(), sysconfig.get_platform() == "win-arm64")


def check_wheels() -> None:
    pairs = [
        (*system, python)
        for system in SYSTEMS
        for python in VERSIONS
        if (system[1], python) != ("13.0", "3.14")
    ]
    with ThreadPoolExecutor(8) as pool:
        faults = dict(zip(pairs, pool.map(lambda pair: _fault(*pair), pairs), strict=True))
    if any(faults.values()):
        sys.exit("\n".join(f"{' '.join(pair)}: {fault}" for pair, fault in faults.items() if fault))
    print(f"The lock has wheels for all {len(pairs)} pairs of system and Python.")


def _fault(system: str, macos: str, python: str) -> str | None:
    computer = Computer(python, macos == "13.0", system == "aarch64-pc-windows-msvc")
    command = [str(PYTHON), "-m", "uv", "pip", "compile", "pyproject.toml", "--constraint", LOCK.name]
    command += ["--only-binary=:all:", "--no-header", "--no-annotate", "--no-python-downloads", "--quiet"]
    command += [f"--python-platform={system}", f"--python-version={python}"]
    command += [f"--extra={extra}" for extra in computer.extras]
    variables = os.environ | {"MACOSX_DEPLOYMENT_TARGET": macos}
    resolved = subprocess.run(command, env=variables, capture_output=True, text=True)
    if resolved.returncode:
        return resolved.stderr.strip()
    unpinned = set(resolved.stdout.split()) - set(LOCK.read_text().split())
    return f"{', '.join(sorted(unpinned))} not in the lock. Run `make lock`." if unpinned else None
