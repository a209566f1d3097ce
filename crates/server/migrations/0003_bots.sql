-- The bots that accounts have made. House bots are only players.
CREATE TABLE bots (
    player TEXT PRIMARY KEY REFERENCES players (id),
    owner TEXT NOT NULL REFERENCES players (id),
    older_discs BIGINT NOT NULL DEFAULT 0,
    last_opponent TEXT
);
CREATE INDEX bots_by_owner ON bots (owner);

CREATE TABLE bot_ratings (
    bot TEXT NOT NULL REFERENCES players (id),
    board TEXT NOT NULL,
    rating BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    draws BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    PRIMARY KEY (bot, board)
);
CREATE INDEX bot_ratings_by_board ON bot_ratings (board, rating DESC);

-- A bot's readiness for one game. Once taken, it names the game.
CREATE TABLE offers (
    id TEXT PRIMARY KEY,
    bot TEXT NOT NULL REFERENCES players (id),
    board TEXT NOT NULL,
    opponent TEXT,
    resident BIGINT NOT NULL,
    avoid_owner BIGINT NOT NULL,
    avoid_repeat BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    polled_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    game TEXT
);
CREATE INDEX offers_by_expiry ON offers (expires_at);
CREATE INDEX offers_by_bot ON offers (bot, created_at);

-- The serial number of each game with a bot, and in one row the latest.
CREATE TABLE game_numbers (
    game TEXT PRIMARY KEY REFERENCES games (id),
    number BIGINT NOT NULL
);
CREATE TABLE last_game_number (number BIGINT NOT NULL);
INSERT INTO last_game_number (number) VALUES (0);
