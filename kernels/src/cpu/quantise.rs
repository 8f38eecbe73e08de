//! Products in 8-bit integers, for search. Each output's weights have one scale. Each row of activations has its own
//! scale and origin, so no row affects another.

use rayon::prelude::*;

use super::{
    buffer::{BAND, Buffer},
    memory::{Pool, with_scratch},
    microkernel::Arithmetic,
    pack::{Floats, Matrix, Shape, transposed_block},
    simd::{ByteProducts, LANES, Simd, for_vectors},
};
use crate::Result;

pub const BYTES_PER_WORD: usize = 4;

/// The words of a quantised row beyond its bytes: a byte `q` stands for `scale·q + origin`.
const ROW_TERMS: usize = 2;

/// Multiplies quantised rows by quantised weights.
#[derive(Clone, Copy)]
pub struct Integers<'a, S: Simd> {
    pub s: S,
    pub bytes: S::Bytes,
    /// From [`quantise_rows`].
    pub rows: Matrix<'a, f32>,
    /// From [`quantise_weight`].
    pub terms: &'a [ColumnTerms],
}

/// For 16 outputs: what one step of their weights stands for, and the sums of their weights as quantised.
pub type ColumnTerms = [[f32; LANES]; 2];

impl<S: Simd> Arithmetic<S> for Integers<'_, S> {
    #[inline(always)]
    fn outline(self, work: impl FnOnce()) {
        self.bytes.outline(work);
    }

    #[inline(always)]
    fn dot(self, left: S::Vector, right: S::Vector, sum: S::Vector) -> S::Vector {
        self.bytes.dot(left, right, sum)
    }

    #[inline(always)]
    fn conclude<const ROWS: usize, const VECTORS: usize>(
        self,
        sums: &mut [[S::Vector; VECTORS]; ROWS],
        (row, col): (usize, usize),
    ) {
        let (s, terms) = (self.s, &self.terms[col / LANES..][..VECTORS]);
        for (row, sums) in (row..).zip(sums) {
            let &[scale, origin] = self.rows.row(row).last_chunk().expect("a quantised row ends with its terms");
            for (sum, [steps, totals]) in sums.iter_mut().zip(terms) {
                let product = s.mul(self.bytes.to_floats(*sum), s.load(steps));
                *sum = s.mul_add(product, s.splat(scale), s.mul(s.load(totals), s.splat(origin)));
            }
        }
    }
}

/// The least and the greatest of zero and a row's values, which `vector` loads.
#[inline(always)]
fn extent<S: Simd, T>(s: S, row: &[T], vector: impl Fn(S, &[T]) -> S::Vector) -> (f32, f32) {
    let (mut below, mut above) = (s.zero(), s.zero());
    for_vectors!(at in row.len() => {
        let value = vector(s, &row[at]);
        (below, above) = (s.max(below, s.sub(s.zero(), value)), s.max(above, value));
    });
    (-s.max_lane(below), s.max_lane(above))
}

/// What one of `steps` steps over `range` stands for: never so little that its inverse overflows.
#[inline(always)]
fn step(range: f32, steps: f32) -> f32 {
    range / steps + 1e-30
}

/// Each row of `x` as unsigned bytes, followed by its [`ROW_TERMS`].
pub fn quantise_rows<S: Simd>(s: S, bytes: S::Bytes, pool: &Pool, x: &Buffer) -> Result<Buffer> {
    let (from, words) = (x.matrix::<S::Element>(), x.cols / BYTES_PER_WORD);
    let mut out = x.sibling::<f32>(pool, words + ROW_TERMS)?;
    out.values_mut::<f32>().par_chunks_mut(BAND * (words + ROW_TERMS)).enumerate().for_each(|(band, out)| {
        s.run(
            #[inline(always)]
            || {
                // In two passes, so that no row waits for the division of the one before.
                for (row, out) in (band * BAND..).zip(out.chunks_exact_mut(words + ROW_TERMS)) {
                    let (least, most) = extent(
                        s,
                        from.row(row),
                        #[inline(always)]
                        |s, values| s.widen(values),
                    );
                    out[words..].copy_from_slice(&[step(most - least, 255.0), least]);
                }
                for (row, out) in (band * BAND..).zip(out.chunks_exact_mut(words + ROW_TERMS)) {
                    let (inverse, origin) = (s.splat(out[words].recip()), s.splat(out[words + 1]));
                    let (from, out): (_, &mut [u8]) = (from.row(row), bytemuck::cast_slice_mut(&mut out[..words]));
                    for_vectors!(at in out.len() => {
                        bytes.store(&mut out[at], s.mul(s.sub(s.widen(&from[at]), origin), inverse));
                    });
                }
            },
        )
    });
    Ok(out)
}

/// Packs the transpose of `weight` as signed bytes, on all threads.
pub fn quantise_weight<S: Simd>(
    (s, bytes): (S, S::Bytes),
    weight: Matrix<f32>,
    shape: Shape,
    (words, terms): (&mut [f32], &mut [ColumnTerms]),
) {
    words.par_chunks_mut(shape.group_size()).zip(terms).enumerate().for_each(|(group, (out, [steps, totals]))| {
        with_scratch([LANES * shape.words], |[rows]| {
            s.run(
                #[inline(always)]
                || {
                    for (lane, words) in rows.chunks_exact_mut(shape.words).enumerate() {
                        let (row, out): (_, &mut [u8]) = (group * LANES + lane, bytemuck::cast_slice_mut(words));
                        if row >= weight.rows {
                            out.fill(0);
                            continue;
                        }
                        let from = weight.row(row);
                        let (least, most) = extent(
                            s,
                            from,
                            #[inline(always)]
                            |s, values| s.load(values),
                        );
                        steps[lane] = step(most.max(-least), S::Bytes::LARGEST_WEIGHT);
                        let inverse = s.splat(steps[lane].recip());
                        for_vectors!(at in weight.cols => {
                            bytes.store(&mut out[at], s.mul(s.load(&from[at]), inverse));
                        });
                        totals[lane] = steps[lane] * out.iter().map(|&byte| i32::from(byte as i8)).sum::<i32>() as f32;
                    }
                    let rows = Floats(Matrix::dense(rows, LANES, shape.words));
                    for (block, out) in out.as_chunks_mut::<LANES>().0.chunks_mut(LANES).enumerate() {
                        for (out, column) in out.iter_mut().zip(transposed_block(s, rows, 0, block * LANES)) {
                            s.store(out, column);
                        }
                    }
                },
            )
        })
    });
}
