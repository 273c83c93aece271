"""Learn how far to trust a tag, on labelled reviews that the tagger did not train on."""

from collections.abc import Iterator, Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression

from lab.reviews.topics.labels import PRAISE, TaggedText
from winnow_model.reviews.network import Floats
from winnow_model.reviews.segments import outline
from winnow_model.reviews.sentiment.protocol import Scorer
from winnow_model.reviews.tokens import Tokeniser
from winnow_model.reviews.topics.names import DISH
from winnow_model.reviews.topics.tagging import Tag, Tagger, tag_features


def fit_calibration(
    labelled: Sequence[TaggedText], tagger: Tagger, scorer: Scorer, tokeniser: Tokeniser
) -> Floats:
    passages = [tokeniser.passage(outline(each.text)) for each in labelled]
    features: list[Floats] = []
    truths: list[bool] = []
    for tagged, passage, prediction in zip(labelled, passages, scorer.predict(passages), strict=True):
        if tags := tagger.tag(passage):
            features.append(tag_features(tags, prediction))
            truths += _truths(tags, tagged)
    model = LogisticRegression(fit_intercept=False).fit(np.concatenate(features), truths)
    return np.asarray(model.coef_[0])


def _truths(tags: list[Tag], tagged: TaggedText) -> Iterator[bool]:
    """A tag is right if its review has that opinion, since that is what the panel counts."""
    opinions = {(label.topic, 1 if label.sides == PRAISE else -1) for label in tagged.labels}
    opinions |= {("food", side) for topic, side in opinions if topic == DISH}
    return ((tag.topic, tag.side) in opinions for tag in tags)
