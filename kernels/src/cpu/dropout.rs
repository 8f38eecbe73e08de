//! [`Dropout`] a vector at a time.

use super::simd::{LANES, Simd};
use crate::Dropout;

/// The dropout of one row.
#[derive(Clone, Copy)]
pub struct RowMask {
    key: u32,
    threshold: u32,
    scale: f32,
}

impl RowMask {
    #[inline(always)]
    pub fn new(dropout: Dropout, row_noise: u32) -> Self {
        Self { key: dropout.key(row_noise), threshold: dropout.threshold(), scale: dropout.scale() }
    }

    /// Drops from `values`, the columns from `col` on.
    #[inline(always)]
    pub fn apply<S: Simd>(self, s: S, col: usize, values: S::Vector) -> S::Vector {
        if self.threshold == 0 {
            return values;
        }
        let mut columns = [col as u32; LANES];
        for (lane, column) in columns.iter_mut().enumerate() {
            *column += lane as u32;
        }
        s.mul(values, s.kept([self.key; LANES], columns, self.threshold, self.scale))
    }
}
