"""The measured part of the shipped model's card: its tables and its plot."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from statistics import fmean

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, PercentFormatter
from scipy.stats import binomtest

from winnow_model.schema import KINDS, Sensitivity
from winnow_model.training.spam.corpus import GUIDE_SETS
from winnow_model.training.spam.fit import Scored, weights_for_share

Thresholds = dict[Sensitivity, float]
Scores = Sequence[Scored]

_OTHER_SETS = (
    "finance-es-2023",
    "praise-bots-de-2024",
    "gambling-id-2025",
    "telegram-ru",
    "instagram-scams-2023",
    "tubespam",
)
_SCORE_BANDS = ((0, 0.03), (0.03, 0.1), (0.1, 0.3), (0.3, 0.6), (0.6, 0.9), (0.9, 1.01))


def update_card(card: Path, scored: Scores, thresholds: Thresholds, spam_share: float) -> None:
    """Fill each `<!-- name -->` ... `<!-- end -->` of the card with its table, and draw its plot."""
    whole = [each for each in scored if each.view == "whole"]
    guide = [each for each in whole if each.section.source in GUIDE_SETS]
    tables = {
        "sensitivities": _sensitivities(whole, guide, thresholds),
        "sets": _sets(whole, thresholds["normal"]),
        "kinds": _kinds(guide, thresholds["normal"]),
        "views": _views(scored, thresholds["normal"]),
        "calibration": _calibration(guide, spam_share),
    }
    text = re.sub(
        r"(<!-- (\w+) -->\n).*?(<!-- end -->)",
        lambda block: block[1] + tables[block[2]] + block[3],
        card.read_text(encoding="utf-8"),
        flags=re.DOTALL,
    )
    card.write_text(text, encoding="utf-8")
    _plot(guide, thresholds).savefig(card.with_suffix(".png"), dpi=110)


def _sensitivities(whole: Scores, guide: Scores, thresholds: Thresholds) -> str:
    reread = [each for each in guide if each.example.weight]
    dumps = [each for each in whole if each.section.source.startswith("unlabelled")]
    rows = [
        (
            f"`{sensitivity}`",
            f"{threshold:.2f}",
            f"{_mean_caught(guide, threshold):.1%}",
            *(_rate(_ham(part), threshold, digits=2) for part in (guide, reread, dumps)),
        )
        for sensitivity, threshold in thresholds.items()
    ]
    header = (
        "sensitivity",
        "score above",
        "spam caught",
        "ham flagged",
        "without mislabelled ham",
        "ham flagged in the dumps",
    )
    return _table(header, rows)


def _sets(whole: Scores, threshold: float) -> str:
    by_source = _group(whole, lambda each: each.section.source)
    rows = []
    for source in (*GUIDE_SETS, *_OTHER_SETS):
        spam, ham = _spam(by_source[source]), _ham(by_source[source])
        rows.append(
            (
                f"`{source}`",
                f"{len(spam):,}",
                _rate(spam, threshold),
                f"{len(ham):,}",
                _rate(ham, threshold, digits=2),
            )
        )
    return _table(("set", "spam", "caught", "ham", "flagged"), rows)


def _kinds(guide: Scores, threshold: float) -> str:
    by_kind = _group(_spam(guide), lambda each: each.example.kind or "")
    rows = [(kind, f"{len(by_kind[kind]):,}", _rate(by_kind[kind], threshold)) for kind in KINDS]
    return _table(("kind", "spam", "caught"), rows)


def _views(scored: Scores, threshold: float) -> str:
    by_view = _group([each for each in scored if each.section.source in GUIDE_SETS], lambda each: each.view)
    rows = [
        (view, f"{_mean_caught(part, threshold):.1%}", _rate(_ham(part), threshold, digits=2))
        for view, part in by_view.items()
    ]
    return _table(("what is sent", "spam caught", "ham flagged"), rows)


def _calibration(guide: Scores, spam_share: float) -> str:
    scores = np.array([each.score for each in guide])
    spam = np.array([bool(each.example.spam) for each in guide])
    weights = weights_for_share(spam, spam_share)
    rows = []
    for low, high in _SCORE_BANDS:
        band = (low <= scores) & (scores < high)
        means = (np.average(values[band], weights=weights[band]) for values in (scores, spam))
        rows.append((f"{low} to {min(high, 1)}", *(f"{mean:.1%}" for mean in means)))
    return _table(("score", "mean score", "share that is spam"), rows)


def _plot(guide: Scores, thresholds: Thresholds) -> Figure:
    ham = np.array([each.score for each in _ham(guide)])
    rates = np.geomspace(0.0002, 0.05, 80)
    cuts = np.quantile(ham, 1 - rates)
    figure = Figure((7.5, 4.5), layout="constrained")
    axes = figure.subplots()
    for source, spam in _group(_spam(guide), lambda each: each.section.source).items():
        axes.plot(rates, [_share(spam, cut) for cut in cuts], label=source, linewidth=1, alpha=0.7)
    axes.plot(rates, [_mean_caught(guide, cut) for cut in cuts], "k", label="mean", linewidth=2.5)
    for sensitivity, threshold in thresholds.items():
        point = (float((ham > threshold).mean()), _mean_caught(guide, threshold))
        axes.plot(*point, "ko")
        axes.annotate(sensitivity, point, xytext=(5, -13), textcoords="offset points", weight="bold")
    axes.set(xscale="log", ylim=(0, 1), xlabel="ham flagged, over the five sets", ylabel="spam caught")
    axes.xaxis.set_major_formatter(FuncFormatter(lambda rate, _: f"{100 * rate:g}%"))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(alpha=0.25)
    figure.legend(loc="outside lower center", ncols=3, frameon=False)
    return figure


def _spam(scored: Scores) -> Scores:
    return [each for each in scored if each.example.spam]


def _ham(scored: Scores) -> Scores:
    return [each for each in scored if not each.example.spam]


def _share(scored: Scores, threshold: float) -> float:
    return fmean(each.score > threshold for each in scored)


def _mean_caught(scored: Scores, threshold: float) -> float:
    """Each set counts the same, however much spam it has."""
    by_source = _group(_spam(scored), lambda each: each.section.source)
    return fmean(_share(spam, threshold) for spam in by_source.values())


def _rate(scored: Scores, threshold: float, digits: int = 0) -> str:
    """The share above the threshold, with its 95% Wilson interval."""
    test = binomtest(sum(each.score > threshold for each in scored), len(scored))
    low, high = test.proportion_ci(method="wilson")
    return f"{test.statistic:.{digits}%} ({100 * low:.{digits}f} to {100 * high:.{digits}f})"


def _group(scored: Scores, key: Callable[[Scored], str]) -> dict[str, list[Scored]]:
    groups = defaultdict(list)
    for each in scored:
        groups[key(each)].append(each)
    return groups


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    rule = ["---", *["--:"] * (len(header) - 1)]
    return "".join(f"| {' | '.join(row)} |\n" for row in (header, rule, *rows))
