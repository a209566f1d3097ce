"""Times all seven scores of random positions on one thread, beside BitBully, and compares them.

python python/benchmarks/solver.py [POSITIONS] [LEVEL]
"""

import sys
import time

import bitbully
import numpy as np

import fourline

# The two take turns on batches, so that a change in the machine's speed affects both alike.
BATCH = 250

count = int(sys.argv[1]) if len(sys.argv) > 1 else 10_000
level = sys.argv[2] if len(sys.argv) > 2 else "random"
games = fourline.sample(count, discs=(8, 30), level=level, seed=2026)
peer = bitbully.BitBully(opening_book="12-ply-dist")
seconds = {"Fourline": 0.0, "BitBully": 0.0}

for start in range(0, count, BATCH):
    batch = games[start : start + BATCH]
    arrays = np.array(batch)
    boards = [bitbully.Board([int(move) - 1 for move in game.moves]) for game in batch]

    began = time.process_time()
    ours = fourline.scores_many(arrays, threads=1)
    between = time.process_time()
    theirs = [peer.score_all_moves(board) for board in boards]
    seconds["BitBully"] += time.process_time() - between
    seconds["Fourline"] += between - began

    for game, own, other in zip(batch, ours.tolist(), theirs):
        if own != [other.get(column, fourline.FULL_COLUMN) for column in range(7)]:
            sys.exit(f"The scores of {game.moves} differ: {own} and {other}")

print(f"{count} positions from {level} play. All the scores agree.")
for name, total in seconds.items():
    print(f"{name}  {total:7.1f} s of CPU, {1000 * total / count:6.2f} ms a position")
print(f"Fourline is {seconds['BitBully'] / seconds['Fourline']:.2f} times as fast.")
