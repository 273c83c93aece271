"""The public comment files behind the shipped model, with this project's own labels laid over them."""

import gzip
import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

import msgspec

from lab.spam.parts import Part, part_of
from winnow_model.schema import KINDS, Comment, Kind, Video
from winnow_model.spam.section import find_threads
from winnow_model.training.spam.labelled import LabelledComment, LabelledSection

LABELS = Path(__file__).with_name("labels.tsv")

# The collections of 2023 to 2026: pages that were read in full, and the rest.
ORDINARY = ("pages", "dump")
# Whole pages, or fair runs of them, in which every comment was read.
EARLIER_ENGLISH = ("money-recent", "general-recent", "genres-2023", "creators-2023", "finance-threads-2021")
_REPRESENTATIVE = ("pages", *EARLIER_ENGLISH, "finance-es-2023")
# A row of these that nobody has read is presumed to be ham.
_DUMPS = ("dump", "unlabelled", "crypto-channel")

# For files that name no kinds.
_USUAL_KIND: dict[str, Kind] = {
    "crypto-channel-2021": "scam",
    "instagram-scams-2023": "scam",
    "telegram-ru": "scam",
    "tubespam": "promotion",
}

_ANYONE = "*"  # In place of an author, this marks a text that any real person might write.
_LARGEST_PAGE = 800
_WINDOWS = (2500, 200, 600, 60, 200, 60)  # Longer runs are cut into sections of all the sizes that get sent.
_USUAL_SPAM = 500  # The spam of a source with more than this counts for less, and with less for more.
_HAM_PER_SPAM = 5
_PRESUMED_HAM_WEIGHT = 0.3


class Row(Comment, kw_only=True):
    video: str | None = None
    title: str | None = None
    creator: str | None = None
    label: str | None = None
    kind: Kind | None = None
    read: bool = False


def label_key(author: str | None, text: str) -> str:
    """The author counts too, since a stolen comment and its original have the same text."""
    return hashlib.sha256(f"{author or ''}\n{text}".encode(errors="replace")).hexdigest()[:12]


def load_parts(folder: Path) -> dict[Part, list[LabelledSection]]:
    lines = LABELS.read_text(encoding="utf-8").splitlines()
    labels = dict(line.split("\t") for line in lines if not line.startswith("#"))
    parts: dict[Part, list[LabelledSection]] = {"train": [], "tune": [], "test": []}
    for path in sorted(folder.rglob("*.jsonl.gz")):
        source = path.name.removesuffix(".jsonl.gz")
        videos = defaultdict(list)
        for row in msgspec.json.Decoder(Row).decode_lines(gzip.decompress(path.read_bytes())):
            videos[part_of(source, row.video, row.text), row.video].append(row)
        trained_on = []
        for (part, video_id), rows in videos.items():
            members = [_labelled(source, row, labels) for row in rows]
            video = Video(id=video_id, title=rows[0].title, creator=rows[0].creator)
            representative = source in _REPRESENTATIVE
            for window in _windows(members):
                parts[part].append(LabelledSection(window, video, source, representative))
            if part == "train":
                trained_on += members
                for row in rows if not video.creator else []:
                    row.by_creator = None  # So that a channel's advert is learned where nothing else tells.
        _balance(trained_on, representative=source in _REPRESENTATIVE)
    return parts


def _windows(members: list[LabelledComment]) -> Iterator[list[LabelledComment]]:
    """Runs of whole threads."""
    if len(members) <= _LARGEST_PAGE:
        yield members
        return
    threads = defaultdict(list)
    for thread, member in zip(
        find_threads([each.comment for each in members]).tolist(), members, strict=True
    ):
        threads[thread].append(member)
    sizes = cycle(_WINDOWS)
    window: list[LabelledComment] = []
    size = next(sizes)
    for of_thread in threads.values():
        window += of_thread
        if len(window) >= size:
            yield window
            window, size = [], next(sizes)
    if window:
        yield window


def _labelled(source: str, row: Row, labels: dict[str, str]) -> LabelledComment:
    own = labels.get(label_key(row.author, row.text))
    if str(row.id).startswith("mchiguer-"):  # That export turned every non-ASCII character into "?".
        row.text = row.text.replace("??", "").replace("?s ", "'s ").replace("?t ", "'t ")
    kind = row.kind or (_USUAL_KIND.get(source) if row.label == "spam" else None)
    member = LabelledComment(row, {"spam": True, "ham": False}.get(row.label or ""), kind)
    member.harmless_text = kind == "copy" or (source == "praise-bots-de-2024" and bool(member.spam))

    is_unread = row.label is None and not row.read and source.startswith(_DUMPS)
    if own and own != "unsure" and (is_unread or member.spam):
        # Where the file has a verdict it stands, and the project's label only adds the kind.
        member.spam = member.spam or own != "ham"
        member.kind = next((kind for kind in KINDS if own.startswith(kind)), member.kind)
        member.harmless_text = own.endswith("~")
    elif own and own != "ham" and member.spam is False:
        member.weight = 0  # The file calls it ham and it is scored so, but it must not be learned as ham.
    elif is_unread and not own:
        member.spam, member.presumed, member.weight = False, True, _PRESUMED_HAM_WEIGHT
    member.plain_text = bool(member.spam) and label_key(_ANYONE, row.text) in labels
    member.advert_name = label_key(row.author, "") in labels
    member.stolen_text = member.harmless_text and member.advert_name
    return member


def _balance(members: list[LabelledComment], *, representative: bool) -> None:
    """Even out the sources, so that neither one campaign nor a source's topic or language is learned."""
    spam = [member for member in members if member.spam]
    ham = [member for member in members if member.spam is False]
    if not spam or not ham:
        return
    repeats = Counter(member.comment.text for member in spam)
    # Gambling comes in floods, which must not drown the source's other spam.
    others = sum(member.kind != "gambling" for member in spam)
    for member in spam:
        scarcity = _USUAL_SPAM / (len(spam) if member.kind == "gambling" else others)
        member.weight = repeats[member.comment.text] ** -0.5 * min(scarcity, 4) ** 0.6
    wanted = _HAM_PER_SPAM * sum(member.weight for member in spam) / sum(member.weight for member in ham)
    for member in ham:
        member.weight *= min(max(wanted, 2 if representative else 1), 8)
