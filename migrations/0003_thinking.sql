-- When a game's computer players are due to think, on the same clock as `wake_at`.
ALTER TABLE games ADD COLUMN think_at INTEGER;
CREATE INDEX games_by_thinking ON games (think_at) WHERE think_at IS NOT NULL;
