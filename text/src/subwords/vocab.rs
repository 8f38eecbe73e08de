//! A vocabulary: its file, encoding and decoding.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::escape::{END, ESCAPE_CHARS, escape, unescape};
use super::pretokens::{CharSet, Part, Split, for_each_part, is_tag};
use super::trie::Trie;

pub const PAD: u32 = 0;
pub const EOS: u32 = 1;

pub(super) const SPECIALS: [&str; 2] = ["<pad>", "<EOS>"];

/// The last line of a file with [`Split::Words`]. Without it, the file is Tensor2Tensor's own.
const WORDS_TRAILER: &str = "# pipe vocabulary 1: split = words";

/// Entries by id: padding, end of sentence, the tags in order, then the pieces.
#[derive(Clone)]
pub struct Vocab {
    entries: Vec<String>,
    first_piece: usize,
    split: Split,
    alphabet: CharSet,
    trie: Trie,
}

impl Vocab {
    /// Takes sorted tags, and distinct pieces that include the characters of escapes.
    pub(super) fn new(tags: Vec<String>, pieces: Vec<String>, split: Split) -> Self {
        let first_piece = SPECIALS.len() + tags.len();
        let trie = Trie::new(pieces.iter().map(String::as_bytes).zip(first_piece as u32..).collect());
        let alphabet = pieces.iter().filter_map(|piece| piece.parse::<char>().ok()).collect();
        let entries = SPECIALS.into_iter().map(String::from).chain(tags).chain(pieces).collect();
        Self { entries, first_piece, split, alphabet, trie }
    }

    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let load = || Self::parse(&std::fs::read_to_string(path)?);
        load().with_context(|| format!("cannot load the vocabulary {}", path.display()))
    }

    /// Reads what [`Vocab::to_text`] or Tensor2Tensor wrote.
    pub fn parse(text: &str) -> Result<Self> {
        let mut lines: Vec<&str> = text.trim_start_matches('\u{feff}').trim_end().lines().collect();
        let split = match lines.pop_if(|line| line.starts_with("# pipe vocabulary")) {
            None => Split::T2t,
            Some(WORDS_TRAILER) => Split::Words,
            Some(other) => bail!("unknown format `{other}`\nhint: a later release of pipe wrote it"),
        };
        let (mut tags, mut pieces, mut seen) = (Vec::<String>::new(), Vec::new(), HashSet::new());
        for (line, number) in lines.into_iter().zip(1..) {
            let entry = line.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')).filter(|e| !e.is_empty());
            let entry = entry.with_context(|| format!("line {number}: expected a piece in single quotes"))?;
            ensure!(seen.insert(entry), "line {number}: '{entry}' occurs twice");
            if let Some(&special) = SPECIALS.get(number - 1) {
                // Later releases of Tensor2Tensor end these two as they do words.
                ensure!(entry.trim_end_matches(END) == special, "line {number}: expected '{special}'");
            } else if is_tag(entry) {
                let in_place = pieces.is_empty() && tags.last().is_none_or(|last| last.as_str() < entry);
                ensure!(in_place, "line {number}: tags come in order, before the pieces");
                tags.push(entry.to_owned());
            } else {
                pieces.push(entry.to_owned());
            }
        }
        let vocab = Self::new(tags, pieces, split);
        match ESCAPE_CHARS.chars().find(|&c| !vocab.alphabet.contains(c)) {
            Some(missing) => bail!("it lacks the piece '{missing}', which escapes need"),
            None => Ok(vocab),
        }
    }

    /// The vocabulary's file.
    pub fn to_text(&self) -> String {
        let mut text: String = self.entries.iter().flat_map(|entry| ["'", entry, "'\n"]).collect();
        if self.split == Split::Words {
            text.extend([WORDS_TRAILER, "\n"]);
        }
        text
    }

    #[allow(clippy::len_without_is_empty)] // It is never empty.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Every entry, by id.
    pub fn entries(&self) -> &[String] {
        &self.entries
    }

    pub fn tags(&self) -> &[String] {
        &self.entries[SPECIALS.len()..self.first_piece]
    }

    pub fn split(&self) -> Split {
        self.split
    }

    /// Appends the line's ids, without [`EOS`].
    pub fn encode(&self, line: &str, ids: &mut Vec<u32>) {
        if line.is_empty() {
            return;
        }
        let mut escaped = String::with_capacity(64);
        let mut encode_pretoken = |pretoken: &str, ids: &mut Vec<u32>| {
            escaped.clear();
            escape(pretoken, |c| self.alphabet.contains(c), &mut escaped);
            let mut rest = escaped.as_bytes();
            // Each character of escaped text is a piece, so this ends only with the text.
            while let Some((id, length)) = self.trie.longest(rest) {
                ids.push(id);
                rest = &rest[length..];
            }
        };
        for_each_part(line, self.tags(), |part| match part {
            Part::Tag(index) => ids.push((SPECIALS.len() + index) as u32),
            // This keeps a spare space beside a tag.
            Part::Text("") => encode_pretoken("", ids),
            Part::Text(text) => self.split.for_each_pretoken(text, |pretoken| encode_pretoken(pretoken, ids)),
        });
    }

    /// The line that `ids` spell. [`PAD`], [`EOS`] and unknown ids spell nothing, and an LF becomes a space.
    pub fn decode(&self, ids: &[u32]) -> String {
        let entries = ids.iter().map(|&id| id as usize).filter(|id| (SPECIALS.len()..self.len()).contains(id));
        let entries: Vec<usize> = entries.collect();
        let mut line = String::new();
        for (index, part) in entries.chunk_by(|&a, &b| a.min(b) >= self.first_piece).enumerate() {
            if index > 0 {
                line.push(' ');
            }
            let spelled: String = part.iter().map(|&id| self.entries[id].as_str()).collect();
            if part[0] < self.first_piece {
                line.push_str(&spelled);
            } else {
                self.join_pretokens(&spelled, &mut line);
            }
        }
        line.replace('\n', " ")
    }

    fn join_pretokens(&self, escaped: &str, line: &mut String) {
        let (mut pretoken, mut after_word) = (String::new(), false);
        for escaped in escaped.split(END) {
            pretoken.clear();
            unescape(escaped, &mut pretoken);
            let Some(first) = pretoken.chars().next() else { continue };
            let is_word = self.split.word_chars().contains(first);
            if is_word && after_word {
                line.push(' ');
            }
            line.push_str(&pretoken);
            after_word = is_word;
        }
    }
}

impl PartialEq for Vocab {
    fn eq(&self, other: &Self) -> bool {
        (self.split, &self.entries) == (other.split, &other.entries)
    }
}

impl std::fmt::Debug for Vocab {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Vocab").field("len", &self.len()).field("split", &self.split).finish_non_exhaustive()
    }
}
