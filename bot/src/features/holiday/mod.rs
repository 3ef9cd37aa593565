//! `/holiday`: pausing one's slow clocks.

mod allowance;
mod notice;

use std::sync::Arc;

use async_trait::async_trait;
use time::Date;

use self::{allowance::Allowance, notice::Absence};
use crate::{
    chat::Message,
    commands::{
        Command, Context, Controls, Expense, Feature, Reply, Result, Services, declare, options::Between, refuse,
    },
    delivery::{self, NoticeKind},
    games::Listener,
    model::UserId,
    store::{self, Tx, db},
    words::{Text, say},
};

declare! {
    struct HolidayOptions {
        days: Option<Between<usize, 0, 30>> => option_holiday_days,
    }
}

pub struct Holiday;

#[async_trait]
impl Listener for Holiday {
    async fn erase_person(&self, tx: &mut Tx, user: UserId) -> store::Result<()> {
        tx.set_days_off(user, &[]).await
    }
}

#[async_trait]
impl Feature for Holiday {
    fn commands(&self) -> Vec<Command> {
        vec![Command::new("holiday", say!(command_holiday), holiday)]
    }

    fn controls(&self) -> Vec<Controls> {
        Vec::new()
    }

    fn notices(&self) -> Vec<NoticeKind> {
        vec![NoticeKind::of::<Absence>()]
    }

    /// Erases the days that were charged to past years.
    async fn tidy(&self, services: &Arc<Services>) -> store::Result<()> {
        let now = services.resources.clock.now();
        let Ok(new_year) = Date::from_ordinal_date(now.year(), 1) else { return Ok(()) };
        let erase = db::query("DELETE FROM holiday_days WHERE starts_at < $1 AND ends_at <= $2");
        let mut tx = services.resources.store.jot().await?;
        erase.bind(new_year.midnight().assume_utc().unix_timestamp() * 1000).bind(now.0).execute(tx.run()).await?;
        tx.commit().await
    }
}

async fn holiday(cx: Context, options: HolidayOptions) -> Result {
    let user = cx.user();
    let Some(Between(days)) = options.days else {
        return Ok(status(&Allowance::new(cx.store().days_off(user).await?, cx.now()), say!(holiday_none)));
    };
    let mut write = cx.resources().delivery.begin(cx.cause()).await?;
    // A game that starts meanwhile either sees this holiday or is seen by it.
    write.tx.take_turn_to_start().await?;
    let old = Allowance::new(write.tx.days_off(user).await?, write.now);
    if days == 0 && old.until().is_none() {
        refuse!(holiday_none);
    }
    let new = old.book(days).map_err(|count| say!(holiday_too_long, limit = Allowance::DAYS_A_YEAR, count))?;
    write.tx.set_days_off(user, new.days()).await?;
    for (game, place) in write.tx.pause_clocks(user, new.until(), write.now).await? {
        if cx.services.allowances.spend(user, Expense::Repost(place.channel), write.now).is_ok() {
            delivery::queue(&mut write.tx, place, Absence { game, user, until: new.until() }, write.now).await?;
        }
    }
    write.commit().await?;
    Ok(status(&new, say!(holiday_ended)))
}

fn status(allowance: &Allowance, if_here: Text) -> Reply {
    Reply::private(Message::lines([
        allowance.until().map_or(if_here, |until| say!(holiday_until, until = until.absolute()).after("🏖️")),
        say!(holiday_left, left = allowance.left(), limit = Allowance::DAYS_A_YEAR),
        say!(holiday_terms).small(),
    ]))
}
