//! chrF and chrF++. A sentence's statistics: for each order, its n-grams, the best reference's, and their matches.

use super::Scratch;
use super::ngrams::totals;
use super::tokenize::{Segment, number_words};

pub(super) const CHAR_ORDER: usize = 6;
const WORD_ORDER: usize = 2;
const MAX_WIDTH: usize = 3 * (CHAR_ORDER + WORD_ORDER);
const BETA_SQUARED: f64 = 4.0;

pub(super) const fn word_order(words: bool) -> usize {
    if words { WORD_ORDER } else { 0 }
}

pub(super) const fn width(words: bool) -> usize {
    3 * (CHAR_ORDER + word_order(words))
}

pub(super) fn measure(scratch: &mut Scratch, words: bool, row: &mut [f64]) {
    let mut candidates = vec![[0.0; MAX_WIDTH]; scratch.references.len()];
    scratch.hypothesis.number_characters();
    scratch.references.iter_mut().for_each(Segment::number_characters);
    count(scratch, CHAR_ORDER, &mut candidates, 0);
    if words {
        number_words(&mut scratch.hypothesis, &mut scratch.references, split_punctuation);
        count(scratch, WORD_ORDER, &mut candidates, 3 * CHAR_ORDER);
    }
    let mut best = f64::NEG_INFINITY;
    for candidate in &candidates {
        let candidate = &candidate[..row.len()];
        let value = score(candidate);
        if value > best {
            best = value;
            row.copy_from_slice(candidate);
        }
    }
}

/// Writes the statistics of the current symbols into each reference's candidate row, from `offset`.
fn count(scratch: &mut Scratch, max_order: usize, candidates: &mut [[f64; MAX_WIDTH]], offset: usize) {
    let Scratch { hypothesis, references, matcher, .. } = scratch;
    matcher.index(&hypothesis.symbols, max_order);
    for (reference, candidate) in references.iter().zip(candidates) {
        let mut matches = [0.0; CHAR_ORDER];
        matcher.count([&reference.symbols[..]], &mut matches);
        let orders = totals(&hypothesis.symbols).zip(totals(&reference.symbols)).zip(&matches[..max_order]);
        for (cells, ((ours, theirs), &shared)) in candidate[offset..].chunks_exact_mut(3).zip(orders) {
            cells.copy_from_slice(&[if theirs > 0.0 { ours } else { 0.0 }, theirs, shared]);
        }
    }
}

/// Splits off one final, or else one initial, ASCII punctuation mark.
fn split_punctuation(word: &str) -> (&str, &str) {
    match word.as_bytes() {
        [.., last] if last.is_ascii_punctuation() => word.split_at(word.len() - 1),
        [first, ..] if first.is_ascii_punctuation() => word.split_at(1),
        _ => (word, ""),
    }
}

pub(super) fn score(sums: &[f64]) -> f64 {
    let (mut precision, mut recall, mut orders) = (0.0, 0.0, 0.0);
    for &[ours, theirs, shared] in sums.as_chunks().0 {
        if ours > 0.0 && theirs > 0.0 {
            precision += shared / ours;
            recall += shared / theirs;
            orders += 1.0;
        }
    }
    if precision + recall == 0.0 {
        return 0.0;
    }
    let (precision, recall) = (precision / orders, recall / orders);
    100.0 * ((1.0 + BETA_SQUARED) * precision * recall / (BETA_SQUARED * precision + recall))
}
