-- `settings` and `progress` are JSON. `version` also grows when one of its games ends, and when
-- one of its players leaves the site.
CREATE TABLE events (
    id TEXT PRIMARY KEY,
    code TEXT NOT NULL,
    version BIGINT NOT NULL,
    name TEXT NOT NULL,
    settings TEXT NOT NULL,
    progress TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    -- When a server should next look at it: for a result, the next round, or its expiry.
    due_at BIGINT NOT NULL
);
CREATE UNIQUE INDEX events_by_code ON events (code);
CREATE INDEX events_by_due_time ON events (due_at);

CREATE TABLE event_organisers (
    event TEXT NOT NULL REFERENCES events (id),
    player TEXT NOT NULL REFERENCES players (id),
    PRIMARY KEY (event, player)
);
CREATE INDEX event_organisers_by_player ON event_organisers (player);

-- Matches name an entrant by `seed`, which counts from 0 and is fixed once the event has started.
CREATE TABLE event_entrants (
    event TEXT NOT NULL REFERENCES events (id),
    seed BIGINT NOT NULL,
    player TEXT NOT NULL REFERENCES players (id),
    -- Whoever entered a bot.
    owner TEXT REFERENCES players (id),
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,
    state TEXT NOT NULL,
    recovery_code TEXT,
    -- Grows each time that its code is handed in.
    source_revision BIGINT NOT NULL,
    PRIMARY KEY (event, seed)
);
CREATE INDEX event_entrants_by_player ON event_entrants (player);
CREATE INDEX event_entrants_by_owner ON event_entrants (owner) WHERE owner IS NOT NULL;
CREATE INDEX event_entrants_by_recovery_code ON event_entrants (recovery_code)
    WHERE recovery_code IS NOT NULL;

-- The Python of each handed-in bot.
CREATE TABLE event_sources (
    bot TEXT PRIMARY KEY REFERENCES players (id),
    source TEXT NOT NULL
);

-- Why a handed-in bot forfeited a game, as JSON.
CREATE TABLE event_forfeits (
    bot TEXT NOT NULL REFERENCES event_sources (bot),
    game TEXT NOT NULL,
    fault TEXT NOT NULL,
    PRIMARY KEY (bot, game)
);
