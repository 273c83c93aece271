"""What a comment and its author's name say by themselves, before the rest of the section is considered."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from winnow_model.schema import Comment, Video
from winnow_model.spam.cues import Columns, name_cues, text_cues
from winnow_model.spam.own_words import name_of, own_words
from winnow_model.text.folding import fold_all
from winnow_model.text.ngrams import Bags, Grams, find_words, name_bags, text_bags

TEXT_HEADS = (
    "pitch",  # Any spam that shows in the words.
    "scam",
    "plug",  # Every other advert.
    "prop",  # A reply that plays a part in a staged chain.
    "bland",  # The harmless praise that bots post.
)
NAME_HEADS = (
    "lure",  # A name that is itself the advert.
    "botlike",  # A name of the sort that bots take.
)

_CHUNK = 500  # Comments at a time, which bounds memory and keeps the arrays in cache.


@dataclass
class Heads:
    """Linear models over the same n-grams, each giving log-odds: the named heads, then one per kind."""

    weights: NDArray[np.float32]
    biases: NDArray[np.float32]

    def read(self, bags: Bags, heads: Sequence[str], kind_column: str) -> Columns:
        scores = (bags.score(self.weights) + self.biases).T
        return dict(zip(heads, scores, strict=False)) | {kind_column: scores[len(heads) :].argmax(axis=0)}


@dataclass
class Reading:
    """Signals by name, and each text and author's name cut down to plain letters and digits."""

    columns: Columns
    texts: list[str]
    names: list[str]
    capitalised: Grams


def read(comments: Sequence[Comment], video: Video, text_heads: Heads, name_heads: Heads) -> Reading:
    all_texts, all_names = own_words(comments, video), [name_of(comment) for comment in comments]
    chunks, plain_texts, plain_names, capitalised = [], [], [], []
    for start in range(0, len(comments), _CHUNK):
        chunk = slice(start, start + _CHUNK)
        texts, names = fold_all(all_texts[chunk]), fold_all(all_names[chunk])
        words, (rows, hashes) = find_words(texts)
        chunks.append(
            text_cues(texts, all_texts[chunk])
            | name_cues(names)
            | text_heads.read(text_bags(texts, words), TEXT_HEADS, "kind_by_text")
            | name_heads.read(name_bags(names), NAME_HEADS, "kind_by_name")
        )
        capitalised.append((rows + start, hashes))
        plain_texts += texts.letters.texts
        plain_names += names.letters.texts
    columns = chunks[0]
    if len(chunks) > 1:
        columns = {key: np.concatenate([chunk[key] for chunk in chunks]) for key in columns}
    rows, hashes = map(np.concatenate, zip(*capitalised, strict=True))
    return Reading(columns, plain_texts, plain_names, (rows, hashes))
