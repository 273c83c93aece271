"""The public comment files behind the shipped model, with this project's own labels laid over them."""

import gzip
import hashlib
import json
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from winnow_model.schema import KINDS, Comment, Kind, Video
from winnow_model.training.spam.examples import Example, Section

Row = dict[str, Any]

# Whole pages, or fair runs of them, in which every comment was read.
GUIDE_SETS = ("money-recent", "general-recent", "genres-2023", "creators-2023", "finance-threads-2021")
_TYPICAL = (*GUIDE_SETS, "finance-es-2023")
# Never trained on, so that flags drawn from them show what the model does on strange pages.
_RESERVED = ("unlabelled-politics-2026", "unlabelled-mixed-2026")
_QUARTER_RESERVED = ("unlabelled-general-recent", "unlabelled-money-recent", "unlabelled-debate-de")

# For files that name no kinds.
_USUAL_KIND: dict[str, Kind] = {
    "crypto-channel-2021": "scam",
    "instagram-scams-2023": "scam",
    "telegram-ru": "scam",
    "tubespam": "promotion",
}

_WINDOW = 2500
_USUAL_SPAM = 500  # The spam of a source with more than this counts for less, and with less for more.
_HAM_PER_SPAM = 5
_PRESUMED_HAM_WEIGHT = 0.3
_LABELS = Path(__file__).with_name("labels.tsv")


def label_key(author: str | None, text: str) -> str:
    """The author counts too, since a stolen comment and its original have the same text."""
    return hashlib.sha256(f"{author or ''}\n{text}".encode(errors="replace")).hexdigest()[:12]


def load_sections(folder: Path, *, reserved: bool = False) -> list[Section]:
    """The sections to train on, or else those that are kept back."""
    lines = _LABELS.read_text(encoding="utf-8").splitlines()
    labels = dict(line.split("\t") for line in lines if not line.startswith("#"))
    sections = []
    for path in sorted(folder.glob("*.jsonl.gz")):
        source = path.name.removesuffix(".jsonl.gz")
        with gzip.open(path) as file:
            rows = [row for row in map(json.loads, file) if _is_reserved(source, row) == reserved]
        found = list(_sections(source, rows, labels))
        _balance([example for section in found for example in section.examples], typical=source in _TYPICAL)
        sections += found
    return sections


def _is_reserved(source: str, row: Row) -> bool:
    if source in _QUARTER_RESERVED and row["video"]:
        return zlib.crc32(row["video"].encode()) % 4 == 0
    return source in _RESERVED


def _sections(source: str, rows: list[Row], labels: dict[str, str]) -> Iterator[Section]:
    videos = defaultdict(list)
    for row in rows:
        videos[row["video"]].append(row)
    for video_id, of_video in videos.items():
        examples = [_example(source, row, labels) for row in of_video]
        video = Video(id=video_id, creator=of_video[0]["creator"])
        section = Section(examples, video, source, typical=source in _TYPICAL)
        yield from section.windows(_WINDOW if video_id or section.typical else min(_WINDOW, len(rows) // 5))


def _example(source: str, row: Row, labels: dict[str, str]) -> Example:
    comment = msgspec.convert(row, Comment)
    if str(comment.id).startswith("mchiguer-"):  # That export turned every non-ASCII character into "?".
        comment.text = comment.text.replace("??", "").replace("?s ", "'s ").replace("?t ", "'t ")
    kind = row["kind"] or (_USUAL_KIND.get(source) if row["label"] == "spam" else None)
    example = Example(comment, {"spam": True, "ham": False}.get(row["label"]), kind)
    example.bland = kind == "copy" or (source == "praise-bots-de-2024" and bool(example.spam))

    own = labels.get(label_key(row["author"], row["text"]))
    is_dump = row["label"] is None and source.startswith(("unlabelled", "crypto-channel"))
    if own and own != "unsure" and (is_dump or example.spam):
        # Where the file has a verdict it stands, and the project's label only adds the kind.
        example.spam = example.spam or own != "ham"
        example.kind = next((kind for kind in KINDS if own.startswith(kind)), example.kind)
        example.bland = own.endswith("~")
    elif own and own != "ham" and example.spam is False:
        example.weight = 0  # The file calls it ham and it is scored so, but it must not teach that.
    elif is_dump and not own:
        example.spam, example.weight = False, _PRESUMED_HAM_WEIGHT
    example.lure = label_key(row["author"], "") in labels
    example.borrowed = example.bland and example.lure
    return example


def _balance(examples: list[Example], *, typical: bool) -> None:
    """Even out the sources, so that neither one campaign nor a source's topic or language is learned."""
    spam = [example for example in examples if example.spam]
    ham = [example for example in examples if example.spam is False]
    if not spam:
        return
    repeats = Counter(example.comment.text for example in spam)
    for example in spam:
        example.weight = repeats[example.comment.text] ** -0.5 * min(_USUAL_SPAM / len(spam), 4) ** 0.6
    wanted = _HAM_PER_SPAM * sum(example.weight for example in spam) / sum(example.weight for example in ham)
    for example in ham:
        example.weight *= min(max(wanted, 2 if typical else 1), 8)
