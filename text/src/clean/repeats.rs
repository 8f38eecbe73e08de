//! Recognising rows and sentences that were seen before, by 64-bit hashes.

use anyhow::Result;
use foldhash::{HashMap, HashSet};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::lines::LineReader;
use crate::subwords::{Split, is_tag};

/// A hash of the exact text of some sides.
pub fn fingerprint(sides: &[&str]) -> u64 {
    sides.iter().fold(0, |hash, side| xxh3_64_with_seed(side.as_bytes(), hash))
}

/// A set of fingerprints. It is cut in parts, so that growing never holds two copies of the whole.
pub struct Seen(Vec<HashSet<u64>>);

impl Default for Seen {
    fn default() -> Self {
        Self(vec![HashSet::default(); 256])
    }
}

impl Seen {
    /// Adds a fingerprint, and says whether it is new.
    pub fn insert(&mut self, fingerprint: u64) -> bool {
        self.0[usize::from(fingerprint as u8)].insert(fingerprint)
    }
}

/// The sentences of test sets, recognised whatever their case, spacing, punctuation and tags.
#[derive(Default)]
pub struct Sentences {
    /// The place of each distinct sentence in the order of reading.
    index: HashMap<u64, usize>,
}

impl Sentences {
    pub fn add(&mut self, mut text: LineReader) -> Result<()> {
        while let Some(line) = text.next_line()? {
            if let Some(hash) = loose_hash(line) {
                let next = self.index.len();
                self.index.entry(hash).or_insert(next);
            }
        }
        Ok(())
    }

    /// Which of the distinct sentences the line is, if any.
    pub fn find(&self, line: &str) -> Option<usize> {
        self.index.get(&loose_hash(line)?).copied()
    }

    /// The number of distinct sentences.
    pub fn count(&self) -> usize {
        self.index.len()
    }
}

/// A hash of the line's lower-cased word characters; `None` if it has none.
fn loose_hash(mut line: &str) -> Option<u64> {
    while let Some((_, rest)) = line.split_once(' ').filter(|(word, _)| is_tag(word)) {
        line = rest;
    }
    let word_chars = Split::Words.word_chars();
    let mut letters = String::with_capacity(line.len());
    for c in line.chars().filter(|&c| word_chars.contains(c)) {
        if c.is_ascii() { letters.push(c.to_ascii_lowercase()) } else { letters.extend(c.to_lowercase()) }
    }
    (!letters.is_empty()).then(|| xxh3_64(letters.as_bytes()))
}
