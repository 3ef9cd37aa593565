//! `/moderate`: tools for the people who run a server. Each use is public, and names its user.

mod audit;
mod bars;
mod live;
mod ratings;
mod recount;
mod results;
mod subject;
mod void;

use async_trait::async_trait;

use self::audit::AuditNotice;
use crate::{
    commands::{
        Command, Context, Controls, Feature, Result,
        confirmation::{Confirmation, Intent},
    },
    delivery::NoticeKind,
    games::Listener,
    model::{GuildId, UserId},
    store::{self, Tx, db},
    words::say,
};

pub struct Moderation;

#[async_trait]
impl Listener for Moderation {
    /// A bar stays, or `/forget-me` would lift it.
    async fn erase_person(&self, tx: &mut Tx, user: UserId) -> store::Result<()> {
        for sql in [
            // Waits for a season that is being archived with their name in it.
            "DELETE FROM ratings WHERE user_id = $1",
            "UPDATE past_places SET user_id = NULL, name = NULL, rating = NULL, deviation = NULL, volatility = NULL,
                games = NULL, rated_at = NULL WHERE user_id = $1",
        ] {
            db::query(sql).bind(user.0).execute(tx.run()).await?;
        }
        Ok(())
    }

    async fn erase_server(&self, tx: &mut Tx, guild: GuildId) -> store::Result<()> {
        for sql in [
            "DELETE FROM bars WHERE guild_id = $1",
            "DELETE FROM ladders WHERE guild_id = $1",
            "DELETE FROM past_places WHERE guild_id = $1",
        ] {
            db::query(sql).bind(guild.0).execute(tx.run()).await?;
        }
        Ok(())
    }
}

impl Feature for Moderation {
    fn commands(&self) -> Vec<Command> {
        let tools = vec![
            Command::new("adjudicate", say!(command_adjudicate), live::ask_to_adjudicate)
                .completing(subject::suggest_live),
            Command::new("void", say!(command_void), void::ask_to_void).completing(subject::suggest_rated),
            Command::new("extend", say!(command_extend), live::extend).completing(subject::suggest_live),
            Command::new("bar", say!(command_bar), bars::ask_to_bar),
            Command::new("unbar", say!(command_unbar), bars::unbar),
            Command::new("new-season", say!(command_new_season), ratings::ask_to_end_season),
        ];
        vec![Command::group("moderate", say!(command_moderate), tools)]
    }

    fn controls(&self) -> Vec<Controls> {
        vec![Controls::new(confirm)]
    }

    fn notices(&self) -> Vec<NoticeKind> {
        vec![NoticeKind::of::<AuditNotice>()]
    }
}

async fn confirm(cx: Context, pressed: Confirmation) -> Result {
    match pressed.0 {
        Intent::Adjudicate(game, ruling) => live::adjudicate(&cx, game, ruling, Some(pressed)).await,
        Intent::Void(game) => void::void(&cx, game, Some(pressed)).await,
        Intent::EndSeason(season) => ratings::end_season(&cx, season, Some(pressed)).await,
        Intent::ResetRating(player) => ratings::reset(&cx, player, pressed).await,
        Intent::Bar(player) => bars::bar(&cx, player, Some(pressed)).await,
    }
}
