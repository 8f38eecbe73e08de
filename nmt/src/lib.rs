//! The Transformer of pipe: the model, its training and its search, over token ids, on any backend.

mod architecture;
pub mod encoded;
mod error;
mod initialise;
mod mapped;
mod model;
pub mod search;
pub mod train;
mod transformer;
pub mod weights;

pub use architecture::{Architecture, Sizes};
pub use error::{Error, Result};
pub use model::Model;
pub use transformer::{Regularisation, Transformer};

/// The token that ends every sentence.
pub const EOS: u32 = 1;

/// The most tokens of one side of a pair, its end-of-sentence included.
pub const LONGEST: usize = 1024;

/// A sentence and its translation, neither with [`EOS`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pair {
    pub source: Vec<u32>,
    pub target: Vec<u32>,
}

impl Pair {
    /// What it counts for in a batch: its longer side, with [`EOS`].
    pub fn length(&self) -> usize {
        self.source.len().max(self.target.len()) + 1
    }
}
