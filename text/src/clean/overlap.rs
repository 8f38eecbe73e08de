//! Finding test sentences in training data.

use std::borrow::Cow;

use anyhow::Result;
use foldhash::HashMap;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};
use xxhash_rust::xxh3::xxh3_64;

use crate::lines::{Chunk, LineReader, for_each_chunk};
use crate::subwords::{Split, is_tag};

/// The sentences of test sets, recognised whatever their case, spacing, punctuation and tags.
#[derive(Default)]
pub struct Sentences {
    /// The set and row of each place where a sentence stands.
    places: HashMap<u64, Vec<(usize, usize)>>,
    /// The number of rows in each set.
    rows: Vec<usize>,
}

/// How much of one test set is in the training data.
#[derive(Debug, PartialEq, Eq)]
pub struct Overlap {
    pub rows: usize,
    /// The rows of which any side occurs.
    pub found: usize,
    /// The number and text of the first training line that is in the set.
    pub first: Option<(u64, String)>,
}

impl Sentences {
    /// Adds one test set, given its sides.
    pub fn add(&mut self, sides: &mut [LineReader]) -> Result<()> {
        let set = self.rows.len();
        let rows = for_each_chunk(sides, hashes, |chunks, hashes| {
            for (index, _, hash) in hashes {
                self.places.entry(hash).or_default().push((set, chunks[0].start() as usize + index));
            }
            Ok(())
        })?;
        self.rows.push(rows as usize);
        Ok(())
    }

    pub fn contains(&self, line: &str) -> bool {
        loose_hash(line).is_some_and(|hash| self.places.contains_key(&hash))
    }

    /// The overlap of each set, in the order of adding, with these sides of the training data.
    pub fn overlaps(mut self, training: &mut [LineReader]) -> Result<Vec<Overlap>> {
        let mut found: Vec<Vec<bool>> = self.rows.iter().map(|&rows| vec![false; rows]).collect();
        let mut first = vec![None; found.len()];
        for_each_chunk(training, hashes, |chunks, hashes| {
            for (index, side, hash) in hashes {
                for (set, row) in self.places.remove(&hash).unwrap_or_default() {
                    found[set][row] = true;
                    let chunk = &chunks[side];
                    first[set].get_or_insert_with(|| (chunk.start() + index as u64 + 1, chunk.line(index).to_owned()));
                }
            }
            Ok(())
        })?;
        let overlap = |(found, first): (Vec<bool>, _)| Overlap {
            rows: found.len(),
            found: found.into_iter().filter(|&found| found).count(),
            first,
        };
        Ok(found.into_iter().zip(first).map(overlap).collect())
    }
}

/// The index, side and hash of each line that has a hash, row by row.
fn hashes(chunks: &[Chunk]) -> Vec<(usize, usize, u64)> {
    let lines = (0..chunks[0].len()).flat_map(|index| (0..chunks.len()).map(move |side| (index, side)));
    lines.filter_map(|(index, side)| Some((index, side, loose_hash(chunks[side].line(index))?))).collect()
}

/// A hash of the line's composed, case-folded word characters outside tags; `None` if it has none.
fn loose_hash(line: &str) -> Option<u64> {
    let mut line = Cow::from(line);
    if line.contains('<') {
        line = line.split(' ').filter(|word| !is_tag(word)).collect::<String>().into();
    }
    if !line.is_ascii() && is_nfc_quick(line.chars()) != IsNormalized::Yes {
        line = line.nfc().collect::<String>().into();
    }
    let word_chars = Split::Words.word_chars();
    let mut letters = String::with_capacity(line.len());
    for c in line.chars().filter(|&c| word_chars.contains(c)) {
        match c.is_ascii() {
            true => letters.push(c.to_ascii_lowercase()),
            // By way of upper case, so that ß is ss and ς is σ.
            false => letters.extend(c.to_uppercase().flat_map(char::to_lowercase)),
        }
    }
    (!letters.is_empty()).then(|| xxh3_64(letters.as_bytes()))
}

#[cfg(test)]
mod tests {
    use super::loose_hash;

    #[test]
    fn case_composition_and_tags_anywhere_make_no_difference() {
        for (one, other) in [("cafe\u{301}", "Café"), ("ΟΔΟΣ", "οδος"), ("STRASSE", "straße"), ("<a> b <c>", "b")]
        {
            assert_eq!(loose_hash(one), loose_hash(other), "{one}");
        }
        assert_ne!(loose_hash("café"), loose_hash("cafe"));
    }
}
