//! Moses's tokeniser, without XML escaping.

use serde::{Deserialize, Serialize};
use unicode_general_category::{GeneralCategory, get_general_category};

use super::{Prefixes, is_alphanumeric, push_word};
use crate::rewrite::Beside::{Any, Char, Peek};
use crate::rewrite::Line;

/// The tokeniser's settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tokenizer {
    /// A lower-case language code.
    pub lang: String,
    pub prefixes: Prefixes,
    /// Write `well-known` as `well @-@ known`: Moses's `-a`.
    pub split_hyphens: bool,
    /// In Finnish, keep a case ending with its word (`EU:n`), as Moses has since February 2018.
    pub finnish_colon: bool,
}

impl Tokenizer {
    pub(crate) fn tokenize(&self, text: &str, line: &mut Line, out: &mut String) {
        if text.trim_start().is_empty() {
            return out.push_str(text);
        }
        line.set(&[text]);
        clean(line);
        line.rebuild(|text, out| self.space_symbols(text, out));
        if self.split_hyphens {
            line.edit(Char(is_alphanumeric), '-', Peek(is_alphanumeric), |_, out| out.push_str(" @-@ "));
        }
        space_commas(line);
        if line.as_str().contains('\'') {
            self.space_apostrophes(line);
        }
        line.rebuild(|text, out| self.split_final_stops(text, out));
        // Moses hides runs of dots behind this word, and so turns the word itself into a dot.
        let ends_in_quote = line.as_str().ends_with(".'");
        line.replace("DOTMULTI", ".");
        match line.as_str().strip_suffix(".'").filter(|_| ends_in_quote) {
            Some(rest) => out.extend([rest, " . ' "]),
            None => out.push_str(line.as_str()),
        }
    }

    /// Sets apart every run of dots, and every character but alphanumerics and ``.'`,-``.
    fn space_symbols(&self, text: &str, out: &mut String) {
        let spare_colon = self.finnish_colon && self.lang == "fi";
        let is_plain = |c: char| is_alphanumeric(c) || matches!(c, ' ' | '\'' | '`' | ',' | '-');
        let mut rest = text;
        while let Some((at, symbol)) = rest.char_indices().find(|&(_, c)| !is_plain(c)) {
            let after = &rest[at + symbol.len_utf8()..];
            let (more, apart) = match symbol {
                '.' => {
                    let dots = after.bytes().take_while(|&byte| byte == b'.').count();
                    (dots, dots > 0)
                }
                ':' if spare_colon => {
                    (0, !after.starts_with(|c| get_general_category(c) == GeneralCategory::LowercaseLetter))
                }
                _ => (0, true),
            };
            let (done, next) = rest.split_at(at + symbol.len_utf8() + more);
            if apart {
                out.extend([&done[..at], " ", &done[at..], " "]);
            } else {
                out.push_str(done);
            }
            rest = next;
        }
        out.push_str(rest);
    }

    fn space_apostrophes(&self, line: &mut Line) {
        if self.lang != "en" {
            return line.space(Any, '\'', Any);
        }
        let (letter, other) = (Char(char::is_alphabetic), Char(|c| !c.is_alphabetic()));
        let start_clitic = |_: &str, out: &mut String| out.push_str(" '");
        line.space(other, '\'', other);
        line.space(Char(|c| !c.is_alphanumeric()), '\'', letter);
        line.space(letter, '\'', other);
        line.edit(letter, '\'', letter, start_clitic);
        line.edit(Char(char::is_numeric), '\'', Char(|c| c == 's'), start_clitic);
    }

    /// Splits off the full stops that end sentences, and leaves one space between words.
    fn split_final_stops(&self, text: &str, out: &mut String) {
        let mut words = text.split_ascii_whitespace().peekable();
        while let Some(word) = words.next() {
            let stem = word.strip_suffix('.').filter(|stem| !stem.is_empty() && !stem.ends_with('.'));
            match stem.filter(|stem| !words.peek().is_some_and(|next| self.is_abbreviation(stem, next))) {
                Some(stem) => {
                    push_word(out, 0, stem);
                    out.push_str(" .");
                }
                None => push_word(out, 0, word),
            }
        }
    }

    fn is_abbreviation(&self, stem: &str, next: &str) -> bool {
        next.starts_with(char::is_lowercase)
            || (stem.contains('.') && stem.contains(char::is_alphabetic))
            || self.prefixes.keeps_stop(stem, next)
    }
}

/// Turns whitespace into spaces, deletes control characters, squeezes and trims.
fn clean(line: &mut Line) {
    // Controls, and the first bytes of all whitespace beyond ASCII.
    let is_suspect = |byte: u8| byte < b' ' || byte == 0xc2 || (0xe1..=0xe3).contains(&byte);
    let text = line.as_str();
    let suspect = text.bytes().fold(false, |found, byte| found | is_suspect(byte));
    if !(suspect || text.starts_with(' ') || text.ends_with(' ') || text.contains("  ")) {
        return;
    }
    line.rebuild(|text, out| {
        for word in text.split_whitespace() {
            for (index, piece) in word.split(|c| c < ' ').filter(|piece| !piece.is_empty()).enumerate() {
                if index == 0 { push_word(out, 0, piece) } else { out.push_str(piece) }
            }
        }
    });
}

/// Sets apart each comma that is not inside a number.
fn space_commas(line: &mut Line) {
    let non_number = Char(|c| !c.is_numeric());
    line.space(non_number, ',', Any);
    line.space(Any, ',', non_number);
    if line.as_str().ends_with(',') {
        line.rebuild(|text, out| out.extend([&text[..text.len() - 1], " ,"]));
    }
}
