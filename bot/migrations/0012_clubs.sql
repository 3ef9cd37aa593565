CREATE INDEX challenges_open ON challenges (guild_id, expires_at) WHERE opponent_id IS NULL;

-- What a game does not keep of the open challenge that began it, which comes back if its taker never moves.
CREATE TABLE taken_challenges (
    game_id       BIGINT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    id            BIGINT NOT NULL,
    guild_id      BIGINT NOT NULL,
    channel_id    BIGINT NOT NULL,
    challenger_id BIGINT NOT NULL,
    side          TEXT,
    thread        BIGINT NOT NULL
);

ALTER TABLE games ADD COLUMN remark_id BIGINT; -- the message with the coach's latest remark
CREATE INDEX games_by_channel ON games (channel_id, id);
CREATE INDEX games_in_server ON games (guild_id, id);

ALTER TABLE tournaments ADD COLUMN starts_at BIGINT; -- when it starts by itself
-- A weekly tournament is a series of editions, each a tournament of its own.
ALTER TABLE tournaments ADD COLUMN series_id BIGINT;                       -- the id of the first
ALTER TABLE tournaments ADD COLUMN edition BIGINT NOT NULL DEFAULT 1;
ALTER TABLE tournaments ADD COLUMN owes_next BIGINT NOT NULL DEFAULT 0;    -- the next is yet to be posted
ALTER TABLE tournaments ADD COLUMN call_offs BIGINT NOT NULL DEFAULT 0;    -- how many just before it were called off
CREATE INDEX tournaments_by_series ON tournaments (series_id) WHERE series_id IS NOT NULL;

-- The director notes the winners of tournaments that have ended already.
ALTER TABLE entrants ADD COLUMN won BIGINT NOT NULL DEFAULT 0;
UPDATE tournaments SET wake_at = 0 WHERE ending IS NOT NULL AND format IS NOT NULL;

ALTER TABLE daily_posts ADD COLUMN message_id BIGINT;
ALTER TABLE dailies_solved ADD COLUMN guild_id BIGINT; -- the server in which it was solved
CREATE INDEX dailies_solved_by_server ON dailies_solved (guild_id, day) WHERE guild_id IS NOT NULL;
