//! Limits on the lengths of a row's sides.

/// Bounds, all inclusive, on the number of words (or characters) of each side, and on the ratio of two sides.
#[derive(Debug, Clone, Copy)]
pub struct LengthLimits {
    pub min: usize,
    pub max: Option<usize>,
    pub max_ratio: Option<f64>,
    /// Counts characters instead of words.
    pub characters: bool,
}

impl LengthLimits {
    /// Why the row is to be dropped, if it is.
    pub fn judge(&self, row: &[&str]) -> Option<&'static str> {
        let length = |side: &&str| if self.characters { side.trim().chars().count() } else { count_words(side) };
        let (shortest, longest) =
            row.iter().map(length).fold((usize::MAX, 0), |(low, high), length| (low.min(length), high.max(length)));
        if shortest < self.min {
            Some(if shortest == 0 { "empty" } else { "too short" })
        } else if self.max.is_some_and(|max| longest > max) {
            Some("too long")
        } else if self.max_ratio.is_some_and(|ratio| longest as f64 > ratio * shortest as f64) {
            Some("lengths too unequal")
        } else {
            None
        }
    }
}

/// The number of runs between Unicode white space.
fn count_words(line: &str) -> usize {
    let bytes = line.as_bytes();
    // Only these bytes start white space beyond ASCII. Lines without them take a loop that vectorises.
    if bytes.iter().fold(false, |found, &byte| found | matches!(byte, 0xC2 | 0xE1..=0xE3)) {
        return line.split_whitespace().count();
    }
    let is_space = |byte: u8| (byte == b' ') | (byte.wrapping_sub(b'\t') < 5);
    let ends = bytes.iter().zip(bytes.iter().skip(1)).map(|(&a, &b)| u32::from(!is_space(a) & is_space(b)));
    ends.sum::<u32>() as usize + usize::from(bytes.last().is_some_and(|&last| !is_space(last)))
}
