CREATE TABLE games (
    -- Never reused, because buttons carry it.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    channel INTEGER NOT NULL,
    server INTEGER,
    status TEXT NOT NULL CHECK (status IN ('lobby', 'running', 'finished', 'abandoned')),
    -- Answers from people that were accepted.
    actions INTEGER NOT NULL DEFAULT 0,
    -- The version of the JSON in this game's rows.
    format INTEGER NOT NULL,
    -- The moderator's own notes: players, drafts, orders and timers.
    desk TEXT NOT NULL,
    -- When the earliest timer is due, in seconds since 1970 less the bot's downtime.
    wake_at INTEGER
) STRICT;
CREATE INDEX games_by_channel ON games (channel);
CREATE UNIQUE INDEX one_live_game_a_channel ON games (channel) WHERE status IN ('lobby', 'running');
CREATE INDEX games_by_server ON games (server);
CREATE INDEX games_by_timer ON games (wake_at) WHERE wake_at IS NOT NULL;

-- The truth of a started game.
CREATE TABLE snapshots (
    game INTEGER PRIMARY KEY REFERENCES games,
    snapshot TEXT NOT NULL
) STRICT;

CREATE TABLE players (
    user INTEGER NOT NULL,
    game INTEGER NOT NULL REFERENCES games,
    PRIMARY KEY (user, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX players_by_game ON players (game);

-- Append-only. It names seats, never users.
CREATE TABLE journal (
    id INTEGER PRIMARY KEY,
    game INTEGER NOT NULL REFERENCES games,
    at INTEGER NOT NULL,
    entry TEXT NOT NULL
) STRICT;
CREATE INDEX journal_by_game ON journal (game, id);

-- Gzipped snapshots from the start of each phase.
CREATE TABLE checkpoints (
    id INTEGER PRIMARY KEY,
    game INTEGER NOT NULL REFERENCES games,
    ticket INTEGER NOT NULL,
    round INTEGER NOT NULL,
    phase TEXT NOT NULL,
    snapshot BLOB NOT NULL
) STRICT;
CREATE INDEX checkpoints_by_moment ON checkpoints (game, round, phase);

-- Gzipped snapshots to undo or rewind to: the latest, and each phase's first stop for a person.
CREATE TABLE points (
    game INTEGER NOT NULL REFERENCES games,
    ticket INTEGER NOT NULL,
    is_landmark INTEGER NOT NULL,
    snapshot BLOB NOT NULL,
    PRIMARY KEY (game, ticket)
) STRICT;

-- When the bot was last known to be running, and how long it has been down in all.
CREATE TABLE clock (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    alive_at INTEGER NOT NULL,
    downtime INTEGER NOT NULL
) STRICT;

-- What is yet to be said.
CREATE TABLE outbox (
    -- Never reused, because nonces are made from it.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game INTEGER NOT NULL REFERENCES games,
    to_user INTEGER NOT NULL,
    address INTEGER NOT NULL,
    letter TEXT NOT NULL
) STRICT;
CREATE INDEX outbox_by_target ON outbox (to_user, address, id);

-- The messages that are edited in place.
CREATE TABLE panels (
    game INTEGER NOT NULL REFERENCES games,
    panel INTEGER NOT NULL,
    message INTEGER NOT NULL,
    PRIMARY KEY (game, panel)
) STRICT, WITHOUT ROWID;

CREATE TABLE users (
    id INTEGER PRIMARY KEY,
    dm_channel INTEGER,
    dms_closed INTEGER NOT NULL DEFAULT 0,
    -- Time zone, quiet hours and time away.
    availability TEXT,
    -- A command sent by DM, while its sender is asked which game it is for.
    pending TEXT,
    pending_number INTEGER NOT NULL DEFAULT 0
) STRICT;
