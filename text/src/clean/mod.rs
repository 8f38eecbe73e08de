//! Choosing the rows of a corpus, and noticing what is wrong with it.

mod length;
mod repeats;
mod sample;
mod shift;
mod swap;

pub use length::LengthLimits;
pub use repeats::{Seen, Sentences, fingerprint};
pub use sample::Sampler;
pub use shift::{Shift, ShiftFinder};
pub use swap::SwapFinder;
