"""Turn display names, which older data has, into the handles that pages show today."""

import re
import string
from random import Random


def as_handle(name: str, random: Random) -> str:
    if name.startswith("@"):
        return name
    handle = random.choice(["", "", "", "_", "-", "."]).join(re.findall(r"\w+", name))[:30] or "user"
    ending = random.choice(["", "", str(random.randint(1, 9999)), default_suffix(random)])
    return f"@{handle.lower() if random.random() < 0.35 else handle}{ending}"


def default_suffix(random: Random) -> str:
    """What YouTube appends to a handle that is taken, such as -k3x."""
    shape = random.choice(["a0a", "a0a0a", "aa0aa"])
    return "-" + "".join(
        random.choice(string.digits if sort == "0" else string.ascii_lowercase) for sort in shape
    )
