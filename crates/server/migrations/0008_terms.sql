-- A game stores its terms. From here on, its mode is only a label.
ALTER TABLE games ADD COLUMN start_ply BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN allows_undo BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN allows_rematch BIGINT NOT NULL DEFAULT 1;
ALTER TABLE games ADD COLUMN is_public BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN rating_pool TEXT;
ALTER TABLE games ADD COLUMN event TEXT;
-- The ratings after a rated game. A bot has its rating for the board here from the start.
ALTER TABLE games ADD COLUMN red_rating BIGINT;
ALTER TABLE games ADD COLUMN yellow_rating BIGINT;

DROP INDEX public_games_by_red;
DROP INDEX public_games_by_yellow;
DROP INDEX public_games_in_play;

-- Each move that was played raised the version, and so did a resignation, a rematch, and each offer
-- or acceptance of a draw. Any moves beyond the rest came with the start. An undo leaves no trace,
-- and makes this count too low.
UPDATE games SET allows_undo = 1, start_ply = length(moves) - (version - 1
        - CASE WHEN reason IN ('resignation', 'agreement') THEN 1 ELSE 0 END
        - CASE WHEN rematch IS NULL THEN 0 ELSE 1 END
        - (6 - red_offers_left - yellow_offers_left))
    WHERE mode IN ('ai', 'local');
UPDATE games SET start_ply = 0 WHERE start_ply < 0 OR start_ply > length(moves);
UPDATE games SET is_public = 1, rating_pool = CASE
    WHEN mode = 'ranked' THEN 'people'
    WHEN mode = 'bot' AND move_seconds = 30
        AND (SELECT COUNT(*) FROM players WHERE id IN (red, yellow) AND kind = 'bot') = 2
        AND COALESCE((SELECT owner FROM bots WHERE player = red), red)
            <> COALESCE((SELECT owner FROM bots WHERE player = yellow), yellow) THEN 'bots' END
    WHERE mode IN ('random', 'ranked', 'bot');

-- People's past ratings were kept. Bots' are the sums of their changes.
CREATE TABLE past_ratings AS
    SELECT game, player, rating FROM ratings
    UNION ALL
    SELECT id, bot, CAST(1200 + SUM(change)
        OVER (PARTITION BY bot, board ORDER BY turn_started_at, id) AS BIGINT)
    FROM (SELECT id, red AS bot, board, turn_started_at, red_change AS change FROM games
            WHERE mode = 'bot' AND red_change IS NOT NULL
        UNION ALL SELECT id, yellow, board, turn_started_at, yellow_change FROM games
            WHERE mode = 'bot' AND yellow_change IS NOT NULL) sides;
CREATE INDEX past_ratings_by_game ON past_ratings (game, player);
UPDATE games SET
    red_rating = (SELECT MAX(rating) FROM past_ratings WHERE game = games.id AND player = red),
    yellow_rating = (SELECT MAX(rating) FROM past_ratings WHERE game = games.id AND player = yellow)
    WHERE red_change IS NOT NULL;
DROP TABLE past_ratings;
UPDATE games SET red_rating = COALESCE(
        (SELECT rating FROM bot_ratings WHERE bot = red AND board = games.board), 1200)
    WHERE red_rating IS NULL AND red IN (SELECT id FROM players WHERE kind = 'bot');
UPDATE games SET yellow_rating = COALESCE(
        (SELECT rating FROM bot_ratings WHERE bot = yellow AND board = games.board), 1200)
    WHERE yellow_rating IS NULL AND yellow IN (SELECT id FROM players WHERE kind = 'bot');

-- Each kind of a player's games can be found without reading their others.
CREATE INDEX public_games_by_red ON games (red, status, created_at) WHERE is_public = 1;
CREATE INDEX public_games_by_yellow ON games (yellow, status, created_at) WHERE is_public = 1;
CREATE INDEX public_games_in_play ON games (created_at) WHERE is_public = 1 AND status = 'playing';
CREATE INDEX untimed_games_by_red ON games (red, status, created_at) WHERE move_seconds IS NULL;
CREATE INDEX untimed_games_by_yellow ON games (yellow, status, created_at)
    WHERE move_seconds IS NULL;
CREATE INDEX timed_games_by_red ON games (red, status, created_at)
    WHERE move_seconds IS NOT NULL AND status = 'playing';
CREATE INDEX timed_games_by_yellow ON games (yellow, status, created_at)
    WHERE move_seconds IS NOT NULL AND status = 'playing';

-- How many rated games a bot has had, since a time, against one owner's bots or one house bot.
CREATE TABLE bot_repeats (
    bot TEXT NOT NULL REFERENCES players (id),
    rival TEXT NOT NULL,
    since BIGINT NOT NULL,
    games BIGINT NOT NULL,
    PRIMARY KEY (bot, rival)
);
CREATE INDEX bot_repeats_by_age ON bot_repeats (since);
