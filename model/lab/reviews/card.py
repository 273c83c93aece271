"""Write the tables of the sentiment model's card."""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from lab.cards import fill_tables, table
from lab.reviews import figures
from lab.reviews.corpus import TUNING_SOURCE, UNSEEN_SOURCES, Row, group, read_rows
from winnow_model.model_file import TRAINED
from winnow_model.reviews import ReviewAnalyser
from winnow_model.text.languages import LANGUAGES

PEER_SOURCES = ("amazon_3class", "goodreads", "uci_sentences", "yelp")
PEER_ROWS_PER_CLASS = 60


def write_card(data: Path, peers: Path | None = None) -> None:
    """The peers are slow, so they are measured only with `peers`, a file that keeps their answers."""
    analyser, rows = ReviewAnalyser.load(), read_rows(data, "test")
    tables = sentiment_tables(analyser, rows) | {"gist": _gist(analyser, data / "gist")}
    cases = {path.name: figures.read_cases(path) for path in sorted(data.parent.glob("cases/reviews*.jsonl"))}
    tables["cases"] = _shares_right(analyser, "file", cases)
    if peers:
        tables["peers"] = table(["peer", *PEER_SOURCES], _peers(group(rows, lambda row: row.source), peers))
    fill_tables(TRAINED / "sentiment.md", tables)


def sentiment_tables(analyser: ReviewAnalyser, rows: Sequence[Row]) -> dict[str, str]:
    sources = group(rows, lambda row: row.source)
    checklist = group(sources.pop("checklist", []), lambda row: row.item or "")
    english = {
        name: own for name, rows in sources.items() if (own := [row for row in rows if row.lang == "en"])
    }
    english.pop("mams", None)  # Its sentences hold both sides by design.
    left_out = {name: english.pop(name) for name in (*UNSEEN_SOURCES, TUNING_SOURCE) if name in english}
    others = group((row for row in rows if row.lang in LANGUAGES.keys() - {"en"}), lambda row: row.lang)
    beside_peers = [f"{100 * figures.accuracy(analyser, _peer_rows(own)):.1f}" for own in left_out.values()]
    return {
        "unseen": _accuracies(analyser, "source", left_out),
        "beside": table(["", *left_out], [["Winnow", *beside_peers]]),
        "languages": _accuracies(analyser, "language", dict(sorted(others.items()))),
        "trained": _accuracies(analyser, "source", english),
        "checklist": _shares_right(analyser, "test", checklist),
    }


def _accuracies(analyser: ReviewAnalyser, kind: str, sets: Mapping[str, Sequence[Row]]) -> str:
    lines = []
    for name, rows in sets.items():
        sample, rated = figures.polar_sample(rows), [row for row in rows if row.stars]
        error = f"{figures.star_error(analyser, rated):.2f}" if len(rated) >= figures.STAR_ROWS else ""
        lines.append([name, str(len(sample)), f"{100 * figures.accuracy(analyser, sample):.1f}", error])
    return table([kind, "rows", "accuracy", "error in stars"], lines)


def _shares_right(analyser: ReviewAnalyser, kind: str, sets: Mapping[str, Sequence[Row]]) -> str:
    lines = [
        [name, str(len(rows)), f"{figures.share_right(analyser, rows):.0%}"] for name, rows in sets.items()
    ]
    return table([kind, "rows", "right"], lines)


def _gist(analyser: ReviewAnalyser, folder: Path) -> str:
    pages, score = figures.gist_scorer(analyser, folder)
    halves = {"test half": score(pages[1::2]), "tune half": score(pages[::2])}
    lines = [[name, *(f"{share:.0%}" for share in shares.values())] for name, shares in halves.items()]
    return table(["pages", *halves["test half"]], lines)


def _peer_rows(rows: Sequence[Row]) -> list[Row]:
    return figures.polar_sample(rows, PEER_ROWS_PER_CLASS)


def _peers(sources: dict[str, Sequence[Row]], kept: Path) -> Iterator[list[str]]:
    from lab.reviews.peers import DISTILBERT, NLPTOWN, Peer

    answers = json.loads(kept.read_text()) if kept.exists() else {NLPTOWN: {}, DISTILBERT: {}}
    samples = [_peer_rows(sources[name]) for name in PEER_SOURCES]
    for name, known in answers.items():
        if texts := [row.text for rows in samples for row in rows if row.text not in known]:
            known.update(zip(texts, Peer(name).chances(texts), strict=True))
            kept.write_text(json.dumps(answers))
        lean = {
            text: sum(each[(len(each) + 1) // 2 :]) - sum(each[: len(each) // 2])
            for text, each in known.items()
        }
        scores = [figures.sign_accuracy(rows, [lean[row.text] for row in rows]) for rows in samples]
        yield [f"`{name}`", *(f"{100 * score:.1f}" for score in scores)]
