//! What the ops of a [`crate::Pass`] are given besides tensors.

use crate::{Dropout, Param, Side};

/// Added to the variance, inside the root.
pub const NORM_EPSILON: f32 = 1e-6;

/// `table[token] * sqrt(width) + position_signal(position) + offset`.
#[derive(Clone, Copy, Debug)]
pub struct Embedding {
    pub table: Param,
    /// A learned vector added to every row.
    pub offset: Option<Param>,
}

#[derive(Clone, Copy, Debug)]
pub struct Norm {
    pub gain: Param,
    pub bias: Param,
}

/// `x * transpose(weight) + bias`.
#[derive(Clone, Copy, Debug)]
pub struct Linear {
    pub weight: Param,
    pub bias: Option<Param>,
}

/// Scaled dot-product attention within each sentence. Target rows see target keys only up to their own position.
#[derive(Clone, Copy, Debug)]
pub struct Attention {
    pub queries: Side,
    pub keys: Side,
    pub heads: usize,
    /// The columns of one head: a multiple of 8, at most 128.
    pub head_size: usize,
    /// On the attention weights.
    pub dropout: Dropout,
}

impl Attention {
    pub fn width(&self) -> usize {
        self.heads * self.head_size
    }

    pub fn is_causal(&self) -> bool {
        self.keys == Side::Target
    }

    /// What scores are multiplied by.
    pub fn scale(&self) -> f32 {
        (self.head_size as f32).sqrt().recip()
    }
}

/// The key-value cache of one decoder layer, for the keys of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CacheId {
    pub side: Side,
    pub layer: usize,
}

/// The distribution that the loss compares with.
#[derive(Clone, Copy, Debug)]
pub struct Smoothing {
    /// The probability of the true token.
    pub gold: f32,
    /// The probability of each other token.
    pub other: f32,
}

impl Smoothing {
    pub fn new(smoothing: f32, vocabulary: usize) -> Self {
        Self { gold: 1.0 - smoothing, other: smoothing / (vocabulary - 1) as f32 }
    }

    /// The least that the cross-entropy can be.
    pub fn entropy(&self, vocabulary: usize) -> f64 {
        let term = |p: f32| if p > 0.0 { -f64::from(p) * f64::from(p).ln() } else { 0.0 };
        term(self.gold) + term(self.other) * (vocabulary - 1) as f64
    }
}

/// The `width` channels of one position: sines, then cosines, of wavelengths from 2π to 10,000·2π.
pub fn position_signal(position: usize, width: usize) -> impl Iterator<Item = f32> {
    let half = width / 2;
    let angle = move |channel: usize| position as f64 * 10_000f64.powf(-(channel as f64) / (half - 1) as f64);
    (0..half).map(move |channel| angle(channel).sin() as f32).chain((0..half).map(move |c| angle(c).cos() as f32))
}
