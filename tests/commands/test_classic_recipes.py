import numpy as np
import pytest
from scipy.sparse import csr_matrix
from sklearn.datasets import make_classification
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from commands import samples
from commands.extras import keras_is_noisy, need
from winnow_model.recipes import Options
from winnow_model.recipes.bag import Bag, terms_of
from winnow_model.recipes.forest import fit_forest, forest_chances
from winnow_model.recipes.grid import search_grid
from winnow_model.recipes.logistic import C, fit_keras, fit_logistic, layer_chances

pytestmark = keras_is_noisy


def table(classes):
    features, labels = make_classification(200, 8, n_informative=4, n_classes=classes, random_state=0)
    return csr_matrix(features, dtype=np.float32), labels


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, "the cats were purring"),
        ({"lower_case": False}, "The cats were purring"),
        ({"drop_punctuation": False}, "the cats were purring !"),
        ({"stop_words": True}, "cats purring"),
        ({"remove_plurals": True}, "the cat were purring"),
        ({"lemmatise": True}, "the cat be purr"),
        ({"stop_words": True, "ngrams": 2}, "cats purring cats purring"),
    ],
)
def test_word_options(options, expected):
    assert " ".join(terms_of("The cats were purring!", Options(**options))) == expected


@pytest.mark.parametrize(
    ("options", "expected"),
    [({}, [3, 2, 1]), ({"binary": True}, [1, 1, 1]), ({"top_words": 1}, [3]), ({"min_frequency": 2}, [3, 2])],
)
def test_count_options(options, expected):
    texts = ["c b b a a a"]
    assert Bag.fit(texts, Options(tf_idf=False, **options)).features(texts).toarray().tolist() == [expected]


def test_tf_idf_is_that_of_scikit_learn():
    texts = [row["text"] for row in samples.reviews()]
    bag = Bag.fit(texts, Options())
    reference = TfidfVectorizer(vocabulary=bag.arrays["terms"]).fit_transform(texts)
    assert np.allclose(bag.features(texts).toarray(), reference.toarray())


@pytest.mark.parametrize("classes", [2, 3])
def test_arrays_predict_as_the_estimators_do(classes):
    features, labels = table(classes)
    forest = RandomForestClassifier(7, random_state=1).fit(features, labels)
    assert np.allclose(
        forest_chances(fit_forest(features, labels, 7, 1), features), forest.predict_proba(features)
    )
    expected = LogisticRegression(C=C).fit(features, labels).predict_proba(features)
    assert np.allclose(layer_chances(fit_logistic(features, labels), features), expected, atol=1e-4)


def test_keras_agrees_with_scikit_learn():
    need("keras")
    features, labels = table(3)
    by_keras = layer_chances(fit_keras(features, labels, (), 0), features)
    assert np.allclose(by_keras, layer_chances(fit_logistic(features, labels), features), atol=0.01)


def test_a_hidden_layer_learns_what_a_line_cannot():
    need("keras")
    features, labels = csr_matrix([[0.0, 0], [0, 1], [1, 0], [1, 1]] * 10), np.array([0, 1, 1, 0] * 10)
    assert (layer_chances(fit_keras(features, labels, (16,), 0), features).argmax(1) == labels).all()


def test_grid_search_finds_that_word_order_matters():
    texts, labels = ["dog bites man", "man bites dog"] * 10, ["ham", "spam"] * 10
    assert search_grid("spam", texts, labels, [0] * 10 + [1] * 10, Options(trees=5), 0)["ngrams"] == 2
