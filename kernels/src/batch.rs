//! The input of one pass: sentences packed end to end, with no padding.

use std::ops::Range;

/// The token whose embedding is the zero vector: the decoder's first input.
pub const NO_TOKEN: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Source,
    Target,
}

/// In training, sentence `i` of the target translates sentence `i` of the source. In search, the source holds the
/// sentences that join at this step (perhaps none), and the target has one row for each live hypothesis.
#[derive(Clone, Debug, Default)]
pub struct Batch {
    pub source: Rows,
    pub target: Rows,
    /// The token to predict at each target row. Empty in search.
    pub labels: Vec<u32>,
    /// What each token's loss is multiplied by in the gradient: one over the target tokens of the whole update.
    pub loss_scale: f32,
}

impl Batch {
    pub fn side(&self, side: Side) -> &Rows {
        match side {
            Side::Source => &self.source,
            Side::Target => &self.target,
        }
    }
}

/// One side of a batch, one row a token.
#[derive(Clone, Debug, Default)]
pub struct Rows {
    pub tokens: Vec<u32>,
    pub positions: Vec<u32>,
    /// Each row's key for [`crate::Dropout`]. It travels with the row, so splitting a batch changes no mask.
    pub noise: Vec<u32>,
    /// The row after each sentence's last.
    pub ends: Vec<u32>,
    pub cache: CachePlan,
}

impl Rows {
    /// Appends tokens that stand at positions `first..` of one sentence. `noise` gives the key of a position.
    pub fn push(&mut self, tokens: impl IntoIterator<Item = u32>, first: u32, noise: impl Fn(u32) -> u32) {
        for (position, token) in (first..).zip(tokens) {
            self.tokens.push(token);
            self.positions.push(position);
            self.noise.push(noise(position));
        }
        self.ends.push(self.tokens.len() as u32);
    }

    pub fn len(&self) -> usize {
        self.tokens.len()
    }

    pub fn is_empty(&self) -> bool {
        self.tokens.is_empty()
    }

    pub fn sentence(&self, index: usize) -> Range<usize> {
        span(&self.ends, index)
    }

    pub fn sentences(&self) -> impl ExactSizeIterator<Item = Range<usize>> + '_ {
        (0..self.ends.len()).map(|index| self.sentence(index))
    }
}

/// How a search step uses one side's key-value caches. A cache is a pool of slots, each holding the key and value
/// of one token. Hypotheses name the slots that they see, so reordering a beam copies nothing.
#[derive(Clone, Debug, Default)]
pub struct CachePlan {
    /// Every slot named here is below this. It never shrinks within a search.
    pub capacity: usize,
    /// The slot that each row of this side is stored in.
    pub writes: Vec<u32>,
    /// The slots that each *target* row attends to, end to end.
    pub reads: Vec<u32>,
    /// Where each target row's `reads` end.
    pub read_ends: Vec<u32>,
}

impl CachePlan {
    pub fn push_reads(&mut self, slots: &[u32]) {
        self.reads.extend_from_slice(slots);
        self.read_ends.push(self.reads.len() as u32);
    }

    pub fn reads_of(&self, row: usize) -> &[u32] {
        &self.reads[span(&self.read_ends, row)]
    }
}

fn span(ends: &[u32], index: usize) -> Range<usize> {
    index.checked_sub(1).map_or(0, |before| ends[before] as usize)..ends[index] as usize
}
