-- Whether a rating is provisional depends on how long it has been idle, so no index can be sorted by it.
-- This one holds the columns that tell.
DROP INDEX ratings_leaderboard;
CREATE INDEX ratings_leaderboard ON ratings (guild_id, kind, rating DESC, user_id, deviation, volatility, rated_at);

-- When the season ended. Seasons archived without it show their ratings as they were ranked then.
ALTER TABLE past_places ADD COLUMN ended_at BIGINT;
