//! What fixes the shapes of a model's weights.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sizes {
    /// Of the encoder, and of the decoder.
    pub layers: usize,
    pub width: usize,
    pub feed_forward: usize,
    pub heads: usize,
}

impl Sizes {
    pub const TINY: Self = Self { layers: 2, width: 128, feed_forward: 512, heads: 4 };
    pub const SMALL: Self = Self { layers: 3, width: 256, feed_forward: 1024, heads: 4 };
    pub const BASE: Self = Self { layers: 6, width: 512, feed_forward: 2048, heads: 8 };
    pub const BIG: Self = Self { layers: 6, width: 1024, feed_forward: 4096, heads: 16 };

    /// Says why no backend can run these sizes, if so.
    pub fn check(&self) -> Result<(), String> {
        let Self { layers, width, feed_forward, heads } = *self;
        if !(1..=128).contains(&layers) {
            return Err(format!("`layers` is {layers}, but must be from 1 to 128"));
        }
        if !(8..=8192).contains(&width) {
            return Err(format!("`width` is {width}, but must be from 8 to 8192"));
        }
        if heads == 0 || !width.is_multiple_of(heads) || !(width / heads).is_multiple_of(8) || width / heads > 128 {
            return Err(format!(
                "`width` over `heads` must be a multiple of 8, at most 128, and {width}/{heads} is not"
            ));
        }
        if !(8..=65_536).contains(&feed_forward) || !feed_forward.is_multiple_of(8) {
            return Err(format!("`feed_forward` is {feed_forward}, but must be a multiple of 8, at most 65536"));
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Architecture {
    #[serde(flatten)]
    pub sizes: Sizes,
    pub source_vocabulary: usize,
    pub target_vocabulary: usize,
    /// Whether the source uses the target's table, which is always the softmax matrix too.
    pub shared_embeddings: bool,
    /// Whether attention's projections have biases. With them, queries, keys and values are initialised as one
    /// matrix, as in Tensor2Tensor 1.2; without, as three, as in 1.4.
    pub attention_bias: bool,
}
