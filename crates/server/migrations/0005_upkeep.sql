CREATE INDEX cancelled_games ON games (created_at) WHERE status = 'cancelled';
