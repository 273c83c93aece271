"""Measure the signals of a comment section. Serving and training both come through here."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from winnow_model.cancellation import checkpoint
from winnow_model.schema import Comment, Video
from winnow_model.spam.heads import Heads
from winnow_model.spam.lexicon import Lexicon
from winnow_model.spam.long_texts import telling_part
from winnow_model.spam.own_words import name_of, own_words
from winnow_model.spam.section import Section
from winnow_model.spam.signals import SECTION_FAMILIES, TEXT_FAMILIES
from winnow_model.text.folding import fold_all
from winnow_model.text.ngrams import Words, find_words, name_bags, text_bags

_CHUNK = 500  # Comments at a time, which bounds memory and keeps the arrays in cache.


@dataclass
class Featuriser:
    """The learned parts that the signals rest on."""

    text_heads: Heads
    name_heads: Heads
    lexicon: Lexicon = field(default_factory=Lexicon)

    def measure(self, comments: Sequence[Comment], video: Video) -> Section:
        section = self._read(comments, video)
        measure_section(section)
        return section

    def _read(self, comments: Sequence[Comment], video: Video) -> Section:
        """What each comment and its author's name say by themselves."""
        all_texts = [telling_part(text, self.text_heads) for text in own_words(comments, video)]
        all_names = [name_of(comment) for comment in comments]
        chunks, letters, name_letters, all_words = [], [], [], []
        for start in range(0, len(comments), _CHUNK):
            checkpoint()
            chunk = slice(start, start + _CHUNK)
            texts, names = fold_all(all_texts[chunk]), fold_all(all_names[chunk])
            words = find_words(texts)
            columns = self.text_heads.score(text_bags(texts, words), "kind_by_text")
            columns |= self.name_heads.score(name_bags(names), "kind_by_name")
            columns |= self.lexicon.match(texts.letters.texts)
            for family in TEXT_FAMILIES:
                columns |= family.measure(all_texts[chunk], texts, names)
            chunks.append(columns)
            all_words.append(words._replace(rows=words.rows + start))
            letters += texts.letters.texts
            name_letters += names.letters.texts
        if len(chunks) > 1:
            columns = {key: np.concatenate([chunk[key] for chunk in chunks]) for key in columns}
            words = Words(*map(np.concatenate, zip(*all_words, strict=True)))
        return Section(comments, video, all_texts, letters, name_letters, words, self.lexicon, columns)


def measure_section(section: Section) -> None:
    for family in SECTION_FAMILIES:
        section.columns |= family.measure(section)
