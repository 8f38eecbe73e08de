//! Counting pre-tokens: all that learning a vocabulary needs of a corpus.

use std::collections::BTreeSet;
use std::hash::BuildHasher;
use std::sync::Mutex;

use anyhow::{Result, ensure};
use foldhash::fast::RandomState;
use hashbrown::HashTable;

use super::pretokens::{Part, Split, for_each_part, is_tag};
use crate::lines::{Chunk, LineReader, for_each_chunk};

/// A thread's table is merged into the total at this size, so that it stays small and in cache.
const LOCAL_ENTRIES: usize = 1 << 18;

/// A tag is reserved unasked if it opens one in this many lines of a text.
const LINES_PER_TAG: u64 = 1000;

/// Counts of strings, which lie end to end in one buffer.
#[derive(Default)]
pub(super) struct Tally {
    text: String,
    entries: HashTable<Entry>,
    hasher: RandomState,
}

struct Entry {
    /// The string's start in the buffer, above 24 bits of length, which is enough for any line.
    place: u64,
    count: u64,
}

impl Entry {
    #[inline]
    fn range(&self) -> std::ops::Range<usize> {
        let start = (self.place >> 24) as usize;
        start..start + (self.place & 0xFF_FFFF) as usize
    }
}

impl Tally {
    #[inline]
    fn add(&mut self, string: &str, count: u64) {
        let hash = self.hasher.hash_one(string.as_bytes());
        let text = self.text.as_bytes();
        if let Some(entry) = self.entries.find_mut(hash, |entry| &text[entry.range()] == string.as_bytes()) {
            entry.count += count;
        } else {
            let entry = Entry { place: (text.len() as u64) << 24 | string.len() as u64, count };
            self.entries.insert_unique(hash, entry, |entry| self.hasher.hash_one(&text[entry.range()]));
            self.text.push_str(string);
        }
    }

    fn take_from(&mut self, other: &mut Self) {
        other.iter().for_each(|(string, count)| self.add(string, count));
        other.entries.clear();
        other.text.clear();
    }

    /// In no fixed order.
    pub fn iter(&self) -> impl Iterator<Item = (&str, u64)> {
        self.entries.iter().map(|entry| (&self.text[entry.range()], entry.count))
    }
}

/// The pre-tokens and tags of the texts added so far.
pub struct Counts {
    pub(super) split: Split,
    pub(super) pretokens: Tally,
    /// Those asked for and those found.
    pub(super) tags: BTreeSet<String>,
    asked_tags: Vec<String>,
}

impl Counts {
    /// `tags` are reserved, besides those that the texts' lines often start with.
    pub fn new(split: Split, tags: &[String]) -> Result<Self> {
        for tag in tags {
            ensure!(
                is_tag(tag),
                "`{tag}` is no tag\nhint: a tag is an ASCII name in angle brackets, such as <fi> or <2de>"
            );
        }
        let tags: BTreeSet<String> = tags.iter().cloned().collect();
        Ok(Self { split, pretokens: Tally::default(), asked_tags: tags.iter().cloned().collect(), tags })
    }

    /// Counts a text, in parallel, and gives its number of lines.
    pub fn add(&mut self, text: LineReader) -> Result<u64> {
        let total = Mutex::new(&mut self.pretokens);
        let idle = Mutex::new(Vec::<Tally>::new());
        let count_chunk = |chunks: &[Chunk]| {
            let mut local = idle.lock().unwrap().pop().unwrap_or_default();
            let mut opening = Tally::default();
            for line in chunks[0].lines() {
                // Python, in which Tensor2Tensor trims, takes the four separator controls for white space.
                let line = line.trim_matches(|c: char| c.is_whitespace() || ('\x1c'..='\x1f').contains(&c));
                line.split(' ').take_while(|word| is_tag(word)).for_each(|tag| opening.add(tag, 1));
                for_each_part(line, &self.asked_tags, |part| {
                    if let Part::Text(text) = part {
                        self.split.for_each_pretoken(text, |pretoken| local.add(pretoken, 1));
                    }
                });
            }
            if local.entries.len() >= LOCAL_ENTRIES {
                total.lock().unwrap().take_from(&mut local);
            }
            idle.lock().unwrap().push(local);
            opening
        };
        let mut opening = Tally::default();
        let lines = for_each_chunk(&mut [text], count_chunk, |_, mut found| {
            opening.take_from(&mut found);
            Ok(())
        })?;
        idle.into_inner().unwrap().iter_mut().for_each(|local| self.pretokens.take_from(local));
        let frequent = opening.iter().filter(|&(_, count)| count * LINES_PER_TAG >= lines);
        self.tags.extend(frequent.map(|(tag, _)| tag.to_owned()));
        Ok(lines)
    }

    /// The number of distinct pre-tokens.
    pub fn distinct(&self) -> usize {
        self.pretokens.entries.len()
    }
}
