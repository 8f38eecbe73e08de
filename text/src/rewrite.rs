//! Rewriting a line by successive left-to-right passes, as Moses and the BLEU tokenisers are specified.
//!
//! A pass jumps from one occurrence of its mark to the next, and copies the line only if something matches.

use std::ops::Range;

/// The characters that a pass looks for.
pub(crate) trait Marks {
    /// The byte offset of the first mark in `text`.
    fn first_in(&self, text: &str) -> Option<usize>;
}

impl Marks for char {
    fn first_in(&self, text: &str) -> Option<usize> {
        if self.is_ascii() { memchr::memchr(*self as u8, text.as_bytes()) } else { text.find(*self) }
    }
}

/// Either of two ASCII characters.
impl Marks for [u8; 2] {
    fn first_in(&self, text: &str) -> Option<usize> {
        memchr::memchr2(self[0], self[1], text.as_bytes())
    }
}

/// Any of many ASCII characters.
pub(crate) struct AsciiSet([bool; 256]);

impl AsciiSet {
    pub const fn of(mut characters: &[u8]) -> Self {
        let mut members = [false; 256];
        while let [first, rest @ ..] = characters {
            assert!(first.is_ascii());
            (members[*first as usize], characters) = (true, rest);
        }
        Self(members)
    }
}

impl Marks for &AsciiSet {
    fn first_in(&self, text: &str) -> Option<usize> {
        text.bytes().position(|byte| self.0[usize::from(byte)])
    }
}

impl<F: Fn(char) -> bool> Marks for F {
    fn first_in(&self, text: &str) -> Option<usize> {
        text.find(self)
    }
}

/// What must stand on one side of a mark.
#[derive(Clone, Copy)]
pub(crate) enum Beside {
    /// Anything, or nothing.
    Any,
    /// A character of this class. The match consumes it, so it cannot serve the next match too.
    Char(fn(char) -> bool),
    /// A character of this class, which the next match may use again.
    Peek(fn(char) -> bool),
}

impl Beside {
    /// How many bytes are consumed, if `neighbour` fits.
    fn accept(self, neighbour: Option<char>) -> Option<usize> {
        match self {
            Self::Any => Some(0),
            Self::Char(class) => neighbour.filter(|&c| class(c)).map(char::len_utf8),
            Self::Peek(class) => neighbour.filter(|&c| class(c)).map(|_| 0),
        }
    }
}

/// One match: the bytes to replace, and where the next match may start.
struct Match {
    replaced: Range<usize>,
    resume: usize,
}

/// A line being rewritten. Reusing one for many lines allocates nothing.
#[derive(Default)]
pub(crate) struct Line {
    text: String,
    spare: String,
}

impl Line {
    pub fn set(&mut self, parts: &[&str]) {
        self.text.clear();
        parts.iter().for_each(|part| self.text.push_str(part));
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// A free-form pass: `write` gets the line and an empty string for its replacement.
    pub fn rebuild(&mut self, write: impl FnOnce(&str, &mut String)) {
        self.spare.clear();
        write(&self.text, &mut self.spare);
        std::mem::swap(&mut self.text, &mut self.spare);
    }

    /// Replaces each `from` by `to`.
    pub fn replace(&mut self, from: &str, to: &str) {
        if !self.text.contains(from) {
            return;
        }
        let next = |text: &str, start: usize| {
            let at = start + text[start..].find(from)?;
            Some(Match { replaced: at..at + from.len(), resume: at + from.len() })
        };
        self.pass(next, |_, out| out.push_str(to));
    }

    /// Replaces each mark that has the given neighbours by what `write` makes of it.
    pub fn edit(&mut self, left: Beside, marks: impl Marks, right: Beside, write: impl Fn(&str, &mut String)) {
        let next = |text: &str, start: usize| {
            let mut from = start;
            loop {
                let at = from + marks.first_in(&text[from..])?;
                let mut rest = text[at..].chars();
                from = at + rest.next()?.len_utf8();
                if left.accept(text[start..at].chars().next_back()).is_some()
                    && let Some(consumed) = right.accept(rest.next())
                {
                    return Some(Match { replaced: at..from, resume: from + consumed });
                }
            }
        };
        self.pass(next, write);
    }

    /// Puts a space on both sides of each mark that has the given neighbours.
    pub fn space(&mut self, left: Beside, marks: impl Marks, right: Beside) {
        self.edit(left, marks, right, |mark, out| {
            out.push(' ');
            out.push_str(mark);
            out.push(' ');
        });
    }

    fn pass(&mut self, next: impl Fn(&str, usize) -> Option<Match>, write: impl Fn(&str, &mut String)) {
        let mut found = next(&self.text, 0);
        if found.is_none() {
            return;
        }
        self.rebuild(|text, out| {
            let mut copied = 0;
            while let Some(Match { replaced, resume }) = found {
                out.push_str(&text[copied..replaced.start]);
                copied = replaced.end;
                write(&text[replaced], out);
                found = next(text, resume);
            }
            out.push_str(&text[copied..]);
        });
    }
}

#[cfg(test)]
mod tests {
    use super::Beside::{Any, Char, Peek};
    use super::*;

    fn spaced(text: &str, left: Beside, right: Beside) -> String {
        let mut line = Line::default();
        line.set(&[text]);
        line.space(left, '-', right);
        line.as_str().to_owned()
    }

    #[test]
    fn a_consumed_neighbour_serves_one_match() {
        let letter = char::is_alphabetic;
        assert_eq!(spaced("á-é-í", Char(letter), Char(letter)), "á - é-í");
        assert_eq!(spaced("á-é-í", Char(letter), Peek(letter)), "á - é - í");
        assert_eq!(spaced("---", Char(|_| true), Any), "- - -");
    }
}
