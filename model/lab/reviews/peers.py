"""The models that Winnow is measured against."""

from collections.abc import Sequence

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

NLPTOWN = "nlptown/bert-base-multilingual-uncased-sentiment"
DISTILBERT = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
BATCH = 8


class Peer:
    def __init__(self, name: str) -> None:
        self._tokeniser = AutoTokenizer.from_pretrained(name)
        self._model = AutoModelForSequenceClassification.from_pretrained(name).eval()

    def chances(self, texts: Sequence[str]) -> list[list[float]]:
        """Each text's class chances, worst class first. Batches are sorted by length, to spare it padding."""
        distinct = sorted(set(texts), key=lambda text: len(self._tokeniser.tokenize(text)))
        chances: dict[str, list[float]] = {}
        for start in range(0, len(distinct), BATCH):
            batch = distinct[start : start + BATCH]
            inputs = self._tokeniser(batch, padding=True, truncation=True, return_tensors="pt")
            with torch.inference_mode():
                chances.update(zip(batch, self._model(**inputs).logits.softmax(1).tolist(), strict=True))
        return [chances[text] for text in texts]
