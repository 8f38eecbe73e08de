//! Numbers, times and names as the page shows them.

use std::time::{Duration, UNIX_EPOCH};

/// `1,234,567`
pub fn count(number: u64) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", count(number / 1000), number % 1000) }
}

/// Two units at most: `0.42s`, `3m 5s`, `6days 2h`.
pub fn duration(seconds: f64) -> String {
    if seconds < 10.0 {
        return format!("{seconds:.2}s");
    }
    let text = humantime::format_duration(Duration::from_secs(seconds as u64)).to_string();
    text.split(' ').take(2).collect::<Vec<_>>().join(" ")
}

/// `2018-10-31 09:30:00 UTC`, from seconds since 1970.
pub fn date(seconds: u64) -> String {
    const LAST: u64 = 253_402_300_799;
    let time = humantime::format_rfc3339_seconds(UNIX_EPOCH + Duration::from_secs(seconds.min(LAST)));
    time.to_string().replace('T', " ").replace('Z', " UTC")
}

/// A step's name with only those of its axes that `keep` accepts.
pub fn with_axes(name: &str, keep: impl Fn(&str) -> bool) -> String {
    let mut parts = name.split('[');
    let mut kept = parts.next().unwrap_or_default().to_owned();
    for (axes, rest) in parts.filter_map(|part| part.split_once(']')) {
        let axes: Vec<_> = axes.split(',').filter(|at| at.split('=').next().is_some_and(&keep)).collect();
        if !axes.is_empty() {
            kept += &format!("[{}]", axes.join(","));
        }
        kept += rest;
    }
    kept
}

/// Gathers items under their keys, in order of first appearance.
pub fn grouped<K: Eq + std::hash::Hash, T>(items: impl IntoIterator<Item = (K, T)>) -> Vec<(K, Vec<T>)> {
    let mut groups = indexmap::IndexMap::<K, Vec<T>>::new();
    items.into_iter().for_each(|(key, item)| groups.entry(key).or_default().push(item));
    groups.into_iter().collect()
}
