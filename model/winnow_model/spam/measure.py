"""Measure the signals of a comment section. Serving and training both come through here."""

from collections.abc import Sequence

import numpy as np

from winnow_model.schema import Comment, Video
from winnow_model.spam.heads import Heads
from winnow_model.spam.own_words import name_of, own_words
from winnow_model.spam.section import Section
from winnow_model.spam.signals import SECTION_FAMILIES, TEXT_FAMILIES
from winnow_model.text.folding import fold_all
from winnow_model.text.ngrams import find_words, name_bags, text_bags

_CHUNK = 500  # Comments at a time, which bounds memory and keeps the arrays in cache.


def measure(comments: Sequence[Comment], video: Video, text_heads: Heads, name_heads: Heads) -> Section:
    section = _read(comments, video, text_heads, name_heads)
    for family in SECTION_FAMILIES:
        section.columns |= family.measure(section)
    return section


def _read(comments: Sequence[Comment], video: Video, text_heads: Heads, name_heads: Heads) -> Section:
    """What each comment and its author's name say by themselves."""
    all_texts, all_names = own_words(comments, video), [name_of(comment) for comment in comments]
    chunks, letters, name_letters, capitalised = [], [], [], []
    for start in range(0, len(comments), _CHUNK):
        chunk = slice(start, start + _CHUNK)
        texts, names = fold_all(all_texts[chunk]), fold_all(all_names[chunk])
        words, (rows, hashes) = find_words(texts)
        columns = text_heads.score(text_bags(texts, words), "kind_by_text")
        columns |= name_heads.score(name_bags(names), "kind_by_name")
        for family in TEXT_FAMILIES:
            columns |= family.measure(all_texts[chunk], texts, names)
        chunks.append(columns)
        capitalised.append((rows + start, hashes))
        letters += texts.letters.texts
        name_letters += names.letters.texts
    if len(chunks) > 1:
        columns = {key: np.concatenate([chunk[key] for chunk in chunks]) for key in columns}
    rows, hashes = map(np.concatenate, zip(*capitalised, strict=True))
    return Section(comments, video, letters, name_letters, (rows, hashes), columns)
