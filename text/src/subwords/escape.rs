//! Writing any pre-token in a vocabulary's alphabet, and back.

use std::fmt::Write;

/// The characters of escapes, which every alphabet holds.
pub(super) const ESCAPE_CHARS: &str = "\\_u;0123456789";

/// Ends every escaped pre-token, and occurs nowhere else.
pub(super) const END: char = '_';

#[inline]
pub(super) fn escape(pretoken: &str, in_alphabet: impl Fn(char) -> bool, out: &mut String) {
    for c in pretoken.chars() {
        match c {
            '\\' => out.push_str("\\\\"),
            END => out.push_str("\\u"),
            _ if in_alphabet(c) => out.push(c),
            _ => write!(out, "\\{};", c as u32).expect("writing to a string cannot fail"),
        }
    }
    out.push(END);
}

/// Undoes [`escape`], given the text before its end mark. Invalid codes vanish; a stray backslash stays.
pub(super) fn unescape(mut escaped: &str, out: &mut String) {
    while let Some((before, after)) = escaped.split_once('\\') {
        out.push_str(before);
        let digits = after.bytes().take_while(u8::is_ascii_digit).count();
        let (c, length) = match after.as_bytes().get(digits) {
            Some(b'u') if digits == 0 => (Some(END), 1),
            Some(b'\\') if digits == 0 => (Some('\\'), 1),
            Some(b';') if digits > 0 => (after[..digits].parse().ok().and_then(char::from_u32), digits + 1),
            _ => (Some('\\'), 0),
        };
        out.extend(c);
        escaped = &after[length..];
    }
    out.push_str(escaped);
}
