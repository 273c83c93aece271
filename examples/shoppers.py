"""Logistic regression twice, by scikit-learn and as a one-layer Keras network: will a shop's visitor buy?

The table is Sakar and Kastro's Online Shoppers Purchasing Intention, with its categories one-hot.

python examples/shoppers.py ../shared/data/shoppers
"""

import sys
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

from winnow_model.recipes.logistic import fit_keras, fit_logistic, layer_chances

folder = Path(sys.argv[1])
visits = np.loadtxt(folder / "OSI_feats.csv.gz", delimiter=",", skiprows=1)
bought = np.loadtxt(folder / "OSI_target.csv.gz", int, skiprows=1)
known, unseen, known_bought, unseen_bought = train_test_split(
    visits, bought, test_size=0.2, stratify=bought, random_state=0
)
scaler = StandardScaler().fit(known)
known, unseen = csr_matrix(scaler.transform(known)), csr_matrix(scaler.transform(unseen))

models = {
    "scikit-learn": fit_logistic(known, known_bought),
    "Keras": fit_keras(known, known_bought, hidden=(), seed=0),
    "Keras, 16 hidden units": fit_keras(known, known_bought, hidden=(16,), seed=0),
}
print(f'{np.mean(unseen_bought == 0):.1%}  always "no"')
for name, layers in models.items():
    print(f"{np.mean(layer_chances(layers, unseen).argmax(1) == unseen_bought):.1%}  {name}")
