//! Choosing the rows of a corpus, and noticing what is wrong with it.

mod length;
mod overlap;
mod repeats;
mod sample;
mod shift;
mod swap;

pub use length::LengthLimits;
pub use overlap::{Overlap, Sentences};
pub use repeats::{Seen, fingerprint};
pub use sample::Sampler;
pub use shift::{Shift, ShiftFinder};
pub use swap::SwapFinder;
