//! From a fixture to its first board: a message, a thread on that message, and then the game.
//!
//! A message has one thread at most, so asking again after a crash or a lost answer makes no second.

use std::time::Duration;

use custodian_rules::{BySide, Side};

use super::{
    super::{
        bulletin::{Bulletin, News},
        fixture::{Fixture, Mark},
        sql,
        tournament::{Backoff, Tournament},
        views::news,
    },
    Director, Result,
};
use crate::{
    chat::ChatErrorKind,
    delivery::Notice,
    model::{ChannelId, GameState, MessageId, Origin, Place, Player},
};

const SHORTEST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(15);

/// How long threads may fail before the organiser is told, and before games go without.
const fn patience(error_kind: ChatErrorKind) -> [Duration; 2] {
    match error_kind {
        // Rate limits on threads last for minutes.
        ChatErrorKind::Passing => [Duration::from_mins(10), Duration::from_hours(1)],
        _ => [Duration::from_secs(3), Duration::from_mins(10)],
    }
}

impl Director {
    pub(super) async fn open(&self, tournament: Tournament, mut fixture: Fixture) -> Result {
        if let Some(thread) = fixture.venue.thread {
            return if self.are_free(&tournament, &fixture, thread).await? {
                self.start_game(&tournament, fixture, thread).await
            } else {
                self.back_off(tournament, fixture, ChatErrorKind::Passing).await
            };
        }
        if !fixture.venue.called {
            let call = News::Call { fixture: fixture.number, pings: fixture.venue.failures == 0 };
            fixture.venue.called = true;
            return self.announce(self.write(&tournament, &[fixture]).await?, &tournament, Some(call)).await;
        }
        let Some(call) = fixture.venue.call else {
            // A call that is neither posted nor queued was refused for good, and has to be made again.
            let is_queued = sql::is_queued(&self.resources.store, tournament.place.channel, Bulletin::kind()).await?;
            let error_kind = if is_queued { ChatErrorKind::Passing } else { ChatErrorKind::NoSuchMessage };
            return self.back_off(tournament, fixture, error_kind).await;
        };
        let opened = self.open_thread(&tournament, &fixture, call).await?;
        if let Err(error_kind) = opened
            && error_kind != ChatErrorKind::Gone
        {
            return self.back_off(tournament, fixture, error_kind).await;
        }
        let mut tx = self.resources.store.write().await?;
        match opened {
            Ok(thread) => sql::note_thread(&mut tx, tournament.id, fixture.number, thread).await?,
            Err(_) => sql::note_channel_gone(&mut tx, tournament.id).await?,
        }
        Ok(tx.commit().await?)
    }

    async fn open_thread(
        &self,
        tournament: &Tournament,
        fixture: &Fixture,
        call: MessageId,
    ) -> Result<std::result::Result<ChannelId, ChatErrorKind>> {
        let (Place { guild, channel }, chat) = (tournament.place, &self.resources.chat);
        let language = self.resources.store.chosen_language(None, guild).await?.unwrap_or(tournament.language);
        let [full, bare] = news::thread_names(tournament, fixture, language);
        let opened = match chat.open_thread_from(channel, call, &full).await {
            // A server's filter may object to somebody's name.
            Err(error) if error.kind() == ChatErrorKind::Invalid => chat.open_thread_from(channel, call, &bare).await,
            opened => opened,
        };
        Ok(opened.inspect_err(|error| tracing::info!(%error, "a game waits for its thread")).map_err(|it| it.kind()))
    }

    async fn back_off(&self, mut tournament: Tournament, mut fixture: Fixture, error_kind: ChatErrorKind) -> Result {
        let now = self.now();
        let (since, was_reported) = tournament.backoff.map_or((now, false), |it| (it.since, it.reported));
        let (age, [before_report, before_going_without]) = (now.since(since), patience(error_kind));
        let channel = tournament.place.channel;
        let reported = was_reported || age >= before_report;
        let mut news = (reported && !was_reported).then_some(News::NoThreads);
        if was_reported && age >= before_going_without {
            if self.are_free(&tournament, &fixture, channel).await? {
                return self.start_game(&tournament, fixture, channel).await;
            }
            news = self.hurry(&tournament, &mut fixture).await?;
        }
        let retry_at = now + (age / 4).clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
        tournament.backoff = Some(Backoff { since, retry_at, reported });
        fixture.venue.failures += 1;
        if error_kind == ChatErrorKind::NoSuchMessage {
            (fixture.venue.called, fixture.venue.call) = (false, None);
        }
        let write = self.write(&tournament, &[fixture]).await?;
        self.announce(write, &tournament, news).await
    }

    /// Gives whoever has a game of their own choosing in the channel one clock's length to finish it.
    async fn hurry(&self, tournament: &Tournament, fixture: &mut Fixture) -> Result<Option<News>> {
        let (store, mut busy) = (&self.resources.store, Vec::new());
        for (seed, encounter) in fixture.encounters() {
            if let Some(user) = tournament.player(seed).id()
                && let Some(game) = store.live_game(user, tournament.place.channel).await?
                && store.state(game).await?.is_some_and(|state| state.origin != Origin::Tournament)
            {
                busy.push(encounter.side);
            }
        }
        let mark = |side| if busy.contains(&side) { Mark::ForfeitLoss } else { Mark::ForfeitWin };
        Ok(match fixture.venue.forfeit_at {
            _ if busy.is_empty() => {
                fixture.venue.forfeit_at = None;
                None
            }
            None => {
                fixture.venue.forfeit_at = Some(self.now() + tournament.time_control.base());
                Some(News::Busy(fixture.number))
            }
            Some(at) if at <= self.now() => {
                fixture.marks = Some(BySide::from_fn(mark));
                Some(News::Walkover(fixture.number))
            }
            Some(_) => None,
        })
    }

    /// A person has one game in a channel at a time.
    async fn are_free(&self, tournament: &Tournament, fixture: &Fixture, channel: ChannelId) -> Result<bool> {
        for user in Side::BOTH.map(|side| tournament.player(fixture.player(side)?).id()).into_iter().flatten() {
            if self.resources.store.live_game(user, channel).await?.is_some() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    async fn start_game(&self, tournament: &Tournament, mut fixture: Fixture, channel: ChannelId) -> Result {
        let player = |side| fixture.player(side).map_or(Player::Deleted, |seed| tournament.player(seed).clone());
        let (place, players) = (Place { channel, ..tournament.place }, BySide::from_fn(player));
        let mut write = self.write(tournament, &[]).await?;
        let state = GameState {
            origin: Origin::Tournament,
            ..GameState::new(Some(place), tournament.terms(), players, write.now)
        };
        let started = self.games.start(&mut write, state).await?;
        fixture.game = Some(started.state.id);
        sql::save_fixture(&mut write.tx, tournament.id, &fixture).await?;
        self.games.commit(write, &started.state).await?;
        self.games.deliver(started);
        Ok(())
    }
}
