"""Print the model card's tables: python -m winnow_model.training.sentiment.figures DATA_DIR [PEERS.json]

With PEERS.json the peers are measured too. They are slow, so their answers are kept in that file.
"""

import json
import random
import sys
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean

from winnow_model.reviews import ReviewAnalyser
from winnow_model.reviews.topics.words import split_words, variant_key
from winnow_model.schema import Review, ReviewResult
from winnow_model.training.sentiment.corpus import UNSEEN_SOURCES, Row, read_rows

ROWS_PER_CLASS = 200
PEER_ROWS_PER_CLASS = {True: 75, False: 40}  # By whether the source is unseen.
PEER_ENGLISH = (*UNSEEN_SOURCES, "youtube", "semeval14")
LANGUAGES = ("en", "es", "fr", "de", "pt", "it", "nl", "ru", "tr", "ja", "zh", "ko", "id", "ar", "hi")
ASPECT_SOURCES = ("semeval14", "semeval16_multi", "mams", "iitp_hi")


def group(rows: Sequence[Row], key: Callable[[Row], str]) -> dict[str, list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[key(row)].append(row)
    return groups


def sample(rows: Sequence[Row], per_class: int) -> list[Row]:
    """The same negative and positive rows every time. A smaller sample is part of a larger one."""
    shuffled = random.Random(0).sample(rows, len(rows))
    by_label = group(shuffled, lambda row: row.label or "")
    return by_label["negative"][:per_class] + by_label["positive"][:per_class]


def test_sets(rows: Sequence[Row]) -> dict[str, list[Row]]:
    """Each English source by itself, and every other language as one set."""
    served = [row for row in rows if row.lang in LANGUAGES and row.source not in ("checklist", "mams")]
    return group(served, lambda row: row.source if row.lang == "en" else row.lang)


def peer_rows(name: str, rows: Sequence[Row]) -> list[Row]:
    compared = name in PEER_ENGLISH or name in LANGUAGES
    return sample(rows, PEER_ROWS_PER_CLASS[name in UNSEEN_SOURCES]) if compared else []


def ask_peers(sets: dict[str, list[Row]], kept: Path) -> dict[str, dict[str, list[float]]]:
    from winnow_model.training.sentiment.peers import DISTILBERT, NLPTOWN, Peer

    answers = json.loads(kept.read_text()) if kept.exists() else {NLPTOWN: {}, DISTILBERT: {}}
    for model, known in answers.items():
        peer = Peer(model)
        for name, rows in sets.items():
            if model == NLPTOWN or name not in LANGUAGES:
                texts = [row.text for row in peer_rows(name, rows) if row.text not in known]
                known.update(zip(texts, peer.chances(texts), strict=True))
                kept.write_text(json.dumps(answers))
    return dict(answers)


def balanced_accuracy(rows: Sequence[Row], polarity: Callable[[str], float]) -> str:
    by_label = group(rows, lambda row: row.label or "")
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
    own, shared = sample(rows, ROWS_PER_CLASS), peer_rows(name, rows)
    results = judge(analyser, own)
    cells = [name, len(own), balanced_accuracy(own, lambda text: results[text].polarity)]
    if shared and peers:
        cells += [len(shared), balanced_accuracy(shared, lambda text: results[text].polarity)]
        for peer in (peer for peer in peers if shared[0].text in peer):
            leans = {text: sum(c[(len(c) + 1) // 2 :]) - sum(c[: len(c) // 2]) for text, c in peer.items()}
            cells.append(balanced_accuracy(shared, leans.__getitem__))
    print_line(*cells)


def print_checklist(rows: Sequence[Row], analyser: ReviewAnalyser) -> None:
    results = judge(analyser, rows)
    for test, own in group(rows, lambda row: row.item or "").items():
        passed = fmean(results[row.text].sentiment in (row.accept or []) for row in own)
        print_line(test, len(own), f"{passed:.0%}")


def print_aspects(name: str, rows: Sequence[Row], analyser: ReviewAnalyser) -> None:
    """Of the terms with an opinion: how many a lone sentence's topics hold, and then with the right sign."""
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
    sets, sources = test_sets(rows), group(rows, lambda row: row.source)
    peers = list(ask_peers(sets, kept).values()) if kept else []
    analyser = ReviewAnalyser.load()
    print_line("set", "rows", "Winnow", "rows shared with peers", "Winnow", "nlptown", "DistilBERT")
    for name, own in sets.items():
        print_set(name, own, analyser, peers)
    print_line("aspect set", "terms", "found", "right sign")
    for name in ASPECT_SOURCES:
        print_aspects(name, sources[name], analyser)
    print_line("checklist test", "rows", "passed")
    print_checklist(sources["checklist"], analyser)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
