//! Choosing the rows of a corpus, and noticing what is wrong with it.

mod length;
mod repeats;
mod sample;
mod shift;

pub use length::LengthLimits;
pub use repeats::{Seen, Sentences, fingerprint};
pub use sample::Sampler;
pub use shift::{Shift, ShiftFinder};
