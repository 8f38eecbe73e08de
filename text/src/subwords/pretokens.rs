//! Cutting a line at its tags, and the rest into pre-tokens.

use std::sync::LazyLock;

use regex_syntax::hir::{Class, HirKind};
use serde::{Deserialize, Serialize};

/// What counts as part of a word.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Split {
    /// Letters, numbers, marks and joiners: words stay whole in every script.
    #[default]
    Words,
    /// Letters and numbers only, as in Tensor2Tensor, which cuts Devanagari at every vowel sign.
    T2t,
}

/// A set of characters, one bit each.
#[derive(Clone)]
pub(crate) struct CharSet(Vec<u64>);

impl CharSet {
    #[inline]
    pub fn contains(&self, c: char) -> bool {
        self.0.get(c as usize / 64).is_some_and(|bits| bits >> (c as usize % 64) & 1 == 1)
    }

    pub fn iter(&self) -> impl Iterator<Item = char> {
        (0..self.0.len() as u32 * 64).filter_map(char::from_u32).filter(|&c| self.contains(c))
    }

    fn of_class(pattern: &str) -> Self {
        match regex_syntax::parse(pattern).map(|hir| hir.into_kind()) {
            Ok(HirKind::Class(Class::Unicode(class))) => class.iter().flat_map(|r| r.start()..=r.end()).collect(),
            _ => unreachable!("{pattern} is a character class"),
        }
    }
}

impl FromIterator<char> for CharSet {
    fn from_iter<I: IntoIterator<Item = char>>(chars: I) -> Self {
        let mut bits = Vec::new();
        for c in chars {
            if bits.len() <= c as usize / 64 {
                bits.resize(c as usize / 64 + 1, 0);
            }
            bits[c as usize / 64] |= 1 << (c as usize % 64);
        }
        Self(bits)
    }
}

impl Split {
    pub(crate) fn word_chars(self) -> &'static CharSet {
        static WORDS: LazyLock<CharSet> = LazyLock::new(|| CharSet::of_class(r"[\pL\pN\pM\u{200C}\u{200D}]"));
        static T2T: LazyLock<CharSet> = LazyLock::new(|| CharSet::of_class(r"[\pL\pN]"));
        match self {
            Self::Words => &WORDS,
            Self::T2t => &T2T,
        }
    }

    /// Visits the maximal runs of word characters and of others, but for single spaces between words.
    #[inline]
    pub fn for_each_pretoken<'a>(self, text: &'a str, mut visit: impl FnMut(&'a str)) {
        let word_chars = self.word_chars();
        let mut chars = text.char_indices();
        let Some((mut start, first)) = chars.next() else { return };
        let mut in_word = word_chars.contains(first);
        for (at, c) in chars {
            if word_chars.contains(c) != in_word {
                let run = &text[start..at];
                if run != " " || start == 0 {
                    visit(run);
                }
                (start, in_word) = (at, !in_word);
            }
        }
        visit(&text[start..]);
    }
}

/// Whether a word has the form of a tag, such as `<fi>`, `<2de>` or `<src:hin_Deva>`. No learned piece has it.
pub fn is_tag(word: &str) -> bool {
    let Some(name) = word.strip_prefix('<').and_then(|rest| rest.strip_suffix('>')) else { return false };
    name.starts_with(|c: char| c.is_ascii_alphanumeric())
        && name.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_:.=".contains(&b))
        && !matches!(name, "pad" | "EOS")
}

/// A part of a line. Joined by single spaces, the parts give the line.
pub(super) enum Part<'a> {
    /// An index into the tags.
    Tag(usize),
    Text(&'a str),
}

/// Cuts a line at those of its space-separated words that are among the sorted `tags`.
#[inline]
pub(super) fn for_each_part<'a>(line: &'a str, tags: &[String], mut visit: impl FnMut(Part<'a>)) {
    let mut rest = 0;
    if !tags.is_empty() {
        for at in memchr::memchr_iter(b'<', line.as_bytes()).filter(|&at| at == 0 || line.as_bytes()[at - 1] == b' ') {
            let end = line[at..].find(' ').map_or(line.len(), |length| at + length);
            if let Ok(index) = tags.binary_search_by(|tag| tag.as_str().cmp(&line[at..end])) {
                if at > rest {
                    visit(Part::Text(&line[rest..at - 1]));
                }
                visit(Part::Tag(index));
                rest = end + 1;
            }
        }
    }
    if rest <= line.len() {
        visit(Part::Text(&line[rest..]));
    }
}
