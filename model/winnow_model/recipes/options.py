"""The recipes by name, and what can be set in each. The command line makes its options from these."""

from dataclasses import dataclass, field, fields
from typing import Any

CLASSIC_RECIPES = ("forest", "logistic", "keras-logistic", "word2vec-knn")
_BAG = ("forest", "logistic", "keras-logistic")

RECIPES = ("default", "from-scratch", *CLASSIC_RECIPES)


def _option(default: Any, recipes: tuple[str, ...], meaning: str) -> Any:
    return field(default=default, metadata={"recipes": recipes, "meaning": meaning})


@dataclass(frozen=True, kw_only=True)
class Options:
    lower_case: bool = _option(True, CLASSIC_RECIPES, "Lower-case the text.")
    drop_punctuation: bool = _option(True, CLASSIC_RECIPES, "Drop punctuation and emoji.")
    stop_words: bool = _option(False, CLASSIC_RECIPES, "Remove common English words.")
    remove_plurals: bool = _option(False, CLASSIC_RECIPES, "Make English plurals singular.")
    lemmatise: bool = _option(False, CLASSIC_RECIPES, "Reduce English words to their dictionary form.")
    min_frequency: int = _option(1, CLASSIC_RECIPES, "Keep only words that occur this often.")
    ngrams: int = _option(1, _BAG, "Count runs of up to this many words.")
    top_words: int = _option(2000, _BAG, "Keep only this many of the commonest words.")
    binary: bool = _option(False, _BAG, "Count a word once in a text.")
    tf_idf: bool = _option(True, _BAG, "Weigh words by their rarity.")
    trees: int = _option(100, ("forest",), "Trees in the forest.")
    grid_search: bool = _option(
        False, ("forest",), "Choose --top-words, --ngrams, --tf-idf and --stop-words."
    )
    hidden: tuple[int, ...] = _option(
        (), ("keras-logistic",), "Add a hidden layer this wide. May be repeated."
    )
    doc2vec: bool = _option(False, ("word2vec-knn",), "Use Doc2Vec vectors, not the mean of Word2Vec's.")
    negation: bool = _option(
        True, ("word2vec-knn",), "Give words after an English negation their own vectors."
    )
    dimensions: int = _option(100, ("word2vec-knn",), "Length of the vectors.")
    neighbours: int = _option(25, ("word2vec-knn",), "Neighbours that vote.")

    def unused_by(self, recipes: list[str]) -> list[str]:
        """The options that were changed, though none of these recipes reads them."""
        return [
            option.name
            for option in fields(self)
            if getattr(self, option.name) != option.default
            and not set(recipes) & set(option.metadata["recipes"])
        ]
