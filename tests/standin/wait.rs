//! Waiting for something to happen.

use std::time::Duration;

use tokio::time::{Instant, sleep};

/// Long enough for a loaded machine: only a failing test waits it out.
pub const PATIENCE: Duration = Duration::from_mins(1);

/// A condition's value: `true` or `Some` ends the wait.
pub trait Condition {
    type Met;

    fn met(self) -> Option<Self::Met>;
}

impl Condition for bool {
    type Met = ();

    fn met(self) -> Option<()> {
        self.then_some(())
    }
}

impl<T> Condition for Option<T> {
    type Met = T;

    fn met(self) -> Self {
        self
    }
}

/// Returns as soon as `condition` is met, and panics, naming `what`, if it never is.
pub async fn until<C: Condition>(what: &str, mut condition: impl FnMut() -> C) -> C::Met {
    eventually(what, async || condition()).await
}

/// [`until`], for a condition that takes time to check.
pub async fn eventually<C: Condition>(what: &str, mut condition: impl AsyncFnMut() -> C) -> C::Met {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(value) = condition().await.met() {
            return value;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        sleep(Duration::from_millis(5)).await;
    }
}
