-- Channels that don't take the bot's messages. Their letters wait in the outbox.
CREATE TABLE troubles (
    channel INTEGER PRIMARY KEY,
    -- The game whose players were told.
    game INTEGER NOT NULL REFERENCES games,
    cause TEXT NOT NULL,
    since INTEGER NOT NULL
) STRICT;

-- In milliseconds since 1970. It keeps nonces apart when a restored backup uses ids again.
ALTER TABLE outbox ADD COLUMN queued_at INTEGER NOT NULL DEFAULT 0;

CREATE INDEX live_games_by_server ON games (server) WHERE status IN ('lobby', 'running');

-- With these, the games of each status are counted from indexes alone.
CREATE INDEX lobbies ON games (status) WHERE status = 'lobby';
CREATE INDEX abandoned_games ON games (status) WHERE status = 'abandoned';
