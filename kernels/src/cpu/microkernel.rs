//! The innermost loop of every product: a few rows by a few vectors, summed in registers, in order of depth.
#![allow(unsafe_code)]

use std::ops::Range;

use super::{
    simd::{LANES, Simd},
    tile::Tile,
};

/// A view that starts at its first word: word `(i, k)` is at `i·across + k·down`. On the left of a product `i`
/// counts rows; on the right it counts whole vectors.
#[derive(Clone, Copy)]
pub struct Operand<'a> {
    pub words: &'a [f32],
    pub across: usize,
    pub down: usize,
}

/// What the words of a product hold, and so how they multiply.
pub trait Arithmetic<S: Simd>: Copy {
    /// Whether kernels follow [`Step::ahead`]. Attention's operands are in cache already.
    const FETCHES_AHEAD: bool = true;

    /// Calls `work` as a function of its own, in which `dot` is one instruction or a few.
    fn outline(self, work: impl FnOnce());

    fn dot(self, left: S::Vector, right: S::Vector, sum: S::Vector) -> S::Vector;

    /// Turns the whole sums from a row and a column on into floats.
    #[inline(always)]
    fn conclude<const ROWS: usize, const VECTORS: usize>(
        self,
        _: &mut [[S::Vector; VECTORS]; ROWS],
        _: (usize, usize),
    ) {
    }
}

/// Words of the instruction set's elements or, without `NATIVE`, of one f32 each.
#[derive(Clone, Copy)]
pub struct Reals<S, const NATIVE: bool>(pub S);

impl<S: Simd, const NATIVE: bool> Arithmetic<S> for Reals<S, NATIVE> {
    const FETCHES_AHEAD: bool = NATIVE;

    #[inline(always)]
    fn outline(self, work: impl FnOnce()) {
        self.0.outline(work);
    }

    #[inline(always)]
    fn dot(self, left: S::Vector, right: S::Vector, sum: S::Vector) -> S::Vector {
        if NATIVE { self.0.dot_words(left, right, sum) } else { self.0.mul_add(left, right, sum) }
    }
}

#[derive(Clone, Copy)]
pub struct Step<'a> {
    pub left: Operand<'a>,
    pub right: Operand<'a>,
    pub depth: usize,
    /// Carry on from the sums that are in the output.
    pub resume: bool,
    /// No more depth follows.
    pub concludes: bool,
    /// Memory to fetch meanwhile, and how many words to advance in it for each unit of depth. Never read.
    pub ahead: (*const f32, usize),
}

/// Sets `ROWS` rows and `VECTORS` vectors of `out`, from `(row, col)` on.
#[inline(always)]
pub fn multiply<S: Simd, A: Arithmetic<S>, const ROWS: usize, const VECTORS: usize>(
    (s, arithmetic): (S, A),
    step: Step,
    out: &mut Tile<f32>,
    (row, col): (usize, usize),
) {
    let Step { left, right, depth, resume, concludes, ahead: (mut ahead, advance) } = step;
    let last = depth.checked_sub(1).expect("a product has depth");
    assert!((ROWS - 1) * left.across + last * left.down < left.words.len());
    assert!((VECTORS - 1) * right.across + last * right.down + LANES <= right.words.len());
    let cols: Range<usize> = col..col + VECTORS * LANES;
    let (corner, stride) = out.corner(row..row + ROWS, cols);
    // SAFETY: `corner` checked that these rows and vectors lie within the tile, which is borrowed exclusively.
    let cell =
        |i: usize, j: usize| unsafe { std::slice::from_raw_parts_mut(corner.add(i * stride + j * LANES), LANES) };

    let mut sums = [[s.zero(); VECTORS]; ROWS];
    if resume {
        for (i, sums) in sums.iter_mut().enumerate() {
            for (j, sum) in sums.iter_mut().enumerate() {
                *sum = s.load(cell(i, j));
            }
        }
    }
    for k in 0..depth {
        if A::FETCHES_AHEAD {
            s.prefetch(ahead);
            ahead = ahead.wrapping_add(advance);
        }
        let mut vectors = [s.zero(); VECTORS];
        for (j, vector) in vectors.iter_mut().enumerate() {
            let start = j * right.across + k * right.down;
            // SAFETY: the assertion on `right` covers the largest `j` and `k`.
            *vector = s.load(unsafe { right.words.get_unchecked(start..start + LANES) });
        }
        for (i, sums) in sums.iter_mut().enumerate() {
            // SAFETY: the assertion on `left` covers the largest `i` and `k`.
            let word = s.splat(unsafe { *left.words.get_unchecked(i * left.across + k * left.down) });
            for (sum, &vector) in sums.iter_mut().zip(&vectors) {
                *sum = arithmetic.dot(word, vector, *sum);
            }
        }
    }
    if concludes {
        arithmetic.conclude(&mut sums, (row, col));
    }
    for (i, sums) in sums.iter().enumerate() {
        for (j, &sum) in sums.iter().enumerate() {
            s.store(cell(i, j), sum);
        }
    }
}
