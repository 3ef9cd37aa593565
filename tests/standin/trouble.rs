//! Failures that tests inject into the REST API.

use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// 429, with this `retry_after`.
    RateLimit(Duration),
    /// Such as 500 or 502.
    Status(u16),
    /// The request is neither carried out nor answered.
    Hang,
    /// The request is carried out, and then the connection breaks.
    LostResponse,
}

const RANDOM_FAILURES: [Failure; 5] = [
    Failure::RateLimit(Duration::from_millis(100)),
    Failure::Status(500),
    Failure::Status(502),
    Failure::Hang,
    Failure::LostResponse,
];

pub struct Planned {
    pub pattern: String,
    pub failure: Failure,
    pub left: usize,
}

#[derive(Default)]
pub struct Trouble {
    pub planned: Vec<Planned>,
    /// The generator, and the share of requests that fail.
    pub random: Option<(fastrand::Rng, f64)>,
}

impl Trouble {
    /// How the request with this line, such as `GET /gateway/bot`, is to fail.
    pub fn strike(&mut self, line: &str) -> Option<Failure> {
        if let Some(plan) = self.planned.iter_mut().find(|plan| plan.left > 0 && line.contains(&plan.pattern)) {
            plan.left -= 1;
            return Some(plan.failure);
        }
        let (rng, rate) = self.random.as_mut()?;
        let about_messages = ["/interactions/", "/webhooks/", "/channels/"].iter().any(|route| line.contains(route));
        (about_messages && rng.f64() < *rate).then(|| RANDOM_FAILURES[rng.usize(..RANDOM_FAILURES.len())])
    }
}
