-- 1 if the host of an online game chose its first moves. Otherwise they are a fair start.
ALTER TABLE games ADD COLUMN start_is_chosen BIGINT NOT NULL DEFAULT 0;

-- The last day, counted from 1970 by UTC, on which the player had a move of the puzzle shown.
ALTER TABLE puzzle_results ADD COLUMN revealed_day BIGINT NOT NULL DEFAULT 0;
