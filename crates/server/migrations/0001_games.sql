-- Every migration runs on both SQLite and PostgreSQL, so columns are only BIGINT or TEXT.
-- Times are epoch milliseconds by the database's clock.

CREATE TABLE players (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    created_at BIGINT NOT NULL
);

CREATE TABLE sessions (
    token_hash TEXT PRIMARY KEY,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    expires_at BIGINT NOT NULL
);
CREATE INDEX sessions_by_player ON sessions (player);
CREATE INDEX sessions_by_expiry ON sessions (expires_at);

CREATE TABLE games (
    id TEXT PRIMARY KEY,
    version BIGINT NOT NULL,
    mode TEXT NOT NULL,
    status TEXT NOT NULL,
    board TEXT NOT NULL,
    moves TEXT NOT NULL,
    red TEXT REFERENCES players (id),
    yellow TEXT REFERENCES players (id),
    move_seconds BIGINT,
    turn_started_at BIGINT NOT NULL,
    clock_waits_for TEXT,
    draw_offer TEXT,
    red_offers_left BIGINT NOT NULL,
    yellow_offers_left BIGINT NOT NULL,
    winner TEXT,
    reason TEXT,
    rematch_offer TEXT,
    rematch TEXT,
    created_at BIGINT NOT NULL,
    -- When the server next owes the game something: a time-out, an AI's reply, an expiry.
    due_at BIGINT,
    -- 1 once the host has opened the invite's page. Not covered by the version.
    host_seen BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX games_by_red ON games (red, status, created_at);
CREATE INDEX games_by_yellow ON games (yellow, status, created_at);
CREATE INDEX games_by_due_time ON games (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE servers (
    id TEXT PRIMARY KEY,
    beat_at BIGINT NOT NULL,
    live BIGINT NOT NULL
);

-- One row: when the latest crash, restart or stall of any server ended.
CREATE TABLE outage (ended_at BIGINT NOT NULL);
INSERT INTO outage (ended_at) VALUES (0);

-- One row for each socket of a seated player. It counts while its server is live.
CREATE TABLE presence (
    socket TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    colour TEXT NOT NULL,
    visible BIGINT NOT NULL,
    server TEXT NOT NULL
);
CREATE INDEX presence_by_game ON presence (game);
