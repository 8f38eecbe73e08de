//! How a metric splits a line into tokens.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use unicode_general_category::get_general_category;

use super::ngrams::{Symbol, WordIds};
use crate::rewrite::Beside::{Any, Char};
use crate::rewrite::{AsciiSet, Line, Marks};

/// A tokeniser for BLEU.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Tokenizer {
    /// WMT's standard: splits off ASCII punctuation.
    #[default]
    #[serde(rename = "13a")]
    V13a,
    /// Splits off all Unicode punctuation and symbols.
    Intl,
    /// Every character is a token.
    Char,
    /// Splits at whitespace only.
    None,
    /// What WAT 2018 used for Hindi: Indic NLP's normaliser and tokeniser.
    WatHindi,
}

impl Tokenizer {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::V13a => "13a",
            Self::Intl => "intl",
            Self::Char => "char",
            Self::None => "none",
            Self::WatHindi => "wat-hindi",
        }
    }
}

/// One line of a hypothesis or reference, and the symbols whose n-grams are counted.
#[derive(Default)]
pub(super) struct Segment {
    line: Line,
    pub symbols: Vec<Symbol>,
}

impl Segment {
    /// Holds `text`, with whitespace between its tokens.
    pub fn load(&mut self, text: &str, tokenizer: Tokenizer, lowercase: bool) {
        let lowered = lowercase.then(|| text.to_lowercase());
        let text = lowered.as_deref().unwrap_or(text).trim_end_matches(is_space);
        let padding = if tokenizer == Tokenizer::V13a { " " } else { "" };
        self.line.set(&[padding, text, padding]);
        match tokenizer {
            Tokenizer::V13a => split_13a(&mut self.line),
            Tokenizer::Intl => split_intl(&mut self.line),
            Tokenizer::WatHindi => split_hindi(&mut self.line),
            Tokenizer::Char | Tokenizer::None => {}
        }
    }

    /// Makes each character but whitespace a symbol.
    pub fn number_characters(&mut self) {
        self.symbols.clear();
        self.symbols.extend(self.line.as_str().chars().filter(|&c| !is_space(c)).map(Symbol::from));
    }
}

/// Makes each piece that `split` gives of each token a symbol, with equal numbers for equal pieces in all segments.
pub(super) fn number_words(hypothesis: &mut Segment, references: &mut [Segment], split: impl Fn(&str) -> (&str, &str)) {
    let mut ids = WordIds::with_capacity(hypothesis.line.as_str().len() / 2);
    for Segment { line, symbols } in std::iter::once(hypothesis).chain(references) {
        symbols.clear();
        for_each_word(line.as_str(), |word| {
            for piece in <[&str; 2]>::from(split(word)).into_iter().filter(|piece| !piece.is_empty()) {
                symbols.push(ids.of(piece));
            }
        });
    }
}

/// Visits what `text.split(is_space)` gives, without decoding the letters.
fn for_each_word<'a>(text: &'a str, mut visit: impl FnMut(&'a str)) {
    let mut start = 0;
    for (at, byte) in text.bytes().enumerate() {
        if matches!(byte, 0..=b' ' | 0xc2 | 0xe1..=0xe3)
            && let Some(space) = text[at..].chars().next().filter(|&c| is_space(c))
        {
            visit(&text[start..at]);
            start = at + space.len_utf8();
        }
    }
    visit(&text[start..]);
}

/// The `split` that keeps tokens whole.
pub(super) fn whole(word: &str) -> (&str, &str) {
    (word, "")
}

/// Whitespace as Python, and so sacreBLEU, has it: Unicode's, and the four information separators.
fn is_space(c: char) -> bool {
    c.is_whitespace() || ('\x1c'..='\x1f').contains(&c)
}

