//! Translation edit rate. A sentence's statistics: its fewest edits, and the mean length of its references.

use std::cmp::Reverse;
use std::ops::Range;

use super::Scratch;
use super::ngrams::Symbol;
use super::tokenize::{number_words, whole};

pub(super) const WIDTH: usize = 2;

const MAX_BLOCK: usize = 10;
const MAX_SHIFT_DISTANCE: usize = 50;
const MAX_CANDIDATES: usize = 1000;
const BAND: usize = 25;
/// The distance of cells outside the band.
const FAR: u32 = u32::MAX / 2;

pub(super) fn measure(scratch: &mut Scratch, row: &mut [f64]) {
    let Scratch { hypothesis, references, aligner, .. } = scratch;
    number_words(hypothesis, references, whole);
    let edits = references.iter().map(|reference| aligner.edits(&hypothesis.symbols, &reference.symbols)).min();
    row[0] = edits.unwrap_or(0) as f64;
    row[1] = references.iter().map(|reference| reference.symbols.len()).sum::<usize>() as f64 / references.len() as f64;
}

pub(super) fn score(sums: &[f64]) -> f64 {
    let (edits, length) = (sums[0], sums[1]);
    100.0 * if length > 0.0 { edits / length } else { edits.min(1.0) }
}

/// A block of the hypothesis and the place that it moves to.
#[derive(Clone, Copy)]
struct Shift {
    start: usize,
    length: usize,
    destination: usize,
}

impl Shift {
    /// Moves the block, and returns the first position that may have changed.
    fn apply(self, words: &mut [Symbol]) -> usize {
        let Self { start, length, destination } = self;
        if destination < start {
            words[destination..start + length].rotate_right(length);
            return destination;
        }
        // A destination inside the block counts among the words that remain without it.
        let end = if destination > start + length { destination } else { (destination + length).min(words.len()) };
        words[start..end].rotate_left(length);
        start
    }
}

/// A table of edit distances: row i holds, for the reference prefixes near the diagonal, their distance from the
/// hypothesis's first i words.
#[derive(Default)]
struct Table {
    /// Each row's reference prefixes, and where its cells start.
    rows: Vec<(Range<usize>, usize)>,
    cells: Vec<u32>,
}

impl Table {
    /// Lays out the rows, and fills the first.
    fn shape(&mut self, words: usize, reference: usize) {
        let slope = reference as f64 / words as f64;
        let band = if slope / 2.0 > BAND as f64 { (slope / 2.0 + BAND as f64).ceil() as usize } else { BAND };
        self.rows.clear();
        self.rows.push((0..reference + 1, 0));
        let mut size = reference + 1;
        for i in 1..=words {
            let diagonal = (i as f64 * slope) as usize;
            let end = if i == words { reference + 1 } else { (diagonal + band).min(reference + 1) };
            let columns = diagonal.saturating_sub(band)..end;
            self.rows.push((columns.clone(), size));
            size += columns.len();
        }
        self.cells.clear();
        self.cells.extend(0..=reference as u32);
        self.cells.resize(size, FAR);
    }

    fn cells_of(&self, i: usize) -> Range<usize> {
        let (columns, offset) = &self.rows[i];
        *offset..offset + columns.len()
    }

    fn get(&self, i: usize, j: usize) -> u32 {
        let (columns, offset) = &self.rows[i];
        if columns.contains(&j) { self.cells[offset + j - columns.start] } else { FAR }
    }

    /// Fills the rows after `known`, and returns the whole distance.
    fn fill(&mut self, known: usize, words: &[Symbol], reference: &[Symbol]) -> u32 {
        for (i, &word) in words.iter().enumerate().skip(known) {
            let ((above_columns, above_offset), (columns, offset)) = (&self.rows[i], &self.rows[i + 1]);
            let (above, row) = self.cells[*above_offset..].split_at_mut(offset - above_offset);
            let above = |j: usize| above.get(j.wrapping_sub(above_columns.start)).copied().unwrap_or(FAR);
            let (mut left, mut corner) = (FAR, above(columns.start.wrapping_sub(1)));
            for (cell, j) in row.iter_mut().zip(columns.clone()) {
                let up = above(j);
                let differs = reference.get(j.wrapping_sub(1)) != Some(&word);
                left = (corner + u32::from(differs)).min(up + 1).min(left + 1);
                (*cell, corner) = (left, up);
            }
        }
        self.get(words.len(), reference.len())
    }
}

