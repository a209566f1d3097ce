-- When any server should make the AI's reply. It is apart from due_at, so that no clock waits in
-- line behind replies. A reply that an earlier release left in due_at is moved when it comes due.
ALTER TABLE games ADD COLUMN reply_due_at BIGINT;
CREATE INDEX games_by_reply_time ON games (reply_due_at, id) WHERE reply_due_at IS NOT NULL;

-- Reviews are a cache. One is replaced if the engine's findings have changed, and removed when old.
ALTER TABLE reviews ADD COLUMN revision BIGINT NOT NULL DEFAULT 1;
ALTER TABLE reviews ADD COLUMN stored_at BIGINT NOT NULL DEFAULT 0;
UPDATE reviews SET stored_at = (SELECT MAX(ended_at) FROM outage);
CREATE INDEX reviews_by_age ON reviews (stored_at);
