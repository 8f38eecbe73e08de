//! BLEU. A sentence's statistics: its length, the closest reference's length, 4 match counts, 4 n-gram counts.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::ngrams::totals;
use super::tokenize::{Segment, number_words, whole};
use super::{Scratch, Tokenizer};

const ORDER: usize = 4;
pub(super) const WIDTH: usize = 2 + 2 * ORDER;

/// What BLEU does about an n-gram order with no match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Smoothing {
    /// The j-th such order counts as 1/2^j matches.
    #[default]
    Exp,
    /// It counts as 0.1 matches.
    Floor,
    /// Every order above the first gains one n-gram and one match.
    AddK,
    /// The score is 0.
    None,
}

impl Smoothing {
    pub(super) fn signature(self) -> &'static str {
        match self {
            Self::Exp => "exp",
            Self::Floor => "floor[0.10]",
            Self::AddK => "add-k[1.00]",
            Self::None => "none",
        }
    }
}

pub(super) fn measure(scratch: &mut Scratch, tokenizer: Tokenizer, row: &mut [f64]) {
    let Scratch { hypothesis, references, matcher, .. } = scratch;
    if tokenizer == Tokenizer::Char {
        hypothesis.number_characters();
        references.iter_mut().for_each(Segment::number_characters);
    } else {
        number_words(hypothesis, references, whole);
    }
    let length = hypothesis.symbols.len();
    let closest = references.iter().map(|r| r.symbols.len()).min_by_key(|&other| (other.abs_diff(length), other));
    row[0] = length as f64;
    row[1] = closest.unwrap_or(0) as f64;
    let (matches, counts) = row[2..].split_at_mut(ORDER);
    matcher.index(&hypothesis.symbols, ORDER);
    matcher.count(references.iter().map(|r| &r.symbols[..]), matches);
    counts.iter_mut().zip(totals(&hypothesis.symbols)).for_each(|(count, total)| *count = total);
}

pub(super) fn score(sums: &[f64], smoothing: Smoothing) -> f64 {
    let (length, reference_length) = (sums[0], sums[1]);
    let (matches, counts) = sums[2..].split_at(ORDER);
    if matches.iter().all(|&count| count == 0.0) {
        return 0.0;
    }
    let mut log_precision = 0.0;
    let mut stand_in = 1.0;
    for order in 0..ORDER {
        let added = if smoothing == Smoothing::AddK && order > 0 { 1.0 } else { 0.0 };
        let (mut matched, total) = (matches[order] + added, counts[order] + added);
        if total == 0.0 {
            return 0.0;
        }
        if matched == 0.0 {
            stand_in /= 2.0;
            matched = match smoothing {
                Smoothing::Exp => stand_in,
                Smoothing::Floor => 0.1,
                Smoothing::AddK | Smoothing::None => return 0.0,
            };
        }
        log_precision += (matched / total).ln();
    }
    let log_brevity = (1.0 - reference_length / length).min(0.0);
    100.0 * (log_brevity + log_precision / ORDER as f64).exp()
}
