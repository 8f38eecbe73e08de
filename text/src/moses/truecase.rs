//! Truecasing: giving the first word of a sentence the case that it has elsewhere.

use std::hash::BuildHasher;
use std::sync::{Mutex, PoisonError};

use foldhash::HashMap;
use foldhash::fast::FixedState;
use hashbrown::HashTable;
use rayon::prelude::*;
use serde::{Deserialize, Serialize, Serializer};
use unicode_general_category::GeneralCategory::{LowercaseLetter, TitlecaseLetter, UppercaseLetter};
use unicode_general_category::get_general_category;

use super::push_word;

const SHARDS: usize = 64;

fn ends_sentence(token: &str) -> bool {
    matches!(token, "." | ":" | "?" | "!")
}

fn delays_start(token: &str) -> bool {
    matches!(token, "(" | "[" | "\"" | "'")
}

fn has_case(token: &str) -> bool {
    token.chars().any(|c| matches!(get_general_category(c), LowercaseLetter | UppercaseLetter | TitlecaseLetter))
}

/// Lower-cases each character by itself, with no rule for a final sigma.
fn lower<'a>(word: &str, buffer: &'a mut String) -> &'a str {
    buffer.clear();
    if word.is_ascii() {
        buffer.push_str(word);
        buffer.make_ascii_lowercase();
    } else {
        buffer.extend(word.chars().flat_map(char::to_lowercase));
    }
    buffer
}

/// Each token, and whether it stands at the start of a sentence.
fn tokens_and_starts(text: &str) -> impl Iterator<Item = (&str, bool)> {
    text.split_ascii_whitespace().scan(true, |at_start, token| {
        let next = ends_sentence(token) || (*at_start && delays_start(token));
        Some((token, std::mem::replace(at_start, next)))
    })
}

fn hash(word: &str) -> u64 {
    FixedState::default().hash_one(word)
}

/// How often each form occurs where its case is its own. Threads may add to one at the same time.
pub struct CaseCounts {
    /// All forms of a word are in one shard.
    shards: Vec<Mutex<HashMap<Box<str>, u64>>>,
}

impl Default for CaseCounts {
    fn default() -> Self {
        Self { shards: (0..SHARDS).map(|_| Mutex::default()).collect() }
    }
}

impl CaseCounts {
    /// Counts a batch of tokenised lines.
    pub fn add<'a>(&self, lines: impl IntoIterator<Item = &'a str>) {
        let mut batch = HashMap::<&str, u64>::default();
        for line in lines {
            let mut at_start = true;
            for token in line.split_ascii_whitespace().skip_while(|token| delays_start(token)) {
                if !std::mem::replace(&mut at_start, ends_sentence(token)) {
                    *batch.entry(token).or_default() += 1;
                }
            }
        }
        let mut buffer = String::new();
        for (form, count) in batch.into_iter().filter(|(form, _)| has_case(form)) {
            let shard = (hash(lower(form, &mut buffer)) >> 32) as usize % SHARDS;
            let mut shard = self.shards[shard].lock().unwrap_or_else(PoisonError::into_inner);
            match shard.get_mut(form) {
                Some(total) => *total += count,
                None => drop(shard.insert(form.into(), count)),
            }
        }
    }

    /// The model in Moses's format, sorted: a line for each word, such as `Brown (5/6) brown (1)`.
    pub fn into_model(self) -> String {
        let blocks: Vec<String> = (self.shards.into_par_iter())
            .map(|shard| describe(shard.into_inner().unwrap_or_else(PoisonError::into_inner)))
            .collect();
        let mut lines: Vec<&str> = blocks.iter().flat_map(|block| block.split_inclusive('\n')).collect();
        lines.par_sort_unstable();
        lines.concat()
    }
}

/// The model's lines for some words. The commonest form comes first; of equals, the greatest by code points.
fn describe(counts: HashMap<Box<str>, u64>) -> String {
    let mut buffer = String::new();
    let mut forms: Vec<_> =
        counts.into_iter().map(|(form, count)| (lower(&form, &mut buffer).to_owned(), count, form)).collect();
    forms.sort_unstable_by(|a, b| b.cmp(a));
    let mut model = String::new();
    for word in forms.chunk_by(|a, b| a.0 == b.0) {
        let total: u64 = word.iter().map(|(_, count, _)| count).sum();
        model += &format!("{} ({}/{total})", word[0].2, word[0].1);
        model.extend(word[1..].iter().map(|(_, count, form)| format!(" {form} ({count})")));
        model.push('\n');
    }
    model
}

/// A truecasing model, ready to apply. It serialises as its text.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Truecaser {
    model: String,
    /// Where each counted form starts in `model`, by its hash.
    known: HashTable<usize>,
    /// Where each word's best form starts, by the hash of its lower case.
    best: HashTable<usize>,
}

/// A line of a truecasing model that is not in Moses's format.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("line {line}: expected forms with their counts, such as `Brown (5/6) brown (1)`")]
pub struct TruecaserError {
    pub line: usize,
}

fn form_at(model: &str, start: usize) -> &str {
    model[start..].split_ascii_whitespace().next().unwrap_or_default()
}

impl TryFrom<String> for Truecaser {
    type Error = TruecaserError;

    fn try_from(model: String) -> Result<Self, TruecaserError> {
        let words = memchr::memchr_iter(b'\n', model.as_bytes()).count() + 1;
        let (mut known, mut best) = (HashTable::with_capacity(words), HashTable::with_capacity(words));
        let lower_hash = |&start: &usize| hash(lower(form_at(&model, start), &mut String::new()));
        let mut buffer = String::new();
        for (index, line) in model.lines().enumerate() {
            let mut fields = line.split_ascii_whitespace().enumerate();
            while let Some((position, form)) = fields.next() {
                if !fields.next().is_some_and(|(_, count)| count.starts_with('(') && count.ends_with(')')) {
                    return Err(TruecaserError { line: index + 1 });
                }
                let start = form.as_ptr().addr() - model.as_ptr().addr();
                known.insert_unique(hash(form), start, |&start| hash(form_at(&model, start)));
                if position == 0 {
                    best.insert_unique(hash(lower(form, &mut buffer)), start, lower_hash);
                }
            }
        }
        Ok(Self { model, known, best })
    }
}

impl Serialize for Truecaser {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.model)
    }
}

impl Truecaser {
    pub(crate) fn truecase(&self, text: &str, out: &mut String) {
        let start = out.len();
        let mut buffers = Default::default();
        for (token, at_start) in tokens_and_starts(text) {
            let best = if at_start || !self.knows(token) { self.best_form(token, &mut buffers) } else { None };
            push_word(out, start, best.unwrap_or(token));
        }
    }

    fn knows(&self, form: &str) -> bool {
        self.known.find(hash(form), |&start| form_at(&self.model, start) == form).is_some()
    }

    fn best_form(&self, token: &str, (ours, theirs): &mut (String, String)) -> Option<&str> {
        let word = lower(token, ours);
        let found = self.best.find(hash(word), |&start| lower(form_at(&self.model, start), theirs) == word)?;
        Some(form_at(&self.model, *found))
    }
}

/// Upper-cases the first character of each sentence.
pub(crate) fn detruecase(text: &str, out: &mut String) {
    let start = out.len();
    for (token, at_start) in tokens_and_starts(text) {
        let mut rest = token.chars();
        push_word(out, start, "");
        if at_start {
            out.extend(rest.next().into_iter().flat_map(char::to_uppercase));
        }
        out.push_str(rest.as_str());
    }
}
