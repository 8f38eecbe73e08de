//! Punctuation normalisation. Letters and digits are ASCII here.

use std::sync::LazyLock;

use regex::Regex;

use crate::rewrite::Beside::{Any, Char};
use crate::rewrite::Line;

const NO_BREAK_SPACE: char = '\u{a0}';

pub(crate) fn normalize(line: &mut Line, lang: &str) {
    tidy_spaces(line);
    unify_punctuation(line);
    if !line.as_str().is_ascii() {
        unify_guillemets_and_no_break_spaces(line);
    }
    if line.as_str().contains('"') {
        order_quotes(line, lang);
    }
    let digit = Char(|c| c.is_ascii_digit());
    let separator = if matches!(lang, "cs" | "de" | "es" | "fr") { ',' } else { '.' };
    line.edit(digit, NO_BREAK_SPACE, digit, |_, out| out.push(separator));
}

fn squeeze(line: &mut Line) {
    while line.as_str().contains("  ") {
        line.replace("  ", " ");
    }
}

fn replace_all(line: &mut Line, pairs: &[(&str, &str)]) {
    pairs.iter().for_each(|(from, to)| line.replace(from, to));
}

fn tidy_spaces(line: &mut Line) {
    let delete = |_: &str, _: &mut String| {};
    line.edit(Any, '\r', Any, delete);
    let has_brackets = memchr::memchr2(b'(', b')', line.as_str().as_bytes()).is_some();
    if has_brackets {
        replace_all(line, &[("(", " ("), (")", ") ")]);
    }
    squeeze(line);
    if has_brackets {
        line.edit(Char(|c| c == ')'), ' ', Char(|c| ".!:?;,".contains(c)), delete);
        replace_all(line, &[("( ", "("), (" )", ")")]);
    }
    if memchr::memchr3(b'%', b':', b';', line.as_str().as_bytes()).is_some() {
        line.edit(Char(|c| c.is_ascii_digit()), ' ', Char(|c| c == '%'), delete);
        replace_all(line, &[(" :", ":"), (" ;", ";")]);
    }
}

fn unify_punctuation(line: &mut Line) {
    replace_all(line, &[("`", "'"), ("''", " \" ")]);
    // Every mark below starts with one of these bytes, which letters of most scripts do not.
    let has_marks = memchr::memchr2(0xc2, 0xe2, line.as_str().as_bytes()).is_some();
    if has_marks {
        replace_all(line, &[("„", "\""), ("“", "\""), ("”", "\""), ("–", "-"), ("—", " - ")]);
    }
    squeeze(line);
    if has_marks {
        replace_all(line, &[("´", "'"), ("‘", "'"), ("‚", "'")]);
        let letter = Char(|c| c.is_ascii_alphabetic());
        line.edit(letter, '’', letter, |_, out| out.push('\''));
        replace_all(line, &[("’", "\""), ("''", "\""), ("…", "...")]);
    }
}

fn unify_guillemets_and_no_break_spaces(line: &mut Line) {
    if !line.as_str().as_bytes().contains(&0xc2) {
        return;
    }
    replace_all(line, &[("\u{a0}«\u{a0}", " \""), ("«\u{a0}", "\""), ("«", "\"")]);
    replace_all(line, &[("\u{a0}»\u{a0}", "\" "), ("\u{a0}»", "\""), ("»", "\"")]);
    line.edit(Any, NO_BREAK_SPACE, Char(|c| "%:?!;".contains(c)), |_, _| {});
    replace_all(line, &[("nº\u{a0}", "nº "), (",\u{a0}", ", "), ("\u{a0}ºC", " ºC"), ("\u{a0}cm", " cm")]);
    squeeze(line);
}

/// English puts commas and full stops inside a closing quote, Czech leaves them, and the others put them outside.
fn order_quotes(line: &mut Line, lang: &str) {
    static QUOTE_THEN_STOPS: LazyLock<Regex> = LazyLock::new(|| Regex::new(r#""([,.]+)"#).expect("a valid pattern"));
    static DOTS_THEN_QUOTE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"(\.+)"([\t-\r ]*[^<]|$)"#).expect("a valid pattern"));
    let (pattern, replacement) = match lang {
        "cs" => return,
        "en" if line.as_str().contains("\",") || line.as_str().contains("\".") => (&QUOTE_THEN_STOPS, "$1\""),
        "en" => return,
        _ => {
            line.replace(",\"", "\",");
            if !line.as_str().contains(".\"") {
                return;
            }
            (&DOTS_THEN_QUOTE, "\"$1$2")
        }
    };
    line.rebuild(|text, out| out.push_str(&pattern.replace_all(text, replacement)));
}