fn split_13a(line: &mut Line) {
    /// All ASCII punctuation but `'`, `-`, `.` and `,`.
    static ALWAYS_SPLIT: AsciiSet = AsciiSet::of(br##"!"#$%&()*+/:;<=>?@[\]^_`{|}~"##);
    if b"<&".first_in(line.as_str()).is_some() {
        line.replace("<skipped>", "");
        for (entity, character) in [("&quot;", "\""), ("&amp;", "&"), ("&lt;", "<"), ("&gt;", ">")] {
            line.replace(entity, character);
        }
    }
    let non_digit = Char(|c| !c.is_ascii_digit());
    line.space(Any, &ALWAYS_SPLIT, Any);
    line.space(non_digit, *b".,", Any);
    line.space(Any, *b".,", non_digit);
    line.space(Char(|c| c.is_ascii_digit()), '-', Any);
}

fn split_intl(line: &mut Line) {
    let in_category = |major: char| {
        move |c: char| !c.is_ascii_alphanumeric() && get_general_category(c).abbreviation().starts_with(major)
    };
    let non_number = Char(|c| !c.is_numeric());
    line.space(non_number, in_category('P'), Any);
    line.space(Any, in_category('P'), non_number);
    line.space(Any, in_category('S'), Any);
}

fn split_hindi(line: &mut Line) {
    line.rebuild(|text, out| {
        for c in text.chars() {
            match c {
                '\u{feff}' | '\u{fffe}' | '\u{2060}' | '\u{ad}' | '\u{200c}' | '\u{200d}' => {}
                '\u{200b}' | '\u{a0}' => out.push(' '),
                '|' => out.push('।'),
                _ => match without_nukta(c) {
                    Some(base) => out.extend([base, '\u{93c}']),
                    None => out.push(c),
                },
            }
        }
    });
    line.edit(Char(|c| ('\u{900}'..='\u{97f}').contains(&c)), ':', Any, |_, out| out.push('\u{903}'));
    line.space(Any, |c: char| matches!(c, '।' | '॥') || (c.is_ascii_punctuation() && c != '\\'), Any);
}

/// The consonant of a precomposed Devanagari letter with a nukta.
fn without_nukta(letter: char) -> Option<char> {
    Some(match letter {
        '\u{929}' => 'न',
        '\u{931}' => 'र',
        '\u{934}' => 'ळ',
        '\u{958}'..='\u{95f}' => ['क', 'ख', 'ग', 'ज', 'ड', 'ढ', 'फ', 'य'][letter as usize - 0x958],
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tokens(text: &str, tokenizer: Tokenizer) -> String {
        let mut segment = Segment::default();
        segment.load(text, tokenizer, false);
        segment.line.as_str().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn words_end_at_every_kind_of_space() {
        let text: String = ('\0'..=char::MAX).flat_map(|c| [c, 'é']).collect();
        let mut words = Vec::new();
        for_each_word(&text, |word| words.push(word));
        assert!(words.into_iter().eq(text.split(is_space)));
    }

    #[test]
    fn v13a_splits_off_all_ascii_punctuation_but_two_marks() {
        for mark in ('!'..='~').filter(char::is_ascii_punctuation) {
            let expected = if matches!(mark, '\'' | '-') { format!("a{mark}b") } else { format!("a {mark} b") };
            assert_eq!(tokens(&format!("a{mark}b"), Tokenizer::V13a), expected);
        }
    }

    #[test]
    fn v13a_keeps_numbers_whole() {
        let text = "It's 3.5, or 1,000-2,000 &quot;well-known&quot;<skipped> in 2018.";
        assert_eq!(tokens(text, Tokenizer::V13a), "It's 3.5 , or 1,000 - 2,000 \" well-known \" in 2018 .");
    }

    #[test]
    fn intl_splits_unicode_punctuation_and_symbols() {
        assert_eq!(tokens("„Ano“, 5€ v 2018.", Tokenizer::Intl), "„ Ano “ , 5 € v 2018.");
    }

    #[test]
    fn wat_hindi_normalises_and_splits_the_danda() {
        assert_eq!(tokens("आया।", Tokenizer::V13a), "आया।");
        assert_eq!(
            tokens("ल\u{95c}का\u{a0}पुन: आ\u{200d}या| 3.5 a:b\\c॥", Tokenizer::WatHindi),
            "लड\u{93c}का पुन\u{903} आया । 3 . 5 a : b\\c ॥"
        );
    }
}
