-- One row. Site time is the date plus this offset, which changes when the date leaps. It is null
-- until a server first sets it.
CREATE TABLE clock (offset_ms BIGINT);
INSERT INTO clock (offset_ms) VALUES (NULL);

-- From here on, one row for each recent outage. It was total if no server worked throughout.
ALTER TABLE outage ADD COLUMN was_total BIGINT NOT NULL DEFAULT 1;

-- Since when a server has been working without a break.
ALTER TABLE servers ADD COLUMN working_since BIGINT NOT NULL DEFAULT 0;

-- Dead invites are removed by site time. A game's created_at is a date.
DROP INDEX cancelled_games;
CREATE INDEX cancelled_invites ON games (turn_started_at)
    WHERE status = 'cancelled' AND (red IS NULL OR yellow IS NULL);
