//! Going along a row a vector at a time.

use std::ops::{Index, IndexMut};

use super::LANES;

/// Where each vector of a row of `length` values starts.
#[inline(always)]
pub fn vectors(length: usize) -> impl Iterator<Item = usize> {
    (0..length.div_ceil(LANES)).map(|index| index * LANES)
}

/// The values of a row that one vector holds. It indexes slices.
#[derive(Clone, Copy)]
pub struct Stretch {
    pub start: usize,
    pub length: usize,
}

impl<T> Index<Stretch> for [T] {
    type Output = [T];

    #[inline(always)]
    fn index(&self, at: Stretch) -> &[T] {
        &self[at.start..at.start + at.length]
    }
}

impl<T> IndexMut<Stretch> for [T] {
    #[inline(always)]
    fn index_mut(&mut self, at: Stretch) -> &mut [T] {
        &mut self[at.start..at.start + at.length]
    }
}

/// Runs a block for each [`Stretch`] of a row of some length. A short last one gets its own copy of the block, so
/// the loop's loads and stores need not ask how long they are.
macro_rules! for_vectors {
    ($at:ident in $length:expr => $body:block) => {{
        use $crate::cpu::simd::{LANES, Stretch};
        let length: usize = $length;
        for index in 0..length / LANES {
            let $at = Stretch { start: index * LANES, length: LANES };
            $body
        }
        if length % LANES > 0 {
            let $at = Stretch { start: length / LANES * LANES, length: length % LANES };
            $body
        }
    }};
}
pub(crate) use for_vectors;
