"""Learn which words are in everyday use, and which texts are spammers' scripts."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from winnow_model.spam.lexicon import WORD_BITS, Lexicon, script_hash
from winnow_model.spam.long_texts import opening_and_ending
from winnow_model.spam.own_words import own_words
from winnow_model.text.folding import fold_all
from winnow_model.text.ngrams import bucket_of, find_words
from winnow_model.training.spam.labelled import LabelledComment, LabelledSection

_FEWEST_VIDEOS = 3
_FEWEST_LETTERS = 14
_DISTINCTIVE_LETTERS = 24


class LexiconTrainer:
    def __init__(self, sections: Sequence[LabelledSection]) -> None:
        of_video = defaultdict(list)
        self._scripts: dict[int, list[tuple[LabelledComment, int]]] = defaultdict(list)
        for number, section in enumerate(sections):
            texts = fold_all(list(map(opening_and_ending, own_words(section.comments, section.video))))
            words = find_words(texts)
            is_ham = np.array([member.spam is False for member in section.members])
            of_video[section.video.id or number].append(words.hashes[is_ham[words.rows]])
            for member, letters in zip(section.members, texts.letters.texts, strict=True):
                if len(letters) >= _FEWEST_LETTERS and "http" not in letters and not member.stolen_text:
                    self._scripts[script_hash(letters)].append((member, len(letters)))
        buckets = [np.unique(bucket_of(np.concatenate(each), WORD_BITS)) for each in of_video.values()]
        self._words = np.bincount(np.concatenate(buckets), minlength=2**WORD_BITS) >= _FEWEST_VIDEOS
        self._scripts = {key: uses for key, uses in self._scripts.items() if any(m.spam for m, _ in uses)}

    def fit(self, without_fold: int | None = None) -> Lexicon:
        """A script is a text that was spam under two names or more, and never a real person's."""
        scripts: set[int] = set()
        stock_lines: set[int] = set()
        for key, uses in self._scripts.items():
            members = [member for member, _ in uses if member.fold != without_fold]
            spam = [member for member in members if member.spam]
            if len({member.comment.author or id(member) for member in spam}) < 2:
                continue
            said_by_people = any(member.spam is False and not member.presumed for member in members)
            is_plain = uses[0][1] < _DISTINCTIVE_LETTERS or any(member.plain_text for member in spam)
            (stock_lines if is_plain or said_by_people else scripts).add(key)
        return Lexicon(self._words, frozenset(scripts), frozenset(stock_lines))
