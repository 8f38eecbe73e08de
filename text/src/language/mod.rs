//! Language identification: naive Bayes over character 1- to 3-grams, on langdetect's profiles of 55 languages.
//!
//! langdetect samples n-grams at random. This adds up all of them, in integers, so a verdict never varies.

mod model;

use model::{MODEL, Scores, UNITS_PER_NAT};

/// The languages that can be told apart, by ISO 639-1 code. Simplified and traditional Chinese are both `zh`.
pub const LANGUAGES: [&str; 55] = [
    "af", "ar", "bg", "bn", "ca", "cs", "cy", "da", "de", "el", "en", "es", "et", "fa", "fi", "fr", "gu", "he", "hi",
    "hr", "hu", "id", "it", "ja", "kn", "ko", "lt", "lv", "mk", "ml", "mr", "ne", "nl", "no", "pa", "pl", "pt", "ro",
    "ru", "sk", "sl", "so", "sq", "sv", "sw", "ta", "te", "th", "tl", "tr", "uk", "ur", "uz", "vi", "zh",
];

/// How far, in log-likelihood, a line's expected language may trail the likeliest. A name or a loanword can put a
/// short line's true language just behind another; a sentence in another language leaves it far behind.
const TOLERANCE: u32 = 12 * UNITS_PER_NAT;

/// A line with fewer letters may be an acronym.
const MIN_SHOUTED_LETTERS: usize = 6;

/// One of [`LANGUAGES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    /// Its case and any region are ignored.
    pub fn from_code(code: &str) -> Option<Self> {
        let code = base_language(code);
        LANGUAGES.iter().position(|&known| known == code).map(Self)
    }

    pub fn code(self) -> &'static str {
        LANGUAGES[self.0]
    }
}

/// Why a line does not pass for an expected language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mismatch {
    /// It has no letters of any known language, outside web and mail addresses.
    NoLanguage,
    /// Nearly all its letters are capitals, as in the noise of crawled corpora.
    UpperCase,
    OtherLanguage,
}

/// The likeliest language of a line; none if it has no known letters outside web and mail addresses.
pub fn identify(line: &str) -> Option<Language> {
    likeliest(&MODEL.scores(line))
}

/// Why `line` does not pass for any of the `expected` languages, if it does not.
pub fn mismatch(line: &str, expected: &[Language]) -> Option<Mismatch> {
    if is_shouted(line) {
        return Some(Mismatch::UpperCase);
    }
    let scores = MODEL.scores(line);
    let Some(best) = likeliest(&scores) else { return Some(Mismatch::NoLanguage) };
    let passes = |language: &Language| scores[language.0] > 0 && scores[best.0] - scores[language.0] <= TOLERANCE;
    (!expected.iter().any(passes)).then_some(Mismatch::OtherLanguage)
}

fn likeliest(scores: &Scores) -> Option<Language> {
    let (index, &score) = scores.iter().enumerate().max_by_key(|&(_, score)| score)?;
    (score > 0).then_some(Language(index))
}

fn is_shouted(line: &str) -> bool {
    let capitals = line.chars().filter(|c| c.is_uppercase()).count();
    capitals >= MIN_SHOUTED_LETTERS && 10 * capitals >= 9 * line.chars().filter(|c| c.is_alphabetic()).count()
}

/// `pt` for `pt-BR`, `pt_BR` or `PT`.
pub fn base_language(code: &str) -> String {
    code.split(['-', '_']).next().unwrap_or_default().to_ascii_lowercase()
}
