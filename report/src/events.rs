//! The events that ops emit, as far as they are shown.

use std::path::Path;

use pipe_text::comparison::Sheet;
use pipe_text::lines::Dropped;
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Event {
    Update(Point),
    Validation(Point),
    Dropped(Dropped),
    Table { table: Sheet },
}

/// What training measured at one update. A number that was not finite reads as absent.
#[derive(Clone, Copy, Deserialize)]
pub struct Point {
    pub update: u64,
    /// The updates of the runs that this one carries on from.
    pub inherited: u64,
    /// Seconds since 1970.
    #[serde(default)]
    pub time: f64,
    pub loss: Option<f64>,
    pub bleu: Option<f64>,
    pub learning_rate: Option<f64>,
    pub target_tokens_per_s: Option<f64>,
}

/// Reads a file of JSON lines. It passes over events of other types, and a last line that is still being written.
pub fn read(path: &Path) -> Vec<Event> {
    let lines = path.is_file().then(|| std::fs::read(path).ok()).flatten().unwrap_or_default();
    lines.split(|&byte| byte == b'\n').filter_map(|line| serde_json::from_slice(line).ok()).collect()
}
