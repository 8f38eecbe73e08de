//! Non-breaking prefixes: the stems after which a full stop does not end a sentence.

use foldhash::HashSet;
use serde::{Deserialize, Serialize, Serializer};
use unicode_normalization::UnicodeNormalization;

const NUMERIC_ONLY: &str = "#NUMERIC_ONLY#";

/// A list of non-breaking prefixes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Prefixes {
    #[serde(serialize_with = "sorted")]
    always: HashSet<String>,
    #[serde(serialize_with = "sorted")]
    before_digit: HashSet<String>,
}

/// A line of a prefix file that is not one stem.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("line {line}: expected one stem, optionally followed by ` {NUMERIC_ONLY}`, but found `{found}`")]
pub struct PrefixError {
    pub line: usize,
    pub found: String,
}

impl Prefixes {
    /// The built-in list of a language. One that has none uses English's, as in Moses.
    pub fn built_in(lang: &str) -> Self {
        let list = match lang {
            "cs" => include_str!("prefixes/cs.txt"),
            "de" => include_str!("prefixes/de.txt"),
            "et" => include_str!("prefixes/et.txt"),
            "fi" => include_str!("prefixes/fi.txt"),
            "hi" => include_str!("prefixes/hi.txt"),
            _ => include_str!("prefixes/en.txt"),
        };
        Self::parse(list.lines()).expect("the built-in lists are valid")
    }

    /// Reads Moses's format: one stem a line, and `#` before comments. The last line about a stem wins.
    pub fn parse<'a>(lines: impl IntoIterator<Item = &'a str>) -> Result<Self, PrefixError> {
        let mut prefixes = Self::default();
        for (index, line) in lines.into_iter().enumerate() {
            let mut fields = line.split_whitespace();
            let Some(stem) = fields.next().filter(|first| !first.starts_with('#')) else { continue };
            let (set, other) = match fields.next() {
                Some(NUMERIC_ONLY) => (&mut prefixes.before_digit, &mut prefixes.always),
                Some(more) if !more.starts_with('#') || more.to_ascii_uppercase().starts_with("#NUMERIC") => {
                    return Err(PrefixError { line: index + 1, found: line.trim().to_owned() });
                }
                _ => (&mut prefixes.always, &mut prefixes.before_digit),
            };
            // `Mr.` can only mean `Mr`: a word that ends in two dots is split before prefixes are looked up.
            let stem = stem.strip_suffix('.').unwrap_or(stem);
            // A file saved with combining accents still matches ordinary text.
            for stem in [stem.to_owned(), stem.nfc().collect()] {
                other.remove(&stem);
                set.insert(stem);
            }
        }
        Ok(prefixes)
    }

    /// Whether `stem` keeps its full stop before the word `next`.
    pub(super) fn keeps_stop(&self, stem: &str, next: &str) -> bool {
        self.always.contains(stem)
            || (next.starts_with(|c: char| c.is_ascii_digit()) && self.before_digit.contains(stem))
    }
}

fn sorted<S: Serializer>(stems: &HashSet<String>, serializer: S) -> Result<S::Ok, S::Error> {
    let mut stems: Vec<_> = stems.iter().collect();
    stems.sort_unstable();
    stems.serialize(serializer)
}
