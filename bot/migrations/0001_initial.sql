-- The same statements run on SQLite and PostgreSQL, so every column is BIGINT or TEXT.
-- Times are milliseconds since 1970, flags are 0 or 1, ratings are in millionths,
-- and a guild_id of 0 means "outside any server".

CREATE TABLE counters (
    name  TEXT PRIMARY KEY,
    value BIGINT NOT NULL
);
INSERT INTO counters (name, value) VALUES ('games', 0), ('pings', 0);

CREATE TABLE games (
    id            BIGINT PRIMARY KEY,
    revision      BIGINT NOT NULL, -- counts writes; each write checks it
    version       BIGINT NOT NULL, -- counts positions; buttons carry it
    guild_id      BIGINT NOT NULL,
    channel_id    BIGINT NOT NULL,
    clock         BIGINT NOT NULL, -- the time for one turn
    rated         BIGINT NOT NULL,
    theme         TEXT NOT NULL,
    offer         TEXT,
    offered_by    TEXT,
    started_at    BIGINT NOT NULL,
    finished_at   BIGINT,
    deadline      BIGINT,          -- set while a person is to move
    reminded      BIGINT NOT NULL,
    wake_at       BIGINT,          -- set while the game is live: nothing falls due before this
    board_id      BIGINT,          -- the message that shows the game
    board_version BIGINT,
    repost_at     BIGINT,          -- set until the present position has been shown
    told_no_files BIGINT NOT NULL DEFAULT 0,
    record        TEXT NOT NULL    -- the variant, the moves and the result; no names
);
CREATE INDEX games_waking ON games (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX games_unshown ON games (repost_at) WHERE repost_at IS NOT NULL;

-- Two for each game. With neither user_id nor level, the player has been forgotten.
CREATE TABLE seats (
    game_id       BIGINT NOT NULL REFERENCES games (id),
    side          TEXT NOT NULL,
    user_id       BIGINT,
    name          TEXT,
    level         BIGINT,
    guild_id      BIGINT NOT NULL,
    kind          TEXT NOT NULL,
    live_channel  BIGINT,          -- the game's channel, until it ends
    finished_at   BIGINT,
    result        TEXT,            -- win, draw or loss; none if aborted
    rating_before BIGINT,
    rating_after  BIGINT,
    untold        BIGINT NOT NULL DEFAULT 0, -- the result could not be posted
    PRIMARY KEY (game_id, side)
);
CREATE UNIQUE INDEX seats_live ON seats (user_id, live_channel) WHERE live_channel IS NOT NULL;
CREATE INDEX seats_history ON seats (user_id, finished_at, game_id);
CREATE INDEX seats_untold ON seats (user_id) WHERE untold = 1;

CREATE TABLE challenges (
    id              BIGINT PRIMARY KEY,
    guild_id        BIGINT NOT NULL,
    channel_id      BIGINT NOT NULL,
    card_id         BIGINT,
    challenger_id   BIGINT NOT NULL,
    challenger_name TEXT NOT NULL,
    opponent_id     BIGINT,
    side            TEXT,          -- the challenger's; none for random
    record          TEXT NOT NULL, -- the variant
    clock           BIGINT NOT NULL,
    rated           BIGINT NOT NULL,
    thread          BIGINT NOT NULL,
    theme           TEXT NOT NULL,
    rematch_of      BIGINT UNIQUE,
    expires_at      BIGINT NOT NULL
);
CREATE INDEX challenges_by_challenger ON challenges (challenger_id);
CREATE INDEX challenges_expiring ON challenges (expires_at);

CREATE TABLE ratings (
    user_id    BIGINT NOT NULL,
    guild_id   BIGINT NOT NULL,
    kind       TEXT NOT NULL,
    name       TEXT NOT NULL,
    rating     BIGINT NOT NULL,
    deviation  BIGINT NOT NULL,
    volatility BIGINT NOT NULL,
    games      BIGINT NOT NULL,
    rated_at   BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id, kind)
);
CREATE INDEX ratings_leaderboard ON ratings (guild_id, kind, rating);

CREATE TABLE user_settings (
    user_id    BIGINT PRIMARY KEY,
    theme      TEXT NOT NULL,
    reminders  BIGINT NOT NULL,
    text_board BIGINT NOT NULL
);

CREATE TABLE guild_settings (
    guild_id    BIGINT PRIMARY KEY,
    threads     BIGINT NOT NULL,
    keep_boards BIGINT NOT NULL
);

-- Where games may start. A server with no rows allows every channel.
CREATE TABLE guild_channels (
    guild_id   BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, channel_id)
);

-- When each shard last heard from Discord, so that lost time can be given back.
CREATE TABLE shards (
    shard_count BIGINT NOT NULL,
    shard       BIGINT NOT NULL,
    heard_at    BIGINT NOT NULL,
    PRIMARY KEY (shard_count, shard)
);
