"""The fixed samples of test rows behind the model card, and the peers' answers to them."""

import json
import random
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

from lab.reviews.corpus import UNSEEN_SOURCES, Row

ROWS_PER_CLASS = 200
PEER_ROWS_PER_CLASS = {True: 60, False: 25}  # By whether the source is unseen.
PEER_ENGLISH = (*UNSEEN_SOURCES, "youtube", "semeval14")
LANGUAGES = ("en", "es", "fr", "de", "pt", "it", "nl", "ru", "tr", "ja", "zh", "ko", "id", "ar", "hi")
STAR_SOURCES = ("yelp", "goodreads", "amazon_stars", "google_play", "tripadvisor", "b2w_pt")
PEER_STAR_ROWS = 80
SENTENCE_SOURCES = ("uci_sentences", "semeval14", "semeval16_multi", "dynasent_r1")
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


def star_rows(rows: Sequence[Row]) -> list[Row]:
    """A sample with the ratings in their natural shares, three stars included."""
    return random.Random(0).sample(rows, 300)


def ask_peers(sets: dict[str, list[Row]], kept: Path) -> dict[str, dict[str, list[float]]]:
    from lab.reviews.peers import DISTILBERT, NLPTOWN, Peer

    answers = json.loads(kept.read_text()) if kept.exists() else {NLPTOWN: {}, DISTILBERT: {}}
    for model, known in answers.items():
        peer = Peer(model)
        for name, rows in sets.items():
            if model == NLPTOWN or name not in LANGUAGES:
                asked = peer_rows(name, rows)
                if model == NLPTOWN and name in STAR_SOURCES and name in UNSEEN_SOURCES:
                    asked += star_rows(rows)[:PEER_STAR_ROWS]
                texts = [row.text for row in asked if row.text not in known]
                known.update(zip(texts, peer.chances(texts), strict=True))
                kept.write_text(json.dumps(answers))
    return dict(answers)
