-- Only accounts have a name key, a rating or a password.
ALTER TABLE players ADD COLUMN name_key TEXT;
ALTER TABLE players ADD COLUMN password_hash TEXT;
ALTER TABLE players ADD COLUMN rating BIGINT;
ALTER TABLE players ADD COLUMN wins BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN draws BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN losses BIGINT NOT NULL DEFAULT 0;
-- 'active', 'banned' or 'deleted'
ALTER TABLE players ADD COLUMN standing TEXT NOT NULL DEFAULT 'active';
CREATE UNIQUE INDEX players_by_name ON players (name_key) WHERE name_key IS NOT NULL;

-- The leaderboard: a copy of the rating of each active account that has a rated game.
CREATE TABLE ladder (
    player TEXT PRIMARY KEY REFERENCES players (id),
    rating BIGINT NOT NULL
);
CREATE INDEX ladder_by_rating ON ladder (rating DESC, player);

CREATE TABLE identities (
    issuer TEXT NOT NULL,
    subject TEXT NOT NULL,
    player TEXT NOT NULL REFERENCES players (id),
    PRIMARY KEY (issuer, subject)
);
CREATE UNIQUE INDEX identities_by_player ON identities (player, issuer);

-- A visit to the OpenID provider that has not come back yet.
CREATE TABLE sign_ins (
    state_hash TEXT PRIMARY KEY,
    browser_hash TEXT NOT NULL,
    nonce TEXT NOT NULL,
    verifier TEXT NOT NULL,
    return_to TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);

CREATE TABLE password_attempts (
    scope TEXT PRIMARY KEY,
    attempts BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);

ALTER TABLE games ADD COLUMN red_change BIGINT;
ALTER TABLE games ADD COLUMN yellow_change BIGINT;
CREATE INDEX public_games_by_red ON games (red, status, created_at)
    WHERE mode IN ('random', 'ranked', 'bot');
CREATE INDEX public_games_by_yellow ON games (yellow, status, created_at)
    WHERE mode IN ('random', 'ranked', 'bot');
CREATE INDEX public_games_in_play ON games (created_at)
    WHERE mode IN ('random', 'ranked', 'bot') AND status = 'playing';

-- A player's rating after each rated game.
CREATE TABLE ratings (
    player TEXT NOT NULL REFERENCES players (id),
    rated_at BIGINT NOT NULL,
    game TEXT NOT NULL,
    opponent TEXT NOT NULL,
    rating BIGINT NOT NULL,
    PRIMARY KEY (player, rated_at, game)
);

-- The primary key is what allows one ranked game at a time.
CREATE TABLE ranked_seats (
    player TEXT PRIMARY KEY REFERENCES players (id),
    game TEXT NOT NULL
);

-- A place in the queue. Once paired, it names the game.
CREATE TABLE queue (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    ranked BIGINT NOT NULL,
    people_only BIGINT NOT NULL,
    joined_at BIGINT NOT NULL,
    seen_at BIGINT NOT NULL,
    game TEXT
);

-- One row for each open request to the queue. It counts while its server is live.
CREATE TABLE queue_calls (
    id TEXT PRIMARY KEY,
    player TEXT NOT NULL,
    server TEXT NOT NULL
);
CREATE INDEX queue_calls_by_player ON queue_calls (player);
