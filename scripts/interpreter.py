"""Get onto a Python that fits. This file also runs on those that do not, such as macOS's own 3.9."""

import os
import platform
import shutil
import signal
import subprocess
import sys

# The first has wheels of everything on every system.
VERSIONS = ["3.13", "3.12", "3.11", "3.14"]
THIS_VERSION = ".".join(platform.python_version_tuple()[:2])
INSTALL_UV = (
    "winget install astral-sh.uv" if os.name == "nt" else "curl -LsSf https://astral.sh/uv/install.sh | sh"
)


def is_old_mac() -> bool:
    """onnxruntime and PyTorch now need Apple silicon and macOS 14."""
    macos = platform.mac_ver()[0]
    return bool(macos) and (platform.machine() != "arm64" or int(macos.split(".")[0]) < 14)


def fits() -> bool:
    return THIS_VERSION in VERSIONS and sys.maxsize > 2**32 and not (THIS_VERSION == "3.14" and is_old_mac())


def command_fits(*python: str) -> bool:
    return (
        bool(shutil.which(python[0]))
        and subprocess.run([*python, __file__], capture_output=True).returncode == 0
    )


def require_fitting_python() -> None:
    """Go on if this Python fits. If not, run the same command with one that does, or say how to get one."""
    if fits():
        return
    for version in VERSIONS:
        for python in (["python" + version], ["py", "-" + version]):
            if command_fits(*python):
                hand_over(*python, *sys.argv)
    if shutil.which("uv"):
        hand_over("uv", "run", "--no-project", "--python", VERSIONS[0], *sys.argv)
    sys.exit(
        f"Winnow's libraries do not run on this Python {platform.python_version()}. Install uv, which "
        f"fetches one that fits, and then try again in a new terminal:\n\n    {INSTALL_UV}"
    )


def hand_over(*command: str) -> None:
    """Run a command in place of this process, so that whatever stops the one stops the other."""
    if os.name == "posix":
        os.execvp(command[0], command)
    # On Windows, Ctrl+C reaches both. Python would answer it by killing the command before it has tidied up.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    sys.exit(0 if fits() else 1)
