//! Linear layers, with what follows them fused into the product.

use rayon::prelude::*;

use super::{
    buffer::Buffer,
    dropout::RowMask,
    forward::PackedWeight,
    kernels::CpuKernels,
    pack::{self, Floats, Matrix, Packed, Shape},
    product::{Factors, Left, multiply_then},
    simd::{LANES, Simd, Stretch, for_vectors},
    tile::Tile,
};
use crate::{Dropout, Linear, Param, Result, Slot};

#[inline(always)]
fn biased<S: Simd>(s: S, sums: &[f32], bias: Option<&[f32]>, at: Stretch) -> S::Vector {
    match bias {
        Some(bias) => s.add(s.load(&sums[at]), s.load(&bias[at])),
        None => s.load(&sums[at]),
    }
}

impl<S: Simd> CpuKernels<S> {
    /// The weight as it is, for the gradient of the input.
    pub(super) fn backward_weight(&self, weight: Param) -> Result<PackedWeight> {
        let shape = Shape::new::<S>(weight.rows, weight.cols);
        let mut memory = self.pool.take(4 * shape.size())?;
        pack::pack(self.s, Floats(self.slots.matrix(Slot::Weight, weight)), shape, memory.view_mut());
        Ok(PackedWeight { memory, shape })
    }

    pub(super) fn project(&mut self, x: &Buffer, linear: Linear, rectify: Option<Dropout>) -> Result<Buffer> {
        let (weight, quantised) = (self.forward_weight(linear.weight)?, self.quantised(x)?);
        let (s, noise) = (self.s, &self.batch.side(x.side).noise);
        let bias = linear.bias.map(|bias| self.slots.get(Slot::Weight, bias));
        let mut out = x.sibling::<S::Element>(&self.pool, linear.weight.rows)?;
        multiply_then(
            s,
            self.factors(quantised.as_ref().unwrap_or(x).words(), &weight),
            out.tile::<S::Element>(),
            #[inline(always)]
            |row, col, sums, out| {
                let (sums, bias) = (&sums[..out.len()], bias.map(|bias| &bias[col..][..out.len()]));
                match rectify {
                    Some(dropout) => {
                        let mask = RowMask::new(dropout, noise[row]);
                        for_vectors!(at in out.len() => {
                            let positive = s.max(s.zero(), biased(s, sums, bias, at));
                            s.narrow(&mut out[at], mask.apply(s, col + at.start, positive));
                        });
                    }
                    None => {
                        for_vectors!(at in out.len() => {
                            s.narrow(&mut out[at], biased(s, sums, bias, at));
                        });
                    }
                }
            },
        );
        Ok(out)
    }

    pub(super) fn project_onto(
        &mut self,
        stream: &Buffer,
        x: &Buffer,
        linear: Linear,
        dropout: Dropout,
    ) -> Result<Buffer> {
        let (weight, quantised) = (self.forward_weight(linear.weight)?, self.quantised(x)?);
        let (s, noise, before) = (self.s, &self.batch.side(x.side).noise, stream.matrix::<f32>());
        let bias = linear.bias.map(|bias| self.slots.get(Slot::Weight, bias));
        let mut out = stream.sibling::<f32>(&self.pool, stream.cols)?;
        multiply_then(
            s,
            self.factors(quantised.as_ref().unwrap_or(x).words(), &weight),
            out.tile::<f32>(),
            #[inline(always)]
            |row, col, sums, out| {
                let (mask, before) = (RowMask::new(dropout, noise[row]), &before.row(row)[col..][..out.len()]);
                let (sums, bias) = (&sums[..out.len()], bias.map(|bias| &bias[col..][..out.len()]));
                for_vectors!(at in out.len() => {
                    let branch = mask.apply(s, col + at.start, biased(s, sums, bias, at));
                    s.store(&mut out[at], s.add(s.load(&before[at]), branch));
                });
            },
        );
        Ok(out)
    }

