"""The frozen split into train, tune and test. Changing it would void every figure on the card."""

import hashlib
from typing import Literal

Part = Literal["train", "tune", "test"]

# Chosen, by label counts alone, to spread the few videos that hold most of the spam over the three parts.
_SALT = 811
_TRAIN_END, _TUNE_END = 0.66, 0.83
_SCRIPT_LETTERS = 24

# These have no videos to split by, or too few that campaigns do not span.
_TRAIN_ONLY = (
    "crypto-channel-2021",
    "creators-2023",
    "finance-threads-2021",
    "unlabelled-finance-2021",
    "tubespam",
)


def part_of(source: str, video: str | None, text: str) -> Part:
    """By video, whichever file it is in. Without one, by the opening that a script's copies share."""
    if source in _TRAIN_ONLY:
        return "train"
    key = video or "".join(filter(str.isalpha, text.lower()))[:_SCRIPT_LETTERS]
    place = hashlib.sha256(f"{_SALT}{key}".encode(errors="replace")).digest()[0] / 256
    return "train" if place < _TRAIN_END else "tune" if place < _TUNE_END else "test"