/// The greedy search for block shifts, with its buffers.
#[derive(Default)]
pub(super) struct Aligner {
    words: Vec<Symbol>,
    table: Table,
    trial_words: Vec<Symbol>,
    trial_table: Table,
    /// For each reference prefix, the length of the hypothesis prefix that is aligned to it.
    aligned: Vec<usize>,
    wrong_words: Vec<bool>,
    wrong_reference: Vec<bool>,
}

impl Aligner {
    fn edits(&mut self, hypothesis: &[Symbol], reference: &[Symbol]) -> usize {
        if hypothesis.is_empty() || reference.is_empty() {
            return hypothesis.len().max(reference.len());
        }
        hypothesis.clone_into(&mut self.words);
        self.table.shape(hypothesis.len(), reference.len());
        self.trial_table.shape(hypothesis.len(), reference.len());
        let (mut shifts, mut tried, mut unchanged) = (0, 0, 0);
        loop {
            let distance = self.table.fill(unchanged, &self.words, reference);
            self.align(reference);
            let Some(shift) = self.best_shift(reference, distance, &mut tried) else {
                return shifts + distance as usize;
            };
            unchanged = shift.apply(&mut self.words);
            shifts += 1;
        }
    }

    /// Walks back through the table. Ties prefer a match or substitution, then a surplus hypothesis word.
    fn align(&mut self, reference: &[Symbol]) {
        let (mut i, mut j) = (self.words.len(), reference.len());
        self.aligned.clear();
        self.aligned.resize(j + 1, 0);
        for (wrong, length) in [(&mut self.wrong_words, i), (&mut self.wrong_reference, j)] {
            wrong.clear();
            wrong.resize(length, true);
        }
        while i > 0 && j > 0 {
            let here = self.table.get(i, j);
            let differs = self.words[i - 1] != reference[j - 1];
            if self.table.get(i - 1, j - 1) + u32::from(differs) == here {
                self.aligned[j] = i;
                (i, j) = (i - 1, j - 1);
                (self.wrong_words[i], self.wrong_reference[j]) = (differs, differs);
            } else if self.table.get(i - 1, j) + 1 == here {
                i -= 1;
            } else {
                self.aligned[j] = i;
                j -= 1;
            }
        }
    }

    /// The shift that lowers the distance most; none if no shift does, or once the sentence's candidates are spent.
    fn best_shift(&mut self, reference: &[Symbol], distance: u32, tried: &mut usize) -> Option<Shift> {
        let mut best = None;
        for start in 0..self.words.len() {
            for target in start.saturating_sub(MAX_SHIFT_DISTANCE)..reference.len().min(start + MAX_SHIFT_DISTANCE + 1)
            {
                let pairs = self.words[start..].iter().zip(&reference[target..]);
                for length in 1..=pairs.take(MAX_BLOCK).take_while(|(ours, theirs)| ours == theirs).count() {
                    if !self.is_misplaced(start, target, length) {
                        continue;
                    }
                    for prefix in target..=target + length {
                        let destination = self.aligned[prefix];
                        if prefix > target && destination == self.aligned[prefix - 1] {
                            continue;
                        }
                        let after = self.distance_after(Shift { start, length, destination }, reference);
                        best = best.max(Some((Reverse(after), length, Reverse(start), Reverse(destination))));
                        *tried += 1;
                    }
                    if *tried >= MAX_CANDIDATES {
                        return None;
                    }
                }
            }
        }
        let (Reverse(after), length, Reverse(start), Reverse(destination)) = best?;
        (after < distance).then_some(Shift { start, length, destination })
    }

    /// Whether the block and its twin in the reference both hold an error, and are not already aligned.
    fn is_misplaced(&self, start: usize, target: usize, length: usize) -> bool {
        self.wrong_words[start..start + length].contains(&true)
            && self.wrong_reference[target..target + length].contains(&true)
            && !(start + 1..=start + length).contains(&self.aligned[target + 1])
    }

    fn distance_after(&mut self, shift: Shift, reference: &[Symbol]) -> u32 {
        self.trial_words.clone_from(&self.words);
        let unchanged = shift.apply(&mut self.trial_words);
        let row = self.table.cells_of(unchanged);
        self.trial_table.cells[row.clone()].copy_from_slice(&self.table.cells[row]);
        self.trial_table.fill(unchanged, &self.trial_words, reference)
    }
}
