//! How tests make Discord slow, or make it fail.

use std::{
    ops::RangeInclusive,
    time::{Duration, Instant},
};

use serde_json::Value;

use super::{
    Discord, Failure, Place,
    gateway::{close, op},
    ration::Ration,
    trouble::{Latency, Outage, Planned},
};

impl Discord {
    /// Fails the next requests whose line contains `pattern`, such as `"callback"` or `"GET /gateway"`.
    pub fn fail_next(&self, count: usize, pattern: &str, failure: Failure) {
        self.world.lock().trouble.planned.push(Planned { pattern: pattern.to_owned(), failure, left: count });
    }

    /// Answers every request whose line contains `pattern` with `status`, for a time.
    pub fn refuse_for(&self, pattern: &str, status: u16, time: Duration) {
        let outage = Outage { pattern: pattern.to_owned(), status, until: Instant::now() + time };
        self.world.lock().trouble.outages.push(outage);
    }

    /// Gives every request a random round trip: half before it is carried out, and half after.
    pub fn delay_randomly(&self, seed: u64, round_trip: RangeInclusive<Duration>) {
        self.world.lock().latency = Some(Latency { rng: fastrand::Rng::with_seed(seed), round_trip });
    }

    /// Takes only so many posts in each channel and window, and says so in `X-RateLimit` headers.
    pub fn ration_posts(&self, limit: u32, window: Duration) {
        self.world.lock().ration = Some(Ration::new(limit, window));
    }

    /// Five posts in five seconds for each channel, and fifty requests a second in all.
    pub fn enforce_rate_limits(&self) {
        self.ration_posts(5, Duration::from_secs(5));
        self.world.lock().global_limit = Some(<_>::default());
    }

    pub fn refused_by_global_limit(&self) -> usize {
        self.world.lock().global_limit.as_ref().map_or(0, |limit| limit.refused)
    }

    /// Fails a share of the requests about messages, in every way.
    pub fn fail_randomly(&self, seed: u64, rate: f64) {
        self.world.lock().trouble.random = Some((fastrand::Rng::with_seed(seed), rate));
    }

    /// Cancels the REST failures that are still to come.
    pub fn stop_failing(&self) {
        self.world.lock().trouble = <_>::default();
    }

    pub fn drop_gateway(&self) {
        self.world.lock().gateway.broadcast(None);
    }

    pub fn close_gateway(&self, code: u16) {
        self.world.lock().gateway.broadcast(Some(&close(code)));
    }

    pub fn close_shard_of(&self, place: Place, code: u16) {
        self.world.lock().gateway.session(place.guild, None).unwrap().line.send(Some(close(code))).ok();
    }

    /// Closes with `code` in place of every later READY.
    pub fn refuse_identifies(&self, code: u16) {
        self.world.lock().gateway.refuses_identifies = Some(code);
    }

    pub fn close_gateway_without_a_code(&self) {
        self.world.lock().gateway.broadcast(Some(&axum::extract::ws::Message::Close(None)));
    }

    pub fn request_reconnect(&self) {
        self.world.lock().gateway.broadcast(Some(&op(7, Value::Null)));
    }

    /// Ends every session for good, so that the bot must identify again.
    pub fn invalidate_sessions(&self) {
        let gateway = &mut self.world.lock().gateway;
        gateway.broadcast(Some(&op(9, false)));
        gateway.sessions.clear();
    }

    pub fn acknowledge_heartbeats(&self, acknowledge: bool) {
        self.world.lock().gateway.acknowledges_heartbeats = acknowledge;
    }

    /// Keeps WebSocket handshakes waiting, or lets them through.
    pub fn hold_handshakes(&self, hold: bool) {
        self.world.lock().gateway.holds_handshakes = hold;
    }

    /// Leaves the next WebSocket handshakes unanswered.
    pub fn stall_handshakes(&self, count: usize) {
        self.world.lock().gateway.handshakes_to_stall = count;
    }
}
