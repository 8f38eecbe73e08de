//! Differences in form between a hypothesis and its reference, which lower a score through no fault of the system.

use unicode_normalization::is_nfc;

/// How many lines are looked at, spread evenly.
const SAMPLE: usize = 200;

/// A warning for each such difference.
pub fn suspicions(hypothesis: &[String], reference: &[String]) -> Vec<String> {
    let odd_one = |is_odd: fn(&str) -> bool| {
        let share = |lines: &[String]| {
            let sample = lines.iter().step_by(lines.len().div_ceil(SAMPLE).max(1));
            sample.clone().filter(|line| is_odd(line)).count() as f64 / sample.len() as f64
        };
        match (share(hypothesis), share(reference)) {
            (0.5.., ..0.1) => Some(("hypothesis", "reference")),
            (..0.1, 0.5..) => Some(("reference", "hypothesis")),
            _ => None,
        }
    };
    let tokenized = odd_one(|line| line.ends_with(" .")).map(|(odd, other)| {
        format!("the {odd} looks tokenised and the {other} does not, which lowers the scores: `detokenize` it")
    });
    let decomposed = odd_one(|line| !is_nfc(line)).map(|(odd, other)| {
        format!("the {other} is in Unicode's composed form (NFC) and the {odd} is not, so equal accented words do not match: convert it to NFC")
    });
    tokenized.into_iter().chain(decomposed).collect()
}
