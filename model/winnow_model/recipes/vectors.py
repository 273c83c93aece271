"""A vector for each text, from word vectors that gensim learned. Using them needs no gensim."""

from collections.abc import Sequence
from functools import lru_cache, partial

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from scipy.special import expit
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.preprocessing import normalize

from winnow_model.errors import WinnowError
from winnow_model.extras import import_extra
from winnow_model.recipes.bag import Arrays
from winnow_model.recipes.options import Options
from winnow_model.recipes.words import mark_negation, split_words

_MOST_WORDS = 30_000
_WORDS_TO_SEE = 5_000_000  # A small corpus gets more epochs.
_NEGATIVES = 5
_NOISE_WORDS = 256
_INFERENCE_STEPS = 150


def _words(text: str, options: Options) -> list[str]:
    return split_words(mark_negation(text) if options.negation else text, options)


@lru_cache(1)  # Every fold of a cross-validation shares the vectors of the same other text.
def fit_vectors(texts: tuple[str, ...], options: Options, seed: int) -> Arrays:
    """One worker thread, since more would make the result differ from run to run."""
    gensim = import_extra("gensim", "gensim")
    sentences = [_words(text, options) for text in texts]
    settings = {
        "vector_size": options.dimensions,
        "min_count": options.min_frequency,
        "max_final_vocab": _MOST_WORDS,
        "negative": _NEGATIVES,
        "epochs": min(max(_WORDS_TO_SEE // (sum(map(len, sentences)) + 1), 5), 50),
        "seed": seed,
        "workers": 1,
    }
    if options.doc2vec:
        corpus = [gensim.models.doc2vec.TaggedDocument(words, [tag]) for tag, words in enumerate(sentences)]
        model = gensim.models.Doc2Vec(dm=0, **settings)
    else:
        corpus, model = sentences, gensim.models.Word2Vec(sg=1, window=10, **settings)
    model.build_vocab(corpus)
    if not len(model.wv):
        raise WinnowError("These texts hold no word that the options keep.")
    model.train(corpus, total_examples=model.corpus_count, epochs=model.epochs)
    terms = np.array(model.wv.index_to_key)
    if not options.doc2vec:
        return {"terms": terms, "vectors": model.wv.vectors}
    frequency = model.wv.expandos["count"] ** model.ns_exponent
    noise = np.random.default_rng(seed).choice(len(terms), _NOISE_WORDS, p=frequency / frequency.sum())
    return {"terms": terms, "vectors": model.syn1neg, "noise": model.syn1neg[noise]}


class TextVectors:
    def __init__(self, arrays: Arrays, options: Options) -> None:
        self._arrays = arrays
        words = partial(_words, options=options)
        terms = arrays["terms"].tolist()
        self._counter = CountVectorizer(analyzer=words, vocabulary=terms, lowercase=False).fit([])

    def features(self, texts: Sequence[str]) -> NDArray[np.float32]:
        shares = normalize(self._counter.transform(texts).astype(np.float32), "l1")
        if "noise" in self._arrays:
            return self._infer(shares)
        return np.asarray(shares @ self._arrays["vectors"])

    def _infer(self, shares: csr_matrix) -> NDArray[np.float32]:
        """As in Doc2Vec, climb to the vector that best predicts the text's words, but without chance."""
        vectors, noise = self._arrays["vectors"], self._arrays["noise"]
        rows = np.repeat(np.arange(shares.shape[0]), np.diff(shares.indptr))
        own = vectors[shares.indices]
        rate = 2 / (np.square(noise).sum(1).mean() + 1e-6)
        documents = np.zeros((shares.shape[0], vectors.shape[1]), np.float32)
        surprise = shares.copy()
        for _ in range(_INFERENCE_STEPS):
            surprise.data = shares.data * expit(-np.einsum("ij,ij->i", documents[rows], own))
            push = expit(documents @ noise.T) @ noise * (_NEGATIVES / len(noise))
            documents += rate * (surprise @ vectors - push)
        return documents
