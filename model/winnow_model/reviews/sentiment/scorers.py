"""Which class runs which sentiment model file."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from winnow_model.adapted.file import ADAPTED, base_of
from winnow_model.errors import WinnowError
from winnow_model.model_file import ModelFile
from winnow_model.recipes.options import CLASSIC_RECIPES
from winnow_model.reviews.network import Floats
from winnow_model.reviews.sentiment.adapted import AdaptedScorer
from winnow_model.reviews.sentiment.cascade import Cascade
from winnow_model.reviews.sentiment.linear import LinearScorer
from winnow_model.reviews.sentiment.prediction import Prediction
from winnow_model.reviews.sentiment.protocol import Scorer
from winnow_model.reviews.tokens import Passage, Tokeniser, vocabulary_checksum


@dataclass(frozen=True)
class TextScorer:
    """Makes a scorer of any function from texts to rows of (negative, neutral, positive) chances."""

    chances: Callable[[list[str]], Floats]

    def predict(self, passages: Sequence[Passage]) -> list[Prediction]:
        outlines = [passage.outline for passage in passages]
        spans = [[(0, len(each.text)), *each.sentences, *each.clauses] for each in outlines]
        texts = [[each.text[a:b] for a, b in parts] for each, parts in zip(outlines, spans, strict=True)]
        distinct = list({text: None for parts in texts for text in parts})
        chances = dict(zip(distinct, self.chances(distinct).tolist(), strict=True)) if distinct else {}
        rows = [[chances[part] for part in parts] for parts in texts]
        return list(map(Prediction.from_chances, outlines, rows))


@dataclass(frozen=True)
class RetokenisingScorer:
    """For a model whose vocabulary is not the one that the passages were made with."""

    scorer: Scorer
    tokeniser: Tokeniser

    def predict(self, passages: Sequence[Passage]) -> list[Prediction]:
        return self.scorer.predict([self.tokeniser.passage(passage.outline) for passage in passages])


def load_scorer(model: ModelFile, tokeniser: Tokeniser) -> Scorer:
    """A scorer of the passages that `tokeniser` makes."""
    if model.recipe == ADAPTED:
        return AdaptedScorer(load_scorer(base_of(model), tokeniser), model)
    if model.recipe in ("cascade", "linear"):
        scorer = Cascade(model) if model.recipe == "cascade" else LinearScorer(model)
        if vocabulary_checksum(model.arrays) == tokeniser.checksum:
            return scorer
        return RetokenisingScorer(scorer, Tokeniser(model.arrays["tokeniser"]))
    if model.recipe in CLASSIC_RECIPES:
        from winnow_model.recipes.classifier import Classifier  # Brings scikit-learn, which is slow to load.

        return TextScorer(Classifier(model).chances)
    raise WinnowError(f"This Winnow cannot run the sentiment recipe {model.recipe!r}. Update Winnow.")
