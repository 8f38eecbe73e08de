//! Differences in form between a hypothesis and its reference, which lower a score through no fault of the system.

use rayon::prelude::*;
use unicode_normalization::{UnicodeNormalization, is_nfc};

/// A warning for each such difference between two texts of equal length.
pub fn suspicions(hypothesis: &[String], reference: &[String]) -> Vec<String> {
    let mut warnings = Vec::new();
    let sides = [("hypothesis", hypothesis), ("reference", reference)];
    for [(name, lines), (other, other_lines)] in [sides, [sides[1], sides[0]]] {
        if share_with_detached_stop(lines) >= 0.5 && share_with_detached_stop(other_lines) < 0.1 {
            warnings.push(format!(
                "the {name} looks tokenised and the {other} does not, which lowers the scores: `detokenize` it"
            ));
        }
        let pairs = lines.par_iter().zip(other_lines);
        if let Some(index) = pairs.position_first(|(line, other)| matches_only_if_composed(line, other)) {
            warnings.push(format!(
                "line {} of the {name} has combining accents where the {other} has accented letters, so equal words \
                 do not match: convert it to Unicode's NFC",
                index + 1
            ));
        }
    }
    warnings
}

fn share_with_detached_stop(lines: &[String]) -> f64 {
    lines.iter().filter(|line| line.ends_with(" .")).count() as f64 / lines.len() as f64
}

/// Whether `line` has a decomposed word that `other` has composed.
fn matches_only_if_composed(line: &str, other: &str) -> bool {
    let is_composed_in_other = |word: &str| {
        let composed: String = word.nfc().collect();
        composed.len() < word.len() && other.contains(&composed)
    };
    // All that composes lies beyond U+02FF, and starts with a byte from this one up.
    line.bytes().fold(0, u8::max) >= 0xcc && !is_nfc(line) && line.split_whitespace().any(is_composed_in_other)
}
