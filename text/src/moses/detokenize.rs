//! Moses's detokeniser.

use std::sync::LazyLock;

use regex::Regex;
use unicode_general_category::{GeneralCategory, get_general_category};

use super::is_alphanumeric;
use crate::rewrite::Line;

const ESCAPES: [(&str, &str); 11] = [
    ("&bar;", "|"),
    ("&#124;", "|"),
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&bra;", "["),
    ("&ket;", "]"),
    ("&quot;", "\""),
    ("&apos;", "'"),
    ("&#91;", "["),
    ("&#93;", "]"),
    ("&amp;", "&"),
];

/// A Finnish case ending, perhaps with a possessive suffix and a clitic.
static FINNISH_ENDING: LazyLock<Regex> = LazyLock::new(|| {
    let case = "[Nn]|[AaÄä]|[Ss]s[aä]|[Ss]t[aä]|(?:[Hh][uyaäö]|[UuYyAaÄäÖö])n|[Ss]een|[Ll]l[aäe]|[Ll]t[aä]|[Kk]s[ie]|[Tt]ta|[Ii]ne";
    let pattern = format!("^(?:{case})(?:ni|si|mme|nne|nsa)?(?:k[oö]|h[aä]n|p[aä]|kaan|kään|kin)?$");
    Regex::new(&pattern).expect("a valid pattern")
});

/// Which neighbour a token is written against.
#[derive(Clone, Copy, PartialEq)]
enum Join {
    Neither,
    Left,
    Right,
    LeftLowercased,
    /// The next two tokens: a dash and Czech `li` or `mail`.
    NextTwo,
}

pub(crate) fn detokenize(text: &str, lang: &str, line: &mut Line, out: &mut String) {
    if text.trim_start().is_empty() || (text.len() > 2 && text.starts_with('<') && text.ends_with('>')) {
        return out.push_str(text);
    }
    line.set(&[" ", text, " "]);
    line.replace(" @-@ ", "-");
    if text.contains('&') {
        ESCAPES.iter().for_each(|(escape, character)| line.replace(escape, character));
    }
    let words: Vec<&str> = line.as_str().split(' ').filter(|word| !word.is_empty()).collect();
    let mut joiner = Joiner { lang, open_quotes: Vec::new() };
    let (mut index, mut space_due) = (0, false);
    while let Some(&word) = words.get(index) {
        let join = joiner.join(&words[..index], word, &words[index + 1..]);
        if space_due && !matches!(join, Join::Left | Join::LeftLowercased) {
            out.push(' ');
        }
        if join == Join::LeftLowercased {
            out.push_str(&word.to_lowercase())
        } else {
            out.push_str(word)
        }
        index += 1;
        if join == Join::NextTwo {
            out.push_str(words[index]);
            index += 1;
        }
        space_due = !matches!(join, Join::Right | Join::NextTwo);
    }
}

struct Joiner<'a> {
    lang: &'a str,
    /// The spellings of the quotes that are open.
    open_quotes: Vec<&'a str>,
}

impl<'a> Joiner<'a> {
    fn join(&mut self, before: &[&str], word: &'a str, after: &[&str]) -> Join {
        let previous = before.last().copied().unwrap_or_default();
        let only = |class: fn(char) -> bool| word.chars().all(class);
        if word.starts_with(is_cjk) {
            return if previous.ends_with(is_cjk) && self.lang != "ko" { Join::Left } else { Join::Neither };
        }
        if only(|c| {
            matches!(c, '(' | '[' | '{' | '¿' | '¡') || get_general_category(c) == GeneralCategory::CurrencySymbol
        }) {
            return Join::Right;
        }
        if only(|c| matches!(c, ',' | '.' | '?' | '!' | ':' | ';' | '\\' | '%' | '}' | ']' | ')')) {
            return Join::Left;
        }
        if only(|c| matches!(c, '\'' | '"' | '„' | '“' | '`')) {
            return self.quote(previous, word);
        }
        match self.lang {
            "en" if is_clitic(word) && previous.ends_with(is_alphanumeric) => Join::Left,
            "cs" if is_digits(word) && matches!(before, [.., number, "." | ","] if is_digits(number)) => Join::Left,
            "cs" if word.ends_with(char::is_alphabetic) && is_czech_compound(after) => Join::NextTwo,
            "fi" if previous.ends_with(':') && FINNISH_ENDING.is_match(word) => Join::LeftLowercased,
            _ => Join::Neither,
        }
    }

    fn quote(&mut self, previous: &str, word: &'a str) -> Join {
        let spelling = if word.chars().all(|c| matches!(c, '„' | '“')) { "\"" } else { word };
        let was_open =
            self.open_quotes.iter().position(|&open| open == spelling).map(|at| self.open_quotes.swap_remove(at));
        let opens = match (self.lang, word) {
            ("cs", "„") => true,
            ("cs", "“") => false,
            // A possessive, as in "the boys' toys".
            ("en", "'") if previous.ends_with('s') => false,
            _ => was_open.is_none(),
        };
        if !opens {
            return Join::Left;
        }
        self.open_quotes.push(spelling);
        Join::Right
    }
}

fn is_clitic(word: &str) -> bool {
    word.strip_prefix('\'').is_some_and(|rest| rest.starts_with(char::is_alphabetic))
}

fn is_digits(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_czech_compound(after: &[&str]) -> bool {
    let ["-" | "–", tail, _, ..] = after else { return false };
    tail.eq_ignore_ascii_case("li") || tail.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("mail"))
}

fn is_cjk(c: char) -> bool {
    matches!(
        u32::from(c),
        0x1100..=0x11ff | 0x2e80..=0xa4cf | 0xa840..=0xa87f | 0xac00..=0xd7af | 0xf900..=0xfaff | 0xfe30..=0xfe4f | 0xff65..=0xffdc | 0x20000..=0x2ffff
    )
}
