-- For each player who has the game's page in view: the process that serves it, and the lag that is forgiven.
ALTER TABLE games ADD COLUMN black_page BIGINT;
ALTER TABLE games ADD COLUMN black_lag BIGINT;
ALTER TABLE games ADD COLUMN white_page BIGINT;
ALTER TABLE games ADD COLUMN white_lag BIGINT;
ALTER TABLE games ADD COLUMN unpinged BIGINT NOT NULL DEFAULT 0; -- the turn began with its player on the page
ALTER TABLE games ADD COLUMN refresh_at BIGINT; -- when the channel's board was last due to catch up with the page

-- The processes that serve pages. If one's lease runs out, its players have left their pages.
CREATE TABLE page_hosts (
    id          BIGINT PRIMARY KEY,
    alive_until BIGINT NOT NULL
);

-- The part of a game's address that cannot be guessed.
CREATE TABLE game_keys (
    game_id  BIGINT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    game_key TEXT NOT NULL UNIQUE
);

-- Sign-in links, sessions, invitations and guests' links. A guest's id is negative.
CREATE TABLE credentials (
    hash       TEXT PRIMARY KEY, -- SHA-256 of the secret, which is not stored
    purpose    TEXT NOT NULL,
    user_id    BIGINT NOT NULL,
    language   TEXT,
    expires_at BIGINT NOT NULL
);
CREATE INDEX credentials_by_user ON credentials (user_id, purpose, expires_at);
CREATE INDEX credentials_by_expiry ON credentials (expires_at);
