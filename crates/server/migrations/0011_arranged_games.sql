-- More terms, for games that are arranged for their players.
-- How long each side's first clock waits for them to arrive.
ALTER TABLE games ADD COLUMN arrival_seconds BIGINT;
-- 1 if the server keeps no clock for that side.
ALTER TABLE games ADD COLUMN red_untimed BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN yellow_untimed BIGINT NOT NULL DEFAULT 0;
-- The name that a side goes by in this game, in place of their own.
ALTER TABLE games ADD COLUMN red_alias TEXT;
ALTER TABLE games ADD COLUMN yellow_alias TEXT;

CREATE INDEX games_by_event ON games (event) WHERE event IS NOT NULL;
CREATE INDEX aliases_by_red ON games (red, event) WHERE red_alias IS NOT NULL;
CREATE INDEX aliases_by_yellow ON games (yellow, event) WHERE yellow_alias IS NOT NULL;
