//! The layout in which products read their right-hand side: groups of 16 columns, each holding one vector of words
//! for every step of depth. Depth and columns are padded with zeros.

use rayon::prelude::*;

use super::{
    simd::{Element, LANES, Simd},
    tile::{Tile, pieces},
};

/// The columns that the widest micro-kernel takes at once.
pub const PANEL: usize = 4 * LANES;

/// The shape of a `[depth, cols]` matrix, and of its packed form.
#[derive(Clone, Copy)]
pub struct Shape {
    pub cols: usize,
    /// The depth in words.
    pub words: usize,
}

impl Shape {
    pub fn new<S: Simd>(depth: usize, cols: usize) -> Self {
        Self { cols, words: depth.div_ceil(S::Element::PER_WORD) }
    }

    pub fn padded_cols(&self) -> usize {
        self.cols.next_multiple_of(PANEL)
    }

    /// The words of one group. It is an odd number of cache lines, so that groups do not contend for cache sets.
    pub fn group_size(&self) -> usize {
        (self.words | 1) * LANES
    }

    pub fn size(&self) -> usize {
        self.padded_cols() / LANES * self.group_size()
    }

    /// One row for each group.
    pub fn tile<'a>(&self, words: &'a mut [f32]) -> Tile<'a, f32> {
        Tile::whole(words, self.padded_cols() / LANES, self.group_size())
    }
}

#[derive(Clone, Copy)]
pub struct Packed<'a> {
    pub words: &'a [f32],
    pub shape: Shape,
}

/// A row-major matrix that can be read as floats.
pub trait Source<S: Simd>: Copy + Sync {
    /// The 16 values from `(row, col)` on, with zeros outside the matrix.
    fn vector(self, s: S, row: usize, col: usize) -> S::Vector;

    /// For prefetching: it may lie outside the matrix.
    fn address(self, row: usize, col: usize) -> *const f32;
}

/// A matrix with `stride` values between its rows.
#[derive(Clone, Copy)]
pub struct Matrix<'a, T> {
    pub values: &'a [T],
    pub rows: usize,
    pub cols: usize,
    pub stride: usize,
}

impl<'a, T> Matrix<'a, T> {
    pub fn dense(values: &'a [T], rows: usize, cols: usize) -> Self {
        Self { values, rows, cols, stride: cols }
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> &'a [T] {
        &self.values[row * self.stride..][..self.cols]
    }

    /// What `load` makes of the values from `(row, col)` on, or `None` outside the matrix.
    #[inline(always)]
    fn vector_by<V>(&self, row: usize, col: usize, load: impl Fn(&[T]) -> V) -> Option<V> {
        let start = row * self.stride + col;
        if row < self.rows && col + LANES <= self.cols {
            Some(load(&self.values[start..start + LANES]))
        } else if row < self.rows && col < self.cols {
            Some(load(&self.row(row)[col..]))
        } else {
            None
        }
    }

    /// Some of its rows and columns.
    pub fn part(&self, rows: std::ops::Range<usize>, cols: std::ops::Range<usize>) -> Self {
        let values = &self.values[rows.start * self.stride + cols.start..];
        Self { values, rows: rows.len(), cols: cols.len(), stride: self.stride }
    }
}

impl<S: Simd> Source<S> for Matrix<'_, S::Element> {
    #[inline(always)]
    fn vector(self, s: S, row: usize, col: usize) -> S::Vector {
        self.vector_by(
            row,
            col,
            #[inline(always)]
            |values| s.widen(values),
        )
        .unwrap_or(s.zero())
    }

    #[inline(always)]
    fn address(self, row: usize, col: usize) -> *const f32 {
        self.values.as_ptr().wrapping_add(row * self.stride + col).cast()
    }
}

/// A matrix of f32 whatever the precision: weights.
#[derive(Clone, Copy)]
pub struct Floats<'a>(pub Matrix<'a, f32>);

impl<S: Simd> Source<S> for Floats<'_> {
    #[inline(always)]
    fn vector(self, s: S, row: usize, col: usize) -> S::Vector {
        self.0
            .vector_by(
                row,
                col,
                #[inline(always)]
                |values| s.load(values),
            )
            .unwrap_or(s.zero())
    }

    #[inline(always)]
    fn address(self, row: usize, col: usize) -> *const f32 {
        self.0.values.as_ptr().wrapping_add(row * self.0.stride + col).cast()
    }
}

/// Fills part of a [`Shape::tile`] from a `[depth, cols]` matrix.
#[inline(always)]
pub fn pack_tile<S: Simd>(s: S, source: impl Source<S>, mut out: Tile<f32>) {
    const PIECE: usize = 8;
    let per_word = S::Element::PER_WORD;
    let first_word = out.cols().start / LANES;
    for words in pieces(0..out.cols().len() / LANES, PIECE) {
        for group in out.rows() {
            let vectors = &mut out.row(group).as_chunks_mut::<LANES>().0[words.clone()];
            for (word, vector) in (first_word + words.start..).zip(vectors) {
                // Both sides are too scattered for the hardware to foresee: ask for what the next piece needs.
                (0..per_word)
                    .for_each(|row| s.prefetch(source.address((word + PIECE) * per_word + row, group * LANES)));
                s.prefetch(vector.as_ptr().wrapping_add(PIECE * LANES));
                let first = source.vector(s, word * per_word, group * LANES);
                let second = if per_word == 2 { source.vector(s, word * 2 + 1, group * LANES) } else { first };
                s.store(vector, s.words(first, second));
            }
        }
    }
}

/// Fills whole rows of a [`Shape::tile`] from a `[cols, depth]` matrix.
#[inline(always)]
pub fn pack_transposed_tile<S: Simd>(s: S, source: impl Source<S>, mut out: Tile<f32>) {
    let per_word = S::Element::PER_WORD;
    for group in out.rows() {
        for (block, vectors) in out.row(group).as_chunks_mut::<LANES>().0.chunks_mut(LANES / per_word).enumerate() {
            let columns = transposed_block(s, source, group * LANES, block * LANES);
            for (vector, columns) in vectors.iter_mut().zip(columns.chunks_exact(per_word)) {
                s.store(vector, s.words(columns[0], columns[per_word - 1]));
            }
        }
    }
}

/// The columns of the 16 by 16 block at `(row, col)`.
#[inline(always)]
pub fn transposed_block<S: Simd>(s: S, source: impl Source<S>, row: usize, col: usize) -> [S::Vector; LANES] {
    let mut rows = [s.zero(); LANES];
    for (lane, vector) in rows.iter_mut().enumerate() {
        *vector = source.vector(s, row + lane, col);
    }
    s.transpose(rows)
}

/// Packs a `[depth, cols]` matrix on all threads.
pub fn pack<'a, S: Simd>(s: S, source: impl Source<S>, shape: Shape, words: &'a mut [f32]) -> Packed<'a> {
    let mut tiles = shape.tile(words).grid(64, 32 * LANES);
    // In order of depth, so that a thread mostly reads the rows that it has just computed.
    tiles.sort_by_key(|tile| tile.cols().start);
    tiles.into_par_iter().for_each(|tile| {
        s.run(
            #[inline(always)]
            || pack_tile(s, source, tile),
        )
    });
    Packed { words, shape }
}

/// Packs the transpose of a `[cols, depth]` matrix on all threads.
pub fn pack_transposed<S: Simd>(s: S, source: impl Source<S>, shape: Shape, words: &mut [f32]) {
    shape.tile(words).grid(4, shape.group_size()).into_par_iter().for_each(|tile| {
        s.run(
            #[inline(always)]
            || pack_transposed_tile(s, source, tile),
        )
    });
}
