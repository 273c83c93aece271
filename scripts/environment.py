"""The checkout's own .venv and node_modules, brought up to date only when their lock files change."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

from interpreter import command_fits

ROOT = Path(__file__).resolve().parents[1]
LOCK = ROOT / "constraints.txt"
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
PATH = os.pathsep.join([str(PROGRAMS), os.environ.get("PATH", os.defpath)])


def call(program: str | Path, *arguments: str | Path) -> None:
    """Run a program, with the environment's own on PATH. If it fails, so does the task."""
    found = shutil.which(program, path=PATH)
    if found is None:
        sys.exit(f"This task needs `{program}`, which is not installed.")
    if status := subprocess.call([found, *arguments], env={**os.environ, "PATH": PATH}):
        sys.exit(status)


def python(module: str, *arguments: str | Path) -> None:
    call(PYTHON, "-m", module, *arguments)


def install_python_packages(*extras: str, pinned: bool = True) -> None:
    fingerprint = _fingerprint(ROOT / "pyproject.toml", LOCK)
    stamps = [VENV / f".installed-{part}-{fingerprint}" for part in ("winnow", *extras)]
    if PYTHON.exists() and all(stamp.exists() for stamp in stamps):
        return
    print("Installing Winnow's dependencies into .venv. The first time takes a few minutes.", flush=True)
    if not command_fits(str(PYTHON)):
        call(sys.executable, "-m", "venv", "--clear", VENV)
    elif not shutil.which("pip", path=PROGRAMS):
        call(sys.executable, "-m", "venv", VENV)
    project = f".[{','.join(extras)}]" if extras else "."
    pins = ["--constraint", LOCK.name] if pinned else []
    python("pip", "install", "--quiet", "--disable-pip-version-check", *pins, "--editable", project)
    for stale in VENV.glob(".installed-*"):
        if not stale.name.endswith(fingerprint):
            stale.unlink()
    for stamp in stamps:
        stamp.touch()


def install_node_packages() -> None:
    stamp = ROOT / "node_modules" / f".installed-{_fingerprint(ROOT / 'package-lock.json')}"
    if not stamp.exists():
        call("npm", "ci", "--no-audit", "--no-fund")
        stamp.touch()


def _fingerprint(*files: Path) -> str:
    """Includes the checkout's place, because an editable install points there."""
    content = b"".join(file.read_bytes() for file in files)
    return hashlib.sha256(bytes(ROOT) + content).hexdigest()[:12]
