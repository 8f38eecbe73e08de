//! Subwords as Tensor2Tensor makes them: learning a vocabulary, encoding and decoding.

mod counts;
mod escape;
mod learn;
mod pretokens;
mod substrings;
mod trie;
mod vocab;

pub use counts::Counts;
pub use learn::learn;
pub use pretokens::{Split, is_tag};
pub use vocab::{EOS, PAD, Vocab};
