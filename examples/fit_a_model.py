"""Labels positions with the solver, fits a small model to them, and judges it.

pip install scikit-learn
python examples/fit_a_model.py [POSITIONS]
"""

import sys

import numpy as np
from numpy.typing import NDArray
from sklearn.neural_network import MLPRegressor

import fourline


def features(games: list[fourline.Game]) -> NDArray[np.float32]:
    """For each game, the mover's discs and the opponent's, in one row."""
    return np.array([game.observation()["observation"].ravel() for game in games], np.float32)


count = int(sys.argv[1]) if len(sys.argv) > 1 else 100_000
games = fourline.sample(count, discs=(4, 36), level="normal", seed=1)
# Each column's result with perfect play: 1, 0 or -1, and -128 for a full one.
results = fourline.scores_many(games, weak=True, progress=True)

split = count * 9 // 10
model = MLPRegressor(hidden_layer_sizes=(256, 128), early_stopping=True, random_state=1)
model.fit(features(games[:split]), results[:split].clip(-1, 1))

# A move keeps the result if no column has a better one. A lost position has nothing to keep.
unseen, is_legal = results[split:], results[split:] != fourline.FULL_COLUMN
keeps, is_open = unseen == unseen.max(axis=1, keepdims=True), unseen.max(axis=1) >= 0
chosen = np.where(is_legal, model.predict(features(games[split:])), -np.inf).argmax(axis=1)
kept = keeps[np.arange(len(unseen)), chosen][is_open].mean()
by_chance = (keeps.sum(axis=1) / is_legal.sum(axis=1))[is_open].mean()
print(f"Kept result on unseen positions: {kept:.1%}, and {by_chance:.1%} by chance")

# Given a number for each column, the match plays the highest legal one.
print(fourline.evaluate(lambda game: model.predict(features([game])), seed=1, games=50))
