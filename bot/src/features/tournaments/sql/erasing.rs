use super::super::tournament::TournamentId;
use crate::{
    model::{GuildId, UserId},
    store::{Result, Tx, db},
};

/// Where play has begun they stay as a nameless player who has withdrawn, so that the tables add up.
pub async fn erase_person(tx: &mut Tx, user: UserId) -> Result<()> {
    let statements = [
        "UPDATE tournaments SET revision = revision + 1, wake_at = 0, card_is_stale = 1,
            organiser_id = NULLIF(organiser_id, $1)
        WHERE organiser_id = $1 OR id IN (SELECT tournament_id FROM entrants WHERE user_id = $1)",
        "DELETE FROM entrants WHERE user_id = $1
            AND EXISTS (SELECT 1 FROM tournaments WHERE id = tournament_id AND format IS NULL)",
        "UPDATE entrants SET departure = 'withdrew' WHERE user_id = $1 AND (departure IS NOT NULL
            OR EXISTS (SELECT 1 FROM tournaments WHERE id = tournament_id AND ending IS NULL))",
        "UPDATE entrants SET user_id = NULL, name = NULL WHERE user_id = $1",
    ];
    run_all(tx, statements, user.0).await
}

pub async fn erase_server(tx: &mut Tx, guild: GuildId) -> Result<()> {
    let query = db::query_scalar("SELECT id FROM tournaments WHERE guild_id = $1").bind(guild.0);
    for id in query.fetch_all(tx.run()).await? {
        erase(tx, TournamentId(id)).await?;
    }
    Ok(())
}

pub async fn erase(tx: &mut Tx, id: TournamentId) -> Result<()> {
    super::touch(tx, id).await?;
    let statements = [
        "DELETE FROM fixtures WHERE tournament_id = $1",
        "DELETE FROM entrants WHERE tournament_id = $1",
        "DELETE FROM tournaments WHERE id = $1",
    ];
    run_all(tx, statements, id.0).await
}

async fn run_all<const N: usize>(tx: &mut Tx, statements: [&'static str; N], id: i64) -> Result<()> {
    for sql in statements {
        db::query(sql).bind(id).execute(tx.run()).await?;
    }
    Ok(())
}
