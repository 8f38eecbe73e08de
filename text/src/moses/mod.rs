//! Moses's pre- and post-processing, byte for byte, including the ways in which it alters text.
//!
//! Lines go through these by way of a [`Stage`](crate::stage::Stage).

mod detokenize;
mod normalize;
mod prefixes;
mod tokenize;
mod truecase;

use unicode_general_category::{GeneralCategory, get_general_category};

pub(crate) use detokenize::detokenize;
pub(crate) use normalize::normalize;
pub use prefixes::{PrefixError, Prefixes};
pub use tokenize::Tokenizer;
pub(crate) use truecase::detruecase;
pub use truecase::{CaseCounts, Truecaser, TruecaserError};

/// Unicode's Alphabetic, and decimal digits.
fn is_alphanumeric(c: char) -> bool {
    if c.is_ascii() {
        return c.is_ascii_alphanumeric();
    }
    use GeneralCategory::{DecimalNumber, LowercaseLetter, OtherLetter, UppercaseLetter};
    matches!(get_general_category(c), LowercaseLetter | UppercaseLetter | OtherLetter | DecimalNumber)
        || c.is_alphabetic()
}

/// Appends `word` to the line that began at `start` in `out`, after a space unless it is the first.
fn push_word(out: &mut String, start: usize, word: &str) {
    if out.len() > start {
        out.push(' ');
    }
    out.push_str(word);
}
