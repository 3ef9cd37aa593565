//! The input is a `.env` file.

use crate::config::{
    Sources, Variable,
    env_file::{self, QUOTES},
};

/// The token and the passwords of the seeds.
const SECRET: &str = "hunter2";

pub fn check(bytes: &[u8]) {
    let read = values(bytes);
    if let Ok(read) = &read {
        let printed = read.iter().map(|(variable, value)| format!("{variable}={}", quoted(value))).collect::<Vec<_>>();
        assert_eq!(values(printed.join("\n").as_bytes()).as_ref(), Ok(read), "{printed:?}");
    }
    if let Ok(text) = str::from_utf8(bytes) {
        let utf16: Vec<_> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(values(&utf16), read);
    }
    for said in complaints(bytes) {
        assert!(!said.contains(SECRET), "{said}");
    }
}

fn values(bytes: &[u8]) -> Result<Vec<(Variable, String)>, String> {
    let file = env_file::parse(bytes).map_err(|error| error.to_string())?;
    Ok(file.entries.into_iter().map(|entry| (entry.variable, entry.value)).collect())
}

/// A value that holds every sort of quote was written bare.
fn quoted(value: &str) -> String {
    let unused = QUOTES.into_iter().find(|quotes| !value.contains(*quotes));
    unused.map_or_else(|| value.to_owned(), |quotes| format!("{0}{value}{0}", quotes[0]))
}

/// Everything that the owner would be told is wrong.
fn complaints(bytes: &[u8]) -> Vec<String> {
    // The environment wins, so no host name from the input is ever looked up.
    let environment = vec![(Variable::MetricsAddr.to_string(), "127.0.0.1:0".to_owned())];
    match env_file::parse(bytes).and_then(|file| Sources::new(environment, file).config()) {
        Ok(config) => config.doubts,
        Err(error) => vec![format!("{:#}", anyhow::Error::new(error))],
    }
}
