//! Exclusive access to a rectangle of a row-major matrix, so that threads can share its rows and its columns.
#![allow(unsafe_code)]

use std::{marker::PhantomData, ops::Range};

pub struct Tile<'a, T> {
    /// The rectangle's first value.
    start: *mut T,
    stride: usize,
    /// Where the rectangle lies in the whole matrix.
    rows: Range<usize>,
    cols: Range<usize>,
    borrow: PhantomData<&'a mut T>,
}

// SAFETY: a tile is a `&mut` to values that no other tile reaches.
unsafe impl<T: Send> Send for Tile<'_, T> {}

impl<'a, T> Tile<'a, T> {
    pub fn whole(values: &'a mut [T], rows: usize, cols: usize) -> Self {
        Self::standing_for(values, 0..rows, 0..cols)
    }

    /// Dense `values` that stand for a rectangle of some other matrix.
    pub fn standing_for(values: &'a mut [T], rows: Range<usize>, cols: Range<usize>) -> Self {
        assert!(rows.len() * cols.len() <= values.len());
        Self { start: values.as_mut_ptr(), stride: cols.len(), rows, cols, borrow: PhantomData }
    }

    #[inline(always)]
    pub fn rows(&self) -> Range<usize> {
        self.rows.clone()
    }

    #[inline(always)]
    pub fn cols(&self) -> Range<usize> {
        self.cols.clone()
    }

    /// The tile's part of a row of the whole matrix.
    #[inline(always)]
    pub fn row(&mut self, row: usize) -> &mut [T] {
        assert!(self.rows.contains(&row));
        // SAFETY: the row is one of the rectangle's, which lies within the borrowed slice.
        unsafe {
            std::slice::from_raw_parts_mut(self.start.add((row - self.rows.start) * self.stride), self.cols.len())
        }
    }

    /// The first value of a rectangle within the tile, and the distance between its rows.
    #[inline(always)]
    pub fn corner(&mut self, rows: Range<usize>, cols: Range<usize>) -> (*mut T, usize) {
        assert!(self.rows.start <= rows.start && rows.end <= self.rows.end);
        assert!(self.cols.start <= cols.start && cols.end <= self.cols.end);
        let offset = (rows.start - self.rows.start) * self.stride + cols.start - self.cols.start;
        (self.start.wrapping_add(offset), self.stride)
    }

    /// Cuts it into tiles of at most this size, row by row.
    pub fn grid(mut self, height: usize, width: usize) -> Vec<Self> {
        let mut tiles = Vec::with_capacity(self.rows.len().div_ceil(height) * self.cols.len().div_ceil(width));
        for rows in pieces(self.rows(), height) {
            for cols in pieces(self.cols(), width) {
                let (start, stride) = self.corner(rows.clone(), cols.clone());
                tiles.push(Self { start, stride, rows: rows.clone(), cols, borrow: PhantomData });
            }
        }
        tiles
    }
}

/// Consecutive ranges of at most `size`.
#[inline(always)]
pub fn pieces(range: Range<usize>, size: usize) -> impl Iterator<Item = Range<usize>> {
    (0..range.len().div_ceil(size)).map(move |index| {
        let start = range.start + index * size;
        start..range.end.min(start + size)
    })
}
