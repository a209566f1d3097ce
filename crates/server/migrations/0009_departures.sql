-- A player who has left, and whose history is still being removed or passed to an account.
CREATE TABLE departures (
    player TEXT PRIMARY KEY REFERENCES players (id),
    heir TEXT REFERENCES players (id)
);
CREATE INDEX departures_by_heir ON departures (heir);

-- A banned bot used to outlive its deleted owner.
INSERT INTO departures (player) SELECT b.player FROM bots b JOIN players owner ON owner.id = b.owner
    WHERE owner.standing = 'deleted';
UPDATE players SET standing = 'deleted', kind = 'guest', name_key = NULL
    WHERE id IN (SELECT player FROM departures);

-- The words for a deleted player are added when they are shown.
UPDATE players SET name = '' WHERE standing = 'deleted';

CREATE INDEX queue_by_last_call ON queue (seen_at);
CREATE INDEX sign_ins_by_expiry ON sign_ins (expires_at);
CREATE INDEX password_attempts_by_expiry ON password_attempts (expires_at);
