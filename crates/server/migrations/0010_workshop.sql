-- The bots that people write in the browser. `revision` grows with each save.
CREATE TABLE workshop_bots (
    id TEXT PRIMARY KEY,
    owner TEXT NOT NULL REFERENCES players (id),
    name TEXT NOT NULL,
    code TEXT NOT NULL,
    revision BIGINT NOT NULL,
    saved_at BIGINT NOT NULL
);
CREATE INDEX workshop_bots_by_owner ON workshop_bots (owner, saved_at);

-- A bot's earlier code. `bytes` is its size, which the two databases would measure differently.
CREATE TABLE workshop_versions (
    workshop_id TEXT NOT NULL REFERENCES workshop_bots (id),
    number BIGINT NOT NULL,
    bytes BIGINT NOT NULL,
    saved_at BIGINT NOT NULL,
    code TEXT NOT NULL,
    PRIMARY KEY (workshop_id, number)
);