    pub(super) fn drop_gradient(&mut self, gradient: &Buffer, dropout: Dropout) -> Result<Buffer> {
        let (s, noise, from) = (self.s, &self.batch.side(gradient.side).noise, gradient.matrix::<f32>());
        let mut out = gradient.sibling::<S::Element>(&self.pool, gradient.cols)?;
        out.fill_rows(
            s,
            #[inline(always)]
            |row, out: &mut [S::Element]| {
                let (mask, from) = (RowMask::new(dropout, noise[row]), from.row(row));
                for_vectors!(at in out.len() => {
                    s.narrow(&mut out[at], mask.apply(s, at.start, s.load(&from[at])));
                });
            },
        );
        Ok(out)
    }

    /// Sets `out` to `gradient · weight`, gated by `x` and added to its old value if asked.
    pub(super) fn input_gradient(
        &self,
        gradient: Matrix<S::Element>,
        weight: &PackedWeight,
        gate: Option<(Matrix<S::Element>, f32)>,
        adds: bool,
        out: Tile<S::Element>,
    ) {
        let s = self.s;
        multiply_then(
            s,
            Factors::new(Left::rows(gradient), weight.view()),
            out,
            #[inline(always)]
            |row, col, sums, out| {
                let gate = gate.map(|(x, scale)| (&x.row(row)[col..], scale));
                for_vectors!(at in out.len() => {
                    let mut value = s.load(&sums[at]);
                    if let Some((x, scale)) = gate {
                        value = s.where_positive(s.widen(&x[at]), s.mul(value, s.splat(scale)));
                    }
                    if adds {
                        value = s.add(value, s.widen(&out[at]));
                    }
                    s.narrow(&mut out[at], value);
                });
            },
        );
    }

    /// Adds `gradientᵀ · x` to the weight's gradient, and the sum of `gradient`'s rows to the bias's.
    pub(super) fn add_weight_gradient(
        &mut self,
        gradient: Matrix<S::Element>,
        x: Matrix<S::Element>,
        Linear { weight, bias }: Linear,
    ) -> Result<()> {
        let s = self.s;
        let (left_shape, right_shape) = (Shape::new::<S>(x.rows, weight.rows), Shape::new::<S>(x.rows, weight.cols));
        let (mut left, mut right) = (self.pool.take(4 * left_shape.size())?, self.pool.take(4 * right_shape.size())?);
        let left = pack::pack(s, gradient, left_shape, left.view_mut());
        if let Some(bias) = bias {
            add_column_sums(s, left, self.slots.get_mut(Slot::Gradient, bias));
        }
        multiply_then(
            s,
            Factors::new(Left::Columns(left), pack::pack(s, x, right_shape, right.view_mut())),
            Tile::whole(self.slots.get_mut(Slot::Gradient, weight), weight.rows, weight.cols),
            #[inline(always)]
            |_, _, sums, out| {
                for_vectors!(at in out.len() => {
                    s.add_to(&mut out[at], s.load(&sums[at]));
                });
            },
        );
        Ok(())
    }
}

fn add_column_sums<S: Simd>(s: S, matrix: Packed, out: &mut [f32]) {
    out.par_chunks_mut(LANES).zip(matrix.words.par_chunks(matrix.shape.group_size())).for_each(|(out, group)| {
        s.run(
            #[inline(always)]
            || {
                let ones = s.words(s.splat(1.0), s.splat(1.0));
                let mut sums = [s.zero(); 4];
                let (fours, rest) = group[..matrix.shape.words * LANES].as_chunks::<LANES>().0.as_chunks::<4>();
                for four in fours {
                    for (sum, words) in sums.iter_mut().zip(four) {
                        *sum = s.dot_words(ones, s.load(words), *sum);
                    }
                }
                for words in rest {
                    sums[0] = s.dot_words(ones, s.load(words), sums[0]);
                }
                s.add_to(out, s.add(s.add(sums[0], sums[1]), s.add(sums[2], sums[3])));
            },
        )
    });
}
