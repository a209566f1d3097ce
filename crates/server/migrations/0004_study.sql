-- A finished review, as the API gives it. It depends only on the moves, so games can share one.
CREATE TABLE reviews (
    board TEXT NOT NULL,
    moves TEXT NOT NULL,
    review TEXT NOT NULL,
    PRIMARY KEY (board, moves)
);

-- A puzzle is named by its moves.
CREATE TABLE puzzle_results (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    puzzle TEXT NOT NULL,
    -- Solved without being shown.
    solved BIGINT NOT NULL,
    erred BIGINT NOT NULL,
    revealed BIGINT NOT NULL,
    PRIMARY KEY (player, puzzle)
);

-- The days, counted from 1970 in UTC, on which a player solved the daily puzzle.
CREATE TABLE daily_puzzles (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    day BIGINT NOT NULL,
    PRIMARY KEY (player, day)
);
