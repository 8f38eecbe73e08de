//! Recognising rows that were seen before, by 64-bit hashes.

use foldhash::HashSet;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// A hash of the exact text of some sides.
pub fn fingerprint(sides: &[&str]) -> u64 {
    sides.iter().fold(0, |hash, side| xxh3_64_with_seed(side.as_bytes(), hash))
}

/// A set of fingerprints. It is cut in parts, so that growing never holds two copies of the whole.
pub struct Seen(Vec<HashSet<u64>>);

impl Default for Seen {
    fn default() -> Self {
        Self(vec![HashSet::default(); 256])
    }
}

impl Seen {
    /// Adds a fingerprint, and says whether it is new.
    pub fn insert(&mut self, fingerprint: u64) -> bool {
        self.0[usize::from(fingerprint as u8)].insert(fingerprint)
    }
}
