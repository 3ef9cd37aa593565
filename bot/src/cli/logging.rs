use std::io::{self, IsTerminal};

use tracing_subscriber::{
    filter::{Targets, filter_fn},
    fmt,
    prelude::*,
};

use crate::config::LogFormat;

/// Logs to standard error. Dependencies are left out whatever `RUST_LOG` says: they log tokens,
/// connection strings and whole requests.
pub fn start(format: LogFormat, filter: Targets) -> anyhow::Result<()> {
    let lines = fmt::layer().with_writer(io::stderr).with_target(false).log_internal_errors(false);
    let lines = match format {
        LogFormat::Text => lines.with_ansi(io::stderr().is_terminal()).boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    let own = filter_fn(|event| event.target().starts_with(env!("CARGO_CRATE_NAME")));
    let subscriber = tracing_subscriber::registry().with(lines.with_filter(filter).with_filter(own));
    Ok(tracing::subscriber::set_global_default(subscriber)?)
}
