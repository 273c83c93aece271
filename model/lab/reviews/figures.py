"""Print the model card's tables: python -m lab.reviews.figures DATA_DIR [PEERS.json]

With PEERS.json the peers are measured too. They are slow, so their answers are kept in that file.
"""

import random
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean

from lab.reviews import subsets
from lab.reviews.corpus import Row, read_rows
from winnow_model.reviews import ReviewAnalyser
from winnow_model.reviews.topics.words import split_words, variant_key
from winnow_model.schema import Review, ReviewResult


def balanced_accuracy(rows: Sequence[Row], polarity: Callable[[str], float]) -> str:
    by_label = subsets.group(rows, lambda row: row.label or "")
    negative = fmean(polarity(row.text) < 0 for row in by_label["negative"])
    positive = fmean(polarity(row.text) > 0 for row in by_label["positive"])
    return f"{50 * (negative + positive):.1f}"


def judge(analyser: ReviewAnalyser, rows: Sequence[Row]) -> dict[str, ReviewResult]:
    results = analyser.analyse([Review(text=row.text) for row in rows]).results
    return {row.text: result for row, result in zip(rows, results, strict=True)}


def print_line(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_set(
    name: str, rows: list[Row], analyser: ReviewAnalyser, peers: list[dict[str, list[float]]]
) -> None:
    own, shared = subsets.sample(rows, subsets.ROWS_PER_CLASS), subsets.peer_rows(name, rows)
    results = judge(analyser, own)
    cells = [name, len(own), balanced_accuracy(own, lambda text: results[text].polarity)]
    if shared and peers:
        cells += [len(shared), balanced_accuracy(shared, lambda text: results[text].polarity)]
        for peer in (peer for peer in peers if shared[0].text in peer):
            leans = {text: sum(c[(len(c) + 1) // 2 :]) - sum(c[: len(c) // 2]) for text, c in peer.items()}
            cells.append(balanced_accuracy(shared, leans.__getitem__))
    print_line(*cells)


def print_stars(
    name: str, rows: list[Row], analyser: ReviewAnalyser, nlptown: dict[str, list[float]]
) -> None:
    def error(rows: Sequence[Row], stars: Callable[[str], float]) -> str:
        return f"{fmean(abs(stars(row.text) - (row.stars or 0)) for row in rows):.2f}"

    own = subsets.star_rows(rows)
    results, shared = judge(analyser, own), own[: subsets.PEER_STAR_ROWS]
    cells = [name, error(own, lambda text: results[text].stars)]
    if all(row.text in nlptown for row in shared):
        cells.append(error(shared, lambda text: results[text].stars))
        cells.append(error(shared, lambda text: 1 + nlptown[text].index(max(nlptown[text]))))
    print_line(*cells)


def print_sentences(name: str, rows: Sequence[Row], analyser: ReviewAnalyser) -> None:
    """Sentences are put three to a review, at random, and each is scored by its own span's polarity."""
    own = subsets.sample(rows, subsets.ROWS_PER_CLASS)
    random.Random(0).shuffle(own)
    polarities = {}
    for start in range(0, len(own), 3):
        texts = [row.text for row in own[start : start + 3]]
        whole = "\n".join(texts)
        spans = analyser.analyse([Review(text=whole)]).results[0].sentences
        for text in texts:
            place = whole.index(text)
            polarities[text] = sum(span.polarity for span in spans if place <= span.start < place + len(text))
    print_line(name, balanced_accuracy(own, polarities.__getitem__))


def print_checklist(rows: Sequence[Row], analyser: ReviewAnalyser) -> None:
    results = judge(analyser, rows)
    for test, own in subsets.group(rows, lambda row: row.item or "").items():
        passed = fmean(results[row.text].sentiment in (row.accept or []) for row in own)
        print_line(test, len(own), f"{passed:.0%}")


def print_aspects(name: str, rows: Sequence[Row], analyser: ReviewAnalyser) -> None:
    """Of the terms with an opinion: how many a sentence's topics hold, and with the right sign."""
    found, right = [], []
    for row in rows[:: len(rows) // 400]:
        topics = analyser.analyse([Review(text=row.text)]).summary.topics
        votes = {variant_key(word): topic.positive for topic in topics for word in topic.name.split()}
        for aspect in row.aspects or []:
            if aspect.term and aspect.label in ("negative", "positive"):
                hits = [votes[key] for key in map(variant_key, split_words(aspect.term)) if key in votes]
                found.append(bool(hits))
                right += [bool(hit) == (aspect.label == "positive") for hit in hits[-1:]]
    print_line(name, len(found), f"{fmean(found):.0%}", f"{fmean(right):.0%}")


def main(data: Path, kept: Path | None = None) -> None:
    rows = read_rows(data, "test")
    sets, sources = subsets.test_sets(rows), subsets.group(rows, lambda row: row.source)
    peers = list(subsets.ask_peers(sets, kept).values()) if kept else []
    analyser = ReviewAnalyser.load()
    print_line("set", "rows", "Winnow", "rows shared with peers", "Winnow", "nlptown", "DistilBERT")
    for name, own in sets.items():
        print_set(name, own, analyser, peers)
    print_line("set", "error in stars", "on rows shared with nlptown", "nlptown")
    for name in subsets.STAR_SOURCES:
        print_stars(name, sources[name], analyser, peers[0] if peers else {})
    print_line("sentence set", "inside a review")
    for name in subsets.SENTENCE_SOURCES:
        print_sentences(name, sources[name], analyser)
    print_line("aspect set", "terms", "found", "right sign")
    for name in subsets.ASPECT_SOURCES:
        print_aspects(name, sources[name], analyser)
    print_line("checklist test", "rows", "passed")
    print_checklist(sources["checklist"], analyser)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
