"""The large model: the mean of a neural network and boosted trees, cross-fitted."""

import zlib

import lightgbm
import numpy as np
import torch
from scipy.sparse import csr_matrix
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_val_predict
from sklearn.preprocessing import scale

from fitting.features import Features, Matrix

FOLDS = 5
OUTPUTS = 3  # tier, rated age and labelled age; further columns of the targets only help the network to learn
EPOCHS = 14
BATCH = 128


def cross_fit(features: Features, targets: Matrix) -> Matrix:
    """The outputs for every word, from models that never saw that word's own labels.

    `targets` has a row for each word, with NaN where nothing is known.
    """
    meaning = features.meaning / (2 * features.meaning.std(axis=0).mean())
    inputs = np.hstack([meaning, scale(features.facts.astype(float))], dtype=np.float32)
    labelled = ~np.isnan(targets).all(axis=1)
    grams = TfidfVectorizer(analyzer="char_wb", ngram_range=(1, 3), min_df=2)
    spelling = grams.fit(np.array(features.words)[labelled]).transform(features.words)
    folds = np.array([zlib.crc32(word.encode()) % FOLDS for word in features.words])
    predictions = np.zeros((len(targets), OUTPUTS), dtype=np.float32)
    for fold in range(FOLDS):
        held_out = labelled & (folds == fold)
        seen = np.where(held_out[:, None], np.float32("nan"), targets)
        predicted = (
            network(inputs, seen)[:, :OUTPUTS] + _trees(features, inputs, spelling, seen[:, :OUTPUTS])
        ) / 2
        predictions[held_out] = predicted[held_out]
        predictions[~labelled] += predicted[~labelled] / FOLDS
    return predictions


def network(inputs: Matrix, targets: Matrix, epochs: int = EPOCHS) -> Matrix:
    """Every column of the targets, for every row."""
    torch.manual_seed(0)
    rows = ~np.isnan(targets).all(axis=1)
    centre, spread = np.nanmean(targets, axis=0), np.nanstd(targets, axis=0)
    x, y = torch.from_numpy(inputs[rows]), torch.from_numpy((targets[rows] - centre) / spread)
    layers = torch.nn.Sequential(
        torch.nn.Dropout(0.15),
        torch.nn.Linear(x.shape[1], 384),
        torch.nn.GELU(),
        torch.nn.Dropout(0.4),
        torch.nn.Linear(384, y.shape[1]),
    )
    batches = [batch for _ in range(epochs) for batch in torch.randperm(len(x)).split(BATCH)]
    optimiser = torch.optim.AdamW(layers.parameters(), weight_decay=0.3)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, total_steps=len(batches))
    for batch in batches:
        known = ~y[batch].isnan()
        optimiser.zero_grad()
        (layers(x[batch])[known] - y[batch][known]).square().mean().backward()
        optimiser.step()
        schedule.step()
    with torch.no_grad():
        predicted = layers.eval()(torch.from_numpy(inputs)).numpy()
    return np.asarray(predicted * spread + centre)


def _trees(features: Features, inputs: Matrix, spelling: csr_matrix, targets: Matrix) -> Matrix:
    with_blank_row = np.vstack([targets, np.full(OUTPUTS, np.nan)])
    relatives = with_blank_row[features.relatives].reshape(len(targets), -1)
    linear = [
        _linear(x, target, alpha) for x, alpha in ((inputs, 400), (spelling, 2)) for target in targets.T
    ]
    table = np.column_stack([features.facts, relatives, *linear, features.meaning[:, :24]])
    settings = {"learning_rate": 0.04, "feature_fraction": 0.4, "min_data_in_leaf": 30, "verbose": -1}
    columns = []
    for target in targets.T:
        rows = ~np.isnan(target)
        trees = lightgbm.train(settings, lightgbm.Dataset(table[rows], target[rows]), num_boost_round=300)
        columns.append(np.asarray(trees.predict(table)))
    return np.column_stack(columns)


def _linear(inputs: Matrix | csr_matrix, target: Matrix, alpha: float) -> Matrix:
    """Out of fold on the labelled rows, or the trees would trust it more than it deserves."""
    rows = ~np.isnan(target)
    ridge = Ridge(alpha)
    predicted: Matrix = ridge.fit(inputs[rows], target[rows]).predict(inputs)
    folds = KFold(FOLDS, shuffle=True, random_state=0)
    predicted[rows] = cross_val_predict(ridge, inputs[rows], target[rows], cv=folds)
    return predicted
