"""Cut a text into sentences, and sentences into the clauses that may each hold their own opinion."""

from itertools import pairwise
from math import ceil
from typing import NamedTuple

import regex

from winnow_model.reviews.layout import without_unticked
from winnow_model.text.languages import LANGUAGES, any_of, in_any_language

# Past these, neighbours are joined, so that a review of thousands of short lines costs no more than prose.
MOST_SENTENCES = 300
MOST_CLAUSES = 20  # In one sentence.

SPACED = [language for language in LANGUAGES.values() if language.spaces]
UNSPACED = [language for language in LANGUAGES.values() if not language.spaces]
ABBREVIATION = in_any_language(lambda language: language.abbreviations)
LINE_JOINER = in_any_language(lambda language: language.line_joiners)
SENTENCE_END = regex.compile(
    rf"""
    (?=[.!?…。！？।؟\n\u2028\u2029])
    (?: (?<![.!?…])
        (?: (?<!\b(?:\p{{L}}|(?i:{ABBREVIATION}))|^\d\d?) \. | [!?…] | \.(?=\.) )
        [.!?…]*+ ["'”’»)\]]*+
        (?: \s | (?<=\p{{Ll}}{{2}}[.!?]{{1,3}}) (?=\p{{Lu}}\p{{Ll}}|I\s)
          | (?=[\p{{Han}}\p{{Hiragana}}\p{{Katakana}}\p{{Hangul}}]) )
      | [。！？।؟]++ [」』”）]*+
      | [\u2028\u2029]
      | \n \s*? \n \s*+
      # A single line break ends a sentence, unless its line is plainly unfinished or the next one carries on.
      | (?<!(?:[,，、]|\b(?i:{LINE_JOINER}))[ \r]{{0,2}}) \n (?![ ]*+\p{{Ll}})
      | (?<=^\p{{Ll}}[^\n]{{0,24}}) (?<!(?:,|\b(?i:{LINE_JOINER}))[ \r]{{0,2}}) \n
    )
    """,
    regex.VERBOSE | regex.MULTILINE,
)
CLAUSE_END = regex.compile(
    rf"""
    [,;](?!\d) | [，；،] | \s[-–—]{{1,2}}\s
    | \s(?={any_of(word for each in SPACED for word in each.clause_openers)}\s)
    | (?={any_of(word for each in UNSPACED for word in each.clause_openers)})
    | {any_of(word for each in SPACED for word in each.clause_endings)}\s
    | {any_of(word for each in UNSPACED for word in each.clause_endings)}、?
    """,
    regex.VERBOSE | regex.IGNORECASE,
)
WORDS = regex.compile(r"[\p{L}\p{N}\p{So}]")


class Span(NamedTuple):
    start: int
    end: int


class Outline(NamedTuple):
    """Sentence `i` is made of the clauses from `first_clauses[i]` up to `first_clauses[i + 1]`."""

    text: str
    sentences: list[Span]
    clauses: list[Span]
    first_clauses: list[int]


def outline(text: str) -> Outline:
    """The unticked options of a form are blank in the outline's text, and in none of its spans."""
    text = without_unticked(text)
    sentences = _split(text, Span(0, len(text)), SENTENCE_END, MOST_SENTENCES)
    most_clauses = min(MOST_CLAUSES, 2 * MOST_SENTENCES // max(len(sentences), 1))
    clauses: list[Span] = []
    first_clauses = [0]
    for sentence in sentences:
        clauses += _split(text, sentence, CLAUSE_END, most_clauses)
        first_clauses.append(len(clauses))
    return Outline(text, sentences, clauses, first_clauses)


def _split(text: str, whole: Span, boundary: regex.Pattern[str], most: int) -> list[Span]:
    """Cut after each boundary and trim white space. Bare punctuation, such as ":(", joins the part before."""
    cuts = [match.end() for match in boundary.finditer(text, whole.start, whole.end)]
    step = ceil((len(cuts) + 1) / most)
    cuts = cuts[step - 1 :: step]
    spans: list[Span] = []
    for start, end in pairwise([whole.start, *cuts, whole.end]):
        part = text[start:end].lstrip()
        if not part:
            continue
        start = end - len(part)
        if spans and not WORDS.search(part):
            end, start = start + len(part.rstrip()), spans.pop().start
        else:
            end = start + len(part.rstrip())
        spans.append(Span(start, end))
    return spans
