"""What a comment and its author's name say by themselves, before the rest of the section is considered."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from winnow_model.schema import Comment, Video
from winnow_model.spam.cues import Columns, contact_cues, text_cues
from winnow_model.spam.folding import fold_all
from winnow_model.spam.ngrams import Bags, Grams, find_words, name_bags, text_bags

# Each is a linear model, and gives log-odds.
# Any spam; scams; all other adverts; a reply that plays a part in a staged chain; bots' harmless praise.
TEXT_HEADS = ("pitch", "scam", "plug", "prop", "bland")
NAME_HEADS = ("lure", "botlike")  # A name that is itself the advert; a name of the sort that bots take.

_OPENING, _ENDING, _NAME_LENGTH = 1500, 500, 100  # Characters read: spam makes its point early or last.
_CHUNK = 500  # Comments at a time, which bounds memory and keeps the arrays in cache.
_SHARE_TAG = re.compile(r"[?&](?:si|feature)=\S+")
_MENTION = re.compile(r"\A[\s\u200b]*@\S+\s+(?=\S)")


@dataclass
class Heads:
    """Several linear models over the same n-grams."""

    weights: NDArray[np.float32]
    biases: NDArray[np.float32]

    def score(self, bags: Bags) -> NDArray[np.float64]:
        return bags.score(self.weights) + self.biases


@dataclass
class Reading:
    """Signals by name, and each text and author's name cut down to plain letters and digits."""

    columns: Columns
    texts: list[str]
    names: list[str]
    capitalised: Grams


def words_of(comment: Comment, video: Video) -> str:
    """The comment's own words and link targets. Whom it answers, or a link to this video, says nothing."""
    text = _MENTION.sub("", comment.text).strip()
    if comment.links:
        text = " ".join([text, *(link for link in comment.links[:5] if link not in text)])
    if len(text) > _OPENING + _ENDING:
        text = f"{text[:_OPENING]} {text[-_ENDING:]}"
    if "youtu" in text:
        text = _SHARE_TAG.sub("", text)
    if "youtu" in text and video.id:
        text = " ".join(word for word in text.split() if "youtu" not in word or str(video.id) not in word)
    return text


def name_of(comment: Comment) -> str:
    return (comment.author or "").strip().removeprefix("@")[:_NAME_LENGTH]


def read(comments: Sequence[Comment], video: Video, text_heads: Heads, name_heads: Heads) -> Reading:
    chunks, texts, names, capitalised = [], [], [], []
    for start in range(0, len(comments), _CHUNK):
        chunk = comments[start : start + _CHUNK]
        words = [words_of(comment, video) for comment in chunk]
        folded_texts, folded_names = fold_all(words), fold_all([name_of(comment) for comment in chunk])
        chunks.append(
            text_cues(folded_texts, words)
            | {f"name_{cue}": column for cue, column in contact_cues(folded_names).items()}
            | dict(zip(TEXT_HEADS, text_heads.score(text_bags(folded_texts)).T, strict=True))
            | dict(zip(NAME_HEADS, name_heads.score(name_bags(folded_names)).T, strict=True))
        )
        rows, hashes = find_words(folded_texts)[1]
        capitalised.append((rows + start, hashes))
        texts += folded_texts.letters.texts
        names += folded_names.letters.texts
    columns = {key: np.concatenate([chunk[key] for chunk in chunks]) for key in chunks[0]}
    rows, hashes = map(np.concatenate, zip(*capitalised, strict=True))
    return Reading(columns, texts, names, (rows, hashes))
