-- A turn has a start and a deadline, and neither moves. The time in which its player could not move is kept
-- in pauses and outages, and bot/src/model/clock.rs leaves it out.
ALTER TABLE games ADD COLUMN turn_started_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN reminded_at BIGINT;
ALTER TABLE games ADD COLUMN black_left BIGINT; -- on a live clock, what each side had when the turn began
ALTER TABLE games ADD COLUMN white_left BIGINT;
CREATE INDEX games_on_live_clocks ON games (black_left) WHERE black_left IS NOT NULL AND finished_at IS NULL;

-- What has stopped one game's clock. A pause that lasts has the greatest BIGINT as its end.
CREATE TABLE pauses (
    game_id   BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    cause     TEXT NOT NULL,
    user_id   BIGINT NOT NULL, -- 0 if it stops both players' clocks
    starts_at BIGINT NOT NULL,
    ends_at   BIGINT NOT NULL,
    PRIMARY KEY (game_id, cause, user_id, starts_at)
);

-- What has stopped the clocks of a whole shard. Here and in shards, shard 0 of 0 stands for the games that
-- have no channel, whose channel_id is 0.
CREATE TABLE outages (
    shard_count BIGINT NOT NULL,
    shard       BIGINT NOT NULL,
    starts_at   BIGINT NOT NULL,
    ends_at     BIGINT NOT NULL
);
CREATE INDEX outages_by_end ON outages (ends_at);

-- Boards that format 1 marked as not shown go into the outbox.
INSERT INTO owed (id, guild_id, channel_id, kind, notice, holds_game, owed_at, due_at)
SELECT id, guild_id, channel_id, 'board', '{"at":[' || id || ',' || version || '],"occasion":"turn","starts_turn":true}',
    id, repost_at, repost_at
FROM games WHERE repost_at IS NOT NULL;
UPDATE owed SET notice = REPLACE(notice, '"occasion":"guarded"', '"occasion":"turn"') WHERE kind = 'board';

-- Each running turn keeps its deadline. The time since the bot last listened is given back when it starts.
UPDATE games SET turn_started_at = deadline - clock - extension,
    reminded_at = CASE WHEN reminded = 1 THEN deadline - clock / 5 END
WHERE finished_at IS NULL AND deadline IS NOT NULL;

-- A holiday was part of the deadline, and becomes a pause.
UPDATE games SET turn_started_at = stop.at, deadline = deadline - paused_until + stop.at, reminded_at = NULL
FROM (SELECT COALESCE(MAX(heard_at), 0) AS at FROM shards) stop
WHERE finished_at IS NULL AND deadline IS NOT NULL AND paused_until > stop.at;
INSERT INTO pauses (game_id, cause, user_id, starts_at, ends_at)
SELECT g.id, 'holiday', s.user_id, stop.at, MAX(h.ends_at)
FROM holiday_days h
JOIN (SELECT COALESCE(MAX(heard_at), 0) AS at FROM shards) stop ON h.ends_at > stop.at
JOIN seats s ON s.user_id = h.user_id AND s.finished_at IS NULL
JOIN games g ON g.id = s.game_id AND g.clock >= 86400000 AND g.origin <> 'tournament'
GROUP BY g.id, s.user_id, stop.at;

-- A stranded game gets a whole turn, which waits until its board has been posted again.
UPDATE games SET turn_started_at = stop.at, deadline = stop.at + clock + extension, reminded_at = NULL, wake_at = 0
FROM (SELECT COALESCE(MAX(heard_at), 0) AS at FROM shards) stop
WHERE wake_at IS NOT NULL AND deadline IS NOT NULL AND stranded = 1;
INSERT INTO pauses (game_id, cause, user_id, starts_at, ends_at)
SELECT g.id, CASE WHEN s.removed_at IS NULL THEN 'unshown' ELSE 'removed' END, 0, g.turn_started_at, 9223372036854775807
FROM games g LEFT JOIN servers s ON s.guild_id = g.guild_id
WHERE g.wake_at IS NOT NULL AND g.deadline IS NOT NULL AND g.stranded = 1;

-- So does a turn whose board is still in the outbox.
UPDATE games SET turn_started_at = board.at, deadline = board.at + clock + extension, reminded_at = NULL
FROM (SELECT holds_game, MAX(owed_at) AS at FROM owed WHERE notice LIKE '%"starts_turn":true%' GROUP BY holds_game) board
WHERE board.holds_game = games.id AND finished_at IS NULL AND deadline IS NOT NULL;

-- The flag now marks only a game that ended without a rating because its channel could not be used.
UPDATE games SET stranded = CASE WHEN finished_at IS NOT NULL AND record LIKE '%[Termination "timeout"]%'
    AND (stranded = 1 OR unsettled = (SELECT side FROM seats WHERE game_id = games.id AND result = 'loss'))
    THEN 1 ELSE 0 END
WHERE stranded = 1 OR unsettled IS NOT NULL;
ALTER TABLE games RENAME COLUMN stranded TO abandoned;

DROP INDEX games_unshown;
DROP INDEX games_by_fingerprint;
DROP INDEX games_by_fingerprint_before;
ALTER TABLE games DROP COLUMN repost_at;
ALTER TABLE games DROP COLUMN reminded;
ALTER TABLE games DROP COLUMN paused_until;
ALTER TABLE games DROP COLUMN fingerprint;
ALTER TABLE games DROP COLUMN fingerprint_before;
ALTER TABLE fixtures DROP COLUMN probe_at;
