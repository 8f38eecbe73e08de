//! A uniform sample of an exact size, in one pass and constant memory.

use xxhash_rust::xxh3::xxh3_64;

/// Selection sampling: each row is taken with the chance of rows still wanted over rows still to come.
pub struct Sampler {
    wanted: u64,
    remaining: u64,
    seed: u64,
}

impl Sampler {
    pub fn new(wanted: u64, total: u64, seed: u64) -> Self {
        Self { wanted, remaining: total, seed }
    }

    /// Whether the next row is in the sample.
    pub fn take_next(&mut self) -> bool {
        // A specified hash, unlike a library's generator, draws the same sample in every release.
        let random = xxh3_64([self.remaining, self.seed].map(u64::to_le_bytes).as_flattened());
        let take = (u128::from(random) * u128::from(self.remaining)) >> 64 < u128::from(self.wanted);
        self.remaining = self.remaining.saturating_sub(1);
        self.wanted -= u64::from(take);
        take
    }
}
