//! A matrix with one row for each token of a side.

use bytemuck::Pod;
use rayon::prelude::*;

use super::{
    forward::ForwardWeight,
    memory::{Pool, Pooled},
    pack::Matrix,
    simd::Simd,
    tile::Tile,
};
use crate::{Result, Side};

/// The rows of one task of a row-wise kernel. Sums over rows are grouped by it, so it is the same on every machine.
pub const BAND: usize = 32;

pub struct Buffer {
    memory: Pooled,
    pub side: Side,
    pub rows: usize,
    pub cols: usize,
    /// The values between rows.
    pub stride: usize,
    /// The bytes of one value.
    pub value_size: usize,
    /// Present in logits, whose product waits until their use is known. The buffer holds its left side.
    pub table: Option<ForwardWeight>,
}

impl Buffer {
    /// Its values are whatever the memory last held.
    pub fn new<T>(pool: &Pool, side: Side, rows: usize, cols: usize) -> Result<Self> {
        let value_size = size_of::<T>();
        Ok(Self {
            memory: pool.take(rows * cols * value_size)?,
            side,
            rows,
            cols,
            stride: cols,
            value_size,
            table: None,
        })
    }

    /// Another for the same tokens.
    pub fn sibling<T>(&self, pool: &Pool, cols: usize) -> Result<Self> {
        Self::new::<T>(pool, self.side, self.rows, cols)
    }

    pub fn matrix<T: Pod>(&self) -> Matrix<'_, T> {
        assert_eq!(size_of::<T>(), self.value_size);
        let values = &self.memory.view()[..self.rows * self.stride];
        Matrix { values, rows: self.rows, cols: self.cols, stride: self.stride }
    }

    /// Its rows as words, whatever those hold.
    pub fn words(&self) -> Matrix<'_, f32> {
        let words = self.stride * self.value_size / size_of::<f32>();
        Matrix::dense(&self.memory.view()[..self.rows * words], self.rows, words)
    }

    pub fn values_mut<T: Pod>(&mut self) -> &mut [T] {
        assert_eq!(size_of::<T>(), self.value_size);
        &mut self.memory.view_mut()[..self.rows * self.stride]
    }

    pub fn tile<T: Pod>(&mut self) -> Tile<'_, T> {
        let (rows, stride) = (self.rows, self.stride);
        Tile::whole(self.values_mut(), rows, stride)
    }

    /// Calls `fill(row, values)`, which should be `#[inline(always)]`, for every row, on all threads.
    pub fn fill_rows<S: Simd, T: Pod + Send>(&mut self, s: S, fill: impl Fn(usize, &mut [T]) + Sync) {
        let stride = self.stride;
        self.values_mut().par_chunks_mut(BAND * stride).enumerate().for_each(|(band, values)| {
            s.run(
                #[inline(always)]
                || {
                    for (row, values) in (band * BAND..).zip(values.chunks_exact_mut(stride)) {
                        fill(row, values);
                    }
                },
            )
        });
    }
}
